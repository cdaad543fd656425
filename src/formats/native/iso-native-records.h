/* The lists of records in a map file. */
#pragma once

#include "iso-native-fields.h"

#define ISO_MAX_FILE_NUMBER 1000000

typedef struct
{
  const char *key;
  IsoTableKind table;
  gboolean is_always_written;
  /* Adds the record to the reader's draft. */
  gboolean (*read) (IsoNativeReader *reader, json_object *object);
  /* Appends its members. FALSE if the map has no record @id. */
  gboolean (*write) (IsoNativeWriter *writer, guint32 id);
} IsoRecordList;

/* iso-native-art.c */
extern const IsoRecordList iso_list_sheets, iso_list_materials, iso_list_sprites, iso_list_styles;
/* iso-native-content.c */
extern const IsoRecordList iso_list_tiles, iso_list_objects;
/* Links the turned copies in @tiles, which were all read, to their tile types. */
gboolean iso_native_link_tiles (IsoNativeReader *reader, json_object *tiles);
gboolean iso_native_read_layer (IsoNativeReader *reader, json_object *object);
void iso_native_write_layer_settings (IsoNativeWriter *writer, const IsoLayer *layer, const char *gap);

/* Calls @read for each item of @list, under its key path. */
gboolean iso_native_read_items (IsoNativeReader *reader, json_object *list,
                                gboolean (*read) (IsoNativeReader *reader, json_object *item, gpointer data),
                                gpointer data);
