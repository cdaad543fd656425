/* Describes the keys of each kind of record once, for both the reader and the writer. */
#pragma once

#include "iso-native-reader.h"
#include "iso-output.h"

typedef struct IsoMember IsoMember;

typedef struct
{
  const IsoMap *map;
  IsoOutput *output; /* NULL for text that stands alone. */
  GString *text;
  GHashTable *layer_name_counts;
  GError *error;
} IsoNativeWriter;

/* How one kind of value goes between JSON and the bytes of a record. */
typedef struct
{
  gsize size;
  gboolean (*read) (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place);
  void (*write) (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place);
} IsoCodec;

typedef enum
{
  ISO_MEMBER_REQUIRED = 1 << 0,
  ISO_MEMBER_ALWAYS = 1 << 1, /* It is written even where it has its default value. */
} IsoMemberFlags;

struct IsoMember
{
  const char *key;       /* NULL ends a list. */
  const IsoCodec *codec; /* NULL for a key that the caller reads and writes. */
  gsize offset;
  IsoMemberFlags flags;
  double min, max;
  int count;          /* Of the numbers in an array, or of the words to choose from. */
  IsoTableKind table; /* That a name refers to. */
  const char *(*get_word) (int value);
  /* Where it is not NULL, this says whether to write it, in place of the flags. */
  gboolean (*is_wanted) (gconstpointer record);
};

extern const IsoCodec iso_codec_text, iso_codec_json, iso_codec_boolean, iso_codec_integer,
    iso_codec_integers, iso_codec_number, iso_codec_numbers, iso_codec_color, iso_codec_word,
    iso_codec_reference;

/* The middle of an IsoMember for a name that refers to the table @to. */
#define ISO_REFERENCE(type, member, to) &iso_codec_reference, offsetof (type, member), .table = (to)

/* Sets @value to the member that stands for @key, in that or another letter case, and returns its own key. */
const char *iso_fields_find (json_object *object, const char *key, json_object **value);
/* Reads @object into @record, whose text then points into @object. Unknown keys go in @extras, which then
 * belongs to @object. */
gboolean iso_fields_read (IsoNativeReader *reader, const IsoMember *fields, json_object *object,
                          gpointer record, const char **extras);
/* Appends `"key": value` for each field that differs from @defaults, and then @extras, which may be NULL.
 * Each goes after a comma, unless it follows a brace, and then @gap. */
void iso_fields_write (IsoNativeWriter *writer, const IsoMember *fields, gconstpointer record,
                       gconstpointer defaults, const char *extras, const char *gap);

void iso_native_write_key (IsoNativeWriter *writer, const char *key, const char *gap);
void iso_native_write_members (IsoNativeWriter *writer, json_object *object, const char *gap);
void iso_native_write_string (IsoNativeWriter *writer, const char *text);
