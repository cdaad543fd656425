/* Pictures are drawn and compressed in strips, on all cores, and the strips joined into one zlib stream. That
 * is why the chunks are written here: libpng compresses one row after another, and would take most of the
 * time. */
#include "iso-png.h"

#include "iso-error.h"
#include "iso-parallel.h"
#include "iso-pixels.h"
#include "iso-png-strip.h"
#include "iso-renderer.h"
#include <glib/gi18n-lib.h>
#include <zlib.h>

#define STRIP_PIXELS (1 << 19)
#define MIN_STRIP_HEIGHT 16
#define MAX_STRIP_PIXELS (1 << 22)
#define MAX_BATCH 32
#define ZLIB_HEADER "\x78\x5e"
/* The palette goes before the pixels, so an indexed picture waits in memory for its last colour. */
#define MAX_WAITING_BYTES (96 << 20)

typedef struct
{
  IsoRenderer *renderer;
  IsoPngPacker *packer;
  guint32 *pixels;
} Worker;

typedef struct
{
  IsoPngStrip strip;
  IsoPngPalette palette; /* The picture's, and after it the colours that this strip added. */
} Task;

typedef struct
{
  const IsoImage *image; /* What is written: this, or else @rect of the map. */
  const IsoMap *map;
  const IsoView *view;
  IsoScreenRect rect;
  GOutputStream *stream;
  IsoJob *job;
  GCancellable *cancellable; /* The job's, or NULL. */

  gint64 strip_height, first_row;
  Worker workers[ISO_MAX_WORKERS];
  Task *tasks;
  guint32 adler;
  IsoPngPalette palette;
  GByteArray *waiting; /* NULL unless the picture is being tried as an indexed one. */
} Encoder;

static gboolean
encode_strip (guint index, guint worker_index, gpointer data)
{
  Encoder *self = data;
  Worker *worker = &self->workers[worker_index];
  Task *task = &self->tasks[index];
  gint64 y = self->first_row + index * self->strip_height, width = self->rect.width;
  gint64 height = MIN (self->strip_height, self->rect.height - y);
  const guint32 *pixels;

  if (task->strip.bytes)
    return TRUE;
  if (!worker->packer)
    *worker = (Worker){ iso_renderer_new_serial (), iso_png_packer_new (width, !self->image),
                        self->image ? NULL : g_new (guint32, width * self->strip_height) };
  pixels = self->image ? self->image->pixels + y * width : worker->pixels;
  if (!self->image)
    iso_renderer_draw (worker->renderer, self->map, self->view,
                       (IsoScreenRect){ self->rect.x, self->rect.y + y, width, height }, worker->pixels,
                       width);
  task->palette = self->palette;
  task->strip = self->waiting ? iso_png_packer_pack_indexed (worker->packer, pixels, height, &task->palette)
                              : iso_png_packer_pack_rgba (worker->packer, pixels, height);
  return task->strip.bytes && !g_cancellable_is_cancelled (self->cancellable);
}

/* Adds the new colours of the strips in order, so that the file does not depend on which was done first. A
 * strip that gave one another index is dropped. Returns whether all strips are left. */
static gboolean
merge_palettes (Encoder *self, guint n_tasks, gboolean *overflows)
{
  gboolean is_whole = TRUE;

  for (Task *task = self->tasks; task < self->tasks + n_tasks && !*overflows; task++)
    {
      guint8 indices[ISO_PALETTE_SIZE];

      *overflows =
          !task->strip.bytes
          || !iso_png_palette_index (&self->palette, task->palette.pixels, task->palette.n_pixels, indices);
      if (memcmp (self->palette.pixels, task->palette.pixels, task->palette.n_pixels * sizeof (guint32)) != 0)
        g_clear_pointer (&task->strip.bytes, g_byte_array_unref);
      is_whole &= task->strip.bytes != NULL;
    }
  return is_whole;
}

static gboolean
write_chunk (Encoder *self, const char type[4], const void *data, guint32 size, GError **error)
{
  guint32 length = GUINT32_TO_BE (size),
          crc = GUINT32_TO_BE (crc32 (crc32 (0, (const guint8 *) type, 4), data, size));
  GOutputVector parts[] = { { &length, 4 }, { type, 4 }, { data, size }, { &crc, 4 } };

  return g_output_stream_writev_all (self->stream, parts, G_N_ELEMENTS (parts), NULL, self->cancellable,
                                     error);
}

static gboolean
write_palette (Encoder *self, GError **error)
{
  guint8 colors[ISO_PALETTE_SIZE][3], alphas[ISO_PALETTE_SIZE];

  for (guint i = 0; i < self->palette.n_pixels; i++)
    {
      IsoColor color = iso_pixel_to_color (self->palette.pixels[i]);

      memcpy (colors[i], (guint8[]){ color >> 16, color >> 8, color }, sizeof colors[i]);
      alphas[i] = iso_color_get_alpha (color);
    }
  return write_chunk (self, "PLTE", colors, 3 * self->palette.n_pixels, error)
         && write_chunk (self, "tRNS", alphas, self->palette.n_pixels, error);
}

static gboolean
write_start (Encoder *self, GError **error)
{
  guint32 size[] = { GUINT32_TO_BE (self->rect.width), GUINT32_TO_BE (self->rect.height) };
  guint8 header[13] = { [8] = 8, [9] = self->waiting ? 3 : 6 }; /* Eight bits of index, or of each of RGBA. */

  memcpy (header, size, sizeof size);
  return g_output_stream_write_all (self->stream, "\x89PNG\r\n\x1a\n", 8, NULL, self->cancellable, error)
         && write_chunk (self, "IHDR", header, sizeof header, error)
         && (!self->waiting || write_palette (self, error))
         && write_chunk (self, "IDAT", ZLIB_HEADER, 2, error);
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
encode_batch (Encoder *self, guint n_tasks, gboolean *overflows, GError **error)
{
  gboolean is_sound;

  do
    iso_parallel_run (n_tasks, iso_parallel_count_workers (), encode_strip, self);
  while (self->waiting && !merge_palettes (self, n_tasks, overflows) && !*overflows);
  is_sound = !g_cancellable_set_error_if_cancelled (self->cancellable, error);
  for (Task *task = self->tasks; task < self->tasks + n_tasks; task++)
    {
      g_autoptr (GByteArray) bytes = g_steal_pointer (&task->strip.bytes);

      if (!is_sound || *overflows)
        continue;
      self->adler = adler32_combine (self->adler, task->strip.adler, (z_off_t) task->strip.raw_size);
      if (self->waiting)
        *overflows = g_byte_array_append (self->waiting, bytes->data, bytes->len)->len > MAX_WAITING_BYTES;
      else
        is_sound = write_chunk (self, "IDAT", bytes->data, bytes->len, error);
    }
  return is_sound;
}

/* Batches start small, while most strips bring new colours and may have to be done twice. */
static gboolean
encode_strips (Encoder *self, gboolean *overflows, GError **error)
{
  guint batch = self->waiting ? 1 : MAX_BATCH;

  self->adler = 1;
  *overflows = FALSE;
  for (self->first_row = 0; self->first_row < self->rect.height && !*overflows;
       batch = MIN (2 * batch, MAX_BATCH))
    {
      guint n_tasks = MIN (batch, (self->rect.height - self->first_row - 1) / self->strip_height + 1);

      if (!encode_batch (self, n_tasks, overflows, error))
        return FALSE;
      self->first_row += n_tasks * self->strip_height;
      iso_job_advance (self->job, (double) self->first_row / self->rect.height, NULL);
    }
  return TRUE;
}

static gboolean
encode_picture (Encoder *self, GError **error)
{
  g_autoptr (GByteArray) waiting = self->image ? NULL : g_byte_array_new ();
  gboolean overflows = TRUE;

  self->waiting = waiting;
  if (waiting && !encode_strips (self, &overflows, error))
    return FALSE;
  if (!overflows)
    return write_start (self, error) && write_chunk (self, "IDAT", waiting->data, waiting->len, error)
           && write_end (self, error);
  self->waiting = NULL;
  return write_start (self, error) && encode_strips (self, &overflows, error) && write_end (self, error);
}

static gboolean
encode (Encoder *self, GError **error)
{
  g_autofree Task *tasks = g_new0 (Task, MAX_BATCH);
  gint64 width = self->rect.width;
  gboolean is_sound;

  self->tasks = tasks;
  self->strip_height = MIN (
      self->rect.height, MAX (STRIP_PIXELS / width, CLAMP (MAX_STRIP_PIXELS / width, 1, MIN_STRIP_HEIGHT)));
  is_sound = encode_picture (self, error);
  for (Worker *worker = self->workers; worker < self->workers + ISO_MAX_WORKERS; worker++)
    {
      g_clear_pointer (&worker->renderer, iso_renderer_free);
      g_clear_pointer (&worker->packer, iso_png_packer_free);
      g_free (worker->pixels);
    }
  return is_sound;
}

static gboolean
fits (IsoScreenRect rect)
{
  return rect.width <= ISO_PNG_MAX_SIDE && rect.height <= ISO_PNG_MAX_SIDE
         && rect.width * rect.height <= ISO_PNG_MAX_PIXELS;
}

static gboolean
check_size (IsoScreenRect rect, GError **error)
{
  if (fits (rect))
    return TRUE;
  g_set_error (error, ISO_ERROR, ISO_ERROR_LIMIT,
               _ ("The picture would be too large, at %.0f × %.0f. The limit is %d million pixels, and %d on "
                  "a side. Use a smaller scale."),
               (double) rect.width, (double) rect.height, (int) (ISO_PNG_MAX_PIXELS / 1000000),
               ISO_PNG_MAX_SIDE);
  return FALSE;
}

gboolean
iso_png_write_map (GOutputStream *stream, const IsoMap *map, const IsoView *view, IsoScreenRect rect,
                   IsoJob *job, GError **error)
{
  Encoder self = { .map = map, .view = view, .rect = rect, .stream = stream, .job = job };

  self.cancellable = job ? job->cancellable : NULL;
  if (iso_screen_rect_is_empty (rect) && !iso_png_find_frame (map, view, &self.rect, error))
    return FALSE;
  return check_size (self.rect, error) && encode (&self, error);
}

gboolean
iso_png_find_frame (const IsoMap *map, const IsoView *view, IsoScreenRect *rect, GError **error)
{
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  IsoScreenRect close = iso_renderer_bound_closely (renderer, map, view);

  /* Finding the exact edges of something past the limit could take long itself. */
  if (!fits ((IsoScreenRect){ 0, 0, MAX (1, close.width - 2 * ISO_BOUNDS_SLACK),
                              MAX (1, close.height - 2 * ISO_BOUNDS_SLACK) }))
    return check_size (close, error);
  *rect = iso_renderer_find_bounds (renderer, map, view);
  if (iso_screen_rect_is_empty (*rect))
    *rect = (IsoScreenRect){ 0, 0, 1, 1 };
  return check_size (*rect, error);
}

GBytes *
iso_png_encode_image (const IsoImage *image)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  Encoder self = { image, .rect = { 0, 0, image->width, image->height }, .stream = stream };

  encode (&self, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}
