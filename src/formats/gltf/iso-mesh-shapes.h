/* The facets of faces and sprites, textured as the renderer textures them. */
#pragma once

#include "iso-mesh.h"

/* The six ways out of a cell: the sides, then these. */
typedef enum
{
  ISO_WAY_DOWN = ISO_N_SIDES,
  ISO_WAY_UP,
  ISO_N_WAYS,
} IsoWay;

static inline IsoWay
iso_way_opposite (IsoWay way)
{
  return way < ISO_WAY_DOWN ? (IsoWay) iso_side_opposite ((IsoSide) way) : (IsoWay) (way ^ 1);
}

static inline IsoCell
iso_cell_step (IsoCell cell, IsoWay way)
{
  return way < ISO_WAY_DOWN ? iso_cell_neighbour (cell, (IsoSide) way)
                            : iso_cell_offset (cell, 0, 0, way == ISO_WAY_UP ? 1 : -1);
}

/* The square where @cell ends toward @way, facing that way and moved @lift along it. */
IsoFacet iso_facet_for_square (IsoCell cell, IsoWay way, float lift);
/* The slope that is high at @side, moved up by @lift. */
IsoFacet iso_facet_for_slope (IsoCell cell, IsoSide side, float lift);

typedef struct
{
  IsoSpriteId id;
  IsoOrientation orientation;
  IsoVector foot;
  float lift;           /* Of what lies on the ground. */
  double width, height; /* In pixels, or 0 for its own size. */
} IsoStandingSprite;

/* Adds it as the unturned view shows it: upright, but lying on the ground below its anchor. */
void iso_mesh_add_sprite (IsoMesh *self, const IsoMap *map, IsoSkins *skins, IsoStandingSprite placed);
