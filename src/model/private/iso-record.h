/* The map's own copies of records: immutable, reference-counted, and owning all that they point to. */
#pragma once

#include "iso-fields.h"

gpointer iso_record_copy (const IsoRecordType *type, gconstpointer source);
gpointer iso_record_ref (gconstpointer record);
void iso_record_unref (gconstpointer record);

/* Every record in a table starts with its name. */
static inline const char *
iso_record_get_name (gconstpointer record)
{
  return *(const char *const *) record;
}
