#include "iso-lattice.h"

#include <math.h>

#define MAX_SHIFT 30
/* How far a lattice's scale may be from the one that was asked for. Finer lattices have more phases. */
#define TOLERANCE 1.1
#define ROUNDING 1e-12

static int
find_common_divisor (int a, int b)
{
  return b == 0 ? a : find_common_divisor (b, a % b);
}

static int
find_grid_divisor (IsoGrid grid)
{
  return find_common_divisor (find_common_divisor (grid.tile_width, grid.tile_height), grid.level_height);
}

/* The scales that have a lattice with this @shift are the whole multiples of one step. */
static double
count_steps (IsoGrid grid, double scale, int shift)
{
  return ldexp (scale * find_grid_divisor (grid), shift - 1);
}

static double
measure_steps (IsoGrid grid, double steps, int shift)
{
  return ldexp (steps / find_grid_divisor (grid), 1 - shift);
}

static gboolean
is_whole (double steps)
{
  return fabs (steps - round (steps)) <= steps * ROUNDING;
}

static int
choose_shift (IsoGrid grid, double scale)
{
  int shift = 1;

  while (shift < MAX_SHIFT
         && ceil (count_steps (grid, scale, shift) * (1 - ROUNDING))
                > count_steps (grid, scale, shift) * TOLERANCE)
    shift++;
  for (int finer = shift; finer <= MIN (shift + 2, MAX_SHIFT); finer++)
    if (is_whole (count_steps (grid, scale, finer)))
      return finer;
  return shift;
}

IsoLattice
iso_lattice_for_camera (IsoCamera camera)
{
  IsoGrid grid = camera.grid;
  int divisor = find_grid_divisor (grid), shift = choose_shift (grid, camera.scale);
  double exact_steps = count_steps (grid, camera.scale, shift);
  gint64 steps = MAX (1, (gint64) ceil (exact_steps * (1 - ROUNDING)));
  /* On a fine lattice most centres are on a corner, so the nudge must be enough to tell depths apart. */
  double nudge = shift == 1 ? 1e-6 : ldexp (0.1, -shift);

  if (!is_whole (exact_steps) && exact_steps * TOLERANCE >= 1)
    camera.scale = measure_steps (grid, steps, shift);
  return (IsoLattice){
    .camera = camera,
    .unturned = { grid, 0, camera.scale },
    .shift = shift,
    .half_width = grid.tile_width / divisor * steps,
    .half_height = grid.tile_height / divisor * steps,
    .level_height = grid.level_height / divisor * steps * 2,
    /* No edge is likely to run in this direction. */
    .sample = { 0.5 + nudge * 0.3183, 0.5 + nudge },
  };
}

double
iso_lattice_round_scale_down (IsoGrid grid, double scale)
{
  for (int shift = 1; shift < MAX_SHIFT; shift++)
    {
      double steps = count_steps (grid, scale, shift), whole = floor (steps * (1 + ROUNDING));

      if (whole * TOLERANCE >= steps)
        return measure_steps (grid, whole, shift);
    }
  return scale;
}
