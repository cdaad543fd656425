/* What other programs do to the files of an open map. */
#include "desk.h"
#include "iso-format.h"

#include <glib/gstdio.h>

#define SHELL(desk, line) iso_test_run_well ((desk)->folder, ISO_COMMAND ("sh", "-c", line))

/* Its own image is in a folder beside the map's, and its starter sheet beside the map. */
static const char project_map[] =
    "{ \"format\": \"isofacet\", \"version\": 1, \"sheets\": ["
    "{ \"name\": \"Own\", \"image\": \"../art/own.png\" },"
    "{ \"name\": \"Starter\", \"image\": \"isofacet-art/materials.png\" } ], \"materials\": [],"
    "\"tiles\": [ { \"id\": 1, \"faces\": 1 } ],"
    "\"layers\": [ { \"blocks\": [ { \"x\": 0, \"y\": 0, \"z\": 0, \"rows\": [ \"1\" ] } ] } ] }";

static void
copy_in (Desk *desk, const char *source, const char *name)
{
  iso_test_run_well (NULL, ISO_COMMAND ("install", "-D", source, iso_test_path (desk->folder, name)));
}

static void
open_project (Desk *desk)
{
  copy_in (desk, "docs/images/sheet.png", "game/art/own.png");
  copy_in (desk, "data/starter/materials.png", "game/maps/isofacet-art/materials.png");
  iso_test_write (desk->folder, "good", project_map);
  desk_launch (iso_test_write (desk->folder, "game/maps/a.json", project_map));
  desk_wait_until (desk_get_path (desk));
}

static gboolean
is_marked (Desk *desk)
{
  return g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (desk->window)), "• ");
}

static guint
count_recovery_files (void)
{
  g_autofree char *copies = g_build_filename (g_get_user_state_dir (), "isofacet", "recovery", NULL);

  return iso_test_count_files (copies);
}

static void
answer (const char *question, const char *button)
{
  desk_wait_until (g_str_equal (desk_get_title (), question));
  desk_click_on (button);
}

static void
expect_guarded (Desk *desk)
{
  desk_wait_until (is_marked (desk));
  g_signal_emit_by_name (g_application_get_default (), "query-end");
  g_assert_cmpuint (count_recovery_files (), ==, 2);
  desk_press ("Control_L+q");
  desk_photograph ("only-copy");
  answer ("Save Changes?", "Cancel");
}

static void
test_the_only_copy_is_guarded (Desk *desk, gconstpointer data)
{
  static const char *const faults[][2] = {
    { ": > game/maps/a.json", "cat good > game/maps/a.json" },
    { "truncate -s 99 game/maps/a.json", "cp good new && mv new game/maps/a.json" },
    { "echo '[[1, 1]]' > game/maps/a.json", "cp good game/maps/a.json" },
    { "rm game/maps/a.json", "cp good game/maps/a.json" },
    { "mv game/maps/a.json away && mkdir game/maps/a.json",
      "rmdir game/maps/a.json && mv away game/maps/a.json" },
    { "mv game/maps/a.json away", "mv away game/maps/a.json" },
    { "mv game/maps game/levels", "mv game/levels game/maps" },
    { "mv game play", "mv play game" },
  };

  open_project (desk);
  /* A step to redo shows that the history outlives each fault. */
  desk_click (desk, (IsoPoint){ 1.5, 0.5, 0 }, BUTTON_LEFT);
  desk_press ("Control_L+z");
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_test_message ("%s", faults[i][0]);
      SHELL (desk, faults[i][0]);
      expect_guarded (desk);
      SHELL (desk, faults[i][1]);
      desk_wait_until (!is_marked (desk) && count_recovery_files () == 0);
      g_assert_cmpuint (iso_map_count_cells (desk_get_map (desk)), ==, 1);
      g_assert_true (iso_document_can_redo (desk->document));
    }
}

static void
test_closing_at_once_asks (Desk *desk, gconstpointer data)
{
  open_project (desk);
  SHELL (desk, ": > game/maps/a.json");
  gtk_window_close (GTK_WINDOW (desk->window));
  g_assert_cmpuint (desk_count_windows (), ==, 2);
  answer ("Save Changes?", "Save");
  answer ("Overwrite the Newer File?", "Overwrite");
  desk_wait_until (desk_count_windows () == 0);
  iso_assert_contains (iso_test_read (iso_test_path (desk->folder, "game/maps/a.json")), "\"Own\"");
}

static void
test_a_declined_reload_leaves_it_modified (Desk *desk, gconstpointer data)
{
  open_project (desk);
  desk_click (desk, (IsoPoint){ 1.5, 0.5, 0 }, BUTTON_LEFT);
  SHELL (desk, "sed 's/\"1\"/\"1 1 1\"/' good > game/maps/a.json");
  answer ("The File Has Changed", "Keep My Changes");
  desk_press ("Control_L+z");
  expect_guarded (desk);
  SHELL (desk, "cp good game/maps/a.json");
  desk_wait_until (!is_marked (desk));

  SHELL (desk, "sed 's/\"1\"/\"0\"/' good > game/maps/a.json");
  desk_wait_until (desk_count_windows () == 2);
  desk_photograph ("emptied");
  answer ("The File Has Changed", "Reload");
  desk_wait_until (iso_map_count_cells (desk_get_map (desk)) == 0 && !is_marked (desk));
}

static const char *
save_as (Desk *desk, const char *name)
{
  const char *path = iso_test_path (desk->folder, name);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (IsoMap) saved = NULL;

  desk_save_as (desk, path);
  saved = iso_format_load (path, NULL, &(IsoJob){ .warnings = warnings }, NULL);
  g_assert_nonnull (saved);
  g_assert_cmpstr (warnings->len ? warnings->pdata[0] : NULL, ==, NULL);
  iso_assert_contains (iso_test_read (path), "\"isofacet-art/materials.png\"");
  return iso_test_read (path);
}

static int
get_image_height (Desk *desk, const char *sheet)
{
  const IsoMap *map = desk_get_map (desk);
  g_autoptr (IsoImage) image = iso_image_file_dup_image (
      iso_map_get_sheet (map, iso_map_find_record (map, ISO_TABLE_SHEETS, sheet))->file);

  return image->height;
}

static void
expect_to_follow (Desk *desk, const char *sheet, const char *name)
{
  int height = get_image_height (desk, sheet);

  copy_in (desk, "docs/images/editor.png", name);
  desk_wait_until (get_image_height (desk, sheet) != height);
}

static void
test_images_survive_their_folder (Desk *desk, gconstpointer data)
{
  open_project (desk);
  SHELL (desk, "mkdir out trash && mv game play");
  iso_assert_contains (save_as (desk, "out/b.json"), "\"../play/art/own.png\"");
  iso_assert_contains (save_as (desk, "play/maps/c.json"), "\"../art/own.png\"");

  SHELL (desk, "mv play out/moved && mkdir out/moved/maps/old");
  iso_assert_contains (save_as (desk, "out/moved/maps/old/d.json"), "\"../../art/own.png\"");
  expect_to_follow (desk, "Own", "out/moved/art/own.png");

  SHELL (desk, "rm -r out");
  iso_assert_contains (save_as (desk, "e.json"), "\"own.png\"");
}

static void
test_a_saved_starter_sheet_can_be_edited (Desk *desk, gconstpointer data)
{
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "sample-puzzles", NULL);
  desk_wait_until (iso_map_count_cells (desk_get_map (desk)) > 0);
  save_as (desk, "a.json");
  expect_to_follow (desk, "Starter materials", "isofacet-art/materials.png");
  save_as (desk, "b.json");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desk_add_test ("/outside/the-only-copy-is-guarded", test_the_only_copy_is_guarded);
  desk_add_test ("/outside/closing-at-once-asks", test_closing_at_once_asks);
  desk_add_test ("/outside/a-declined-reload-leaves-it-modified", test_a_declined_reload_leaves_it_modified);
  desk_add_test ("/outside/images-survive-their-folder", test_images_survive_their_folder);
  desk_add_test ("/outside/a-saved-starter-sheet-can-be-edited", test_a_saved_starter_sheet_can_be_edited);
  return desk_run_tests ();
}
