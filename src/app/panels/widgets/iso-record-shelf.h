/* The records of one of the map's tables: thumbnails, or rows for sheets and objects. */
#pragma once

#include "iso-shelf.h"

/* Unless @none_label is NULL, the id 0 comes first, under that translated name. */
IsoShelf *iso_record_shelf_new (IsoWorkspace *workspace, IsoTableKind table, const char *none_label);
