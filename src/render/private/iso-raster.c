#include "iso-raster.h"

#include "iso-pixels.h"
#include <math.h>

/* A quantity that varies evenly over the target: at_origin + per_x * x + per_y * y at pixel x, y. */
typedef struct
{
  double at_origin, per_x, per_y;
} Gradient;

/* A surface as the screen sees it. */
typedef struct
{
  /* How far inside each edge a pixel is, in pixels along a row or a column, whichever is less. */
  Gradient edges[ISO_MAX_CORNERS];
  Gradient u, v, height;
} Projected;

static Gradient
combine (double constant, double a, Gradient first, double b, Gradient second)
{
  return (Gradient){ constant + a * first.at_origin + b * second.at_origin,
                     a * first.per_x + b * second.per_x, a * first.per_y + b * second.per_y };
}

static inline double
evaluate (Gradient self, int x, int y)
{
  return self.at_origin + self.per_y * y + self.per_x * x;
}

static IsoScreenPoint
project_point (const IsoPose *pose, const IsoSurface *surface, IsoPoint point)
{
  return iso_camera_project (pose->camera, (IsoPoint){ point.x * surface->size.x, point.y * surface->size.y,
                                                       point.z * surface->size.z });
}

/* Positive to the right of the way from @a to @b. The way back gives exactly the opposite, so that polygons
 * which share an edge share out its pixels. */
static Gradient
measure_from_edge (IsoScreenPoint origin, IsoScreenPoint a, IsoScreenPoint b)
{
  double length = MAX (fabs (a.y - b.y), fabs (b.x - a.x)), per_x = (a.y - b.y) / length,
         per_y = (b.x - a.x) / length;

  return (Gradient){ -per_x * ((a.x + b.x) / 2 + origin.x) - per_y * ((a.y + b.y) / 2 + origin.y), per_x,
                     per_y };
}

/* @polygon is the side of the surface that the viewer sees. FALSE if it is seen edge-on. */
static gboolean
project (const IsoPose *pose, const IsoSurface *surface, const IsoPolygon *polygon, Projected *out)
{
  IsoScreenPoint across = project_point (pose, surface, polygon->across);
  IsoScreenPoint down = project_point (pose, surface, polygon->down);
  IsoScreenPoint at = project_point (pose, surface, polygon->top_left);
  double area = across.x * down.y - across.y * down.x, tall = surface->size.z;

  if (fabs (area) <= 1e-9 * (fabs (across.x * down.y) + fabs (across.y * down.x)))
    return FALSE;

  /* These solve pixel = at + u * across + v * down. */
  at = (IsoScreenPoint){ at.x + pose->origin.x, at.y + pose->origin.y };
  out->u = (Gradient){ (at.y * down.x - at.x * down.y) / area, down.y / area, -down.x / area };
  out->v = (Gradient){ (at.x * across.y - at.y * across.x) / area, -across.y / area, across.x / area };
  out->height =
      combine (polygon->top_left.z * tall, polygon->across.z * tall, out->u, polygon->down.z * tall, out->v);
  for (int i = 0; i < polygon->n_corners; i++)
    out->edges[i] =
        measure_from_edge (pose->origin, project_point (pose, surface, polygon->corners[i]),
                           project_point (pose, surface, polygon->corners[(i + 1) % polygon->n_corners]));
  return TRUE;
}

/* Narrows the columns from @first to before @end to those of row @y where all @limits reach @least. */
static void
narrow_run (const Gradient *limits, int n_limits, double least, int y, int *first, int *end)
{
  for (int i = 0; i < n_limits && *first < *end; i++)
    {
      double shortfall = least - evaluate (limits[i], 0, y), crossing;

      if (limits[i].per_x == 0)
        {
          /* A row that lies exactly on an edge belongs to what is below it. */
          *end = shortfall > 0 || (shortfall == 0 && limits[i].per_y < 0) ? *first : *end;
          continue;
        }
      crossing = shortfall / limits[i].per_x;
      crossing = ceil (CLAMP (crossing, *first, *end));
      *(limits[i].per_x > 0 ? first : end) = (int) crossing;
    }
}

guint
iso_raster_find_brightness (IsoPoint normal)
{
  /* Of what is level, at 45 degrees and upright, by the side that it faces. Other normals mix these. */
  static const double known[3][ISO_N_SIDES] = { { 255, 255, 255, 255 },
                                                { 242, 220, 204, 236 },
                                                { 226, 180, 172, 212 } };
  IsoSide along_x = normal.x > 0 ? ISO_SIDE_SE : ISO_SIDE_NW,
          along_y = normal.y > 0 ? ISO_SIDE_SW : ISO_SIDE_NE;
  double tilt = acos (CLAMP (normal.z, 0, 1)) / G_PI_4;
  double share_of_y = atan2 (fabs (normal.y), fabs (normal.x)) / G_PI_2, sum = 0;

  for (int row = 0; row < 3; row++)
    sum += MAX (0, 1 - fabs (tilt - row))
           * (known[row][along_x] * (1 - share_of_y) + known[row][along_y] * share_of_y);
  return (guint) lround (sum);
}

static inline IsoColor
sample (const IsoImage *image, double u, double v)
{
  int x = (int) (u * image->width), y = (int) (v * image->height);

  return image
      ->pixels[CLAMP (y, 0, image->height - 1) * (gsize) image->width + CLAMP (x, 0, image->width - 1)];
}

static inline IsoColor
blend_keeping_alpha (guint32 above, IsoColor below)
{
  return (iso_pixel_over (above, below | 0xff000000) & 0xffffff) | (below & 0xff000000);
}

void
iso_raster_draw_surface (IsoTarget *target, const IsoPose *pose, const IsoSurface *surface)
{
  IsoPoint to_viewer = iso_camera_get_ray (pose->camera, (IsoScreenPoint){ 0 }).direction,
           normal = surface->polygon.normal;
  IsoPolygon polygon =
      iso_point_dot (normal, to_viewer) < 0 ? iso_polygon_flip (surface->polygon) : surface->polygon;
  /* A slope that is seen from beneath, through glass, is lit as its upper side is. */
  guint brightness =
      surface->shaded ? iso_raster_find_brightness (normal.z > 0 ? normal : polygon.normal) : 255;
  IsoColor light = iso_color_multiply (pose->tint, 0xff000000 | brightness * 0x010101);
  IsoColor plain = iso_color_multiply (surface->color, light);
  guint32 edge = iso_pixel_from_color (surface->edge_color);
  /* Two faces share the width of the line between them. */
  double rim = (surface->rim_only ? 1 : 0.5)
               * MAX (1, floor (pose->camera.scale * pose->camera.grid.tile_width / 128));
  Projected on = { 0 };

  if (polygon.n_corners == 0 || !project (pose, surface, &polygon, &on))
    return;
  for (int y = 0; y < target->height; y++)
    {
      int first = 0, end = target->width, inner_first, inner_end;

      narrow_run (on.edges, polygon.n_corners, 0, y, &first, &end);
      inner_first = first;
      inner_end = end;
      /* A cut has no rim. */
      if (edge || surface->rim_only)
        narrow_run (on.edges, polygon.n_corners - polygon.is_cut, rim, y, &inner_first, &inner_end);
      for (int x = first; x < end; x++)
        {
          gsize index = (gsize) y * target->stride + x;
          gboolean is_rim = x < inner_first || x >= inner_end;
          IsoDepth depth = iso_depth_from_height (evaluate (on.height, x, y) + surface->lift, surface->rank);
          IsoColor color = plain;

          if (depth <= target->depths[index] || (surface->rim_only && !is_rim))
            continue;
          if (surface->texture)
            color = iso_color_multiply (
                sample (surface->texture, evaluate (on.u, x, y), evaluate (on.v, x, y)), light);
          if (is_rim)
            color = blend_keeping_alpha (edge, color);
          iso_target_plot (target, index, iso_pixel_from_color (color), depth);
        }
    }
}

void
iso_raster_draw_billboard (IsoTarget *target, const IsoPose *pose, const IsoBillboard *billboard)
{
  const IsoImage *image = billboard->image;
  double level_height = pose->camera.grid.level_height * pose->camera.scale;

  for (int y = 0; y < target->height; y++)
    {
      double v = (y - pose->origin.y) / billboard->zoom.y + billboard->anchor.y;
      double height = billboard->flat ? 0 : MAX (0, (pose->origin.y - y) / level_height);
      IsoDepth depth = iso_depth_from_height (height, ISO_RANK_SPRITE);

      if (v < 0 || v >= image->height || height > billboard->top)
        continue;
      for (int x = 0; x < target->width; x++)
        {
          double u = (x - pose->origin.x) / billboard->zoom.x + billboard->anchor.x;

          if (u >= 0 && u < image->width)
            iso_target_plot (target, (gsize) y * target->stride + x,
                             iso_pixel_from_color (iso_color_multiply (
                                 image->pixels[(gsize) v * image->width + (gsize) u], pose->tint)),
                             depth);
        }
    }
}
