#include "iso-native-blocks.h"

#include "iso-json-cursor.h"
#include <glib/gi18n-lib.h>

#define N_QUICK_IDS 1024
#define WORLD_WIDTH (ISO_MAX_XY - ISO_MIN_XY + 1)

typedef struct
{
  IsoNativeReader *reader;
  IsoCells *cells;
  GString *extras;                  /* What will be the layer's `block_extras`. */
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
  const char *block = *cursor, *values[N_KEYS] = { NULL };
  g_autoptr (GString) unknown = NULL;
  int corner[KEY_ROWS];

  if (**cursor != '{')
    return iso_native_reader_expect (reader, _ ("an object"));
  while (iso_json_next (cursor))
    {
      const char *member = *cursor;
      g_autofree char *key = iso_json_read_key (cursor);
      const char *value = *cursor;
      int index = 0;

      *cursor = iso_json_skip_value (value);
      while (index < N_KEYS && g_ascii_strcasecmp (key, keys[index]) != 0)
        index++;
      /* A key in another letter case stands in only for one that is missing. */
      if (index < N_KEYS && !values[index]
          && (g_str_equal (key, keys[index]) || !iso_json_find_member (block, keys[index])))
        {
          values[index] = value;
          continue;
        }
      iso_native_reader_warn_of_key (reader, key);
      unknown = g_string_append_c (unknown ? unknown : g_string_new (NULL), ',');
      g_string_append_len (unknown, member, *cursor - member);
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
  if (unknown)
    g_string_append_printf (self->extras, "%c{\"x\": %d, \"y\": %d, \"z\": %d%s}",
                            self->extras->len ? ',' : '[', corner[KEY_X], corner[KEY_Y], corner[KEY_Z],
                            unknown->str);
  return TRUE;
}

static gboolean
keep_extras (IsoNativeReader *reader, guint layer, GString *extras)
{
  IsoLayer settings = *iso_map_get_layer (iso_draft_get_map (reader->draft), layer);
  g_autoptr (json_object) blocks = NULL;

  g_string_append_c (extras, ']');
  if (!iso_native_reader_build (reader, extras->str, extras->len, &blocks))
    return FALSE;
  settings.block_extras = iso_json_peek_text (blocks);
  iso_draft_set_layer (reader->draft, layer, &settings);
  return TRUE;
}

gboolean
iso_native_read_blocks (IsoNativeReader *reader, guint layer, const char *at)
{
  g_autofree RowReader *self = g_new (RowReader, 1);
  g_autoptr (GString) extras = g_string_new (NULL);

  if (*at != '[')
    return *at == 'n' || iso_native_reader_expect (reader, _ ("an array"));
  self->reader = reader;
  self->cells = iso_draft_edit_cells (reader->draft, layer);
  self->extras = extras;
  memset (self->quick, 0, sizeof self->quick);
  for (gsize i = 0; iso_json_next (&at); i++)
    {
      iso_native_reader_enter (reader, NULL, i);
      if (!iso_native_reader_leave (reader, read_block (self, &at)))
        return FALSE;
    }
  return extras->len == 0 || keep_extras (reader, layer, extras);
}
