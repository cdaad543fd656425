/* The properties of selected cells that need not agree. What they all share is edited as one, and what only
 * some of them have is left alone. */
#pragma once

#include "iso-document.h"

/* The different tiles that @selection holds in @map. An empty cell counts as a blank tile. */
GPtrArray *iso_selection_list_tiles (const IsoSelection *selection, const IsoMap *map);

/* The properties that every selected cell has, with the same value, or NULL. @others, unless it is NULL, is
 * set to the names of the rest. */
char *iso_selection_dup_shared_properties (const IsoSelection *selection, const IsoMap *map, GStrv *others);

/* Puts @properties, which may be NULL, in place of the shared ones. Calls in a row replace each other, so a
 * name that is typed on the way to a longer one harms no property that has it. */
gboolean iso_document_set_shared_properties (IsoDocument *self, const char *properties, GError **error);
