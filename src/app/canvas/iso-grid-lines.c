#include "iso-grid-lines.h"

#include "iso-blend.h"
#include <math.h>

#define MIN_SPACING 7 /* In the widget's units. */
#define MAJOR_EVERY 8
#define MINOR_OPACITY 22
#define MAJOR_OPACITY 44
#define OVER_MAP_OPACITY 20

/* Lines are plotted a pixel at a time: that is crisp, and many times quicker than cairo. */
typedef struct
{
  const IsoSketch *sketch;
  guint32 *pixels;
  IsoColor ink;
  int level, step;
} Plotter;

/* The endless line through @a and @b. */
static void
plot_line (const Plotter *self, IsoScreenPoint a, IsoScreenPoint b, guint opacity)
{
  int size = (int) self->sketch->rect.width;
  gboolean is_steep = fabs (b.y - a.y) > fabs (b.x - a.x);
  double slope = is_steep ? (b.x - a.x) / (b.y - a.y) : (b.y - a.y) / (b.x - a.x);
  double start = is_steep ? a.x + (0.5 - a.y) * slope : a.y + (0.5 - a.x) * slope;

  for (int along = 0; along < size; along++)
    {
      double across = start + along * slope;
      guint32 *pixel;

      if (across < 0 || across >= size)
        continue;
      pixel = &self->pixels[is_steep ? along * size + (int) across : (int) across * size + along];
      *pixel = *pixel ? iso_blend (*pixel, 0xff000000, OVER_MAP_OPACITY) : iso_blend (0, self->ink, opacity);
    }
}

/* The lines that cross the x axis, or else the y axis, between @low and @high. */
static void
plot_family (const Plotter *self, gboolean crosses_x, double low, double high, double along)
{
  int first = (int) ceil (CLAMP (low, ISO_MIN_XY, ISO_MAX_XY + 2) / self->step) * self->step;

  for (int line = first; line <= MIN (high, ISO_MAX_XY + 1); line += self->step)
    {
      IsoPoint a = { crosses_x ? line : along, crosses_x ? along : line, self->level };
      IsoPoint b = { a.x + !crosses_x, a.y + crosses_x, a.z };

      plot_line (self, iso_sketch_project (self->sketch, a), iso_sketch_project (self->sketch, b),
                 line % (self->step * MAJOR_EVERY) == 0 ? MAJOR_OPACITY : MINOR_OPACITY);
    }
}

void
iso_grid_lines_draw (const IsoSketch *sketch, guint32 *pixels, int level, IsoColor ink)
{
  Plotter self = { sketch, pixels, ink, level, 1 };
  IsoGrid grid = sketch->camera.grid;
  IsoScreenRect rect = sketch->rect;
  double spacing = MIN (grid.tile_width, grid.tile_height) * sketch->camera.scale / sketch->unit;
  IsoPoint min = { INFINITY, INFINITY }, max = { -INFINITY, -INFINITY };

  while (spacing * self.step < MIN_SPACING && self.step <= ISO_MAX_XY)
    self.step *= MAJOR_EVERY;
  for (int corner = 0; corner < 4; corner++)
    {
      IsoScreenPoint at = { rect.x + (corner & 1 ? rect.width : 0), rect.y + (corner & 2 ? rect.height : 0) };
      IsoPoint point = iso_ray_at_height (iso_camera_get_ray (sketch->camera, at), level);

      min = (IsoPoint){ fmin (min.x, point.x), fmin (min.y, point.y) };
      max = (IsoPoint){ fmax (max.x, point.x), fmax (max.y, point.y) };
    }
  plot_family (&self, TRUE, min.x, max.x, floor (min.y));
  plot_family (&self, FALSE, min.y, max.y, floor (min.x));
}
