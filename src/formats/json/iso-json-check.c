#include "iso-json-check.h"

#include "iso-json-cursor.h"
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <math.h>

/* About how many bytes json-c needs for each thing, and how many it may have. */
#define OBJECT_COST 900
#define VALUE_COST 80
#define MAX_COST (G_GINT64_CONSTANT (768) << 20)
#define MAX_KEYS 1000000
/* Shorter numbers without an exponent cannot overflow. */
#define SAFE_NUMBER_LENGTH 18

typedef struct
{
  const IsoSource *source;
  const char *at, *end;
  IsoJsonBulkFunc is_bulk;
  GArray *bulk; /* NULL inside a bulk value. */
  gint64 cost;
  guint n_keys; /* In the objects that are open. */
  GError **error;
  const char *path[ISO_JSON_MAX_DEPTH]; /* As IsoJsonBulkFunc takes it. */
} Checker;

static gboolean check_value (Checker *self, guint depth);

static gboolean
fail_with_code (Checker *self, IsoError code, const char *cause)
{
  return iso_source_fail (self->source, iso_source_find_line (self->source, self->at), self->error, code,
                          "%s", cause);
}

static gboolean
fail (Checker *self, const char *cause)
{
  return fail_with_code (self, ISO_ERROR_INVALID, cause);
}

static gboolean
is_at (const Checker *self, const char *text)
{
  return strncmp (self->at, text, strlen (text)) == 0;
}

/* What is there often says more than what was @expected. */
static gboolean
fail_unexpected (Checker *self, const char *expected)
{
  if (self->at >= self->end)
    return fail (self,
                 _ ("Unexpected end of the text: it is truncated, or a bracket or quote is not closed."));
  if (is_at (self, "<<<<<<<") || is_at (self, "=======") || is_at (self, ">>>>>>>")
      || is_at (self, "|||||||"))
    return fail (self, _ ("This is a merge conflict marker. Resolve the conflict first."));
  if (is_at (self, "//") || is_at (self, "/*") || is_at (self, "#"))
    return fail (self, _ ("JSON does not allow comments."));
  if (is_at (self, "'") || is_at (self, "“") || is_at (self, "”") || is_at (self, "„"))
    return fail (self, _ ("JSON needs straight double quotes."));
  if (is_at (self, "NaN") || is_at (self, "Infinity") || is_at (self, "-Infinity"))
    return fail (self, _ ("NaN and Infinity are not valid numbers."));
  if (is_at (self, "\xc2\xa0"))
    return fail (self, _ ("JSON does not allow a no-break space here."));
  return fail (self, *self->at ? expected : _ ("The text holds a NUL byte."));
}

static gboolean
spend (Checker *self, gint64 cost)
{
  if (self->bulk)
    self->cost += cost;
  return (self->cost <= MAX_COST && self->n_keys <= MAX_KEYS)
         || fail_with_code (self, ISO_ERROR_LIMIT,
                            _ ("The file passes the limit on JSON data other than cells."));
}

/* The UTF-16 code unit of the escape at @at, or -1. */
static int
read_code_unit (const char *at)
{
  int unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }
  return unit;
}

static gboolean
check_escape (Checker *self)
{
  int unit = read_code_unit (self->at);

  if (unit == 0)
    return fail (self, _ ("A string cannot hold \\u0000."));
  if (unit >= 0xd800 && unit <= 0xdfff)
    {
      if (unit >= 0xdc00 || (read_code_unit (self->at + 6) & ~0x3ff) != 0xdc00)
        return fail (self, _ ("A string holds half of a surrogate pair."));
      self->at += 12;
    }
  else if (unit > 0)
    self->at += 6;
  else if (self->at[1] && strchr ("\"\\/bfnrt", self->at[1]))
    self->at += 2;
  else
    {
      self->at++;
      return fail_unexpected (self, _ ("Invalid escape in a string. Write a backslash as \\\\."));
    }
  return TRUE;
}

/* Skips, eight bytes at a time, what is printable ASCII but no quote or backslash. Rows of cells are all
 * that. */
static const char *
skip_plain_text (const char *at, const char *end)
{
  const guint64 ones = G_MAXUINT64 / 255;

  for (; end - at >= 8; at += 8)
    {
      guint64 bytes;

      memcpy (&bytes, at, sizeof bytes);
      if ((bytes | (bytes - ones * ' ') | ((bytes ^ (ones * '"')) - ones) | ((bytes ^ (ones * '\\')) - ones))
          & (ones * 0x80))
        break;
    }
  while ((signed char) *at >= ' ' && *at != '"' && *at != '\\')
    at++;
  return at;
}

static gboolean
check_string (Checker *self)
{
  const char *start = self->at++;

  while (*(self->at = skip_plain_text (self->at, self->end)) != '"')
    if (*self->at == '\\')
      {
        if (!check_escape (self))
          return FALSE;
      }
    else if ((guchar) *self->at < ' ')
      return fail_unexpected (self,
                              _ ("A string holds a line break or control character. Is a quote missing?"));
    else if (g_unichar_validate (g_utf8_get_char_validated (self->at, self->end - self->at)))
      self->at = g_utf8_next_char (self->at);
    else
      return fail (self, _ ("The text is not valid UTF-8. Save the file with that encoding."));

  self->at++;
  /* It is copied several times on its way into a map. */
  return spend (self, 6 * (self->at - start));
}

static gboolean
check_digits (Checker *self)
{
  if (!g_ascii_isdigit (*self->at))
    return fail_unexpected (self, _ ("Expected a digit."));
  while (g_ascii_isdigit (*self->at))
    self->at++;
  return TRUE;
}

static gboolean
number_fits (const char *start, gboolean whole)
{
  if (!whole)
    return isfinite (g_ascii_strtod (start, NULL));

  errno = 0;
  if (*start == '-')
    g_ascii_strtoll (start, NULL, 10);
  else
    g_ascii_strtoull (start, NULL, 10);
  return errno != ERANGE;
}

static gboolean
check_number (Checker *self)
{
  const char *start = self->at;
  gboolean has_fraction, has_exponent;

  self->at += *self->at == '-';
  if (self->at[0] == '0' && g_ascii_isdigit (self->at[1]))
    return fail (self, _ ("A number cannot have a leading zero."));
  if (!check_digits (self))
    return FALSE;

  has_fraction = *self->at == '.';
  self->at += has_fraction;
  if (has_fraction && !check_digits (self))
    return FALSE;

  has_exponent = *self->at == 'e' || *self->at == 'E';
  if (has_exponent)
    self->at += self->at[1] == '+' || self->at[1] == '-' ? 2 : 1;
  if (has_exponent && !check_digits (self))
    return FALSE;

  if (!has_exponent && self->at - start <= SAFE_NUMBER_LENGTH)
    return TRUE;
  return number_fits (start, !has_fraction && !has_exponent) ? spend (self, 6 * (self->at - start))
                                                             : fail (self, _ ("The number is out of range."));
}

static gboolean
check_bulk (Checker *self, guint depth)
{
  GArray *bulk = g_steal_pointer (&self->bulk);
  IsoJsonSpan span = { iso_json_skip_space (self->at) };
  gboolean sound = check_value (self, depth);

  span.end = self->at;
  self->bulk = g_array_append_val (bulk, span);
  return sound;
}

static gboolean
check_member (Checker *self, GHashTable *keys, guint depth)
{
  const char *start = self->at;
  char *key;

  if (*start != '"')
    return fail_unexpected (self, _ ("Expected a key in double quotes."));
  if (!check_string (self) || !spend (self, VALUE_COST))
    return FALSE;

  key = iso_json_dup_string (start);
  self->n_keys++;
  if (!g_hash_table_add (keys, key))
    {
      g_autofree char *excerpt = iso_json_dup_excerpt (start);
      g_autofree char *cause = g_strdup_printf (_ ("Duplicate key %s."), excerpt);

      return fail (self, cause);
    }

  self->at = iso_json_skip_space (self->at);
  if (*self->at != ':')
    return fail_unexpected (self, _ ("Expected a colon after the key."));
  self->at++;
  self->path[depth - 1] = key;
  if (self->bulk && self->is_bulk && self->is_bulk (self->path, depth))
    return check_bulk (self, depth);
  return check_value (self, depth);
}

/* @keys is NULL for an array. */
static gboolean
check_items (Checker *self, GHashTable *keys, guint depth)
{
  char closer = keys ? '}' : ']';

  if (depth > ISO_JSON_MAX_DEPTH)
    return fail_with_code (self, ISO_ERROR_LIMIT, _ ("The nesting is too deep: the limit is 64 levels."));

  self->path[depth - 1] = NULL;
  self->at = iso_json_skip_space (self->at + 1);
  while (*self->at != closer)
    {
      const char *next;

      if (!(keys ? check_member (self, keys, depth) : check_value (self, depth)))
        return FALSE;
      self->at = iso_json_skip_space (self->at);
      if (*self->at == closer)
        break;
      if (*self->at != ',')
        return fail_unexpected (self, keys ? _ ("Expected a comma or }.") : _ ("Expected a comma or ]."));
      next = iso_json_skip_space (self->at + 1);
      if (*next == closer)
        return fail (self, _ ("JSON does not allow a trailing comma."));
      self->at = next;
    }
  self->at++;
  return TRUE;
}

static gboolean
check_object (Checker *self, guint depth)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean sound = spend (self, OBJECT_COST) && check_items (self, keys, depth);

  self->n_keys -= g_hash_table_size (keys);
  return sound;
}

static gboolean
check_word (Checker *self)
{
  static const char *const words[] = { "true", "false", "null" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (is_at (self, words[i]))
      {
        self->at += strlen (words[i]);
        return TRUE;
      }
  return fail_unexpected (self, _ ("Expected a JSON value."));
}

/* @depth is how many objects and arrays are around it. */
static gboolean
check_value (Checker *self, guint depth)
{
  self->at = iso_json_skip_space (self->at);
  if (self->bulk && !spend (self, VALUE_COST))
    return FALSE;

  if (*self->at == '"')
    return check_string (self);
  if (g_ascii_isdigit (*self->at) || *self->at == '-')
    return check_number (self);
  if (*self->at == '[')
    return spend (self, VALUE_COST) && check_items (self, NULL, depth + 1);
  return *self->at == '{' ? check_object (self, depth + 1) : check_word (self);
}

static gboolean
is_wide_text (const char *text, gsize size)
{
  return size >= 2
         && (memcmp (text, "\xff\xfe", 2) == 0 || memcmp (text, "\xfe\xff", 2) == 0
             || (!text[0] && text[1] == '{') || (!text[0] && text[1] == '[') || (text[0] && !text[1]));
}

gboolean
iso_json_is_likely (const IsoSource *source)
{
  const char *text = iso_source_get_text (source);
  const char *root = iso_json_find_root (text);
  gsize size = g_bytes_get_size (source->bytes);

  return is_wide_text (text, size) || root == text + size || (*root && strchr ("{[/#", *root))
         || strncmp (root, "<<<<<<<", 7) == 0;
}

gboolean
iso_json_check (const IsoSource *source, IsoJsonBulkFunc is_bulk, GArray *bulk, GError **error)
{
  const char *text = iso_source_get_text (source);
  gsize size = g_bytes_get_size (source->bytes);
  Checker self = { source, iso_json_find_root (text), text + size, is_bulk, bulk, .error = error };

  if (is_wide_text (text, size))
    return fail (&self, _ ("The file is in UTF-16 or UTF-32. Save it as UTF-8."));
  if (self.at == self.end)
    return fail (&self, _ ("The file is empty."));
  if (!check_value (&self, 0))
    return FALSE;

  self.at = iso_json_skip_space (self.at);
  return self.at == self.end || fail_unexpected (&self, _ ("Unexpected text after the end of the JSON."));
}
