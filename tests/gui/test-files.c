/* What keeps the user's work safe, with each fault caused. */
#include "desk.h"
#include "iso-image-loader.h"
#include "iso-recovery.h"
#include "iso-test-save.h"

#include <glib/gstdio.h>
#include <locale.h>

#define SAMPLE(name) g_test_get_filename (G_TEST_DIST, "data/samples", name, NULL)

static void
paint (Desk *desk, int x)
{
  desk_click (desk, (IsoPoint){ x + 0.5, 0.5, 0 }, BUTTON_LEFT);
  g_assert_true (iso_document_is_modified (desk->document));
}

static void
answer (const char *question, const char *button)
{
  desk_wait_until (g_str_equal (desk_get_title (), question));
  desk_click_on (button);
}

static const char *
save_a_map (Desk *desk)
{
  const char *path = iso_test_path (desk->folder, "a.json");

  paint (desk, 0);
  desk_save_as (desk, path);
  return path;
}

static void
test_leaving_asks_first (Desk *desk, gconstpointer data)
{
  static const char *const ways[] = { "Control_L+w", "Control_L+q", NULL };
  const char *path = save_a_map (desk);

  paint (desk, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      if (ways[i])
        desk_press (ways[i]);
      else
        gtk_window_close (GTK_WINDOW (desk->window));
      desk_wait_until (desk_count_windows () == 2);
      desk_photograph ("close");
      answer ("Save Changes?", "Cancel");
      g_assert_true (desk_get_front () == GTK_WINDOW (desk->window));
    }

  desk_launch (SAMPLE ("puzzles.json"));
  desk_wait_until (g_str_has_prefix (desk_get_title (), "puzzles.json"));
  desk_press ("Control_L+w");
  g_assert_cmpuint (iso_map_count_cells (desk_get_map (desk)), ==, 2);

  desk_press ("Control_L+w");
  answer ("Save Changes?", "Save");
  desk_wait_until (desk_count_windows () == 0);
  iso_assert_contains (iso_test_read (path), "\"1 1\"");
}

static void
test_a_bad_file_changes_nothing (Desk *desk, gconstpointer data)
{
  paint (desk, 0);
  desk_press ("Control_L+o");
  desk_choose_file (iso_test_write (desk->folder, "<b>&%s.json", "[[1, 1],\n[1, 1024]]"));
  desk_wait_until (ADW_IS_MESSAGE_DIALOG (desk_get_front ()));
  desk_photograph ("error");
  iso_assert_contains (adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (desk_get_front ())), "<b>&%s.json");
  iso_assert_contains (adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (desk_get_front ())), "1024");
  desk_click_on ("Close");
  g_assert_cmpuint (desk_count_windows (), ==, 1);
  g_assert_cmpuint (iso_map_count_cells (desk_get_map (desk)), ==, 1);
}

static void
test_a_failed_save_leaves_it_modified (Desk *desk, gconstpointer data)
{
  const char *path = save_a_map (desk);
  const char *away = iso_test_path (desk->folder, "away");

  paint (desk, 1);
  g_assert_cmpint (g_rename (path, away), ==, 0);
  g_assert_cmpint (symlink ("gone/a.json", path), ==, 0);
  desk_press ("Control_L+s");
  desk_wait_until (ADW_IS_MESSAGE_DIALOG (desk_get_front ()));
  desk_click_on ("Cancel");
  g_assert_true (iso_document_is_modified (desk->document));
}

static void
test_changes_from_outside (Desk *desk, gconstpointer data)
{
  const char *path = save_a_map (desk);
  g_autoptr (GString) text = g_string_new (iso_test_read (path));

  g_string_replace (text, "\"1\"", "\"1 1\"", 1);
  iso_test_write (desk->folder, "a.json", text->str);
  desk_wait_until (iso_map_count_cells (desk_get_map (desk)) == 2);

  paint (desk, -2);
  g_string_replace (text, "\"1 1\"", "\"1 1 1 1\"", 1);
  iso_test_write (desk->folder, "a.json", text->str);
  answer ("The File Has Changed", "Keep My Changes");
  desk_press ("Control_L+s");
  answer ("Overwrite the Newer File?", "Cancel");
  g_assert_cmpstr (iso_test_read (path), ==, text->str);
  desk_press ("Control_L+s");
  answer ("Overwrite the Newer File?", "Overwrite");
  desk_wait_until (!iso_document_is_modified (desk->document));
  g_assert_null (strstr (iso_test_read (path), "1 1 1 1"));
}

static void
test_an_imported_file_is_never_saved_over (Desk *desk, gconstpointer data)
{
  const char *path = iso_test_path (desk->folder, "a.vox");
  g_autoptr (IsoMap) map = iso_test_generate (ISO_TEST_MAP_HILLS, 4, 1, FALSE);

  g_assert_true (iso_test_save (iso_format_for_output (path), map, path, NULL, NULL));
  desk_open (desk, path);
  desk_press ("Control_L+s");
  desk_wait_until (GTK_IS_FILE_CHOOSER (desk_get_front ()));
  desk_press ("Return");
  desk_wait_until (g_str_has_suffix (desk_get_path (desk), "a.json"));
  g_assert_true (g_str_has_prefix (iso_test_read (path), "VOX "));
}

static guint
count_abandoned (void)
{
  g_autoptr (GPtrArray) found = iso_recovery_list_abandoned ();

  return found->len;
}

static gboolean
holds_a_map (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder));)
    if (g_str_has_suffix (name, ".json"))
      return TRUE;
  return FALSE;
}

static void
test_work_survives_a_crash (Desk *desk, gconstpointer data)
{
  g_autofree char *copies = g_build_filename (g_get_user_state_dir (), "isofacet", "recovery", NULL);
  g_autoptr (GSubprocess) other = NULL;
  IsoDocument *restored;

  gtk_window_destroy (GTK_WINDOW (desk->window));
  desk_wait_until (!screen_find_window (500));
  g_mkdir_with_parents (copies, 0700);
  other = g_subprocess_new (0, NULL, g_test_get_filename (G_TEST_BUILT, "src/app/isofacet", NULL), NULL);
  /* Clicks are lost until its window is ready, and the same click again changes nothing. */
  while (!holds_a_map (copies))
    {
      g_assert_nonnull (g_subprocess_get_identifier (other));
      screen_move (400, 400);
      screen_set_button (BUTTON_LEFT, TRUE);
      screen_set_button (BUTTON_LEFT, FALSE);
      g_usleep (G_USEC_PER_SEC / 2);
    }
  g_assert_cmpuint (count_abandoned (), ==, 0);
  g_subprocess_force_exit (other);
  g_subprocess_wait (other, NULL, NULL);

  g_application_activate (g_application_get_default ());
  desk_wait_until (desk_count_windows () == 2);
  desk_photograph ("recovery");
  answer ("Restore Unsaved Work?", "Restore");
  restored = iso_workspace_get_document (iso_window_get_workspace (ISO_WINDOW (desk_get_front ())));
  desk_wait_until (iso_map_count_cells (iso_document_get_map (restored)) == 1);
  g_assert_true (iso_document_is_modified (restored));
  desk_press ("Control_L+w");
  answer ("Save Changes?", "Discard");
  g_assert_cmpuint (iso_test_count_files (copies), ==, 0);
}

static int
get_image_height (const IsoSheet *sheet)
{
  g_autoptr (IsoImage) image = iso_image_file_dup_image (sheet->file);

  return image->height;
}

static void
test_a_sheet_is_added_and_follows_its_file (Desk *desk, gconstpointer data)
{
  const char *path = iso_test_path (desk->folder, "my art.png");
  guint n_sheets = iso_map_count_records (desk_get_map (desk), ISO_TABLE_SHEETS);
  const IsoSheet *sheet;
  int height;

  iso_test_run_well (NULL, ISO_COMMAND ("cp", "data/starter/materials.png", path));
  desk_press ("Control_L+i");
  desk_choose_file (path);
  desk_wait_until (desk_find ("IsoSheetGrid"));
  desk_click_on ("IsoSheetGrid");
  desk_photograph ("sheet");
  desk_click_on ("Make Material");
  desk_wait_until (iso_map_count_records (desk_get_map (desk), ISO_TABLE_SHEETS) > n_sheets);
  sheet = iso_map_get_sheet (desk_get_map (desk), n_sheets + 1);
  g_assert_cmpint (sheet->cell_width, ==, 32);

  height = get_image_height (sheet);
  iso_test_run_well (NULL, ISO_COMMAND ("cp", "data/starter/sprites.png", path));
  desk_wait_until (get_image_height (sheet) != height);
}

static void
test_a_missing_sheet_can_be_relinked (Desk *desk, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new (iso_test_read (SAMPLE ("puzzles.json")));
  g_autofree char *image = g_canonicalize_filename (SAMPLE ("../starter/materials.png"), NULL);

  g_string_replace (text, "../starter/", "gone/", 0);
  desk_launch (iso_test_write (desk->folder, "a.json", text->str));
  answer ("The Map Opened, With Warnings", "Relink…");
  desk_choose_file (image);
  desk_wait_until (iso_document_is_modified (desk->document));
  g_assert_cmpint (get_image_height (iso_map_get_sheet (desk_get_map (desk), 1)), >, 0);
}

static void
export_as (int format, const char *path)
{
  desk_press ("Control_L+e");
  adw_combo_row_set_selected (
      ADW_COMBO_ROW (gtk_widget_get_ancestor (desk_find ("Format"), ADW_TYPE_COMBO_ROW)), format);
  desk_settle ();
  desk_photograph (format ? "export-losses" : "export");
  desk_press ("Return");
  desk_choose_file (path);
  desk_wait_until (g_file_test (path, G_FILE_TEST_EXISTS) && desk_count_windows () == 1);
}

static void
write_every_format (Desk *desk, const char *name)
{
  static const char *const files[] = { "a.png", "a.tmx", "a.glb", "a.vox" };
  const char *folder = iso_test_path (desk->folder, name);

  g_mkdir (folder, 0777);
  desk_save_as (desk, iso_test_path (folder, "a.json"));
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    export_as ((int) i, iso_test_path (folder, files[i]));
}

static void
test_a_decimal_comma_changes_no_file (Desk *desk, gconstpointer data)
{
  g_autofree char *number = NULL;

  iso_test_run_well (desk->folder, ISO_COMMAND ("localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"));
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "sample-inn", NULL);
  desk_wait_until (iso_map_count_cells (desk_get_map (desk)) > 0);

  g_setenv ("LOCPATH", desk->folder, TRUE);
  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
  g_unsetenv ("LOCPATH");
  number = g_strdup_printf ("%.1f", 1.5);
  g_assert_cmpstr (number, ==, "1,5");
  write_every_format (desk, "comma");
  setlocale (LC_NUMERIC, "C");
  write_every_format (desk, "point");
  iso_test_run_well (desk->folder, ISO_COMMAND ("diff", "-r", "point", "comma"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desk_add_test ("/files/leaving-asks-first", test_leaving_asks_first);
  desk_add_test ("/files/a-bad-file-changes-nothing", test_a_bad_file_changes_nothing);
  desk_add_test ("/files/a-failed-save-leaves-it-modified", test_a_failed_save_leaves_it_modified);
  desk_add_test ("/files/changes-from-outside", test_changes_from_outside);
  desk_add_test ("/files/an-imported-file-is-never-saved-over", test_an_imported_file_is_never_saved_over);
  desk_add_test ("/files/work-survives-a-crash", test_work_survives_a_crash);
  desk_add_test ("/files/a-sheet-is-added-and-follows-its-file", test_a_sheet_is_added_and_follows_its_file);
  desk_add_test ("/files/a-missing-sheet-can-be-relinked", test_a_missing_sheet_can_be_relinked);
  desk_add_test ("/files/a-decimal-comma-changes-no-file", test_a_decimal_comma_changes_no_file);
  return desk_run_tests ();
}
