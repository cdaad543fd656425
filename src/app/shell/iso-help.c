/* The list of controls, which is made from the command table, and the other general commands. */
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

static GtkWidget *
create_row (const IsoCommand *command)
{
  g_autofree char *keys =
      command->gesture ? g_strdup (_ (command->gesture)) : iso_command_describe_keys (command);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (command->label), NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", keys, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, "keycap");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  return row;
}

static void
add_section (AdwPreferencesPage *page, IsoCommands *commands, IsoSection section)
{
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < iso_commands_get_n_rows (commands); i++)
    {
      const IsoCommand *command = iso_commands_get_row (commands, i);

      if (command->section != section || (!command->shortcuts && !command->gesture))
        continue;
      if (!group)
        adw_preferences_page_add (page, group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title",
                                                              iso_section_get_title (section), NULL));
      adw_preferences_group_add (group, create_row (command));
    }
}

/* A window's help only hides when it is closed, and so keeps its place. */
static GtkWindow *
find_help (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link; link = link->next)
    if (ADW_IS_PREFERENCES_WINDOW (link->data) && gtk_window_get_transient_for (link->data) == window)
      return link->data;
  return NULL;
}

static void
show_help (gpointer workspace, int argument)
{
  GtkWindow *window = iso_workspace_get_window (workspace), *help = find_help (window);

  if (!help)
    {
      AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

      help = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Mouse and Keyboard Controls"),
                           "transient-for", window, "modal", FALSE, "destroy-with-parent", TRUE,
                           "hide-on-close", TRUE, "default-height", 560, NULL);
      for (IsoSection section = 0; section < ISO_N_SECTIONS; section++)
        add_section (page, iso_workspace_get_commands (workspace), section);
      gtk_widget_add_css_class (GTK_WIDGET (page), "help");
      adw_preferences_window_add (ADW_PREFERENCES_WINDOW (help), page);
    }
  gtk_window_present (help);
}

static void
search_commands (gpointer workspace, int argument)
{
  iso_command_search_present (workspace);
}

static void
show_about (gpointer workspace, int argument)
{
  adw_show_about_window (iso_workspace_get_window (workspace), "application-name", g_get_application_name (),
                         "application-icon", ISO_APP_ID, "version", ISO_VERSION, "comments",
                         _ ("An isometric map editor with real height"), NULL);
}

void
iso_help_add_commands (IsoWorkspace *workspace)
{
  static const IsoCommand commands[] = {
    { "find-command", N_ ("Find a Command…"), "<Control><Shift>p", ISO_SECTION_GENERAL, search_commands },
    { "help", N_ ("Help"), "F1|<Control>question", ISO_SECTION_GENERAL, show_help },
    { "about", N_ ("About Isofacet"), NULL, ISO_SECTION_GENERAL, show_about },
  };

  iso_commands_add (iso_workspace_get_commands (workspace), commands, G_N_ELEMENTS (commands), workspace);
}
