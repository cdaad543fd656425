/* The export dialog and Repeat Last Export, and which view settings a map hands on. */
#include "desk.h"
#include "iso-image-loader.h"

#include <glib/gstdio.h>

static gpointer
find_row (const char *title)
{
  return gtk_widget_get_ancestor (desk_find (title), ADW_TYPE_ACTION_ROW);
}

static gpointer
find_control (const char *title)
{
  return adw_action_row_get_activatable_widget (find_row (title));
}

/* Two storeys of walls round a floor, with a gap that makes the picture's edges uneven. */
static void
build_a_room (Desk *desk)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (desk_get_map (desk));
  IsoFaces far_walls = iso_face_bit (ISO_FACE_WALL_NW) | iso_face_bit (ISO_FACE_WALL_NE);
  IsoFaces near_walls = iso_face_bit (ISO_FACE_WALL_SW) | iso_face_bit (ISO_FACE_WALL_SE);

  iso_test_fill (draft, (IsoCellBox){ { 0, 0, 0 }, { 3, 2, 0 } }, ISO_FACES_BOTTOM, 1);
  iso_test_put (draft, (IsoCell){ 0, 0, 0 }, ISO_FACES_BOTTOM | near_walls, 2);
  iso_test_put (draft, (IsoCell){ 3, 1, 1 }, ISO_FACES_BOTTOM | far_walls, 3);
  iso_draft_put_tile (draft, 0, (IsoCell){ 5, 0, 0 }, &(IsoTile){ .sprite = 1 });
  g_assert_true (iso_workspace_commit (desk->workspace, draft, "Room", NULL));
}

static void
select_the_walled_cell (Desk *desk)
{
  desk_press ("r");
  desk_click (desk, (IsoPoint){ 1, 0.5, 0.5 }, BUTTON_LEFT);
  g_assert_cmpuint (iso_cells_count (iso_selection_get_cells (iso_document_get_selection (desk->document))),
                    ==, 1);
}

static const char *
read_size_label (void)
{
  GtkLabel *label = GTK_LABEL (desk_find ("picture-size"));

  desk_wait_until (strstr (gtk_label_get_text (label), "×"));
  return gtk_label_get_text (label);
}

static void
finish_export (const char *path, const char *awaited)
{
  desk_click_on ("Export…");
  desk_choose_file (path);
  desk_wait_until (g_file_test (awaited, G_FILE_TEST_EXISTS) && desk_count_windows () == 1);
}

/* Finishes the open dialog, and returns the size that both it and the file give. */
static char *
export_as_stated (Desk *desk, gboolean each_level)
{
  const char *path = iso_test_path (desk->folder, "a.png");
  const char *written = each_level ? iso_test_path (desk->folder, "a-level-0.png") : path;
  g_autofree char *stated = g_strdup (read_size_label ());
  g_autoptr (IsoImage) image = NULL;
  g_autofree char *found = NULL;

  finish_export (path, written);
  image = iso_image_load (written, NULL);
  found = g_strdup_printf ("%d × %d pixels", image->width, image->height);
  g_assert_cmpstr (stated, ==, found);
  iso_test_run_well (desk->folder, ISO_COMMAND ("sh", "-c", "rm a*.png"));
  return g_steal_pointer (&stated);
}

/* A quick run meets every value of each setting, and a thorough one every combination. */
static void
test_the_stated_size_is_written (Desk *desk, gconstpointer data)
{
  static const char *const scales[] = { "100", "37.5", "250" };
  static const char *const switches[] = { "Background", "Grid Lines", "One Image a Level" };
  const guint n_combinations = 3 * 4 * 3 * 16;

  build_a_room (desk);
  select_the_walled_cell (desk);
  iso_workspace_set_switches (desk->workspace, ISO_SWITCH_HIDE_ABOVE, TRUE);
  for (guint i = 0; i < n_combinations; i += g_test_thorough () ? 1 : 37)
    {
      guint flags = i / 36;

      iso_workspace_set_switches (desk->workspace, ISO_SWITCH_DROP_WALLS, flags >> 3 & 1);
      desk_press ("Control_L+e");
      adw_combo_row_set_selected (find_row ("Show"), i % 3);
      adw_combo_row_set_selected (find_row ("Turn"), i % 4);
      gtk_editable_set_text (find_control ("Scale (%)"), scales[i / 12 % 3]);
      for (guint bit = 0; bit < G_N_ELEMENTS (switches); bit++)
        gtk_switch_set_active (find_control (switches[bit]), flags >> bit & 1);
      g_free (export_as_stated (desk, flags >> 2 & 1));
    }
}

static void
test_a_selection_drops_its_near_walls (Desk *desk, gconstpointer data)
{
  g_auto (GStrv) sizes = g_new0 (char *, 3);

  build_a_room (desk);
  select_the_walled_cell (desk);
  for (int drops = FALSE; drops <= TRUE; drops++)
    {
      iso_workspace_set_switches (desk->workspace, ISO_SWITCH_DROP_WALLS, drops);
      desk_press ("Control_L+e");
      adw_combo_row_set_selected (find_row ("Show"), 2);
      read_size_label ();
      desk_photograph ("export-selection");
      sizes[drops] = export_as_stated (desk, FALSE);
    }
  g_assert_cmpstr (sizes[0], !=, sizes[1]);
}

static void
test_options_outlast_another_format (Desk *desk, gconstpointer data)
{
  const char *path = iso_test_path (desk->folder, "a.vox");
  g_autofree char *notice = NULL;

  build_a_room (desk);
  desk_press ("Control_L+e");
  gtk_editable_set_text (find_control ("Scale (%)"), "50");
  notice = g_strconcat ("Copied a picture of ", read_size_label (), NULL);
  adw_combo_row_set_selected (find_row ("Format"), 3);
  finish_export (path, path);
  desk_press ("Control_L+Shift_L+c");
  desk_wait_until (desk_find (notice));
}

static void
expect_whole_labels (void)
{
  g_autoptr (GPtrArray) widgets = NULL;

  desk_settle ();
  widgets = desk_list_widgets (GTK_WIDGET (desk_get_front ()));
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i])
        && pango_layout_is_ellipsized (gtk_label_get_layout (widgets->pdata[i])))
      g_error ("“%s” is cut off", gtk_label_get_text (widgets->pdata[i]));
}

static void
test_no_name_is_cut_off (Desk *desk, gconstpointer data)
{
  g_autofree char *font = NULL;
  AdwComboRow *format;

  /* How much fits depends on the font. */
  g_object_get (gtk_settings_get_default (), "gtk-font-name", &font, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Monospace 11", NULL);
  desk_press ("Control_L+e");
  adw_combo_row_set_selected (find_row ("Show"), 1);
  format = find_row ("Format");
  adw_action_row_activate (ADW_ACTION_ROW (format));
  desk_wait_until (desk_find ("glTF model (.glb)"));
  expect_whole_labels ();
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (desk_find ("glTF model (.glb)"))));
  for (guint i = 0; i < g_list_model_get_n_items (adw_combo_row_get_model (format)); i++)
    {
      adw_combo_row_set_selected (format, i);
      expect_whole_labels ();
    }
  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, NULL);
}

static void
repeat_unasked (const char *path)
{
  IsoFileVersion before = iso_file_version_from_path (path);

  desk_press ("Control_L+Shift_L+e");
  desk_wait_until (desk_count_windows () > 1
                   || !iso_file_version_equal (iso_file_version_from_path (path), before));
  g_assert_cmpstr (ADW_IS_MESSAGE_DIALOG (desk_get_front ())
                           && g_str_has_prefix (desk_get_title (), "Replace")
                       ? desk_get_title ()
                       : NULL,
                   ==, NULL);
}

static void
repeat_and_answer (const char *name, const char *button)
{
  g_autofree char *list = g_strconcat ("• ", name, NULL);

  desk_press ("Control_L+Shift_L+e");
  desk_wait_until (g_str_equal (desk_get_title (), "Replace Existing Files?"));
  desk_photograph ("export-again");
  g_assert_nonnull (desk_find (list));
  desk_click_on (button);
}

static void
test_repeating_asks_about_edited_files (Desk *desk, gconstpointer data)
{
  static const struct
  {
    guint format;
    const char *chosen, *rewritten, *edited;
  } exports[] = {
    { 0, "a.png", "a.png", "a.png" },
    { 0, "b.png", "b-level-0.png", "b-level-1.png" },
    { 1, "c.tmx", "c.tmx", "c.tmx" },
    { 1, "d.tmx", "d.tmx", "d-tiles.png" },
  };

  build_a_room (desk);
  for (gsize i = 0; i < G_N_ELEMENTS (exports); i++)
    {
      const char *rewritten = iso_test_path (desk->folder, exports[i].rewritten);
      const char *edited = iso_test_path (desk->folder, exports[i].edited);

      desk_press ("Control_L+e");
      if (i == 1)
        gtk_switch_set_active (find_control ("One Image a Level"), TRUE);
      adw_combo_row_set_selected (find_row ("Format"), exports[i].format);
      finish_export (iso_test_path (desk->folder, exports[i].chosen), rewritten);
      repeat_unasked (rewritten);
      iso_test_run_well (NULL, ISO_COMMAND ("touch", "-d", "yesterday", edited));
      repeat_unasked (rewritten);

      /* Agreeing once is no leave to replace the next edit. */
      for (int round = 0; round < 2; round++)
        {
          iso_test_write (desk->folder, exports[i].edited, "mine");
          repeat_and_answer (exports[i].edited, "Cancel");
          g_assert_cmpstr (iso_test_read (edited), ==, "mine");
          repeat_and_answer (exports[i].edited, "Replace");
          desk_wait_until (!g_str_equal (iso_test_read (edited), "mine"));
          repeat_unasked (rewritten);
        }
    }
}

static void
test_another_map_starts_uncut (Desk *desk, gconstpointer data)
{
  static const char *const keys[] = { "n", "c", "Control_L+b", "Control_L+m", "Page_Up", "bracketright" };
  const IsoViewSwitches kept = ISO_SWITCH_GRID | ISO_SWITCH_SIDEBAR | ISO_SWITCH_MINIMAP;

  /* The first sample takes over the blank window, and the second gets its own. */
  for (guint n_windows = 1; n_windows <= 2; n_windows++)
    {
      IsoWorkspace *opened;

      for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
        if (n_windows == 1 || !g_str_equal (keys[i], "Control_L+m"))
          desk_press (keys[i]);
      g_assert_true (iso_workspace_get_view (desk->workspace).drop_near_walls);
      g_action_group_activate_action (G_ACTION_GROUP (desk->window), "sample-puzzles", NULL);
      desk_wait_until (desk_count_windows () == n_windows
                       && g_str_has_prefix (desk_get_title (), "Box Puzzles"));
      opened = iso_window_get_workspace (ISO_WINDOW (desk_get_front ()));
      g_assert_cmphex (iso_workspace_get_switches (opened), ==, kept);
      g_assert_cmpint (iso_workspace_get_turn (opened), ==, 0);
      g_assert_cmpint (iso_toolbox_get_level (iso_workspace_get_toolbox (opened)), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desk_add_test ("/export/the-stated-size-is-written", test_the_stated_size_is_written);
  desk_add_test ("/export/a-selection-drops-its-near-walls", test_a_selection_drops_its_near_walls);
  desk_add_test ("/export/options-outlast-another-format", test_options_outlast_another_format);
  desk_add_test ("/export/no-name-is-cut-off", test_no_name_is_cut_off);
  desk_add_test ("/export/repeating-asks-about-edited-files", test_repeating_asks_about_edited_files);
  desk_add_test ("/export/another-map-starts-uncut", test_another_map_starts_uncut);
  return desk_run_tests ();
}
