/* A copy-on-write table of records, by id. A change copies one page of them, and only if that is shared. */
#pragma once

#include "iso-record.h"

typedef struct IsoTable IsoTable;

IsoTable *iso_table_new (IsoTableKind kind);
IsoTable *iso_table_ref (IsoTable *self);
void iso_table_unref (IsoTable *self);

guint32 iso_table_get_last_id (const IsoTable *self);
guint32 iso_table_count (const IsoTable *self);
gconstpointer iso_table_get (const IsoTable *self, guint32 id);

/* Stores a copy of @record, or with NULL removes one. @id is at most one past the last. */
void iso_table_set (IsoTable **table, guint32 id, gconstpointer record);

/* The id of the record with the name of @key or, among tiles, of one equal to it. 0 if there is none. */
guint32 iso_table_find (const IsoTable *self, gconstpointer key);

guint32 iso_table_next_change (const IsoTable *a, const IsoTable *b, guint32 after);
gsize iso_table_count_own_bytes (const IsoTable *self, const IsoTable *other);
