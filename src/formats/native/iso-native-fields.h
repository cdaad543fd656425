/* Reads and writes the fields of any record, as iso-fields.h describes them. */
#pragma once

#include "iso-fields.h"
#include "iso-native-reader.h"
#include "iso-output.h"

/* Sets @value to the member that stands for @key, in that or another letter case, and returns its own key. */
const char *iso_native_find_member (json_object *object, const char *key, json_object **value);
/* Calls @read for each item of @list, under its key path. */
typedef gboolean (*IsoItemFunc) (IsoNativeReader *reader, json_object *item, gsize index, gpointer data);
gboolean iso_native_read_items (IsoNativeReader *reader, json_object *list, IsoItemFunc read, gpointer data);
/* Reads @object into @record. What that then points to belongs to @object. */
gboolean iso_native_read_fields (IsoNativeReader *reader, const IsoField *fields, json_object *object,
                                 gpointer record);
gboolean iso_native_read_member (IsoNativeReader *reader, const IsoField *field, json_object *object,
                                 gpointer record);

typedef struct
{
  const IsoMap *map;
  IsoOutput *output; /* NULL for text that stands alone. */
  GString *text;
  GHashTable *layer_name_counts;
  GError *error;
} IsoNativeWriter;

/* These append `"key": value` pairs. Each goes after a comma, unless it follows a brace,
 * and then after @gap. */
void iso_native_write_record (IsoNativeWriter *writer, const IsoRecordType *type, gconstpointer record,
                              const char *gap);
void iso_native_write_members (IsoNativeWriter *writer, json_object *object, const char *gap);
void iso_native_write_key (IsoNativeWriter *writer, const char *key, const char *gap);
