#include "iso-commands.h"

#include "iso-accessible.h"
#include "iso-focus.h"
#include <glib/gi18n.h>

typedef struct
{
  IsoCommand command;
  gpointer owner;
  IsoCommands *table;
  GSimpleAction *action;
} Row;

struct _IsoCommands
{
  GObject parent_instance;
  GtkApplicationWindow *window;
  GtkShortcutController *shortcuts;
  GPtrArray *rows;
  GMenu *menus[ISO_N_SECTIONS];
  GMenu *last_groups[ISO_N_SECTIONS];
};

static guint declined_signal;

G_DEFINE_FINAL_TYPE (IsoCommands, iso_commands, G_TYPE_OBJECT)

static void
row_free (Row *row)
{
  if (row->action)
    g_signal_handlers_disconnect_by_data (row->action, row);
  g_clear_object (&row->action);
  g_free (row);
}

static void
row_run (Row *row)
{
  row->command.run (row->owner, row->command.argument);
}

static void
row_update (const Row *row)
{
  const IsoCommand *command = &row->command;

  if (command->is_enabled)
    g_simple_action_set_enabled (row->action, command->is_enabled (row->owner, command->argument));
  if (command->is_checked)
    g_simple_action_set_state (row->action,
                               g_variant_new_boolean (command->is_checked (row->owner, command->argument)));
}

static void
iso_commands_dispose (GObject *object)
{
  IsoCommands *self = ISO_COMMANDS (object);

  g_ptr_array_set_size (self->rows, 0);
  G_OBJECT_CLASS (iso_commands_parent_class)->dispose (object);
}

static void
iso_commands_finalize (GObject *object)
{
  IsoCommands *self = ISO_COMMANDS (object);

  g_ptr_array_unref (self->rows);
  for (int section = 0; section < ISO_N_SECTIONS; section++)
    {
      g_object_unref (self->menus[section]);
      g_clear_object (&self->last_groups[section]);
    }
  G_OBJECT_CLASS (iso_commands_parent_class)->finalize (object);
}

static void
iso_commands_class_init (IsoCommandsClass *class)
{
  G_OBJECT_CLASS (class)->dispose = iso_commands_dispose;
  G_OBJECT_CLASS (class)->finalize = iso_commands_finalize;
  declined_signal = g_signal_new ("declined", ISO_TYPE_COMMANDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
iso_commands_init (IsoCommands *self)
{
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) row_free);
  for (int section = 0; section < ISO_N_SECTIONS; section++)
    self->menus[section] = g_menu_new ();
}

IsoCommands *
iso_commands_new (GtkApplicationWindow *window)
{
  IsoCommands *self = g_object_new (ISO_TYPE_COMMANDS, NULL);

  self->window = window;
  self->shortcuts = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (self->shortcuts));
  return self;
}

static char *
dup_first_shortcut (const IsoCommand *command)
{
  return command->shortcuts ? g_strndup (command->shortcuts, strcspn (command->shortcuts, "|")) : NULL;
}

static GMenu *
get_menu_group (IsoCommands *self, IsoSection section, gboolean start_new)
{
  if (start_new || !self->last_groups[section])
    {
      g_clear_object (&self->last_groups[section]);
      self->last_groups[section] = g_menu_new ();
      g_menu_append_section (self->menus[section], NULL, G_MENU_MODEL (self->last_groups[section]));
    }
  return self->last_groups[section];
}

/* A field keeps every key that could be meant for its text, whether or not it has a use for it just now. */
static gboolean
works_while_typing (const IsoCommand *command)
{
  const char *keys = command->shortcuts;
  gboolean edits = command->section == ISO_SECTION_EDIT || command->section == ISO_SECTION_SELECTION;

  return !edits
         && (g_str_has_prefix (keys, "<Control>") || g_str_has_prefix (keys, "<Alt>")
             || (keys[0] == 'F' && g_ascii_isdigit (keys[1])));
}

static gboolean
on_shortcut (GtkWidget *window, GVariant *arguments, gpointer data)
{
  Row *row = data;

  if (iso_focus_is_typing (GTK_WINDOW (window)) && !works_while_typing (&row->command))
    return GDK_EVENT_STOP;
  if (g_action_get_enabled (G_ACTION (row->action)))
    g_action_activate (G_ACTION (row->action), NULL);
  else if (row->command.excuse)
    g_signal_emit (row->table, declined_signal, 0, _ (row->command.excuse));
  return GDK_EVENT_STOP;
}

static void
add_action (IsoCommands *self, Row *row)
{
  const IsoCommand *command = &row->command;
  g_autofree char *action_name = g_strconcat ("win.", command->name, NULL);
  g_autofree char *shortcut = dup_first_shortcut (command);
  g_autoptr (GMenuItem) item = g_menu_item_new (_ (command->label), action_name);

  row->action = g_simple_action_new_stateful (command->name, NULL,
                                              command->is_checked ? g_variant_new_boolean (FALSE) : NULL);
  g_signal_connect_swapped (row->action, "activate", G_CALLBACK (row_run), row);
  g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (row->action));
  row_update (row);

  if (shortcut)
    {
      g_menu_item_set_attribute (item, "accel", "s", shortcut);
      gtk_shortcut_controller_add_shortcut (
          self->shortcuts, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (command->shortcuts),
                                             gtk_callback_action_new (on_shortcut, row, NULL)));
    }
  g_menu_append_item (get_menu_group (self, command->section, command->starts_group), item);
}

static const IsoCommand *
find_command (IsoCommands *self, const char *name)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (g_strcmp0 (iso_commands_get_row (self, i)->name, name) == 0)
      return iso_commands_get_row (self, i);
  g_error ("There is no command %s", name);
}

void
iso_commands_add (IsoCommands *self, const IsoCommand *rows, gsize n_rows, gpointer owner)
{
  for (gsize i = 0; i < n_rows; i++)
    {
      Row *row = g_new (Row, 1);

      *row = (Row){ rows[i], owner, self };
      g_ptr_array_add (self->rows, row);
      if (rows[i].name)
        add_action (self, row);
    }
}

void
iso_commands_update (IsoCommands *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    row_update (self->rows->pdata[i]);
}

guint
iso_commands_get_n_rows (IsoCommands *self)
{
  return self->rows->len;
}

const IsoCommand *
iso_commands_get_row (IsoCommands *self, guint index)
{
  return &((Row *) self->rows->pdata[index])->command;
}

GMenuModel *
iso_commands_get_menu (IsoCommands *self, IsoSection section)
{
  return G_MENU_MODEL (self->menus[section]);
}

void
iso_commands_bind_button (IsoCommands *self, GtkWidget *button, const char *name)
{
  const IsoCommand *command = find_command (self, name);
  g_autofree char *action_name = g_strconcat ("win.", name, NULL);
  g_autofree char *keys = iso_command_describe_keys (command);
  /* Translators: a tooltip, of a command and its keyboard shortcut. */
  g_autofree char *tooltip = keys ? g_strdup_printf (_ ("%s (%s)"), _ (command->label), keys) : NULL;

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action_name);
  gtk_widget_set_name (button, name);
  iso_accessible_set_name (button, _ (command->label));
  if (tooltip)
    gtk_widget_set_tooltip_text (button, tooltip);
}

GtkWidget *
iso_commands_create_button (IsoCommands *self, const char *name, const char *icon_name)
{
  gboolean is_toggle = find_command (self, name)->is_checked != NULL;
  GtkWidget *button = g_object_new (is_toggle ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "icon-name",
                                    icon_name, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  iso_commands_bind_button (self, button, name);
  return button;
}

const char *
iso_section_get_title (IsoSection section)
{
  static const char *const titles[ISO_N_SECTIONS] = {
    [ISO_SECTION_POINTER] = N_ ("On the Canvas"),
    [ISO_SECTION_TOOLS] = N_ ("Tools"),
    [ISO_SECTION_BRUSH] = N_ ("Brush"),
    [ISO_SECTION_FILE] = N_ ("Files"),
    [ISO_SECTION_SAMPLES] = N_ ("Samples"),
    [ISO_SECTION_EXPORT] = N_ ("Export"),
    [ISO_SECTION_EDIT] = N_ ("Edit"),
    [ISO_SECTION_SELECTION] = N_ ("Selection"),
    [ISO_SECTION_MAP] = N_ ("Map"),
    [ISO_SECTION_NAVIGATION] = N_ ("Move Around"),
    [ISO_SECTION_VIEW] = N_ ("View"),
    [ISO_SECTION_PLAY] = N_ ("Preview and Play"),
    [ISO_SECTION_WALKING] = N_ ("While Playing"),
    [ISO_SECTION_GENERAL] = N_ ("General"),
  };

  return _ (titles[section]);
}

char *
iso_command_describe_keys (const IsoCommand *self)
{
  g_autofree char *shortcut = dup_first_shortcut (self);
  guint key;
  GdkModifierType modifiers;

  if (!shortcut || !gtk_accelerator_parse (shortcut, &key, &modifiers))
    return NULL;
  return gtk_accelerator_get_label (key, modifiers);
}
