#include "iso-sketch.h"

#include <math.h>
#include <pango/pangocairo.h>

#define CLIP_MARGIN 32
#define TAG_FONT_SIZE 11

IsoScreenPoint
iso_sketch_project (const IsoSketch *self, IsoPoint point)
{
  IsoScreenPoint at = iso_camera_project (self->camera, point);

  return (IsoScreenPoint){ at.x - self->rect.x, at.y - self->rect.y };
}

gboolean
iso_sketch_meets (const IsoSketch *self, IsoScreenRect area)
{
  return iso_screen_rect_meets (self->rect, area);
}

void
iso_sketch_set_color (const IsoSketch *self, IsoColor color)
{
  cairo_set_source_rgba (self->cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, iso_color_get_alpha (color) / 255.0);
}

/* Narrows @first..@last to where start + t * delta is on or near a patch of @size. */
static gboolean
clip_axis (double start, double delta, double size, double *first, double *last)
{
  double low = -CLIP_MARGIN - start, high = size + CLIP_MARGIN - start;

  if (delta == 0)
    return low <= 0 && high >= 0;
  *first = fmax (*first, fmin (low / delta, high / delta));
  *last = fmin (*last, fmax (low / delta, high / delta));
  return *first <= *last;
}

void
iso_sketch_line (const IsoSketch *self, IsoPoint from, IsoPoint to)
{
  IsoScreenPoint a = iso_sketch_project (self, from), b = iso_sketch_project (self, to);
  double dx = b.x - a.x, dy = b.y - a.y, first = 0, last = 1;

  if (clip_axis (a.x, dx, self->rect.width, &first, &last)
      && clip_axis (a.y, dy, self->rect.height, &first, &last))
    {
      cairo_move_to (self->cr, a.x + first * dx, a.y + first * dy);
      cairo_line_to (self->cr, a.x + last * dx, a.y + last * dy);
    }
}

static IsoPoint
get_corner (IsoPoint min, IsoPoint max, int corner, double z)
{
  return (IsoPoint){ (corner + 1) & 2 ? max.x : min.x, corner & 2 ? max.y : min.y, z };
}

void
iso_sketch_rectangle (const IsoSketch *self, IsoPoint min, IsoPoint max)
{
  for (int corner = 0; corner < 4; corner++)
    iso_sketch_line (self, get_corner (min, max, corner, min.z), get_corner (min, max, corner + 1, min.z));
}

void
iso_sketch_box (const IsoSketch *self, IsoPoint min, IsoPoint max)
{
  iso_sketch_rectangle (self, min, max);
  iso_sketch_rectangle (self, (IsoPoint){ min.x, min.y, max.z }, max);
  for (int corner = 0; corner < 4; corner++)
    iso_sketch_line (self, get_corner (min, max, corner, min.z), get_corner (min, max, corner, max.z));
}

void
iso_sketch_cells (const IsoSketch *self, IsoCellBox box)
{
  iso_sketch_box (self, (IsoPoint){ box.min.x, box.min.y, box.min.z },
                  (IsoPoint){ box.max.x + 1, box.max.y + 1, box.max.z + 1 });
}

void
iso_sketch_stroke (const IsoSketch *self, IsoColor color, double width)
{
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba (self->cr, 1, 1, 1, 0.55 * iso_color_get_alpha (color) / 255);
  cairo_set_line_width (self->cr, (width + 1.5) * self->unit);
  cairo_stroke_preserve (self->cr);
  iso_sketch_set_color (self, color);
  cairo_set_line_width (self->cr, width * self->unit);
  cairo_stroke (self->cr);
}

PangoLayout *
iso_tag_text_new (double unit)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell, Sans Bold");
  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  pango_font_description_set_absolute_size (font, TAG_FONT_SIZE * unit * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout,
                          (int) (2 * (ISO_SKETCH_TAG_REACH - ISO_SKETCH_TAG_RADIUS) * unit * PANGO_SCALE));
  pango_layout_set_auto_dir (layout, FALSE);
  return layout;
}

void
iso_sketch_tag (const IsoSketch *self, IsoScreenPoint at, const char *text, IsoColor color)
{
  g_autoptr (PangoLayout) layout = iso_tag_text_new (self->unit);
  double radius = ISO_SKETCH_TAG_RADIUS * self->unit, stretch;
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  at = (IsoScreenPoint){ round (at.x), round (at.y) };
  stretch = fmax (0, (width - radius) / 2);
  cairo_new_path (self->cr);
  cairo_arc (self->cr, at.x + stretch, at.y, radius, -G_PI_2, G_PI_2);
  cairo_arc (self->cr, at.x - stretch, at.y, radius, G_PI_2, -G_PI_2);
  cairo_close_path (self->cr);
  iso_sketch_set_color (self, color);
  cairo_fill_preserve (self->cr);
  iso_sketch_stroke (self, color, 1);
  iso_sketch_set_color (self, ISO_COLOR_WHITE);
  cairo_move_to (self->cr, at.x - floor (width / 2.0), at.y - floor (height / 2.0));
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

IsoScreenRect
iso_screen_rect_grow (IsoScreenRect rect, double margin)
{
  gint64 by = (gint64) ceil (margin);

  return (IsoScreenRect){ rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by };
}
