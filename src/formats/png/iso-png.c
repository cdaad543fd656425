/* Pictures are drawn and compressed in strips, on all cores, and the strips joined into one zlib stream. That
 * is why the chunks are written here: libpng compresses one row after another, and would take most of the
 * time. */
#include "iso-png.h"

#include "iso-error.h"
#include "iso-parallel.h"
#include "iso-pixels.h"
#include "iso-renderer.h"
#include <glib/gi18n-lib.h>
#include <isa-l.h>
#include <zlib.h>

#define STRIP_PIXELS (1 << 19)
#define MIN_STRIP_HEIGHT 16
#define MAX_STRIP_PIXELS (1 << 22)
#define STRIPS_AT_ONCE 32
#define COMPRESSION_LEVEL 2

/* Some rows, compressed. */
typedef struct
{
  GByteArray *bytes;
  guint32 adler;
  gsize raw_size;
} Strip;

typedef struct
{
  IsoRenderer *renderer;
  guint32 *pixels;
  guint8 *row;
  struct isal_zstream deflater;
  guint8 tables[ISAL_DEF_LVL2_DEFAULT];
} Worker;

typedef struct
{
  const IsoImage *image; /* What is written: this, or else @rect of the map. */
  const IsoMap *map;
  const IsoView *view;
  IsoScreenRect rect;
  GOutputStream *stream;
  GCancellable *cancellable;
  gint64 strip_height, first_row;
  Worker *workers[ISO_MAX_WORKERS];
  Strip strips[STRIPS_AT_ONCE];
  guint32 adler;
} Encoder;

/* Sets @to to a filter byte and the RGBA of @width pixels. */
ISO_VECTORISED static void
convert_row (guint8 *restrict to, const guint32 *restrict from, gsize width, gboolean is_premultiplied)
{
  guint32 translucent = 0;

  *to++ = 0;
  for (gsize x = 0; x < width; x++)
    {
      guint32 rgba = GUINT32_TO_LE ((from[x] & 0xff00ff00) | (from[x] >> 16 & 0xff) | (from[x] & 0xff) << 16);

      memcpy (to + 4 * x, &rgba, sizeof rgba);
      translucent |= ((from[x] >> 24) + 1) & 0xfe;
    }
  for (gsize x = 0; translucent && is_premultiplied && x < width; x++)
    if (((from[x] >> 24) + 1) & 0xfe)
      {
        IsoColor color = iso_pixel_to_color (from[x]);

        to[4 * x] = color >> 16;
        to[4 * x + 1] = color >> 8;
        to[4 * x + 2] = color;
      }
}

static void
compress_bytes (struct isal_zstream *deflater, guint8 *bytes, gsize size, Strip *strip)
{
  guint8 buffer[1 << 15];

  strip->adler = isal_adler32 (strip->adler, bytes, size);
  strip->raw_size += size;
  deflater->next_in = bytes;
  deflater->avail_in = size;
  do
    {
      deflater->next_out = buffer;
      deflater->avail_out = sizeof buffer;
      isal_deflate (deflater);
      g_byte_array_append (strip->bytes, buffer, sizeof buffer - deflater->avail_out);
    }
  while (deflater->avail_in > 0 || deflater->avail_out == 0);
}

static Worker *
get_worker (Encoder *self, guint index)
{
  Worker *worker = self->workers[index];

  if (worker)
    return worker;
  worker = self->workers[index] = g_new0 (Worker, 1);
  worker->renderer = iso_renderer_new_serial ();
  worker->pixels = self->image ? NULL : g_new (guint32, self->rect.width * self->strip_height);
  worker->row = g_malloc (1 + 4 * self->rect.width);
  return worker;
}

static gboolean
encode_strip (guint job, guint worker_index, gpointer data)
{
  Encoder *self = data;
  Worker *worker = get_worker (self, worker_index);
  struct isal_zstream *deflater = &worker->deflater;
  gint64 y = self->first_row + job * self->strip_height, width = self->rect.width,
         height = MIN (self->strip_height, self->rect.height - y);
  const guint32 *pixels = self->image ? self->image->pixels + y * width : worker->pixels;

  if (!self->image)
    iso_renderer_draw (worker->renderer, self->map, self->view,
                       (IsoScreenRect){ self->rect.x, self->rect.y + y, width, height }, worker->pixels,
                       width);
  isal_deflate_init (deflater);
  deflater->level = COMPRESSION_LEVEL;
  deflater->level_buf = worker->tables;
  deflater->level_buf_size = sizeof worker->tables;
  self->strips[job] = (Strip){ g_byte_array_new (), 1 };
  for (gint64 row = 0; row < height; row++)
    {
      /* A flush ends the strip on a whole byte, so that the next can follow it. */
      deflater->flush = row + 1 < height ? NO_FLUSH : SYNC_FLUSH;
      convert_row (worker->row, pixels + row * width, width, !self->image);
      compress_bytes (deflater, worker->row, 1 + 4 * width, &self->strips[job]);
    }
  return !g_cancellable_is_cancelled (self->cancellable);
}

static gboolean
write_chunk (Encoder *self, const char type[4], const void *data, guint32 size, GError **error)
{
  guint32 length = GUINT32_TO_BE (size),
          crc = GUINT32_TO_BE (crc32_gzip_refl (crc32_gzip_refl (0, (const guint8 *) type, 4), data, size));
  GOutputVector parts[] = { { &length, 4 }, { type, 4 }, { data, size }, { &crc, 4 } };

  return g_output_stream_writev_all (self->stream, parts, G_N_ELEMENTS (parts), NULL, self->cancellable,
                                     error);
}

static gboolean
write_start (Encoder *self, GError **error)
{
  guint32 size[] = { GUINT32_TO_BE (self->rect.width), GUINT32_TO_BE (self->rect.height) };
  guint8 header[13] = { [8] = 8, [9] = 6 }; /* Eight bits each of red, green, blue and alpha. */

  memcpy (header, size, sizeof size);
  return g_output_stream_write_all (self->stream, "\x89PNG\r\n\x1a\n", 8, NULL, self->cancellable, error)
         && write_chunk (self, "IHDR", header, sizeof header, error)
         && write_chunk (self, "IDAT", "\x78\x5e", 2, error);
}

static gboolean
write_strips (Encoder *self, GError **error)
{
  guint n_strips = MIN (STRIPS_AT_ONCE, (self->rect.height - self->first_row - 1) / self->strip_height + 1);
  gboolean is_sound;

  iso_parallel_run (n_strips, iso_parallel_count_workers (), encode_strip, self);
  is_sound = !g_cancellable_set_error_if_cancelled (self->cancellable, error);
  for (Strip *strip = self->strips; strip < self->strips + n_strips; strip++)
    {
      g_autoptr (GByteArray) bytes = g_steal_pointer (&strip->bytes);

      is_sound = is_sound && write_chunk (self, "IDAT", bytes->data, bytes->len, error);
      self->adler = adler32_combine (self->adler, strip->adler, (z_off_t) strip->raw_size);
    }
  self->first_row += n_strips * self->strip_height;
  return is_sound;
}

static gboolean
write_end (Encoder *self, GError **error)
{
  guint8 tail[6] = { 3, 0 }; /* A last, empty block, and then the checksum. */
  guint32 adler = GUINT32_TO_BE (self->adler);

  memcpy (tail + 2, &adler, sizeof adler);
  return write_chunk (self, "IDAT", tail, sizeof tail, error) && write_chunk (self, "IEND", "", 0, error);
}

static gboolean
encode (Encoder *self, IsoPngProgressFunc progress, gpointer progress_data, GError **error)
{
  gint64 width = self->rect.width;
  gboolean is_sound = write_start (self, error);

  self->adler = 1;
  self->strip_height = MIN (
      self->rect.height, MAX (STRIP_PIXELS / width, CLAMP (MAX_STRIP_PIXELS / width, 1, MIN_STRIP_HEIGHT)));
  while (is_sound && self->first_row < self->rect.height)
    {
      is_sound = write_strips (self, error);
      if (progress)
        progress (MIN (1, (double) self->first_row / self->rect.height), progress_data);
    }
  for (guint i = 0; i < ISO_MAX_WORKERS; i++)
    if (self->workers[i])
      {
        iso_renderer_free (self->workers[i]->renderer);
        g_free (self->workers[i]->pixels);
        g_free (self->workers[i]->row);
        g_free (self->workers[i]);
      }
  return is_sound && write_end (self, error);
}

static gboolean
check_size (IsoScreenRect rect, GError **error)
{
  if (rect.width <= ISO_PNG_MAX_SIDE && rect.height <= ISO_PNG_MAX_SIDE
      && rect.width * rect.height <= ISO_PNG_MAX_PIXELS)
    return TRUE;
  g_set_error (error, ISO_ERROR, ISO_ERROR_LIMIT,
               _ ("The picture would be too large, at %.0f × %.0f. The limit is %d million pixels, and %d on "
                  "a side. Use a smaller scale."),
               (double) rect.width, (double) rect.height, (int) (ISO_PNG_MAX_PIXELS / 1000000),
               ISO_PNG_MAX_SIDE);
  return FALSE;
}

gboolean
iso_png_write_map (GOutputStream *stream, const IsoMap *map, const IsoView *view, const IsoScreenRect *rect,
                   IsoPngProgressFunc progress, gpointer progress_data, GCancellable *cancellable,
                   GError **error)
{
  Encoder self = { NULL, map, view, .stream = stream, .cancellable = cancellable };

  if (rect)
    self.rect = *rect;
  else if (!iso_png_find_frame (map, view, &self.rect, error))
    return FALSE;
  return check_size (self.rect, error) && encode (&self, progress, progress_data, error);
}

gboolean
iso_png_find_frame (const IsoMap *map, const IsoView *view, IsoScreenRect *rect, GError **error)
{
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  IsoScreenRect estimate = iso_renderer_estimate_bounds (renderer, map, view);

  /* Finding the exact edges of something far past the limit would take long itself. */
  if ((double) estimate.width * estimate.height > 64.0 * ISO_PNG_MAX_PIXELS)
    return check_size (estimate, error);
  *rect = iso_renderer_find_bounds (renderer, map, view);
  if (iso_screen_rect_is_empty (*rect))
    *rect = (IsoScreenRect){ 0, 0, 1, 1 };
  return TRUE;
}

GBytes *
iso_png_encode_image (const IsoImage *image)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  Encoder self = { image, .rect = { 0, 0, image->width, image->height }, .stream = stream };

  encode (&self, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}
