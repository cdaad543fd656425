#include "iso-tiled-parse.h"

#include <glib/gi18n-lib.h>

gboolean
iso_tiled_source_is_xml (const IsoSource *source)
{
  gsize size;
  const char *bytes = g_bytes_get_data (source->bytes, &size);

  /* Byte order marks, the zeros of UTF-16 and white space can come before the first tag. */
  for (gsize i = 0; i < size; i++)
    if (bytes[i] && !strchr ("\xef\xbb\xbf\xff\xfe \t\r\n", bytes[i]))
      return bytes[i] == '<';
  return FALSE;
}

static const IsoTiledNode *
expect_kind (const IsoTiledNode *root, const char *kind)
{
  if (!root || iso_tiled_node_is (root, kind))
    return root;
  iso_tiled_node_fail (root, ISO_ERROR_UNSUPPORTED, _ ("The file holds a “%.40s”, not a Tiled “%s”."),
                       g_str_is_ascii (root->name) ? root->name : "?", kind);
  return NULL;
}

const IsoTiledNode *
iso_tiled_parse (IsoTiledReading *reading, const IsoSource *source, const char *kind)
{
  reading->bytes_spent += g_bytes_get_size (source->bytes);
  return expect_kind (iso_tiled_source_is_xml (source) ? iso_tiled_parse_xml (reading, source)
                                                       : iso_tiled_parse_json (reading, source),
                      kind);
}

const IsoTiledNode *
iso_tiled_parse_reference (const IsoTiledNode *node, const char *attribute, const char *kind)
{
  IsoTiledReading *reading = node->reading;
  g_autofree char *path = iso_source_resolve (node->source, iso_tiled_node_get_string (node, attribute, ""));
  const IsoTiledNode *root;

  if (g_strcmp0 (path, node->source->path) == 0)
    iso_tiled_node_fail (node, ISO_ERROR_INVALID, _ ("The file refers to itself."));
  if (!iso_tiled_node_spend (node, strlen (path)))
    return NULL;
  if (g_hash_table_contains (reading->roots, path))
    root = expect_kind (g_hash_table_lookup (reading->roots, path), kind);
  else
    {
      IsoSource *source = iso_tiled_node_spend (node, iso_file_version_from_path (path).size)
                              ? iso_source_open (path, &reading->error)
                              : NULL;

      if (source)
        g_ptr_array_add (reading->sources, source);
      root = source ? iso_tiled_parse (reading, source, kind) : NULL;
      g_hash_table_insert (reading->roots, g_steal_pointer (&path), (gpointer) root);
    }
  iso_tiled_reading_forgive (reading);
  return root;
}
