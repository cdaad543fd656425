/* The stamps that a user has kept for any map. Each is the map NUMBER.json in the user's data folder. */
#pragma once

#include "iso-map.h"

/* Their numbers, as guint32, in no order. */
GArray *iso_stamp_store_list (void);
IsoMap *iso_stamp_store_load (guint32 id, GError **error);
/* It gets the number after the highest. */
gboolean iso_stamp_store_add (const IsoMap *clip, GError **error);
/* That of the folder if @id is 0. */
char *iso_stamp_store_dup_path (guint32 id);
