/* A draft's sheets, materials, sprites, styles and objects. */
#include "private/iso-map-private.h"

#include "iso-error.h"
#include <glib/gi18n-lib.h>

/* Names are numbered from 2, but skip ahead past this, so that many of one name are still quick to add. */
#define LAST_NUMBER_IN_SEQUENCE 50

static gboolean
is_taken (const IsoDraft *self, IsoTableKind table, const char *name, guint32 by_other_than)
{
  guint32 holder = iso_map_find_record (self->map, table, name);

  return holder && holder != by_other_than;
}

static char *
make_unique_name (const IsoDraft *self, IsoTableKind table, const char *wanted, guint32 id)
{
  const char *stem = wanted ? wanted : "";
  char *name = g_strdup (stem);

  for (guint32 n = 2; is_taken (self, table, name, id);
       n = n == LAST_NUMBER_IN_SEQUENCE ? MAX (n + 1, id) : n + 1)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", stem, n);
    }
  return name;
}

/* A map in which a material's sheet has no cell size could be saved, but not opened. */
static void
give_cells (IsoDraft *self, IsoSheetId id)
{
  const IsoSheet *sheet = iso_map_get_sheet (self->map, id);

  if (sheet && !(sheet->cell_width && sheet->cell_height))
    {
      IsoSheet cut = iso_sheet_with_cells (sheet);

      iso_draft_set_sheet (self, id, &cut);
    }
}

static void
store (IsoDraft *self, IsoTableKind table, guint32 id, IsoRecord record)
{
  g_autofree char *name = NULL;

  if (table == ISO_TABLE_MATERIALS)
    give_cells (self, record.material.sheet);
  if (table != ISO_TABLE_OBJECTS)
    record.name = name = make_unique_name (self, table, record.name, id);
  if (!iso_record_equal (&iso_record_types[table], iso_map_get_record (self->map, table, id), &record))
    iso_table_set (&self->map->tables[table], id, &record);
}

guint32
iso_draft_add_record (IsoDraft *self, IsoTableKind table, gconstpointer record)
{
  guint32 id = iso_map_get_last_id (self->map, table) + 1;
  guint32 count = iso_map_count_records (self->map, table);

  if (table == ISO_TABLE_TILES)
    return iso_draft_add_tile (self, record);
  if (table == ISO_TABLE_OBJECTS && count >= ISO_MAX_OBJECTS)
    iso_draft_fail (self, ISO_ERROR_LIMIT, _ ("A map can hold at most %d objects"), ISO_MAX_OBJECTS);
  else if (table != ISO_TABLE_OBJECTS && count >= ISO_MAX_RECORDS)
    iso_draft_fail (self, ISO_ERROR_LIMIT,
                    _ ("A map can hold at most %d each of sheets, materials, sprites and styles"),
                    ISO_MAX_RECORDS);
  else
    {
      store (self, table, id, iso_record_get (&iso_record_types[table], record));
      return id;
    }
  return 0;
}

void
iso_draft_set_record (IsoDraft *self, IsoTableKind table, guint32 id, gconstpointer record)
{
  IsoRecord copy = iso_record_get (&iso_record_types[table], record);
  gboolean *spare = iso_record_find_spare (&iso_record_types[table], &copy);

  g_return_if_fail (id > 0 && id <= iso_map_get_last_id (self->map, table));
  if (spare)
    *spare = FALSE;
  if (table == ISO_TABLE_TILES)
    iso_draft_set_tile (self, (IsoTileNumber) id, record);
  else
    store (self, table, id, copy);
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DEFINE_TYPED_EDITS(Type, noun, table)                                                                \
  guint32 iso_draft_add_##noun (IsoDraft *self, const Type *noun)                                            \
  {                                                                                                          \
    return iso_draft_add_record (self, table, noun);                                                         \
  }                                                                                                          \
                                                                                                             \
  void iso_draft_set_##noun (IsoDraft *self, guint32 id, const Type *noun)                                   \
  {                                                                                                          \
    iso_draft_set_record (self, table, id, noun);                                                            \
  }

DEFINE_TYPED_EDITS (IsoSheet, sheet, ISO_TABLE_SHEETS)
DEFINE_TYPED_EDITS (IsoMaterial, material, ISO_TABLE_MATERIALS)
DEFINE_TYPED_EDITS (IsoSprite, sprite, ISO_TABLE_SPRITES)
DEFINE_TYPED_EDITS (IsoStyle, style, ISO_TABLE_STYLES)
DEFINE_TYPED_EDITS (IsoObject, object, ISO_TABLE_OBJECTS)
/* NOLINTEND(bugprone-macro-parentheses) */

void
iso_draft_remove_record (IsoDraft *self, IsoTableKind table, guint32 id)
{
  if (table == ISO_TABLE_TILES)
    g_clear_pointer (&self->type_names, g_hash_table_unref);
  if (iso_table_get (self->map->tables[table], id))
    iso_table_set (&self->map->tables[table], id, NULL);
}
