/* What a tile's shape is to a walker: convex solids to collide with, and the footing that they give. */
#pragma once

#include "iso-tile.h"

/* The heights that one walks on are whole numbers of these parts of a level. */
#define ISO_HEIGHTS_PER_LEVEL 2
#define ISO_FIRST_HEIGHT_BIT 14
#define ISO_MAX_SOLID_CUTS 2

/* What stands in a cell, as bits. The footing of several solids, tiles or layers is the OR of theirs.
 *
 * A flat bottom, a flat top and a wall on an edge have their bits from IsoFaces. A floor that is shaped is a
 * relief, and has a height at each of 3 x 3 points. A height of n is written as n ones, so that OR picks the
 * greater. Bits 10 to 13 are left for the reader's own use. */
typedef guint32 IsoFooting;

#define ISO_FOOTING_RELIEF (1U << 5)
#define ISO_FOOTING_HEIGHTS (~0U << ISO_FIRST_HEIGHT_BIT)

/* Where the height of a point begins. @dx and @dy are -1, 0 or 1, from the middle of the cell. */
static inline int
iso_footing_locate_height (int dx, int dy)
{
  return ISO_FIRST_HEIGHT_BIT + ISO_HEIGHTS_PER_LEVEL * (3 * (dy + 1) + dx + 1);
}

static inline int
iso_footing_get_height (IsoFooting self, int dx, int dy)
{
  return __builtin_ctz (~(self >> iso_footing_locate_height (dx, dy)) | 1U << ISO_HEIGHTS_PER_LEVEL);
}

/* Whether the middle of that edge is as high as the level above. */
static inline gboolean
iso_footing_is_high_at (IsoFooting self, IsoSide side)
{
  IsoCell out = iso_cell_neighbour ((IsoCell){ 0 }, side);

  return iso_footing_get_height (self, out.x, out.y) == ISO_HEIGHTS_PER_LEVEL;
}

/* A tile, in no material, that is just the floor which a walker would stand on. */
IsoTile iso_footing_make_tile (IsoFooting self);

typedef enum
{
  ISO_AXIS_X,
  ISO_AXIS_Y,
  ISO_AXIS_Z,
  ISO_N_AXES,
} IsoAxis;

/* A box, in cells. */
typedef struct
{
  double min[ISO_N_AXES], max[ISO_N_AXES];
} IsoExtent;

/* A box within the unit cube, which may be flat, less what is in front of each of some planes. */
typedef struct
{
  IsoExtent box;
  int n_cuts;
  struct
  {
    double point[ISO_N_AXES], normal[ISO_N_AXES];
  } cuts[ISO_MAX_SOLID_CUTS];
  IsoFace face; /* That it belongs to, whose material may make it a doorway. */
  IsoFooting footing;
} IsoSolid;

typedef struct
{
  int length;
  IsoSolid items[ISO_N_FACES];
} IsoSolids;

/* For iso_tile_get_geometry(), which keeps the result. */
IsoSolids iso_solids_compile (IsoFaces faces);
/* A box that stops @mover, on its way along @axis, just where the solid would if it stood in @cell. */
IsoExtent iso_solid_get_obstacle (const IsoSolid *self, IsoCell cell, const IsoExtent *mover, IsoAxis axis);
