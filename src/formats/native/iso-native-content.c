/* Tiles, layers and objects in a map file. */
#include "iso-native-blocks.h"
#include "iso-native-records.h"

#include <glib/gi18n-lib.h>

#define COORDINATES(type, member, n)                                                                         \
  &iso_codec_numbers, offsetof (type, member), .min = -ISO_MAX_FILE_NUMBER, .max = ISO_MAX_FILE_NUMBER,      \
                                               .count = (n)
#define TURN(type, member) &iso_codec_integer, offsetof (type, member), 0, 0, 3
#define FLAG(type, member) &iso_codec_boolean, offsetof (type, member)
#define WORD(member, n, namer)                                                                               \
  &iso_codec_word, offsetof (ObjectEntry, member), .count = (n), .get_word = (namer)
#define RAMP_SIDES "ramp_sides"

/* An IsoOrientation in fields that the codecs can read. */
typedef struct
{
  int turn;
  gboolean mirrored;
} Turning;

static IsoOrientation
pack (Turning turning)
{
  return (IsoOrientation){ (guint8) turning.turn, turning.mirrored != FALSE };
}

static Turning
unpack (IsoOrientation orientation)
{
  return (Turning){ orientation.turn, orientation.mirrored };
}

typedef struct
{
  IsoTile tile;
  int faces, copy_of;
  IsoMaterialId overrides[ISO_N_FACES + 1]; /* The last is for the sides of ramps. */
  Turning sprite, copy;
} TileEntry;

static const IsoMember material_field = { .table = ISO_TABLE_MATERIALS };

static const char *
get_override_name (int index)
{
  return index < ISO_N_FACES ? iso_face_get_name (index) : RAMP_SIDES;
}

static gboolean
read_overrides (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  IsoMaterialId *overrides = place;
  json_object_iter member;

  if (!json_object_is_type (value, json_type_object))
    return iso_native_reader_expect (reader, _ ("an object"));
  json_object_object_foreachC (value, member)
  {
    int index = 0;

    while (index <= ISO_N_FACES && g_ascii_strcasecmp (member.key, get_override_name (index)) != 0)
      index++;
    if (index > ISO_N_FACES || overrides[index])
      return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown or repeated face “%s”."),
                                     member.key);
    iso_native_reader_enter (reader, member.key, 0);
    if (!iso_native_reader_leave (
            reader,
            !member.val || iso_codec_reference.read (reader, &material_field, member.val, &overrides[index])))
      return FALSE;
  }
  return TRUE;
}

static void
write_overrides (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  const IsoMaterialId *overrides = place;

  g_string_append_c (writer->text, '{');
  for (int index = 0; index <= ISO_N_FACES; index++)
    if (overrides[index])
      {
        iso_native_write_key (writer, get_override_name (index), " ");
        iso_codec_reference.write (writer, &material_field, &overrides[index]);
      }
  g_string_append (writer->text, " }");
}

static const IsoCodec overrides_codec = { sizeof (IsoMaterialId[ISO_N_FACES + 1]), read_overrides,
                                          write_overrides };

static const IsoMember tile_fields[] = {
  { "id", &iso_codec_integer, offsetof (IsoTile, id), ISO_MEMBER_REQUIRED, 1, G_MAXINT32 },
  { "faces", &iso_codec_integer, offsetof (TileEntry, faces), ISO_MEMBER_REQUIRED, 0, ISO_FACES_ALL },
  { "material", ISO_REFERENCE (IsoTile, material, ISO_TABLE_MATERIALS) },
  { "face_materials", &overrides_codec, offsetof (TileEntry, overrides) },
  { "sprite", ISO_REFERENCE (IsoTile, sprite, ISO_TABLE_SPRITES) },
  { "sprite_turn", TURN (TileEntry, sprite.turn) },
  { "sprite_mirrored", FLAG (TileEntry, sprite.mirrored) },
  { "name", &iso_codec_text, offsetof (IsoTile, name) },
  { "blocked", FLAG (IsoTile, blocked) },
  { "area", &iso_codec_integer, offsetof (IsoTile, area), 0, -G_MAXINT32, G_MAXINT32 },
  { "copy_of", &iso_codec_integer, offsetof (TileEntry, copy_of), 0, 1, G_MAXINT32 },
  { "copy_turn", TURN (TileEntry, copy.turn) },
  { "copy_mirrored", FLAG (TileEntry, copy.mirrored) },
  { "properties", &iso_codec_json, offsetof (IsoTile, properties) },
  { NULL },
};

static IsoTileNumber
find_tile (IsoNativeReader *reader, guint32 id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (reader->tile_numbers, GUINT_TO_POINTER (id)));
}

static gboolean
read_tile (IsoNativeReader *reader, json_object *object)
{
  TileEntry entry = { 0 };
  IsoTile *tile = &entry.tile;

  if (!iso_fields_read (reader, tile_fields, object, &entry, &tile->extras))
    return FALSE;
  if (find_tile (reader, tile->id))
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("The tile id %u is repeated."), tile->id);
  if (g_hash_table_size (reader->tile_numbers) == ISO_MAX_TILES)
    return iso_native_reader_fail (reader, ISO_ERROR_LIMIT, _ ("A map can hold at most %d different tiles"),
                                   ISO_MAX_TILES);
  tile->faces = (IsoFaces) entry.faces;
  memcpy (tile->face_materials, entry.overrides, sizeof tile->face_materials);
  tile->ramp_sides = entry.overrides[ISO_N_FACES];
  tile->sprite_orientation = pack (entry.sprite);
  tile->type_orientation = pack (entry.copy);
  g_hash_table_insert (reader->tile_numbers, GUINT_TO_POINTER (tile->id),
                       GUINT_TO_POINTER (iso_draft_add_tile (reader->draft, tile)));
  return iso_native_reader_check_draft (reader);
}

static gboolean
link_tile (IsoNativeReader *reader, json_object *object, gpointer data)
{
  const IsoMap *map = iso_draft_get_map (reader->draft);
  IsoTile tile = *iso_map_get_tile (map, reader->path[reader->depth - 1].index + 1);
  json_object *id = NULL;
  const IsoTile *type;

  if (!iso_fields_find (object, "copy_of", &id) || !id)
    return TRUE;
  tile.type = find_tile (reader, json_object_get_int (id));
  type = iso_map_get_tile (map, tile.type);
  if (!type || !type->name || tile.name)
    return iso_native_reader_fail (
        reader, ISO_ERROR_INVALID,
        _ ("“copy_of” must be the id of a named tile, in a tile that has no name."));
  iso_draft_set_tile (reader->draft, tile.number, &tile);
  return TRUE;
}

gboolean
iso_native_link_tiles (IsoNativeReader *reader, json_object *tiles)
{
  return iso_native_read_items (reader, tiles, link_tile, NULL);
}

static gboolean
write_tile (IsoNativeWriter *writer, guint32 number)
{
  const IsoTile *tile = iso_map_get_tile (writer->map, number);
  const IsoTile *type = tile && !tile->name ? iso_map_get_tile (writer->map, tile->type) : NULL;
  TileEntry entry;

  if (!tile)
    return FALSE;
  entry = (TileEntry){ *tile, tile->faces, .sprite = unpack (tile->sprite_orientation) };
  if (type && type->name)
    {
      entry.copy_of = (int) type->id;
      entry.copy = unpack (tile->type_orientation);
    }
  memcpy (entry.overrides, tile->face_materials, sizeof tile->face_materials);
  entry.overrides[ISO_N_FACES] = tile->ramp_sides;
  iso_fields_write (writer, tile_fields, &entry, &(TileEntry){ 0 }, tile->extras, " ");
  return TRUE;
}

static const IsoMember area_field = { .min = -G_MAXINT32, .max = G_MAXINT32 };
static const IsoMember point_field = { .min = -ISO_MAX_FILE_NUMBER, .max = ISO_MAX_FILE_NUMBER, .count = 3 };

/* An array of any length, which is read into a GArray. */
typedef struct
{
  const IsoCodec *codec;
  const IsoMember *field;
  GArray *items;
} List;

static gboolean
read_list_item (IsoNativeReader *reader, json_object *item, gpointer data)
{
  List *list = data;
  guint index = list->items->len;

  g_array_set_size (list->items, index + 1);
  return list->codec->read (reader, list->field, item,
                            list->items->data + (gsize) index * g_array_get_element_size (list->items));
}

static gboolean
read_list (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  return iso_native_read_items (reader, value, read_list_item, place);
}

static void
write_list (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  const List *list = place;

  for (guint i = 0; i < list->items->len; i++)
    {
      g_string_append (writer->text, i == 0 ? "[" : ", ");
      list->codec->write (writer, list->field,
                          list->items->data + (gsize) i * g_array_get_element_size (list->items));
    }
  g_string_append_c (writer->text, ']');
}

static const IsoCodec list_codec = { sizeof (List), read_list, write_list };

typedef struct
{
  IsoLayer layer;
  List areas;
} LayerEntry;

static gboolean
has_areas (gconstpointer layer)
{
  return ((const IsoLayer *) layer)->n_lower_in_areas > 0;
}

static const IsoMember layer_fields[] = {
  { "name", &iso_codec_text, offsetof (IsoLayer, name), ISO_MEMBER_ALWAYS },
  { "visible", FLAG (IsoLayer, visible) },
  { "locked", FLAG (IsoLayer, locked) },
  { "lowered", FLAG (IsoLayer, lowered) },
  { "lower_in_areas", &list_codec, offsetof (LayerEntry, areas), .is_wanted = has_areas },
  { "open", FLAG (IsoLayer, open) },
  { "over", FLAG (IsoLayer, over) },
  { "opacity", &iso_codec_number, offsetof (IsoLayer, opacity), 0, 0, 1 },
  { "tint", &iso_codec_color, offsetof (IsoLayer, tint) },
  { "offset", COORDINATES (IsoLayer, offset_x, 2) },
  { "properties", &iso_codec_json, offsetof (IsoLayer, properties) },
  { "blocks" },
  { NULL },
};

gboolean
iso_native_read_layer (IsoNativeReader *reader, json_object *object)
{
  g_autoptr (GArray) areas = g_array_new (FALSE, TRUE, sizeof (int));
  LayerEntry entry = { ISO_LAYER_INIT (""), { &iso_codec_integer, &area_field, areas } };
  json_object *blocks = NULL;
  const char *key;
  int index;

  if (!iso_fields_read (reader, layer_fields, object, &entry, &entry.layer.extras))
    return FALSE;
  entry.layer.lower_in_areas = (const int *) (gpointer) areas->data;
  entry.layer.n_lower_in_areas = areas->len;
  index = iso_draft_add_layer (reader->draft, &entry.layer);
  if (!iso_native_reader_check_draft (reader))
    return FALSE;
  g_hash_table_insert (
      reader->layer_names, g_strdup (entry.layer.name),
      GUINT_TO_POINTER (g_hash_table_contains (reader->layer_names, entry.layer.name) ? 0 : index + 1));
  key = iso_fields_find (object, "blocks", &blocks);
  if (!key)
    return TRUE;
  iso_native_reader_enter (reader, key, 0);
  return iso_native_reader_leave (
      reader, iso_native_read_blocks (reader, index,
                                      iso_source_get_text (reader->source) + json_object_get_int64 (blocks)));
}

void
iso_native_write_layer_settings (IsoNativeWriter *writer, const IsoLayer *layer, const char *gap)
{
  g_autoptr (GArray) areas = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)),
                                                  layer->lower_in_areas, layer->n_lower_in_areas);

  iso_fields_write (writer, layer_fields, &(LayerEntry){ *layer, { &iso_codec_integer, &area_field, areas } },
                    &(LayerEntry){ ISO_LAYER_INIT (NULL) }, layer->extras, gap);
}

typedef struct
{
  IsoObject object;
  int facing; /* ISO_N_SIDES for none. */
  Turning sprite;
  List points;
} ObjectEntry;

static gboolean
read_layer_reference (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  const IsoMap *map = iso_draft_get_map (reader->draft);
  gpointer named = NULL;
  int index = 0;

  if (!json_object_is_type (value, json_type_string))
    {
      if (!iso_codec_integer.read (reader, &(IsoMember){ .max = iso_map_get_n_layers (map) - 1.0 }, value,
                                   &index))
        return FALSE;
    }
  else if (!g_hash_table_lookup_extended (reader->layer_names, json_object_get_string (value), NULL, &named))
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown layer “%s”."),
                                   json_object_get_string (value));
  else if ((index = GPOINTER_TO_INT (named) - 1) < 0)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID,
                                   _ ("Several layers are called “%s”. Give its index instead."),
                                   json_object_get_string (value));
  *(IsoLayerId *) place = iso_map_get_layer (map, index)->id;
  return TRUE;
}

static void
write_layer_reference (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  int index = iso_map_find_layer (writer->map, *(const IsoLayerId *) place);
  const char *name = index >= 0 ? iso_map_get_layer (writer->map, index)->name : NULL;

  if (index < 0)
    g_string_append (writer->text, "null");
  else if (name && GPOINTER_TO_UINT (g_hash_table_lookup (writer->layer_name_counts, name)) == 1)
    iso_native_write_string (writer, name);
  else
    iso_codec_integer.write (writer, field, &index);
}

static const IsoCodec layer_codec = { sizeof (IsoLayerId), read_layer_reference, write_layer_reference };

static const char *
get_kind_name (int kind)
{
  return iso_object_kind_get_name (kind);
}

static const char *
get_side_name (int side)
{
  return iso_side_get_name (side);
}

static const char *
get_trigger_name (int trigger)
{
  return iso_trigger_get_name (trigger);
}

static const char *
get_effect_name (int effect)
{
  return iso_effect_get_name (effect);
}

static const char *
get_shape_name (int shape)
{
  return iso_shape_get_name (shape);
}

static gboolean
has_size (gconstpointer record)
{
  const IsoObject *object = record;

  return object->kind == ISO_OBJECT_BOX || object->size.x != 0 || object->size.y != 0 || object->size.z != 0;
}

static gboolean
has_effect (gconstpointer record)
{
  const IsoObject *object = record;

  return object->kind == ISO_OBJECT_ACTION || object->trigger || object->effect;
}

static gboolean
has_target (gconstpointer record)
{
  const IsoObject *object = record;

  return object->effect == ISO_EFFECT_TELEPORT || object->target.x != 0 || object->target.y != 0
         || object->target.z != 0;
}

static gboolean
has_points (gconstpointer object)
{
  return ((const IsoObject *) object)->n_points > 0;
}

static const IsoMember object_fields[] = {
  { "kind", WORD (object.kind, ISO_N_OBJECT_KINDS, get_kind_name), .flags = ISO_MEMBER_REQUIRED },
  { "name", &iso_codec_text, offsetof (IsoObject, name) },
  { "position", COORDINATES (IsoObject, position, 3), .flags = ISO_MEMBER_REQUIRED },
  { "size", COORDINATES (IsoObject, size, 3), .is_wanted = has_size },
  { "material", ISO_REFERENCE (IsoObject, material, ISO_TABLE_MATERIALS) },
  { "pushable", FLAG (IsoObject, pushable) },
  { "wireframe", FLAG (IsoObject, wireframe) },
  { "facing", WORD (facing, ISO_N_SIDES, get_side_name) },
  { "trigger", WORD (object.trigger, ISO_N_TRIGGERS, get_trigger_name), .is_wanted = has_effect },
  { "effect", WORD (object.effect, ISO_N_EFFECTS, get_effect_name), .is_wanted = has_effect },
  { "text", &iso_codec_text, offsetof (IsoObject, text) },
  { "target", COORDINATES (IsoObject, target, 3), .is_wanted = has_target },
  { "layer", &layer_codec, offsetof (IsoObject, layer) },
  { "shape", WORD (object.shape, ISO_N_SHAPES, get_shape_name) },
  { "points", &list_codec, offsetof (ObjectEntry, points), .is_wanted = has_points },
  { "sprite", ISO_REFERENCE (IsoObject, sprite, ISO_TABLE_SPRITES) },
  { "sprite_turn", TURN (ObjectEntry, sprite.turn) },
  { "sprite_mirrored", FLAG (ObjectEntry, sprite.mirrored) },
  { "picture_size", &iso_codec_numbers, offsetof (IsoObject, picture_width), 0, 0, ISO_MAX_FILE_NUMBER, 2 },
  { "properties", &iso_codec_json, offsetof (IsoObject, properties) },
  { NULL },
};

static gboolean
read_object (IsoNativeReader *reader, json_object *value)
{
  g_autoptr (GArray) points = g_array_new (FALSE, TRUE, sizeof (IsoPoint));
  ObjectEntry entry = { .facing = ISO_N_SIDES, .points = { &iso_codec_numbers, &point_field, points } };
  IsoObject *object = &entry.object;
  json_object *size = NULL;

  if (!iso_fields_read (reader, object_fields, value, &entry, &object->extras))
    return FALSE;
  iso_fields_find (value, "size", &size);
  if (object->kind == ISO_OBJECT_BOX && !size)
    return iso_native_reader_miss_key (reader, "size");
  object->has_facing = entry.facing < ISO_N_SIDES;
  object->facing = entry.facing % ISO_N_SIDES;
  object->sprite_orientation = pack (entry.sprite);
  object->points = (const IsoPoint *) (gpointer) points->data;
  object->n_points = points->len;
  iso_draft_add_object (reader->draft, object);
  return iso_native_reader_check_draft (reader);
}

static gboolean
write_object (IsoNativeWriter *writer, guint32 id)
{
  const IsoObject *object = iso_map_get_object (writer->map, id);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (IsoPoint));
  ObjectEntry entry;

  if (!object)
    return FALSE;
  g_array_append_vals (points, object->points, object->n_points);
  entry = (ObjectEntry){ *object,
                         object->has_facing ? object->facing : ISO_N_SIDES,
                         unpack (object->sprite_orientation),
                         { &iso_codec_numbers, &point_field, points } };
  iso_fields_write (writer, object_fields, &entry, &(ObjectEntry){ .facing = ISO_N_SIDES }, object->extras,
                    " ");
  return TRUE;
}

const IsoRecordList iso_list_tiles = { "tiles", ISO_TABLE_TILES, TRUE, read_tile, write_tile };
const IsoRecordList iso_list_objects = { "objects", ISO_TABLE_OBJECTS, FALSE, read_object, write_object };
