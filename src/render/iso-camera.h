/* The projection, in both directions. Screen coordinates are in output (device) pixels, with the world's
 * origin at 0,0. Panning is only a choice of rectangle, so the camera has no position. */
#pragma once

#include "iso-hit.h"

typedef struct
{
  double x, y;
} IsoScreenPoint;

/* It shows the point (x + 0.5, y + 0.5). */
typedef struct
{
  gint64 x, y;
} IsoPixel;

/* A rectangle of pixels. It is empty unless both sizes are positive. */
typedef struct
{
  gint64 x, y, width, height;
} IsoScreenRect;

#define ISO_MAX_SCALE 1e6

typedef struct
{
  IsoGrid grid;
  int turn;     /* 0 to 3 quarter turns. */
  double scale; /* Positive, up to ISO_MAX_SCALE. In a window it is the zoom times the device's scale. */
} IsoCamera;

static inline gboolean
iso_screen_rect_is_empty (IsoScreenRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean
iso_screen_rect_equal (IsoScreenRect a, IsoScreenRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean
iso_screen_rect_meets (IsoScreenRect a, IsoScreenRect b)
{
  return MAX (a.x, b.x) < MIN (a.x + a.width, b.x + b.width)
         && MAX (a.y, b.y) < MIN (a.y + a.height, b.y + b.height);
}

/* Whether all of @inner, which may be empty, is within @outer. */
gboolean iso_screen_rect_holds (IsoScreenRect outer, IsoScreenRect inner);
/* An empty rectangle adds nothing. */
IsoScreenRect iso_screen_rect_union (IsoScreenRect a, IsoScreenRect b);
/* All zeros if they do not meet. */
IsoScreenRect iso_screen_rect_intersect (IsoScreenRect a, IsoScreenRect b);
/* What @extent covers while its origin goes anywhere in @origins. */
IsoScreenRect iso_screen_rect_sweep (IsoScreenRect extent, IsoScreenRect origins);
/* Cuts across its longer side. */
void iso_screen_rect_halve (IsoScreenRect rect, IsoScreenRect halves[2]);
/* The pixel that holds @point, rounding down. */
IsoPixel iso_screen_point_get_pixel (IsoScreenPoint point);
/* The pixels from the one that holds @min to the one that holds @max. */
IsoScreenRect iso_screen_rect_round_out (IsoScreenPoint min, IsoScreenPoint max);

gboolean iso_camera_equal (IsoCamera a, IsoCamera b);
IsoScreenPoint iso_camera_project (IsoCamera self, IsoPoint point);
IsoRay iso_camera_get_ray (IsoCamera self, IsoScreenPoint point);
/* The pixels that the box from @min to @max can touch. */
IsoScreenRect iso_camera_bound_extent (IsoCamera self, IsoPoint min, IsoPoint max);
/* The same for a block of cells. Sprites can reach further: see iso_renderer_estimate_bounds(). */
IsoScreenRect iso_camera_bound_cells (IsoCamera self, IsoCellBox box);

/* The scale that is @steps steps above @scale (below, if negative), within a window's limits. The steps are
 * the powers of two, and the scales halfway between them. */
double iso_camera_step_scale (IsoGrid grid, double scale, int steps);
/* The nearest scale below @scale, within the limits, that is drawn without resampling. Use it after a pinch,
 * and to fit a map. */
double iso_camera_snap_scale (IsoGrid grid, double scale);
