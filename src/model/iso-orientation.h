/* The eight ways to turn and mirror the world about the z axis. */
#pragma once

#include "iso-faces.h"

/* First @turn quarter turns, each taking (x, y) to (-y, x). Then, if @mirrored, x and y swap, which
 * flips the unturned picture left to right. */
typedef struct
{
  guint8 turn;
  guint8 mirrored;
} IsoOrientation;

#define ISO_ORIENTATION_NONE ((IsoOrientation){ 0, FALSE })
#define ISO_ORIENTATION_MIRROR_X ((IsoOrientation){ 3, TRUE }) /* x goes to -x */
#define ISO_ORIENTATION_MIRROR_Y ((IsoOrientation){ 1, TRUE }) /* y goes to -y */

/* Any number of quarter turns; a negative one turns anticlockwise. */
static inline IsoOrientation
iso_orientation_from_turns (int turns)
{
  return (IsoOrientation){ (guint8) (turns & 3), FALSE };
}

static inline gboolean
iso_orientation_equal (IsoOrientation a, IsoOrientation b)
{
  return a.turn == b.turn && a.mirrored == b.mirrored;
}

/* The effect of @first followed by @second. */
IsoOrientation iso_orientation_then (IsoOrientation first, IsoOrientation second);

/* These work about the world's origin: one turn takes cell (0, 0) to (-1, 0). */
IsoPoint iso_point_orient (IsoPoint point, IsoOrientation how);
IsoCell iso_cell_orient (IsoCell cell, IsoOrientation how);
IsoCellBox iso_cell_box_orient (IsoCellBox box, IsoOrientation how);
IsoSide iso_side_orient (IsoSide side, IsoOrientation how);
IsoFace iso_face_orient (IsoFace face, IsoOrientation how);
IsoFaces iso_faces_orient (IsoFaces faces, IsoOrientation how);
