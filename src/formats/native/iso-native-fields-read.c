#include "iso-native-fields.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const char *
iso_native_find_member (json_object *object, const char *key, json_object **value)
{
  json_object_iter member;

  if (json_object_object_get_ex (object, key, value))
    return key;
  json_object_object_foreachC (object, member) if (g_ascii_strcasecmp (member.key, key) == 0)
  {
    *value = member.val;
    return member.key;
  }
  return NULL;
}

gboolean
iso_native_read_items (IsoNativeReader *reader, json_object *list, IsoItemFunc read, gpointer data)
{
  if (!json_object_is_type (list, json_type_array))
    return iso_native_reader_expect (reader, _ ("an array"));
  for (gsize i = 0; i < json_object_array_length (list); i++)
    {
      iso_native_reader_enter (reader, NULL, i);
      if (!iso_native_reader_leave (reader, read (reader, json_object_array_get_idx (list, i), i, data)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_number (IsoNativeReader *reader, const IsoField *field, json_object *value, double *number)
{
  g_autofree char *expected = NULL;

  *number = json_object_get_double (value);
  if ((json_object_is_type (value, json_type_int) || json_object_is_type (value, json_type_double))
      && *number >= field->min && *number <= field->max
      && (field->kind == ISO_FIELD_NUMBER || *number == floor (*number)))
    return TRUE;
  if (field->kind != ISO_FIELD_NUMBER)
    return iso_native_reader_expect_range (reader, (gint64) field->min, (gint64) field->max);
  expected = g_strdup_printf (_ ("a number from %d to %d"), (int) field->min, (int) field->max);
  return iso_native_reader_expect (reader, expected);
}

/* Without the spaces round it. Empty if @value is no string. */
static char *
dup_trimmed (json_object *value)
{
  return g_strstrip (
      g_strdup (json_object_is_type (value, json_type_string) ? json_object_get_string (value) : ""));
}

static gboolean
read_color (IsoNativeReader *reader, json_object *value, IsoColor *color)
{
  g_autofree char *text = dup_trimmed (value);

  return iso_color_parse (text, color)
         || iso_native_reader_expect (reader, _ ("a colour, as #rrggbb or #rrggbbaa"));
}

static gboolean
read_word (IsoNativeReader *reader, const IsoField *field, json_object *value, int *index)
{
  g_autofree char *text = dup_trimmed (value);
  g_autoptr (GString) words = NULL;
  g_autofree char *expected = NULL;

  for (*index = 0; field->words[*index].name; (*index)++)
    if (g_ascii_strcasecmp (text, field->words[*index].name) == 0)
      return TRUE;
  words = g_string_new (NULL);
  for (int i = 0; i < *index; i++)
    g_string_append_printf (words, "%s\"%s\"", i > 0 ? ", " : "", field->words[i].name);
  expected = g_strdup_printf (_ ("one of %s"), words->str);
  return iso_native_reader_expect (reader, expected);
}

static gboolean
read_reference (IsoNativeReader *reader, IsoTableKind table, const char *name, guint32 *id)
{
  *id = iso_native_reader_find_name (reader, table, name);
  if (*id)
    return TRUE;
  if (table == ISO_TABLE_MATERIALS)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown material “%s”."), name);
  if (table == ISO_TABLE_SHEETS)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown sheet “%s”."), name);
  return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown sprite “%s”."), name);
}

/* By its name, or by its index. */
static gboolean
read_layer (IsoNativeReader *reader, json_object *value, IsoLayerId *id)
{
  const IsoMap *map = iso_draft_get_map (reader->draft);
  const char *name = json_object_is_type (value, json_type_string) ? json_object_get_string (value) : NULL;
  gpointer named = NULL;
  double index = 0;

  if (!name && !read_number (reader, &(IsoField){ .max = iso_map_get_n_layers (map) - 1.0 }, value, &index))
    return FALSE;
  if (name && !g_hash_table_lookup_extended (reader->layer_names, name, NULL, &named))
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown layer “%s”."), name);
  if (name && !named)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID,
                                   _ ("Several layers are called “%s”. Give its index instead."), name);
  *id = name ? GPOINTER_TO_UINT (named) : iso_map_get_layer (map, (guint) index)->id;
  return TRUE;
}

/* A field, and where its first value goes. */
typedef struct
{
  const IsoField *field;
  char *place;
} Values;

static gboolean
read_bit (IsoNativeReader *reader, json_object *item, gsize index, gpointer data)
{
  Values *bits = data;
  int bit;

  if (!read_word (reader, bits->field, item, &bit))
    return FALSE;
  iso_field_set_integer (bits->field, bits->place,
                         iso_field_get_integer (bits->field, bits->place) | 1 << bit);
  return TRUE;
}

static gboolean
read_value (IsoNativeReader *reader, const IsoField *field, json_object *value, gpointer place)
{
  double number = 0;

  switch (field->kind)
    {
    case ISO_FIELD_JSON:
      *(const char **) place = iso_json_peek_text (value);
      return TRUE;
    case ISO_FIELD_FLAG:
      iso_field_set_integer (field, place, json_object_get_boolean (value));
      return json_object_is_type (value, json_type_boolean)
             || iso_native_reader_expect (reader, _ ("true or false"));
    case ISO_FIELD_INTEGER:
    case ISO_FIELD_TILE: /* It may name a later tile, so it is looked up once all are read. */
      if (!read_number (reader, field, value, &number))
        return FALSE;
      iso_field_set_integer (field, place, field->kind == ISO_FIELD_TILE ? 0 : (int) number);
      return TRUE;
    case ISO_FIELD_NUMBER:
      return read_number (reader, field, value, place);
    case ISO_FIELD_COLOR:
      return read_color (reader, value, place);
    case ISO_FIELD_WORD:
      return read_word (reader, field, value, place);
    case ISO_FIELD_WORDS:
      return iso_native_read_items (reader, value, read_bit, &(Values){ field, place });
    case ISO_FIELD_LAYER:
      return read_layer (reader, value, place);
    case ISO_FIELD_GROUP:
      return !value || iso_native_read_fields (reader, field->members, value, place);
    default:
      break;
    }
  /* The rest are strings. An image is opened with the rest of its sheet. */
  if (!json_object_is_type (value, json_type_string))
    return iso_native_reader_expect (reader, _ ("a string"));
  if (field->kind == ISO_FIELD_TEXT)
    *(const char **) place = json_object_get_string (value);
  return field->kind != ISO_FIELD_REFERENCE
         || read_reference (reader, field->table, json_object_get_string (value), place);
}

static gboolean
read_element (IsoNativeReader *reader, json_object *item, gsize index, gpointer data)
{
  const Values *values = data;

  if (index >= values->field->count)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID,
                                   _ ("A sprite has at most three further turns."));
  return read_value (reader, values->field, item, values->place + index * values->field->size);
}

/* One value, or an array of the field's `count`. Only an array of groups may stop short. */
static gboolean
read_values (IsoNativeReader *reader, const IsoField *field, json_object *value, gpointer place)
{
  g_autofree char *expected = NULL;

  if (field->count == 0)
    return read_value (reader, field, value, place);
  if (field->kind == ISO_FIELD_GROUP
      || (json_object_is_type (value, json_type_array) && json_object_array_length (value) == field->count))
    return iso_native_read_items (reader, value, read_element, &(Values){ field, place });
  expected = g_strdup_printf (_ ("an array of %d numbers"), (int) field->count);
  return iso_native_reader_expect (reader, expected);
}

static gboolean
read_list_item (IsoNativeReader *reader, json_object *item, gsize index, gpointer data)
{
  const Values *list = data;

  return read_values (reader, list->field, item, list->place + index * iso_field_get_stride (list->field));
}

static void
free_list (json_object *array, void *list)
{
  g_free (list);
}

static gboolean
read_field (IsoNativeReader *reader, const IsoField *field, json_object *value, gpointer record)
{
  guint length = json_object_is_type (value, json_type_array) ? json_object_array_length (value) : 0;
  char *list = field->length_offset ? g_malloc_n (length, iso_field_get_stride (field)) : NULL;

  if (field->presence_offset)
    G_STRUCT_MEMBER (gboolean, record, field->presence_offset) = TRUE;
  if (!field->length_offset)
    return read_values (reader, field, value, G_STRUCT_MEMBER_P (record, field->offset));
  if (list)
    json_object_set_userdata (value, list, free_list);
  G_STRUCT_MEMBER (gpointer, record, field->offset) = list;
  G_STRUCT_MEMBER (guint, record, field->length_offset) = length;
  return iso_native_read_items (reader, value, read_list_item, &(Values){ field, list });
}

/* The field that is called @key in any letter case, or NULL. */
static const IsoField *
find_field (const IsoField *fields, const char *key)
{
  for (; fields->kind != ISO_FIELD_END; fields++)
    if (fields->key && g_ascii_strcasecmp (fields->key, key) == 0)
      return fields;
  return NULL;
}

static void
release_extras (json_object *object, void *extras)
{
  json_object_put (extras);
}

static gboolean
gather_extras (IsoNativeReader *reader, const IsoField *fields, json_object *object, const char **extras)
{
  json_object *unknown = NULL;
  json_object_iter member;

  json_object_object_foreachC (object, member)
  {
    const IsoField *field = find_field (fields, member.key);
    json_object *value;

    if (field && g_str_equal (iso_native_find_member (object, field->key, &value), member.key))
      continue;
    /* Only `face_materials` has no room for extras. */
    if (!extras)
      return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown or repeated face “%s”."),
                                     member.key);
    iso_native_reader_warn_of_key (reader, member.key);
    /* A “Blocks” beside “blocks” is the user's own, but the parser took it for cells and left it unbuilt. */
    if (!field || field->kind != ISO_FIELD_APART)
      value = json_object_get (member.val);
    else if (!iso_native_reader_build_member (reader, member.key, &value))
      return FALSE;
    if (!unknown)
      json_object_set_userdata (object, unknown = json_object_new_object (), release_extras);
    json_object_object_add (unknown, member.key, value);
  }
  if (unknown)
    *extras = iso_json_peek_text (unknown);
  return TRUE;
}

gboolean
iso_native_read_member (IsoNativeReader *reader, const IsoField *field, json_object *object, gpointer record)
{
  json_object *value = NULL;
  const char *key = iso_native_find_member (object, field->key, &value);

  if (!key && field->required)
    return iso_native_reader_miss_key (reader, field->key);
  /* Scripts often write null for what they leave out. */
  if (field->kind == ISO_FIELD_APART || (!value && !field->required))
    return TRUE;
  iso_native_reader_enter (reader, key, 0);
  return iso_native_reader_leave (reader, read_field (reader, field, value, record));
}

gboolean
iso_native_read_fields (IsoNativeReader *reader, const IsoField *fields, json_object *object, gpointer record)
{
  const char **extras = NULL;

  if (!json_object_is_type (object, json_type_object))
    return iso_native_reader_expect (reader, _ ("an object"));
  for (const IsoField *field = fields; field->kind != ISO_FIELD_END; field++)
    if (field->kind == ISO_FIELD_EXTRAS)
      extras = G_STRUCT_MEMBER_P (record, field->offset);
    else if (field->key && !iso_native_read_member (reader, field, object, record))
      return FALSE;
  return gather_extras (reader, fields, object, extras);
}
