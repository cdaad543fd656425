#include "iso-actions.h"

struct IsoActions
{
  GHashTable *by_cell;
};

static guint
hash_cell (gconstpointer key)
{
  const IsoCell *cell = key;

  return (guint) cell->x * 73856093U ^ (guint) cell->y * 19349663U ^ (guint) cell->z * 83492791U;
}

static gboolean
cells_equal (gconstpointer a, gconstpointer b)
{
  return iso_cell_equal (*(const IsoCell *) a, *(const IsoCell *) b);
}

static void
add_action (IsoActions *self, IsoCell cell, const IsoObject *action)
{
  GPtrArray *list = g_hash_table_lookup (self->by_cell, &cell);

  if (!list)
    g_hash_table_insert (self->by_cell, g_memdup2 (&cell, sizeof cell), list = g_ptr_array_new ());
  g_ptr_array_add (list, (gpointer) action);
}

IsoActions *
iso_actions_new (const IsoMap *map, IsoGround *ground)
{
  IsoActions *self = g_new (IsoActions, 1);

  self->by_cell = g_hash_table_new_full (hash_cell, cells_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);

      if (object && object->kind == ISO_OBJECT_ACTION)
        add_action (self, iso_ground_find_cell (ground, object->position), object);
    }
  return self;
}

void
iso_actions_free (IsoActions *self)
{
  g_hash_table_unref (self->by_cell);
  g_free (self);
}

const GPtrArray *
iso_actions_get (const IsoActions *self, IsoCell cell)
{
  return g_hash_table_size (self->by_cell) ? g_hash_table_lookup (self->by_cell, &cell) : NULL;
}
