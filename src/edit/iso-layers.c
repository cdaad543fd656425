#include "iso-layers.h"

#include "iso-cell-sets.h"
#include "iso-error.h"
#include "iso-objects.h"
#include "iso-rewrite.h"
#include <glib/gi18n-lib.h>
#include <math.h>

gboolean
iso_draft_check_unlocked (IsoDraft *self, guint layer)
{
  const IsoLayer *settings = iso_map_get_layer (iso_draft_get_map (self), layer);

  if (settings->locked)
    iso_draft_fail (self, ISO_ERROR_INVALID, _ ("The layer “%s” is locked."), settings->name);
  return !settings->locked;
}

gboolean
iso_draft_check_layer (IsoDraft *self, guint layer)
{
  const IsoLayer *settings = iso_map_get_layer (iso_draft_get_map (self), layer);

  if (iso_draft_check_unlocked (self, layer) && !settings->visible)
    iso_draft_fail (self, ISO_ERROR_INVALID, _ ("The layer “%s” is hidden."), settings->name);
  return iso_layer_is_editable (settings);
}

static gboolean
has_layer_called (const IsoMap *map, const char *name)
{
  for (guint i = 0; i < iso_map_get_n_layers (map); i++)
    if (g_strcmp0 (iso_map_get_layer (map, i)->name, name) == 0)
      return TRUE;
  return FALSE;
}

IsoLayerId
iso_draft_insert_layer (IsoDraft *self, guint index)
{
  const IsoMap *map = iso_draft_get_map (self);
  g_autofree char *name = NULL;
  int added;

  for (guint n = iso_map_get_n_layers (map) + 1; !name || has_layer_called (map, name); n++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Layer %u"), n);
    }
  added = iso_draft_add_layer (self, &ISO_LAYER_INIT (name));
  if (added < 0)
    return 0;
  iso_draft_move_layer (self, added, index);
  return iso_map_get_layer (map, index)->id;
}

void
iso_draft_hand_on_objects (IsoDraft *self, guint layer, IsoLayerId heir, IsoPoint by)
{
  const IsoMap *map = iso_draft_get_map (self);

  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *found = iso_map_get_object (map, id);
      IsoObject object = found ? *found : (IsoObject){ 0 };

      if (object.layer != iso_map_get_layer (map, layer)->id)
        continue;
      object.layer = heir;
      if (object.kind == ISO_OBJECT_SPRITE)
        object.position = iso_point_shift (object.position, by);
      if (object.kind == ISO_OBJECT_SPRITE && !heir)
        iso_draft_remove_record (self, ISO_TABLE_OBJECTS, id);
      else
        iso_draft_set_object (self, id, &object);
    }
}

void
iso_draft_delete_layer (IsoDraft *self, guint layer)
{
  if (iso_map_get_n_layers (iso_draft_get_map (self)) == 1)
    iso_draft_fail (self, ISO_ERROR_INVALID, _ ("A map needs at least one layer."));
  else if (iso_draft_check_unlocked (self, layer))
    {
      iso_draft_hand_on_objects (self, layer, 0, (IsoPoint){ 0 });
      iso_draft_remove_layer (self, layer);
    }
}

void
iso_draft_lift_layer (IsoDraft *self, guint layer, int levels)
{
  const IsoMap *map = iso_draft_get_map (self);
  IsoGrid grid = iso_map_get_grid (map);
  IsoLayer settings = *iso_map_get_layer (map, layer);
  g_autoptr (IsoCells) cells = iso_cells_copy (iso_map_get_cells (map, layer));
  IsoCellBox bounds = iso_cells_get_bounds (cells);
  /* What the offset must become for the picture to stay, and the whole cells that stand for most of that. */
  double drop = settings.offset_y + (double) levels * grid.level_height;
  int slide = (int) lround (drop / grid.tile_height);

  if (!iso_draft_check_unlocked (self, layer)
      || (!iso_cell_box_is_empty (bounds)
          && !iso_draft_check_in_world (self,
                                        (IsoCellBox){ iso_cell_offset (bounds.min, slide, slide, levels),
                                                      iso_cell_offset (bounds.max, slide, slide, levels) })))
    return;
  iso_cells_subtract (iso_draft_edit_cells (self, layer), cells);
  iso_cells_add_shifted (iso_draft_edit_cells (self, layer), cells, slide, slide, levels);
  iso_draft_hand_on_objects (self, layer, settings.id, (IsoPoint){ slide, slide, levels });
  settings.offset_y = drop - (double) slide * grid.tile_height;
  settings.over = FALSE;
  iso_draft_set_layer (self, layer, &settings);
}

int
iso_map_guess_layer_lift (const IsoMap *map, guint layer)
{
  double levels = round (-iso_map_get_layer (map, layer)->offset_y / iso_map_get_grid (map).level_height);

  return levels == 0 ? 1 : (int) CLAMP (levels, ISO_MIN_Z, ISO_MAX_Z);
}
