#include "iso-painter.h"

#include "iso-pass.h"
#include "iso-pixels.h"
#include <math.h>
#include <string.h>

/* How much shows of what is faded, of 255. */
#define FADED_OPACITY 56
/* Translucent pixels are blended only when all are in, so deep glass is drawn in rectangles small enough that
 * this many stay in the processor's cache. The smallest may have any number, or finding the cells would be
 * most of the work. */
#define CACHED_FRAGMENTS (1U << 17)
#define MIN_PIXELS 256
#define SLIVER_PIXELS (ISO_PAINTER_PIXELS / 4)

struct IsoPainter
{
  IsoPass pass;
  IsoTarget target, faded;
  IsoDepth *earlier_depths; /* Those of the layers that the latest ones draw over. */
  gsize n_earlier_depths;
  gint64 max_pixels; /* To draw at once, going by how deep the glass has lately been. */
};

IsoPainter *
iso_painter_new (void)
{
  IsoPainter *self = g_new0 (IsoPainter, 1);

  self->max_pixels = ISO_PAINTER_PIXELS;
  self->pass.cutouts = iso_cutout_cache_new ();
  self->pass.cell_cache = iso_cell_cache_new ();
  self->pass.chunks = iso_pass_new_chunk_list ();
  self->pass.sprites = iso_pass_new_sprite_list ();
  return self;
}

void
iso_painter_free (IsoPainter *self)
{
  iso_cutout_cache_free (self->pass.cutouts);
  g_free (self->pass.cell_cache);
  g_array_unref (self->pass.chunks);
  g_array_unref (self->pass.sprites);
  iso_target_release (&self->target);
  iso_target_release (&self->faded);
  g_free (self->earlier_depths);
  g_free (self);
}

void
iso_pass_put (IsoPass *self, const IsoCutout *cutout, IsoDepth base, gboolean covers,
              const IsoSubject *subject)
{
  IsoScreenRect wanted = subject->framing.wanted;
  IsoDepth depth;

  if (self->target)
    {
      (covers ? iso_target_cover : iso_target_draw) (self->target, cutout, -wanted.x, -wanted.y, base);
      return;
    }
  depth = iso_cutout_get_depth (cutout, wanted.x, wanted.y);
  if (depth != ISO_DEPTH_EMPTY && (covers || !self->picked_anew || depth + base > self->picked_depth))
    {
      self->picked = *subject;
      self->picked_depth = depth + base;
      self->picked_anew = TRUE;
    }
}

/* Puts aside the depths so far, so that what comes next ignores them. */
static void
set_depths_aside (IsoPainter *self, gboolean is_first)
{
  IsoTarget *target = self->pass.target;
  gsize size = target ? (gsize) target->stride * target->height : 0;

  self->pass.picked_anew = FALSE;
  if (!target)
    return;
  iso_target_resolve (target);
  if (size > self->n_earlier_depths)
    self->earlier_depths = g_renew (IsoDepth, self->earlier_depths, self->n_earlier_depths = size);
  for (gsize i = 0; i < size; i++)
    {
      self->earlier_depths[i] =
          is_first || target->depths[i] != ISO_DEPTH_EMPTY ? target->depths[i] : self->earlier_depths[i];
      target->depths[i] = ISO_DEPTH_EMPTY;
    }
}

/* Gives each pixel the depth of what it shows, whichever layer that is from. */
static void
take_depths_back (IsoPainter *self)
{
  IsoTarget *target = self->pass.target;

  set_depths_aside (self, FALSE);
  self->pass.picked_anew = self->pass.picked.kind != ISO_HIT_NOTHING;
  if (target)
    memcpy (target->depths, self->earlier_depths,
            (gsize) target->stride * target->height * sizeof (IsoDepth));
}

/* The layers from @first to before the next one that draws over them share one depth. */
static guint
find_group_end (const IsoScene *scene, guint first)
{
  guint end = first + 1;

  while (end < scene->n_layers && !(scene->layers[end].over && scene->layers[end].cells))
    end++;
  return end;
}

static void
run_pass (IsoPainter *self, IsoTarget *target, int min_level, int max_level)
{
  IsoPass *pass = &self->pass;
  guint n_groups = 0;

  pass->target = target;
  pass->min_level = min_level;
  pass->max_level = max_level;
  pass->picked = (IsoSubject){ ISO_HIT_NOTHING };
  pass->picked_anew = FALSE;
  for (pass->first_layer = 0; pass->first_layer < pass->scene->n_layers && !iso_pass_has_overflowed (pass);
       pass->first_layer = pass->end_layer)
    {
      pass->end_layer = find_group_end (pass->scene, pass->first_layer);
      iso_pass_gather_chunks (pass);
      iso_pass_gather_sprites (pass);
      if (pass->chunks->len == 0 && pass->sprites->len == 0)
        continue;
      if (n_groups++ > 0)
        set_depths_aside (self, n_groups == 2);
      iso_pass_draw_sprites (pass, TRUE);
      iso_pass_draw_faces (pass);
      iso_pass_draw_sprites (pass, FALSE);
    }
  if (n_groups > 1 && (pass->scene->objects->len > 0 || pass->scene->view.figure))
    take_depths_back (self);
  iso_pass_draw_objects (pass);
}

static void
begin (IsoPainter *self, const IsoScene *scene, IsoScreenRect rect)
{
  self->pass.scene = scene;
  self->pass.rect = rect;
  iso_cutout_cache_follow (self->pass.cutouts, scene,
                           self->max_pixels <= SLIVER_PIXELS ? self->max_pixels : 0);
}

static void
add_faded_levels (IsoPainter *self)
{
  IsoTarget *faded = &self->faded;

  iso_target_begin (faded, self->target.width, self->target.height, 0);
  faded->n_allowed = self->target.n_allowed;
  run_pass (self, faded, self->pass.scene->view.max_level + 1, ISO_MAX_Z);
  iso_target_resolve (faded);
  self->target.overflowed |= faded->overflowed;
  self->target.n_allowed = faded->n_allowed;
  for (gsize i = 0; i < (gsize) faded->stride * faded->height; i++)
    self->target.colors[i] =
        iso_pixel_over (iso_pixel_scale (faded->colors[i], FADED_OPACITY), self->target.colors[i]);
}

static void
finish_drawing (IsoPainter *self)
{
  iso_pass_draw_figure (&self->pass, FALSE);
  iso_target_resolve (&self->target);
  iso_pass_draw_figure (&self->pass, TRUE);
  if (self->pass.scene->view.fade_above)
    add_faded_levels (self);
}

static void
draw_in_halves (IsoPainter *self, const IsoScene *scene, IsoScreenRect rect, guint32 *pixels, gsize stride)
{
  IsoScreenRect halves[2];

  iso_screen_rect_halve (rect, halves);
  /* A cutout's fragments are found by row, so a cut between rows wastes none. */
  if (self->max_pixels < ISO_PAINTER_PIXELS && rect.height > 1 && rect.width <= 16 * rect.height)
    {
      halves[0] = (IsoScreenRect){ rect.x, rect.y, rect.width, rect.height / 2 };
      halves[1] =
          (IsoScreenRect){ rect.x, rect.y + rect.height / 2, rect.width, rect.height - rect.height / 2 };
    }
  for (int i = 0; i < 2; i++)
    iso_painter_draw (self, scene, halves[i],
                      pixels + (halves[i].y - rect.y) * stride + (halves[i].x - rect.x), stride);
}

void
iso_painter_draw (IsoPainter *self, const IsoScene *scene, IsoScreenRect rect, guint32 *pixels, gsize stride)
{
  const IsoView *view = &scene->view;
  IsoTarget *target = &self->target;
  gint64 n_pixels = rect.width * rect.height;
  guint n_allowed = n_pixels > MIN_PIXELS ? CACHED_FRAGMENTS : ISO_MAX_FRAGMENTS;
  guint32 background = iso_pixel_from_color (view->background);

  if (!view->figure && iso_screen_rect_is_empty (iso_scene_bound_all (scene, rect)))
    {
      for (gint64 y = 0; y < rect.height; y++)
        iso_pixels_fill (pixels + y * stride, rect.width, background);
      return;
    }
  if (n_pixels > self->max_pixels)
    {
      draw_in_halves (self, scene, rect, pixels, stride);
      return;
    }
  begin (self, scene, rect);
  iso_target_begin (target, (int) rect.width, (int) rect.height, background);
  target->n_allowed = n_allowed;
  run_pass (self, target, view->min_level, view->max_level);
  if (!target->overflowed || n_pixels == 1)
    finish_drawing (self);
  if (target->overflowed && n_pixels > 1)
    {
      self->max_pixels = MAX (MIN_PIXELS, (n_pixels + 1) / 2);
      draw_in_halves (self, scene, rect, pixels, stride);
      return;
    }
  if (n_allowed - target->n_allowed < CACHED_FRAGMENTS / 3)
    self->max_pixels = CLAMP (2 * n_pixels, self->max_pixels, ISO_PAINTER_PIXELS);
  for (int y = 0; y < target->height; y++)
    memcpy (pixels + y * stride, target->colors + (gsize) y * target->stride, target->width * sizeof *pixels);
}

/* The side of a box that @point is on, facing along @toward. */
static IsoPoint
find_box_normal (const IsoObject *box, IsoPoint point, IsoPoint toward)
{
  IsoPoint min, max;
  double x, y, z;

  iso_object_get_extent (box, &min, &max);
  x = fabs (point.x - (toward.x > 0 ? max.x : min.x));
  y = fabs (point.y - (toward.y > 0 ? max.y : min.y));
  z = fabs (point.z - max.z);
  if (z <= x && z <= y)
    return (IsoPoint){ 0, 0, 1 };
  return x < y ? (IsoPoint){ copysign (1, toward.x), 0, 0 } : (IsoPoint){ 0, copysign (1, toward.y), 0 };
}

IsoHit
iso_painter_pick (IsoPainter *self, const IsoScene *scene, IsoPixel pixel)
{
  const IsoSubject *picked = &self->pass.picked;
  IsoPixel offset = { 0 };
  IsoHit hit;
  IsoRay ray;

  begin (self, scene, (IsoScreenRect){ pixel.x, pixel.y, 1, 1 });
  run_pass (self, NULL, scene->view.min_level, scene->view.max_level);
  hit =
      (IsoHit){ picked->kind, picked->layer, picked->cell, .object = picked->object, .normal = { 0, 0, 1 } };
  if (hit.kind == ISO_HIT_NOTHING)
    return hit;
  if (hit.kind != ISO_HIT_OBJECT)
    offset = scene->layers[hit.layer].offset;
  ray = iso_camera_get_ray (scene->lattice.camera,
                            (IsoScreenPoint){ pixel.x - offset.x + 0.5, pixel.y - offset.y + 0.5 });
  hit.point =
      iso_ray_at_height (ray, (double) (self->pass.picked_depth & ~ISO_RANK_MASK) / ISO_DEPTH_PER_LEVEL);
  if (hit.kind == ISO_HIT_FACE)
    {
      IsoTilePart part = iso_cutout_cache_find_part (self->pass.cutouts, picked->shown, picked->framing);
      IsoPoint normal = iso_tile_part_get_polygon (&part, 0).normal;
      double largest = fmax (fmax (fabs (normal.x), fabs (normal.y)), fabs (normal.z));

      hit.face = part.piece->face;
      hit.is_ramp_side = part.piece->is_ramp_side;
      hit.normal = iso_point_scale (normal, (iso_point_dot (normal, ray.direction) > 0 ? 1 : -1) / largest);
    }
  else if (hit.kind == ISO_HIT_OBJECT && iso_map_get_object (scene->map, hit.object)->kind == ISO_OBJECT_BOX)
    hit.normal = find_box_normal (iso_map_get_object (scene->map, hit.object), hit.point, ray.direction);
  return hit;
}
