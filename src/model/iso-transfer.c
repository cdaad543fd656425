#include "iso-transfer.h"

#include "private/iso-map-private.h"

struct IsoTransfer
{
  IsoMap *source;
  IsoDraft *target;
  gboolean as_library;        /* Records arrive spare, and yield to any of the same name. */
  guint32 *ids[ISO_N_TABLES]; /* The target's id by the source's, once it is known. */
};

IsoTransfer *
iso_transfer_new (const IsoMap *source, IsoDraft *target)
{
  IsoTransfer *self = g_new0 (IsoTransfer, 1);

  self->source = iso_map_ref (source);
  self->target = target;
  return self;
}

void
iso_transfer_free (IsoTransfer *self)
{
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    g_free (self->ids[table]);
  iso_map_unref (self->source);
  g_free (self);
}

static gboolean
hold_same_image (IsoImageFile *a, IsoImageFile *b)
{
  g_autoptr (IsoImage) of_a = a ? iso_image_file_dup_image (a) : NULL;
  g_autoptr (IsoImage) of_b = b ? iso_image_file_dup_image (b) : NULL;

  if (!a || !b)
    return a == b;
  return g_str_equal (iso_image_file_get_path (a), iso_image_file_get_path (b))
         || (of_a && of_b && iso_image_equal (of_a, of_b));
}

static gboolean
is_same_sheet (const IsoSheet *a, const IsoSheet *b)
{
  return a && a->cell_width == b->cell_width && a->cell_height == b->cell_height && a->margin == b->margin
         && a->spacing == b->spacing && a->color_key == b->color_key && hold_same_image (a->file, b->file);
}

static guint32
find_same_sheet (const IsoMap *map, const IsoSheet *sheet)
{
  IsoSheetId namesake = iso_map_find_record (map, ISO_TABLE_SHEETS, sheet->name);

  if (is_same_sheet (iso_map_get_sheet (map, namesake), sheet))
    return namesake;
  for (IsoSheetId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SHEETS); id++)
    if (is_same_sheet (iso_map_get_sheet (map, id), sheet))
      return id;
  return 0;
}

/* Whether @id is @record, under its name or under the numbered one that an earlier transfer gave it. */
static gboolean
is_twin (const IsoMap *map, IsoTableKind table, guint32 id, IsoRecord record)
{
  const char *name = iso_map_get_record_name (map, table, id);

  if (!name || !g_str_has_prefix (name, record.name))
    return FALSE;
  record.name = name;
  return iso_record_equal (&iso_record_types[table], iso_map_get_record (map, table, id), &record);
}

static guint32
find_twin (const IsoMap *map, IsoTableKind table, const IsoRecord *record)
{
  guint32 namesake = iso_map_find_record (map, table, record->name);

  if (!namesake || is_twin (map, table, namesake, *record))
    return namesake;
  for (guint32 id = 1; id <= iso_map_get_last_id (map, table); id++)
    if (is_twin (map, table, id, *record))
      return id;
  return 0;
}

static guint32
bring (IsoTransfer *self, IsoTableKind table, IsoRecord record)
{
  const IsoMap *map = self->target->map;
  guint32 twin;

  iso_transfer_references (self, table, &record);
  if (table == ISO_TABLE_TILES)
    {
      const IsoTile *type = iso_map_get_tile (self->source, record.tile.type);

      record.tile.type = type && !type->type ? iso_transfer_record (self, table, record.tile.type) : 0;
      return iso_draft_intern_tile (self->target, &record.tile);
    }
  *iso_record_find_spare (&iso_record_types[table], &record) |= self->as_library;
  twin = table == ISO_TABLE_SHEETS ? find_same_sheet (map, &record.sheet) : find_twin (map, table, &record);
  return twin ? twin : iso_draft_add_record (self->target, table, &record);
}

guint32
iso_transfer_record (IsoTransfer *self, IsoTableKind table, guint32 id)
{
  gconstpointer record = iso_map_get_record (self->source, table, id);

  if (!record)
    return 0;
  if (!self->ids[table])
    self->ids[table] = g_new0 (guint32, iso_map_get_last_id (self->source, table) + 1);
  if (!self->ids[table][id] && self->as_library && table != ISO_TABLE_SHEETS)
    self->ids[table][id] = iso_map_find_record (self->target->map, table, iso_record_get_name (record));
  if (!self->ids[table][id])
    self->ids[table][id] = bring (self, table, iso_record_get (&iso_record_types[table], record));
  return self->ids[table][id];
}

static void
transfer_reference (IsoTableKind table, guint32 *id, gpointer self)
{
  *id = iso_transfer_record (self, table, *id);
}

void
iso_transfer_references (IsoTransfer *self, IsoTableKind table, gpointer record)
{
  iso_record_foreach_reference (&iso_record_types[table], record, transfer_reference, self);
}

static gboolean
has_room_for (const IsoMap *map, const IsoMap *library)
{
  for (IsoTableKind table = 0; table < ISO_TABLE_TILES; table++)
    if (iso_map_count_records (map, table) + iso_map_count_records (library, table) > ISO_MAX_RECORDS)
      return FALSE;
  return TRUE;
}

void
iso_draft_offer_library (IsoDraft *self, const IsoMap *library)
{
  g_autoptr (IsoTransfer) offer = iso_transfer_new (library, self);

  if (!has_room_for (self->map, library))
    return;
  offer->as_library = TRUE;
  for (IsoTableKind table = ISO_TABLE_MATERIALS; table <= ISO_TABLE_STYLES; table++)
    for (guint32 id = 1; id <= iso_map_get_last_id (library, table); id++)
      iso_transfer_record (offer, table, id);
}
