#include "iso-exporter.h"

#include "iso-export-dialog.h"
#include "iso-export-run.h"
#include "iso-file-chooser.h"
#include "iso-png.h"
#include <glib/gi18n-lib.h>

struct _IsoExporter
{
  GObject parent_instance;
  IsoMapFile *file;
  IsoWorkspace *workspace; /* The file's. */

  /* These plans' selections are stale: each export takes the one of its moment. */
  IsoExportPlan chosen; /* Where the dialog starts. */
  IsoExportPlan last;
  char *last_path;
  GHashTable *written; /* See iso_export_job_aim(). */
};

G_DEFINE_FINAL_TYPE (IsoExporter, iso_exporter, G_TYPE_OBJECT)

static void
export_to (GtkWindow *parent, const char *path, gpointer data)
{
  IsoExporter *self = data;

  self->last = self->chosen;
  g_free (self->last_path);
  self->last_path = g_strdup (path);
  g_hash_table_remove_all (self->written);
  iso_commands_update (iso_workspace_get_commands (self->workspace));
  iso_export_run_write (parent, self->workspace, self->last, path, TRUE, self->written);
}

/* Beside the last export or the map, and never the file that the map came from. */
static char *
suggest_path (IsoExporter *self, const char *extension)
{
  const char *source = self->file->origin.path;
  const char *neighbour = self->last_path ? self->last_path : source;
  g_autofree char *folder = neighbour ? g_path_get_dirname (neighbour) : g_strdup ("");
  g_autofree char *stem = iso_map_file_dup_stem (self->file);
  g_autofree char *base = g_build_filename (folder, stem, NULL);
  g_autofree char *path = g_strconcat (base, ".", extension, NULL);

  if (self->last_path && self->last.format == self->chosen.format)
    return g_strdup (self->last_path);
  return g_strcmp0 (path, source) == 0 ? g_strconcat (base, "-export.", extension, NULL)
                                       : g_steal_pointer (&path);
}

static void
choose_file (GtkWindow *dialog, const IsoExportPlan *plan, IsoExporter *self)
{
  g_autofree char *suggestion = NULL;

  self->chosen = *plan;
  suggestion = suggest_path (self, plan->format->extensions[0]);
  iso_file_chooser_ask (gtk_window_get_transient_for (dialog),
                        &(IsoFileRequest){ _ ("Export"), _ ("_Export"), _ (plan->format->title),
                                           plan->format->extensions, suggestion, .saves = TRUE },
                        export_to, g_object_ref (self), g_object_unref);
}

static void
copy_as_planned (GtkWindow *dialog, const IsoExportPlan *plan, IsoExporter *self)
{
  self->chosen = *plan;
  iso_export_run_copy (gtk_window_get_transient_for (dialog), self->workspace, *plan);
}

/* What was last chosen, with the turn and cut of @view. */
static IsoExportPlan
plan_for_view (IsoExporter *self, IsoView view)
{
  IsoExportPlan plan = self->chosen;

  /* The plan outlasts what the view borrows. */
  plan.shown = view;
  plan.shown.mask = NULL;
  plan.shown.figure = NULL;
  plan.shown.n_moved = 0;
  iso_export_plan_set (&plan, "turn", (IsoFormatValue){ .number = view.camera.turn });
  return plan;
}

static void
present (IsoExporter *self, GtkWindow *parent, IsoExportPlan plan)
{
  GtkWindow *dialog = iso_export_dialog_new (parent, iso_workspace_get_document (self->workspace), &plan);

  g_signal_connect_object (dialog, "export", G_CALLBACK (choose_file), self, 0);
  g_signal_connect_object (dialog, "copy", G_CALLBACK (copy_as_planned), self, 0);
  gtk_window_present (dialog);
}

static void
present_picture (IsoExporter *self, GtkWindow *parent, const IsoView *view)
{
  IsoExportPlan plan = plan_for_view (self, *view);

  plan.format = &iso_format_png;
  plan.extent = ISO_EXPORT_AS_SHOWN;
  present (self, parent, plan);
}

static void
export_as (gpointer owner, int argument)
{
  IsoExporter *self = owner;

  present (self, self->file->window, plan_for_view (self, iso_workspace_get_view (self->workspace)));
}

static gboolean
has_exported (gpointer owner, int argument)
{
  return ISO_EXPORTER (owner)->last_path != NULL;
}

static void
export_again (gpointer owner, int argument)
{
  IsoExporter *self = owner;

  iso_export_run_write (self->file->window, self->workspace, self->last, self->last_path, FALSE,
                        self->written);
}

static void
copy_picture (gpointer owner, int argument)
{
  IsoExporter *self = owner;
  IsoExportPlan plan = plan_for_view (self, iso_workspace_get_view (self->workspace));

  plan.format = &iso_format_png;
  plan.extent = ISO_EXPORT_SELECTION;
  iso_export_run_copy (self->file->window, self->workspace, plan);
}

IsoExporter *
iso_exporter_new (IsoMapFile *file)
{
  static const IsoCommand commands[] = {
    { "export", N_ ("Export…"), "<Control>e", ISO_SECTION_EXPORT, export_as },
    { "export-again", N_ ("Repeat Last Export"), "<Control><Shift>e", ISO_SECTION_EXPORT, export_again,
      has_exported },
    { "copy-picture", N_ ("Copy Picture"), "<Control><Shift>c", ISO_SECTION_EXPORT, copy_picture },
  };
  IsoExporter *self = g_object_new (ISO_TYPE_EXPORTER, NULL);

  self->file = g_object_ref (file);
  self->workspace = file->workspace;
  iso_commands_add (iso_workspace_get_commands (self->workspace), commands, G_N_ELEMENTS (commands), self);
  g_signal_connect_object (self->workspace, "export-picture", G_CALLBACK (present_picture), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
iso_exporter_finalize (GObject *object)
{
  IsoExporter *self = ISO_EXPORTER (object);

  g_object_unref (self->file);
  g_free (self->last_path);
  g_hash_table_unref (self->written);
  G_OBJECT_CLASS (iso_exporter_parent_class)->finalize (object);
}

static void
iso_exporter_class_init (IsoExporterClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_exporter_finalize;
}

static void
iso_exporter_init (IsoExporter *self)
{
  self->chosen.format = &iso_format_png;
  self->written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}
