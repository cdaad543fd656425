/* MagicaVoxel's .vox files. A voxel is a cube. Their axes are right-handed, so our row y is their -1 - y. */
#pragma once

#include "iso-format.h"

#define ISO_VOX_MAGIC "VOX "
#define ISO_VOX_MAX_MODEL_SIZE 256

extern const IsoFormat iso_format_vox;

IsoMap *iso_vox_import (const IsoSource *source, IsoJob *job, GError **error);
gboolean iso_vox_export (const IsoMap *map, IsoOutput *output, IsoJob *job, GError **error);
