#pragma once

#include <glib.h>

/* 0xAARRGGBB, not premultiplied. */
typedef guint32 IsoColor;

#define ISO_COLOR_WHITE 0xffffffffU
/* What a face or box with no material is drawn in. */
#define ISO_COLOR_DEFAULT 0xffb8b4acU

typedef struct
{
  char text[sizeof "#rrggbbaa"];
} IsoColorText;

static inline guint
iso_color_get_alpha (IsoColor color)
{
  return color >> 24;
}

/* Channel by channel, alpha included. */
static inline IsoColor
iso_color_multiply (IsoColor color, IsoColor factor)
{
  IsoColor product = 0;

  if (factor == ISO_COLOR_WHITE)
    return color;
  for (int shift = 0; shift < 32; shift += 8)
    product |= ((color >> shift & 255) * (factor >> shift & 255) + 127) / 255 << shift;
  return product;
}

/* Reads "#rrggbb" or "#rrggbbaa", in either case. */
gboolean iso_color_parse (const char *text, IsoColor *color);
/* Writes it in lower case, leaving out an opaque alpha. */
IsoColorText iso_color_format (IsoColor color);
