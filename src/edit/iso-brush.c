/* The cells that a brush covers as it is dragged. */
#include "iso-operation-private.h"
#include "iso-rewrite.h"
#include <math.h>

static IsoCellBox
get_dab (const IsoArguments *args, IsoCell middle)
{
  IsoCell reach = { args->axis != ISO_FACING_X, args->axis != ISO_FACING_Y, args->axis != ISO_FACING_Z };
  /* An operation that has no size works on single cells. */
  int before = MAX (args->size - 1, 0) / 2, after = args->size / 2;

  return (IsoCellBox){ iso_cell_offset (middle, -before * reach.x, -before * reach.y, -before * reach.z),
                       iso_cell_offset (middle, after * reach.x, after * reach.y, after * reach.z) };
}

static void
add_dab (IsoCells *cells, IsoCellBox dab, gboolean is_round)
{
  double radius = (dab.max.x - dab.min.x + 1) / 2.0;

  if (!is_round)
    {
      iso_cells_fill (cells, dab, 1);
      return;
    }
  for (int y = dab.min.y; y <= dab.max.y; y++)
    {
      double offset = y + 0.5 - dab.min.y - radius;
      int inset = (int) floor (radius - sqrt (radius * radius - offset * offset) + 0.5);

      iso_cells_fill (
          cells, (IsoCellBox){ { dab.min.x + inset, y, dab.min.z }, { dab.max.x - inset, y, dab.min.z } }, 1);
    }
}

/* Returns the most cells that it can have added. */
static guint64
add_line (IsoCells *cells, const IsoArguments *args, IsoCell from, IsoCell to, gboolean is_round)
{
  int dx = to.x - from.x, dy = to.y - from.y, dz = to.z - from.z;
  int length = MAX (ABS (dx), MAX (ABS (dy), ABS (dz)));
  gboolean keeps_plane = (args->axis == ISO_FACING_X ? dx : args->axis == ISO_FACING_Y ? dy : dz) == 0;
  /* A wide brush covers the cells between its dabs, to within a cell of its rim. */
  int stride = keeps_plane && (dx == 0 || dy == 0) ? MAX (1, args->size / 8) : 1;

  for (int i = 0; i < length + stride; i += stride)
    {
      double along = length ? (double) MIN (i, length) / length : 0;
      IsoCell middle = iso_cell_offset (from, (int) lround (dx * along), (int) lround (dy * along),
                                        (int) lround (dz * along));

      add_dab (cells, get_dab (args, middle), is_round);
    }
  return (guint64) (length + 1) * MAX (args->size * args->size, 1);
}

IsoCells *
iso_edit_trace (IsoEdit *self, const IsoArguments *args, IsoCell at, const IsoCell *last, gboolean is_ground)
{
  guint n_via = args->via ? args->via->len : 0;
  IsoCells *cells = iso_cells_new ();
  guint64 most = 0; /* No fewer than the cells so far, which are slow to count while they change. */

  at.z = is_ground ? 0 : at.z;
  for (guint i = 0; i < n_via + (last != NULL); i++)
    {
      IsoCell next = i < n_via ? g_array_index (args->via, IsoCell, i) : *last;

      next.z = is_ground ? 0 : next.z;
      /* Past the limit the caller refuses, so a long path need not fill the memory. */
      if (most > (guint64) ISO_MAX_STROKE_CELLS)
        most = iso_cells_count (cells);
      if (most <= (guint64) ISO_MAX_STROKE_CELLS && !iso_cell_equal (at, next))
        most += add_line (cells, args, at, next, is_ground);
      at = next;
    }
  self->outline = get_dab (args, at);
  if (most == 0)
    add_dab (cells, self->outline, is_ground);
  return cells;
}
