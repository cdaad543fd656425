#include "iso-application.h"

#include "iso-files.h"
#include "iso-keyboard.h"
#include "iso-location.h"
#include "iso-starter.h"
#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <locale.h>

struct _IsoApplication
{
  AdwApplication parent_instance;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (IsoApplication, iso_application, ADW_TYPE_APPLICATION)

/* The schema is looked for in the program's own prefix, which need not be one that GLib searches. */
static GSettings *
open_settings (void)
{
  g_autofree char *folder = iso_location_dup_folder (ISO_LOCATION_SCHEMAS);
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (
      folder, g_settings_schema_source_get_default (), FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup (source, ISO_APP_ID, TRUE) : NULL;

  return schema ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (ISO_APP_ID);
}

static void
follow_dark_style (GSettings *settings)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_boolean (settings, "dark-style")
                                          ? ADW_COLOR_SCHEME_FORCE_DARK
                                          : ADW_COLOR_SCHEME_DEFAULT);
}

static gpointer
read_starter_art (gpointer data)
{
  return (gpointer) iso_starter_get_library ();
}

static void
flush_recoveries (void)
{
  g_autoptr (GList) files = iso_window_list_files ();

  for (GList *link = files; link; link = link->next)
    {
      iso_map_file_note_disk (link->data);
      iso_recovery_flush (ISO_MAP_FILE (link->data)->recovery);
    }
}

/* The windows stay as they are, since closing one would delete its copy. */
static gboolean
on_terminated (gpointer data)
{
  flush_recoveries ();
  g_settings_sync ();
  _exit (EXIT_SUCCESS);
}

/* Has unsaved work copied aside when the program is told to stop. */
static void
guard_work (IsoApplication *self)
{
  g_signal_connect (self, "query-end", flush_recoveries, NULL);
  g_unix_signal_add (SIGTERM, on_terminated, NULL);
  g_unix_signal_add (SIGHUP, on_terminated, NULL);
  g_unix_signal_add (SIGINT, on_terminated, NULL);
  /* A limit on the size of files then gives an error, as a full disk does. */
  signal (SIGXFSZ, SIG_IGN);
}

static void
iso_application_startup (GApplication *application)
{
  IsoApplication *self = ISO_APPLICATION (application);

  /* Another core decodes the starter art while GTK starts. */
  g_thread_unref (g_thread_new ("starter", read_starter_art, NULL));
  G_APPLICATION_CLASS (iso_application_parent_class)->startup (application);
  iso_keyboard_install ();
  gtk_window_set_default_icon_name (ISO_APP_ID);
  self->settings = open_settings ();
  g_signal_connect (self->settings, "changed::dark-style", G_CALLBACK (follow_dark_style), NULL);
  follow_dark_style (self->settings);
  guard_work (self);
  /* GTK has queued a change of icon theme, which would make a window load all its icons twice. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
iso_application_activate (GApplication *application)
{
  IsoWindow *window = iso_application_add_window (ISO_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
  iso_files_offer_recovery (iso_window_get_file (window));
}

static void
iso_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autoptr (GList) open = iso_window_list_files ();

  if (!open)
    {
      iso_application_activate (application);
      open = iso_window_list_files ();
    }
  for (int i = 0; i < n_files; i++)
    iso_files_open (open->data, files[i]);
}

static int
iso_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("isofacet %s\n", ISO_VERSION);
  return EXIT_SUCCESS;
}

static void
iso_application_finalize (GObject *object)
{
  g_clear_object (&ISO_APPLICATION (object)->settings);
  G_OBJECT_CLASS (iso_application_parent_class)->finalize (object);
}

static void
iso_application_class_init (IsoApplicationClass *class)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = iso_application_finalize;
  application_class->startup = iso_application_startup;
  application_class->activate = iso_application_activate;
  application_class->open = iso_application_open;
  application_class->handle_local_options = iso_application_handle_local_options;
}

static void
iso_application_init (IsoApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

IsoApplication *
iso_application_new (void)
{
  g_autofree char *translations = iso_location_dup_folder (ISO_LOCATION_TRANSLATIONS);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Isofacet");
  return g_object_new (ISO_TYPE_APPLICATION, "application-id", ISO_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}

IsoWindow *
iso_application_add_window (IsoApplication *self)
{
  return iso_window_new (GTK_APPLICATION (self), self->settings);
}
