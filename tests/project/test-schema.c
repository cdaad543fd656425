/* The table of fields, held to the structs that it describes and to the schema that describes it. */
#include "iso-fields.h"
#include "iso-json.h"
#include "iso-test.h"

static json_object *schema;

/* The member @key of a part of the schema, or of the part that it refers to. */
static json_object *
get (json_object *part, const char *key)
{
  json_object *choices = json_object_object_get (part, "oneOf"), *value = NULL, *other = NULL;
  const char *reference = json_object_get_string (json_object_object_get (part, "$ref"));

  if (json_object_object_get_ex (part, key, &value))
    return value;
  if (choices)
    return get (json_object_array_get_idx (choices, 0), key);
  return reference && json_pointer_get (schema, reference + 1, &other) == 0 ? get (other, key) : NULL;
}

static guint
count_items (json_object *array)
{
  return array ? json_object_array_length (array) : 0;
}

static void assert_fields (const IsoField *fields, json_object *part);

static void
assert_value (const IsoField *field, json_object *part)
{
  static const char *const types[ISO_FIELD_APART + 1] = {
    [ISO_FIELD_TEXT] = "string",   [ISO_FIELD_FLAG] = "boolean",     [ISO_FIELD_INTEGER] = "integer",
    [ISO_FIELD_COLOR] = "string",  [ISO_FIELD_REFERENCE] = "string", [ISO_FIELD_TILE] = "integer",
    [ISO_FIELD_NUMBER] = "number", [ISO_FIELD_IMAGE] = "string",     [ISO_FIELD_GROUP] = "object",
  };
  guint n_words = 0;

  if (types[field->kind])
    g_assert_cmpstr (json_object_get_string (get (part, "type")), ==, types[field->kind]);
  g_assert_cmpfloat (json_object_get_double (get (part, "minimum")), ==, field->min);
  g_assert_cmpfloat (json_object_get_double (get (part, "maximum")), ==, field->max);
  for (; field->words && field->words[n_words].name; n_words++)
    g_assert_cmpstr (json_object_get_string (json_object_array_get_idx (get (part, "enum"), n_words)), ==,
                     field->words[n_words].name);
  g_assert_cmpuint (count_items (get (part, "enum")), ==, n_words);
  if (field->members)
    assert_fields (field->members, part);
}

static void
assert_fields (const IsoField *fields, json_object *part)
{
  const char *required = iso_json_peek_text (get (part, "required"));
  int n_keys = 0;

  for (const IsoField *field = fields; field->kind != ISO_FIELD_END; field++)
    {
      g_autofree char *quoted = g_strconcat ("\"", field->key, "\"", NULL);
      json_object *value = field->key ? json_object_object_get (get (part, "properties"), field->key) : NULL;

      if (!field->key)
        continue;
      g_test_message ("%s", field->key);
      g_assert_nonnull (value);
      g_assert_cmpint (strstr (required, quoted) != NULL, ==, field->required);
      n_keys++;
      if (field->kind == ISO_FIELD_APART)
        continue;
      if (field->length_offset || field->kind == ISO_FIELD_WORDS)
        value = get (value, "items");
      g_assert_cmpint (json_object_get_int (get (value, "maxItems")), ==, field->count);
      assert_value (field, field->count ? get (value, "items") : value);
    }
  g_assert_cmpint (json_object_object_length (get (part, "properties")), ==, n_keys);
}

static void
test_the_schema_follows_the_table (void)
{
  schema = iso_json_from_text (
      iso_test_read (g_test_get_filename (G_TEST_DIST, "data/schema/isofacet.schema.json", NULL)));
  for (const IsoRecordType *type = iso_record_types; type < iso_record_types + ISO_N_RECORD_TYPES; type++)
    assert_fields (type->fields,
                   type->key ? get (json_object_object_get (get (schema, "properties"), type->key), "items")
                             : schema);
  json_object_put (schema);
}

#if __has_builtin(__builtin_clear_padding)
static void
clear_fields (const IsoField *fields, char *record)
{
  for (const IsoField *field = fields; field->kind != ISO_FIELD_END; field++)
    {
      for (guint i = 0; field->members && i < MAX (field->count, 1); i++)
        clear_fields (field->members, record + field->offset + i * field->size);
      if (!field->members)
        memset (record + field->offset, 0,
                field->length_offset ? sizeof (gpointer) : iso_field_get_stride (field));
      if (field->length_offset || field->presence_offset)
        memset (record + field->length_offset + field->presence_offset, 0, sizeof (guint));
    }
}

/* A member with no row would be neither compared nor saved. Its bytes are the ones that stay set here. GCC 12
 * misses padding that follows a large array, so IsoSprite is laid out to have none. */
static void
test_every_member_has_a_row (void)
{
  IsoRecord records[ISO_N_RECORD_TYPES];

  memset (records, 0xff, sizeof records);
  __builtin_clear_padding (&records[ISO_TABLE_SHEETS].sheet);
  __builtin_clear_padding (&records[ISO_TABLE_MATERIALS].material);
  __builtin_clear_padding (&records[ISO_TABLE_SPRITES].sprite);
  __builtin_clear_padding (&records[ISO_TABLE_STYLES].style);
  __builtin_clear_padding (&records[ISO_TABLE_TILES].tile);
  __builtin_clear_padding (&records[ISO_TABLE_OBJECTS].object);
  __builtin_clear_padding (&records[ISO_RECORD_LAYER].layer);
  __builtin_clear_padding (&records[ISO_RECORD_SETTINGS].settings);
  for (int i = 0; i < ISO_N_RECORD_TYPES; i++)
    {
      clear_fields (iso_record_types[i].fields, (char *) &records[i]);
      for (gsize offset = 0; offset < iso_record_types[i].size; offset++)
        if (((guint8 *) &records[i])[offset])
          g_error ("The member at offset %d of record type %d has no row", (int) offset, i);
    }
}
#else
static void
test_every_member_has_a_row (void)
{
  g_test_skip ("Only GCC can tell padding from members");
}
#endif

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schema/follows-the-table", test_the_schema_follows_the_table);
  g_test_add_func ("/schema/every-member-has-a-row", test_every_member_has_a_row);
  return g_test_run ();
}
