/* A layer's settings. Its cells are held beside them, by the map. */
#pragma once

#include "iso-color.h"

/* It counts from 1, is never saved, and stays with a layer when layers are reordered. */
typedef guint32 IsoLayerId;

typedef struct
{
  const char *name;
  IsoLayerId id; /* Set by the map. */
  gboolean visible, locked, lowered;
  const int *lower_in_areas;
  guint n_lower_in_areas;
  gboolean open; /* An open gate: it stops no walker. Actions open and shut it in play. */
  /* It draws over the layers before it, ignoring their depth, with its sprites in Tiled's order. */
  gboolean over;
  double opacity;
  IsoColor tint;
  double offset_x, offset_y; /* In screen pixels at 100%. It moves the picture only. */
  const char *properties;
  const char *extras;
  /* The blocks of its file that had unknown keys, without their rows: a JSON array, or NULL. */
  const char *block_extras;
} IsoLayer;

/* A layer with the default settings. */
#define ISO_LAYER_INIT(layer_name)                                                                           \
  ((IsoLayer){ .name = (layer_name), .visible = TRUE, .opacity = 1, .tint = ISO_COLOR_WHITE })
