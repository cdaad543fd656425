/* The list of controls, which is made from the command table, and the other general commands. */
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

#define HELP_KEY "iso-help"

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

static void
show_help (gpointer window, int argument)
{
  GtkWindow *help = g_object_get_data (window, HELP_KEY);

  if (!help)
    {
      AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

      help = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Mouse and Keyboard Controls"),
                           "transient-for", window, "modal", FALSE, "destroy-with-parent", TRUE,
                           "hide-on-close", TRUE, "default-height", 560, NULL);
      for (IsoSection section = 0; section < ISO_N_SECTIONS; section++)
        add_section (page, iso_workspace_get_commands (iso_window_get_workspace (window)), section);
      gtk_widget_add_css_class (GTK_WIDGET (page), "help");
      adw_preferences_window_add (ADW_PREFERENCES_WINDOW (help), page);
      g_object_set_data (window, HELP_KEY, help);
    }
  gtk_window_present (help);
}

static void
search_commands (gpointer window, int argument)
{
  iso_command_search_present (window);
}

static void
show_about (gpointer window, int argument)
{
  adw_show_about_window (window, "application-name", g_get_application_name (), "application-icon",
                         ISO_APP_ID, "version", ISO_VERSION, "comments",
                         _ ("An isometric map editor with real height"), NULL);
}

void
iso_help_add_commands (IsoWindow *window)
{
  static const IsoCommand commands[] = {
    { "find-command", N_ ("Find a Command…"), "<Control><Shift>p", ISO_SECTION_GENERAL, search_commands },
    { "help", N_ ("Help"), "F1|<Control>question", ISO_SECTION_GENERAL, show_help },
    { "about", N_ ("About Isofacet"), NULL, ISO_SECTION_GENERAL, show_about },
  };

  iso_window_add_commands (window, commands, G_N_ELEMENTS (commands), window);
}
