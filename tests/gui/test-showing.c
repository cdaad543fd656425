/* The preview, play, and how the windows fit into a desktop. It is also run with GDK_SCALE=2. */
#include "desk.h"
#include "iso-preview.h"
#include "iso-renderer.h"

static void
open_sample (Desk *desk, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), action, NULL);
  desk_wait_until (iso_map_count_cells (desk_get_map (desk)) > 0);
}

static void
assert_shows (IsoMapView *view, const IsoMap *map)
{
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  g_autoptr (IsoImage) shown = desk_capture (GTK_WIDGET (view));
  g_autoptr (IsoImage) drawn =
      iso_renderer_draw_image (renderer, map, iso_map_view_get_view (view), iso_map_view_get_viewport (view));
  guint n_opaque = 0;

  for (int y = 0; y < shown->height; y++)
    for (int x = 0; x < shown->width; x++)
      if (drawn->pixels[y * drawn->width + x] >> 24 == 0xff && ++n_opaque)
        g_assert_cmphex (shown->pixels[y * shown->width + x], ==, drawn->pixels[y * drawn->width + x]);
  g_assert_cmpuint (n_opaque, >, 10000);
}

static void
test_the_preview (Desk *desk, gconstpointer data)
{
  IsoMapView *view;

  open_sample (desk, "sample-castle");
  desk_press ("F5");
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "preview", NULL);
  g_assert_cmpuint (desk_count_windows (), ==, 2);
  view = ISO_MAP_VIEW (desk_find ("IsoMapView"));
  desk_wait_until (iso_map_view_is_settled (view));
  desk_photograph ("preview");
  assert_shows (view, desk_get_map (desk));

  desk_press ("Control_L+0");
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "select-all", NULL);
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "turn-brush", NULL);
  g_assert_true (iso_document_is_modified (desk->document));
  desk_wait_until (iso_map_view_is_settled (view));
  assert_shows (view, desk_get_map (desk));
  desk_press ("Control_L+s");
  desk_choose_file (iso_test_path (desk->folder, "a.json"));
  desk_wait_until (!iso_document_is_modified (desk->document) && desk_count_windows () == 2);
  desk_press ("Control_L+w");
  g_assert_cmpuint (desk_count_windows (), ==, 1);
}

static IsoMap *
make_course (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();

  iso_test_fill (draft, (IsoCellBox){ { 0, 0, 0 }, { 1, 0, 0 } }, ISO_FACES_BOTTOM, ISO_TEST_GRASS);
  iso_test_put (draft, (IsoCell){ 2, 0, 0 }, iso_face_bit (ISO_FACE_RAMP_SE), ISO_TEST_ROCK);
  iso_test_fill (draft, (IsoCellBox){ { 3, 0, 0 }, { 9, 0, 0 } }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_START, .position = { 0.5, 0.5, 0 } });
  iso_draft_add_object (draft, &(IsoObject){ .position = { 4.25, 0.25, 1 },
                                             .size = { 0.5, 0.5, 0.5 },
                                             .material = ISO_TEST_BRICK,
                                             .pushable = TRUE });
  return iso_test_commit (draft);
}

static void
test_walking_up_a_ramp_and_pushing_a_box (Desk *desk, gconstpointer data)
{
  g_autoptr (IsoMap) map = make_course ();
  g_autoptr (GArray) pushed = NULL;
  const IsoWorld *world;

  iso_document_replace (desk->document, map);
  desk_press ("F6");
  world = iso_player_get_world (iso_preview_get_player (ISO_PREVIEW (desk_get_front ())));
  screen_set_keys ("Right+Down", TRUE);
  desk_wait_until (iso_walker_get_feet (iso_world_get_walker (world)).x > 5);
  screen_set_keys ("Right+Down", FALSE);
  pushed = iso_world_list_pushed_boxes (world);
  g_assert_cmpuint (pushed->len, ==, 1);
  g_assert_cmpfloat (g_array_index (pushed, IsoMovedObject, 0).position.x, >, 5);
  g_assert_cmpfloat (g_array_index (pushed, IsoMovedObject, 0).position.z, ==, 1);

  desk_press ("Escape");
  g_assert_cmpuint (desk_count_windows (), ==, 1);
  g_assert_true (desk_get_map (desk) == map);
  g_assert_false (iso_document_can_undo (desk->document));
}

static gboolean
has_text (GtkWidget *control)
{
  g_autoptr (GPtrArray) parts = desk_list_widgets (control);

  for (guint i = 0; i < parts->len; i++)
    if (GTK_IS_LABEL (parts->pdata[i]) && *gtk_label_get_text (parts->pdata[i]))
      return TRUE;
  return FALSE;
}

/* GTK names the parts of its own controls. */
static gboolean
is_control (GtkWidget *widget)
{
  const GType kinds[] = { GTK_TYPE_BUTTON,      GTK_TYPE_CHECK_BUTTON, GTK_TYPE_MENU_BUTTON,
                          GTK_TYPE_SPIN_BUTTON, GTK_TYPE_ENTRY,        GTK_TYPE_SEARCH_ENTRY,
                          GTK_TYPE_DROP_DOWN,   GTK_TYPE_SWITCH,       GTK_TYPE_COLOR_BUTTON,
                          ADW_TYPE_SPLIT_BUTTON };
  gboolean found = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      if (gtk_widget_get_parent (widget)
          && gtk_widget_get_ancestor (gtk_widget_get_parent (widget), kinds[i]))
        return FALSE;
      found |= G_TYPE_CHECK_INSTANCE_TYPE (widget, kinds[i]);
    }
  return found && !gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS);
}

/* Also checks that the window fits the smallest screen. */
static void
assert_controls_are_named (const char *picture)
{
  g_autoptr (GPtrArray) widgets = desk_list_widgets (GTK_WIDGET (desk_get_front ()));
  GtkRequisition least;

  desk_photograph (picture);
  gtk_widget_get_preferred_size (GTK_WIDGET (desk_get_front ()), &least, NULL);
  g_assert_cmpint (least.width, <=, 1024);
  g_assert_cmpint (least.height, <=, 600);
  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];
      gboolean is_named =
          gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL)
          || gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

      if (is_control (widget) && !(GTK_IS_BUTTON (widget) && has_text (widget))
          && !(is_named && gtk_widget_get_has_tooltip (widget)))
        g_test_fail_printf ("A %s in a %s of “%s” has no %s", G_OBJECT_TYPE_NAME (widget),
                            G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)), picture,
                            is_named ? "tooltip" : "name");
    }
}

static void
test_every_control_is_named (Desk *desk, gconstpointer data)
{
  static const char *const dialogs[][2] = { { "Control_L+n", "new" },
                                            { "Control_L+e", "export" },
                                            { "Control_L+Shift_L+p", "commands" },
                                            { "F6", "play" } };

  open_sample (desk, "sample-inn");
  for (IsoToolId tool = 0; tool < ISO_N_TOOLS; tool++)
    {
      iso_toolbox_set_tool (desk->toolbox, tool);
      desk_settle ();
      assert_controls_are_named ("tool");
    }
  iso_workspace_select_object (desk->workspace, 2);
  for (int page = 1; page <= 8; page++)
    {
      g_autofree char *chord = g_strdup_printf ("Alt_L+%d", page),
                      *picture = g_strdup_printf ("page-%d", page);
      g_autofree char *form = g_strdup_printf ("form-%d", page);

      desk_press (chord);
      assert_controls_are_named (picture);
      if (page != 8 && desk_find ("edit") && gtk_widget_is_sensitive (desk_find ("edit")))
        {
          desk_click_on ("edit");
          assert_controls_are_named (form);
        }
    }
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      iso_workspace_focus_canvas (desk->workspace);
      desk_press (dialogs[i][0]);
      assert_controls_are_named (dialogs[i][1]);
      desk_press ("Escape");
      g_assert_cmpuint (desk_count_windows (), ==, 1);
    }
  desk_press ("F1");
  desk_photograph ("help");
  g_assert_nonnull (desk_find ("Undo"));
}

static void
test_names_are_only_text (Desk *desk, gconstpointer data)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (desk_get_map (desk));
  IsoLayer layer = *iso_map_get_layer (desk_get_map (desk), 0);

  layer.name = "<b>&\"%s";
  iso_draft_set_layer (draft, 0, &layer);
  iso_draft_add_object (draft, &(IsoObject){ layer.name, ISO_OBJECT_MARKER });
  iso_workspace_commit (desk->workspace, draft, layer.name, NULL);
  desk_press ("Alt_L+6");
  g_assert_nonnull (desk_find (layer.name));
}

static void
test_nothing_is_drawn_when_idle (Desk *desk, gconstpointer data)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (desk->window));
  gint64 frame = -1;

  open_sample (desk, "sample-village");
  iso_map_view_set_zoom (desk->view, 9 / 16.0);
  desk_settle ();
  desk_photograph ("editor");
  desk_click_on ("IsoCanvas");
  /* Scroll bars and tooltips come to rest first. An editor that kept drawing would never pass a round. */
  for (int round = 0; frame != gdk_frame_clock_get_frame_counter (clock); round++)
    {
      g_assert_cmpint (round, <, 30);
      frame = gdk_frame_clock_get_frame_counter (clock);
      for (int i = 0; i < 500; i++, g_usleep (1000))
        g_main_context_iteration (NULL, FALSE);
    }
}

static void
test_the_view_is_remembered (Desk *desk, gconstpointer data)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (desk->window));
  IsoViewSwitches switches;

  open_sample (desk, "sample-inn");
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "dark-style", NULL);
  desk_resize (desk, 1024 * scale, 600 * scale);
  desk_press ("Control_L+g");
  desk_press ("Control_L+m");
  desk_press ("Home");
  desk_photograph ("small-dark");
  switches = iso_workspace_get_switches (desk->workspace);
  desk_press ("Control_L+w");
  g_application_activate (g_application_get_default ());
  desk_settle ();
  g_assert_cmpint (iso_workspace_get_switches (iso_window_get_workspace (ISO_WINDOW (desk_get_front ()))), ==,
                   switches);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (desk_get_front ())), <=, 1024);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desk_add_test ("/showing/the-preview", test_the_preview);
  desk_add_test ("/showing/walking-up-a-ramp-and-pushing-a-box", test_walking_up_a_ramp_and_pushing_a_box);
  desk_add_test ("/showing/every-control-is-named", test_every_control_is_named);
  desk_add_test ("/showing/names-are-only-text", test_names_are_only_text);
  desk_add_test ("/showing/nothing-is-drawn-when-idle", test_nothing_is_drawn_when_idle);
  desk_add_test ("/showing/the-view-is-remembered", test_the_view_is_remembered);
  return desk_run_tests ();
}
