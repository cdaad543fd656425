#include "iso-tiled-data.h"

#include "iso-json-cursor.h"
#include <glib/gi18n-lib.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#define SPACES " \t\r\n"

typedef struct Decoder Decoder;

struct Decoder
{
  const IsoTiledNode *holder;
  /* Fills @gids, and returns how many bytes it gave, which are too few only at the end or on failure. */
  gsize (*read) (Decoder *self, IsoTiledGid *gids, gsize size);
  const char *text;
  guint64 n_read;
  int width;
  GBytes *bytes;
  ZSTD_inBuffer input;
  z_stream zlib;
  ZSTD_DCtx *zstd;
  gboolean ended;
};

/* Returns where the next number starts, or NULL if this one is not a gid. */
static const char *
parse_gid (const char *at, IsoTiledGid *gid)
{
  const char *start = at, *next;
  guint64 value = 0;

  for (; *at >= '0' && *at <= '9' && value <= G_MAXUINT32; at++)
    value = 10 * value + (*at - '0');
  if (at == start || value > G_MAXUINT32)
    return NULL;
  *gid = (IsoTiledGid) value;
  if (*at == '.')
    at += 1 + strspn (at + 1, "0");
  next = iso_json_skip_space (at);
  if (*next == ',')
    return iso_json_skip_space (next + 1);
  return next > at || !*next ? next : NULL;
}

static gsize
read_csv (Decoder *self, IsoTiledGid *gids, gsize size)
{
  gsize count = 0;

  for (; count < size / sizeof *gids && *self->text; count++)
    {
      const char *next = parse_gid (self->text, &gids[count]);

      if (!next)
        {
          g_autofree char *shown = g_utf8_make_valid (self->text, MIN (strcspn (self->text, "," SPACES), 20));

          iso_tiled_node_fail (self->holder, ISO_ERROR_INVALID,
                               _ ("Column %u of row %u holds “%s”, which is not a tile number."),
                               (guint) count + 1, (guint) (self->n_read / self->width) + 1, shown);
          break;
        }
      self->text = next;
    }
  return count * sizeof *gids;
}

static gsize
read_raw (Decoder *self, IsoTiledGid *gids, gsize size)
{
  gsize count = MIN (size, self->input.size - self->input.pos);

  memcpy (gids, (const char *) self->input.src + self->input.pos, count);
  self->input.pos += count;
  return count;
}

static void
fail_to_inflate (Decoder *self, const char *cause)
{
  if (cause)
    iso_tiled_node_fail (self->holder, ISO_ERROR_INVALID, _ ("The compressed tile data is damaged: %s."),
                         cause);
  else
    iso_tiled_node_fail (self->holder, ISO_ERROR_INVALID, _ ("The compressed tile data is cut short."));
}

static gsize
read_zlib (Decoder *self, IsoTiledGid *gids, gsize size)
{
  self->zlib.next_out = (Bytef *) gids;
  self->zlib.avail_out = size;
  while (self->zlib.avail_out && !self->ended)
    {
      int status = inflate (&self->zlib, Z_NO_FLUSH);

      self->ended = status != Z_OK;
      if (status != Z_OK && status != Z_STREAM_END)
        fail_to_inflate (self, self->zlib.msg);
    }
  return size - self->zlib.avail_out;
}

static gsize
read_zstd (Decoder *self, IsoTiledGid *gids, gsize size)
{
  ZSTD_outBuffer output = { gids, size };

  while (output.pos < size && !self->ended)
    {
      gsize status = ZSTD_decompressStream (self->zstd, &output, &self->input);
      gboolean starved = self->input.pos == self->input.size && output.pos < size;

      self->ended = status == 0 || ZSTD_isError (status) || starved;
      if (self->ended && status != 0)
        fail_to_inflate (self, ZSTD_isError (status) ? ZSTD_getErrorName (status) : NULL);
    }
  return output.pos;
}

GBytes *
iso_tiled_data_decode_base64 (const IsoTiledNode *holder)
{
  const char *text = iso_tiled_node_get_text (holder);
  guchar *bytes;
  gsize size;

  /* GLib would skip what does not belong. */
  if (text[strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/=" SPACES)])
    {
      iso_tiled_node_fail (holder, ISO_ERROR_INVALID, _ ("The data holds a character that is not base64."));
      return NULL;
    }
  bytes = g_base64_decode (text, &size);
  return g_bytes_new_take (bytes, size);
}

static gboolean
start_base64 (Decoder *self, const IsoTiledNode *format)
{
  const char *compression = iso_tiled_node_get_string (format, "compression", "");

  self->bytes = iso_tiled_data_decode_base64 (self->holder);
  if (!self->bytes)
    return FALSE;
  self->input.src = g_bytes_get_data (self->bytes, &self->input.size);
  if (!*compression)
    self->read = read_raw;
  else if (g_str_equal (compression, "zlib") || g_str_equal (compression, "gzip"))
    {
      self->zlib = (z_stream){ .next_in = self->input.src, .avail_in = self->input.size };
      inflateInit2 (&self->zlib, MAX_WBITS + 32); /* The 32 takes either header. */
      self->read = read_zlib;
    }
  else if (g_str_equal (compression, "zstd"))
    {
      self->zstd = ZSTD_createDCtx ();
      self->read = read_zstd;
    }
  else
    return iso_tiled_node_fail (format, ISO_ERROR_UNSUPPORTED,
                                _ ("The compression “%s” is not zlib, gzip or zstd."), compression);
  return TRUE;
}

static gboolean
start (Decoder *self, const IsoTiledNode *format)
{
  const char *encoding = iso_tiled_node_get_string (format, "encoding", "");

  if (g_str_equal (encoding, "base64"))
    return start_base64 (self, format);
  self->text = iso_json_skip_space (iso_tiled_node_get_text (self->holder));
  self->read = read_csv;
  return !*encoding || g_str_equal (encoding, "csv")
         || iso_tiled_node_fail (format, ISO_ERROR_UNSUPPORTED, _ ("The encoding “%s” is not csv or base64."),
                                 encoding);
}

static void
clear_decoder (Decoder *self)
{
  if (self->read == read_zlib)
    inflateEnd (&self->zlib);
  ZSTD_freeDCtx (self->zstd);
  g_clear_pointer (&self->bytes, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Decoder, clear_decoder)

void
iso_tiled_data_read (const IsoTiledNode *format, const IsoTiledNode *holder, int width, int height,
                     IsoTiledRowFunc func, gpointer data)
{
  g_auto (Decoder) self = { .holder = holder, .width = MAX (width, 1) };
  g_autofree IsoTiledGid *row = g_new (IsoTiledGid, self.width);

  if (!start (&self, format))
    return;
  for (int y = 0; y < height && width > 0 && !holder->reading->error; y++)
    {
      gsize count = self.read (&self, row, width * sizeof *row) / sizeof *row;

      self.n_read += count;
      if (count < (gsize) width)
        {
          iso_tiled_node_fail (holder, ISO_ERROR_INVALID, _ ("The tile data stops at cell %u of %d × %d."),
                               (guint) self.n_read, width, height);
          return;
        }
      for (int x = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && self.bytes && x < width; x++)
        row[x] = GUINT32_FROM_LE (row[x]);
      func (y, row, width, data);
    }
  /* Reading on also makes the decompressors check their sums. */
  if (!holder->reading->error && self.read (&self, row, sizeof *row) > 0)
    iso_tiled_node_fail (holder, ISO_ERROR_INVALID, _ ("The tile data goes on past its %d × %d cells."),
                         width, height);
}
