/* A number for each cell, 0 unless it is set. Reading takes no memory, and a lone cell about a hundred bytes,
 * which is what suits a search of a map whose cells may be scattered. */
#pragma once

#include "iso-coords.h"

typedef struct IsoCellTable IsoCellTable;

IsoCellTable *iso_cell_table_new (void);
void iso_cell_table_free (IsoCellTable *self);
guint32 iso_cell_table_get (IsoCellTable *self, IsoCell cell);
void iso_cell_table_set (IsoCellTable *self, IsoCell cell, guint32 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoCellTable, iso_cell_table_free)
