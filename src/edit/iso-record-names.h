/* How the sidebar names a map's records, and how it notices that their pictures have changed. */
#pragma once

#include "iso-map.h"

/* NULL where there is no such record, and for a tile that is no tile type. An object with no name goes by its
 * kind. */
const char *iso_map_get_record_title (const IsoMap *self, IsoTableKind table, guint32 id);

/* Whether a tile could look different in the two. Painting never makes it so. */
gboolean iso_map_art_differs (const IsoMap *a, const IsoMap *b);
