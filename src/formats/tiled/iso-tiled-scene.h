/* Draws the tiles of an export.
 *
 * Tiled has no depth: it paints level after level, and each from back to front. That gives the true picture
 * as long as each tile shows just what lies inside its cell's cube. So a tile shows the faces of all the
 * layers in its cell together, and a slice of each sprite and box, its guests, that reaches into the cube. */
#pragma once

#include "iso-renderer.h"
#include "iso-tiled-describe.h"

/* How a layer draws. It has no padding, so that it can be hashed as bytes. */
typedef struct
{
  int layer; /* Whose opacity and tint are painted in, or ISO_TILED_OWN_LAYER where Tiled applies them. */
  gboolean lowered, over;
} IsoTiledLook;

/* A sprite or a box. Its position is measured from its home cell. */
typedef struct
{
  IsoTiledLook look;
  gboolean of_tile; /* Whether it is the sprite of a tile, and not an object. */
  IsoObject object;
  IsoScreenRect bounds;
  GArray *cells; /* Of IsoCell: those that it shows in, measured from its home. */
} IsoTiledGuest;

/* One thing that a Tiled tile shows. It has no padding. */
typedef struct
{
  const IsoTiledGuest *guest; /* Or NULL for the tile @number. */
  IsoCell offset;             /* Of the cell, from the guest's home. */
  gboolean whole;             /* Whether the guest is a tile object, which is not sliced. */
  IsoTiledLook look;
  guint number;
  guint hidden_faces; /* They give way to a neighbour's. */
  gboolean undrawn;   /* It is above the foot of a lowered column. */
} IsoTiledIngredient;

typedef struct
{
  const IsoMap *map;
  IsoCamera camera;
  IsoRenderer *renderer;
} IsoTiledScene;

/* The bounding box of a cell's cube. Like every rectangle here, it is measured from the cell's top corner. */
IsoScreenRect iso_tiled_scene_get_cube_rect (const IsoTiledScene *self);
/* Of what @ingredients draw when nothing is sliced. It can be a little too large. */
IsoScreenRect iso_tiled_scene_measure (IsoTiledScene *self, const IsoTiledIngredient *ingredients,
                                       guint count);
/* Fills the cells of @guest, whose bounds are set. */
void iso_tiled_scene_slice (IsoTiledScene *self, IsoTiledGuest *guest);
IsoImage *iso_tiled_scene_draw (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count,
                                IsoScreenRect rect);
