/* Saves and the images that go with them, with each fault caused on purpose. tests/cli kills and starves
 * them. */
#include "iso-export-plan.h"
#include "iso-image-loader.h"
#include "iso-renderer.h"
#include "iso-starter.h"
#include "iso-test-save.h"
#include "iso-test.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

static IsoMap *
make_lawn (void)
{
  g_autoptr (IsoMap) empty = iso_map_new (ISO_GRID_DEFAULT), equipped = iso_starter_equip (empty);
  g_autoptr (IsoDraft) draft = iso_draft_new (equipped);

  iso_test_put (draft, (IsoCell){ 0 }, ISO_FACES_CUBE,
                iso_map_find_record (equipped, ISO_TABLE_MATERIALS, "Brick"));
  return iso_test_commit (draft);
}

static void
save (const IsoMap *map, const char *path)
{
  g_autoptr (GError) error = NULL;

  iso_test_save (&iso_format_native, map, path, NULL, &error);
  g_assert_no_error (error);
}

static gboolean
looks_the_same (const IsoMap *map, const char *path)
{
  g_autoptr (IsoMap) read = iso_format_load (path, NULL, NULL, NULL);
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  IsoScreenRect rect = { -32, -32, 64, 64 };
  g_autoptr (IsoImage) expected =
      iso_renderer_draw_image (renderer, map, &ISO_VIEW_INIT (ISO_GRID_DEFAULT), rect);
  g_autoptr (IsoImage) found =
      iso_renderer_draw_image (renderer, read, &ISO_VIEW_INIT (ISO_GRID_DEFAULT), rect);

  return iso_image_equal (expected, found);
}

static void
test_starter_art_goes_along (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) lawn = make_lawn (), opened = NULL, equipped = NULL;
  const char *home = iso_test_path (folder, "mi casa"), *moved = iso_test_path (folder, "Bücher"),
             *art = iso_test_path (home, "isofacet-art");

  g_mkdir_with_parents (art, 0777);
  iso_test_write (art, "materials.png", "somebody else's");
  save (lawn, iso_test_path (home, "a.json"));
  save (lawn, iso_test_path (home, "b.json"));
  g_assert_cmpstr (iso_test_read (iso_test_path (art, "materials.png")), ==, "somebody else's");
  g_assert_cmpuint (iso_test_count_files (art), ==, 2);

  g_assert_cmpint (g_rename (home, moved), ==, 0);
  g_assert_true (looks_the_same (lawn, iso_test_path (moved, "a.json")));
  opened = iso_format_load (iso_test_path (moved, "a.json"), NULL, NULL, NULL);
  equipped = iso_starter_equip (opened);
  save (equipped, iso_test_path (moved, "c.json"));
  g_assert_cmpstr (iso_test_read (iso_test_path (moved, "c.json")), ==,
                   iso_test_read (iso_test_path (moved, "a.json")));
  save (equipped, iso_test_path (folder, "elsewhere.json"));
  g_assert_true (looks_the_same (lawn, iso_test_path (folder, "elsewhere.json")));
}

static void
test_reopened_starter_art_goes_along_until_it_is_edited (void)
{
  g_autoptr (IsoTestFolder) home = iso_test_folder_new (), away = iso_test_folder_new ();
  g_autoptr (IsoMap) lawn = make_lawn (), opened = NULL;
  const char *path = iso_test_path (home, "a.json"), *copy = iso_test_path (away, "b.json"),
             *image = iso_test_path (home, "isofacet-art/materials.png");

  save (lawn, path);
  opened = iso_format_load (path, NULL, NULL, NULL);
  save (opened, copy);
  g_assert_cmpstr (iso_test_read (copy), ==, iso_test_read (path));
  g_assert_true (looks_the_same (lawn, copy));

  g_assert_cmpint (g_unlink (image), ==, 0);
  save (opened, path);
  g_assert_true (looks_the_same (lawn, path));

  iso_test_run_well (NULL, ISO_COMMAND ("cp", "docs/images/sheet.png", image));
  for (int is_reloaded = FALSE; is_reloaded <= TRUE; is_reloaded++)
    {
      save (opened, copy);
      iso_assert_contains (iso_test_read (copy), strrchr (home, '/'));
      g_assert_true (iso_image_file_reload (iso_map_get_sheet (opened, 1)->file, NULL));
    }
}

static void
test_bad_images_keep_their_references (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) lawn = make_lawn (), opened = NULL;
  const char *path = iso_test_path (folder, "a.json"),
             *image = iso_test_path (folder, "isofacet-art/materials.png"), *text;
  g_autoptr (GString) backslashed = NULL;

  save (lawn, path);
  text = iso_test_read (path);
  backslashed = g_string_new (text);
  g_string_replace (backslashed, "art/", "art\\\\", 0);
  g_assert_true (looks_the_same (lawn, iso_test_write (folder, "windows.json", backslashed->str)));

  opened = iso_format_load (path, NULL, NULL, NULL);
  g_assert_cmpint (truncate (image, 900), ==, 0);
  g_assert_false (iso_image_file_reload (iso_map_get_sheet (opened, 1)->file, NULL));
  for (int fault = 0; fault < 3; fault++)
    {
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (IsoMap) broken = iso_format_load (path, NULL, &(IsoJob){ .warnings = warnings }, NULL);

      iso_assert_contains ((const char *) warnings->pdata[0], "materials.png");
      g_assert_false (looks_the_same (opened, path));
      save (broken, path);
      g_assert_cmpstr (iso_test_read (path), ==, text);
      g_assert_cmpint (fault == 1 ? mkfifo (image, 0666) : g_unlink (image), ==, 0);
    }
}

static void
test_half_written_images_are_refused (void)
{
  static const char *const formats[] = { "png", "jpeg", "bmp", "tiff" };
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new_from_file (g_test_get_filename (G_TEST_DIST, "data/starter/materials.png", NULL), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *data = NULL;
      g_autoptr (GBytes) whole = NULL, half = NULL;
      g_autoptr (IsoImage) image = NULL;
      gsize size;

      g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, formats[i], NULL, NULL));
      whole = g_bytes_new (data, size);
      half = g_bytes_new (data, size / 2);
      image = iso_image_decode (whole, formats[i], NULL);
      g_assert_nonnull (image);
      g_assert_null (iso_image_decode (half, formats[i], NULL));
    }
}

static void
test_links_and_permissions_are_kept (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) map = iso_test_generate (ISO_TEST_MAP_FLAT, 4, 1, FALSE);
  const char *real = iso_test_write (folder, "real.json", "old"), *link = iso_test_path (folder, "link.json");
  GStatBuf status;

  g_chmod (real, 0640);
  g_assert_cmpint (symlink ("real.json", link), ==, 0);
  save (map, link);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_stat (real, &status);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
  iso_assert_contains (iso_test_read (real), "isofacet");
}

static void
test_a_newer_file_is_not_overwritten (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) lawn = make_lawn ();
  const char *path = iso_test_write (folder, "a.json", "ours");
  IsoOutput *output = iso_output_new (path);
  g_autoptr (GError) error = NULL;

  iso_output_expect (output, iso_file_version_from_path (path));
  g_assert_true (iso_export_plan_write (&(IsoExportPlan){ &iso_format_native }, lawn, output, NULL, NULL));
  iso_test_write (folder, "a.json", "theirs");
  g_assert_false (iso_output_commit (output, &error));
  iso_output_free (output);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpstr (iso_test_read (path), ==, "theirs");
  g_assert_cmpuint (iso_test_count_files (folder), ==, 1);
}

static gpointer
save_often (gpointer path)
{
  g_autoptr (IsoMap) map =
      iso_test_generate (ISO_TEST_MAP_NOISE, 40, GPOINTER_TO_UINT (g_thread_self ()), FALSE);

  for (int i = 0; i < 15; i++)
    {
      g_autoptr (IsoMap) read = NULL;

      save (map, path);
      read = iso_format_load (path, NULL, NULL, NULL);
      g_assert_nonnull (read);
    }
  return NULL;
}

static void
test_two_saves_at_once (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "a.json", NULL);
  GThread *other;

  save_often (path);
  other = g_thread_new ("other", save_often, path);
  save_often (path);
  g_thread_join (other);
  g_assert_cmpuint (iso_test_count_files (folder), ==, 1);
}

static void
test_names_steer_no_file (void)
{
  static const char name[] = "../<b>&\"%s";

  for (const IsoFormat *const *format = iso_format_list (); *format; format++)
    {
      g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
      g_autoptr (IsoDraft) draft = iso_test_draft_new ();
      g_autoptr (IsoImage) image = iso_image_new (2, 2);
      g_autoptr (IsoMap) map = NULL, read = NULL;
      const char *path = iso_test_path (folder, "a/b/out");

      if (!(*format)->write)
        continue;
      g_mkdir_with_parents (iso_test_path (folder, "a/b"), 0777);
      iso_draft_set_layer (draft, 0, &ISO_LAYER_INIT (name));
      iso_test_put (draft, (IsoCell){ 0 }, 543,
                    iso_draft_add_material (
                        draft, &(IsoMaterial){ name, ISO_COLOR_WHITE,
                                               iso_test_add_sheet (draft, "../../x", image, 2, 2) }));
      map = iso_test_commit (draft);
      g_assert_true (iso_test_save (*format, map, path, NULL, NULL));
      g_assert_cmpuint (iso_test_count_files (folder) + iso_test_count_files (iso_test_path (folder, "a")),
                        ==, 2);
      read = g_str_equal ((*format)->id, "vox") ? NULL : iso_format_load (path, NULL, NULL, NULL);
      if (read)
        g_assert_cmpstr (iso_map_get_layer (read, 0)->name, ==, name);
    }
}

static void
test_a_cancelled_export_leaves_nothing (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) map = iso_test_generate (ISO_TEST_MAP_TOWN, 32, 1, TRUE);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (const IsoFormat *const *format = iso_format_list (); *format; format++)
    g_assert_false (
        (*format)->write
        && iso_test_save (*format, map, iso_test_path (folder, "out"), &(IsoJob){ cancellable }, NULL));
  g_assert_cmpuint (iso_test_count_files (folder), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saving/starter-art-goes-along", test_starter_art_goes_along);
  g_test_add_func ("/saving/reopened-starter-art-goes-along-until-it-is-edited",
                   test_reopened_starter_art_goes_along_until_it_is_edited);
  g_test_add_func ("/saving/bad-images-keep-their-references", test_bad_images_keep_their_references);
  g_test_add_func ("/saving/half-written-images-are-refused", test_half_written_images_are_refused);
  g_test_add_func ("/saving/links-and-permissions-are-kept", test_links_and_permissions_are_kept);
  g_test_add_func ("/saving/a-newer-file-is-not-overwritten", test_a_newer_file_is_not_overwritten);
  g_test_add_func ("/saving/two-saves-at-once", test_two_saves_at_once);
  g_test_add_func ("/saving/names-steer-no-file", test_names_steer_no_file);
  g_test_add_func ("/saving/a-cancelled-export-leaves-nothing", test_a_cancelled_export_leaves_nothing);
  return g_test_run ();
}
