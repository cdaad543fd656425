#include "iso-map-file.h"

#include "iso-monitor.h"
#include "iso-path.h"
#include "iso-sheet-paths.h"
#include <glib/gi18n-lib.h>

/* Tools such as git replace a file in several steps. */
#define SETTLE_MILLISECONDS 300

G_DEFINE_FINAL_TYPE (IsoMapFile, iso_map_file, G_TYPE_OBJECT)

char *
iso_map_file_dup_name (IsoMapFile *self)
{
  return self->origin.path ? g_filename_display_basename (self->origin.path)
                           : g_strdup (self->title ? self->title : _ ("Untitled"));
}

char *
iso_map_file_dup_stem (IsoMapFile *self)
{
  return self->origin.path ? iso_path_dup_stem (self->origin.path) : iso_map_file_dup_name (self);
}

gboolean
iso_map_file_is_blank (IsoMapFile *self)
{
  return !self->origin.path && !self->title && !self->is_loading
         && iso_document_get_n_steps (self->document) == 1 && !iso_document_is_modified (self->document);
}

/* The map keeps its own path, since a renamed folder may be a backup that Save must leave alone. */
static void
follow_folder (IsoMapFile *self)
{
  g_autofree char *found = iso_path_find_renamed (self->target, self->origin.version);
  g_autofree char *folder = found ? g_path_get_dirname (found) : NULL;

  if (!folder || g_str_equal (folder, self->folder))
    return;
  iso_sheet_paths_follow_rename (iso_document_get_map (self->document), self->folder, folder);
  iso_workspace_notify_images (self->workspace);
  g_free (self->folder);
  self->folder = g_steal_pointer (&folder);
}

void
iso_map_file_note_disk (IsoMapFile *self)
{
  if (!self->target || self->is_saving)
    return;
  follow_folder (self);
  iso_document_set_file_differs (
      self->document,
      !iso_file_version_equal (iso_file_version_from_path (self->origin.path), self->origin.version));
}

static void
check_disk (gpointer data)
{
  IsoMapFile *self = data;
  IsoFileVersion version = iso_file_version_from_path (self->origin.path);

  self->check_source = 0;
  iso_map_file_note_disk (self);
  if (self->is_saving || self->is_asking || self->is_loading)
    iso_map_file_check_soon (self);
  else if (!iso_file_version_exists (version))
    iso_workspace_toast (self->workspace,
                         _ ("The map’s file was moved or deleted. Save the map to keep it."));
  else if (!iso_file_version_equal (version, self->origin.version)
           && !iso_file_version_equal (version, self->declined))
    g_signal_emit_by_name (self, "outdated");
}

void
iso_map_file_check_soon (IsoMapFile *self)
{
  g_clear_handle_id (&self->check_source, g_source_remove);
  self->check_source = g_timeout_add_once (SETTLE_MILLISECONDS, check_disk, self);
}

static void
stop_watching (IsoMapFile *self)
{
  g_clear_handle_id (&self->check_source, g_source_remove);
  g_list_foreach (self->monitors, (GFunc) iso_monitor_free, self);
  g_clear_list (&self->monitors, NULL);
  g_clear_pointer (&self->target, g_free);
  g_clear_pointer (&self->folder, g_free);
}

/* A monitor hears nothing when a folder above its file is renamed, so each of those has its own. */
static void
add_monitors (IsoMapFile *self, const char *path)
{
  for (GFile *next = g_file_new_for_path (path); next;)
    {
      g_autoptr (GFile) file = next;

      next = g_file_get_parent (file);
      if (next)
        self->monitors = g_list_prepend (self->monitors,
                                         iso_monitor_new (file, G_CALLBACK (iso_map_file_check_soon), self));
    }
}

static void
start_watching (IsoMapFile *self)
{
  self->target = iso_path_follow (self->origin.path);
  self->folder = g_path_get_dirname (self->target);
  add_monitors (self, self->target);
  if (!g_str_equal (self->target, self->origin.path))
    add_monitors (self, self->origin.path);
  /* It may have changed since it was read. */
  iso_map_file_check_soon (self);
}

void
iso_map_file_set_origin (IsoMapFile *self, const IsoOrigin *origin, const char *title)
{
  G_GNUC_UNUSED g_autofree char *old_path = self->origin.path;

  self->origin = (IsoOrigin){ g_strdup (origin->path), origin->is_imported, origin->version };
  g_free (self->title);
  self->title = g_strdup (title);
  g_signal_emit_by_name (self, "renamed");
  stop_watching (self);
  if (self->origin.path)
    start_watching (self);
}

static void
guard_logout (IsoMapFile *self)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  gboolean is_modified = self->window && iso_document_is_modified (self->document);

  if (is_modified && !self->inhibition)
    self->inhibition = gtk_application_inhibit (application, self->window, GTK_APPLICATION_INHIBIT_LOGOUT,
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
  stop_watching (self);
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

  stop_watching (self);
  g_object_unref (self->recovery);
  iso_sheet_watch_free (self->sheets);
  g_object_unref (self->workspace);
  g_free (self->origin.path);
  g_free (self->title);
  G_OBJECT_CLASS (iso_map_file_parent_class)->finalize (object);
}

static void
iso_map_file_class_init (IsoMapFileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_map_file_finalize;
  g_signal_new ("renamed", ISO_TYPE_MAP_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("outdated", ISO_TYPE_MAP_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
iso_map_file_init (IsoMapFile *self)
{
}

IsoMapFile *
iso_map_file_new (IsoWorkspace *workspace, const IsoEditors *editors)
{
  IsoMapFile *self = g_object_new (ISO_TYPE_MAP_FILE, NULL);
  g_autoptr (IsoRecovery) recovery = iso_recovery_new ();

  self->editors = editors;
  self->window = iso_workspace_get_window (workspace);
  self->workspace = g_object_ref (workspace);
  self->document = iso_workspace_get_document (workspace);
  self->sheets = iso_sheet_watch_new (workspace);
  iso_map_file_take_recovery (self, recovery);
  g_signal_connect_swapped (self->window, "unrealize", G_CALLBACK (on_window_closed), self);
  g_signal_connect_object (self->document, "notify::modified", G_CALLBACK (guard_logout), self,
                           G_CONNECT_SWAPPED);
  return self;
}
