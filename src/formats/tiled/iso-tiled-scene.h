/* Draws what the tiles of an export are made of. iso-tiled-slices.h says how that fits into cells. */
#pragma once

#include "iso-renderer.h"
#include "iso-tiled-describe.h"
#include "iso-transfer.h"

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
  /* These are set when it is sliced, and measured from its home. */
  GArray *cells;    /* Of IsoCell: those that it shows in. */
  IsoCellBox alike; /* Along each axis, the cells between which its slices do not differ. */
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
  /* The art of the latest tiles, on which the next is built so that the renderer can keep its caches. */
  IsoDraft *art;
  IsoTransfer *transfer;
} IsoTiledScene;

/* A set of ingredients, by their places. Only the first 64 can be in one. */
typedef guint64 IsoTiledSubset;

void iso_tiled_scene_release (IsoTiledScene *self);

/* The bounding box of a cell's cube. Like every rectangle here, it is measured from the cell's top corner. */
IsoScreenRect iso_tiled_scene_get_cube_rect (const IsoTiledScene *self);
/* Of what @ingredients draw when nothing is sliced. It can be a little too large. */
IsoScreenRect iso_tiled_scene_measure (IsoTiledScene *self, const IsoTiledIngredient *ingredients,
                                       guint count);
/* @rect of what @ingredients draw when nothing is sliced. */
IsoImage *iso_tiled_scene_draw (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count,
                                IsoTiledSubset left_out, IsoScreenRect rect);
