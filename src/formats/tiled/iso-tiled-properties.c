#include "iso-tiled-properties.h"

#include "iso-tiled-describe.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_VALUE_DEPTH 24

static json_object *read_value (const IsoTiledNode *property, int depth);

const char *
iso_tiled_property_get_text (const IsoTiledNode *property)
{
  return iso_tiled_node_get_string (property, "value", iso_tiled_node_get_text (property));
}

static void
add_members (json_object *object, const IsoTiledNode *node, int depth)
{
  const IsoTiledNode *properties = iso_tiled_node_get_child (node, "properties");

  ISO_TILED_FOREACH_CHILD (property, properties)
    {
      const char *name = iso_tiled_node_get_string (property, "name", "");

      if (iso_tiled_node_spend (property, ISO_TILED_MEMBER_BYTES + strlen (name))
          && iso_tiled_node_is (property, "property"))
        json_object_object_add (object, name, read_value (property, depth));
    }
}

static json_object *
read_number (const char *text, gboolean whole)
{
  char shortest[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  if (!iso_tiled_parse_number (text, &number))
    return json_object_new_string (text);
  if (whole && number == floor (number) && fabs (number) < 1e15)
    return json_object_new_int64 ((gint64) number);
  return json_object_new_double_s (number, g_ascii_formatd (shortest, sizeof shortest, "%.15g", number));
}

static json_object *
read_container (const IsoTiledNode *property, gboolean is_list, int depth)
{
  json_object *value = is_list ? json_object_new_array () : json_object_new_object ();

  if (depth >= MAX_VALUE_DEPTH)
    iso_tiled_node_fail (property, ISO_ERROR_LIMIT, _ ("Properties are nested too deeply."));
  else if (!is_list)
    add_members (value, property, depth + 1);
  else
    ISO_TILED_FOREACH_CHILD (item, property)
      if (iso_tiled_node_spend (item, ISO_TILED_MEMBER_BYTES))
        json_object_array_add (value, read_value (item, depth + 1));
  return value;
}

static json_object *
read_json (const IsoTiledNode *property, const char *text)
{
  json_tokener *tokener;
  json_object *value;

  if (!iso_tiled_node_spend (property, 40 * strlen (text)))
    return NULL;
  tokener = json_tokener_new_ex (MAX_VALUE_DEPTH);
  value = json_tokener_parse_ex (tokener, text, -1);
  json_tokener_free (tokener);
  if (json_object_is_type (value, json_type_double))
    {
      json_object_put (value);
      return read_number (text, FALSE);
    }
  return value ? value : json_object_new_string (text);
}

static json_object *
read_value (const IsoTiledNode *property, int depth)
{
  const char *type = iso_tiled_node_get_string (property, "type", "string");
  const char *text = iso_tiled_property_get_text (property);

  if (!iso_tiled_node_spend (property, strlen (text)))
    return NULL;
  if (!property->line && iso_tiled_node_get_boolean (property, "json", FALSE))
    return read_json (property, text);
  if (g_str_equal (type, "class") || g_str_equal (type, "list"))
    return read_container (property, g_str_equal (type, "list"), depth);
  if (g_str_equal (type, "int") || g_str_equal (type, "object") || g_str_equal (type, "float"))
    return read_number (text, !g_str_equal (type, "float"));
  if (g_str_equal (type, "bool"))
    return json_object_new_boolean (g_ascii_strcasecmp (text, "true") == 0 || g_str_equal (text, "1"));
  return json_object_new_string (text);
}

json_object *
iso_tiled_properties_read_own (const IsoTiledNode *node)
{
  json_object *properties = json_object_new_object ();

  add_members (properties, node, 0);
  return properties;
}

void
iso_tiled_properties_add_all (json_object *properties, const IsoTiledNode *node)
{
  const char *name = iso_tiled_node_get_class (node);

  if (name && iso_tiled_node_spend (node, strlen (name)))
    json_object_object_add (properties, "class", json_object_new_string (name));
  add_members (properties, node, 0);
}

void
iso_tiled_properties_offer (json_object *properties, const char *name, json_object *value)
{
  if (json_object_object_get_ex (properties, name, NULL))
    json_object_put (value);
  else
    json_object_object_add (properties, name, value);
}

char *
iso_tiled_properties_to_text (json_object *properties)
{
  return json_object_object_length (properties) ? iso_json_to_text (properties) : NULL;
}

char *
iso_tiled_properties_read (const IsoTiledNode *node)
{
  g_autoptr (json_object) properties = json_object_new_object ();

  iso_tiled_properties_add_all (properties, node);
  return iso_tiled_properties_to_text (properties);
}

const IsoTiledNode *
iso_tiled_property_find (const IsoTiledNode *node, const char *name)
{
  const IsoTiledNode *properties = iso_tiled_node_get_child (node, "properties");

  ISO_TILED_FOREACH_CHILD (property, properties)
    if (g_str_equal (iso_tiled_node_get_string (property, "name", ""), name))
      return property;
  return NULL;
}

char *
iso_tiled_dup_xml_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);

  for (const char *at = valid; *at; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean banned = (c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0xfffe || c == 0xffff;

      g_string_append_unichar (clean, banned ? 0xfffd : c);
    }
  return g_string_free (clean, FALSE);
}

static gboolean
is_number (json_object *value)
{
  return json_object_is_type (value, json_type_int) || json_object_is_type (value, json_type_double);
}

static json_object *
flatten (json_object *value)
{
  g_autofree char *clean = NULL;

  if (is_number (value) || json_object_is_type (value, json_type_boolean))
    return json_object_get (value);
  clean =
      iso_tiled_dup_xml_text (json_object_is_type (value, json_type_string) ? json_object_get_string (value)
                                                                            : iso_json_peek_text (value));
  return json_object_new_string (clean);
}

/* Data that is not an object has no names, and stays out of Tiled's sight. */
static json_object *
parse_object (const char *text)
{
  g_autoptr (json_object) value = iso_json_from_text (text ? text : "{}");

  return json_object_is_type (value, json_type_object) ? g_steal_pointer (&value) : json_object_new_object ();
}

static gboolean
is_users (json_object *ours, const char *name)
{
  g_autofree char *clean = iso_tiled_dup_xml_text (name);

  return g_str_equal (clean, name) && !g_str_has_prefix (name, ISO_TILED_PREFIX)
         && !json_object_object_get_ex (ours, name, NULL);
}

void
iso_tiled_properties_add_flattened (json_object *properties, const char *text)
{
  g_autoptr (json_object) user = text ? parse_object (text) : NULL;
  json_object_iter member;

  if (user)
    json_object_object_foreachC (user, member)
    {
      if (is_users (properties, member.key))
        json_object_object_add (properties, member.key, flatten (member.val));
    }
}

static gboolean
is_unchanged (json_object *original, json_object *seen)
{
  g_autoptr (json_object) exported = flatten (original);

  /* Tiled may write a number back in another form, or with fewer digits. */
  if (is_number (exported) && is_number (seen))
    return fabs (json_object_get_double (exported) - json_object_get_double (seen))
           <= 1e-14 * fabs (json_object_get_double (seen));
  return json_object_equal (exported, seen);
}

char *
iso_tiled_properties_merge (const char *text, json_object *ours, json_object *seen)
{
  g_autoptr (json_object) original = parse_object (text);
  g_autoptr (json_object) merged = json_object_new_object ();
  gboolean changed = FALSE;
  json_object_iter member;

  json_object_object_foreachC (original, member)
  {
    json_object *now = json_object_object_get (seen, member.key);
    gboolean kept = !is_users (ours, member.key) || (now && is_unchanged (member.val, now));

    changed |= !kept;
    if (kept || now)
      json_object_object_add (merged, member.key, json_object_get (kept ? member.val : now));
  }
  json_object_object_foreachC (seen, member)
  {
    if (!is_users (ours, member.key) || json_object_object_get_ex (original, member.key, NULL))
      continue;
    changed = TRUE;
    json_object_object_add (merged, member.key, json_object_get (member.val));
  }
  return changed ? iso_tiled_properties_to_text (merged) : g_strdup (text);
}
