#include "iso-property-values.h"

json_object *
iso_property_value_parse (const char *typed)
{
  g_autoptr (IsoSource) source = iso_source_new ("", typed, strlen (typed));
  json_object *value = NULL;

  return iso_json_parse (source, NULL, &value, NULL) ? value : json_object_new_string (typed);
}

char *
iso_property_value_format (json_object *value)
{
  if (json_object_is_type (value, json_type_string))
    {
      g_autoptr (json_object) unquoted = iso_property_value_parse (json_object_get_string (value));

      if (json_object_equal (unquoted, value))
        return g_strdup (json_object_get_string (value));
    }
  return iso_json_to_text (value);
}
