#include "iso-native-blocks.h"

#include "iso-json-cursor.h"
#include <glib/gi18n-lib.h>

#define N_QUICK_IDS 1024
#define WORLD_WIDTH (ISO_MAX_XY - ISO_MIN_XY + 1)
/* Written blocks are this many chunks a side. */
#define BLOCK_CHUNKS 2
#define BLOCK_SIZE (BLOCK_CHUNKS * ISO_CHUNK_SIZE)
#define ROW_START "          \""

typedef struct
{
  IsoNativeReader *reader;
  IsoCells *cells;
  IsoTileNumber quick[N_QUICK_IDS]; /* By id, once it has been met. */
  IsoCell start;                    /* Of the row. */
  gsize length;
  guint16 row[WORLD_WIDTH];
} RowReader;

static gboolean
add_unusual_cell (RowReader *self, gint64 id)
{
  IsoNativeReader *reader = self->reader;
  IsoTileNumber number =
      id > 0 && id <= G_MAXINT32
          ? GPOINTER_TO_UINT (g_hash_table_lookup (reader->tile_numbers, GUINT_TO_POINTER (id)))
          : 0;
  g_autofree char *digits = id && !number ? g_strdup_printf ("%" G_GINT64_FORMAT, id) : NULL;

  if (digits)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown tile id %s."), digits);
  if (self->start.x + (gint64) self->length > ISO_MAX_XY || self->start.y > ISO_MAX_XY)
    return !id
           || iso_native_reader_fail (reader, ISO_ERROR_LIMIT,
                                      _ ("The row passes the limit: x and y run from %d to %d."), ISO_MIN_XY,
                                      ISO_MAX_XY);
  if (id < N_QUICK_IDS)
    self->quick[id] = number;
  self->row[self->length++] = number;
  return TRUE;
}

static inline gboolean
add_cell (RowReader *self, gint64 id, gsize room)
{
  if (G_UNLIKELY ((guint64) id >= N_QUICK_IDS || self->length >= room || (id && !self->quick[id])))
    return add_unusual_cell (self, id);
  self->row[self->length++] = self->quick[id];
  return TRUE;
}

static gsize
measure_room (const RowReader *self)
{
  return self->start.y > ISO_MAX_XY ? 0 : ISO_MAX_XY + 1 - self->start.x;
}

/* Reads up to a quote or a NUL, and moves @cursor there. */
static gboolean
read_ids (RowReader *self, const char **cursor)
{
  const char *at = *cursor;
  gsize room = measure_room (self);

  for (at = iso_json_skip_space (at); *at != '"' && *at; at = iso_json_skip_space (at))
    {
      gint64 id = (guchar) *at - '0';
      const char *after = at + 1;

      if (id >= 0 && id <= 9 && *after == ' ')
        after++;
      else if (after = at, !iso_json_read_integer (&after, &id) || !strchr (" \t\r\n\"", *after))
        return iso_native_reader_expect (self->reader, _ ("tile ids with spaces between them"));
      if (!add_cell (self, id, room))
        return FALSE;
      at = after;
    }
  *cursor = at;
  return TRUE;
}

static gboolean
read_string_row (RowReader *self, const char **cursor)
{
  const char *at = *cursor + 1;
  g_autofree char *plain = at[strcspn (at, "\"\\")] == '\\' ? iso_json_dup_string (*cursor) : NULL;

  at = plain ? plain : at;
  if (!read_ids (self, &at))
    return FALSE;
  if (plain && *at)
    return iso_native_reader_expect (self->reader, _ ("tile ids with spaces between them"));
  *cursor = plain ? iso_json_skip_value (*cursor) : at + 1;
  return TRUE;
}

static gboolean
read_array_row (RowReader *self, const char **cursor)
{
  gsize room = measure_room (self);
  gint64 id;

  for (gsize i = 0; iso_json_next (cursor); i++)
    {
      if (!iso_json_read_integer (cursor, &id))
        {
          iso_native_reader_enter (self->reader, NULL, i);
          return iso_native_reader_leave (self->reader,
                                          iso_native_reader_expect (self->reader, _ ("a tile id")));
        }
      if (!add_cell (self, id, room))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_row (RowReader *self, const char **cursor)
{
  self->length = 0;
  if (**cursor != '"' && **cursor != '[')
    return iso_native_reader_expect (self->reader, _ ("a row, as a string or an array"));
  if (!(**cursor == '"' ? read_string_row (self, cursor) : read_array_row (self, cursor)))
    return FALSE;
  iso_cells_set_row (self->cells, self->start, self->row, self->length);
  return iso_native_reader_mind_cells (self->reader, *cursor, self->length);
}

static gboolean
read_rows (RowReader *self, IsoCell corner, const char **cursor)
{
  if (**cursor != '[')
    return iso_native_reader_expect (self->reader, _ ("an array"));
  self->start = corner;
  for (gsize i = 0; iso_json_next (cursor); i++)
    {
      iso_native_reader_enter (self->reader, NULL, i);
      if (!iso_native_reader_leave (self->reader, read_row (self, cursor)))
        return FALSE;
      self->start.y = MIN (self->start.y, ISO_MAX_XY) + 1;
    }
  return TRUE;
}

static gboolean
read_coordinate (IsoNativeReader *reader, const char **cursor, int min, int max, int *coordinate)
{
  gint64 value;

  if (!iso_json_read_integer (cursor, &value) || value < min || value > max)
    return iso_native_reader_expect_range (reader, min, max);
  *coordinate = (int) value;
  return TRUE;
}

enum
{
  KEY_X,
  KEY_Y,
  KEY_Z,
  KEY_ROWS,
  N_KEYS,
};

static gboolean
read_block (RowReader *self, const char **cursor)
{
  static const char *const keys[N_KEYS] = { "x", "y", "z", "rows" };
  IsoNativeReader *reader = self->reader;
  const char *values[N_KEYS] = { NULL };
  int corner[KEY_ROWS];

  if (**cursor != '{')
    return iso_native_reader_expect (reader, _ ("an object"));
  while (iso_json_next (cursor))
    {
      g_autofree char *key = iso_json_read_key (cursor);
      int index = 0;

      while (index < N_KEYS && g_ascii_strcasecmp (key, keys[index]) != 0)
        index++;
      if (index < N_KEYS && (!values[index] || g_str_equal (key, keys[index])))
        values[index] = *cursor;
      else
        iso_native_reader_warn_of_key (reader, key, FALSE);
      *cursor = iso_json_skip_value (*cursor);
    }
  for (int i = 0; i < N_KEYS; i++)
    {
      if (!values[i])
        return iso_native_reader_miss_key (reader, keys[i]);
      iso_native_reader_enter (reader, keys[i], 0);
      if (!iso_native_reader_leave (
              reader,
              i == KEY_ROWS
                  ? read_rows (self, (IsoCell){ corner[KEY_X], corner[KEY_Y], corner[KEY_Z] }, &values[i])
                  : read_coordinate (reader, &values[i], i == KEY_Z ? ISO_MIN_Z : ISO_MIN_XY,
                                     i == KEY_Z ? ISO_MAX_Z : ISO_MAX_XY, &corner[i])))
        return FALSE;
    }
  return TRUE;
}

gboolean
iso_native_read_blocks (IsoNativeReader *reader, guint layer, const char *at)
{
  g_autofree RowReader *self = g_new (RowReader, 1);

  if (*at != '[')
    return *at == 'n' || iso_native_reader_expect (reader, _ ("an array"));
  self->reader = reader;
  self->cells = iso_draft_edit_cells (reader->draft, layer);
  memset (self->quick, 0, sizeof self->quick);
  for (gsize i = 0; iso_json_next (&at); i++)
    {
      iso_native_reader_enter (reader, NULL, i);
      if (!iso_native_reader_leave (reader, read_block (self, &at)))
        return FALSE;
    }
  return TRUE;
}

/* A tile's id and a space. */
typedef struct
{
  char text[15];
  guint8 length;
} Label;

static Label *
make_labels (const IsoMap *map)
{
  guint32 last = iso_map_get_last_id (map, ISO_TABLE_TILES);
  Label *labels = g_new0 (Label, last + 1);

  for (guint32 number = 0; number <= last; number++)
    {
      const IsoTile *tile = iso_map_get_tile (map, number);

      labels[number].length =
          g_snprintf (labels[number].text, sizeof labels->text, "%u ", tile ? tile->id : 0);
    }
  return labels;
}

static IsoCell
get_block_corner (const IsoChunk *chunk)
{
  return (IsoCell){ chunk->origin.x & -BLOCK_SIZE, chunk->origin.y & -BLOCK_SIZE, chunk->origin.z };
}

static int
compare_blocks (gconstpointer first, gconstpointer second)
{
  IsoCell a = get_block_corner (*(const IsoChunk *const *) first),
          b = get_block_corner (*(const IsoChunk *const *) second);

  return a.z != b.z ? a.z - b.z : a.y != b.y ? a.y - b.y : a.x - b.x;
}

static void
list_chunk (const IsoChunk *chunk, gpointer chunks)
{
  g_ptr_array_add (chunks, (gpointer) chunk);
}

/* Writes row @y of the @chunks that stand side by side, up to its last tile. */
static char *
write_row (char *to, const IsoChunk *const chunks[BLOCK_CHUNKS], int y, const Label *labels)
{
  int length = 0;

  for (int i = 0; i < BLOCK_CHUNKS; i++)
    if (chunks[i] && chunks[i]->filled[y])
      length = i * ISO_CHUNK_SIZE + (int) g_bit_storage (chunks[i]->filled[y]);
  to = g_stpcpy (to, ROW_START);
  for (int x = 0; x < length; x++)
    {
      const IsoChunk *chunk = chunks[x / ISO_CHUNK_SIZE];
      const Label *label = &labels[chunk ? chunk->values[y][x % ISO_CHUNK_SIZE] : 0];

      memcpy (to, label, sizeof *label);
      to += label->length;
    }
  return g_stpcpy (to - (length > 0), "\",\n");
}

/* A block always has all its rows, so that a new cell changes one line. */
static void
write_block (GString *text, IsoCell corner, const IsoChunk *chunks[BLOCK_CHUNKS][BLOCK_CHUNKS],
             const Label *labels)
{
  char rows[BLOCK_SIZE * ((BLOCK_SIZE + 1) * sizeof (Label) + sizeof ROW_START)], *to = rows;

  g_string_append_printf (text, "\n        { \"x\": %d, \"y\": %d, \"z\": %d, \"rows\": [\n", corner.x,
                          corner.y, corner.z);
  for (int y = 0; y < BLOCK_SIZE; y++)
    to = write_row (to, chunks[y / ISO_CHUNK_SIZE], y % ISO_CHUNK_SIZE, labels);
  g_string_append_len (text, rows, to - rows - (gssize) strlen (",\n"));
  g_string_append (text, "\n        ] }");
}

void
iso_native_write_blocks (IsoNativeWriter *writer, const IsoCells *cells, IsoFlushFunc flush, gpointer data)
{
  g_autoptr (GPtrArray) chunks = g_ptr_array_new ();
  g_autofree Label *labels = iso_cells_count (cells) ? make_labels (writer->map) : NULL;
  gboolean goes_on = TRUE;

  iso_cells_visit (cells, NULL, list_chunk, chunks);
  g_ptr_array_sort (chunks, compare_blocks);
  g_string_append_c (writer->text, '[');
  for (guint i = 0; i < chunks->len && goes_on;)
    {
      const IsoChunk *block[BLOCK_CHUNKS][BLOCK_CHUNKS] = { { NULL } };
      IsoCell corner = get_block_corner (chunks->pdata[i]);

      g_string_append (writer->text, i > 0 ? "," : "");
      for (; i < chunks->len && iso_cell_equal (corner, get_block_corner (chunks->pdata[i])); i++)
        {
          const IsoChunk *chunk = chunks->pdata[i];

          block[(chunk->origin.y - corner.y) / ISO_CHUNK_SIZE]
               [(chunk->origin.x - corner.x) / ISO_CHUNK_SIZE] = chunk;
        }
      write_block (writer->text, corner, block, labels);
      goes_on = flush ((double) i / chunks->len, data);
    }
  g_string_append (writer->text, chunks->len ? "\n      ]" : "]");
}
