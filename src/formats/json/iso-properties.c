#include "iso-properties.h"

#include "iso-json-cursor.h"
#include "iso-json-parse.h"
#include <glib/gi18n-lib.h>

static gboolean
parse (const char *text, json_object **root, GError **error)
{
  g_autoptr (IsoSource) source = iso_source_new (_ ("Properties"), text, strlen (text));

  return iso_json_parse (source, NULL, root, error);
}

gboolean
iso_properties_normalise (const char *text, char **normal, GError **error)
{
  /* In a file they stand three levels deep, and must still be within the limit there. */
  g_autofree char *nested = g_strdup_printf ("[[[%s]]]", iso_json_find_root (text));
  g_autoptr (json_object) in_place = NULL;
  g_autoptr (json_object) root = NULL;

  *normal = NULL;
  if (!*iso_json_find_root (text))
    return TRUE;
  if (!parse (text, &root, error) || !parse (nested, &in_place, error))
    return FALSE;

  if (root && !(json_object_is_type (root, json_type_object) && json_object_object_length (root) == 0))
    *normal = iso_json_to_text (root);
  return TRUE;
}

char *
iso_properties_lay_out (const char *normal)
{
  g_autoptr (json_object) root = NULL;

  if (!normal || !parse (normal, &root, NULL))
    return g_strdup (normal ? normal : "");
  return g_strdup (json_object_to_json_string_ext (root, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED
                                                             | JSON_C_TO_STRING_NOSLASHESCAPE));
}

json_object *
iso_property_value_parse (const char *typed)
{
  json_object *value = NULL;

  return parse (typed, &value, NULL) ? value : json_object_new_string (typed);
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
