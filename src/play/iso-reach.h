/* What a walker can get to from a map's start, by steps, falls and the actions that it fires on the way. */
#pragma once

#include "iso-map.h"
#include <gio/gio.h>

typedef struct
{
  gboolean has_start;       /* Without one nothing is worked out, and all the rest is empty. */
  gboolean start_is_placed; /* FALSE if the start is neither on a place nor above one. */
  /* FALSE if the gates had too many combinations to try. What is listed as out of reach then may not be. */
  gboolean is_complete;
  guint64 n_places, n_unreachable; /* Of the map as it is saved, and those that gates make and are reached. */
  /* One layer, with the floor or the relief of each place that cannot be reached, in no material. NULL where
   * they are not listed, or would pass the limit on a map's cells. */
  IsoMap *unreachable;
  GArray *stranded; /* The IsoObjectId of each action and marker that cannot be reached, in order. */
} IsoReach;

/* It may be called on any thread. Returns NULL only when @cancellable, which may be NULL, is cancelled. */
IsoReach *iso_reach_compute (const IsoMap *map, GCancellable *cancellable);
/* The same with `unreachable` left out, since that may take as much memory as the map does. */
IsoReach *iso_reach_count (const IsoMap *map);
void iso_reach_free (IsoReach *self);

/* iso_reach_compute() on a worker thread. It holds a reference to @map. */
void iso_reach_compute_async (const IsoMap *map, GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data);
IsoReach *iso_reach_compute_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoReach, iso_reach_free)
