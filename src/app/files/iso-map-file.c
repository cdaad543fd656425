#include "iso-map-file.h"

#include <glib/gi18n-lib.h>

#define MAP_FILE_KEY "iso-map-file"

G_DEFINE_FINAL_TYPE (IsoMapFile, iso_map_file, G_TYPE_OBJECT)

char *
iso_map_file_dup_name (IsoMapFile *self)
{
  return self->origin.path ? g_filename_display_basename (self->origin.path)
                           : g_strdup (self->title ? self->title : _ ("Untitled"));
}

gboolean
iso_map_file_is_blank (IsoMapFile *self)
{
  return !self->origin.path && !self->title && !self->is_loading
         && iso_document_get_n_steps (self->document) == 1 && !iso_document_is_modified (self->document);
}

void
iso_map_file_set_origin (IsoMapFile *self, const IsoOrigin *origin, const char *title)
{
  G_GNUC_UNUSED g_autofree char *old_path = self->origin.path;
  g_autofree char *folder = origin->path ? g_path_get_dirname (origin->path) : NULL;
  g_autofree char *place = folder ? g_filename_display_name (folder) : NULL;
  g_autofree char *name = NULL;

  self->origin = (IsoOrigin){ g_strdup (origin->path), origin->is_imported, origin->version };
  g_free (self->title);
  self->title = g_strdup (title);
  name = iso_map_file_dup_name (self);
  iso_window_set_map_name (self->window, name, place);
  iso_map_file_stop_watching (self);
  if (self->origin.path)
    iso_map_file_watch (self);
}

static void
guard_logout (IsoMapFile *self)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  gboolean is_modified = self->window && iso_document_is_modified (self->document);

  if (is_modified && !self->inhibition)
    self->inhibition =
        gtk_application_inhibit (application, GTK_WINDOW (self->window), GTK_APPLICATION_INHIBIT_LOGOUT,
                                 _ ("A map has unsaved changes"));
  else if (!is_modified && self->inhibition)
    {
      gtk_application_uninhibit (application, self->inhibition);
      self->inhibition = 0;
    }
}

static void
on_window_closed (IsoMapFile *self)
{
  self->window = NULL;
  iso_map_file_stop_watching (self);
  guard_logout (self);
  iso_recovery_discard (self->recovery);
}

static void
on_recovery_failed (IsoMapFile *self, const char *message)
{
  iso_workspace_toast (self->workspace,
                       _ ("Unsaved work cannot be copied aside, so a crash would lose it. %s"), message);
}

void
iso_map_file_take_recovery (IsoMapFile *self, IsoRecovery *recovery)
{
  if (self->recovery)
    iso_recovery_discard (self->recovery);
  g_set_object (&self->recovery, recovery);
  iso_recovery_follow (recovery, self->document, &self->origin);
  g_signal_connect_object (recovery, "failed", G_CALLBACK (on_recovery_failed), self, G_CONNECT_SWAPPED);
}

static void
iso_map_file_finalize (GObject *object)
{
  IsoMapFile *self = ISO_MAP_FILE (object);

  iso_map_file_stop_watching (self);
  g_object_unref (self->recovery);
  g_object_unref (self->workspace);
  g_free (self->origin.path);
  g_free (self->title);
  G_OBJECT_CLASS (iso_map_file_parent_class)->finalize (object);
}

static void
iso_map_file_class_init (IsoMapFileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_map_file_finalize;
}

static void
iso_map_file_init (IsoMapFile *self)
{
}

IsoMapFile *
iso_map_file_attach (IsoWindow *window)
{
  IsoMapFile *self = g_object_new (ISO_TYPE_MAP_FILE, NULL);
  g_autoptr (IsoRecovery) recovery = iso_recovery_new ();

  self->window = window;
  self->workspace = g_object_ref (iso_window_get_workspace (window));
  self->document = iso_workspace_get_document (self->workspace);
  iso_map_file_take_recovery (self, recovery);
  iso_map_file_set_origin (self, &(IsoOrigin){ NULL }, NULL);
  g_object_set_data_full (G_OBJECT (window), MAP_FILE_KEY, self, g_object_unref);
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (iso_map_file_guard_close), self);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (on_window_closed), self);
  g_signal_connect_object (self->document, "notify::modified", G_CALLBACK (guard_logout), self,
                           G_CONNECT_SWAPPED);
  return self;
}

IsoMapFile *
iso_map_file_of (IsoWindow *window)
{
  return g_object_get_data (G_OBJECT (window), MAP_FILE_KEY);
}
