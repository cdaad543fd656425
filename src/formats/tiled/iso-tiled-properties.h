/* Tiled's custom properties, as JSON objects from names to values. */
#pragma once

#include "iso-json-parse.h"
#include "iso-tiled-node.h"

/* The <properties> of @node, which may be NULL. Its class is not among them. */
json_object *iso_tiled_properties_read_own (const IsoTiledNode *node);
/* Adds those to @properties, and its class too, as "class", unless a property has that name. */
void iso_tiled_properties_add_all (json_object *properties, const IsoTiledNode *node);
/* Adds @value, and takes it over, unless @name is in use. */
void iso_tiled_properties_offer (json_object *properties, const char *name, json_object *value);
/* As a record holds them: NULL if there are none. */
char *iso_tiled_properties_to_text (json_object *properties);
/* iso_tiled_properties_add_all() and iso_tiled_properties_to_text() in one. */
char *iso_tiled_properties_read (const IsoTiledNode *node);

/* The <property> of @node that is called @name, or NULL. */
const IsoTiledNode *iso_tiled_property_find (const IsoTiledNode *node, const char *name);
/* The text of a <property>, which may be NULL. */
const char *iso_tiled_property_get_text (const IsoTiledNode *property);

/* Adds a record's properties, the JSON @text, to those that an export gives it, which win where names clash.
 * What Tiled has no type for becomes a string of JSON. */
void iso_tiled_properties_add_flattened (json_object *properties, const char *text);
/* The reverse: @text with the changes that have been made to it in Tiled, which now has @seen. The members of
 * @ours, and the names that start with ISO_TILED_PREFIX, are the export's own. */
char *iso_tiled_properties_merge (const char *text, json_object *ours, json_object *seen);

/* @text with U+FFFD for each character that XML cannot hold. */
char *iso_tiled_dup_xml_text (const char *text);
