#include "iso-camera.h"

#include "private/iso-lattice.h"
#include <math.h>

/* Far enough for any picture, and near enough that sums of coordinates cannot overflow. */
#define FARTHEST_PIXEL 0x1p60
/* How wide a cell may be in a window, in pixels. */
#define MIN_CELL_WIDTH 0.125
#define MAX_CELL_WIDTH 2048.0

gboolean
iso_screen_rect_holds (IsoScreenRect outer, IsoScreenRect inner)
{
  return iso_screen_rect_is_empty (inner)
         || iso_screen_rect_equal (iso_screen_rect_union (outer, inner), outer);
}

IsoScreenRect
iso_screen_rect_union (IsoScreenRect a, IsoScreenRect b)
{
  gint64 x = MIN (a.x, b.x), y = MIN (a.y, b.y);

  if (iso_screen_rect_is_empty (a) || iso_screen_rect_is_empty (b))
    return iso_screen_rect_is_empty (a) ? b : a;
  return (IsoScreenRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                          MAX (a.y + a.height, b.y + b.height) - y };
}

IsoScreenRect
iso_screen_rect_intersect (IsoScreenRect a, IsoScreenRect b)
{
  gint64 x = MAX (a.x, b.x), y = MAX (a.y, b.y);
  IsoScreenRect both = { x, y, MIN (a.x + a.width, b.x + b.width) - x,
                         MIN (a.y + a.height, b.y + b.height) - y };

  return iso_screen_rect_is_empty (both) ? (IsoScreenRect){ 0 } : both;
}

IsoScreenRect
iso_screen_rect_sweep (IsoScreenRect extent, IsoScreenRect origins)
{
  if (iso_screen_rect_is_empty (extent))
    return extent;
  return (IsoScreenRect){ origins.x + extent.x, origins.y + extent.y, origins.width + extent.width,
                          origins.height + extent.height };
}

void
iso_screen_rect_halve (IsoScreenRect rect, IsoScreenRect halves[2])
{
  gint64 dx = rect.width > rect.height ? rect.width / 2 : 0, dy = dx ? 0 : rect.height / 2;

  halves[0] = (IsoScreenRect){ rect.x, rect.y, dx ? dx : rect.width, dx ? rect.height : dy };
  halves[1] = (IsoScreenRect){ rect.x + dx, rect.y + dy, rect.width - dx, rect.height - dy };
}

static gint64
round_down (double value)
{
  return (gint64) floor (CLAMP (value, -FARTHEST_PIXEL, FARTHEST_PIXEL));
}

IsoPixel
iso_screen_point_get_pixel (IsoScreenPoint point)
{
  return (IsoPixel){ round_down (point.x), round_down (point.y) };
}

IsoScreenRect
iso_screen_rect_round_out (IsoScreenPoint min, IsoScreenPoint max)
{
  IsoPixel first = iso_screen_point_get_pixel (min), last = iso_screen_point_get_pixel (max);

  return (IsoScreenRect){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

gboolean
iso_camera_equal (IsoCamera a, IsoCamera b)
{
  return a.grid.tile_width == b.grid.tile_width && a.grid.tile_height == b.grid.tile_height
         && a.grid.level_height == b.grid.level_height && a.turn == b.turn && a.scale == b.scale;
}

IsoScreenPoint
iso_camera_project (IsoCamera self, IsoPoint point)
{
  IsoPoint turned = iso_point_orient (point, iso_orientation_from_turns (self.turn));

  return (IsoScreenPoint){
    (turned.x - turned.y) * self.grid.tile_width / 2 * self.scale,
    ((turned.x + turned.y) * self.grid.tile_height / 2 - turned.z * self.grid.level_height) * self.scale
  };
}

IsoRay
iso_camera_get_ray (IsoCamera self, IsoScreenPoint point)
{
  IsoOrientation back = iso_orientation_from_turns (-self.turn);
  double across = point.x / self.scale / self.grid.tile_width;
  double along = point.y / self.scale / self.grid.tile_height;
  double slope = (double) self.grid.level_height / self.grid.tile_height;

  return (IsoRay){ iso_point_orient ((IsoPoint){ along + across, along - across, 0 }, back),
                   iso_point_orient ((IsoPoint){ slope, slope, 1 }, back) };
}

IsoScreenRect
iso_camera_bound_extent (IsoCamera self, IsoPoint min, IsoPoint max)
{
  IsoScreenPoint middle =
      iso_camera_project (self, (IsoPoint){ (min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2 });
  double ground = max.x - min.x + max.y - min.y;
  double dx = ground * self.grid.tile_width / 4 * self.scale;
  double dy =
      (ground * self.grid.tile_height / 4 + (max.z - min.z) * self.grid.level_height / 2) * self.scale;

  return iso_screen_rect_round_out ((IsoScreenPoint){ middle.x - dx, middle.y - dy },
                                    (IsoScreenPoint){ middle.x + dx, middle.y + dy });
}

IsoScreenRect
iso_camera_bound_cells (IsoCamera self, IsoCellBox box)
{
  if (iso_cell_box_is_empty (box))
    return (IsoScreenRect){ 0 };
  return iso_camera_bound_extent (self, (IsoPoint){ box.min.x, box.min.y, box.min.z },
                                  (IsoPoint){ box.max.x + 1.0, box.max.y + 1.0, box.max.z + 1.0 });
}

static double
get_min_scale (IsoGrid grid)
{
  return exp2 (floor (log2 (MIN_CELL_WIDTH / grid.tile_width)));
}

static double
get_max_scale (IsoGrid grid)
{
  return exp2 (MAX (1, floor (log2 (MAX_CELL_WIDTH / grid.tile_width))));
}

double
iso_camera_step_scale (IsoGrid grid, double scale, int steps)
{
  for (; steps != 0; steps -= steps > 0 ? 1 : -1)
    {
      double octave = exp2 (floor (log2 (scale)));

      if (steps > 0)
        scale = octave * (scale < octave * 1.5 ? 1.5 : 2);
      else
        scale = octave * (scale > octave * 1.5 ? 1.5 : scale > octave ? 1 : 0.75);
    }
  return CLAMP (scale, get_min_scale (grid), get_max_scale (grid));
}

double
iso_camera_snap_scale (IsoGrid grid, double scale)
{
  return iso_lattice_round_scale_down (grid, CLAMP (scale, get_min_scale (grid), get_max_scale (grid)));
}
