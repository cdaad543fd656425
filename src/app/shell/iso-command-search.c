/* A searchable list of all the commands that can be run now. */
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

G_DECLARE_FINAL_TYPE (IsoCommandSearch, iso_command_search, ISO, COMMAND_SEARCH, AdwWindow)

struct _IsoCommandSearch
{
  AdwWindow parent_instance;
  GtkEditable *entry;
  GtkListBox *list;
  GPtrArray *commands; /* The IsoCommand of each row. */
};

G_DEFINE_FINAL_TYPE (IsoCommandSearch, iso_command_search, ADW_TYPE_WINDOW)

static void
on_typed (IsoCommandSearch *self)
{
  GtkListBoxRow *row, *best = NULL;
  gboolean is_best_named = FALSE;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)); i++)
    {
      const IsoCommand *command = self->commands->pdata[i];
      g_autofree char *words =
          g_strjoin (" ", _ (command->label), iso_section_get_title (command->section), NULL);
      gboolean matches = g_str_match_string (gtk_editable_get_text (self->entry), words, TRUE);
      gboolean is_named = g_str_match_string (gtk_editable_get_text (self->entry), _ (command->label), TRUE);

      gtk_widget_set_visible (GTK_WIDGET (row), matches);
      if (matches && (!best || is_named > is_best_named))
        {
          best = row;
          is_best_named = is_named;
        }
    }
  gtk_list_box_select_row (self->list, best);
}

static void
on_row_activated (IsoCommandSearch *self, GtkListBoxRow *row)
{
  const IsoCommand *command = self->commands->pdata[gtk_list_box_row_get_index (row)];
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_destroy (GTK_WINDOW (self));
  g_action_group_activate_action (G_ACTION_GROUP (window), command->name, NULL);
}

static void
on_entry_activated (IsoCommandSearch *self)
{
  if (gtk_list_box_get_selected_row (self->list))
    on_row_activated (self, gtk_list_box_get_selected_row (self->list));
}

/* The arrows move through the list while the entry keeps the focus. */
static gboolean
on_key_pressed (IsoCommandSearch *self, guint key)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->list));

  if (key == GDK_KEY_Escape)
    gtk_window_close (GTK_WINDOW (self));
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return key == GDK_KEY_Escape;
  while (row
         && (row = key == GDK_KEY_Up ? gtk_widget_get_prev_sibling (row) : gtk_widget_get_next_sibling (row)))
    if (GTK_IS_LIST_BOX_ROW (row) && gtk_widget_get_visible (row))
      {
        gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
        gtk_widget_grab_focus (row);
        gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
        break;
      }
  return GDK_EVENT_STOP;
}

static void
iso_command_search_finalize (GObject *object)
{
  g_ptr_array_unref (ISO_COMMAND_SEARCH (object)->commands);
  G_OBJECT_CLASS (iso_command_search_parent_class)->finalize (object);
}

static void
iso_command_search_class_init (IsoCommandSearchClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = iso_command_search_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/isofacet/Isofacet/ui/iso-command-search.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoCommandSearch, entry);
  gtk_widget_class_bind_template_child (widget_class, IsoCommandSearch, list);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
iso_command_search_init (IsoCommandSearch *self)
{
  self->commands = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_label (GtkWidget *box, const char *text, const char *style, gboolean expands)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "hexpand", expands,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
}

static void
add_row (IsoCommandSearch *self, const IsoCommand *command)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10),
            *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_autofree char *keys = iso_command_describe_keys (command);

  add_label (box, _ (command->label), "body", FALSE);
  add_label (box, iso_section_get_title (command->section), "dim-label", TRUE);
  if (keys)
    add_label (box, keys, "keycap", FALSE);
  g_ptr_array_add (self->commands, (gpointer) command);
  gtk_list_box_append (self->list, row);
}

void
iso_command_search_present (IsoWorkspace *workspace)
{
  GtkWindow *window = iso_workspace_get_window (workspace);
  IsoCommandSearch *self = g_object_new (iso_command_search_get_type (), "transient-for", window, NULL);
  IsoCommands *commands = iso_workspace_get_commands (workspace);

  for (guint i = 0; i < iso_commands_get_n_rows (commands); i++)
    {
      const IsoCommand *command = iso_commands_get_row (commands, i);

      if (command->name && g_action_group_get_action_enabled (G_ACTION_GROUP (window), command->name))
        add_row (self, command);
    }
  on_typed (self);
  gtk_window_present (GTK_WINDOW (self));
}
