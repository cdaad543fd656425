#include "iso-files.h"

#include "iso-alert.h"
#include "iso-file-chooser.h"
#include "iso-format.h"
#include "iso-new-dialog.h"
#include "iso-path.h"
#include "iso-recent.h"
#include "iso-sheet-dialog.h"
#include "iso-sheet-watch.h"
#include <glib-unix.h>
#include <glib/gi18n-lib.h>

/* A copy, since closing a window changes the application's own list. */
static GList *
list_editors (gpointer application)
{
  GList *editors = NULL;

  for (GList *link = gtk_application_get_windows (application); link; link = link->next)
    if (ISO_IS_WINDOW (link->data))
      editors = g_list_append (editors, link->data);
  return editors;
}

static void
flush_recoveries (gpointer application)
{
  g_autoptr (GList) editors = list_editors (application);

  for (GList *link = editors; link; link = link->next)
    {
      IsoMapFile *file = iso_map_file_of (link->data);

      iso_map_file_note_disk (file);
      iso_recovery_flush (file->recovery);
    }
}

/* The windows stay as they are, since closing one would delete its copy. */
static gboolean
on_terminated (gpointer application)
{
  flush_recoveries (application);
  g_settings_sync ();
  _exit (EXIT_SUCCESS);
}

void
iso_files_start (IsoApplication *application)
{
  g_signal_connect (application, "query-end", G_CALLBACK (flush_recoveries), NULL);
  g_unix_signal_add (SIGTERM, on_terminated, application);
  g_unix_signal_add (SIGHUP, on_terminated, application);
  g_unix_signal_add (SIGINT, on_terminated, application);
  /* A limit on the size of files then gives an error, as a full disk does. */
  signal (SIGXFSZ, SIG_IGN);
}

static void
on_recovery_answer (AdwMessageDialog *dialog, const char *response, IsoMapFile *file)
{
  GPtrArray *found = g_object_get_data (G_OBJECT (dialog), "found");

  for (guint i = 0; i < found->len; i++)
    if (g_str_equal (response, "restore"))
      iso_map_file_recover (file, found->pdata[i]);
    else if (g_str_equal (response, "discard"))
      iso_recovery_discard (found->pdata[i]);
}

static void
offer_recovery (IsoWindow *window)
{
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
      GTK_WINDOW (window), _ ("Restore Unsaved Work?"),
      _ ("Isofacet stopped before these maps were saved. Restoring one does not change its file."), names);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Later"), "discard", _ ("_Discard"), "restore",
                                    _ ("_Restore"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "restore", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "restore");
  g_object_set_data_full (G_OBJECT (dialog), "found", g_steal_pointer (&found),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_recovery_answer), iso_map_file_of (window), 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static IsoWindow *
present_new_window (IsoApplication *application)
{
  IsoWindow *window = iso_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  offer_recovery (window);
  return window;
}

void
iso_files_activate (IsoApplication *application)
{
  present_new_window (application);
}

static void
open_file (IsoWindow *window, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *type = path ? g_content_type_guess (path, NULL, 0, NULL) : NULL;

  if (!path)
    iso_alert_tell (iso_alert_new (GTK_WINDOW (window), _ ("Cannot Use That Location"),
                                   _ ("Only files on this computer can be used."), NULL));
  else if (g_str_has_prefix (type, "image/"))
    iso_sheet_dialog_add (iso_window_get_workspace (window), GTK_WIDGET (window), file);
  else
    iso_map_file_open (iso_map_file_of (window), path);
}

void
iso_files_open (IsoApplication *application, GFile **files, int n_files)
{
  g_autoptr (GList) editors = list_editors (application);
  IsoWindow *window = editors ? editors->data : present_new_window (application);

  for (int i = 0; i < n_files; i++)
    open_file (window, files[i]);
}

static gboolean
on_drop (IsoWindow *window, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (GSList *link = files; link; link = link->next)
    open_file (window, link->data);
  return TRUE;
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  open_file (window, file);
}

static void
on_map_chosen (GtkWindow *parent, const char *path, gpointer data)
{
  iso_map_file_open (iso_map_file_of (ISO_WINDOW (parent)), path);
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
  iso_file_chooser_open (GTK_WINDOW (file->window),
                         &(IsoFileRequest){ _ ("Open Map"), NULL, _ ("Maps"),
                                            (const char *const *) extensions->pdata, folder, TRUE },
                         on_map_chosen, NULL, NULL);
}

static void
new_map (gpointer owner, int argument)
{
  iso_new_dialog_present (owner);
}

static void
save (gpointer owner, int asks_for_name)
{
  (asks_for_name ? iso_map_file_save_as : iso_map_file_save) (owner);
}

static void
close_window (gpointer owner, int closes_all)
{
  g_autoptr (GList) windows = closes_all ? list_editors (ISO_APPLICATION_DEFAULT)
                                         : g_list_append (NULL, ((IsoMapFile *) owner)->window);

  for (GList *link = windows; link; link = link->next)
    gtk_window_close (link->data);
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
iso_files_attach (IsoWindow *window)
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
  IsoCommands *table = iso_workspace_get_commands (iso_window_get_workspace (window));
  IsoMapFile *file = iso_map_file_attach (window);
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_autoptr (GMenuModel) recent = iso_recent_create_menu ();
  g_autoptr (GMenu) menu = g_menu_new ();

  iso_commands_add (table, commands, G_N_ELEMENTS (commands), file);
  iso_commands_add (table, samples, G_N_ELEMENTS (samples), file);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_menu_append_section (menu, _ ("Recent Maps"), recent);
  g_menu_append_section (menu, iso_section_get_title (ISO_SECTION_SAMPLES),
                         iso_commands_get_menu (table, ISO_SECTION_SAMPLES));
  iso_window_set_recent_menu (window, G_MENU_MODEL (menu));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
  iso_sheet_watch_attach (iso_window_get_workspace (window));
}

const char *
iso_files_get_path (IsoWindow *window)
{
  return iso_map_file_of (window)->origin.path;
}

char *
iso_files_dup_stem (IsoWindow *window)
{
  return iso_files_get_path (window) ? iso_path_dup_stem (iso_files_get_path (window))
                                     : iso_map_file_dup_name (iso_map_file_of (window));
}
