#include "iso-stamp-store.h"

#include "iso-map-text.h"
#include "iso-source.h"

char *
iso_stamp_store_dup_path (guint32 id)
{
  g_autofree char *name = id ? g_strdup_printf ("%u.json", id) : NULL;

  return g_build_filename (g_get_user_data_dir (), "isofacet", "stamps", name, NULL);
}

GArray *
iso_stamp_store_list (void)
{
  g_autofree char *path = iso_stamp_store_dup_path (0);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (const char *name; folder && (name = g_dir_read_name (folder));)
    {
      char *end;
      guint64 id = g_ascii_strtoull (name, &end, 10);

      if (id > 0 && id < G_MAXINT && g_str_equal (end, ".json"))
        g_array_append_vals (ids, &(guint32){ id }, 1);
    }
  return ids;
}

IsoMap *
iso_stamp_store_load (guint32 id, GError **error)
{
  g_autofree char *path = iso_stamp_store_dup_path (id);
  g_autoptr (IsoSource) source = iso_source_open (path, error);

  return source ? iso_map_from_text (iso_source_get_text (source), source->name, error) : NULL;
}

gboolean
iso_stamp_store_add (const IsoMap *clip, GError **error)
{
  g_autoptr (GArray) ids = iso_stamp_store_list ();
  g_autofree char *text = iso_map_to_text (clip);
  g_autofree char *folder = iso_stamp_store_dup_path (0);
  g_autofree char *path = NULL;
  guint32 highest = 0;

  for (guint i = 0; i < ids->len; i++)
    highest = MAX (highest, g_array_index (ids, guint32, i));
  path = iso_stamp_store_dup_path (highest + 1);
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents (path, text, -1, error);
}
