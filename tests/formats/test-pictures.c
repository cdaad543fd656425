#include "iso-export-plan.h"
#include "iso-image-loader.h"
#include "iso-png.h"
#include "iso-renderer.h"
#include "iso-test.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define COLOR_TYPE_OFFSET 25

static GBytes *
encode (const IsoMap *map, const IsoView *view, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  if (!iso_png_write_map (stream, map, view, (IsoScreenRect){ 0 }, NULL, error))
    return NULL;
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

/* Returns whether the file is indexed. */
static gboolean
assert_png_is_the_picture (const IsoMap *map, double scale)
{
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (map));
  g_autoptr (GBytes) bytes = NULL, again = NULL;
  g_autoptr (IsoImage) decoded = NULL, drawn = NULL;

  view.camera.scale = scale;
  bytes = encode (map, &view, NULL);
  again = encode (map, &view, NULL);
  decoded = iso_image_decode (bytes, "picture", NULL);
  drawn = iso_renderer_draw_image (renderer, map, &view, iso_renderer_find_bounds (renderer, map, &view));
  g_assert_true (iso_image_equal (decoded, drawn));
  g_assert_true (g_bytes_equal (bytes, again));
  return ((const guint8 *) g_bytes_get_data (bytes, NULL))[COLOR_TYPE_OFFSET] == 3;
}

/* New colours keep coming down the picture, until at last there may be too many. */
static void
test_files_hold_the_picture (void)
{
  for (int n_colors = 200; n_colors <= 400; n_colors += 200)
    {
      g_autoptr (IsoDraft) draft = iso_test_draft_new ();
      g_autoptr (IsoMap) map = NULL;

      for (int i = 0; i < n_colors / 2; i++)
        iso_test_put (
            draft, (IsoCell){ i / 2 + i % 2 * 20, i / 2 + 2 - i % 2 * 20, 0 }, 1,
            iso_draft_add_material (
                draft, &(IsoMaterial){ "shade", (i % 5 ? 0xff000000 : 0x80000000) | i * 0x013579 }));
      map = iso_test_commit (draft);
      g_assert_cmpint (assert_png_is_the_picture (map, 1.3), ==, n_colors < 256);
    }
}

static void
test_the_tavern_is_exact (void)
{
  g_autofree char *folder = iso_test_find_shared ("maps");
  g_autoptr (IsoMap) map =
      folder ? iso_format_load (iso_test_path (folder, "tavern.json"), NULL, NULL, NULL) : NULL;
  g_autoptr (IsoImage) expected =
      folder ? iso_image_load (iso_test_path (folder, "tavern-flat.png"), NULL) : NULL;
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  g_autoptr (IsoImage) drawn = NULL;
  IsoView view = ISO_VIEW_INIT (ISO_GRID_DEFAULT);

  if (!folder)
    return;
  view.flat = TRUE;
  drawn = iso_renderer_draw_image (renderer, map, &view, (IsoScreenRect){ -800, -64, 1600, 864 });
  g_assert_true (iso_image_equal (drawn, expected));
}

static void
test_wide_pictures_with_towers_are_whole (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (IsoMap) map = NULL;
  g_autoptr (GBytes) bytes = NULL;
  GdkPixbuf *picture;

  iso_test_fill (draft, (IsoCellBox){ { -312, 312, 0 }, { -312, 312, 2 } }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  iso_test_fill (draft, (IsoCellBox){ { 312, -312, -1 }, { 312, -312, 0 } }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  map = iso_test_commit (draft);
  bytes = encode (map, &ISO_VIEW_INIT (ISO_GRID_DEFAULT), NULL);
  g_assert_true (gdk_pixbuf_loader_write_bytes (loader, bytes, NULL)
                 && gdk_pixbuf_loader_close (loader, NULL));
  picture = gdk_pixbuf_loader_get_pixbuf (loader);
  g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, 40000);
  g_assert_cmpint (gdk_pixbuf_get_height (picture), ==, 160);
  g_assert_cmpuint (gdk_pixbuf_read_pixels (picture)[101 * gdk_pixbuf_get_rowstride (picture) - 1], ==, 255);
}

static void
test_huge_pictures_and_images_are_refused (void)
{
  static const char header[] =
      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xc3\x50\0\0\xc3\x50\x08\x06\0\0\0\x4b\xaf\x3d\xca\0\0\0\x10IDAT";
  g_autoptr (IsoMap) map = iso_test_generate (ISO_TEST_MAP_FLAT, 32, 1, FALSE);
  g_autoptr (GBytes) bomb = g_bytes_new_static (header, sizeof header);
  g_autoptr (GError) error = NULL;
  IsoView view = ISO_VIEW_INIT (ISO_GRID_DEFAULT);

  for (view.camera.scale = 100; view.camera.scale <= ISO_MAX_SCALE; view.camera.scale *= 100)
    {
      g_assert_null (encode (map, &view, &error));
      g_assert_error (error, ISO_ERROR, ISO_ERROR_LIMIT);
      g_clear_error (&error);
    }
  g_assert_null (iso_image_decode (bomb, "bomb.png", &error));
  iso_assert_contains (error->message, "bomb.png: The image is too large");
}

static gboolean
find_frame (IsoDraft *draft, double scale, IsoScreenRect *rect)
{
  g_autoptr (IsoMap) map = iso_test_commit (draft);
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (map));

  view.camera.scale = scale;
  return iso_png_find_frame (map, &view, rect, NULL);
}

/* Drawing any of these to find its edges would take minutes. */
static void
test_frames_near_the_limit (void)
{
  g_autoptr (IsoDraft) floor = iso_test_draft_new (), box = iso_test_draft_new ();
  IsoMaterialId clear = iso_draft_add_material (floor, &(IsoMaterial){ "clear", 0 });
  IsoScreenRect rect;

  iso_test_put (floor, (IsoCell){ 0 }, ISO_FACES_BOTTOM, ISO_TEST_GRASS);
  iso_test_put (floor, (IsoCell){ 30000, -9000, 5 }, ISO_FACES_CUBE, clear);
  g_assert_false (find_frame (floor, 5000, &rect));
  g_assert_false (find_frame (floor, 1397.75, &rect));
  g_assert_true (find_frame (floor, 1397, &rect));
  g_assert_true (iso_screen_rect_equal (rect, (IsoScreenRect){ 1 - 32 * 1397, 0, 64 * 1397 - 2, 32 * 1397 }));

  iso_draft_add_object (box, &(IsoObject){ .kind = ISO_OBJECT_BOX, .size = { 1397, 1397, 0 } });
  g_assert_false (find_frame (box, 1.5, &rect));
  g_assert_true (find_frame (box, 1, &rect));
  g_assert_cmpint (rect.height, ==, 32 * 1397);
}

static void
test_levels_replace_only_what_was_agreed (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) map = iso_test_generate (ISO_TEST_MAP_NOISE, 4, 1, FALSE);
  g_autoptr (IsoOutput) output = iso_output_new (iso_test_path (folder, "inn.png"));
  const char *mine = iso_test_write (folder, "inn-level-2.png", "mine");
  IsoExportPlan plan = { &iso_format_png };

  iso_export_plan_set (&plan, "each-level", (IsoFormatValue){ .is_on = TRUE });
  g_assert_true (iso_export_plan_write (&plan, map, output, NULL, NULL));
  g_assert_false (iso_output_commit (output, NULL));
  g_assert_cmpstr (iso_test_read (mine), ==, "mine");
  g_assert_false (g_file_test (iso_test_path (folder, "inn-level-0.png"), G_FILE_TEST_EXISTS));
  iso_output_accept_clashes (output);
  g_assert_true (iso_output_commit (output, NULL));
  iso_assert_contains (iso_test_read (mine), "PNG");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pictures/files-hold-the-picture", test_files_hold_the_picture);
  g_test_add_func ("/pictures/the-tavern-is-exact", test_the_tavern_is_exact);
  g_test_add_func ("/pictures/wide-pictures-with-towers-are-whole", test_wide_pictures_with_towers_are_whole);
  g_test_add_func ("/pictures/huge-pictures-and-images-are-refused",
                   test_huge_pictures_and_images_are_refused);
  g_test_add_func ("/pictures/levels-replace-only-what-was-agreed", test_levels_replace_only_what_was_agreed);
  g_test_add_func ("/pictures/frames-near-the-limit", test_frames_near_the_limit);
  return g_test_run ();
}
