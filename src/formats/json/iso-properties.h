/* The user's own JSON data on a map, layer, tile or object. */
#pragma once

#include "iso-json.h"

/* Checks @text as typed, and sets @normal to the one-line form that records hold and files get. That is NULL
 * if @text is blank or an empty object. An error gives the line and the cause. */
gboolean iso_properties_normalise (const char *text, char **normal, GError **error);

/* @normal, which may be NULL, laid out over several lines for editing. */
char *iso_properties_lay_out (const char *normal);

/* One value as it is typed: JSON where it reads as JSON, and otherwise plain text. NULL is JSON's `null`. */
json_object *iso_property_value_parse (const char *typed);
/* What to type to get @value. */
char *iso_property_value_format (json_object *value);
