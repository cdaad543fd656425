/* Draws lines of the world onto one patch of the canvas. */
#pragma once

#include "iso-camera.h"
#include "iso-color.h"
#include <cairo.h>
#include <pango/pango.h>

#define ISO_INK_ACCENT 0xff3584e4U
#define ISO_INK_WARNING 0xffe01b24U

typedef struct
{
  cairo_t *cr; /* In device pixels, from the patch's corner. */
  IsoCamera camera;
  IsoScreenRect rect;
  double unit; /* Device pixels to one of the widget's. */
} IsoSketch;

IsoScreenPoint iso_sketch_project (const IsoSketch *self, IsoPoint point);
/* Whether anything inside @area would show. */
gboolean iso_sketch_meets (const IsoSketch *self, IsoScreenRect area);
void iso_sketch_set_color (const IsoSketch *self, IsoColor color);

/* These add to the path. They clip, since cairo drops lines whose ends are far away. */
void iso_sketch_line (const IsoSketch *self, IsoPoint from, IsoPoint to);
/* The level rectangle at @min's height. */
void iso_sketch_rectangle (const IsoSketch *self, IsoPoint min, IsoPoint max);
void iso_sketch_box (const IsoSketch *self, IsoPoint min, IsoPoint max);
void iso_sketch_cells (const IsoSketch *self, IsoCellBox box);

/* Strokes the path with a pale rim, so that it shows on any art. */
void iso_sketch_stroke (const IsoSketch *self, IsoColor color, double width);
/* White @text on a rounded tag, centred on @at and within ISO_SKETCH_TAG_REACH units of it. */
void iso_sketch_tag (const IsoSketch *self, IsoScreenPoint at, const char *text, IsoColor color);

/* An empty text in the font of tags. */
PangoLayout *iso_tag_text_new (double unit);

#define ISO_SKETCH_TAG_REACH 80
#define ISO_SKETCH_TAG_RADIUS 9

IsoScreenRect iso_screen_rect_grow (IsoScreenRect rect, double margin);
