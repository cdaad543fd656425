/* The generated tilesets of an export. */
#pragma once

#include "iso-tiled-data.h"
#include "iso-tiled-images.h"
#include "iso-tiled-plan.h"

/* The share of an export's time that has passed when the drawing starts, roughly. */
#define ISO_TILED_MARKUP_SHARE 0.3

/* One tileset, with one image. */
typedef struct
{
  IsoScreenRect rect; /* Of each tile, from the top corner of its cell or the position of its object. */
  gboolean for_objects;
  IsoTiledGid first_gid;
  GArray *recipes; /* Of IsoTiledRecipeId. */
  int columns, rows;
} IsoTiledPage;

typedef struct
{
  GPtrArray *pages;
  IsoTiledGid *gids;           /* By recipe. */
  const IsoTiledPage **places; /* By recipe. */
} IsoTiledAtlas;

/* Lays out the tiles that @plan uses. It draws nothing, so that too large an atlas is refused quickly. */
IsoTiledAtlas *iso_tiled_atlas_new (IsoTiledPlan *plan, GError **error);
/* Draws each page, as the image of the same index. */
gboolean iso_tiled_atlas_write (const IsoTiledAtlas *self, IsoTiledPlan *plan, IsoTiledImages *images,
                                IsoJob *job, GError **error);
void iso_tiled_atlas_free (IsoTiledAtlas *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoTiledAtlas, iso_tiled_atlas_free)
