#include "iso-tiff-alpha.h"

#include "iso-pixels.h"
#include <string.h>

#define HEADER_SIZE 8
#define ENTRY_SIZE 12
#define TAG_EXTRA_SAMPLES 338

/* What an extra sample is. */
enum
{
  PREMULTIPLIED_ALPHA = 1,
  STRAIGHT_ALPHA,
};

typedef struct
{
  const guint8 *data;
  gsize size;
  gboolean is_big_endian;
} Tiff;

/* It is 0 past the end of the file. */
static gsize
read_number (const Tiff *self, gsize offset, gsize n_bytes)
{
  gsize number = 0;

  for (gsize i = 0; offset + n_bytes <= self->size && i < n_bytes; i++)
    number = number << 8 | self->data[offset + (self->is_big_endian ? i : n_bytes - 1 - i)];
  return number;
}

/* Where the first image says what its first extra sample is, or 0. */
static gsize
find_extra_sample (const Tiff *self)
{
  gsize directory = read_number (self, 4, 4);

  for (gsize i = 0; i < read_number (self, directory, 2); i++)
    {
      gsize entry = directory + 2 + i * ENTRY_SIZE;

      /* An entry holds up to two values itself, and else says where they are. */
      if (read_number (self, entry, 2) == TAG_EXTRA_SAMPLES)
        return read_number (self, entry + 4, 4) <= 2 ? entry + 8 : read_number (self, entry + 8, 4);
    }
  return 0;
}

GBytes *
iso_tiff_alpha_prepare (GBytes *bytes, gboolean *is_premultiplied)
{
  Tiff tiff = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  gsize place = 0, kind;
  guint8 *copy;

  tiff.is_big_endian = tiff.size >= HEADER_SIZE && memcmp (tiff.data, "MM\0*", 4) == 0;
  if (tiff.is_big_endian || (tiff.size >= HEADER_SIZE && memcmp (tiff.data, "II*\0", 4) == 0))
    place = find_extra_sample (&tiff);
  kind = place ? read_number (&tiff, place, 2) : 0;
  *is_premultiplied = kind == PREMULTIPLIED_ALPHA;
  if (kind != STRAIGHT_ALPHA)
    return g_bytes_ref (bytes);

  /* Dividing afterwards would not give the same colours back, so libtiff is told that its work is done. */
  copy = g_memdup2 (tiff.data, tiff.size);
  copy[place + tiff.is_big_endian] = PREMULTIPLIED_ALPHA;
  return g_bytes_new_take (copy, tiff.size);
}

void
iso_tiff_alpha_divide (IsoImage *image)
{
  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    {
      guint32 pixel = image->pixels[i], alpha = pixel >> 24, held = alpha << 24;

      /* A glow can be brighter than its alpha allows. */
      for (int shift = 0; shift < 24; shift += 8)
        held |= MIN (pixel >> shift & 0xff, alpha) << shift;
      image->pixels[i] = iso_pixel_to_color (held);
    }
}
