/* Rasterises each distinct tile, sprite and box once, into a cutout, and keeps those within a budget. */
#pragma once

#include "iso-scene.h"
#include "iso-target.h"
#include "iso-tile-parts.h"

typedef struct IsoCutoutCache IsoCutoutCache;

/* A tile as one cell shows it. */
typedef struct
{
  IsoTileNumber number;
  IsoFaces cropped, dropped; /* Cut down to ISO_CROP_HEIGHT, and left out. */
  IsoColor tint;
} IsoShownTile;

/* How a thing lies on the pixels that it is to be drawn to. */
typedef struct
{
  IsoScreenPoint phase; /* Of its origin, within a pixel. */
  IsoScreenRect wanted; /* The pixels that are needed, from that one. A huge cutout holds only these. */
} IsoFraming;

IsoCutoutCache *iso_cutout_cache_new (void);
void iso_cutout_cache_free (IsoCutoutCache *self);
/* Drops what @scene, which must outlast the drawing, has made stale. Call it before each rectangle.
 * @sliver_pixels is the size that deep glass has cut those down to, or 0. */
void iso_cutout_cache_follow (IsoCutoutCache *self, const IsoScene *scene, gint64 sliver_pixels);
/* It changes whenever cutouts are freed, which any call that returns one may do. */
guint iso_cutout_cache_get_generation (const IsoCutoutCache *self);

/* The origin of a tile is its cell's far, low corner, and that of a box the same corner of the box. Depths
 * are measured from the level below the origin. */
const IsoCutout *iso_cutout_cache_get_tile (IsoCutoutCache *self, IsoShownTile shown, IsoFraming framing);
const IsoCutout *iso_cutout_cache_get_box (IsoCutoutCache *self, const IsoObject *box, double lift,
                                           IsoFraming framing);
/* Its origin is its anchor. A picture that cannot be cut from its sheet gives a placeholder. */
const IsoCutout *iso_cutout_cache_get_sprite (IsoCutoutCache *self, const IsoShownSprite *shown,
                                              IsoFraming framing);

/* Whether the cutout of a tile is the same whatever pixels are wanted. */
gboolean iso_cutout_cache_holds_whole_tiles (const IsoCutoutCache *self);
/* Whether nothing can be seen through the three near sides of the tile. */
gboolean iso_cutout_cache_is_solid (IsoCutoutCache *self, IsoTileNumber number);
/* The part that the tile shows at the first wanted pixel. There must be one. */
IsoTilePart iso_cutout_cache_find_part (IsoCutoutCache *self, IsoShownTile shown, IsoFraming framing);
