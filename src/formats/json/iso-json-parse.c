#include "iso-json-parse.h"

#include "iso-json-check.h"
#include "iso-json-cursor.h"

/* json-c gets the text in pieces, with an offset in place of each bulk value. */
static json_object *
build (json_tokener *tokener, const IsoSource *source, const GArray *bulk)
{
  const char *text = iso_source_get_text (source);
  const char *at = iso_json_find_root (text);

  for (guint i = 0; i < bulk->len; i++)
    {
      IsoJsonSpan span = g_array_index (bulk, IsoJsonSpan, i);
      g_autofree char *offset = g_strdup_printf ("%" G_GSIZE_FORMAT " ", (gsize) (span.start - text));

      json_tokener_parse_ex (tokener, at, span.start - at);
      json_tokener_parse_ex (tokener, offset, strlen (offset));
      at = span.end;
    }
  /* The NUL tells it that the text ends. */
  return json_tokener_parse_ex (tokener, at, strlen (at) + 1);
}

gboolean
iso_json_parse (const IsoSource *source, IsoJsonBulkFunc is_bulk, json_object **root, GError **error)
{
  g_autoptr (GArray) bulk = g_array_new (FALSE, FALSE, sizeof (IsoJsonSpan));
  enum json_tokener_error outcome;
  json_tokener *tokener;

  *root = NULL;
  if (!iso_json_check (source, is_bulk, bulk, error))
    return FALSE;

  tokener = json_tokener_new_ex (ISO_JSON_MAX_DEPTH + 1);
  *root = build (tokener, source, bulk);
  outcome = json_tokener_get_error (tokener);
  json_tokener_free (tokener);
  return outcome == json_tokener_success
         || iso_source_fail (source, 0, error, ISO_ERROR_INVALID, "%s", json_tokener_error_desc (outcome));
}

gboolean
iso_json_has_key (const IsoSource *source, const char *key)
{
  return iso_json_find_member (iso_json_find_root (iso_source_get_text (source)), key) != NULL;
}
