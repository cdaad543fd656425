/* Which of a map's records are in use. */
#pragma once

#include "iso-map.h"

/* How many cells hold each tile, indexed by tile number. It reads every cell. Free it with g_free(). */
guint64 *iso_map_count_tile_uses (const IsoMap *self);

/* The map as it is saved: without the spare records that nothing uses, and the unused tiles that have no
 * name or data. Ids stay as they are. */
IsoMap *iso_map_prune (const IsoMap *self);
