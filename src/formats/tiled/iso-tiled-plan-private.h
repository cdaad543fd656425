#pragma once

#include "iso-tiled-plan.h"

/* A plan being made. The first failure sticks, and makes what follows do nothing. */
typedef struct
{
  IsoTiledPlan *plan;
  IsoJob *job;
  GError *error;
} IsoTiledPlanner;

/* The recipe of @parent, which may be 0, and @ingredient. */
IsoTiledRecipeId iso_tiled_planner_extend (IsoTiledPlanner *self, IsoTiledRecipeId parent,
                                           const IsoTiledIngredient *ingredient);
/* How @pass draws the layer @layer, which is -1 for none. */
IsoTiledLook iso_tiled_planner_get_look (IsoTiledPlanner *self, const IsoTiledPass *pass, int layer);

/* Adds the tiles of the layers of @pass, and then the slices of their sprites. */
void iso_tiled_planner_add_cells (IsoTiledPlanner *self, IsoTiledPass *pass);

/* The one guest that is like @model, whose bounds and cells are not set. */
const IsoTiledGuest *iso_tiled_planner_get_guest (IsoTiledPlanner *self, const IsoTiledGuest *model);
/* Adds its slices round @home. */
void iso_tiled_planner_add_guest (IsoTiledPlanner *self, IsoTiledPass *pass, const IsoTiledGuest *guest,
                                  IsoCell home);
