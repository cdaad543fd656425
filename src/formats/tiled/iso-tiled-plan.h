/* Works out which layers and tiles an export needs. */
#pragma once

#include "iso-job.h"
#include "iso-tiled-scene.h"

/* What a Tiled tile shows: the ingredients of its parent, and one more. They count from 1. */
typedef guint16 IsoTiledRecipeId;

typedef struct
{
  IsoObjectId id;
  IsoTiledRecipeId recipe;
} IsoTiledTileObject;

/* Layers of the map that share their depth. It becomes one Tiled layer for each level. */
typedef struct
{
  GArray *layers;  /* Their indexes. It is empty for a pass of objects alone. */
  gboolean solo;   /* Whether it is one layer and no more, so that Tiled can apply its opacity and tint. */
  IsoCells *cells; /* Of IsoTiledRecipeId. */
  GArray *tile_objects; /* Of IsoTiledTileObject: the sprites that an `over` layer draws after its cells. */
} IsoTiledPass;

typedef struct
{
  IsoTiledScene scene;
  GPtrArray *passes;
  GPtrArray *recipes;
  GHashTable *recipe_ids, *guests;
} IsoTiledPlan;

IsoTiledPlan *iso_tiled_plan_new (const IsoMap *map, IsoJob *job, GError **error);
void iso_tiled_plan_free (IsoTiledPlan *self);

/* An array of IsoTiledIngredient, with the map's tiles first, in the order of their layers. */
GArray *iso_tiled_plan_dup_ingredients (const IsoTiledPlan *self, IsoTiledRecipeId id);

/* 2 if @grid has an odd size, at which Tiled's tiles would stray by a pixel, and otherwise 1. */
int iso_tiled_get_export_scale (IsoGrid grid);
/* Whether @object is a box that would take too many tiles to show. */
gboolean iso_tiled_box_is_too_large (const IsoObject *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoTiledPlan, iso_tiled_plan_free)
