/* Frames an export, and encodes its cells. */
#include "iso-tiled-export.h"

/* More engines read finite maps, so a map is written as infinite only if it is both vast and nearly empty. */
#define MAX_SPARSE_SLOTS 64000000
#define MIN_DENSITY (1.0 / 32)

static void
sort_chunk (const IsoChunk *chunk, gpointer data)
{
  GPtrArray **by_level = data;
  GPtrArray **chunks = &by_level[chunk->origin.z - ISO_MIN_Z];

  if (!*chunks)
    *chunks = g_ptr_array_new ();
  g_ptr_array_add (*chunks, (gpointer) chunk);
}

static void
add_slabs (IsoTiledExport *self, const IsoTiledPass *pass)
{
  g_autofree GPtrArray **by_level = g_new0 (GPtrArray *, ISO_N_LEVELS);

  iso_cells_visit (pass->cells, NULL, sort_chunk, by_level);
  /* An empty pass still needs a layer, unless its objects give it one. */
  if (iso_cells_count (pass->cells) == 0 && pass->tile_objects->len == 0)
    by_level[-ISO_MIN_Z] = g_ptr_array_new ();
  for (int i = 0; i < ISO_N_LEVELS; i++)
    if (by_level[i])
      g_array_append_val (self->slabs, ((IsoTiledSlab){ pass, i + ISO_MIN_Z, by_level[i] }));
}

static void
clear_slab (gpointer slab)
{
  g_ptr_array_unref (((IsoTiledSlab *) slab)->chunks);
}

/* Cells keep their coordinates where that wastes little. */
static int
pick_origin (int min, int max)
{
  return min >= 0 && min <= MAX (32, max - min) ? 0 : min;
}

guint64
iso_tiled_export_survey (IsoTiledExport *self)
{
  IsoCellBox bounds = ISO_CELL_BOX_EMPTY;
  double n_cells = 0, n_slots;
  guint64 n_chunks = 0;

  self->slabs = g_array_new (FALSE, FALSE, sizeof (IsoTiledSlab));
  g_array_set_clear_func (self->slabs, clear_slab);
  for (guint i = 0; i < self->plan->passes->len; i++)
    {
      const IsoTiledPass *pass = self->plan->passes->pdata[i];

      add_slabs (self, pass);
      bounds = iso_cell_box_union (bounds, iso_cells_get_bounds (pass->cells));
      n_cells += iso_cells_count (pass->cells);
    }
  if (iso_cell_box_is_empty (bounds))
    bounds = (IsoCellBox){ 0 };
  self->origin =
      (IsoCell){ pick_origin (bounds.min.x, bounds.max.x), pick_origin (bounds.min.y, bounds.max.y) };
  self->width = bounds.max.x - self->origin.x + 1;
  self->height = bounds.max.y - self->origin.y + 1;
  n_slots = (double) (self->width + ISO_CHUNK_SIZE) * (self->height + ISO_CHUNK_SIZE) * self->slabs->len;
  self->infinite =
      n_slots > ISO_TILED_MAX_SLOTS || (n_slots > MAX_SPARSE_SLOTS && n_cells < n_slots * MIN_DENSITY);
  if (!self->infinite)
    return 0;
  self->origin = (IsoCell){ 0 };
  for (guint i = 0; i < self->slabs->len; i++)
    n_chunks += g_array_index (self->slabs, IsoTiledSlab, i).chunks->len;
  return n_chunks * ISO_CHUNK_SIZE * ISO_CHUNK_SIZE * strlen ("0,");
}

static void
write_chunk (IsoTiledExport *self, const IsoChunk *chunk)
{
  GString *text = self->xml.text;

  iso_tiled_markup_open (&self->xml, "chunk");
  iso_tiled_markup_number (&self->xml, "x", chunk->origin.x);
  iso_tiled_markup_number (&self->xml, "y", chunk->origin.y);
  iso_tiled_markup_number (&self->xml, "width", ISO_CHUNK_SIZE);
  iso_tiled_markup_number (&self->xml, "height", ISO_CHUNK_SIZE);
  iso_tiled_markup_start_text (&self->xml);
  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      if (chunk->values[y][x])
        g_string_append_printf (text, "%u,", self->atlas->gids[chunk->values[y][x]]);
      else
        g_string_append_len (text, "0,", 2);
  text->str[text->len - 1] = '\n';
  iso_tiled_markup_close (&self->xml, "chunk");
}

static void
fill_row (IsoTiledExport *self, const IsoChunk *const *chunks, int y, IsoTiledGid *row)
{
  int skipped = self->origin.x & (ISO_CHUNK_SIZE - 1);

  for (int x = 0; x < self->width; x++)
    {
      const IsoChunk *chunk = chunks[(guint) (x + skipped) / ISO_CHUNK_SIZE];

      row[x] =
          chunk ? GUINT32_TO_LE (self->atlas->gids[chunk->values[y][(guint) (x + skipped) % ISO_CHUNK_SIZE]])
                : 0;
    }
}

static void
write_rows (IsoTiledExport *self, const IsoTiledSlab *slab)
{
  int n_chunks = self->width / ISO_CHUNK_SIZE + 2;
  g_autofree const IsoChunk **chunks = g_new (const IsoChunk *, n_chunks);
  g_autofree IsoTiledGid *row = g_new (IsoTiledGid, self->width);
  g_autoptr (GMemoryOutputStream) packed = G_MEMORY_OUTPUT_STREAM (g_memory_output_stream_new_resizable ());
  g_autoptr (GZlibCompressor) fastest = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  g_autoptr (GOutputStream) stream =
      g_converter_output_stream_new (G_OUTPUT_STREAM (packed), G_CONVERTER (fastest));
  g_autofree char *base64 = NULL;

  for (int y = 0; y < self->height; y++)
    {
      IsoCell start = iso_cell_offset (self->origin, 0, y, slab->level);
      int y_in_chunk = start.y & (ISO_CHUNK_SIZE - 1);

      for (int i = 0; (y == 0 || y_in_chunk == 0) && i < n_chunks; i++)
        chunks[i] =
            iso_cells_get_chunk (slab->pass->cells, iso_cell_offset (start, i * ISO_CHUNK_SIZE, 0, 0));
      fill_row (self, chunks, y_in_chunk, row);
      g_output_stream_write_all (stream, row, self->width * sizeof *row, NULL, NULL, NULL);
    }
  g_output_stream_close (stream, NULL, NULL);
  base64 = g_base64_encode (g_memory_output_stream_get_data (packed),
                            g_memory_output_stream_get_data_size (packed));
  iso_tiled_markup_start_text (&self->xml);
  g_string_append_printf (self->xml.text, "   %s\n", base64);
}

void
iso_tiled_export_data (IsoTiledExport *self, const IsoTiledSlab *slab)
{
  iso_tiled_markup_open (&self->xml, "data");
  iso_tiled_markup_string (&self->xml, "encoding", self->infinite ? "csv" : "base64");
  if (self->infinite)
    for (guint i = 0; i < slab->chunks->len && iso_tiled_markup_is_readable (&self->xml); i++)
      write_chunk (self, slab->chunks->pdata[i]);
  else
    {
      iso_tiled_markup_string (&self->xml, "compression", "zlib");
      write_rows (self, slab);
    }
  iso_tiled_markup_close (&self->xml, "data");
}
