#include "iso-coords.h"

#include <math.h>

/* Far past the world, yet with room to add to. */
#define FAR_AWAY 1e9

static int
round_down (double value)
{
  /* NaN fails the first test too. */
  return (int) floor (value > -FAR_AWAY ? MIN (value, FAR_AWAY) : -FAR_AWAY);
}

IsoCell
iso_point_get_cell (IsoPoint point)
{
  return (IsoCell){ round_down (point.x), round_down (point.y), round_down (point.z) };
}

IsoPoint
iso_cell_get_foot (IsoCell cell)
{
  return (IsoPoint){ cell.x + 0.5, cell.y + 0.5, cell.z };
}

static IsoCell
lowest (IsoCell a, IsoCell b)
{
  return (IsoCell){ MIN (a.x, b.x), MIN (a.y, b.y), MIN (a.z, b.z) };
}

static IsoCell
highest (IsoCell a, IsoCell b)
{
  return (IsoCell){ MAX (a.x, b.x), MAX (a.y, b.y), MAX (a.z, b.z) };
}

IsoCellBox
iso_cell_box_span (IsoCell a, IsoCell b)
{
  return (IsoCellBox){ lowest (a, b), highest (a, b) };
}

IsoCellBox
iso_cell_box_union (IsoCellBox a, IsoCellBox b)
{
  if (iso_cell_box_is_empty (a))
    return b;
  if (iso_cell_box_is_empty (b))
    return a;
  return (IsoCellBox){ lowest (a.min, b.min), highest (a.max, b.max) };
}

IsoCellBox
iso_cell_box_intersect (IsoCellBox a, IsoCellBox b)
{
  IsoCellBox both = { highest (a.min, b.min), lowest (a.max, b.max) };

  return iso_cell_box_is_empty (both) ? ISO_CELL_BOX_EMPTY : both;
}

static guint64
measure (int min, int max)
{
  return (guint64) ((gint64) max - min + 1);
}

guint64
iso_cell_box_count (IsoCellBox box)
{
  guint64 count = 0;

  if (!iso_cell_box_is_empty (box)
      && !(g_uint64_checked_mul (&count, measure (box.min.x, box.max.x), measure (box.min.y, box.max.y))
           && g_uint64_checked_mul (&count, count, measure (box.min.z, box.max.z))))
    return G_MAXUINT64;
  return count;
}
