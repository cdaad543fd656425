#include "iso-files.h"

#include "iso-alert.h"
#include "iso-file-chooser.h"
#include "iso-format.h"
#include "iso-map-file-open.h"
#include "iso-map-file-reload.h"
#include "iso-map-file-save.h"
#include "iso-new-dialog.h"
#include "iso-recent.h"
#include "iso-sheet-dialog.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  IsoMapFile *file; /* The dialog goes with its window. */
  GPtrArray *found; /* Of IsoRecovery. */
} Offer;

static void
offer_free (gpointer data, GClosure *closure)
{
  g_autofree Offer *offer = data;

  g_ptr_array_unref (offer->found);
}

static void
on_recovery_answer (AdwMessageDialog *dialog, const char *response, const Offer *offer)
{
  for (guint i = 0; i < offer->found->len; i++)
    if (g_str_equal (response, "restore"))
      iso_map_file_recover (offer->file, offer->found->pdata[i]);
    else if (g_str_equal (response, "discard"))
      iso_recovery_discard (offer->found->pdata[i]);
}

void
iso_files_offer_recovery (IsoMapFile *file)
{
  const IsoAnswer answers[] = { { "close", _ ("_Later") },
                                { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                { "restore", _ ("_Restore"), ADW_RESPONSE_SUGGESTED },
                                { NULL } };
  g_autoptr (GPtrArray) found = iso_recovery_list_abandoned ();
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  AdwMessageDialog *dialog;

  if (found->len == 0)
    return;
  for (guint i = 0; i < found->len; i++)
    {
      const char *path = iso_recovery_get_origin (found->pdata[i])->path;

      g_ptr_array_add (names, path ? g_filename_display_name (path) : g_strdup (_ ("Untitled")));
    }
  dialog = iso_alert_new (
      file->window, _ ("Restore Unsaved Work?"),
      _ ("Isofacet stopped before these maps were saved. Restoring one does not change its file."), names);
  g_signal_connect_data (iso_alert_ask (dialog, answers), "response", G_CALLBACK (on_recovery_answer),
                         g_memdup2 (&(Offer){ file, g_ptr_array_ref (found) }, sizeof (Offer)), offer_free,
                         0);
}

void
iso_files_open (IsoMapFile *file, GFile *location)
{
  const char *path = g_file_peek_path (location);
  g_autofree char *type = path ? g_content_type_guess (path, NULL, 0, NULL) : NULL;

  if (!path)
    iso_alert_not_local (file->window);
  else if (g_str_has_prefix (type, "image/"))
    iso_sheet_dialog_add (file->workspace, GTK_WIDGET (file->window), path);
  else
    iso_map_file_open (file, path);
}

static gboolean
on_drop (IsoMapFile *file, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (GSList *link = files; link; link = link->next)
    iso_files_open (file, link->data);
  return TRUE;
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer file)
{
  g_autoptr (GFile) location = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  iso_files_open (file, location);
}

static void
on_map_chosen (GtkWindow *parent, const char *path, gpointer file)
{
  iso_map_file_open (file, path);
}

static void
choose_map (gpointer owner, int argument)
{
  IsoMapFile *file = owner;
  g_autoptr (GPtrArray) extensions = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *folder = file->origin.path ? g_path_get_dirname (file->origin.path) : NULL;

  for (const IsoFormat *const *format = iso_format_list (); *format; format++)
    if ((*format)->read)
      g_ptr_array_add (extensions, (gpointer) (*format)->extensions[0]);
  iso_file_chooser_ask (file->window,
                        &(IsoFileRequest){ _ ("Open Map"), NULL, _ ("Maps"),
                                           (const char *const *) extensions->pdata, folder, TRUE },
                        on_map_chosen, file, NULL);
}

static void
new_map (gpointer owner, int argument)
{
  iso_new_dialog_present (owner);
}

static void
save (gpointer owner, int asks_for_name)
{
  (asks_for_name ? iso_map_file_save_as : iso_map_file_save) (owner, FALSE);
}

static void
close_window (gpointer owner, int closes_all)
{
  g_autoptr (GList) files =
      closes_all ? ISO_MAP_FILE (owner)->editors->list_files () : g_list_append (NULL, owner);

  for (GList *link = files; link; link = link->next)
    gtk_window_close (ISO_MAP_FILE (link->data)->window);
}

static void open_sample (gpointer owner, int index);

static const IsoCommand samples[] = {
  { "sample-village", N_ ("Village on the Hills"), NULL, ISO_SECTION_SAMPLES, open_sample, .argument = 0 },
  { "sample-inn", N_ ("The Inn"), NULL, ISO_SECTION_SAMPLES, open_sample, .argument = 1 },
  { "sample-castle", N_ ("The Castle"), NULL, ISO_SECTION_SAMPLES, open_sample, .argument = 2 },
  { "sample-puzzles", N_ ("Box Puzzles"), NULL, ISO_SECTION_SAMPLES, open_sample, .argument = 3 },
};

static void
open_sample (gpointer owner, int index)
{
  iso_map_file_open_sample (owner, samples[index].name + strlen ("sample-"), _ (samples[index].label));
}

void
iso_files_attach (IsoMapFile *file)
{
  static const IsoCommand commands[] = {
    { "new", N_ ("New Map…"), "<Control>n", ISO_SECTION_FILE, new_map },
    { "open", N_ ("Open…"), "<Control>o", ISO_SECTION_FILE, choose_map },
    { "save", N_ ("Save"), "<Control>s", ISO_SECTION_FILE, save },
    { "save-as", N_ ("Save As…"), "<Control><Shift>s", ISO_SECTION_FILE, save, .argument = TRUE },
    { "close", N_ ("Close Window"), "<Control>w", ISO_SECTION_GENERAL, close_window, .starts_group = TRUE },
    { "quit", N_ ("Quit"), "<Control>q", ISO_SECTION_GENERAL, close_window, .argument = TRUE },
  };
  static const GActionEntry actions[] = { { "open-uri", open_uri, "s" } };
  IsoCommands *table = iso_workspace_get_commands (file->workspace);
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  iso_commands_add (table, commands, G_N_ELEMENTS (commands), file);
  iso_commands_add (table, samples, G_N_ELEMENTS (samples), file);
  g_action_map_add_action_entries (G_ACTION_MAP (file->window), actions, G_N_ELEMENTS (actions), file);
  /* The NULL says that no map is forfeited. */
  g_signal_connect (file, "outdated", G_CALLBACK (iso_map_file_reload), NULL);
  g_signal_connect_swapped (file->window, "close-request", G_CALLBACK (iso_map_file_guard_close), file);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), file);
  gtk_widget_add_controller (GTK_WIDGET (file->window), GTK_EVENT_CONTROLLER (drop));
}

GMenuModel *
iso_files_create_open_menu (IsoMapFile *file)
{
  g_autoptr (GMenuModel) recent = iso_recent_create_menu (iso_workspace_get_settings (file->workspace));
  GMenu *menu = g_menu_new ();

  g_menu_append_section (menu, _ ("Recent Maps"), recent);
  g_menu_append_section (
      menu, iso_section_get_title (ISO_SECTION_SAMPLES),
      iso_commands_get_menu (iso_workspace_get_commands (file->workspace), ISO_SECTION_SAMPLES));
  return G_MENU_MODEL (menu);
}
