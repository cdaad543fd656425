/* The map's own copies of records: immutable, reference-counted, and owning all that they point to. */
#pragma once

#include "iso-map.h"

typedef struct IsoRecordType IsoRecordType;

const IsoRecordType *iso_record_type_for_table (IsoTableKind table);
const IsoRecordType *iso_record_type_for_layers (void);

gpointer iso_record_copy (const IsoRecordType *type, gconstpointer source);
gpointer iso_record_ref (gconstpointer record);
void iso_record_unref (gconstpointer record);

/* Whether every field is the same, but for the `spare` of art. Either may be a plain struct, or NULL. */
gboolean iso_record_equal (const IsoRecordType *type, gconstpointer a, gconstpointer b);

/* Every record starts with its name. */
static inline const char *
iso_record_get_name (gconstpointer record)
{
  return *(const char *const *) record;
}
