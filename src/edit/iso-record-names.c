#include "iso-record-names.h"

#include "iso-fields.h"
#include <glib/gi18n-lib.h>

static const char *
get_object_name (const IsoObject *object)
{
  if (!object)
    return NULL;
  return object->name && *object->name ? object->name : _ (iso_object_kinds[object->kind].label);
}

const char *
iso_map_get_record_title (const IsoMap *self, IsoTableKind table, guint32 id)
{
  return table == ISO_TABLE_OBJECTS ? get_object_name (iso_map_get_object (self, id))
                                    : iso_map_get_record_name (self, table, id);
}

gboolean
iso_map_art_differs (const IsoMap *a, const IsoMap *b)
{
  IsoGrid grid_a = iso_map_get_grid (a), grid_b = iso_map_get_grid (b);

  return memcmp (&grid_a, &grid_b, sizeof (IsoGrid)) != 0 || iso_map_next_change (a, b, ISO_TABLE_SHEETS, 0)
         || iso_map_next_change (a, b, ISO_TABLE_MATERIALS, 0)
         || iso_map_next_change (a, b, ISO_TABLE_SPRITES, 0);
}
