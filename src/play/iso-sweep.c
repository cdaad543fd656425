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

typedef struct
{
  const IsoExtent *mover;
  IsoAxis axis;
  double distance; /* What is left. */
} Sweep;

static void
meet_solid (const IsoSolid *solid, IsoCell cell, gpointer data)
{
  Sweep *sweep = data;
  IsoExtent obstacle = iso_solid_get_obstacle (solid, cell, sweep->mover, sweep->axis);

  sweep->distance = iso_sweep_against (sweep->mover, sweep->axis, sweep->distance, &obstacle);
}

/* A cell from which a fall would end badly is fenced off. */
static double
sweep_fences (const IsoExtent *mover, IsoAxis axis, double distance, IsoGround *ground, IsoCellBox cells)
{
  cells.min.z = cells.max.z = (int) floor (mover->min[ISO_AXIS_Z] + ISO_CONTACT);
  ISO_FOREACH_CELL (cell, cells)
    {
      IsoExtent fence = { { cell.x, cell.y, cell.z }, { cell.x + 1.0, cell.y + 1.0, cell.z + 1.0 } };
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
  Sweep sweep = { mover, axis, distance };

  iso_ground_foreach_solid (ground, cells, meet_solid, &sweep);
  return axis == ISO_AXIS_Z ? sweep.distance : sweep_fences (mover, axis, sweep.distance, ground, cells);
}
