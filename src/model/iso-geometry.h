/* The shape of a tile, within the unit cube. Nothing else knows what a ramp or a wall looks like. */
#pragma once

#include "iso-polygon.h"
#include "iso-solids.h"

/* Six thin faces, and four for each ramp. */
#define ISO_MAX_PIECES 22
/* Each ramp, and the sealed cell. */
#define ISO_MAX_ENCLOSURES 5

/* One polygon of a shape. Shapes that have the same piece share it. */
typedef struct
{
  IsoPolygon polygon; /* It faces out of the cube or wedge. */
  guint id;           /* No two pieces have the same. */
  /* Its material's slot: the face that it belongs to, and whether it is one of the sides or the back that
   * close that ramp. */
  IsoFace face;
  gboolean is_ramp_side;
  IsoCubeSide side;    /* The side of the cube that it lies on, or ISO_CUBE_INSIDE. */
  gboolean fills_side; /* It covers all of that side. */
} IsoPiece;

/* A space that cannot be seen into, if all the pieces of @faces are opaque. */
typedef struct
{
  IsoFaces faces;
  const IsoPiece *contacts[ISO_N_CUBE_SIDES]; /* How much of each side of the cube it reaches, or NULL. */
} IsoEnclosure;

typedef struct
{
  int n_pieces, n_enclosures;
  const IsoPiece *pieces[ISO_MAX_PIECES]; /* Of two that coincide, the earlier shows. */
  IsoEnclosure enclosures[ISO_MAX_ENCLOSURES];
  IsoSolids solids;
} IsoGeometry;

/* Each distinct shape is compiled when it is first asked for, on any thread, and is never freed. */
const IsoGeometry *iso_tile_get_geometry (const IsoTile *self);

static inline IsoMaterialId
iso_tile_get_piece_material (const IsoTile *self, const IsoPiece *piece)
{
  return piece->is_ramp_side ? iso_tile_get_ramp_side_material (self, piece->face)
                             : iso_tile_get_material (self, piece->face);
}
