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

IsoScreenRect
iso_pixels_find_drawn (const guint32 *pixels, gint64 width, gint64 height)
{
  IsoScreenRect drawn = { 0 };

  for (gint64 y = 0; y < height; y++, pixels += width)
    {
      gint64 first = 0, end = width;

      while (first < end && iso_color_get_alpha (pixels[first]) == 0)
        first++;
      while (first < end && iso_color_get_alpha (pixels[end - 1]) == 0)
        end--;
      drawn = iso_screen_rect_union (drawn, (IsoScreenRect){ first, y, end - first, 1 });
    }
  return drawn;
}
