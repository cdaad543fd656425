/* Which of a map's records are in use. */
#pragma once

#include "iso-draft.h"

/* Ties the tiles that cells use to those cells, so that the file loses a tile, data and all, with its last
 * cell. Call it before a map that was read is edited. */
void iso_draft_spare_used_tiles (IsoDraft *self);

/* The map as it is saved: without the spare records that nothing uses, and the unused tiles that have no
 * name or data. Ids stay as they are. */
IsoMap *iso_map_prune (const IsoMap *self);
