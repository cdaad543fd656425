/* Arithmetic on premultiplied 0xAARRGGBB pixels. */
#pragma once

#include "iso-camera.h"
#include "iso-color.h"

/* Has a static function compiled for each set of vector instructions, and the best one chosen at run time.
 * The choice is made before ThreadSanitizer is ready for it. */
#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define ISO_VECTORISED
#endif
#endif
#if !defined(ISO_VECTORISED) && defined(__x86_64__) && defined(__GLIBC__)
#define ISO_VECTORISED __attribute__ ((target_clones ("avx2", "default")))
#elif !defined(ISO_VECTORISED)
#define ISO_VECTORISED
#endif

void iso_pixels_fill (guint32 *pixels, gsize n_pixels, guint32 value);
/* The smallest rectangle that holds all that are not transparent. They need not be premultiplied. */
IsoScreenRect iso_pixels_find_drawn (const guint32 *pixels, gint64 width, gint64 height);

/* Multiplies all four channels by @factor / 255, rounding to the nearest. */
static inline guint32
iso_pixel_scale (guint32 pixel, guint factor)
{
  guint32 even = (pixel & 0xff00ff) * factor + 0x800080, odd = (pixel >> 8 & 0xff00ff) * factor + 0x800080;

  return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) | ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

static inline guint32
iso_pixel_from_color (IsoColor color)
{
  return iso_pixel_scale (color | 0xff000000, iso_color_get_alpha (color));
}

static inline guint32
iso_pixel_over (guint32 above, guint32 below)
{
  return above + iso_pixel_scale (below, 255 - (above >> 24));
}

static inline IsoColor
iso_pixel_to_color (guint32 pixel)
{
  guint alpha = pixel >> 24;
  IsoColor color = alpha << 24;

  if (alpha == 0 || alpha == 255)
    return pixel;
  for (int shift = 0; shift < 24; shift += 8)
    color |= ((pixel >> shift & 255) * 255 + alpha / 2) / alpha << shift;
  return color;
}
