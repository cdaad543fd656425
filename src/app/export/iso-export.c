#include "iso-export.h"

#include "iso-export-dialog.h"
#include "iso-export-job.h"
#include "iso-file-chooser.h"
#include <glib/gi18n-lib.h>

#define EXPORTER_KEY "iso-exporter"

/* One window's exports. */
typedef struct
{
  IsoWindow *window;
  IsoExportPlan chosen; /* Where the dialog starts. */
  IsoExportPlan last;
  char *last_path;
  GHashTable *written; /* See iso_export_job_write(). */
} Exporter;

static IsoWorkspace *
get_workspace (const Exporter *self)
{
  return iso_window_get_workspace (self->window);
}

static void
export_to (GtkWindow *parent, const char *path, gpointer window)
{
  Exporter *self = g_object_get_data (window, EXPORTER_KEY);

  self->last = self->chosen;
  g_free (self->last_path);
  self->last_path = g_strdup (path);
  g_hash_table_remove_all (self->written);
  iso_commands_update (iso_workspace_get_commands (get_workspace (self)));
  iso_export_job_write (parent, get_workspace (self), &self->last, path, TRUE, self->written);
}

/* Beside the last export or the map, and never the file that the map came from. */
static char *
suggest_path (const Exporter *self, const char *extension)
{
  const char *source = iso_window_get_file (self->window)->origin.path;
  const char *neighbour = self->last_path ? self->last_path : source;
  g_autofree char *folder = neighbour ? g_path_get_dirname (neighbour) : g_strdup ("");
  g_autofree char *stem = iso_map_file_dup_stem (iso_window_get_file (self->window));
  g_autofree char *base = g_build_filename (folder, stem, NULL);
  g_autofree char *path = g_strconcat (base, ".", extension, NULL);

  if (self->last_path && self->last.format == self->chosen.format)
    return g_strdup (self->last_path);
  return g_strcmp0 (path, source) == 0 ? g_strconcat (base, "-export.", extension, NULL)
                                       : g_steal_pointer (&path);
}

static void
choose_file (GtkWindow *dialog, const IsoExportPlan *plan, gpointer window)
{
  static const char *const png[] = { "png", NULL };
  Exporter *self = g_object_get_data (window, EXPORTER_KEY);
  const char *const *extensions = plan->format ? plan->format->extensions : png;
  g_autofree char *suggestion = NULL;

  self->chosen = *plan;
  suggestion = suggest_path (self, extensions[0]);
  iso_file_chooser_save (
      gtk_window_get_transient_for (dialog),
      &(IsoFileRequest){ .title = _ ("Export"),
                         .accept_label = _ ("_Export"),
                         .filter_name = plan->format ? _ (plan->format->title) : _ ("PNG picture"),
                         .extensions = extensions,
                         .suggestion = suggestion },
      export_to, g_object_ref (window), g_object_unref);
}

static void
copy_as_planned (GtkWindow *dialog, const IsoExportPlan *plan, gpointer window)
{
  Exporter *self = g_object_get_data (window, EXPORTER_KEY);

  self->chosen = *plan;
  iso_export_job_copy (gtk_window_get_transient_for (dialog), get_workspace (self), plan);
}

static IsoExportPlan
plan_for_view (const Exporter *self, const IsoView *view)
{
  IsoExportPlan plan = self->chosen;

  plan.shown = *view;
  plan.shown.mask = NULL;
  plan.shown.figure = NULL;
  plan.shown.n_moved = 0;
  plan.turn = view->camera.turn;
  return plan;
}

static void
present (Exporter *self, GtkWindow *parent, IsoExportPlan plan)
{
  GtkWindow *dialog =
      iso_export_dialog_new (parent, iso_workspace_get_document (get_workspace (self)), &plan);

  g_signal_connect_object (dialog, "export", G_CALLBACK (choose_file), self->window, 0);
  g_signal_connect_object (dialog, "copy", G_CALLBACK (copy_as_planned), self->window, 0);
  gtk_window_present (dialog);
}

void
iso_export_present_picture (IsoWindow *window, GtkWindow *parent, const IsoView *view)
{
  Exporter *self = g_object_get_data (G_OBJECT (window), EXPORTER_KEY);
  IsoExportPlan plan = plan_for_view (self, view);

  plan.format = NULL;
  plan.extent = ISO_EXPORT_AS_SHOWN;
  present (self, parent, plan);
}

static void
export_as (gpointer owner, int argument)
{
  Exporter *self = owner;
  IsoView view = iso_workspace_get_view (get_workspace (self));

  present (self, GTK_WINDOW (self->window), plan_for_view (self, &view));
}

static gboolean
has_exported (gpointer owner, int argument)
{
  return ((Exporter *) owner)->last_path != NULL;
}

static void
export_again (gpointer owner, int argument)
{
  Exporter *self = owner;

  iso_export_job_write (GTK_WINDOW (self->window), get_workspace (self), &self->last, self->last_path, FALSE,
                        self->written);
}

static void
copy_picture (gpointer owner, int argument)
{
  Exporter *self = owner;
  IsoView view = iso_workspace_get_view (get_workspace (self));
  IsoExportPlan plan = plan_for_view (self, &view);

  plan.extent = ISO_EXPORT_SELECTION;
  iso_export_job_copy (GTK_WINDOW (self->window), get_workspace (self), &plan);
}

static void
free_exporter (gpointer data)
{
  Exporter *self = data;

  g_free (self->last_path);
  g_hash_table_unref (self->written);
  g_free (self);
}

void
iso_export_attach (IsoWindow *window)
{
  static const IsoCommand commands[] = {
    { "export", N_ ("Export…"), "<Control>e", ISO_SECTION_EXPORT, export_as },
    { "export-again", N_ ("Repeat Last Export"), "<Control><Shift>e", ISO_SECTION_EXPORT, export_again,
      has_exported },
    { "copy-picture", N_ ("Copy Picture"), "<Control><Shift>c", ISO_SECTION_EXPORT, copy_picture },
  };
  Exporter *self = g_new (Exporter, 1);

  *self = (Exporter){ window,
                      { .scale = 1 },
                      .written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  g_object_set_data_full (G_OBJECT (window), EXPORTER_KEY, self, free_exporter);
  iso_commands_add (iso_workspace_get_commands (get_workspace (self)), commands, G_N_ELEMENTS (commands),
                    self);
}
