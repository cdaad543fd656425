/* Seeded random clicks, drags, keys and commands. ISO_MONKEY_STEPS and ISO_MONKEY_SEED make other runs. */
#include "desk.h"
#include "iso-map-text.h"

#define PICK(rand, items) ((items)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (items))])

static guint
read_setting (const char *name, guint otherwise)
{
  return g_getenv (name) ? (guint) g_ascii_strtoull (g_getenv (name), NULL, 10) : otherwise;
}

static void
aim_at (GRand *rand, GtkWidget *widget)
{
  IsoPixel at = desk_locate (widget, g_rand_double (rand) * gtk_widget_get_width (widget),
                             g_rand_double (rand) * gtk_widget_get_height (widget));

  screen_move ((int) at.x, (int) at.y);
}

static void
click_a_widget (GRand *rand)
{
  g_autoptr (GPtrArray) widgets = desk_list_widgets (GTK_WIDGET (desk_get_front ()));
  GtkWidget *widget = widgets->pdata[g_rand_int_range (rand, 0, (int) widgets->len)];

  /* A drag on the title bar would wait for a window manager, and the About window has links. */
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) || ADW_IS_ABOUT_WINDOW (desk_get_front ()))
    return;
  aim_at (rand, widget);
  screen_set_button (BUTTON_LEFT, TRUE);
  screen_set_button (BUTTON_LEFT, FALSE);
}

static void
press_a_key (GRand *rand)
{
  static const char *const others[] = { "Return",      "Escape",      "Escape",      "Tab",
                                        "space",       "Left",        "Right",       "Up",
                                        "Down",        "Delete",      "Page_Up",     "Page_Down",
                                        "period",      "comma",       "bracketleft", "minus",
                                        "Control_L+z", "Control_L+y", "Control_L+v", "Shift_L+Return" };
  char letter[2] = { PICK (rand, "abcdefghiklmnopqrstvwxyz012345678") };
  const char *chord = letter[0] && g_rand_boolean (rand) ? letter : PICK (rand, others);

  screen_set_keys (chord, TRUE);
  screen_set_keys (chord, FALSE);
}

static void
drag_on_the_canvas (Desk *desk, GRand *rand)
{
  static const int buttons[] = { BUTTON_LEFT,  BUTTON_LEFT,   BUTTON_LEFT, BUTTON_LEFT,
                                 BUTTON_RIGHT, BUTTON_MIDDLE, WHEEL_UP,    WHEEL_DOWN };
  static const char *const modifiers[] = { "", "", "", "", "Shift_L", "Control_L", "Alt_L" };
  int button = PICK (rand, buttons);
  const char *modifier = PICK (rand, modifiers);

  aim_at (rand, GTK_WIDGET (desk->view));
  screen_set_keys (modifier, TRUE);
  screen_set_button (button, TRUE);
  if (g_rand_boolean (rand))
    aim_at (rand, GTK_WIDGET (desk->view));
  screen_set_keys (modifier, FALSE);
  if (g_rand_int_range (rand, 0, 5) == 0)
    press_a_key (rand);
  screen_set_button (button, FALSE);
}

static void
run_a_command (Desk *desk, GRand *rand)
{
  IsoCommands *commands = iso_workspace_get_commands (desk->workspace);
  const IsoCommand *command =
      iso_commands_get_row (commands, g_rand_int_range (rand, 0, (int) iso_commands_get_n_rows (commands)));

  if (command->name && !g_strv_contains (ISO_COMMAND ("close", "quit"), command->name))
    g_action_group_activate_action (G_ACTION_GROUP (desk->window), command->name, NULL);
}

static void
count (guint *n_times)
{
  ++*n_times;
}

static void
test_monkey (Desk *desk, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (read_setting ("ISO_MONKEY_SEED", 1));
  g_autoptr (IsoMap) first = NULL, again = NULL;
  g_autofree char *text = NULL;
  guint n_steps = read_setting ("ISO_MONKEY_STEPS", 600), n_changes = 0;

  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "sample-inn", NULL);
  desk_wait_until (iso_map_count_cells (desk_get_map (desk)) > 0);
  first = iso_map_ref (desk_get_map (desk));
  desk_resize (desk, 1024, 640);
  g_signal_connect_swapped (desk->document, "changed", G_CALLBACK (count), &n_changes);
  for (guint step = 0; step < n_steps; step++)
    {
      GtkWindow *front = desk_get_front ();
      gboolean is_editing = front == GTK_WINDOW (desk->window);
      int kind = g_rand_int_range (rand, 0, 10);

      /* In a file chooser it could reach any file on the machine. */
      if (GTK_IS_FILE_CHOOSER (front))
        gtk_dialog_response (GTK_DIALOG (front), GTK_RESPONSE_CANCEL);
      else if (!is_editing && ISO_IS_WINDOW (front))
        gtk_window_destroy (front);
      else if (!is_editing && (kind < 2 || ADW_IS_ABOUT_WINDOW (front)))
        gtk_window_close (front);
      else if (is_editing && kind < 4)
        drag_on_the_canvas (desk, rand);
      else if (is_editing && kind < 6)
        run_a_command (desk, rand);
      else if (kind < 8)
        click_a_widget (rand);
      else
        press_a_key (rand);
      desk_settle ();
      g_test_message ("Step %u, of kind %d, leaves “%s”", step, kind, desk_get_title ());
    }
  desk_photograph ("monkey");
  g_test_message ("The map changed %u times", n_changes);
  g_assert_cmpuint (n_changes, >, 0);
  g_signal_handlers_disconnect_by_data (desk->document, &n_changes);
  text = iso_map_to_text (desk_get_map (desk));
  again = iso_map_from_text (text, "monkey", NULL);
  iso_test_assert_same_cells (desk_get_map (desk), again);
  iso_document_go_to_step (desk->document, 0);
  g_assert_true (desk_get_map (desk) == first);
}

/* GTK loses count of presses in its own title bars and menus, in any program. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
  desk_add_test ("/monkey", test_monkey);
  return desk_run_tests ();
}
