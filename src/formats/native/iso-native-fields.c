#include "iso-native-fields.h"

#include <glib/gi18n-lib.h>
#include <math.h>

void
iso_native_write_string (IsoNativeWriter *writer, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);
  g_autoptr (json_object) string = json_object_new_string (valid);

  g_string_append (writer->text, iso_json_peek_text (string));
}

void
iso_native_write_key (IsoNativeWriter *writer, const char *key, const char *gap)
{
  if (writer->text->len == 0 || writer->text->str[writer->text->len - 1] != '{')
    g_string_append_c (writer->text, ',');
  g_string_append (writer->text, gap);
  iso_native_write_string (writer, key);
  g_string_append (writer->text, ": ");
}

static gboolean
read_text (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  if (!json_object_is_type (value, json_type_string))
    return iso_native_reader_expect (reader, _ ("a string"));
  *(const char **) place = json_object_get_string (value);
  return TRUE;
}

static void
write_text (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  iso_native_write_string (writer, *(const char *const *) place);
}

static gboolean
read_json (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  *(const char **) place = iso_json_peek_text (value);
  return TRUE;
}

static void
write_json (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  g_string_append (writer->text, *(const char *const *) place);
}

static gboolean
read_boolean (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  if (!json_object_is_type (value, json_type_boolean))
    return iso_native_reader_expect (reader, _ ("true or false"));
  *(gboolean *) place = json_object_get_boolean (value);
  return TRUE;
}

static void
write_boolean (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  g_string_append (writer->text, *(const gboolean *) place ? "true" : "false");
}

static gboolean
get_number (const IsoMember *field, json_object *value, double *number)
{
  *number = json_object_get_double (value);
  return (json_object_is_type (value, json_type_int) || json_object_is_type (value, json_type_double))
         && *number >= field->min && *number <= field->max;
}

static gboolean
read_integer (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  double number;

  if (!get_number (field, value, &number) || number != floor (number))
    return iso_native_reader_expect_range (reader, (gint64) field->min, (gint64) field->max);
  *(int *) place = (int) number;
  return TRUE;
}

static void
write_integer (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  g_string_append_printf (writer->text, "%d", *(const int *) place);
}

static gboolean
read_number (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  g_autofree char *expected = NULL;

  if (get_number (field, value, place))
    return TRUE;
  expected = g_strdup_printf (_ ("a number from %d to %d"), (int) field->min, (int) field->max);
  return iso_native_reader_expect (reader, expected);
}

/* In the fewest digits that read back as the same number. */
static void
write_number (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  double number = CLAMP (*(const double *) place, field->min, field->max) + 0.0;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], number), NULL) == number)
      break;
  g_string_append (writer->text, text);
}

static gboolean
read_array (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place,
            const IsoCodec *item)
{
  g_autofree char *expected = NULL;

  if (!json_object_is_type (value, json_type_array)
      || json_object_array_length (value) != (gsize) field->count)
    {
      expected = g_strdup_printf (_ ("an array of %d numbers"), field->count);
      return iso_native_reader_expect (reader, expected);
    }
  for (int i = 0; i < field->count; i++)
    {
      iso_native_reader_enter (reader, NULL, i);
      if (!iso_native_reader_leave (reader, item->read (reader, field, json_object_array_get_idx (value, i),
                                                        (char *) place + i * item->size)))
        return FALSE;
    }
  return TRUE;
}

static void
write_array (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place, const IsoCodec *item)
{
  for (int i = 0; i < field->count; i++)
    {
      g_string_append (writer->text, i == 0 ? "[" : ", ");
      item->write (writer, field, (const char *) place + i * item->size);
    }
  g_string_append_c (writer->text, ']');
}

static gboolean
read_integers (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  return read_array (reader, field, value, place, &iso_codec_integer);
}

static void
write_integers (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  write_array (writer, field, place, &iso_codec_integer);
}

static gboolean
read_numbers (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  return read_array (reader, field, value, place, &iso_codec_number);
}

static void
write_numbers (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  write_array (writer, field, place, &iso_codec_number);
}

/* Without the spaces round it. NULL if @value is no string. */
static char *
dup_trimmed (json_object *value)
{
  return json_object_is_type (value, json_type_string)
             ? g_strstrip (g_strdup (json_object_get_string (value)))
             : NULL;
}

static gboolean
read_color (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  g_autofree char *text = dup_trimmed (value);

  return (text && iso_color_parse (text, place))
         || iso_native_reader_expect (reader, _ ("a colour, as #rrggbb or #rrggbbaa"));
}

static void
write_color (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  IsoColorText color = iso_color_format (*(const IsoColor *) place);

  iso_native_write_string (writer, color.text);
}

static gboolean
read_word (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  g_autofree char *text = dup_trimmed (value);
  g_autoptr (GString) words = NULL;
  g_autofree char *expected = NULL;

  for (int i = 0; text && i < field->count; i++)
    if (g_ascii_strcasecmp (text, field->get_word (i)) == 0)
      {
        *(int *) place = i;
        return TRUE;
      }
  words = g_string_new (NULL);
  for (int i = 0; i < field->count; i++)
    g_string_append_printf (words, "%s\"%s\"", i > 0 ? ", " : "", field->get_word (i));
  expected = g_strdup_printf (_ ("one of %s"), words->str);
  return iso_native_reader_expect (reader, expected);
}

static void
write_word (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  iso_native_write_string (writer, field->get_word (*(const int *) place));
}

static gboolean
read_reference (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  const char *name = NULL;

  if (!read_text (reader, field, value, &name))
    return FALSE;
  *(guint32 *) place = iso_native_reader_find_name (reader, field->table, name);
  if (*(guint32 *) place)
    return TRUE;
  if (field->table == ISO_TABLE_MATERIALS)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown material “%s”."), name);
  if (field->table == ISO_TABLE_SHEETS)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown sheet “%s”."), name);
  return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("Unknown sprite “%s”."), name);
}

static void
write_reference (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  const char *name = iso_map_get_record_name (writer->map, field->table, *(const guint32 *) place);

  if (name)
    iso_native_write_string (writer, name);
  else
    g_string_append (writer->text, "null");
}

const IsoCodec iso_codec_text = { sizeof (char *), read_text, write_text };
const IsoCodec iso_codec_json = { sizeof (char *), read_json, write_json };
const IsoCodec iso_codec_boolean = { sizeof (gboolean), read_boolean, write_boolean };
const IsoCodec iso_codec_integer = { sizeof (int), read_integer, write_integer };
const IsoCodec iso_codec_integers = { sizeof (int), read_integers, write_integers };
const IsoCodec iso_codec_number = { sizeof (double), read_number, write_number };
const IsoCodec iso_codec_numbers = { sizeof (double), read_numbers, write_numbers };
const IsoCodec iso_codec_color = { sizeof (IsoColor), read_color, write_color };
const IsoCodec iso_codec_word = { sizeof (int), read_word, write_word };
const IsoCodec iso_codec_reference = { sizeof (guint32), read_reference, write_reference };

const char *
iso_fields_find (json_object *object, const char *key, json_object **value)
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

/* The field that is called @key in any letter case, or NULL. */
static const IsoMember *
find_field (const IsoMember *fields, const char *key)
{
  for (; fields->key; fields++)
    if (g_ascii_strcasecmp (fields->key, key) == 0)
      return fields;
  return NULL;
}

static void
release_extras (json_object *object, void *extras)
{
  json_object_put (extras);
}

static gboolean
gather_extras (IsoNativeReader *reader, const IsoMember *fields, json_object *object, const char **extras)
{
  json_object *unknown = NULL;
  json_object_iter member;

  json_object_object_foreachC (object, member)
  {
    const IsoMember *field = find_field (fields, member.key);
    json_object *value;

    if (field && g_str_equal (iso_fields_find (object, field->key, &value), member.key))
      continue;
    iso_native_reader_warn_of_key (reader, member.key);
    /* A “Blocks” beside “blocks” is the user's own, but the parser took it for cells and left it unbuilt. */
    if (!field || field->codec)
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
iso_fields_read (IsoNativeReader *reader, const IsoMember *fields, json_object *object, gpointer record,
                 const char **extras)
{
  if (!json_object_is_type (object, json_type_object))
    return iso_native_reader_expect (reader, _ ("an object"));
  for (const IsoMember *field = fields; field->key; field++)
    {
      json_object *value = NULL;
      const char *key = iso_fields_find (object, field->key, &value);

      if (!key && field->flags & ISO_MEMBER_REQUIRED)
        return iso_native_reader_miss_key (reader, field->key);
      /* Scripts often write null for what they leave out. */
      if (!field->codec || (!value && !(field->flags & ISO_MEMBER_REQUIRED)))
        continue;
      iso_native_reader_enter (reader, key, 0);
      if (!iso_native_reader_leave (
              reader, field->codec->read (reader, field, value, (char *) record + field->offset)))
        return FALSE;
    }
  return gather_extras (reader, fields, object, extras);
}

static gboolean
is_wanted (const IsoMember *field, gconstpointer record, gconstpointer defaults)
{
  gsize size = field->codec->size * (field->get_word ? 1 : MAX (1, field->count));

  if (field->is_wanted)
    return field->is_wanted (record);
  return field->flags
         || memcmp ((const char *) record + field->offset, (const char *) defaults + field->offset, size)
                != 0;
}

void
iso_native_write_members (IsoNativeWriter *writer, json_object *object, const char *gap)
{
  json_object_iter member;

  json_object_object_foreachC (object, member)
  {
    iso_native_write_key (writer, member.key, gap);
    g_string_append (writer->text, iso_json_peek_text (member.val));
  }
}

void
iso_fields_write (IsoNativeWriter *writer, const IsoMember *fields, gconstpointer record,
                  gconstpointer defaults, const char *extras, const char *gap)
{
  g_autoptr (json_object) unknown = extras ? iso_json_from_text (extras) : NULL;

  for (const IsoMember *field = fields; field->key; field++)
    if (field->codec && is_wanted (field, record, defaults))
      {
        iso_native_write_key (writer, field->key, gap);
        field->codec->write (writer, field, (const char *) record + field->offset);
      }
  if (json_object_is_type (unknown, json_type_object))
    iso_native_write_members (writer, unknown, gap);
}
