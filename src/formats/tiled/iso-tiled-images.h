/* Puts an export's tileset images beside it, always under the same names: NAME-tiles.png, NAME-tiles2.png and
 * so on. An image in the way is replaced unasked only if an export made it, nobody has edited it, and no
 * other map in the folder names it. Any other is a clash of the output. None is ever deleted. */
#pragma once

#include "iso-job.h"
#include "iso-map.h"
#include "iso-output.h"

typedef struct IsoTiledImages IsoTiledImages;

IsoTiledImages *iso_tiled_images_new (IsoOutput *output, IsoJob *job);
void iso_tiled_images_free (IsoTiledImages *self);

/* The file name of the image at @index, from 0. */
char *iso_tiled_images_dup_name (const IsoTiledImages *self, guint index);
/* Fails if one of the first @count would take the place of a sheet of @map, which the export itself needs. */
gboolean iso_tiled_images_check_sheets (const IsoTiledImages *self, const IsoMap *map, guint count,
                                        GError **error);
gboolean iso_tiled_images_write (IsoTiledImages *self, guint index, const IsoImage *image, GError **error);
