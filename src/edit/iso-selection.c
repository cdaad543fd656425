#include "iso-cell-sets.h"
#include "iso-error.h"
#include "iso-lookout.h"
#include "iso-objects.h"
#include "iso-selection-private.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  IsoLayerId layer;
  IsoCells *cells;
} Part;

struct IsoSelection
{
  GArray *parts;   /* Of Part. None is empty. */
  IsoCells *cells; /* Their union. */
  GArray *objects;
  IsoFloat floating;
};

static void
clear_part (gpointer part)
{
  iso_cells_free (((Part *) part)->cells);
}

static void
clear_selection (gpointer data)
{
  IsoSelection *self = data;

  g_array_unref (self->parts);
  iso_cells_free (self->cells);
  g_array_unref (self->objects);
  g_clear_pointer (&self->floating.base, iso_map_unref);
  g_clear_pointer (&self->floating.clip, iso_map_unref);
  g_clear_pointer (&self->floating.content, iso_selection_unref);
  g_clear_pointer (&self->floating.result, iso_map_unref);
}

IsoSelection *
iso_selection_new_empty (void)
{
  IsoSelection *self = g_atomic_rc_box_new0 (IsoSelection);

  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (self->parts, clear_part);
  self->cells = iso_cells_new ();
  self->objects = g_array_new (FALSE, FALSE, sizeof (IsoObjectId));
  return self;
}

IsoSelection *
iso_selection_ref (const IsoSelection *self)
{
  return g_atomic_rc_box_acquire ((IsoSelection *) self);
}

void
iso_selection_unref (IsoSelection *self)
{
  g_atomic_rc_box_release_full (self, clear_selection);
}

/* A copy is what other threads may read, so each set is copied again once it has been changed. */
static void
unite (IsoCells **cells, const IsoCells *other)
{
  g_autoptr (IsoCells) before = *cells;
  gboolean is_first = iso_cells_count (before) == 0;

  if (!is_first)
    iso_cells_add (before, other);
  *cells = iso_cells_copy (is_first ? other : before);
}

static Part *
find_part (const IsoSelection *self, IsoLayerId layer)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (g_array_index (self->parts, Part, i).layer == layer)
      return &g_array_index (self->parts, Part, i);
  return NULL;
}

void
iso_selection_add_cells (IsoSelection *self, IsoLayerId layer, const IsoCells *cells)
{
  Part *part = find_part (self, layer);

  if (iso_cells_count (cells) == 0)
    return;
  if (part)
    unite (&part->cells, cells);
  else
    g_array_append_vals (self->parts, &(Part){ layer, iso_cells_copy (cells) }, 1);
  unite (&self->cells, cells);
}

void
iso_selection_add_object (IsoSelection *self, IsoObjectId id)
{
  g_array_append_val (self->objects, id);
}

void
iso_selection_set_float (IsoSelection *self, const IsoFloat *state)
{
  self->floating = *state;
  iso_map_ref (state->base);
  iso_map_ref (state->result);
  iso_selection_ref (state->content);
  if (state->clip)
    iso_map_ref (state->clip);
}

const IsoFloat *
iso_selection_get_float (const IsoSelection *self, const IsoMap *map)
{
  return self->floating.result == map ? &self->floating : NULL;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  IsoObjectId first = *(const IsoObjectId *) a, second = *(const IsoObjectId *) b;

  return (first > second) - (first < second);
}

IsoSelection *
iso_selection_new_objects (const IsoObjectId *objects, guint n_objects)
{
  IsoSelection *self = iso_selection_new_empty ();

  g_array_append_vals (self->objects, objects, n_objects);
  g_array_sort (self->objects, compare_ids);
  return self;
}

IsoSelection *
iso_selection_new_cell (const IsoMap *map, guint layer, IsoCell cell)
{
  IsoSelection *self = iso_selection_new_empty ();
  g_autoptr (IsoCells) cells = iso_cells_new_box ((IsoCellBox){ cell, cell });

  iso_selection_add_cells (self, iso_map_get_layer (map, layer)->id, cells);
  return self;
}

static gboolean
keeps_layer (const IsoMap *map, int index, IsoKeep keep)
{
  const IsoLayer *layer = index < 0 ? NULL : iso_map_get_layer (map, index);

  return layer && (keep == ISO_KEEP_EXISTING || layer->visible)
         && (keep != ISO_KEEP_EDITABLE || !layer->locked);
}

static gboolean
keeps_object (const IsoMap *map, IsoObjectId id, IsoKeep keep)
{
  const IsoObject *object = iso_map_get_object (map, id);
  int layer = object ? iso_map_find_object_layer (map, object) : -1;

  return object && (layer < 0 || keeps_layer (map, layer, keep));
}

/* What is in @box and, unless it is NULL, in @mask. */
static IsoSelection *
select_within (const IsoMap *map, IsoCellBox box, const IsoCells *mask, IsoKeep keep)
{
  IsoSelection *self = iso_selection_new_empty ();

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    if (keeps_layer (map, layer, keep))
      {
        const IsoCells *all = iso_map_get_cells (map, layer);
        g_autoptr (IsoCells) cells = mask ? iso_cells_copy_masked (all, mask) : iso_cells_copy_box (all, box);

        iso_selection_add_cells (self, iso_map_get_layer (map, layer)->id, cells);
      }

  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    if (keeps_object (map, id, keep))
      {
        const IsoObject *object = iso_map_get_object (map, id);
        IsoCell cell = iso_object_get_cell (object);

        if (iso_cell_box_contains (box, cell) && (mask == NULL || iso_cells_get (mask, cell))
            && (keep == ISO_KEEP_EXISTING || !iso_map_has_pin_on_hidden_layer (map, object)))
          iso_selection_add_object (self, id);
      }
  return self;
}

IsoSelection *
iso_selection_new_box (const IsoMap *map, IsoCellBox box)
{
  return select_within (map, box, NULL, ISO_KEEP_EDITABLE);
}

IsoSelection *
iso_selection_new_cells (const IsoMap *map, const IsoCells *cells)
{
  return select_within (map, iso_cells_get_bounds (cells), cells, ISO_KEEP_EDITABLE);
}

IsoSelection *
iso_selection_new_whole (const IsoMap *map)
{
  return select_within (map, ISO_CELL_BOX_WORLD, NULL, ISO_KEEP_EXISTING);
}

typedef struct
{
  guint8 *matches; /* By tile number. */
  IsoCells *found;
} TileSearch;

static void
find_tiles_in_chunk (const IsoChunk *chunk, gpointer data)
{
  const TileSearch *search = data;
  IsoChunk found;

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      found.values[y][x] = search->matches[chunk->values[y][x]];
  iso_cells_add_square (search->found, chunk->origin, found.values);
}

IsoSelection *
iso_selection_new_same_tile (const IsoMap *map, guint layer, IsoCell cell)
{
  IsoSelection *self = iso_selection_new_empty ();
  const IsoTile *wanted = iso_map_get_tile_at (map, layer, cell);
  guint32 last = iso_map_get_last_id (map, ISO_TABLE_TILES);
  g_autofree guint8 *matches = g_new0 (guint8, last + 1);
  g_autoptr (IsoCells) found = iso_cells_new ();

  if (wanted == NULL)
    return self;
  for (guint32 number = 1; number <= last; number++)
    {
      const IsoTile *tile = iso_map_get_tile (map, number);

      matches[number] = tile && iso_tile_equal (tile, wanted);
    }
  iso_cells_visit (iso_map_get_cells (map, layer), NULL, find_tiles_in_chunk,
                   &(TileSearch){ matches, found });
  iso_selection_add_cells (self, iso_map_get_layer (map, layer)->id, found);
  return self;
}

/* Adds what @source has and @without, which may be NULL, lacks. */
static void
add_difference (IsoSelection *self, const IsoSelection *source, const IsoSelection *without)
{
  for (guint i = 0; i < source->parts->len; i++)
    {
      const Part *part = &g_array_index (source->parts, Part, i);
      const Part *removed = without ? find_part (without, part->layer) : NULL;
      g_autoptr (IsoCells) cells = iso_cells_copy (part->cells);

      if (removed)
        iso_cells_subtract (cells, removed->cells);
      iso_selection_add_cells (self, part->layer, cells);
    }

  for (guint i = 0; i < source->objects->len; i++)
    {
      IsoObjectId id = g_array_index (source->objects, IsoObjectId, i);

      if (without == NULL || !iso_selection_has_object (without, id))
        iso_selection_add_object (self, id);
    }
}

IsoSelection *
iso_selection_combine (const IsoSelection *self, const IsoSelection *other, IsoCombine how)
{
  IsoSelection *result;

  if (how == ISO_COMBINE_REPLACE)
    return iso_selection_ref (other);

  result = iso_selection_new_empty ();
  add_difference (result, self, other);
  if (how == ISO_COMBINE_ADD)
    add_difference (result, other, NULL);
  g_array_sort (result->objects, compare_ids);
  return result;
}

IsoSelection *
iso_selection_filter (const IsoSelection *self, const IsoMap *map, IsoKeep keep)
{
  IsoSelection *result = iso_selection_new_empty ();

  for (guint i = 0; i < self->parts->len; i++)
    {
      const Part *part = &g_array_index (self->parts, Part, i);

      if (keeps_layer (map, iso_map_find_layer (map, part->layer), keep))
        iso_selection_add_cells (result, part->layer, part->cells);
    }
  for (guint i = 0; i < self->objects->len; i++)
    if (keeps_object (map, g_array_index (self->objects, IsoObjectId, i), keep))
      iso_selection_add_object (result, g_array_index (self->objects, IsoObjectId, i));
  return result;
}

IsoSelection *
iso_selection_dup_editable (const IsoSelection *self, const IsoMap *map, GError **error)
{
  g_autoptr (IsoSelection) editable = iso_selection_filter (self, map, ISO_KEEP_EDITABLE);

  if (!iso_selection_is_empty (editable))
    return g_steal_pointer (&editable);
  g_set_error_literal (error, ISO_ERROR, ISO_ERROR_INVALID,
                       iso_selection_is_empty (self) ? _ ("Nothing is selected.")
                                                     : _ ("The selection is in a locked or hidden layer."));
  return NULL;
}

gboolean
iso_selection_fits (const IsoSelection *self, const IsoMap *map)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (iso_map_find_layer (map, g_array_index (self->parts, Part, i).layer) < 0)
      return FALSE;
  for (guint i = 0; i < self->objects->len; i++)
    if (iso_map_get_object (map, g_array_index (self->objects, IsoObjectId, i)) == NULL)
      return FALSE;
  return TRUE;
}

gboolean
iso_selection_is_empty (const IsoSelection *self)
{
  return self->parts->len == 0 && self->objects->len == 0;
}

const IsoCells *
iso_selection_get_cells (const IsoSelection *self)
{
  return self->cells;
}

const IsoCells *
iso_selection_get_layer_cells (const IsoSelection *self, IsoLayerId layer)
{
  const Part *part = find_part (self, layer);

  return part ? part->cells : NULL;
}

const IsoObjectId *
iso_selection_get_objects (const IsoSelection *self, guint *n_objects)
{
  *n_objects = self->objects->len;
  return (const IsoObjectId *) self->objects->data;
}

gboolean
iso_selection_has_object (const IsoSelection *self, IsoObjectId id)
{
  return g_array_binary_search (self->objects, &id, compare_ids, NULL);
}

IsoCellBox
iso_selection_get_bounds (const IsoSelection *self, const IsoMap *map)
{
  IsoCellBox bounds = iso_cells_get_bounds (self->cells);

  for (guint i = 0; self->parts->len == 0 && i < self->objects->len; i++)
    {
      IsoCell cell =
          iso_object_get_cell (iso_map_get_object (map, g_array_index (self->objects, IsoObjectId, i)));

      bounds = iso_cell_box_union (bounds, (IsoCellBox){ cell, cell });
    }
  return bounds;
}
