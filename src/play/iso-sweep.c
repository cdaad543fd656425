#include "iso-sweep.h"

#include <math.h>

double
iso_sweep_against (const IsoExtent *mover, IsoAxis axis, double distance, const IsoExtent *obstacle)
{
  double gap = distance > 0 ? obstacle->min[axis] - mover->max[axis] : mover->min[axis] - obstacle->max[axis];

  if (gap < -ISO_CONTACT || gap >= fabs (distance))
    return distance;
  for (IsoAxis other = 0; other < ISO_N_AXES; other++)
    if (other != axis
        && (mover->max[other] <= obstacle->min[other] + ISO_CONTACT
            || mover->min[other] >= obstacle->max[other] - ISO_CONTACT))
      return distance;
  return copysign (MAX (gap, 0), distance);
}

IsoExtent
iso_sweep_get_reach (const IsoExtent *mover, IsoAxis axis, double distance)
{
  IsoExtent reach = *mover;

  (distance > 0 ? reach.max : reach.min)[axis] += distance;
  for (IsoAxis other = 0; other < ISO_N_AXES; other++)
    {
      reach.min[other] -= 2 * ISO_CONTACT;
      reach.max[other] += 2 * ISO_CONTACT;
    }
  return reach;
}

static IsoExtent
get_cube (IsoCell cell)
{
  return (IsoExtent){ { cell.x, cell.y, cell.z }, { cell.x + 1.0, cell.y + 1.0, cell.z + 1.0 } };
}

static IsoAxis
get_axis (IsoSide side)
{
  return side & 1 ? ISO_AXIS_Y : ISO_AXIS_X;
}

static gboolean
is_high_side (IsoSide side)
{
  return side == ISO_SIDE_SE || side == ISO_SIDE_SW;
}

/* A box that stops @mover just where the wedge would: from above, one as high as the slope is under it; from
 * the side, the part that is higher than its base. */
static IsoExtent
approximate_wedge (IsoCell cell, IsoSide side, const IsoExtent *mover, IsoAxis axis)
{
  IsoExtent box = get_cube (cell);
  IsoAxis along = get_axis (side);
  double base = CLAMP (mover->min[ISO_AXIS_Z] - cell.z, 0, 1);
  double under =
      is_high_side (side) ? mover->max[along] - box.min[along] : box.max[along] - mover->min[along];

  if (axis == ISO_AXIS_Z)
    box.max[ISO_AXIS_Z] = cell.z + CLAMP (under, 0, 1);
  else if (is_high_side (side))
    box.min[along] += base;
  else
    box.max[along] -= base;
  return box;
}

static IsoExtent
get_face_box (IsoCell cell, IsoFace face, const IsoExtent *mover, IsoAxis axis)
{
  IsoSide side = iso_face_get_side (face);
  IsoAxis flat = side == ISO_N_SIDES ? ISO_AXIS_Z : get_axis (side);
  IsoExtent box = get_cube (cell);

  if (iso_faces_has (ISO_FACES_RAMPS, face))
    return approximate_wedge (cell, side, mover, axis);
  if (face == ISO_FACE_TOP || is_high_side (side))
    box.min[flat] = box.max[flat];
  else
    box.max[flat] = box.min[flat];
  return box;
}

static double
sweep_fences (const IsoExtent *mover, IsoAxis axis, double distance, IsoGround *ground, IsoCellBox cells)
{
  cells.min.z = cells.max.z = (int) floor (mover->min[ISO_AXIS_Z] + ISO_CONTACT);
  ISO_FOREACH_CELL (cell, cells)
    {
      IsoExtent fence = get_cube (cell);
      IsoCell landing = cell;
      double allowed = iso_sweep_against (mover, axis, distance, &fence);

      if (allowed != distance && iso_ground_drop (ground, &landing) != ISO_LANDING_FIRM)
        distance = allowed;
    }
  return distance;
}

double
iso_sweep_ground (const IsoExtent *mover, IsoAxis axis, double distance, IsoGround *ground)
{
  IsoExtent reach = iso_sweep_get_reach (mover, axis, distance);
  IsoCellBox cells = { iso_point_get_cell ((IsoPoint){ reach.min[0], reach.min[1], reach.min[2] }),
                       iso_point_get_cell ((IsoPoint){ reach.max[0], reach.max[1], reach.max[2] }) };

  ISO_FOREACH_CELL (cell, cells)
    for (guint faces = iso_ground_get_faces (ground, cell); faces; faces &= faces - 1)
      {
        IsoExtent box = get_face_box (cell, __builtin_ctz (faces), mover, axis);

        distance = iso_sweep_against (mover, axis, distance, &box);
      }
  return axis == ISO_AXIS_Z ? distance : sweep_fences (mover, axis, distance, ground, cells);
}
