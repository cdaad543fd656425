/* The rules that join several fields of a record, which its table cannot state. */
#include "iso-native-records.h"

#include "iso-native-blocks.h"
#include <glib/gi18n-lib.h>

/* NULL where @object lacks it, or has null. */
static json_object *
get_member (json_object *object, const char *key)
{
  json_object *value = NULL;

  iso_native_find_member (object, key, &value);
  return value;
}

/* For two keys that mean nothing without each other. */
static gboolean
check_pair (IsoNativeReader *reader, json_object *object, const char *a, const char *b)
{
  return !get_member (object, a) == !get_member (object, b)
         || iso_native_reader_miss_key (reader, get_member (object, a) ? b : a);
}

static gboolean
finish_sheet (IsoNativeReader *reader, json_object *object, IsoRecord *record)
{
  const char *image = json_object_get_string (get_member (object, "image"));
  const char *base64 = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gsize size;
  guchar *data;

  if (get_member (object, "image_base64")
      && !iso_native_read_member (reader, &(IsoField){ "image_base64", ISO_FIELD_TEXT }, object, &base64))
    return FALSE;
  if (!*image)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("The image’s path is empty."));
  if (!base64)
    {
      record->sheet.file = iso_image_loader_open (reader->images, reader->source, image);
      return TRUE;
    }
  data = g_base64_decode (base64, &size);
  bytes = g_bytes_new_take (data, size);
  record->sheet.file = iso_image_loader_open_embedded (reader->images, image, bytes);
  return TRUE;
}

static gboolean
finish_material (IsoNativeReader *reader, json_object *object, IsoRecord *record)
{
  const IsoSheet *sheet = iso_map_get_sheet (iso_draft_get_map (reader->draft), record->material.sheet);

  if (!check_pair (reader, object, "sheet", "cell"))
    return FALSE;
  if (!sheet)
    return get_member (object, "color") || iso_native_reader_miss_key (reader, "color");
  return (sheet->cell_width && sheet->cell_height)
         || iso_native_reader_fail (reader, ISO_ERROR_INVALID,
                                    _ ("The sheet “%s” needs a cell_width and a cell_height."), sheet->name);
}

/* An anchor that the file leaves out is the middle of the bottom edge. */
static void
settle_anchor (IsoPicture *picture, json_object *object)
{
  if (!object || get_member (object, "anchor"))
    return;
  picture->anchor_x = iso_picture_get_size (picture).width / 2.0;
  picture->anchor_y = iso_picture_get_size (picture).height;
}

static gboolean
finish_sprite (IsoNativeReader *reader, json_object *object, IsoRecord *record)
{
  json_object *turns = get_member (object, "turns");

  for (gsize turn = 1; turns && turn < G_N_ELEMENTS (record->sprite.pictures); turn++)
    settle_anchor (&record->sprite.pictures[turn], json_object_array_get_idx (turns, turn - 1));
  settle_anchor (&record->sprite.pictures[0], object);
  settle_anchor (&record->sprite.low, get_member (object, "low"));
  return check_pair (reader, object, "sheet", "rect");
}

static IsoTileNumber
find_tile (IsoNativeReader *reader, guint32 id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (reader->tile_numbers, GUINT_TO_POINTER (id)));
}

static gboolean
finish_tile (IsoNativeReader *reader, json_object *object, IsoRecord *record)
{
  guint n_tiles = g_hash_table_size (reader->tile_numbers);

  if (find_tile (reader, record->tile.id))
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("The tile id %u is repeated."),
                                   record->tile.id);
  if (n_tiles == ISO_MAX_TILES)
    return iso_native_reader_fail (reader, ISO_ERROR_LIMIT, _ ("A map can hold at most %d different tiles"),
                                   ISO_MAX_TILES);
  /* Tiles are numbered in the order in which they are added. */
  return g_hash_table_insert (reader->tile_numbers, GUINT_TO_POINTER (record->tile.id),
                              GUINT_TO_POINTER (n_tiles + 1));
}

/* Links a turned copy to its tile type, which may come after it. */
static gboolean
link_tile (IsoNativeReader *reader, json_object *object, gsize index, gpointer data)
{
  const IsoMap *map = iso_draft_get_map (reader->draft);
  IsoTile tile = *iso_map_get_tile (map, index + 1);

  if (!get_member (object, "copy_of"))
    return TRUE;
  tile.type = find_tile (reader, json_object_get_int (get_member (object, "copy_of")));
  if (!iso_map_get_record_name (map, ISO_TABLE_TILES, tile.type) || tile.name)
    return iso_native_reader_fail (
        reader, ISO_ERROR_INVALID,
        _ ("“copy_of” must be the id of a named tile, in a tile that has no name."));
  iso_draft_set_tile (reader->draft, tile.number, &tile);
  return TRUE;
}

static gboolean
finish_object (IsoNativeReader *reader, json_object *object, IsoRecord *record)
{
  return record->object.kind != ISO_OBJECT_BOX || get_member (object, "size")
         || iso_native_reader_miss_key (reader, "size");
}

static gboolean
add_layer (IsoNativeReader *reader, json_object *object, const IsoLayer *layer)
{
  int index = iso_draft_add_layer (reader->draft, layer);
  json_object *blocks = NULL;
  const char *key = iso_native_find_member (object, "blocks", &blocks);
  IsoLayerId id;

  if (!iso_native_reader_check_draft (reader))
    return FALSE;
  id = iso_map_get_layer (iso_draft_get_map (reader->draft), index)->id;
  g_hash_table_insert (reader->layer_names, g_strdup (layer->name),
                       GUINT_TO_POINTER (g_hash_table_contains (reader->layer_names, layer->name) ? 0 : id));
  if (!key)
    return TRUE;
  iso_native_reader_enter (reader, key, 0);
  return iso_native_reader_leave (
      reader, iso_native_read_blocks (reader, index,
                                      iso_source_get_text (reader->source) + json_object_get_int64 (blocks)));
}

static gboolean
read_record (IsoNativeReader *reader, json_object *object, gsize index, gpointer data)
{
  static gboolean (*const finishers[ISO_N_TABLES]) (IsoNativeReader *, json_object *, IsoRecord *) = {
    [ISO_TABLE_SHEETS] = finish_sheet,   [ISO_TABLE_MATERIALS] = finish_material,
    [ISO_TABLE_SPRITES] = finish_sprite, [ISO_TABLE_TILES] = finish_tile,
    [ISO_TABLE_OBJECTS] = finish_object,
  };
  const IsoRecordType *type = data;
  int table = (int) (type - iso_record_types);
  gboolean is_art = table < ISO_TABLE_TILES;
  IsoRecord record = iso_record_get (type, NULL);
  guint32 id;

  if (!iso_native_read_fields (reader, type->fields, object, &record))
    return FALSE;
  if (table == ISO_RECORD_LAYER)
    return add_layer (reader, object, &record.layer);
  if (is_art && !*record.name)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("The name is empty."));
  if (is_art && iso_map_find_record (iso_draft_get_map (reader->draft), table, record.name))
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("The name “%s” is repeated."), record.name);
  if (finishers[table] && !finishers[table](reader, object, &record))
    return FALSE;
  id = iso_draft_add_record (reader->draft, table, &record);
  if (is_art)
    iso_native_reader_add_name (reader, table, record.name, id);
  return iso_native_reader_check_draft (reader);
}

gboolean
iso_native_read_records (IsoNativeReader *reader, json_object *root, const IsoRecordType *type)
{
  json_object *items = NULL;
  const char *key = iso_native_find_member (root, type->key, &items);

  if (!items)
    return TRUE;
  iso_native_reader_enter (reader, key, 0);
  return iso_native_reader_leave (reader, iso_native_read_items (reader, items, read_record, (gpointer) type)
                                              && (type != &iso_record_types[ISO_TABLE_TILES]
                                                  || iso_native_read_items (reader, items, link_tile, NULL)));
}
