#include "iso-native-blocks.h"

/* Written blocks are this many chunks a side. */
#define BLOCK_CHUNKS 2
#define BLOCK_SIZE (BLOCK_CHUNKS * ISO_CHUNK_SIZE)
#define ROW_START "          \""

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

/* The order of blocks in a file. */
static int
compare_corners (IsoCell a, IsoCell b)
{
  return a.z != b.z ? a.z - b.z : a.y != b.y ? a.y - b.y : a.x - b.x;
}

static int
compare_chunks (gconstpointer a, gconstpointer b)
{
  return compare_corners (get_block_corner (*(const IsoChunk *const *) a),
                          get_block_corner (*(const IsoChunk *const *) b));
}

/* @block is an item of a layer's `block_extras`. */
static IsoCell
get_noted_corner (json_object *block)
{
  return (IsoCell){ json_object_get_int (json_object_object_get (block, "x")),
                    json_object_get_int (json_object_object_get (block, "y")),
                    json_object_get_int (json_object_object_get (block, "z")) };
}

static int
compare_noted (gconstpointer a, gconstpointer b)
{
  return compare_corners (get_noted_corner (*(json_object *const *) a),
                          get_noted_corner (*(json_object *const *) b));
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

/* Writes a block up to its rows. @noted, unless it is NULL, has its corner and its unknown keys. */
static void
start_block (IsoNativeWriter *writer, IsoCell corner, json_object *noted)
{
  g_string_append (writer->text, "\n        {");
  if (noted)
    iso_native_write_members (writer, noted, " ");
  else
    g_string_append_printf (writer->text, " \"x\": %d, \"y\": %d, \"z\": %d", corner.x, corner.y, corner.z);
  g_string_append (writer->text, ", \"rows\": [");
}

/* Writes the rows of the block that holds chunk @first of the sorted @chunks, and returns the index of the
 * next block's first. A block always has all its rows, so that a new cell changes one line. */
static guint
write_rows (GString *text, const GPtrArray *chunks, guint first, const Label *labels)
{
  const IsoChunk *block[BLOCK_CHUNKS][BLOCK_CHUNKS] = { { NULL } };
  char rows[BLOCK_SIZE * ((BLOCK_SIZE + 1) * sizeof (Label) + sizeof ROW_START)], *to = rows;
  IsoCell corner = get_block_corner (chunks->pdata[first]);
  guint i = first;

  for (; i < chunks->len && iso_cell_equal (corner, get_block_corner (chunks->pdata[i])); i++)
    {
      const IsoChunk *chunk = chunks->pdata[i];

      block[(chunk->origin.y - corner.y) / ISO_CHUNK_SIZE][(chunk->origin.x - corner.x) / ISO_CHUNK_SIZE] =
          chunk;
    }
  for (int y = 0; y < BLOCK_SIZE; y++)
    to = write_row (to, block[y / ISO_CHUNK_SIZE], y % ISO_CHUNK_SIZE, labels);
  g_string_append_c (text, '\n');
  g_string_append_len (text, rows, to - rows - (gssize) strlen (",\n"));
  g_string_append (text, "\n        ");
  return i;
}

void
iso_native_write_blocks (IsoNativeWriter *writer, const IsoCells *cells, const char *block_extras,
                         IsoFlushFunc flush, gpointer data)
{
  g_autoptr (GPtrArray) chunks = g_ptr_array_new ();
  g_autoptr (GPtrArray) noted = g_ptr_array_new ();
  g_autoptr (json_object) extras = iso_json_from_text (block_extras ? block_extras : "[]");
  g_autofree Label *labels = iso_cells_count (cells) ? make_labels (writer->map) : NULL;
  gboolean goes_on = TRUE;

  iso_cells_visit (cells, NULL, list_chunk, chunks);
  g_ptr_array_sort (chunks, compare_chunks);
  for (gsize i = 0; i < json_object_array_length (extras); i++)
    g_ptr_array_add (noted, json_object_array_get_idx (extras, i));
  g_ptr_array_sort (noted, compare_noted);

  g_string_append_c (writer->text, '[');
  /* Unknown keys stay at their corner: on the block of cells that starts there, or else on
   * one with no rows. */
  for (guint i = 0, n = 0; (i < chunks->len || n < noted->len) && goes_on;)
    {
      IsoCell corner =
          i < chunks->len ? get_block_corner (chunks->pdata[i]) : (IsoCell){ .z = ISO_MAX_Z + 1 };
      int order = n < noted->len ? compare_corners (get_noted_corner (noted->pdata[n]), corner) : 1;

      g_string_append (writer->text, i + n > 0 ? "," : "");
      start_block (writer, corner, order <= 0 ? noted->pdata[n++] : NULL);
      if (order >= 0)
        i = write_rows (writer->text, chunks, i, labels);
      g_string_append (writer->text, "] }");
      goes_on = flush ((double) i / MAX (chunks->len, 1), data);
    }
  g_string_append (writer->text, chunks->len + noted->len ? "\n      ]" : "]");
}
