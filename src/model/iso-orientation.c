#include "iso-orientation.h"

IsoOrientation
iso_orientation_then (IsoOrientation first, IsoOrientation second)
{
  /* A turn after a mirror is the opposite turn before it. */
  int turn = first.turn + (first.mirrored ? -second.turn : second.turn);

  return (IsoOrientation){ (guint8) (turn & 3), first.mirrored != second.mirrored };
}

IsoPoint
iso_point_orient (IsoPoint point, IsoOrientation how)
{
  /* Subtracting from 0 never gives -0, which files would show. */
  for (int i = 0; i < how.turn; i++)
    point = (IsoPoint){ 0 - point.y, point.x, point.z };
  return how.mirrored ? (IsoPoint){ point.y, point.x, point.z } : point;
}

IsoCell
iso_cell_orient (IsoCell cell, IsoOrientation how)
{
  for (int i = 0; i < how.turn; i++)
    cell = (IsoCell){ -1 - cell.y, cell.x, cell.z };
  return how.mirrored ? (IsoCell){ cell.y, cell.x, cell.z } : cell;
}

IsoCellBox
iso_cell_box_orient (IsoCellBox box, IsoOrientation how)
{
  if (iso_cell_box_is_empty (box))
    return box;
  return iso_cell_box_span (iso_cell_orient (box.min, how), iso_cell_orient (box.max, how));
}

IsoSide
iso_side_orient (IsoSide side, IsoOrientation how)
{
  return (IsoSide) (((side + how.turn) & 3) ^ (how.mirrored ? 1 : 0));
}

IsoFace
iso_face_orient (IsoFace face, IsoOrientation how)
{
  IsoSide side = iso_face_get_side (face);

  if (side == ISO_N_SIDES)
    return face;
  side = iso_side_orient (side, how);
  return iso_faces_has (ISO_FACES_RAMPS, face) ? iso_side_ramp (side) : iso_side_wall (side);
}

IsoFaces
iso_faces_orient (IsoFaces faces, IsoOrientation how)
{
  IsoFaces oriented = 0;

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (faces, face))
      oriented |= iso_face_bit (iso_face_orient (face, how));
  return oriented;
}
