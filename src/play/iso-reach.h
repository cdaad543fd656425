/* What a walker can get to from a map's start, by steps, falls and teleports, with every gate open. */
#pragma once

#include "iso-map.h"
#include <gio/gio.h>

#define ISO_REACH_RAMP_UNIT 32 /* The lowest bit of a ramp. */

typedef struct
{
  gboolean has_start;       /* Without one nothing is worked out, and all the rest is empty. */
  gboolean start_is_placed; /* FALSE if the start is neither on a place nor above one. */
  guint64 n_places, n_unreachable;
  IsoCells
      *unreachable; /* Each place that cannot be reached holds 1, plus its ramps in that unit. Never NULL. */
  GArray *stranded; /* The IsoObjectId of each action and marker that cannot be reached, in order. */
} IsoReach;

/* It may be called on any thread. Returns NULL only when @cancellable, which may be NULL, is cancelled. */
IsoReach *iso_reach_compute (const IsoMap *map, GCancellable *cancellable);
void iso_reach_free (IsoReach *self);

/* iso_reach_compute() on a worker thread. It holds a reference to @map. */
void iso_reach_compute_async (const IsoMap *map, GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data);
IsoReach *iso_reach_compute_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoReach, iso_reach_free)
