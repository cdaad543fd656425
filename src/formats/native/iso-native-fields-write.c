#include "iso-native-fields.h"

#include "iso-starter.h"
#include <glib/gi18n-lib.h>

/* What is being written, and what decides which of its fields are. */
typedef struct
{
  const char *values, *defaults;
  IsoTraits traits;
} Subject;

static void write_fields (IsoNativeWriter *writer, const IsoField *fields, Subject subject, const char *gap);

static void
write_string (IsoNativeWriter *writer, const char *text)
{
  const char *at = text;
  g_autofree char *valid = NULL;
  g_autoptr (json_object) string = NULL;

  /* Keys and most names need no escapes, and a map can have millions of them. */
  while (at && (g_ascii_isalnum (*at) || *at == '_' || *at == ' '))
    at++;
  if (at && !*at)
    {
      g_string_append_c (writer->text, '"');
      g_string_append_len (writer->text, text, at - text);
      g_string_append_c (writer->text, '"');
      return;
    }
  valid = text ? g_utf8_make_valid (text, -1) : NULL;
  string = text ? json_object_new_string (valid) : NULL;
  g_string_append (writer->text, iso_json_peek_text (string));
}

void
iso_native_write_key (IsoNativeWriter *writer, const char *key, const char *gap)
{
  if (writer->text->len == 0 || writer->text->str[writer->text->len - 1] != '{')
    g_string_append_c (writer->text, ',');
  g_string_append (writer->text, gap);
  write_string (writer, key);
  g_string_append (writer->text, ": ");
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

/* In the fewest digits that read back as the same number. */
static void
write_number (IsoNativeWriter *writer, const IsoField *field, double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  double number = CLAMP (value, field->min, field->max) + 0.0;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], number), NULL) == number)
      break;
  g_string_append (writer->text, text);
}

/* Text that stands alone holds a built-in image itself. A file gets a copy of it beside it. */
static void
write_image (IsoNativeWriter *writer, IsoImageFile *file)
{
  const char *path = NULL;
  GBytes *bytes = iso_starter_get_bytes_to_copy (file, &path);
  g_autofree char *image = NULL;
  g_autofree char *data = NULL;

  if (writer->output && !writer->error)
    image = bytes ? iso_output_add_asset (writer->output, path, bytes, &writer->error)
                  : iso_output_dup_reference (writer->output, path);
  if (image && !g_utf8_validate (image, -1, NULL))
    {
      g_autofree char *shown = g_filename_display_name (path);

      g_set_error (&writer->error, ISO_ERROR, ISO_ERROR_INVALID,
                   _ ("%s: A map cannot name this image, since its path is not valid UTF-8."), shown);
    }
  write_string (writer, image ? image : path);
  if (writer->output || !bytes)
    return;
  data = g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  iso_native_write_key (writer, "image_base64", " ");
  write_string (writer, data);
}

/* By its name if that is its own, and otherwise by its index. */
static void
write_layer (IsoNativeWriter *writer, IsoLayerId id)
{
  int index = iso_map_find_layer (writer->map, id);
  const char *name = index >= 0 ? iso_map_get_layer (writer->map, index)->name : NULL;

  if (name && GPOINTER_TO_UINT (g_hash_table_lookup (writer->layer_name_counts, name)) != 1)
    g_string_append_printf (writer->text, "%d", index);
  else
    write_string (writer, name);
}

static void
write_words (IsoNativeWriter *writer, const IsoWord *words, guint bits)
{
  g_string_append_c (writer->text, '[');
  for (; bits; bits >>= 1, words++)
    if (bits & 1)
      g_string_append_printf (writer->text, "\"%s\"%s", words->name, bits > 1 ? ", " : "");
  g_string_append_c (writer->text, ']');
}

/* A group that lacks its first, required member is not there, as a picture with no sheet. */
static void
write_group (IsoNativeWriter *writer, const IsoField *members, Subject subject)
{
  if (members->required && !iso_field_get_integer (members, subject.values + members->offset))
    {
      write_string (writer, NULL);
      return;
    }
  g_string_append_c (writer->text, '{');
  write_fields (writer, members, subject, " ");
  g_string_append (writer->text, " }");
}

/* @subject is at the value itself. */
static void
write_value (IsoNativeWriter *writer, const IsoField *field, Subject subject)
{
  gconstpointer place = subject.values;
  int integer = field->size <= sizeof (int) && field->kind != ISO_FIELD_GROUP
                    ? iso_field_get_integer (field, place)
                    : 0;

  switch (field->kind)
    {
    case ISO_FIELD_TEXT:
      write_string (writer, *(const char *const *) place);
      break;
    case ISO_FIELD_JSON:
      g_string_append (writer->text, *(const char *const *) place);
      break;
    case ISO_FIELD_FLAG:
      g_string_append (writer->text, integer ? "true" : "false");
      break;
    case ISO_FIELD_NUMBER:
      write_number (writer, field, *(const double *) place);
      break;
    case ISO_FIELD_COLOR:
      write_string (writer, iso_color_format (integer).text);
      break;
    case ISO_FIELD_WORD:
      write_string (writer, field->words[integer].name);
      break;
    case ISO_FIELD_WORDS:
      write_words (writer, field->words, integer);
      break;
    case ISO_FIELD_REFERENCE:
      write_string (writer, iso_map_get_record_name (writer->map, field->table, integer));
      break;
    case ISO_FIELD_LAYER:
      write_layer (writer, integer);
      break;
    case ISO_FIELD_IMAGE:
      write_image (writer, *(IsoImageFile *const *) place);
      break;
    case ISO_FIELD_GROUP:
      write_group (writer, field->members, subject);
      break;
    default:
      g_string_append_printf (
          writer->text, "%d",
          field->kind == ISO_FIELD_TILE ? (int) iso_map_get_tile (writer->map, integer)->id : integer);
    }
}

static Subject
move (Subject subject, gsize by)
{
  return (Subject){ subject.values + by, subject.defaults + by, subject.traits };
}

/* One value, or an array of the field's `count`. */
static void
write_values (IsoNativeWriter *writer, const IsoField *field, Subject subject)
{
  if (field->count == 0)
    write_value (writer, field, subject);
  for (guint i = 0; i < field->count; i++)
    {
      g_string_append (writer->text, i == 0 ? "[" : ", ");
      write_value (writer, field, move (subject, i * field->size));
      g_string_append (writer->text, i + 1 == field->count ? "]" : "");
    }
}

static void
write_list (IsoNativeWriter *writer, const IsoField *field, Subject subject)
{
  guint length = G_STRUCT_MEMBER (guint, subject.values, field->length_offset);

  for (guint i = 0; i < length; i++)
    {
      const char *item =
          G_STRUCT_MEMBER (const char *, subject.values, field->offset) + i * iso_field_get_stride (field);

      g_string_append (writer->text, i == 0 ? "[" : ", ");
      write_values (writer, field, (Subject){ item, item });
    }
  g_string_append_c (writer->text, ']');
}

static gboolean
is_saved (const IsoField *field, Subject subject)
{
  if (field->saved & subject.traits || field->only_then)
    return (field->saved & subject.traits) != 0;
  if (field->length_offset || field->presence_offset)
    return G_STRUCT_MEMBER (guint, subject.values, field->length_offset + field->presence_offset) != 0;
  for (const IsoField *member = field->members; member && member->kind != ISO_FIELD_END; member++)
    if (is_saved (member, move (subject, field->offset)))
      return TRUE;
  return memcmp (subject.values + field->offset, subject.defaults + field->offset,
                 iso_field_get_stride (field))
         != 0;
}

static void
write_fields (IsoNativeWriter *writer, const IsoField *fields, Subject subject, const char *gap)
{
  for (const IsoField *field = fields; field->kind != ISO_FIELD_END; field++)
    if (field->kind == ISO_FIELD_EXTRAS && is_saved (field, subject))
      {
        g_autoptr (json_object) extras =
            iso_json_from_text (G_STRUCT_MEMBER (const char *, subject.values, field->offset));

        if (json_object_is_type (extras, json_type_object))
          iso_native_write_members (writer, extras, gap);
      }
    else if (field->key && is_saved (field, subject))
      {
        iso_native_write_key (writer, field->key, gap);
        if (field->length_offset)
          write_list (writer, field, subject);
        else
          write_values (writer, field, move (subject, field->offset));
      }
}

void
iso_native_write_record (IsoNativeWriter *writer, const IsoRecordType *type, gconstpointer record,
                         const char *gap)
{
  IsoRecord defaults = iso_record_get (type, NULL);

  write_fields (writer, type->fields,
                (Subject){ record, (const char *) &defaults, iso_record_get_traits (type, record) }, gap);
}
