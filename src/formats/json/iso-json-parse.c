#include "iso-json-parse.h"

#include "iso-json-check.h"
#include "iso-json-cursor.h"
#include <glib/gi18n-lib.h>

/* Gives json-c the @length bytes at @at, and returns whether it has found no fault so far. */
static gboolean
feed (json_tokener *tokener, const IsoSource *source, const char *at, gsize length, json_object **root,
      GError **error)
{
  enum json_tokener_error outcome;

  *root = json_tokener_parse_ex (tokener, at, (int) length);
  outcome = json_tokener_get_error (tokener);
  if (outcome == json_tokener_success || outcome == json_tokener_continue)
    return TRUE;
  return iso_json_fail_at (source, at + MIN (json_tokener_get_parse_end (tokener), length - 1),
                           outcome == json_tokener_error_parse_string
                               ? _ ("Invalid escape in a string. Write a backslash as \\\\.")
                               : json_tokener_error_desc (outcome),
                           error);
}

gboolean
iso_json_parse (const IsoSource *source, IsoJsonBulkFunc is_bulk, json_object **root, GError **error)
{
  g_autoptr (GArray) bulk = g_array_new (FALSE, FALSE, sizeof (IsoJsonSpan));
  const char *text = iso_source_get_text (source), *at = iso_json_find_root (text);
  gboolean is_sound = iso_json_check (source, is_bulk, bulk, error);
  json_tokener *tokener = json_tokener_new_ex (ISO_JSON_MAX_DEPTH + 1);

  *root = NULL;
  json_tokener_set_flags (tokener, JSON_TOKENER_STRICT);
  /* It gets the text in pieces, with an offset in place of each bulk value. */
  for (guint i = 0; i < bulk->len && is_sound; i++)
    {
      IsoJsonSpan span = g_array_index (bulk, IsoJsonSpan, i);
      g_autofree char *offset = g_strdup_printf ("%" G_GSIZE_FORMAT " ", (gsize) (span.start - text));

      is_sound = feed (tokener, source, at, span.start - at, root, error)
                 && feed (tokener, source, offset, strlen (offset), root, error);
      at = span.end;
    }
  /* The NUL tells it that the text ends. */
  is_sound = is_sound && feed (tokener, source, at, strlen (at) + 1, root, error);
  json_tokener_free (tokener);
  return is_sound;
}

gboolean
iso_json_has_key (const IsoSource *source, const char *key)
{
  return iso_json_find_member (iso_json_find_root (iso_source_get_text (source)), key) != NULL;
}
