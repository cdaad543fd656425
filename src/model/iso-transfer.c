#include "iso-transfer.h"

#include "private/iso-map-private.h"

struct IsoTransfer
{
  IsoMap *source;
  IsoDraft *target;
  gboolean as_library;        /* Records arrive spare, and yield to any of the same name. */
  guint32 *ids[ISO_N_TABLES]; /* The target's id by the source's, once it is known. */
};

typedef guint32 (*BringFunc) (IsoTransfer *self, gconstpointer record);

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

static guint32
transfer (IsoTransfer *self, IsoTableKind table, guint32 id, BringFunc bring)
{
  gconstpointer record = iso_table_get (self->source->tables[table], id);

  if (!record)
    return 0;
  if (!self->ids[table])
    self->ids[table] = g_new0 (guint32, iso_map_get_last_id (self->source, table) + 1);
  if (!self->ids[table][id] && self->as_library && table != ISO_TABLE_SHEETS)
    self->ids[table][id] = iso_map_find_record (self->target->map, table, iso_record_get_name (record));
  if (!self->ids[table][id])
    self->ids[table][id] = bring (self, record);
  return self->ids[table][id];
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
bring_sheet (IsoTransfer *self, gconstpointer record)
{
  const IsoMap *map = self->target->map;
  IsoSheet sheet = *(const IsoSheet *) record;
  IsoSheetId namesake = iso_map_find_record (map, ISO_TABLE_SHEETS, sheet.name);

  if (is_same_sheet (iso_map_get_sheet (map, namesake), &sheet))
    return namesake;
  for (IsoSheetId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SHEETS); id++)
    if (is_same_sheet (iso_map_get_sheet (map, id), &sheet))
      return id;
  sheet.spare |= self->as_library;
  return iso_draft_add_sheet (self->target, &sheet);
}

static void
transfer_sheet (IsoTransfer *self, IsoSheetId *id)
{
  *id = transfer (self, ISO_TABLE_SHEETS, *id, bring_sheet);
}

/* Whether @id is @record, under its name or under the numbered one that an earlier transfer gave it. */
static gboolean
is_twin (const IsoMap *map, IsoTableKind table, guint32 id, gpointer record)
{
  gconstpointer other = iso_table_get (map->tables[table], id);
  const char *name = iso_record_get_name (record);
  gboolean equal;

  if (!other || !g_str_has_prefix (iso_record_get_name (other), name))
    return FALSE;
  *(const char **) record = iso_record_get_name (other);
  equal = iso_record_equal (iso_record_type_for_table (table), other, record);
  *(const char **) record = name;
  return equal;
}

static guint32
find_twin (const IsoTransfer *self, IsoTableKind table, gpointer record)
{
  const IsoMap *map = self->target->map;
  guint32 namesake = iso_map_find_record (map, table, iso_record_get_name (record));

  if (!namesake || is_twin (map, table, namesake, record))
    return namesake;
  for (guint32 id = 1; id <= iso_map_get_last_id (map, table); id++)
    if (is_twin (map, table, id, record))
      return id;
  return 0;
}

static guint32
bring_material (IsoTransfer *self, gconstpointer record)
{
  IsoMaterial material = *(const IsoMaterial *) record;
  IsoMaterialId twin;

  transfer_sheet (self, &material.sheet);
  material.spare |= self->as_library;
  twin = find_twin (self, ISO_TABLE_MATERIALS, &material);
  return twin ? twin : iso_draft_add_material (self->target, &material);
}

IsoMaterialId
iso_transfer_material (IsoTransfer *self, IsoMaterialId id)
{
  return transfer (self, ISO_TABLE_MATERIALS, id, bring_material);
}

static guint32
bring_sprite (IsoTransfer *self, gconstpointer record)
{
  IsoSprite sprite = *(const IsoSprite *) record;
  IsoSpriteId twin;

  for (gsize turn = 0; turn < G_N_ELEMENTS (sprite.pictures); turn++)
    transfer_sheet (self, &sprite.pictures[turn].sheet);
  transfer_sheet (self, &sprite.low.sheet);
  sprite.spare |= self->as_library;
  twin = find_twin (self, ISO_TABLE_SPRITES, &sprite);
  return twin ? twin : iso_draft_add_sprite (self->target, &sprite);
}

IsoSpriteId
iso_transfer_sprite (IsoTransfer *self, IsoSpriteId id)
{
  return transfer (self, ISO_TABLE_SPRITES, id, bring_sprite);
}

static guint32
bring_tile (IsoTransfer *self, gconstpointer record)
{
  IsoTile tile = *(const IsoTile *) record;
  const IsoTile *type = iso_map_get_tile (self->source, tile.type);

  tile.material = iso_transfer_material (self, tile.material);
  tile.ramp_sides = iso_transfer_material (self, tile.ramp_sides);
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    tile.face_materials[face] = iso_transfer_material (self, tile.face_materials[face]);
  tile.sprite = iso_transfer_sprite (self, tile.sprite);
  tile.type = type && !type->type ? iso_transfer_tile (self, tile.type) : 0;
  return iso_draft_intern_tile (self->target, &tile);
}

IsoTileNumber
iso_transfer_tile (IsoTransfer *self, IsoTileNumber number)
{
  return (IsoTileNumber) transfer (self, ISO_TABLE_TILES, number, bring_tile);
}

static guint32
bring_style (IsoTransfer *self, gconstpointer record)
{
  IsoStyle style = *(const IsoStyle *) record;
  IsoMaterialId *parts[] = ISO_STYLE_PARTS (&style);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    *parts[i] = iso_transfer_material (self, *parts[i]);
  style.spare = TRUE;
  return iso_draft_add_style (self->target, &style);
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
  static const BringFunc bringers[] = {
    [ISO_TABLE_MATERIALS] = bring_material,
    [ISO_TABLE_SPRITES] = bring_sprite,
    [ISO_TABLE_STYLES] = bring_style,
  };
  g_autoptr (IsoTransfer) offer = iso_transfer_new (library, self);

  if (!has_room_for (self->map, library))
    return;
  offer->as_library = TRUE;
  for (IsoTableKind table = ISO_TABLE_MATERIALS; table <= ISO_TABLE_STYLES; table++)
    for (guint32 id = 1; id <= iso_map_get_last_id (library, table); id++)
      transfer (offer, table, id, bringers[table]);
}
