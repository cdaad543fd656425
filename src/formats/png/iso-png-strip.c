#include "iso-png-strip.h"

#include "iso-pixels.h"
#include <isa-l.h>
#include <zlib.h>

#define BUFFER_SIZE (1 << 15)

struct IsoPngPacker
{
  gsize width;
  gboolean is_premultiplied;
  guint8 *row; /* It starts with the filter, which is always 0. */
  struct isal_zstream fast;
  guint8 fast_tables[ISAL_DEF_LVL2_DEFAULT];
};

IsoPngPacker *
iso_png_packer_new (gsize width, gboolean is_premultiplied)
{
  IsoPngPacker *self = g_new0 (IsoPngPacker, 1);

  self->width = width;
  self->is_premultiplied = is_premultiplied;
  self->row = g_malloc0 (1 + 4 * width);
  return self;
}

void
iso_png_packer_free (IsoPngPacker *self)
{
  g_free (self->row);
  g_free (self);
}

/* Not 0 unless the alpha is 0 or 255, and with no branch, so that the loop is vectorised. */
static inline guint32
is_translucent (guint32 pixel)
{
  return ((pixel >> 24) + 1) & 0xfe;
}

ISO_VECTORISED static void
convert_to_rgba (guint8 *restrict to, const guint32 *restrict from, gsize width, gboolean is_premultiplied)
{
  guint32 translucent = 0;

  for (gsize x = 0; x < width; x++)
    {
      guint32 rgba = GUINT32_TO_LE ((from[x] & 0xff00ff00) | (from[x] >> 16 & 0xff) | (from[x] & 0xff) << 16);

      memcpy (to + 4 * x, &rgba, sizeof rgba);
      translucent |= is_translucent (from[x]);
    }
  for (gsize x = 0; translucent && is_premultiplied && x < width; x++)
    if (is_translucent (from[x]))
      {
        IsoColor color = iso_pixel_to_color (from[x]);

        to[4 * x] = color >> 16;
        to[4 * x + 1] = color >> 8;
        to[4 * x + 2] = color;
      }
}

static void
count_row (IsoPngStrip *strip, const guint8 *row, gsize size)
{
  strip->adler = isal_adler32 (strip->adler, row, size);
  strip->raw_size += size;
}

/* At four bytes a pixel only ISA-L keeps up with the drawing. */
IsoPngStrip
iso_png_packer_pack_rgba (IsoPngPacker *self, const guint32 *pixels, gsize height)
{
  IsoPngStrip strip = { g_byte_array_new (), 1 };
  struct isal_zstream *stream = &self->fast;
  guint8 buffer[BUFFER_SIZE];

  isal_deflate_init (stream);
  stream->level = 2;
  stream->level_buf = self->fast_tables;
  stream->level_buf_size = sizeof self->fast_tables;
  for (gsize y = 0; y < height; y++)
    {
      convert_to_rgba (self->row + 1, pixels + y * self->width, self->width, self->is_premultiplied);
      stream->flush = y + 1 < height ? NO_FLUSH : SYNC_FLUSH;
      stream->next_in = self->row;
      stream->avail_in = 1 + 4 * self->width;
      count_row (&strip, self->row, stream->avail_in);
      do
        {
          stream->next_out = buffer;
          stream->avail_out = sizeof buffer;
          isal_deflate (stream);
          g_byte_array_append (strip.bytes, buffer, sizeof buffer - stream->avail_out);
        }
      while (stream->avail_in > 0 || stream->avail_out == 0);
    }
  return strip;
}

/* At one byte a pixel there is time for zlib, which finds the repeats of a grid far better. */
IsoPngStrip
iso_png_packer_pack_indexed (IsoPngPacker *self, const guint32 *pixels, gsize height, IsoPngPalette *palette)
{
  IsoPngStrip strip = { g_byte_array_new (), 1 };
  z_stream stream = { 0 };
  guint8 buffer[BUFFER_SIZE];

  deflateInit2 (&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  for (gsize y = 0; y < height; y++)
    {
      if (!iso_png_palette_index (palette, pixels + y * self->width, self->width, self->row + 1))
        {
          g_clear_pointer (&strip.bytes, g_byte_array_unref);
          break;
        }
      stream.next_in = self->row;
      stream.avail_in = 1 + self->width;
      count_row (&strip, self->row, stream.avail_in);
      do
        {
          stream.next_out = buffer;
          stream.avail_out = sizeof buffer;
          deflate (&stream, y + 1 < height ? Z_NO_FLUSH : Z_SYNC_FLUSH);
          g_byte_array_append (strip.bytes, buffer, sizeof buffer - stream.avail_out);
        }
      while (stream.avail_out == 0);
    }
  deflateEnd (&stream);
  return strip;
}
