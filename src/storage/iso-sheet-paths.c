#include "iso-sheet-paths.h"

#include "iso-image-loader.h"
#include "iso-path.h"
#include "iso-png.h"
#include "iso-starter.h"

/* The file of the sheet @id, if there is one and it is not built in. */
static IsoImageFile *
get_file_on_disk (const IsoMap *map, IsoSheetId id)
{
  const IsoSheet *sheet = iso_map_get_sheet (map, id);

  return sheet && !iso_image_file_get_built_in_bytes (sheet->file) ? sheet->file : NULL;
}

void
iso_sheet_paths_follow_rename (const IsoMap *map, const char *from, const char *to)
{
  g_autoptr (GHashTable) moved = g_hash_table_new (NULL, NULL);

  for (IsoSheetId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SHEETS); id++)
    {
      IsoImageFile *file = get_file_on_disk (map, id);
      g_autofree char *way = file && g_hash_table_add (moved, file)
                                 ? iso_path_relate (from, iso_image_file_get_path (file))
                                 : NULL;
      g_autofree char *path = way ? g_canonicalize_filename (way, to) : NULL;

      if (path)
        iso_image_file_move (file, path);
    }
}

/* Tries the folders above @to as well, since the map may be saved deeper in its project than it was. */
static char *
find_image (const IsoImage *image, const char *way, const char *to)
{
  g_autofree char *folder = g_strdup (to);

  for (char *end = folder + strlen (folder); end > folder; end = strrchr (folder, '/'))
    {
      g_autofree char *path = NULL;
      g_autoptr (IsoImage) found = NULL;

      *end = '\0';
      path = g_canonicalize_filename (way, folder);
      found = iso_image_load (path, NULL);
      if (found && iso_image_equal (found, image))
        return g_steal_pointer (&path);
    }
  return NULL;
}

static void
build_in (IsoDraft *draft, IsoSheetId id, IsoImage *image)
{
  IsoSheet sheet = *iso_map_get_sheet (iso_draft_get_map (draft), id);
  g_autofree char *stem = iso_path_dup_stem (iso_image_file_get_path (sheet.file));
  g_autofree char *name = g_strconcat (stem, ".png", NULL);
  g_autoptr (GBytes) bytes = iso_png_encode_image (image);
  g_autoptr (IsoImageFile) file = iso_image_file_new_built_in (name, bytes);

  iso_image_file_set_image (file, image);
  sheet.file = file;
  iso_draft_set_sheet (draft, id, &sheet);
}

void
iso_sheet_paths_rescue (IsoDraft *draft, const char *from, const char *to)
{
  const IsoMap *map = iso_draft_get_map (draft);

  for (IsoSheetId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SHEETS); id++)
    {
      IsoImageFile *file = get_file_on_disk (map, id);
      g_autoptr (IsoImage) image = file ? iso_image_file_dup_image (file) : NULL;
      g_autofree char *way = NULL;
      g_autofree char *found = NULL;
      const char *path;

      if (!image || iso_starter_get_bytes_to_copy (file, &path) || g_file_test (path, G_FILE_TEST_EXISTS))
        continue;
      way = iso_path_relate (from, path);
      found = find_image (image, way, to);
      if (found)
        iso_image_file_move (file, found);
      else
        build_in (draft, id, image);
    }
}

GHashTable *
iso_sheet_paths_add_copies (const IsoMap *map, IsoOutput *output, GError **error)
{
  g_autoptr (GHashTable) copies =
      g_hash_table_new_full (NULL, NULL, (GDestroyNotify) iso_image_file_unref, g_free);
  g_autofree char *folder = iso_path_dup_real_folder (iso_output_get_path (output));

  for (IsoSheetId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SHEETS); id++)
    {
      const IsoSheet *sheet = iso_map_get_sheet (map, id);
      const char *name = NULL;
      GBytes *bytes = sheet ? iso_starter_get_bytes_to_copy (sheet->file, &name) : NULL;
      g_autofree char *way = bytes ? iso_output_add_asset (output, name, bytes, error) : NULL;

      if (way)
        g_hash_table_insert (copies, iso_image_file_ref (sheet->file), g_canonicalize_filename (way, folder));
      else if (bytes)
        return NULL;
    }
  return g_steal_pointer (&copies);
}

gboolean
iso_sheet_paths_use_copies (GHashTable *copies)
{
  gboolean has_moved = FALSE;
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, copies);
  for (gpointer file, path; g_hash_table_iter_next (&iter, &file, &path);)
    {
      has_moved |= !g_str_equal (iso_image_file_get_path (file), path);
      iso_image_file_move (file, path);
    }
  return has_moved;
}
