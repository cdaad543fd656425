/* A property's value as it is typed: JSON where it reads as JSON, and otherwise plain text. */
#pragma once

#include "iso-json-parse.h"

/* NULL is JSON's `null`. */
json_object *iso_property_value_parse (const char *typed);
/* What to type to get @value. */
char *iso_property_value_format (json_object *value);
