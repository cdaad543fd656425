#include "iso-png-palette.h"

#include <string.h>

#define RUN 4

/* -1 if it is new, and there is no room. */
static inline int
find_index (IsoPngPalette *self, guint32 pixel)
{
  guint slot = pixel * 0x9e3779b1U >> 22; /* Fibonacci hashing, to the 10 bits of a slot. */

  while (self->slots[slot] && self->pixels[self->slots[slot] - 1] != pixel)
    slot = (slot + 1) % G_N_ELEMENTS (self->slots);
  if (G_UNLIKELY (!self->slots[slot] && self->n_pixels < ISO_PALETTE_SIZE))
    {
      self->pixels[self->n_pixels++] = pixel;
      self->slots[slot] = self->n_pixels;
    }
  return self->slots[slot] - 1;
}

gboolean
iso_png_palette_index (IsoPngPalette *self, const guint32 *pixels, gsize n_pixels, guint8 *indices)
{
  for (gsize i = 0; i < n_pixels;)
    {
      guint32 pixel = pixels[i], run[RUN] = { pixel, pixel, pixel, pixel };
      int index = find_index (self, pixel);

      if (index < 0)
        return FALSE;
      for (; i + RUN <= n_pixels && memcmp (pixels + i, run, sizeof run) == 0; i += RUN)
        memset (indices + i, index, RUN);
      for (; i < n_pixels && pixels[i] == pixel; i++)
        indices[i] = index;
    }
  return TRUE;
}
