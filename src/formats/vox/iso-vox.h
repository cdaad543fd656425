/* MagicaVoxel's .vox files. A voxel is a cube. Their axes are right-handed, so our row y is their -1 - y. */
#pragma once

#include "iso-format.h"
#include "iso-vox-palette.h"

#define ISO_VOX_MAGIC "VOX "
#define ISO_VOX_MAX_MODEL_SIZE 256
/* MagicaVoxel's world runs from minus this to one less than this, on each axis. */
#define ISO_VOX_WORLD_REACH 1000

extern const IsoFormat iso_format_vox;

IsoMap *iso_vox_import (const IsoSource *source, IsoJob *job, GError **error);
/* Warns if an export has to move the map into MagicaVoxel's world, or cannot. */
void iso_vox_list_placement (const IsoMap *map, const IsoVoxPalette *palette, IsoJob *job);
gboolean iso_vox_export (const IsoMap *map, const IsoExportPlan *plan, IsoOutput *output, IsoJob *job,
                         GError **error);
