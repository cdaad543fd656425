#include "iso-actions.h"

#include "iso-pages.h"

GHashTable *
iso_actions_new (const IsoMap *map, IsoGround *ground)
{
  GHashTable *actions = iso_cell_hash_table_new ((GDestroyNotify) g_ptr_array_unref);

  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);
      IsoCell cell;

      if (!object || object->kind != ISO_OBJECT_ACTION)
        continue;
      cell = iso_ground_find_cell (ground, object->position);
      if (!g_hash_table_contains (actions, &cell))
        g_hash_table_insert (actions, g_memdup2 (&cell, sizeof cell), g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (actions, &cell), (gpointer) object);
    }
  return actions;
}

const GPtrArray *
iso_actions_get (GHashTable *actions, IsoCell cell)
{
  return g_hash_table_size (actions) ? g_hash_table_lookup (actions, &cell) : NULL;
}
