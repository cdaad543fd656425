/* Rasterises each distinct tile, sprite and box once, and keeps the stamps within a budget. */
#pragma once

#include "iso-face-polygons.h"
#include "iso-scene.h"
#include "iso-target.h"

typedef struct IsoStamps IsoStamps;

/* A tile as one cell shows it. The faces are those of the turned view. */
typedef struct
{
  IsoTileNumber number;
  IsoFaces cropped, dropped; /* Cut down to ISO_CROP_HEIGHT, and left out. */
  IsoColor tint;
} IsoTileLook;

/* Where something is to be drawn. */
typedef struct
{
  IsoScreenPoint phase; /* Of its origin, within a pixel. */
  IsoScreenRect wanted; /* The pixels that are needed, from that one. A very large stamp holds only these. */
} IsoSpot;

IsoStamps *iso_stamps_new (void);
void iso_stamps_free (IsoStamps *self);
/* Drops what @scene, which must outlast the drawing, has made stale. Call it before each rectangle.
 * @sliver_pixels is the size that deep glass has cut those down to, or 0. */
void iso_stamps_follow (IsoStamps *self, const IsoScene *scene, gint64 sliver_pixels);
/* It changes whenever stamps are freed, which any call that returns one may do. */
guint iso_stamps_get_generation (const IsoStamps *self);

/* The origin of a tile is its cell's far, low corner, and that of a box the same corner of the box. Depths
 * are measured from the level below the origin. */
const IsoStamp *iso_stamps_get_tile (IsoStamps *self, IsoTileLook look, IsoSpot spot);
const IsoStamp *iso_stamps_get_box (IsoStamps *self, const IsoObject *box, double lift, IsoSpot spot);
/* Its origin is its anchor. A picture that cannot be cut from its sheet gives a placeholder. */
const IsoStamp *iso_stamps_get_sprite (IsoStamps *self, const IsoSpriteLook *look, IsoSpot spot);

/* Whether the stamp of a tile is the same whatever pixels are wanted. */
gboolean iso_stamps_holds_whole_tiles (const IsoStamps *self);
/* Whether nothing can be seen through the three near faces of the tile. */
gboolean iso_stamps_is_solid (IsoStamps *self, IsoTileNumber number);
/* The polygon, of the turned view, that the tile shows at the first wanted pixel. There must be one. */
IsoFacePolygon iso_stamps_find_polygon (IsoStamps *self, IsoTileLook look, IsoSpot spot);
