#include "iso-starter.h"

#include "iso-format.h"
#include "iso-image-loader.h"
#include "iso-transfer.h"
#include "iso-usage.h"
#include <glib/gi18n-lib.h>

static gpointer
read_library (gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoSource) source =
      iso_source_open_resource ("/org/isofacet/Isofacet/starter/starter.json", &error);
  IsoMap *library = source ? iso_format_read (source, NULL, NULL, &error) : NULL;

  g_assert_no_error (error);
  return library;
}

const IsoMap *
iso_starter_get_library (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_library, NULL);
}

/* Each map gets image files of its own, since saving it moves them. They share their pixels. */
static IsoMap *
copy_library (void)
{
  const IsoMap *library = iso_starter_get_library ();
  g_autoptr (IsoDraft) draft = iso_draft_new (library);

  for (IsoSheetId id = 1; id <= iso_map_get_last_id (library, ISO_TABLE_SHEETS); id++)
    {
      IsoSheet sheet = *iso_map_get_sheet (library, id);
      g_autoptr (IsoImage) image = iso_image_file_dup_image (sheet.file);
      g_autoptr (IsoImageFile) file = iso_image_file_new_built_in (
          iso_image_file_get_path (sheet.file), iso_image_file_get_built_in_bytes (sheet.file));

      iso_image_file_set_image (file, image);
      sheet.file = file;
      iso_draft_set_sheet (draft, id, &sheet);
    }
  return iso_draft_commit (draft, NULL);
}

IsoMap *
iso_starter_equip (const IsoMap *map)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (map);
  g_autoptr (IsoMap) library = copy_library ();
  IsoMap *equipped;

  if (iso_map_get_n_layers (map) == 0)
    iso_draft_add_layer (draft, &ISO_LAYER_INIT (_ ("Ground")));
  iso_draft_spare_used_tiles (draft);
  iso_draft_offer_library (draft, library);
  /* A map whose tables are full goes without. */
  equipped = iso_draft_commit (draft, NULL);
  return equipped ? equipped : iso_map_ref (map);
}

/* The disk has the last word, since an edit may not be reloaded yet. A file that is gone counts as what it
 * last held. */
static gboolean
is_copy (IsoImageFile *file, IsoImageFile *original)
{
  const char *path = iso_image_file_get_path (file);
  g_autoptr (IsoImage) image = iso_image_file_dup_image (file);
  g_autoptr (IsoImage) original_image = iso_image_file_dup_image (original);
  g_autoptr (IsoSource) source = NULL;

  if (!image || !iso_image_equal (image, original_image))
    return FALSE;
  source = iso_source_open (path, NULL);
  return source ? g_bytes_equal (source->bytes, iso_image_file_get_built_in_bytes (original))
                : !g_file_test (path, G_FILE_TEST_EXISTS);
}

static IsoImageFile *
find_original (IsoImageFile *file)
{
  g_autofree char *folder = g_path_get_dirname (iso_image_file_get_path (file));
  const IsoMap *library =
      g_str_has_suffix (folder, "/" ISO_BUILT_IN_FOLDER) ? iso_starter_get_library () : NULL;

  for (IsoSheetId id = 1; library && id <= iso_map_get_last_id (library, ISO_TABLE_SHEETS); id++)
    if (is_copy (file, iso_map_get_sheet (library, id)->file))
      return iso_map_get_sheet (library, id)->file;
  return NULL;
}

GBytes *
iso_starter_get_bytes_to_copy (IsoImageFile *file, const char **name)
{
  IsoImageFile *original = iso_image_file_get_built_in_bytes (file) ? NULL : find_original (file);
  GBytes *bytes = iso_image_file_get_built_in_bytes (original ? original : file);

  *name = iso_image_file_get_path (original ? original : file);
  return bytes;
}
