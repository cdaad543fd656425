#include "iso-map-file-reload.h"

#include "iso-alert.h"
#include "iso-format.h"
#include "iso-job-dialog.h"
#include "iso-map-text.h"
#include "iso-path.h"
#include "iso-starter.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  IsoMapFile *file;
  IsoOrigin origin;  /* With the version that the file had as the reading began. */
  IsoMap *saved;     /* What the file used to hold, or NULL. */
  IsoMap *forfeited; /* The map that the user has agreed to lose, or NULL. */
  IsoMap *map;
  gboolean is_as_saved;
} Rereading;

static void
rereading_free (gpointer data)
{
  Rereading *self = data;

  g_object_unref (self->file);
  g_free (self->origin.path);
  g_clear_pointer (&self->saved, iso_map_unref);
  g_clear_pointer (&self->forfeited, iso_map_unref);
  g_clear_pointer (&self->map, iso_map_unref);
  g_free (self);
}

static gboolean
save_alike (const IsoMap *a, const IsoMap *b)
{
  g_autofree char *of_a = iso_map_count_cells (a) == iso_map_count_cells (b) ? iso_map_to_text (a) : NULL;
  g_autofree char *of_b = of_a ? iso_map_to_text (b) : NULL;

  return of_a && g_str_equal (of_a, of_b);
}

static gboolean
read_again (IsoJob *job, gpointer data, GError **error)
{
  Rereading *self = data;
  const IsoFormat *format;
  g_autoptr (IsoMap) map = iso_format_load (self->origin.path, &format, job, error);

  if (!map)
    return FALSE;
  if (self->origin.is_imported != (format != &iso_format_native))
    return iso_path_fail (self->origin.path, error, G_IO_ERROR_INVALID_DATA,
                          _ ("It is now in another format."));
  self->map = iso_starter_equip (map);
  self->is_as_saved = self->saved && save_alike (self->saved, self->map);
  return iso_job_advance (job, 1, error);
}

static void
on_reload_answer (IsoMapFile *self, const char *response)
{
  self->is_asking = FALSE;
  if (g_str_equal (response, "reload"))
    iso_map_file_reload (self, iso_document_get_map (self->document));
  else
    iso_map_file_check_soon (self);
}

static void
ask_to_reload (IsoMapFile *self, gboolean has_edits)
{
  g_autofree char *name = iso_map_file_dup_name (self);
  g_autofree char *body = g_strdup_printf (
      has_edits ? _ ("Another program has changed “%s”. Reloading it discards your unsaved changes.")
                : _ ("Another program has emptied “%s”. Reloading it discards the map in this window."),
      name);
  const IsoAnswer answers[] = { { "close", has_edits ? _ ("_Keep My Changes") : _ ("_Keep My Map") },
                                { "reload", _ ("_Reload"), ADW_RESPONSE_DESTRUCTIVE },
                                { NULL } };
  AdwMessageDialog *dialog = iso_alert_new (self->window, _ ("The File Has Changed"), body, NULL);

  self->is_asking = TRUE;
  g_signal_connect_object (iso_alert_ask (dialog, answers), "response", G_CALLBACK (on_reload_answer), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
is_empty (const IsoMap *map)
{
  return iso_map_count_cells (map) == 0 && iso_map_count_records (map, ISO_TABLE_OBJECTS) == 0;
}

static void
take_in (IsoMapFile *self, const Rereading *read)
{
  const IsoMap *map = iso_document_get_map (self->document);
  gboolean has_edits = map != iso_document_get_saved_map (self->document);

  if (read->is_as_saved && !read->forfeited)
    {
      self->origin.version = read->origin.version;
      iso_map_file_note_disk (self);
    }
  else if (map != read->forfeited && (has_edits || (is_empty (read->map) && !is_empty (map))))
    {
      self->declined = read->origin.version;
      ask_to_reload (self, has_edits);
    }
  else
    {
      iso_document_replace (self->document, read->map);
      iso_map_file_set_origin (self, &read->origin, NULL);
      iso_workspace_toast (self->workspace, _ ("Reloaded, since the file has changed"));
    }
}

static void
on_reread (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Rereading *read = data;
  IsoMapFile *self = read->file;

  self->is_loading = FALSE;
  /* The file changed again while it was being read, or the user has turned to saving or closing. */
  if (self->is_saving || self->is_asking
      || !iso_file_version_equal (read->origin.version, iso_file_version_from_path (self->origin.path)))
    iso_map_file_check_soon (self);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->declined = read->origin.version;
  else if (error)
    iso_workspace_toast (self->workspace, _ ("The file has changed, but cannot be reloaded. %s"),
                         error->message);
  else
    take_in (self, read);
}

void
iso_map_file_reload (IsoMapFile *self, const IsoMap *forfeited)
{
  const IsoMap *saved = iso_document_get_saved_map (self->document);
  g_autofree char *name = iso_map_file_dup_name (self);
  g_autofree char *title = g_strdup_printf (_ ("Reading “%s”"), name);
  Rereading *read = g_new (Rereading, 1);

  *read = (Rereading){ g_object_ref (self),
                       { g_strdup (self->origin.path), self->origin.is_imported,
                         iso_file_version_from_path (self->origin.path) },
                       saved ? iso_map_ref (saved) : NULL,
                       forfeited ? iso_map_ref (forfeited) : NULL };
  self->is_loading = TRUE;
  iso_job_dialog_run (self->window, title, read_again, on_reread, read, rereading_free);
}
