#include "iso-json-cursor.h"

#include "iso-json.h"
#include <math.h>

#define BOM "\xef\xbb\xbf"
#define MAX_EXCERPT 40
/* Up to here, a double holds every whole number. */
#define MAX_EXACT 0x1p53

const char *
iso_json_find_root (const char *text)
{
  return iso_json_skip_space (strncmp (text, BOM, strlen (BOM)) == 0 ? text + strlen (BOM) : text);
}

static const char *
skip_string (const char *at)
{
  for (at++;; at += 2)
    {
      at += strcspn (at, "\"\\");
      if (*at != '\\' || !at[1])
        return *at ? at + 1 : at;
    }
}

const char *
iso_json_skip_value (const char *at)
{
  gsize depth = 0;

  if (!strchr ("\"[{", *at))
    return at + 1 + strcspn (at + 1, ",]} \n\r\t");

  while (*at)
    {
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
      at = *at == '"' ? skip_string (at) : at + 1;
      if (depth == 0)
        break;
      at += strcspn (at, "\"[]{}");
    }
  return at;
}

gboolean
iso_json_next (const char **cursor)
{
  const char *at = iso_json_skip_space (*cursor);

  if (*at == '[' || *at == '{' || *at == ',')
    at = iso_json_skip_space (at + 1);
  *cursor = *at == ']' || *at == '}' ? at + 1 : at;
  return *cursor == at && *at;
}

char *
iso_json_dup_string (const char *at)
{
  gsize length = skip_string (at) - at;
  g_autofree char *quoted = NULL;
  g_autoptr (json_object) string = NULL;

  if (!memchr (at, '\\', length))
    return g_strndup (at + 1, MAX (length, 2) - 2);
  quoted = g_strndup (at, length);
  string = json_tokener_parse (quoted);
  return g_strdup (string ? json_object_get_string (string) : quoted);
}

char *
iso_json_read_key (const char **cursor)
{
  char *key = iso_json_dup_string (*cursor);
  const char *colon = iso_json_skip_space (skip_string (*cursor));

  *cursor = *colon == ':' ? iso_json_skip_space (colon + 1) : colon;
  return key;
}

const char *
iso_json_find_member (const char *at, const char *key)
{
  if (*at != '{')
    return NULL;

  while (iso_json_next (&at) && *at == '"')
    {
      g_autofree char *found = iso_json_read_key (&at);

      if (g_str_equal (found, key))
        return at;
      at = iso_json_skip_value (at);
    }
  return NULL;
}

const char *
iso_json_find_item (const char *at, gsize index)
{
  if (*at != '[')
    return NULL;

  for (; iso_json_next (&at); at = iso_json_skip_value (at))
    if (index-- == 0)
      return at;
  return NULL;
}

gboolean
iso_json_read_integer (const char **cursor, gint64 *value)
{
  const char *at = *cursor;
  char *end;
  double number;

  /* Plain digits are nearly all that there is, and are many times quicker read here. */
  for (*value = 0; g_ascii_isdigit (*at) && *value <= G_MAXUINT32; at++)
    *value = *value * 10 + (*at - '0');
  if (at > *cursor && !g_ascii_isalnum (*at) && *at != '.')
    {
      *cursor = at;
      return TRUE;
    }

  number = g_ascii_strtod (*cursor, &end);
  if (end == *cursor || (gsize) (end - *cursor) > strspn (*cursor, "0123456789+-.eE")
      || number != floor (number))
    return FALSE;
  *value = (gint64) CLAMP (number, -MAX_EXACT, MAX_EXACT);
  *cursor = end;
  return TRUE;
}

char *
iso_json_dup_excerpt (const char *at)
{
  gsize length = iso_json_skip_value (at) - at;
  gsize shown = MIN (MIN (length, strcspn (at, "\r\n")), MAX_EXCERPT);
  g_autofree char *start = g_utf8_make_valid (at, shown);

  return g_strconcat (start, shown < length ? "…" : "", NULL);
}
