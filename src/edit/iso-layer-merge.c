/* Merging a layer into the one beneath. */
#include "iso-error.h"
#include "iso-json.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  IsoDraft *draft;
  guint target;
  GHashTable *results; /* From the two tiles' numbers to that of the tile that they make. */
} Merge;

/* The members of both. It refuses if they disagree; @owners is what the message calls the two. */
static char *
merge_data (IsoDraft *draft, const char *lower, const char *upper, const char *owners)
{
  g_autofree char *clash = NULL;
  char *merged = iso_json_merge (lower, upper, &clash);

  if (clash)
    /* Translators: the first is "The two layers" or "The two tiles at 3, 4, 0". */
    iso_draft_fail (draft, ISO_ERROR_INVALID,
                    _ ("%s have different values for “%s”, and only one could be kept."), owners,
                    *clash ? clash : "properties");
  return merged;
}

static void
check_tiles (IsoDraft *draft, IsoCell cell, const IsoTile *lower, const IsoTile *upper)
{
  g_autofree char *owners = g_strdup_printf (_ ("The two tiles at %d, %d, %d"), cell.x, cell.y, cell.z);

  if (lower->sprite && upper->sprite)
    iso_draft_fail (draft, ISO_ERROR_INVALID, _ ("%s both have a sprite, and a cell can hold only one."),
                    owners);
  if (lower->area && upper->area && lower->area != upper->area)
    iso_draft_fail (draft, ISO_ERROR_INVALID, _ ("%s belong to different areas, and only one could be kept."),
                    owners);
  g_free (merge_data (draft, lower->properties, upper->properties, owners));
  g_free (merge_data (draft, lower->extras, upper->extras, owners));
}

static void
merge_cell (IsoCell cell, guint16 upper, gpointer data)
{
  Merge *merge = data;
  const IsoMap *map = iso_draft_get_map (merge->draft);
  IsoCells *cells = iso_draft_edit_cells (merge->draft, merge->target);
  IsoTileNumber lower = iso_cells_get (cells, cell);
  gpointer pair = GUINT_TO_POINTER ((guint) upper << 16 | lower);
  IsoTileNumber result = lower ? GPOINTER_TO_UINT (g_hash_table_lookup (merge->results, pair)) : upper;

  if (result)
    iso_cells_set (cells, cell, result);
  else if (!iso_draft_get_error (merge->draft))
    {
      check_tiles (merge->draft, cell, iso_map_get_tile (map, lower), iso_map_get_tile (map, upper));
      iso_draft_rewrite_cell (merge->draft, merge->target, cell, iso_rewrite_overlay,
                              iso_map_get_tile (map, upper));
      g_hash_table_insert (merge->results, pair, GUINT_TO_POINTER (iso_cells_get (cells, cell)));
    }
}

/* An action on either layer would come to move the cells of both. */
static void
check_actions (IsoDraft *draft, const IsoLayer *layer)
{
  const IsoMap *map = iso_draft_get_map (draft);

  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);

      if (object && iso_object_works_layer (object) && object->layer == layer->id)
        {
          IsoCell cell = iso_point_get_cell (object->position);

          iso_draft_fail (draft, ISO_ERROR_INVALID,
                          _ ("The action at %d, %d, %d works the layer “%s”, and would work both. To move "
                             "cells between layers, cut and paste them."),
                          cell.x, cell.y, cell.z, layer->name);
        }
    }
}

/* The label of a setting in which they differ, or NULL. `over` only says how the two
 * sort against each other. */
static const char *
find_different_setting (const IsoLayer *a, const IsoLayer *b)
{
  const struct
  {
    gboolean differs;
    const char *label;
  } settings[] = {
    { !a->visible != !b->visible, _ ("Hide Layer") },
    { !a->lowered != !b->lowered, _ ("Lower Layer") },
    { a->n_lower_in_areas != b->n_lower_in_areas
          || (a->n_lower_in_areas
              && memcmp (a->lower_in_areas, b->lower_in_areas, a->n_lower_in_areas * sizeof (int)) != 0),
      _ ("Lower in These Areas") },
    { !a->open != !b->open, _ ("Open Gate") },
    { a->opacity != b->opacity, _ ("Opacity") },
    { a->tint != b->tint, _ ("Tint") },
    { a->offset_x != b->offset_x || a->offset_y != b->offset_y, _ ("Offset") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    if (settings[i].differs)
      return settings[i].label;
  return NULL;
}

/* Joins two arrays that are not empty, as text. */
static char *
join_arrays (const char *a, const char *b)
{
  return a && b ? g_strdup_printf ("%.*s,%s", (int) strlen (a) - 1, a, b + 1) : g_strdup (a ? a : b);
}

static void
merge_settings (IsoDraft *draft, guint target, const IsoLayer *upper)
{
  IsoLayer lower = *iso_map_get_layer (iso_draft_get_map (draft), target);
  const char *setting = find_different_setting (&lower, upper);
  g_autofree char *properties = merge_data (draft, lower.properties, upper->properties, _ ("The two layers"));
  g_autofree char *extras = merge_data (draft, lower.extras, upper->extras, _ ("The two layers"));
  g_autofree char *block_extras = join_arrays (lower.block_extras, upper->block_extras);

  if (setting)
    iso_draft_fail (draft, ISO_ERROR_INVALID, _ ("The two layers differ in “%s”. Make that the same first."),
                    setting);
  lower.properties = properties;
  lower.extras = extras;
  lower.block_extras = block_extras;
  iso_draft_set_layer (draft, target, &lower);
}

void
iso_draft_merge_layer_down (IsoDraft *self, guint layer)
{
  const IsoMap *map = iso_draft_get_map (self);
  g_autoptr (GHashTable) results = g_hash_table_new (NULL, NULL);
  g_autoptr (IsoCells) upper = iso_cells_copy (iso_map_get_cells (map, layer));

  if (layer == 0)
    iso_draft_fail (self, ISO_ERROR_INVALID, _ ("There is no layer beneath this one."));
  if (layer == 0 || !iso_draft_check_unlocked (self, layer) || !iso_draft_check_unlocked (self, layer - 1))
    return;
  check_actions (self, iso_map_get_layer (map, layer));
  check_actions (self, iso_map_get_layer (map, layer - 1));
  merge_settings (self, layer - 1, iso_map_get_layer (map, layer));
  iso_cells_foreach (upper, ISO_CELL_BOX_WORLD, merge_cell, &(Merge){ self, layer - 1, results });
  iso_draft_hand_on_objects (self, layer, iso_map_get_layer (map, layer - 1)->id, (IsoPoint){ 0 });
  iso_draft_remove_layer (self, layer);
}
