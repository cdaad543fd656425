#include "iso-map-file-open.h"

#include "iso-alert.h"
#include "iso-format.h"
#include "iso-job-dialog.h"
#include "iso-path.h"
#include "iso-recent.h"
#include "iso-sheet-files.h"
#include "iso-starter.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  IsoMapFile *file;
  IsoOrigin origin;
  char *sample, *title;
  IsoRecovery *recovery;
  gboolean reuses_window;
  IsoMap *map;
} Loading;

static void
loading_free (gpointer data)
{
  Loading *self = data;

  g_object_unref (self->file);
  g_free (self->origin.path);
  g_free (self->sample);
  g_free (self->title);
  g_clear_object (&self->recovery);
  g_clear_pointer (&self->map, iso_map_unref);
  g_free (self);
}

static IsoMap *
read_source (Loading *self, IsoJob *job, GError **error)
{
  g_autoptr (IsoSource) source = self->sample ? iso_source_open_resource (self->sample, error)
                                              : iso_source_open (self->origin.path, error);
  const IsoFormat *format;
  IsoMap *map = source ? iso_format_read (source, &format, job, error) : NULL;

  if (map)
    self->origin = (IsoOrigin){ self->origin.path, format != &iso_format_native, source->version };
  return map;
}

static gboolean
load (IsoJob *job, gpointer data, GError **error)
{
  Loading *self = data;
  g_autoptr (IsoMap) map =
      self->recovery ? iso_recovery_read (self->recovery, error) : read_source (self, job, error);

  self->map = map ? iso_starter_equip (map) : NULL;
  return map && iso_job_advance (job, 1, error);
}

static IsoMapFile *
show_map (IsoMapFile *self, const IsoMap *map, const IsoOrigin *origin, const char *title)
{
  IsoMapFile *target = iso_map_file_is_blank (self) ? self : self->editors->add_window (self);

  iso_workspace_reset_view (target->workspace);
  iso_document_replace (target->document, map);
  iso_map_file_set_origin (target, origin, title);
  iso_workspace_show_all (target->workspace);
  gtk_window_present (target->window);
  return target;
}

/* The first sheet whose image could not be read, or 0. */
static IsoSheetId
find_missing_sheet (const IsoMap *map)
{
  for (IsoSheetId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SHEETS); id++)
    {
      const IsoSheet *sheet = iso_map_get_sheet (map, id);
      g_autofree char *problem = sheet ? iso_image_file_dup_problem (sheet->file) : NULL;

      if (problem)
        return id;
    }
  return 0;
}

static void
relink (IsoMapFile *self)
{
  IsoSheetId missing = find_missing_sheet (iso_document_get_map (self->document));

  g_action_group_activate_action (G_ACTION_GROUP (self->window), "show-sheets", NULL);
  if (missing)
    iso_sheet_relink (self->workspace, GTK_WIDGET (self->window), missing);
}

static void
show_warnings (IsoMapFile *self, GPtrArray *warnings)
{
  AdwMessageDialog *dialog =
      iso_alert_new (self->window, _ ("The Map Opened, With Warnings"), NULL, warnings);

  if (find_missing_sheet (iso_document_get_map (self->document)))
    adw_message_dialog_add_response (dialog, "relink", _ ("Relink…"));
  g_signal_connect_object (dialog, "response::relink", G_CALLBACK (relink), self, G_CONNECT_SWAPPED);
  iso_alert_tell (dialog);
}

static void
on_loaded (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Loading *self = data;
  IsoMapFile *target;

  self->file->is_loading &= !self->reuses_window;
  if (error)
    {
      iso_alert_error (parent, _ ("Could Not Open the Map"), error);
      return;
    }
  target = show_map (self->file, self->map, &self->origin, self->title);
  if (self->origin.path)
    iso_recent_add (iso_workspace_get_settings (target->workspace), self->origin.path);
  if (self->recovery)
    {
      iso_map_file_take_recovery (target, self->recovery);
      iso_document_mark_saved (target->document, NULL);
    }
  if (warnings->len > 0)
    show_warnings (target, warnings);
}

static void
start (IsoMapFile *file, Loading loading)
{
  Loading *self = g_memdup2 (&loading, sizeof loading);
  g_autofree char *name = self->origin.path ? g_filename_display_basename (self->origin.path)
                                            : g_strdup (self->title ? self->title : _ ("Untitled"));
  g_autofree char *title = g_strdup_printf (_ ("Reading “%s”"), name);

  self->file = g_object_ref (file);
  self->reuses_window = iso_map_file_is_blank (file);
  file->is_loading |= self->reuses_window;
  iso_job_dialog_run (file->window, title, load, on_loaded, self, loading_free);
}

static GtkWindow *
find_window_of (const IsoEditors *editors, const char *path)
{
  g_autofree char *target = iso_path_follow (path);
  g_autoptr (GList) files = editors->list_files ();

  for (GList *link = files; link; link = link->next)
    {
      IsoMapFile *file = link->data;
      g_autofree char *other = file->origin.path ? iso_path_follow (file->origin.path) : NULL;

      if (g_strcmp0 (other, target) == 0)
        return file->window;
    }
  return NULL;
}

void
iso_map_file_open (IsoMapFile *self, const char *path)
{
  GtkWindow *window = find_window_of (self->editors, path);

  if (window)
    gtk_window_present (window);
  else
    start (self, (Loading){ .origin = { g_strdup (path) } });
}

void
iso_map_file_open_sample (IsoMapFile *self, const char *name, const char *title)
{
  start (self, (Loading){ .sample = g_strdup_printf ("/org/isofacet/Isofacet/samples/%s.json", name),
                          .title = g_strdup (title) });
}

void
iso_map_file_recover (IsoMapFile *self, IsoRecovery *recovery)
{
  const IsoOrigin *origin = iso_recovery_get_origin (recovery);

  start (self, (Loading){ .origin = { g_strdup (origin->path), origin->is_imported, origin->version },
                          .recovery = g_object_ref (recovery) });
}

void
iso_map_file_open_new (IsoMapFile *self, IsoGrid grid)
{
  g_autoptr (IsoMap) empty = iso_map_new (grid);
  g_autoptr (IsoMap) map = iso_starter_equip (empty);

  show_map (self, map, &(IsoOrigin){ NULL }, NULL);
}
