#include "iso-json.h"

const char *
iso_json_peek_text (json_object *value)
{
  return json_object_to_json_string_ext (value, JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE);
}

char *
iso_json_to_text (json_object *value)
{
  return g_strdup (iso_json_peek_text (value));
}

json_object *
iso_json_from_text (const char *text)
{
  json_tokener *tokener = json_tokener_new_ex (ISO_JSON_MAX_DEPTH + 1);
  json_object *value = json_tokener_parse_ex (tokener, text, (int) strlen (text) + 1);

  json_tokener_free (tokener);
  return value;
}

gboolean
iso_json_texts_equal (const char *a, const char *b)
{
  g_autoptr (json_object) of_a = NULL;
  g_autoptr (json_object) of_b = NULL;

  if (!a || !b || g_str_equal (a, b))
    return !a == !b;
  of_a = iso_json_from_text (a);
  of_b = iso_json_from_text (b);
  return json_object_equal (of_a, of_b);
}

static void
note_clash (char **clash, const char *name)
{
  if (clash && !*clash)
    *clash = g_strdup (name);
}

char *
iso_json_merge (const char *base, const char *over, char **clash)
{
  g_autoptr (json_object) merged = NULL;
  g_autoptr (json_object) added = NULL;
  json_object_iter member;
  json_object *old;

  if (!base || !over || iso_json_texts_equal (base, over))
    return g_strdup (base ? base : over);
  merged = iso_json_from_text (base);
  added = iso_json_from_text (over);
  if (!json_object_is_type (merged, json_type_object) || !json_object_is_type (added, json_type_object))
    {
      note_clash (clash, "");
      return g_strdup (over);
    }
  json_object_object_foreachC (added, member)
  {
    if (json_object_object_get_ex (merged, member.key, &old) && !json_object_equal (old, member.val))
      note_clash (clash, member.key);
    json_object_object_add (merged, member.key, json_object_get (member.val));
  }
  return iso_json_to_text (merged);
}
