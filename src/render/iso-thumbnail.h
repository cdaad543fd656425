/* Small pictures for palettes and lists. Each is @size device pixels square, on a transparent background. */
#pragma once

#include "iso-renderer.h"

typedef struct IsoThumbnail IsoThumbnail;

/* @tile need not be in @map, but its materials and sprite are @map's. The whole cell, and any sprite, is
 * fitted and centred, so that the picture stays put while faces come and go. */
IsoThumbnail *iso_thumbnail_new_for_tile (const IsoMap *map, const IsoTile *tile, int turn, int size);
/* A cube of the material. */
IsoThumbnail *iso_thumbnail_new_for_material (const IsoMap *map, IsoMaterialId id, int size);
IsoThumbnail *iso_thumbnail_new_for_sprite (const IsoMap *map, IsoSpriteId id, int turn, int size);
/* All of @map, such as a stamp or a sample. */
IsoThumbnail *iso_thumbnail_new_for_map (const IsoMap *map, int turn, int size);
void iso_thumbnail_free (IsoThumbnail *self);

/* A reference to its pixels (GDK_MEMORY_DEFAULT, 4 * size bytes a row), for a texture. */
GBytes *iso_thumbnail_dup_pixels (IsoThumbnail *self);
/* Where @point is in the picture, for drawing guides. A tile stands in cell (0, 0, 0). */
IsoScreenPoint iso_thumbnail_project (const IsoThumbnail *self, IsoPoint point);
/* What the picture's @pixel shows. */
IsoHit iso_thumbnail_pick (const IsoThumbnail *self, IsoPixel pixel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoThumbnail, iso_thumbnail_free)
