#include "iso-renderer.h"

#include "iso-pixels.h"
#include "private/iso-renderer-private.h"
#include <math.h>

#define PART_HEIGHT 256

/* A rectangle, cut into parts for the workers. */
typedef struct
{
  IsoRenderer *renderer;
  IsoScreenRect rect;
  guint32 *pixels;
  gsize stride;
  gint64 part_width, part_height, n_columns;
} Drawing;

IsoRenderer *
iso_renderer_new_serial (void)
{
  IsoRenderer *self = g_new0 (IsoRenderer, 1);

  self->n_workers = 1;
  return self;
}

IsoRenderer *
iso_renderer_new (void)
{
  IsoRenderer *self = iso_renderer_new_serial ();

  self->n_workers = iso_parallel_count_workers ();
  return self;
}

void
iso_renderer_free (IsoRenderer *self)
{
  for (guint i = 0; i < self->n_workers; i++)
    g_clear_pointer (&self->painters[i], iso_painter_free);
  iso_scene_release (&self->scene);
  g_free (self);
}

static IsoPainter *
get_painter (IsoRenderer *self, guint worker)
{
  if (!self->painters[worker])
    self->painters[worker] = iso_painter_new ();
  return self->painters[worker];
}

/* How many of the lattice's pixels go to one of the picture's. */
static double
get_oversampling (const IsoRenderer *self)
{
  return self->scene.lattice.camera.scale / self->scene.view.camera.scale;
}

static gint64
to_lattice (gint64 position, double oversampling)
{
  return (gint64) floor ((position + 0.5) * oversampling);
}

IsoScreenRect
iso_renderer_rect_to_lattice (const IsoRenderer *self, IsoScreenRect rect)
{
  double factor = get_oversampling (self);
  gint64 x = to_lattice (rect.x, factor), y = to_lattice (rect.y, factor);

  if (factor == 1)
    return rect;
  return (IsoScreenRect){ x, y, to_lattice (rect.x + rect.width - 1, factor) - x + 1,
                          to_lattice (rect.y + rect.height - 1, factor) - y + 1 };
}

IsoScreenRect
iso_renderer_rect_from_lattice (const IsoRenderer *self, IsoScreenRect rect)
{
  double factor = get_oversampling (self);

  if (factor == 1 || iso_screen_rect_is_empty (rect))
    return rect;
  return iso_screen_rect_round_out (
      (IsoScreenPoint){ rect.x / factor - 1, rect.y / factor - 1 },
      (IsoScreenPoint){ (rect.x + rect.width) / factor, (rect.y + rect.height) / factor });
}

void
iso_renderer_draw_part (IsoRenderer *self, guint worker, IsoScreenRect rect, guint32 *pixels, gsize stride)
{
  IsoScreenRect source = iso_renderer_rect_to_lattice (self, rect);
  double factor = get_oversampling (self);
  g_autofree guint32 *samples = NULL;
  g_autofree gint64 *columns = NULL;

  if (factor == 1)
    {
      iso_painter_draw (get_painter (self, worker), &self->scene, rect, pixels, stride);
      return;
    }
  samples = g_new (guint32, source.width * source.height);
  columns = g_new (gint64, rect.width);
  iso_painter_draw (get_painter (self, worker), &self->scene, source, samples, source.width);
  for (gint64 x = 0; x < rect.width; x++)
    columns[x] = to_lattice (rect.x + x, factor) - source.x;
  for (gint64 y = 0; y < rect.height; y++)
    {
      const guint32 *row = samples + (to_lattice (rect.y + y, factor) - source.y) * source.width;

      for (gint64 x = 0; x < rect.width; x++)
        pixels[y * stride + x] = row[columns[x]];
    }
}

static gboolean
draw_numbered_part (guint job, guint worker, gpointer data)
{
  const Drawing *drawing = data;
  gint64 x = job % drawing->n_columns * drawing->part_width,
         y = job / drawing->n_columns * drawing->part_height;
  IsoScreenRect part = { drawing->rect.x + x, drawing->rect.y + y, drawing->part_width,
                         drawing->part_height };

  iso_renderer_draw_part (drawing->renderer, worker, iso_screen_rect_intersect (part, drawing->rect),
                          drawing->pixels + y * drawing->stride + x, drawing->stride);
  return TRUE;
}

void
iso_renderer_draw (IsoRenderer *self, const IsoMap *map, const IsoView *view, IsoScreenRect rect,
                   guint32 *pixels, gsize stride)
{
  Drawing drawing = { self, rect, pixels, stride, .part_height = MIN (rect.height, PART_HEIGHT) };

  if (iso_screen_rect_is_empty (rect))
    return;
  drawing.part_width = ISO_PAINTER_PIXELS / drawing.part_height;
  drawing.n_columns = (rect.width - 1) / drawing.part_width + 1;
  iso_scene_set (&self->scene, map, view);
  iso_scene_gather_objects (&self->scene, iso_renderer_rect_to_lattice (self, rect));
  iso_parallel_run (drawing.n_columns * ((rect.height - 1) / drawing.part_height + 1), self->n_workers,
                    draw_numbered_part, &drawing);
}

IsoImage *
iso_renderer_draw_image (IsoRenderer *self, const IsoMap *map, const IsoView *view, IsoScreenRect rect)
{
  IsoImage *image = iso_image_new ((int) rect.width, (int) rect.height);

  iso_renderer_draw (self, map, view, rect, image->pixels, image->width);
  for (gint64 i = 0; i < rect.width * rect.height; i++)
    image->pixels[i] = iso_pixel_to_color (image->pixels[i]);
  return image;
}

IsoHit
iso_renderer_pick (IsoRenderer *self, const IsoMap *map, const IsoView *view, IsoPixel pixel)
{
  IsoScreenRect rect;

  iso_scene_set (&self->scene, map, view);
  rect = iso_renderer_rect_to_lattice (self, (IsoScreenRect){ pixel.x, pixel.y, 1, 1 });
  iso_scene_gather_objects (&self->scene, rect);
  return iso_painter_pick (get_painter (self, 0), &self->scene, (IsoPixel){ rect.x, rect.y });
}
