/* The main job, done with the pointer and with the keyboard. */
#include "desk.h"
#include "iso-format.h"
#include "iso-preview.h"

#define AT(x, y, z) ((IsoPoint){ (x), (y), (z) })

static guint
count_ticks (void)
{
  g_autoptr (GPtrArray) widgets = desk_list_widgets (desk_find ("IsoFaceBoxes"));
  guint n_ticks = 0;

  for (guint i = 0; i < widgets->len; i++)
    n_ticks += GTK_IS_CHECK_BUTTON (widgets->pdata[i]) && gtk_check_button_get_active (widgets->pdata[i]);
  return n_ticks;
}

static void
test_painting_and_erasing (Desk *desk, gconstpointer data)
{
  desk_drag (desk, AT (-3.5, 0.5, 0), AT (4.5, 0.5, 0), BUTTON_LEFT);
  for (int x = -4; x <= 4; x++)
    g_assert_cmpuint (desk_get_faces (desk, x, 0, 0), ==, ISO_FACES_BOTTOM);
  desk_drag (desk, AT (0.5, 0.5, 0), AT (1.5, 0.5, 0), BUTTON_RIGHT);
  g_assert_cmpuint (iso_map_count_cells (desk_get_map (desk)), ==, 7);
  desk_press ("Control_L+z");
  g_assert_cmpuint (iso_map_count_cells (desk_get_map (desk)), ==, 9);

  desk_click_on ("mask");
  desk_press ("Control_L+a");
  desk_type ("527");
  desk_press ("Return");
  g_assert_cmpuint (count_ticks (), ==, 5);
  desk_press ("Page_Up");
  desk_click (desk, AT (0.5, 3.5, 1), BUTTON_LEFT);
  g_assert_cmpuint (desk_get_faces (desk, 0, 3, 1), ==, 527);

  screen_set_keys ("Alt_L", TRUE);
  desk_click (desk, AT (4.5, 0.5, 0), BUTTON_LEFT);
  screen_set_keys ("Alt_L", FALSE);
  g_assert_cmpuint (count_ticks (), ==, 1);
}

static void
test_a_check_box_edits_the_selected_cell (Desk *desk, gconstpointer data)
{
  desk_drag (desk, AT (0.5, 0.5, 0), AT (2.5, 0.5, 0), BUTTON_LEFT);
  desk_press ("r");
  desk_click (desk, AT (1.5, 0.5, 0), BUTTON_LEFT);
  desk_click_on ("Top");
  g_assert_cmpuint (desk_get_faces (desk, 1, 0, 0), ==, ISO_FACES_BOTTOM | ISO_FACES_TOP);
  g_assert_cmpuint (desk_get_faces (desk, 0, 0, 0), ==, ISO_FACES_BOTTOM);
}

static void
test_the_tavern (Desk *desk, gconstpointer data)
{
  g_autofree char *tavern = iso_test_find_shared ("maps/tavern.json");
  const char *copy = tavern ? iso_test_write (desk->folder, "tavern.json", iso_test_read (tavern)) : NULL;
  g_autoptr (IsoMap) edited = NULL;
  guint64 n_cells;

  if (!tavern)
    return;
  desk_open (desk, copy);
  n_cells = iso_map_count_cells (desk_get_map (desk));
  desk_press ("Page_Up");
  desk_drag (desk, AT (10.5, 10.5, 1), AT (13.5, 10.5, 1), BUTTON_LEFT);
  edited = iso_map_ref (desk_get_map (desk));
  g_assert_cmpuint (iso_map_count_cells (edited), ==, n_cells + 4);
  desk_press ("Control_L+s");
  desk_wait_until (!iso_document_is_modified (desk->document));

  desk_press ("Control_L+w");
  g_assert_cmpuint (desk_count_windows (), ==, 0);
  desk_launch (copy);
  desk_wait_until (g_str_has_prefix (desk_get_title (), "tavern.json"));
  iso_test_assert_same_cells (
      edited, iso_workspace_get_map (iso_window_get_workspace (ISO_WINDOW (desk_get_front ()))));
  desk_press ("F5");
  g_assert_true (ISO_IS_PREVIEW (desk_get_front ()));
}

/* The tutorial in docs/tutorial.md, in its 15 actions. */
static void
test_the_house (Desk *desk, gconstpointer data)
{
  const char *path = iso_test_path (desk->folder, "house.json");
  g_autoptr (IsoMap) house = NULL;
  const IsoTile *front;

  desk_press ("p");
  desk_drag (desk, AT (-3.5, -3.5, 0), AT (4.5, 4.5, 0), BUTTON_LEFT);
  desk_press ("h");
  desk_press ("period");
  desk_drag (desk, AT (-1.5, -1.5, 0), AT (2.5, 2.5, 0), BUTTON_LEFT);
  desk_photograph ("house-rooms");
  desk_press ("a");
  desk_click (desk, AT (-0.5, -0.5, 1), BUTTON_LEFT);
  desk_press ("d");
  desk_click (desk, AT (0.5, 3, 0.5), BUTTON_LEFT);
  desk_photograph ("house-ramp");
  desk_press ("t");
  desk_click (desk, AT (0.5, 3, 1.5), BUTTON_LEFT);
  screen_move (0, 0);
  desk_settle ();
  desk_photograph ("house-roof");
  desk_press ("Control_L+s");
  desk_choose_file (path);
  desk_wait_until (!iso_document_is_modified (desk->document));

  house = iso_format_load (path, NULL, NULL, NULL);
  front = iso_map_get_tile_at (house, 0, (IsoCell){ 0, 2, 0 });
  g_assert_true (iso_map_get_material (house, iso_tile_get_material (front, ISO_FACE_WALL_SW))->passable);
  g_assert_cmpuint (iso_test_get_faces (house, (IsoCell){ 4, 4, 0 }), ==, ISO_FACES_BOTTOM);
  g_assert_cmpuint (iso_test_get_faces (house, (IsoCell){ -1, -1, 0 }) & ISO_FACES_RAMPS, !=, 0);
  g_assert_cmpuint (iso_test_get_faces (house, (IsoCell){ -1, -1, 1 }) & ISO_FACES_BOTTOM, ==, 0);
  g_assert_cmpuint (iso_test_get_faces (house, (IsoCell){ 2, 2, 1 }), ==,
                    ISO_FACES_BOTTOM | iso_face_bit (ISO_FACE_WALL_SE) | iso_face_bit (ISO_FACE_WALL_SW));
  g_assert_cmpuint (iso_test_get_faces (house, (IsoCell){ 2, 2, 2 }) & ISO_FACES_RAMPS, !=, 0);
}

static void
test_the_keyboard_alone (Desk *desk, gconstpointer data)
{
  static const char *const keys[] = { "h",      "Right",   "Return", "Down", "Down",  "Down",
                                      "Return", "Page_Up", "2",      "b",    "Return" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    desk_press (keys[i]);
  g_assert_cmpuint (iso_document_get_current_step (desk->document), ==, 2);
  g_assert_cmpuint (iso_map_count_cells (desk_get_map (desk)), >=, 5);
  g_assert_cmpint (iso_map_get_bounds (desk_get_map (desk)).max.z, ==, 1);

  desk_press ("Control_L+Shift_L+p");
  desk_type ("undo");
  desk_press ("Return");
  desk_wait_until (iso_document_get_current_step (desk->document) == 1);
}

static void
test_keys_in_mid_drag (Desk *desk, gconstpointer data)
{
  static const char *const keys[] = {
    "Control_L+z", "Escape", "e", "bracketright", "Page_Up", "Control_L+s"
  };

  desk_click (desk, AT (0.5, 0.5, 0), BUTTON_LEFT);
  desk_save_as (desk, iso_test_path (desk->folder, "a.json"));
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      guint step = iso_document_get_current_step (desk->document);

      desk_press ("p");
      desk_move (desk, AT (-2.5, -2.5, 0));
      screen_set_button (BUTTON_LEFT, TRUE);
      desk_move (desk, AT (i % 3, 2.5, 0));
      desk_press (keys[i]);
      desk_move (desk, AT (3.5, i, 0));
      screen_set_button (BUTTON_LEFT, FALSE);
      desk_settle ();
      /* The first four cancel the drag, and the rest let it go on. */
      g_assert_cmpuint (iso_document_get_current_step (desk->document), ==, step + (i > 3));
    }
}

static void
test_copying_between_windows (Desk *desk, gconstpointer data)
{
  IsoWorkspace *other;

  desk_press ("h");
  desk_drag (desk, AT (0.5, 0.5, 0), AT (2.5, 3.5, 0), BUTTON_LEFT);
  desk_press ("Control_L+a");
  desk_press ("Control_L+c");
  desk_press ("Control_L+n");
  desk_photograph ("new");
  desk_press ("Return");
  desk_wait_until (ISO_IS_WINDOW (desk_get_front ()) && desk_count_windows () == 2);
  other = iso_window_get_workspace (ISO_WINDOW (desk_get_front ()));
  desk_press ("Control_L+v");
  desk_wait_until (iso_toolbox_is_pasting (iso_workspace_get_toolbox (other)));
  desk_click_on ("IsoCanvas");
  g_assert_cmpuint (iso_map_count_cells (iso_workspace_get_map (other)), ==, 12);
}

/* As docs/play.md describes it. */
static void
test_walls_that_get_out_of_the_way (Desk *desk, gconstpointer data)
{
  const IsoTile *near;

  desk_press ("h");
  desk_drag (desk, AT (0.5, 0.5, 0), AT (3.5, 3.5, 0), BUTTON_LEFT);
  desk_press ("r");
  desk_click_on ("Room");
  desk_click (desk, AT (1.5, 1.5, 0), BUTTON_LEFT);
  desk_press ("Alt_L+Return");
  g_assert_nonnull (desk_find ("SW Wall"));

  desk_press ("Alt_L+6");
  desk_click_on ("add");
  desk_type ("Near");
  desk_press ("Return");
  desk_press ("Alt_L+6");
  g_assert_true (gtk_widget_activate_action (desk_find ("add"), "page.take-walls", NULL));
  near = iso_map_get_tile_at (desk_get_map (desk), 1, (IsoCell){ 3, 3, 0 });
  g_assert_cmpuint (near->faces, ==, iso_face_bit (ISO_FACE_WALL_SE) | iso_face_bit (ISO_FACE_WALL_SW));
  g_assert_cmpuint (desk_get_faces (desk, 3, 3, 0), ==, ISO_FACES_BOTTOM);

  desk_settle ();
  desk_click_on ("Near");
  desk_press ("F2");
  desk_type ("Front");
  desk_press ("Return");
  g_assert_cmpstr (iso_map_get_layer (desk_get_map (desk), 1)->name, ==, "Front");
  desk_press ("Control_L+r");
  desk_photograph ("layer");
}

static void
test_letters_are_no_size (Desk *desk, gconstpointer data)
{
  desk_press ("Control_L+n");
  gtk_widget_grab_focus (desk_find ("GtkSpinButton"));
  desk_press ("Control_L+a");
  desk_type ("dr");
  desk_click_on ("Create");
  g_assert_cmpint (iso_map_get_grid (desk_get_map (desk)).tile_width, ==, 64);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desk_add_test ("/editing/painting-and-erasing", test_painting_and_erasing);
  desk_add_test ("/editing/a-check-box-edits-the-selected-cell", test_a_check_box_edits_the_selected_cell);
  desk_add_test ("/editing/the-tavern", test_the_tavern);
  desk_add_test ("/editing/the-house", test_the_house);
  desk_add_test ("/editing/the-keyboard-alone", test_the_keyboard_alone);
  desk_add_test ("/editing/keys-in-mid-drag", test_keys_in_mid_drag);
  desk_add_test ("/editing/copying-between-windows", test_copying_between_windows);
  desk_add_test ("/editing/walls-that-get-out-of-the-way", test_walls_that_get_out_of_the_way);
  desk_add_test ("/editing/letters-are-no-size", test_letters_are_no_size);
  return desk_run_tests ();
}
