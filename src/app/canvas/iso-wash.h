/* Translucent colour over parts of the map. The renderer finds the shapes, so a wash costs about what the map
 * does, at any zoom. */
#pragma once

#include "iso-renderer.h"

/* Maps to wash with. In the first, blocked tiles are red and each area has a colour. The second marks the
 * faces of @places, and shows through whatever hides them. */
IsoMap *iso_wash_map_new_for_rules (const IsoMap *map);
IsoMap *iso_wash_map_new_for_places (const IsoMap *places);

/* Both blend into @pixels, which are those of @rect. */
void iso_wash_map (IsoRenderer *renderer, const IsoMap *wash, const IsoView *view, IsoScreenRect rect,
                   guint32 *pixels);
/* Tints what @map has in @cells, hidden or not. */
void iso_wash_cells (IsoRenderer *renderer, const IsoMap *map, const IsoView *view, const IsoCells *cells,
                     IsoColor color, IsoScreenRect rect, guint32 *pixels);
