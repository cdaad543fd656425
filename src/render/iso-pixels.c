#include "iso-pixels.h"

ISO_VECTORISED static void
fill (guint32 *pixels, gsize n_pixels, guint32 value)
{
  for (gsize i = 0; i < n_pixels; i++)
    pixels[i] = value;
}

void
iso_pixels_fill (guint32 *pixels, gsize n_pixels, guint32 value)
{
  fill (pixels, n_pixels, value);
}
