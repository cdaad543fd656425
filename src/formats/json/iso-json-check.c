/* json-c parses JSON. One pass over the tokens comes first, for what json-c 0.16 cannot do even when strict:
 *
 * - It takes NaN, "1.", "-01", 1e999, repeated keys, line breaks in strings, bad UTF-8 and half a surrogate
 *   pair, and would have us save them again, or something else in their place.
 * - It has no limit on memory, and aborts when that runs out.
 * - It cannot leave a value unbuilt, and building the cells is too slow: for the benchmark's town 1024 that
 *   takes three quarters as long as all of opening and saving. As it never sees the cells, their commas and
 *   brackets are checked here, and with them those of the rest. */
#include "iso-json-check.h"

#include "iso-json-cursor.h"
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <math.h>

/* About how many bytes json-c needs for each thing, and how many it may have. Text is copied several times on
 * its way into a map. */
#define OBJECT_COST 900
#define VALUE_COST 80
#define TEXT_COST 6
#define MAX_COST (G_GINT64_CONSTANT (768) << 20)
#define MAX_KEYS 1000000
/* Shorter numbers without an exponent cannot overflow. */
#define SAFE_NUMBER_LENGTH 18

typedef struct
{
  const IsoSource *source;
  GError **error;
  guint depth;
  char closers[ISO_JSON_MAX_DEPTH + 1]; /* By depth, from 1: the bracket that will end that level. */
  GHashTable *keys[ISO_JSON_MAX_DEPTH]; /* Of each open object so far. */
  const char *path[ISO_JSON_MAX_DEPTH]; /* As IsoJsonBulkFunc takes it. */
  guint n_keys;
  const char *comma; /* The last one. */
} Checker;

gboolean
iso_json_fail_at (const IsoSource *source, const char *at, const char *expected, GError **error)
{
  /* What is there often says more than what was expected. */
  static const struct
  {
    const char *starts[5], *cause;
  } slips[] = {
    { { "<<<<<<<", "=======", ">>>>>>>", "|||||||" },
      N_ ("This is a merge conflict marker. Resolve the conflict first.") },
    { { "//", "/*", "#" }, N_ ("JSON does not allow comments.") },
    { { "'", "“", "”", "„" }, N_ ("JSON needs straight double quotes.") },
    { { "NaN", "Infinity", "-Infinity" }, N_ ("NaN and Infinity are not valid numbers.") },
    { { "\xc2\xa0" }, N_ ("JSON does not allow a no-break space here.") },
  };
  const char *cause = *at ? expected : _ ("The text holds a NUL byte.");

  if (at >= iso_source_get_text (source) + g_bytes_get_size (source->bytes))
    cause = _ ("Unexpected end of the text: it is truncated, or a bracket or quote is not closed.");
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    for (const char *const *start = slips[i].starts; *start; start++)
      if (strncmp (at, *start, strlen (*start)) == 0)
        cause = _ (slips[i].cause);
  return iso_source_fail (source, iso_source_find_line (source, at), error, ISO_ERROR_INVALID, "%s", cause);
}

/* This and the rest return the end of the token at @at, or NULL. */
static const char *
fail (Checker *self, const char *at, const char *expected)
{
  iso_json_fail_at (self->source, at, expected, self->error);
  return NULL;
}

static const char *
refuse (Checker *self, const char *at, const char *cause)
{
  iso_source_fail (self->source, iso_source_find_line (self->source, at), self->error, ISO_ERROR_LIMIT, "%s",
                   cause);
  return NULL;
}

/* Whether @at is a \u escape from D800 to DFFF whose second digit is among @digits. */
static gboolean
is_surrogate (const char *at, const char *digits)
{
  return g_ascii_strncasecmp (at, "\\ud", 3) == 0 && at[3] && strchr (digits, g_ascii_tolower (at[3]));
}

static const char *
check_string (Checker *self, const char *at)
{
  gboolean wants_low = FALSE;

  /* Rows of cells are all digits and spaces, which the C library skips many at a time. */
  for (at += 1 + strspn (at + 1, " 0123456789"); *at != '"'; at = g_utf8_next_char (at))
    if ((guchar) *at < ' ')
      return fail (self, at, _ ("A string holds a line break or control character. Is a quote missing?"));
    else if ((guchar) *at >= 0x80 && !g_unichar_validate (g_utf8_get_char_validated (at, -1)))
      return fail (self, at, _ ("The text is not valid UTF-8. Save the file with that encoding."));
    else if (*at == '\\')
      {
        if (strncmp (at, "\\u0000", 6) == 0)
          return fail (self, at, _ ("A string cannot hold \\u0000."));
        if (is_surrogate (at, "cdef") != wants_low
            || ((wants_low = is_surrogate (at, "89ab"))
                && !(strnlen (at, 6) == 6 && is_surrogate (at + 6, "cdef"))))
          return fail (self, at, _ ("A string holds half of a surrogate pair."));
        at += at[1] == '"' || at[1] == '\\';
      }
  return at + 1;
}

/* NULL if there are none. */
static const char *
skip_digits (const char *at)
{
  return g_ascii_isdigit (*at) ? at + strspn (at, "0123456789") : NULL;
}

static const char *
check_number (Checker *self, const char *start)
{
  const char *digits = start + (*start == '-'), *after = skip_digits (digits), *end = after;

  if (end && *end == '.')
    end = skip_digits (end + 1);
  if (end && (*end == 'e' || *end == 'E'))
    end = skip_digits (end + 1 + (end[1] == '+' || end[1] == '-'));
  if (!end)
    return fail (self, start, _ ("Expected a digit."));
  if (*digits == '0' && after > digits + 1)
    return fail (self, start, _ ("A number cannot have a leading zero."));
  errno = 0;
  if (end > after)
    errno = isfinite (g_ascii_strtod (start, NULL)) ? 0 : ERANGE;
  else if (end - start > SAFE_NUMBER_LENGTH && *start == '-')
    g_ascii_strtoll (start, NULL, 10);
  else if (end - start > SAFE_NUMBER_LENGTH)
    g_ascii_strtoull (start, NULL, 10);
  return errno == ERANGE ? fail (self, start, _ ("The number is out of range.")) : end;
}

static const char *
check_key (Checker *self, const char *at)
{
  const char *end =
      *at == '"' ? check_string (self, at) : fail (self, at, _ ("Expected a key in double quotes."));
  GHashTable **keys = &self->keys[self->depth - 1];
  g_autofree char *excerpt = NULL;
  g_autofree char *cause = NULL;

  if (!end)
    return NULL;
  *keys = *keys ? *keys : g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->n_keys++;
  if (g_hash_table_add (*keys, (gpointer) (self->path[self->depth - 1] = iso_json_dup_string (at))))
    return end;
  cause = g_strdup_printf (_ ("Duplicate key %s."), excerpt = iso_json_dup_excerpt (at));
  return fail (self, at, cause);
}

static const char *
check_value (Checker *self, const char *at)
{
  static const char *const words[] = { "true", "false", "null" };

  if (*at == '"')
    return check_string (self, at);
  if (g_ascii_isdigit (*at) || *at == '-')
    return check_number (self, at);
  if (*at == '[' || *at == '{')
    {
      if (self->depth == ISO_JSON_MAX_DEPTH)
        return refuse (self, at, _ ("The nesting is too deep: the limit is 64 levels."));
      self->path[self->depth] = NULL;
      self->closers[++self->depth] = *at == '[' ? ']' : '}';
      return at + 1;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (strncmp (at, words[i], strlen (words[i])) == 0)
      return at + strlen (words[i]);
  return fail (self, at, _ ("Expected a JSON value."));
}

static const char *
close_level (Checker *self, const char *at)
{
  GHashTable **keys = &self->keys[--self->depth];

  self->n_keys -= *keys ? g_hash_table_size (*keys) : 0;
  g_clear_pointer (keys, g_hash_table_unref);
  return at + 1;
}

/* @previous is the first character of the token before, but 'k' for a key. */
static const char *
check_token (Checker *self, const char *at, char *previous)
{
  char closer = self->closers[self->depth], before = *previous;
  gboolean is_item = before == '[' || before == '{' || before == ',';

  *previous = *at;
  if (*at == closer && closer && before != 'k' && before != ':')
    return before == ',' ? fail (self, self->comma, _ ("JSON does not allow a trailing comma."))
                         : close_level (self, at);
  if (before == 'k')
    return *at == ':' ? at + 1 : fail (self, at, _ ("Expected a colon after the key."));
  if (!is_item && before != ':')
    return *at == ','
               ? (self->comma = at) + 1
               : fail (self, at, closer == '}' ? _ ("Expected a comma or }.") : _ ("Expected a comma or ]."));
  if (!is_item || closer != '}')
    return check_value (self, at);
  *previous = 'k';
  return check_key (self, at);
}

/* Of the key or value whose first token runs from @start to @end. */
static gint64
count_cost (const char *start, const char *end)
{
  if (*start == '{' || *start == '[')
    return VALUE_COST + (*start == '{' ? OBJECT_COST : VALUE_COST);
  return VALUE_COST + (*start == '"' || end - start > SAFE_NUMBER_LENGTH ? TEXT_COST * (end - start) : 0);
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
  const char *text = iso_source_get_text (source), *end = text + g_bytes_get_size (source->bytes);
  const char *at = iso_json_find_root (text), *bulk_start = NULL;
  Checker self = { source, error };
  guint bulk_depth = 0;
  gint64 cost = 0;
  char previous = ':';

  if (is_wide_text (text, end - text) || at == end)
    return iso_source_fail (source, 1, error, ISO_ERROR_INVALID, "%s",
                            at == end ? _ ("The file is empty.")
                                      : _ ("The file is in UTF-16 or UTF-32. Save it as UTF-8."));
  do
    {
      const char *start = iso_json_skip_space (at);

      if (previous == ':' && self.depth > 0 && is_bulk && !bulk_start && is_bulk (self.path, self.depth))
        {
          bulk_start = start;
          bulk_depth = self.depth;
        }
      at = check_token (&self, start, &previous);
      if (at && bulk && !bulk_start && !strchr (",:]}", *start))
        cost += count_cost (start, at);
      if (at && (cost > MAX_COST || self.n_keys > MAX_KEYS))
        at = refuse (&self, start, _ ("The file passes the limit on JSON data other than cells."));
      if (bulk_start && self.depth == bulk_depth)
        g_array_append_vals (bulk, &(IsoJsonSpan){ g_steal_pointer (&bulk_start), at }, 1);
    }
  while (at && self.depth > 0);
  while (self.depth > 0)
    close_level (&self, end);
  return at
         && (iso_json_skip_space (at) == end
             || fail (&self, iso_json_skip_space (at), _ ("Unexpected text after the end of the JSON.")));
}
