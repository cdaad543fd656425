/* Where the keys go, and what they mean on other layouts than the US one. */
#include "desk.h"
#include "iso-preview.h"

#define AT(x, y, z) ((IsoPoint){ (x), (y), (z) })

static GtkWidget *
get_focus (void)
{
  return gtk_window_get_focus (desk_get_front ());
}

static gboolean
has_keys (GtkWidget *widget)
{
  return get_focus () == widget || (get_focus () && gtk_widget_is_ancestor (get_focus (), widget));
}

#define assert_canvas_has_keys() g_assert_cmpstr (G_OBJECT_TYPE_NAME (get_focus ()), ==, "IsoCanvas")

/* Many chords, without waiting for a frame after each. */
static void
press_all (const char *chords)
{
  g_auto (GStrv) each = g_strsplit (chords, " ", -1);

  for (char **chord = each; *chord; chord++)
    {
      screen_set_keys (*chord, TRUE);
      screen_set_keys (*chord, FALSE);
    }
  desk_settle ();
}

/* Scrolls to @widget, as a user would have to, and leaves the keys with the canvas. */
static void
reveal (Desk *desk, GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);
  desk_settle ();
  iso_workspace_focus_canvas (desk->workspace);
  desk_settle ();
}

static void
fail_on_command (GAction *action)
{
  g_error ("A key that was pressed in a field ran “%s”", g_action_get_name (action));
}

/* An empty field has the least use for the keys that edit. Still, none may run a command. */
static void
assert_keeps_keys (Desk *desk, GtkWidget *field)
{
  GActionMap *actions = G_ACTION_MAP (desk->window);
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (actions));
  GObject *holder = GTK_IS_TEXT_VIEW (field) ? G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (field)))
                                             : G_OBJECT (field);
  g_autofree char *text = NULL;

  g_object_get (holder, "text", &text, NULL);
  g_object_set (holder, "text", "", NULL);
  for (char **name = names; *name; name++)
    g_signal_connect (g_action_map_lookup_action (actions, *name), "activate", G_CALLBACK (fail_on_command),
                      NULL);
  press_all ("Control_L+a Control_L+c Control_L+x Delete KP_Delete BackSpace Home End Control_L+z "
             "Control_L+y Control_L+Shift_L+z Control_L+d Control_L+k Control_L+Left Control_L+Right "
             "Control_L+Page_Up Control_L+Page_Down Page_Up Page_Down Control_L+v h Shift_L+z bracketright");
  g_assert_true (has_keys (field));
  for (char **name = names; *name; name++)
    g_signal_handlers_disconnect_by_func (g_action_map_lookup_action (actions, *name), fail_on_command, NULL);
  g_object_set (holder, "text", text, NULL);
}

static GPtrArray *
list_fields (GtkWidget *within)
{
  GPtrArray *widgets = desk_list_widgets (within);

  for (guint i = widgets->len; i-- > 0;)
    if (!(GTK_IS_TEXT (widgets->pdata[i]) || GTK_IS_TEXT_VIEW (widgets->pdata[i]))
        || !gtk_widget_is_sensitive (widgets->pdata[i]))
      g_ptr_array_remove_index (widgets, i);
  return widgets;
}

/* Returns how many fields there are. */
static guint
try_fields (Desk *desk, GtkWidget *within)
{
  for (guint i = 0;; i++)
    {
      g_autoptr (GPtrArray) fields = list_fields (within);
      g_autoptr (IsoSelection) selection = iso_selection_ref (iso_document_get_selection (desk->document));
      GtkWidget *field = i < fields->len ? fields->pdata[i] : NULL;

      if (!field)
        return i;
      reveal (desk, field);
      desk_click_widget (field);
      g_assert_true (has_keys (field));
      desk_press ("Escape");
      assert_canvas_has_keys ();
      g_assert_true (iso_document_get_selection (desk->document) == selection);

      desk_click_widget (field);
      desk_press ("Return");
      g_assert_true (has_keys (field) == GTK_IS_TEXT_VIEW (field));

      gtk_widget_grab_focus (field);
      assert_keeps_keys (desk, field);
      desk_click_on ("turn-north");
      assert_canvas_has_keys ();
    }
}

/* Each button that drops something down has the keys while it is open, and then gives them back. */
static guint
try_popovers (Desk *desk, GtkWidget *within)
{
  g_autoptr (GPtrArray) widgets = desk_list_widgets (within);
  guint n_fields = 0;

  for (guint i = 0; i < widgets->len; i++)
    if ((GTK_IS_MENU_BUTTON (widgets->pdata[i]) || GTK_IS_DROP_DOWN (widgets->pdata[i]))
        && gtk_widget_is_sensitive (widgets->pdata[i]))
      {
        g_autoptr (GPtrArray) fields = NULL;
        GtkWidget *popover;

        reveal (desk, widgets->pdata[i]);
        desk_click_widget (widgets->pdata[i]);
        popover = GTK_WIDGET (gtk_widget_get_native (get_focus ()));
        g_assert_true (GTK_IS_POPOVER (popover));
        fields = list_fields (popover);
        for (guint j = 0; j < fields->len; j++, n_fields++)
          {
            desk_click_widget (fields->pdata[j]);
            assert_keeps_keys (desk, fields->pdata[j]);
          }
        desk_click_on ("AdwWindowTitle");
        g_assert_false (gtk_widget_get_mapped (popover));
        assert_canvas_has_keys ();
      }
  return n_fields;
}

static void
open_inn (Desk *desk)
{
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "sample-inn", NULL);
  desk_wait_until (iso_map_count_cells (desk_get_map (desk)) > 0);
}

static void
test_every_field_of_the_window (Desk *desk, gconstpointer data)
{
  gboolean is_tried[ISO_N_OPTIONS] = { 0 };
  guint n_fields = 0;

  /* With something selected, copied and to undo, each of the commands could run. */
  desk_drag (desk, AT (0.5, 0.5, 0), AT (3.5, 0.5, 0), BUTTON_LEFT);
  press_all ("Control_L+a Control_L+c b");
  g_assert_cmpuint (try_fields (desk, GTK_WIDGET (desk->window)), >=, 4);
  g_assert_cmpuint (try_popovers (desk, GTK_WIDGET (desk->window)), >=, 1);
  for (IsoToolId id = 0; id < ISO_N_TOOLS; id++)
    for (const IsoOptionId *option = iso_tool_get (id)->options;
         option < iso_tool_get (id)->options + iso_tool_get (id)->n_options; option++)
      if (!is_tried[*option])
        {
          is_tried[*option] = TRUE;
          iso_toolbox_set_tool (desk->toolbox, id);
          desk_settle ();
          n_fields += try_fields (desk, desk_find (iso_option_get (*option)->name));
        }
  g_assert_cmpuint (n_fields, >=, 6);
}

static guint
try_form (Desk *desk)
{
  GtkWidget *form = desk_find ("IsoInspector");

  return form ? try_fields (desk, form) + try_popovers (desk, form) : 0;
}

static void
test_every_field_of_the_sidebar (Desk *desk, gconstpointer data)
{
  guint n_searches = 0, n_fields = 0;

  open_inn (desk);
  press_all ("Control_L+a Control_L+c b");
  for (int page = 1; page <= 8; page++)
    {
      g_autofree char *chord = g_strdup_printf ("Alt_L+%d", page);

      desk_press (chord);
      n_searches += try_fields (desk, desk_find ("IsoPage"));
      /* A sheet is edited in a dialog, whose keys cannot reach the map. */
      if (page != 8)
        desk_press ("F2");
      n_fields += try_form (desk);
    }
  for (IsoObjectKind kind = 0; kind < ISO_N_OBJECT_KINDS; kind++)
    {
      g_autoptr (IsoDraft) draft = iso_draft_new (desk_get_map (desk));
      IsoObjectId id = iso_draft_add_object (draft, &(IsoObject){ .kind = kind, .sprite = 1 });

      iso_workspace_commit (desk->workspace, draft, "Add", NULL);
      iso_toolbox_set_tool (desk->toolbox, ISO_TOOL_OBJECT);
      iso_workspace_select_object (desk->workspace, id);
      desk_settle ();
      n_fields += try_form (desk);
    }
  press_all ("Escape b Alt_L+Return");
  desk_click_on ("Add Property");
  g_assert_true (GTK_IS_TEXT (get_focus ()));
  n_fields += try_form (desk);
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "map-settings", NULL);
  desk_settle ();
  desk_click_on ("Edit as JSON");
  n_fields += try_form (desk);
  g_test_message ("%u search boxes and %u fields", n_searches, n_fields);
  g_assert_cmpuint (n_searches, >=, 4);
  g_assert_cmpuint (n_fields, >=, 30);
}

static void
test_searching (Desk *desk, gconstpointer data)
{
  GtkWidget *search = desk_find ("Search Materials");
  IsoMaterialId sand = iso_map_find_record (desk_get_map (desk), ISO_TABLE_MATERIALS, "Sand");

  desk_click (desk, AT (5.5, 5.5, 0), BUTTON_LEFT);
  desk_click_widget (search);
  /* Elsewhere these would delete the map, or the chosen material. */
  press_all ("Control_L+a Delete");
  g_assert_cmpuint (iso_document_get_current_step (desk->document), ==, 1);
  g_assert_true (iso_selection_is_empty (iso_document_get_selection (desk->document)));
  desk_type ("sand");
  desk_wait_until (!desk_find_in (desk_find ("IsoPage"), "Grass"));
  desk_click_on ("Sand");
  g_assert_cmpuint (iso_toolbox_get_brush (desk->toolbox)->material, ==, sand);
  screen_set_keys ("space", TRUE);
  desk_drag (desk, AT (0.5, 0.5, 0), AT (2.5, 0.5, 0), BUTTON_LEFT);
  screen_set_keys ("space", FALSE);
  g_assert_cmpuint (iso_map_count_cells (desk_get_map (desk)), ==, 1);
  desk_press ("l");
  g_assert_cmpint (iso_toolbox_get_tool (desk->toolbox), ==, ISO_TOOL_LINE);

  /* Its clear button. */
  desk_click_widget (gtk_widget_get_last_child (search));
  desk_type ("br");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (search)), ==, "br");
  g_assert_cmpint (iso_toolbox_get_tool (desk->toolbox), ==, ISO_TOOL_LINE);

  /* The window's own commands still work, and a field that goes gives the keys back. */
  desk_press ("F9");
  g_assert_false (gtk_widget_get_mapped (search));
  assert_canvas_has_keys ();
}

static void
test_clicks_on_other_controls (Desk *desk, gconstpointer data)
{
  desk_click_widget (gtk_widget_get_last_child (desk_find ("level")));
  g_assert_cmpint (iso_toolbox_get_level (desk->toolbox), ==, 1);
  assert_canvas_has_keys ();

  desk_click_on ("IsoRecordButton");
  desk_click_widget (desk_find_in (GTK_WIDGET (gtk_widget_get_native (get_focus ())), "Meadow"));
  assert_canvas_has_keys ();

  desk_press ("Tab");
  g_assert_false (has_keys (desk_find ("IsoCanvas")));
  desk_press ("Escape");
  assert_canvas_has_keys ();
}

/* The tear-down fails if that keeps the map alive. */
static void
test_a_form_goes_under_its_popover (Desk *desk, gconstpointer data)
{
  desk_press ("Alt_L+Return");
  desk_click_widget (desk_find_in (desk_find ("IsoInspector"), "IsoRecordButton"));
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "map-settings", NULL);
  desk_settle ();
  assert_canvas_has_keys ();
}

static void
test_commands_that_decline_say_why (Desk *desk, gconstpointer data)
{
  IsoCommands *commands = iso_workspace_get_commands (desk->workspace);

  for (guint i = 0; i < iso_commands_get_n_rows (commands); i++)
    {
      const IsoCommand *command = iso_commands_get_row (commands, i);

      if (command->is_enabled && command->shortcuts
          && (command->section == ISO_SECTION_EDIT || command->section == ISO_SECTION_SELECTION))
        g_assert_nonnull (command->excuse);
    }
  desk_press ("Control_L+Left");
  g_assert_nonnull (desk_find ("Nothing is selected."));
  assert_canvas_has_keys ();
  desk_press ("Control_L+a");
  desk_wait_until (desk_find ("There is nothing to select yet."));
}

/* The chords below name places on the keyboard, as the US layout has them. */
static void
use_layout (const char *layout)
{
  screen_set_layout (layout);
  desk_press ("Shift_L");
}

static void
assert_picks (Desk *desk, const char *chord, IsoToolId tool)
{
  iso_toolbox_set_tool (desk->toolbox, (tool + 1) % ISO_N_TOOLS);
  desk_press (chord);
  g_assert_cmpint (iso_toolbox_get_tool (desk->toolbox), ==, tool);
}

static void
test_other_alphabets (Desk *desk, gconstpointer data)
{
  static const char *const layouts[] = { "ru", "ru,us", "gr", "il", "ara", "us" };

  desk_save_as (desk, iso_test_path (desk->folder, "a.json"));
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (layouts); i++)
    {
      use_layout (layouts[i / 2]);
      g_test_message ("%s, with Caps Lock %s", layouts[i / 2], i % 2 ? "off" : "on");
      desk_press ("Caps_Lock");
      for (IsoToolId tool = 0; tool < ISO_N_TOOLS; tool += i < 2 ? 1 : 4)
        assert_picks (desk, iso_tool_get (tool)->key, tool);
      press_all ("b period period comma");
      g_assert_cmpint (iso_toolbox_get_option (desk->toolbox, ISO_OPTION_BRUSH_SIZE), ==, 2);
      press_all ("comma Shift_L+c");
      g_assert_true (iso_workspace_get_switches (desk->workspace) & ISO_SWITCH_HIDE_ABOVE);
      press_all ("Shift_L+c Return Control_L+z");
      g_assert_cmpuint (iso_map_count_cells (desk_get_map (desk)), ==, 0);
      press_all ("Control_L+Shift_L+z Control_L+s");
      g_assert_cmpuint (iso_map_count_cells (desk_get_map (desk)), ==, 1);
      desk_wait_until (!iso_document_is_modified (desk->document));
      press_all ("Control_L+z bracketright");
      g_assert_cmpint (iso_workspace_get_turn (desk->workspace), !=, 0);
      desk_press ("bracketleft");
      g_assert_cmpint (iso_workspace_get_turn (desk->workspace), ==, 0);
    }
}

static void
test_russian_in_fields_and_dialogs (Desk *desk, gconstpointer data)
{
  GtkWidget *search = desk_find ("Search Materials");

  desk_click (desk, AT (0.5, 0.5, 0), BUTTON_LEFT);
  use_layout ("ru");
  desk_click_widget (search);
  press_all ("l f Control_L+a Control_L+c End Control_L+v");
  desk_wait_until (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (search)), "дада"));
  g_assert_cmpint (iso_toolbox_get_tool (desk->toolbox), ==, ISO_TOOL_PAINT);

  desk_click_on ("IsoRecordButton");
  press_all ("l f Control_L+a z");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (get_focus ())), ==, "я");
  desk_press ("Escape");

  desk_press ("F5");
  desk_press ("bracketright");
  g_assert_cmpint (iso_map_view_get_view (ISO_MAP_VIEW (desk_find ("IsoMapView")))->camera.turn, ==, 1);
  desk_press ("Control_L+w");
  g_assert_cmpuint (desk_count_windows (), ==, 1);

  /* Alt+C is the Cancel of the question about saving. */
  desk_press ("Control_L+w");
  g_assert_cmpuint (desk_count_windows (), ==, 2);
  desk_press ("Alt_L+c");
  desk_wait_until (desk_count_windows () == 1);
  use_layout ("us");
}

static void
test_latin_layouts (Desk *desk, gconstpointer data)
{
  double zoom;

  use_layout ("fr");
  assert_picks (desk, "q", ISO_TOOL_RAMP);
  assert_picks (desk, "z", ISO_TOOL_WALL);
  assert_picks (desk, "semicolon", ISO_TOOL_MATERIAL);
  desk_press ("2");
  g_assert_cmpuint (iso_toolbox_get_brush (desk->toolbox)->faces, ==, ISO_FACES_CUBE);
  desk_press ("6");
  g_assert_cmpuint (iso_toolbox_get_brush (desk->toolbox)->faces, ==, ISO_FACES_BOTTOM | ISO_FACES_WALLS);
  desk_press ("Shift_L+1");
  g_assert_cmpuint (iso_toolbox_get_brush (desk->toolbox)->faces, ==, ISO_FACES_BOTTOM);
  press_all ("Caps_Lock 2 Caps_Lock");
  g_assert_cmpuint (iso_toolbox_get_brush (desk->toolbox)->faces, ==, ISO_FACES_CUBE);
  desk_press ("Alt_L+3");
  g_assert_nonnull (desk_find ("Search Sprites"));
  zoom = iso_map_view_get_zoom (desk->view);
  desk_press ("Control_L+6");
  g_assert_cmpfloat (iso_map_view_get_zoom (desk->view), <, zoom);
  press_all ("Control_L+6 Control_L+6 Control_L+0");
  g_assert_cmpfloat (iso_map_view_get_zoom (desk->view), ==, 1);

  use_layout ("de");
  press_all ("b Return Control_L+y");
  g_assert_true (iso_document_can_redo (desk->document));
  desk_press ("bracketleft");
  g_assert_cmpint (iso_workspace_get_turn (desk->workspace), ==, 3);

  use_layout ("us(dvorak)");
  assert_picks (desk, "j", ISO_TOOL_ROOM);
  /* These two are an apostrophe and a J. */
  press_all ("q c");
  g_assert_false (iso_toolbox_get_option (desk->toolbox, ISO_OPTION_FACE_MODE));
  g_assert_false (iso_workspace_get_switches (desk->workspace) & ISO_SWITCH_FADE_ABOVE);
  use_layout ("us");
}

static void
test_walking_goes_by_place (Desk *desk, gconstpointer data)
{
  static const char *const layouts[] = { "fr", "ru", "us(dvorak)", "us(colemak)", "us" };
  static const struct
  {
    const char *key;
    int x, y;
  } steps[] = { { "w", -1, -1 }, { "a", -1, 1 }, { "s", 1, 1 }, { "d", 1, -1 } };
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = NULL;
  const IsoWorld *world;

  iso_test_fill (draft, (IsoCellBox){ { -99, -99, 0 }, { 99, 99, 0 } }, ISO_FACES_BOTTOM, ISO_TEST_GRASS);
  map = iso_test_commit (draft);
  iso_document_replace (desk->document, map);
  desk_press ("F6");
  world = iso_player_get_world (iso_preview_get_player (ISO_PREVIEW (desk_get_front ())));
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      use_layout (layouts[i]);
      for (gsize j = 0; j < G_N_ELEMENTS (steps); j++)
        {
          IsoPoint from = iso_walker_get_feet (iso_world_get_walker (world)), to;

          desk_press (steps[j].key);
          desk_wait_until (iso_world_is_at_rest (world));
          to = iso_walker_get_feet (iso_world_get_walker (world));
          g_assert_cmpfloat ((to.x - from.x) * steps[j].x, >, 0);
          g_assert_cmpfloat ((to.y - from.y) * steps[j].y, >, 0);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desk_add_test ("/keys/searching", test_searching);
  desk_add_test ("/keys/clicks-on-other-controls", test_clicks_on_other_controls);
  desk_add_test ("/keys/a-form-goes-under-its-popover", test_a_form_goes_under_its_popover);
  desk_add_test ("/keys/commands-that-decline-say-why", test_commands_that_decline_say_why);
  desk_add_test ("/keys/every-field-of-the-window", test_every_field_of_the_window);
  desk_add_test ("/keys/every-field-of-the-sidebar", test_every_field_of_the_sidebar);
  desk_add_test ("/keys/other-alphabets", test_other_alphabets);
  desk_add_test ("/keys/russian-in-fields-and-dialogs", test_russian_in_fields_and_dialogs);
  desk_add_test ("/keys/latin-layouts", test_latin_layouts);
  desk_add_test ("/keys/walking-goes-by-place", test_walking_goes_by_place);
  return desk_run_tests ();
}
