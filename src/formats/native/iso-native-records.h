/* The lists of records in a map file. */
#pragma once

#include "iso-native-fields.h"

/* Adds the records of @type in the map file @root to the reader's draft. */
gboolean iso_native_read_records (IsoNativeReader *reader, json_object *root, const IsoRecordType *type);
