/* The 255 colours of a .vox file. Colour 0 is "no voxel" to MagicaVoxel, but other programs use it. */
#pragma once

#include "iso-map.h"

#define ISO_VOX_N_COLORS 256

typedef struct
{
  IsoColor colors[ISO_VOX_N_COLORS];
  guint8 by_tile[ISO_MAX_TILES + 1];
  gboolean is_reduced; /* Whether some tiles got only the nearest colour. */
} IsoVoxPalette;

/* One colour for each tile that has faces. Free it with g_free(). */
IsoVoxPalette *iso_vox_palette_new (const IsoMap *map);

/* What a file with no palette of its own uses. */
IsoColor iso_vox_get_default_color (guint8 index);
