#include "iso-map-file-save.h"

#include "iso-alert.h"
#include "iso-file-chooser.h"
#include "iso-format.h"
#include "iso-job-dialog.h"
#include "iso-path.h"
#include "iso-recent.h"
#include "iso-sheet-paths.h"
#include "iso-usage.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  IsoMapFile *file;
  IsoMap *map;
  IsoOutput *output;
  GHashTable *copied_images;
} Saving;

static void start_saving (IsoMapFile *self, const char *path, gboolean is_checked);

static void
saving_free (gpointer data)
{
  Saving *self = data;

  g_object_unref (self->file);
  iso_map_unref (self->map);
  iso_output_free (self->output);
  g_clear_pointer (&self->copied_images, g_hash_table_unref);
  g_free (self);
}

static gboolean
write_map (IsoJob *job, gpointer data, GError **error)
{
  Saving *self = data;
  g_autoptr (IsoMap) pruned = iso_map_prune (self->map);

  self->copied_images = iso_sheet_paths_add_copies (pruned, self->output, error);
  return self->copied_images && iso_format_native.write (pruned, NULL, self->output, job, error)
         && iso_job_advance (job, 1, error) && iso_output_commit (self->output, error);
}

static void
on_failure_answer (IsoMapFile *self, const char *response)
{
  gboolean closes = self->closes_after_save;

  self->is_asking = FALSE;
  self->closes_after_save &= g_str_equal (response, "overwrite");
  if (g_str_equal (response, "save-as"))
    iso_map_file_save_as (self, closes);
  else if (g_str_equal (response, "overwrite"))
    start_saving (self, self->origin.path, FALSE);
}

static void
report_failure (IsoMapFile *self, const GError *error, gboolean closes)
{
  gboolean is_newer = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  const IsoAnswer answers[] = { { "close", _ ("_Cancel") },
                                { "save-as", _ ("Save _As…") },
                                { is_newer ? "overwrite" : NULL, _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
                                { NULL } };
  AdwMessageDialog *dialog =
      iso_alert_new (self->window, is_newer ? _ ("Overwrite the Newer File?") : _ ("Could Not Save the Map"),
                     error->message, NULL);

  self->is_asking = TRUE;
  self->closes_after_save = closes;
  g_signal_connect_object (iso_alert_ask (dialog, answers), "response", G_CALLBACK (on_failure_answer), self,
                           G_CONNECT_SWAPPED);
}

static void
on_saved (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Saving *saving = data;
  IsoMapFile *self = saving->file;
  gboolean saves_again = self->saves_again, closes = self->closes_after_save;

  self->is_saving = self->saves_again = self->closes_after_save = FALSE;
  if (error && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    report_failure (self, error, closes);
  if (error)
    return;
  iso_map_file_set_origin (self,
                           &(IsoOrigin){ (char *) iso_output_get_path (saving->output), FALSE,
                                         iso_output_get_version (saving->output) },
                           NULL);
  iso_document_mark_saved (self->document, saving->map);
  if (iso_sheet_paths_use_copies (saving->copied_images))
    iso_workspace_notify_images (self->workspace);
  iso_recent_add (iso_workspace_get_settings (self->workspace), self->origin.path);
  if (saves_again)
    iso_map_file_save (self, FALSE);
  if (closes)
    gtk_window_close (parent);
}

static void
find_images (IsoMapFile *self, const char *path)
{
  g_autofree char *folder = iso_path_dup_real_folder (path);

  iso_map_file_note_disk (self);
  if (self->folder && !g_file_test (self->folder, G_FILE_TEST_IS_DIR)
      && g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (IsoDraft) draft = iso_draft_new (iso_document_get_map (self->document));

      iso_sheet_paths_rescue (draft, self->folder, folder);
      iso_workspace_commit (self->workspace, draft, _ ("Keep Lost Images"), NULL);
      iso_workspace_notify_images (self->workspace);
    }
}

static void
start_saving (IsoMapFile *self, const char *path, gboolean is_checked)
{
  Saving *saving = g_new (Saving, 1);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Saving “%s”"), name);

  find_images (self, path);
  *saving = (Saving){ g_object_ref (self), iso_map_ref (iso_document_get_map (self->document)),
                      iso_output_new (path) };
  if (is_checked)
    iso_output_expect (saving->output, self->origin.version);
  self->is_saving = TRUE;
  iso_job_dialog_run (self->window, title, write_map, on_saved, saving, saving_free);
}

typedef struct
{
  IsoMapFile *file; /* The chooser goes with its window. */
  gboolean closes;
} Naming;

static void
on_path_chosen (GtkWindow *parent, const char *path, gpointer data)
{
  const Naming *naming = data;
  IsoMapFile *self = naming->file;
  IsoFileVersion version = iso_file_version_from_path (path);

  if (self->origin.is_imported && iso_file_version_exists (version)
      && iso_file_version_equal (version, iso_file_version_from_path (self->origin.path)))
    iso_alert_tell (iso_alert_new (
        parent, _ ("Choose Another Name"),
        _ ("That is the imported file, which is in another format. Isofacet does not save over it."), NULL));
  else if (!self->is_saving)
    {
      self->closes_after_save = naming->closes;
      start_saving (self, path, FALSE);
    }
}

static char *
suggest_path (IsoMapFile *self)
{
  g_autofree char *stem = iso_map_file_dup_stem (self);
  g_autofree char *folder = self->origin.path ? g_path_get_dirname (self->origin.path) : NULL;
  const char *place = folder && !g_file_test (folder, G_FILE_TEST_IS_DIR) ? self->folder : folder;
  gboolean is_taken =
      self->origin.is_imported && iso_path_has_extension (self->origin.path, iso_format_native.extensions);

  return g_strconcat (place && g_file_test (place, G_FILE_TEST_IS_DIR) ? place : ".", "/", stem,
                      is_taken ? "-isofacet" : "", ".json", NULL);
}

void
iso_map_file_save_as (IsoMapFile *self, gboolean closes)
{
  g_autofree char *suggestion = suggest_path (self);
  IsoFileRequest request = {
    _ ("Save Map"), NULL, _ (iso_format_native.title), iso_format_native.extensions, suggestion, .saves = TRUE
  };

  iso_file_chooser_ask (self->window, &request, on_path_chosen,
                        g_memdup2 (&(Naming){ self, closes }, sizeof (Naming)), g_free);
}

void
iso_map_file_save (IsoMapFile *self, gboolean closes)
{
  if (self->is_saving)
    self->saves_again = TRUE;
  else if (!self->origin.path || self->origin.is_imported)
    iso_map_file_save_as (self, closes);
  else
    start_saving (self, self->origin.path, TRUE);
  self->closes_after_save |= closes && self->is_saving;
}

static void
on_close_answer (IsoMapFile *self, const char *response)
{
  self->is_asking = FALSE;
  if (g_str_equal (response, "save"))
    iso_map_file_save (self, TRUE);
  else if (g_str_equal (response, "discard"))
    gtk_window_destroy (self->window);
}

gboolean
iso_map_file_guard_close (IsoMapFile *self)
{
  const IsoAnswer answers[] = { { "close", _ ("_Cancel") },
                                { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                                { NULL } };
  g_autofree char *name = iso_map_file_dup_name (self);
  g_autofree char *body = NULL;
  AdwMessageDialog *dialog;

  iso_map_file_note_disk (self);
  self->closes_after_save |= self->is_saving;
  if (self->is_saving || self->is_asking || !iso_document_is_modified (self->document))
    return self->is_saving || self->is_asking;
  self->is_asking = TRUE;
  body = g_strdup_printf (
      iso_document_get_map (self->document) == iso_document_get_saved_map (self->document)
          ? _ ("The file “%s” is gone or has changed. This map will be lost unless you save it.")
          : _ ("“%s” has unsaved changes, which will be lost unless you save them."),
      name);
  dialog = iso_alert_new (self->window, _ ("Save Changes?"), body, NULL);
  g_signal_connect_object (iso_alert_ask (dialog, answers), "response", G_CALLBACK (on_close_answer), self,
                           G_CONNECT_SWAPPED);
  return TRUE;
}
