/* Which material of a room style goes where. */
#pragma once

#include "iso-map.h"

typedef enum
{
  ISO_ROLE_NONE, /* There is no wall. */
  ISO_ROLE_PLAIN,
  ISO_ROLE_DOOR,   /* It is passable. */
  ISO_ROLE_WINDOW, /* It is some style's window. */
} IsoWallRole;

IsoWallRole iso_map_get_wall_role (const IsoMap *self, IsoMaterialId material);
/* Of the wall on @side of @tile, which may be NULL. */
IsoWallRole iso_map_get_role_on_side (const IsoMap *self, const IsoTile *tile, IsoSide side);

/* What a wall of @material becomes in @style: doors stay doors, and windows stay windows. */
IsoMaterialId iso_map_restyle_wall (const IsoMap *self, IsoMaterialId material, const IsoStyle *style);

/* A material for a new @face of @self: that of its faces of the same kind, or else its own. */
IsoMaterialId iso_tile_guess_material (const IsoTile *self, IsoFace face);

typedef struct
{
  const IsoMap *map;
  const IsoStyle *style;
} IsoReskin;

/* An IsoTileFunc that gives a tile the materials of a style. */
void iso_rewrite_reskin (IsoTile *tile, gconstpointer data);
