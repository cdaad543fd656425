/* The records of one of the map's tables: thumbnails, or rows for sheets and objects. */
#pragma once

#include "iso-shelf.h"

#define ISO_TYPE_RECORD_SHELF (iso_record_shelf_get_type ())
G_DECLARE_FINAL_TYPE (IsoRecordShelf, iso_record_shelf, ISO, RECORD_SHELF, IsoShelf)

/* Unless @none_label is NULL, the id 0 comes first, under that translated name. */
IsoShelf *iso_record_shelf_new (IsoWorkspace *workspace, IsoTableKind table, const char *none_label);
