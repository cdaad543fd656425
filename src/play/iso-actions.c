#include "iso-actions.h"

#include "iso-cell-table.h"

struct IsoActions
{
  IsoCellTable *list_numbers; /* From 1. */
  GPtrArray *lists;
};

static void
add_action (IsoActions *self, IsoCell cell, const IsoObject *action)
{
  if (!iso_actions_get (self, cell))
    {
      g_ptr_array_add (self->lists, g_ptr_array_new ());
      iso_cell_table_set (self->list_numbers, cell, self->lists->len);
    }
  g_ptr_array_add ((GPtrArray *) iso_actions_get (self, cell), (gpointer) action);
}

IsoActions *
iso_actions_new (const IsoMap *map, IsoGround *ground)
{
  IsoActions *self = g_new (IsoActions, 1);

  *self = (IsoActions){ iso_cell_table_new (),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref) };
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
  iso_cell_table_free (self->list_numbers);
  g_ptr_array_unref (self->lists);
  g_free (self);
}

const GPtrArray *
iso_actions_get (const IsoActions *self, IsoCell cell)
{
  guint32 number = self->lists->len ? iso_cell_table_get (self->list_numbers, cell) : 0;

  return number ? self->lists->pdata[number - 1] : NULL;
}
