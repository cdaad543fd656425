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
  Gradient edges[5]; /* It covers the pixels at which none is negative. The last is the crop. */
  Gradient rims[4];  /* The distance from each edge, in pixels. */
  int n_edges;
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

/* The texture's coordinates at @corner, as x and y. */
static IsoPoint
map_texture (IsoPoint corner, IsoPoint normal, int turn)
{
  IsoPoint centred = { corner.x - 0.5, corner.y - 0.5, 0 };

  if (normal.x == 0 && normal.y == 0)
    {
      centred = iso_point_orient (centred, iso_orientation_from_turns (-turn));
      return (IsoPoint){ centred.x + 0.5, centred.y + 0.5, 0 };
    }
  /* A wall is read from the viewer's side, and a slope from its foot. */
  if (normal.z == 0)
    normal = (IsoPoint){ fabs (normal.x), fabs (normal.y), 0 };
  return (IsoPoint){ centred.x * normal.y - centred.y * normal.x + 0.5, 1 - corner.z, 0 };
}

/* FALSE if it is seen edge-on. */
static gboolean
project (const IsoPose *pose, const IsoSurface *surface, Projected *out)
{
  const IsoFacePolygon *polygon = &surface->polygon;
  IsoCamera unturned = { pose->camera.grid, 0, pose->camera.scale };
  IsoPoint corners[] = { polygon->corners[0], polygon->corners[1], polygon->corners[polygon->n_corners - 1] };
  IsoScreenPoint at[3], a, b;
  IsoPoint uv[3];
  double z[3], area;
  Gradient s, t;

  for (int i = 0; i < 3; i++)
    {
      z[i] = corners[i].z * surface->size.z;
      at[i] = iso_camera_project (
          unturned, (IsoPoint){ corners[i].x * surface->size.x, corners[i].y * surface->size.y, z[i] });
      uv[i] = map_texture (corners[i], polygon->normal, pose->camera.turn);
    }
  a = (IsoScreenPoint){ at[1].x - at[0].x, at[1].y - at[0].y };
  b = (IsoScreenPoint){ at[2].x - at[0].x, at[2].y - at[0].y };
  area = a.x * b.y - a.y * b.x;
  if (fabs (area) <= 1e-9 * (fabs (a.x * b.y) + fabs (a.y * b.x)))
    return FALSE;

  at[0] = (IsoScreenPoint){ at[0].x + pose->origin.x, at[0].y + pose->origin.y };
  s = (Gradient){ (at[0].y * b.x - at[0].x * b.y) / area, b.y / area, -b.x / area };
  t = (Gradient){ (at[0].x * a.y - at[0].y * a.x) / area, -a.y / area, a.x / area };
  out->u = combine (uv[0].x, uv[1].x - uv[0].x, s, uv[2].x - uv[0].x, t);
  out->v = combine (uv[0].y, uv[1].y - uv[0].y, s, uv[2].y - uv[0].y, t);
  out->height = combine (z[0], z[1] - z[0], s, z[2] - z[0], t);
  out->n_edges = polygon->n_corners;
  out->edges[0] = s;
  out->edges[1] = t;
  out->edges[2] = combine (1, -1, s, polygon->n_corners == 3 ? -1 : 0, t);
  out->edges[3] = combine (1, 0, s, -1, t);
  out->edges[out->n_edges] = combine (pose->crop, -1, out->height, 0, t);
  for (int i = 0; i < out->n_edges; i++)
    out->rims[i] =
        combine (0, 1 / MAX (fabs (out->edges[i].per_x), fabs (out->edges[i].per_y)), out->edges[i], 0, t);
  return TRUE;
}

/* Narrows the columns from @first to before @end to those of row @y where each of @limits is @least or more.
 */
static void
narrow_run (const Gradient *limits, int n_limits, double least, int y, int *first, int *end)
{
  for (int i = 0; i < n_limits && *first < *end; i++)
    {
      double shortfall = least - evaluate (limits[i], 0, y), crossing;

      if (limits[i].per_x == 0)
        {
          *end = shortfall > 0 ? *first : *end;
          continue;
        }
      crossing = shortfall / limits[i].per_x;
      crossing = ceil (CLAMP (crossing, *first, *end));
      *(limits[i].per_x > 0 ? first : end) = (int) crossing;
    }
}

/* How bright the side of a surface that the viewer sees is, of 255. The light comes from above and the left.
 */
static guint
find_brightness (IsoPoint normal)
{
  if (normal.z == 0)
    return normal.x != 0 ? 172 : 212;
  if (normal.x != 0)
    return normal.x > 0 ? 204 : 242;
  return normal.y > 0 ? 236 : normal.y < 0 ? 220 : 255;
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
  guint brightness = surface->shaded ? find_brightness (surface->polygon.normal) : 255;
  IsoColor light = iso_color_multiply (pose->tint, 0xff000000 | brightness * 0x010101);
  IsoColor plain = iso_color_multiply (surface->color, light);
  guint32 edge = iso_pixel_from_color (surface->edge_color);
  /* Two faces share the width of the line between them. */
  double rim = (surface->rim_only ? 1 : 0.5)
               * MAX (1, floor (pose->camera.scale * pose->camera.grid.tile_width / 128));
  Projected on;

  if (!project (pose, surface, &on))
    return;
  for (int y = 0; y < target->height; y++)
    {
      int first = 0, end = target->width, inner_first, inner_end;

      narrow_run (on.edges, on.n_edges + 1, 0, y, &first, &end);
      inner_first = first;
      inner_end = end;
      if (edge || surface->rim_only)
        narrow_run (on.rims, on.n_edges, rim, y, &inner_first, &inner_end);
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

      if (v < 0 || v >= image->height || height > pose->crop)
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
