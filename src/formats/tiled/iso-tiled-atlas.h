/* The generated tilesets of an export. */
#pragma once

#include "iso-output.h"
#include "iso-tiled-data.h"
#include "iso-tiled-plan.h"

/* One tileset, with one image. */
typedef struct
{
  IsoScreenRect rect; /* Of each tile, from the top corner of its cell or the position of its object. */
  gboolean for_objects;
  IsoTiledGid first_gid;
  GArray *recipes; /* Of IsoTiledRecipeId. */
  int columns, rows;
  char *image, *checksum; /* Once it is written. */
} IsoTiledPage;

typedef struct
{
  GPtrArray *pages;
  IsoTiledGid *gids;           /* By recipe. */
  const IsoTiledPage **places; /* By recipe. */
} IsoTiledAtlas;

/* Draws the tiles that @plan uses, and adds their images to @output. The images of the export that this
 * replaces are retired, unless they have been edited. */
IsoTiledAtlas *iso_tiled_atlas_new (IsoTiledPlan *plan, IsoOutput *output, IsoJob *job, GError **error);
void iso_tiled_atlas_free (IsoTiledAtlas *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoTiledAtlas, iso_tiled_atlas_free)
