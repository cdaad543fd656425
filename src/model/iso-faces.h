/* The ten faces of a cell, and the four sides that they are named after. */
#pragma once

#include "iso-coords.h"

/* In clockwise order, so one turn takes each side to the next. */
typedef enum
{
  ISO_SIDE_NW, /* -x */
  ISO_SIDE_NE, /* -y */
  ISO_SIDE_SE, /* +x */
  ISO_SIDE_SW, /* +y */
  ISO_N_SIDES,
} IsoSide;

/* The six squares round a cell. The first four are the IsoSides. */
typedef enum
{
  ISO_CUBE_NW,
  ISO_CUBE_NE,
  ISO_CUBE_SE,
  ISO_CUBE_SW,
  ISO_CUBE_BOTTOM,
  ISO_CUBE_TOP,
  ISO_N_CUBE_SIDES,
  ISO_CUBE_INSIDE = ISO_N_CUBE_SIDES,
} IsoCubeSide;

/* One face, as its bit number in a mask. Ramps do not run in the order of the sides. */
typedef enum
{
  ISO_FACE_BOTTOM,
  ISO_FACE_WALL_NW,
  ISO_FACE_WALL_NE,
  ISO_FACE_WALL_SE,
  ISO_FACE_WALL_SW,
  ISO_FACE_RAMP_NW,
  ISO_FACE_RAMP_NE,
  ISO_FACE_RAMP_SW,
  ISO_FACE_RAMP_SE,
  ISO_FACE_TOP,
  ISO_N_FACES,
} IsoFace;

/* A set of faces: the 10-bit mask. */
typedef guint16 IsoFaces;

enum
{
  ISO_FACES_BOTTOM = 1,
  ISO_FACES_WALLS = 2 | 4 | 8 | 16,
  ISO_FACES_RAMPS = 32 | 64 | 128 | 256,
  ISO_FACES_TOP = 512,
  ISO_FACES_SEALED = ISO_FACES_WALLS | ISO_FACES_TOP,
  ISO_FACES_CUBE = ISO_FACES_BOTTOM | ISO_FACES_SEALED,
  ISO_FACES_ALL = 1023,
};

static inline IsoFaces
iso_face_bit (IsoFace face)
{
  return (IsoFaces) (1U << face);
}

static inline gboolean
iso_faces_has (IsoFaces faces, IsoFace face)
{
  return (faces >> face) & 1;
}

/* Whether the cell is closed all round, and so solid. */
static inline gboolean
iso_faces_are_sealed (IsoFaces faces)
{
  return (faces & ISO_FACES_SEALED) == ISO_FACES_SEALED;
}

static inline IsoSide
iso_side_opposite (IsoSide side)
{
  return (IsoSide) (side ^ 2);
}

static inline IsoFace
iso_side_wall (IsoSide side)
{
  return (IsoFace) (ISO_FACE_WALL_NW + side);
}

/* The ramp that is high at @side. */
static inline IsoFace
iso_side_ramp (IsoSide side)
{
  static const IsoFace ramps[] = { ISO_FACE_RAMP_NW, ISO_FACE_RAMP_NE, ISO_FACE_RAMP_SE, ISO_FACE_RAMP_SW };

  return ramps[side];
}

static inline IsoCell
iso_cell_neighbour (IsoCell cell, IsoSide side)
{
  return iso_cell_offset (cell, (side == ISO_SIDE_SE) - (side == ISO_SIDE_NW),
                          (side == ISO_SIDE_SW) - (side == ISO_SIDE_NE), 0);
}

static inline IsoCubeSide
iso_cube_side_turn (IsoCubeSide side, int turns)
{
  return side < ISO_CUBE_BOTTOM ? (IsoCubeSide) ((side + turns) & 3) : side;
}

/* The side of a wall, or the high side of a ramp. ISO_N_SIDES for the bottom and the top. */
IsoSide iso_face_get_side (IsoFace face);
