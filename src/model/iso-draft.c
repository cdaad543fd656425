/* A draft's life, its settings, layers and cells. */
#include "private/iso-map-private.h"

#include "iso-error.h"
#include <glib/gi18n-lib.h>
#include <string.h>

/* A smaller fill is cheaper to do than to weigh up; the commit still counts it. */
#define LARGE_FILL 65536

IsoDraft *
iso_draft_new (const IsoMap *base)
{
  IsoDraft *self = g_new0 (IsoDraft, 1);

  self->base = iso_map_ref (base);
  self->map = iso_map_clone (base);
  return self;
}

void
iso_draft_free (IsoDraft *self)
{
  iso_map_unref (self->base);
  iso_map_unref (self->map);
  g_clear_error (&self->error);
  g_clear_pointer (&self->type_names, g_hash_table_unref);
  g_free (self);
}

const IsoMap *
iso_draft_get_map (const IsoDraft *self)
{
  return self->map;
}

void
iso_draft_fail (IsoDraft *self, int code, const char *format, ...)
{
  va_list arguments;

  if (self->error)
    return;
  va_start (arguments, format);
  self->error = g_error_new_valist (ISO_ERROR, code, format, arguments);
  va_end (arguments);
}

const GError *
iso_draft_get_error (const IsoDraft *self)
{
  return self->error;
}

static gboolean
layers_equal (const IsoMap *a, const IsoMap *b)
{
  if (a->n_layers != b->n_layers)
    return FALSE;
  for (guint i = 0; i < a->n_layers; i++)
    if (!iso_record_equal (&iso_record_types[ISO_RECORD_LAYER], a->layers[i].settings, b->layers[i].settings)
        || !iso_cells_equal (a->layers[i].cells, b->layers[i].cells))
      return FALSE;
  return TRUE;
}

static gboolean
tables_equal (const IsoMap *a, const IsoMap *b)
{
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    for (guint32 id = 0; (id = iso_map_next_change (a, b, table, id));)
      if (!iso_record_equal (&iso_record_types[table], iso_table_get (a->tables[table], id),
                             iso_table_get (b->tables[table], id)))
        return FALSE;
  return TRUE;
}

static gboolean
maps_equal (const IsoMap *a, const IsoMap *b)
{
  return iso_record_equal (&iso_record_types[ISO_RECORD_SETTINGS], a->settings, b->settings)
         && layers_equal (a, b) && tables_equal (a, b);
}

static gboolean
check_cell_count (IsoDraft *self, guint64 count)
{
  if (count > ISO_MAX_CELLS)
    iso_draft_fail (self, ISO_ERROR_LIMIT, _ ("A map can hold at most %d million filled cells"),
                    ISO_MAX_CELLS / 1000000);
  return count <= ISO_MAX_CELLS;
}

gboolean
iso_draft_check_cells (IsoDraft *self)
{
  guint64 bytes = 0;

  check_cell_count (self, iso_map_count_cells (self->map));
  for (guint i = 0; i < self->map->n_layers; i++)
    bytes += iso_cells_estimate_bytes (self->map->layers[i].cells);
  if (bytes >> 20 >= ISO_MAX_CELL_MEBIBYTES)
    iso_draft_fail (self, ISO_ERROR_LIMIT,
                    _ ("The cells are so scattered that they pass the limit of %d MiB of memory"),
                    ISO_MAX_CELL_MEBIBYTES);
  return self->error == NULL;
}

IsoMap *
iso_draft_commit (IsoDraft *self, GError **error)
{
  iso_draft_check_cells (self);
  if (self->error)
    {
      g_propagate_error (error, g_error_copy (self->error));
      return NULL;
    }
  if (!maps_equal (self->base, self->map))
    {
      iso_map_unref (self->base);
      self->base = iso_map_clone (self->map);
    }
  return iso_map_ref (self->base);
}

void
iso_draft_set_settings (IsoDraft *self, const IsoMapSettings *settings)
{
  const IsoMapSettings *old = self->map->settings;
  IsoGrid grid = settings->grid;

  if (MIN (grid.tile_width, MIN (grid.tile_height, grid.level_height)) < 1
      || MAX (grid.tile_width, MAX (grid.tile_height, grid.level_height)) > ISO_MAX_GRID_SIZE)
    {
      iso_draft_fail (self, ISO_ERROR_LIMIT, _ ("Grid sizes run from 1 to %d pixels"), ISO_MAX_GRID_SIZE);
      return;
    }
  self->map->settings = iso_record_copy (&iso_record_types[ISO_RECORD_SETTINGS], settings);
  iso_record_unref (old);
}

void
iso_draft_set_properties (IsoDraft *self, const char *properties)
{
  IsoMapSettings settings = *self->map->settings;

  settings.properties = properties;
  iso_draft_set_settings (self, &settings);
}

static const IsoLayer *
copy_layer (IsoLayer settings, IsoLayerId id)
{
  settings.id = id;
  settings.name = settings.name ? settings.name : "";
  return iso_record_copy (&iso_record_types[ISO_RECORD_LAYER], &settings);
}

int
iso_draft_add_layer (IsoDraft *self, const IsoLayer *settings)
{
  IsoMap *map = self->map;

  if (map->n_layers == ISO_MAX_LAYERS)
    {
      iso_draft_fail (self, ISO_ERROR_LIMIT, _ ("A map can hold at most %d layers"), ISO_MAX_LAYERS);
      return -1;
    }
  map->layers = g_renew (IsoMapLayer, map->layers, map->n_layers + 1);
  map->layers[map->n_layers] =
      (IsoMapLayer){ copy_layer (*settings, ++map->last_layer_id), iso_cells_new () };
  return (int) map->n_layers++;
}

void
iso_draft_set_layer (IsoDraft *self, guint layer, const IsoLayer *settings)
{
  const IsoLayer *old = iso_map_get_layer (self->map, layer);
  const IsoLayer *new = copy_layer (*settings, old->id);
  gboolean same = iso_record_equal (&iso_record_types[ISO_RECORD_LAYER], old, new);

  self->map->layers[layer].settings = same ? old : new;
  iso_record_unref (same ? new : old);
}

void
iso_draft_move_layer (IsoDraft *self, guint from, guint to)
{
  IsoMapLayer *layers = self->map->layers;
  IsoMapLayer moved;

  g_assert (MAX (from, to) < self->map->n_layers);
  moved = layers[from];
  if (from < to)
    memmove (layers + from, layers + from + 1, (to - from) * sizeof *layers);
  else
    memmove (layers + to + 1, layers + to, (from - to) * sizeof *layers);
  layers[to] = moved;
}

void
iso_draft_remove_layer (IsoDraft *self, guint layer)
{
  IsoMap *map = self->map;
  IsoLayerId removed = iso_map_get_layer (map, layer)->id;

  iso_draft_move_layer (self, layer, map->n_layers - 1);
  iso_map_layer_clear (&map->layers[--map->n_layers]);
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);

      if (object && object->layer == removed)
        {
          IsoObject freed = *object;

          freed.layer = 0;
          iso_draft_set_object (self, id, &freed);
        }
    }
}

IsoCells *
iso_draft_edit_cells (IsoDraft *self, guint layer)
{
  return (IsoCells *) iso_map_get_cells (self->map, layer);
}

static gboolean
check_in_world (IsoDraft *self, IsoCell cell)
{
  if (!iso_cell_is_in_world (cell))
    iso_draft_fail (
        self, ISO_ERROR_LIMIT,
        _ ("That is outside the world, where x and y run from %d to %d, and levels from %d to %d"),
        ISO_MIN_XY, ISO_MAX_XY, ISO_MIN_Z, ISO_MAX_Z);
  return iso_cell_is_in_world (cell);
}

static gboolean
check_fill (IsoDraft *self, const IsoCells *cells, IsoCellBox box)
{
  guint64 count = iso_cell_box_count (box);

  if (count > 0 && !(check_in_world (self, box.min) && check_in_world (self, box.max)))
    return FALSE;
  if (count < LARGE_FILL)
    return TRUE;
  /* At best the box covers what the layer holds already. */
  return check_cell_count (self,
                           iso_map_count_cells (self->map) + count - MIN (count, iso_cells_count (cells)));
}

void
iso_draft_fill (IsoDraft *self, guint layer, IsoCellBox box, IsoTileNumber number)
{
  IsoCells *cells = iso_draft_edit_cells (self, layer);

  if (!self->error && (number == 0 || check_fill (self, cells, box)))
    iso_cells_fill (cells, box, number);
}

void
iso_draft_put_tile (IsoDraft *self, guint layer, IsoCell cell, const IsoTile *tile)
{
  IsoTileNumber number = tile ? iso_draft_intern_tile (self, tile) : 0;

  if (number == 0 || check_in_world (self, cell))
    iso_cells_set (iso_draft_edit_cells (self, layer), cell, number);
}
