#include "iso-export-run.h"

#include "iso-alert.h"
#include "iso-export-job.h"
#include "iso-job-dialog.h"
#include <glib/gi18n-lib.h>

/* Reference-counted, since each step and question holds it. */
typedef struct
{
  IsoWorkspace *workspace;
  IsoExportJob *export;
} Run;

static Run *
run_new (IsoWorkspace *workspace, IsoExportPlan plan)
{
  Run *self = g_rc_box_new (Run);

  plan.selection =
      iso_selection_get_cells (iso_document_get_selection (iso_workspace_get_document (workspace)));
  *self = (Run){ g_object_ref (workspace), iso_export_job_new (&plan, iso_workspace_get_map (workspace)) };
  return self;
}

static void
run_clear (gpointer data)
{
  Run *self = data;

  g_object_unref (self->workspace);
  iso_export_job_free (self->export);
}

static void
run_unref (gpointer self)
{
  g_rc_box_release_full (self, run_clear);
}

static void
run_step (Run *self, GtkWindow *parent, IsoJobFunc work, IsoJobDoneFunc done)
{
  g_autofree char *name = g_filename_display_basename (iso_output_get_path (self->export->output));
  g_autofree char *title = g_strdup_printf (_ ("Exporting “%s”"), name);

  iso_job_dialog_run (parent, title, work, done, g_rc_box_acquire (self), run_unref);
}

static gboolean
commit (IsoJob *job, gpointer data, GError **error)
{
  return iso_export_job_commit (((Run *) data)->export, error);
}

static void
report (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Run *self = data;
  g_autofree char *name = g_filename_display_basename (iso_output_get_path (self->export->output));
  const char *split_notice = iso_export_plan_get_split_notice (&self->export->plan);

  if (error)
    {
      iso_alert_error (parent, _ ("Could Not Export"), error);
      return;
    }
  iso_export_job_note_written (self->export);
  if (split_notice)
    iso_workspace_toast (self->workspace, "%s", _ (split_notice));
  else
    iso_workspace_toast (self->workspace, _ ("Exported “%s”"), name);
}

static void
accept_clashes (gpointer parent, gpointer data)
{
  run_step (data, parent, commit, report);
}

static void
ask_about_clashes (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Run *self = data;
  g_autoptr (GPtrArray) names = iso_export_job_list_edited (self->export);

  if (error)
    report (parent, warnings, error, self);
  else if (names->len == 0)
    accept_clashes (parent, self);
  else
    iso_alert_confirm (
        iso_alert_new (parent, _ ("Replace Existing Files?"),
                       self->export->is_first ? _ ("The export would replace these files:")
                                              : _ ("These files are not as the last export left them:"),
                       names),
        _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE, accept_clashes, g_rc_box_acquire (self), run_unref);
}

static gboolean
write_files (IsoJob *job, gpointer data, GError **error)
{
  return iso_export_job_write (((Run *) data)->export, job, error);
}

void
iso_export_run_write (GtkWindow *parent, IsoWorkspace *workspace, IsoExportPlan plan, const char *path,
                      gboolean is_first, GHashTable *written)
{
  Run *self = run_new (workspace, plan);

  iso_export_job_aim (self->export, path, is_first, written);
  run_step (self, parent, write_files, ask_about_clashes);
  run_unref (self);
}

static gboolean
draw_picture (IsoJob *job, gpointer data, GError **error)
{
  return iso_export_job_draw (((Run *) data)->export, job, error);
}

static void
offer_picture (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Run *self = data;
  int width = (int) self->export->frame.width, height = (int) self->export->frame.height;
  g_autoptr (GdkTexture) picture = NULL;

  if (error)
    {
      iso_alert_error (parent, _ ("Could Not Copy the Picture"), error);
      return;
    }
  picture = gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, self->export->pixels,
                                    width * sizeof (guint32));
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (parent)), picture);
  iso_workspace_toast (self->workspace, _ ("Copied a picture of %d × %d pixels"), width, height);
}

void
iso_export_run_copy (GtkWindow *parent, IsoWorkspace *workspace, IsoExportPlan plan)
{
  iso_job_dialog_run (parent, _ ("Copying the Picture"), draw_picture, offer_picture,
                      run_new (workspace, plan), run_unref);
}
