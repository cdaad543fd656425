/* Writes the visible layers as one model or, where they are too large, as a scene of several. */
#include "iso-vox.h"

#include "iso-survey.h"
#include "iso-vox-scene.h"
#include <glib/gi18n-lib.h>
#include <string.h>

#define FORMAT_VERSION 150

/* The part of the map that one model holds. */
typedef struct
{
  IsoCellBox box; /* In the file's axes. */
  GArray *voxels;
} Block;

typedef struct
{
  IsoVoxPalette *palette;
  IsoCells *colors;  /* Of the merged layers. */
  IsoCellBox bounds; /* In the file's axes. */
  GPtrArray *blocks;
  GHashTable *blocks_by_place;
} Export;

/* How far to move the span from @min to @max: to the middle of the world, unless it is inside already. */
static int
find_axis_shift (int min, int max)
{
  return min >= -ISO_VOX_WORLD_REACH && max < ISO_VOX_WORLD_REACH ? 0 : -min - (max - min + 1) / 2;
}

static IsoCell
find_shift (IsoCellBox box)
{
  return (IsoCell){ find_axis_shift (box.min.x, box.max.x), find_axis_shift (box.min.y, box.max.y),
                    find_axis_shift (box.min.z, box.max.z) };
}

typedef struct
{
  const IsoVoxPalette *palette;
  IsoCellBox box;
} Extent;

static void
extend (IsoCell cell, guint16 tile, gpointer data)
{
  Extent *extent = data;

  if (extent->palette->by_tile[tile])
    extent->box = iso_cell_box_union (extent->box, (IsoCellBox){ cell, cell });
}

void
iso_vox_list_placement (const IsoMap *map, const IsoVoxPalette *palette, IsoJob *job)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (map);
  Extent extent = { palette, ISO_CELL_BOX_EMPTY };
  IsoCellBox box;
  IsoCell shift;

  iso_survey_foreach (survey, ISO_CELL_BOX_WORLD, extend, &extent);
  if (iso_cell_box_is_empty (extent.box))
    return;
  box = iso_cell_box_orient (extent.box, ISO_ORIENTATION_MIRROR_Y);
  shift = find_shift (box);
  if (shift.x || shift.y || shift.z)
    iso_job_warn (job, _ ("The map is moved by %d, %d, %d, to the middle of MagicaVoxel’s world."), shift.x,
                  -shift.y, shift.z);
  if (MAX (box.max.x - box.min.x, MAX (box.max.y - box.min.y, box.max.z - box.min.z))
      >= 2 * ISO_VOX_WORLD_REACH)
    iso_job_warn (job,
                  _ ("MagicaVoxel’s world is 2,000 voxels across, so part of this map lies outside it."));
}

static void
merge_cell (IsoCell cell, guint16 tile, gpointer data)
{
  Export *self = data;

  if (self->palette->by_tile[tile])
    iso_cells_set (self->colors, cell, self->palette->by_tile[tile]);
}

static void
free_block (gpointer data)
{
  Block *block = data;

  g_array_unref (block->voxels);
  g_free (block);
}

static Block *
get_block (Export *self, IsoCell cell)
{
  const int size = ISO_VOX_MAX_MODEL_SIZE;
  IsoCell min = self->bounds.min;
  IsoCell place = { (cell.x - min.x) / size, (cell.y - min.y) / size, (cell.z - min.z) / size };
  gpointer key = GINT_TO_POINTER (place.z << 16 | place.y << 8 | place.x);
  Block *block = g_hash_table_lookup (self->blocks_by_place, key);

  if (!block)
    {
      IsoCell corner = iso_cell_offset (min, place.x * size, place.y * size, place.z * size);
      IsoCellBox whole = { corner, iso_cell_offset (corner, size - 1, size - 1, size - 1) };

      block = g_new (Block, 1);
      *block = (Block){ iso_cell_box_intersect (whole, self->bounds),
                        g_array_new (FALSE, FALSE, sizeof (IsoVoxel)) };
      g_ptr_array_add (self->blocks, block);
      g_hash_table_insert (self->blocks_by_place, key, block);
    }
  return block;
}

static void
add_voxel (IsoCell cell, guint16 color, gpointer self)
{
  IsoCell mirrored = iso_cell_orient (cell, ISO_ORIENTATION_MIRROR_Y);
  Block *block = get_block (self, mirrored);
  IsoCell corner = block->box.min;
  IsoVoxel voxel = { mirrored.x - corner.x, mirrored.y - corner.y, mirrored.z - corner.z, color };

  g_array_append_val (block->voxels, voxel);
}

static void
put_ints (GString *out, const gint32 *values, gsize n_values)
{
  for (gsize i = 0; i < n_values; i++)
    g_string_append_len (out, (const char *) &(gint32){ GINT32_TO_LE (values[i]) }, sizeof (gint32));
}

#define PUT_INTS(out, ...)                                                                                   \
  put_ints (out, (gint32[]){ __VA_ARGS__ }, G_N_ELEMENTS (((gint32[]){ __VA_ARGS__ })))

static void
put_string (GString *out, const char *text)
{
  PUT_INTS (out, (gint32) strlen (text));
  g_string_append (out, text);
}

/* Appends @content as a chunk, and empties it. */
static void
flush_chunk (GString *out, const char *id, GString *content)
{
  g_string_append (out, id);
  PUT_INTS (out, (gint32) content->len, 0);
  g_string_append_len (out, content->str, (gssize) content->len);
  g_string_truncate (content, 0);
}

static IsoCell
get_size (const Block *block)
{
  return iso_cell_offset (block->box.max, 1 - block->box.min.x, 1 - block->box.min.y, 1 - block->box.min.z);
}

static void
put_model (GString *out, const Block *block)
{
  g_autoptr (GString) content = g_string_new (NULL);
  IsoCell size = get_size (block);

  PUT_INTS (content, size.x, size.y, size.z);
  flush_chunk (out, "SIZE", content);
  PUT_INTS (content, (gint32) block->voxels->len);
  g_string_append_len (content, block->voxels->data, (gssize) (block->voxels->len * sizeof (IsoVoxel)));
  flush_chunk (out, "XYZI", content);
}

/* Node 0 is the root transform and node 1 its group. Each model then has a transform and a shape. */
static void
put_scene_graph (GString *out, GPtrArray *blocks, IsoCell shift)
{
  g_autoptr (GString) content = g_string_new (NULL);
  const gint32 no_attributes = 0, none = -1;
  gint32 n_models = (gint32) blocks->len;

  PUT_INTS (content, 0, no_attributes, 1, none, none, 1, no_attributes);
  flush_chunk (out, "nTRN", content);
  PUT_INTS (content, 1, no_attributes, n_models);
  for (gint32 i = 0; i < n_models; i++)
    PUT_INTS (content, 2 + 2 * i);
  flush_chunk (out, "nGRP", content);
  for (gint32 i = 0; i < n_models; i++)
    {
      const Block *block = blocks->pdata[i];
      IsoCell size = get_size (block);
      IsoCell pivot =
          iso_cell_offset (block->box.min, shift.x + size.x / 2, shift.y + size.y / 2, shift.z + size.z / 2);
      g_autofree char *translation = g_strdup_printf ("%d %d %d", pivot.x, pivot.y, pivot.z);

      PUT_INTS (content, 2 + 2 * i, no_attributes, 3 + 2 * i, none, 0, 1, 1);
      put_string (content, "_t");
      put_string (content, translation);
      flush_chunk (out, "nTRN", content);
      PUT_INTS (content, 3 + 2 * i, no_attributes, 1, i, no_attributes);
      flush_chunk (out, "nSHP", content);
    }
  PUT_INTS (content, 0, no_attributes, none);
  flush_chunk (out, "LAYR", content);
}

static void
put_palette (GString *out, const IsoVoxPalette *palette)
{
  g_autoptr (GString) content = g_string_new (NULL);

  for (guint entry = 0; entry < ISO_VOX_N_COLORS; entry++)
    {
      IsoColor color = palette->colors[(entry + 1) % ISO_VOX_N_COLORS];

      PUT_INTS (content, (gint32) GUINT32_SWAP_LE_BE (color << 8 | 0xff));
    }
  flush_chunk (out, "RGBA", content);
}

/* Versions of MagicaVoxel differ in which key they take for the transparency. */
static void
put_glass (GString *out, const IsoVoxPalette *palette)
{
  g_autoptr (GString) content = g_string_new (NULL);

  for (gint32 index = 1; index < ISO_VOX_N_COLORS; index++)
    {
      char amount[G_ASCII_DTOSTR_BUF_SIZE];
      const char *const pairs[] = { "_type",   "_glass", "_trans", amount, "_alpha", amount,
                                    "_weight", amount,   "_rough", "0.1",  "_ior",   "0.3" };
      guint alpha = iso_color_get_alpha (palette->colors[index]);

      if (alpha == 0xff)
        continue;
      g_ascii_formatd (amount, sizeof amount, "%.3f", 1 - alpha / 255.0);
      PUT_INTS (content, index, G_N_ELEMENTS (pairs) / 2);
      for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
        put_string (content, pairs[i]);
      flush_chunk (out, "MATL", content);
    }
}

static gboolean
write_file (const Export *self, GOutputStream *stream, GError **error)
{
  g_autoptr (GString) header = g_string_new (ISO_VOX_MAGIC);
  g_autoptr (GString) chunks = g_string_new (NULL);

  for (guint i = 0; i < self->blocks->len; i++)
    put_model (chunks, self->blocks->pdata[i]);
  put_scene_graph (chunks, self->blocks, find_shift (self->bounds));
  put_palette (chunks, self->palette);
  put_glass (chunks, self->palette);
  PUT_INTS (header, FORMAT_VERSION);
  g_string_append (header, "MAIN");
  PUT_INTS (header, 0, (gint32) chunks->len);
  return stream && g_output_stream_write_all (stream, header->str, header->len, NULL, NULL, error)
         && g_output_stream_write_all (stream, chunks->str, chunks->len, NULL, NULL, error);
}

gboolean
iso_vox_export (const IsoMap *map, const IsoExportPlan *plan, IsoOutput *output, IsoJob *job, GError **error)
{
  g_autofree IsoVoxPalette *palette = iso_vox_palette_new (map);
  g_autoptr (IsoSurvey) survey = iso_survey_new (map);
  g_autoptr (IsoCells) colors = iso_cells_new ();
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (free_block);
  g_autoptr (GHashTable) blocks_by_place = g_hash_table_new (NULL, NULL);
  Export self = { palette, colors, .blocks = blocks, .blocks_by_place = blocks_by_place };

  iso_survey_foreach (survey, ISO_CELL_BOX_WORLD, merge_cell, &self);
  if (!iso_job_advance (job, 0.5, error))
    return FALSE;
  /* A file needs a model, even an empty one. */
  if (iso_cells_count (colors) > 0)
    self.bounds = iso_cell_box_orient (iso_cells_get_bounds (colors), ISO_ORIENTATION_MIRROR_Y);
  else
    get_block (&self, self.bounds.min);
  iso_cells_foreach (colors, ISO_CELL_BOX_WORLD, add_voxel, &self);
  return iso_job_advance (job, 0.9, error) && write_file (&self, iso_output_open (output, error), error);
}
