#pragma once

#include "iso-tiled-plan.h"

/* What is known about a tile in one layer. */
typedef struct
{
  const IsoLayer *layer;
  IsoFaces translucent; /* Among its near faces. */
  IsoTiledGuest *sprite;
  /* Neighbours are mostly alike, so the last recipe that it led to is kept. */
  IsoTiledRecipeId parent, recipe;
} IsoTiledTileFacts;

/* A plan being made. The first failure sticks, and makes what follows do nothing. */
typedef struct
{
  IsoTiledPlan *plan;
  IsoJob *job;
  GError *error;
  double n_cut_pixels;      /* Of all the guests that are to be sliced. */
  guint64 n_slice_bytes;    /* What the slices have added to the cells of the passes. */
  GHashTable *translucency; /* By material. */
  IsoTiledTileFacts *facts; /* By tile number. */
} IsoTiledPlanner;

/* The recipe of @parent, which may be 0, and @ingredient. */
IsoTiledRecipeId iso_tiled_planner_extend (IsoTiledPlanner *self, IsoTiledRecipeId parent,
                                           const IsoTiledIngredient *ingredient);
/* How @pass draws the layer @layer, which is -1 for none. */
IsoTiledLook iso_tiled_planner_get_look (IsoTiledPlanner *self, const IsoTiledPass *pass, int layer);

/* Adds the tiles of the layers of @pass, and makes guests of their sprites. */
void iso_tiled_planner_add_tiles (IsoTiledPlanner *self, IsoTiledPass *pass);
/* Adds the slices of those sprites. */
void iso_tiled_planner_add_tile_sprites (IsoTiledPlanner *self, IsoTiledPass *pass);

/* The one guest that is like @model, of which only the look, the object and `of_tile` are set. It is
 * measured, which is quick, and not yet sliced. */
IsoTiledGuest *iso_tiled_planner_get_guest (IsoTiledPlanner *self, const IsoTiledGuest *model);
/* Adds its slices round @home. */
void iso_tiled_planner_add_guest (IsoTiledPlanner *self, IsoTiledPass *pass, IsoTiledGuest *guest,
                                  IsoCell home);
