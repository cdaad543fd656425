#include "iso-export-dialog.h"

#include "iso-export-job.h"
#include "iso-export-rows.h"
#include "iso-map-view.h"
#include <glib/gi18n-lib.h>

struct _IsoExportDialog
{
  AdwWindow parent_instance;

  IsoMap *map;
  IsoSelection *selection;
  IsoExportPlan plan;
  GPtrArray *formats; /* In the order of the format row. */
  GArray *rows;       /* Of IsoExportRow, for the options of them all. */
  gboolean is_ready;
  gboolean is_measuring, is_size_stale;

  AdwComboRow *format_row, *extent_row;
  AdwPreferencesGroup *picture_options, *other_options;
  GtkStringList *format_names, *extent_names;
  GtkStack *pages;
  IsoMapView *preview;
  GtkLabel *size_label;
  GtkListBox *losses;
  GtkWidget *export_button, *copy_button;
};

G_DEFINE_FINAL_TYPE (IsoExportDialog, iso_export_dialog, ADW_TYPE_WINDOW)

static void measure (IsoExportDialog *self);

static void
measure_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  g_task_return_boolean (task, iso_export_job_measure (job));
}

static void
show_size (IsoExportDialog *self, IsoScreenRect frame, gboolean fits)
{
  g_autofree char *size =
      g_strdup_printf (_ ("%.0f × %.0f pixels"), (double) frame.width, (double) frame.height);

  gtk_label_set_text (self->size_label, !fits ? _ ("Too large: choose a smaller scale")
                                        : frame.width * frame.height == 1
                                            ? _ ("There is nothing in the picture.")
                                            : size);
  gtk_widget_set_sensitive (self->export_button, fits);
}

static void
on_measured (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (IsoExportDialog) self = data;
  const IsoExportJob *measured = g_task_get_task_data (G_TASK (result));
  gboolean fits = g_task_propagate_boolean (G_TASK (result), NULL);

  self->is_measuring = FALSE;
  if (!self->is_ready || !self->plan.format->get_view)
    return;
  if (self->is_size_stale)
    measure (self);
  else
    show_size (self, measured->frame, fits);
}

/* The frame is the export's own. Finding it draws the picture's edges, which can take a while. */
static void
measure (IsoExportDialog *self)
{
  g_autoptr (GTask) task = NULL;

  self->is_size_stale = self->is_measuring;
  if (self->is_measuring)
    return;
  self->is_measuring = TRUE;
  task = g_task_new (NULL, NULL, on_measured, g_object_ref (self));
  g_task_set_task_data (task, iso_export_job_new (&self->plan, self->map),
                        (GDestroyNotify) iso_export_job_free);
  g_task_run_in_thread (task, measure_in_thread);
}

static void
show_picture (IsoExportDialog *self)
{
  IsoView view = self->plan.format->get_view (self->map, &self->plan);

  measure (self);
  gtk_label_set_text (self->size_label, _ ("Measuring…"));
  gtk_widget_set_sensitive (self->copy_button, !iso_export_plan_get_split_notice (&self->plan));
  iso_map_view_set_map (self->preview, self->map);
  iso_map_view_set_view (self->preview, &view);
  iso_map_view_fit (self->preview);
}

static void
add_note (IsoExportDialog *self, const char *text)
{
  gtk_list_box_append (self->losses,
                       g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", text, NULL));
}

static void
show_losses (IsoExportDialog *self)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->losses, 0));)
    gtk_list_box_remove (self->losses, GTK_WIDGET (row));
  iso_format_list_losses (self->plan.format, self->map, &(IsoJob){ .warnings = losses });
  for (guint i = 0; i < losses->len; i++)
    add_note (self, losses->pdata[i]);
  if (losses->len == 0)
    add_note (self, _ ("Nothing: this format holds all of this map."));
}

static AdwPreferencesGroup *
get_group (IsoExportDialog *self, const IsoFormat *format)
{
  return format->get_view ? self->picture_options : self->other_options;
}

/* Reads the chosen format's rows. Those on the other page are left alone, or the dialog would resize. */
static void
read_options (IsoExportDialog *self)
{
  gboolean has_options = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const IsoExportRow *row = &g_array_index (self->rows, IsoExportRow, i);
      gboolean applies = row->format == self->plan.format;

      if (get_group (self, row->format) == get_group (self, self->plan.format))
        gtk_widget_set_visible (row->row, applies);
      if (applies)
        iso_export_plan_set (&self->plan, row->option->name, iso_export_row_read (row));
      has_options |= applies;
    }
  gtk_widget_set_visible (GTK_WIDGET (self->other_options), has_options);
}

static void
update (IsoExportDialog *self)
{
  if (!self->is_ready)
    return;
  self->plan.format = self->formats->pdata[adw_combo_row_get_selected (self->format_row)];
  self->plan.extent = adw_combo_row_get_selected (self->extent_row);
  read_options (self);

  gtk_widget_set_sensitive (self->export_button, TRUE);
  gtk_stack_set_visible_child_name (self->pages, self->plan.format->get_view ? "picture" : "losses");
  if (self->plan.format->get_view)
    show_picture (self);
  else
    show_losses (self);
}

static void
finish (IsoExportDialog *self, GtkWidget *button)
{
  g_signal_emit_by_name (self, button == self->copy_button ? "copy" : "export", &self->plan);
  gtk_window_close (GTK_WINDOW (self));
}

static void
add_format (IsoExportDialog *self, const IsoFormat *format)
{
  g_autofree char *name = g_strdup_printf ("%s (.%s)", _ (format->title), format->extensions[0]);
  IsoExportPlan plan = self->plan;

  gtk_string_list_append (self->format_names, name);
  if (format == self->plan.format)
    adw_combo_row_set_selected (self->format_row, self->formats->len);
  g_ptr_array_add (self->formats, (gpointer) format);
  plan.format = format;
  for (const IsoFormatOption *option = format->options; option && option->name; option++)
    if (option->label)
      {
        IsoExportRow row = iso_export_row_create (&plan, option, G_CALLBACK (update), self);

        adw_preferences_group_add (get_group (self, format), row.row);
        g_array_append_val (self->rows, row);
      }
}

GtkWindow *
iso_export_dialog_new (GtkWindow *parent, IsoDocument *document, const IsoExportPlan *plan)
{
  IsoExportDialog *self = g_object_new (ISO_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  self->map = iso_map_ref (iso_document_get_map (document));
  self->selection = iso_selection_ref (iso_document_get_selection (document));
  self->plan = *plan;
  self->plan.selection = iso_selection_get_cells (self->selection);
  for (const IsoFormat *const *format = iso_format_list (); *format; format++)
    if ((*format)->write && *format != &iso_format_native)
      add_format (self, *format);
  if (iso_cells_count (self->plan.selection) == 0)
    gtk_string_list_remove (self->extent_names, ISO_EXPORT_SELECTION);
  if (plan->extent < g_list_model_get_n_items (G_LIST_MODEL (self->extent_names)))
    adw_combo_row_set_selected (self->extent_row, plan->extent);
  self->is_ready = TRUE;
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->export_button);
  return GTK_WINDOW (self);
}

static void
iso_export_dialog_dispose (GObject *object)
{
  ISO_EXPORT_DIALOG (object)->is_ready = FALSE;
  G_OBJECT_CLASS (iso_export_dialog_parent_class)->dispose (object);
}

static void
iso_export_dialog_finalize (GObject *object)
{
  IsoExportDialog *self = ISO_EXPORT_DIALOG (object);

  iso_map_unref (self->map);
  iso_selection_unref (self->selection);
  g_ptr_array_unref (self->formats);
  g_array_unref (self->rows);
  G_OBJECT_CLASS (iso_export_dialog_parent_class)->finalize (object);
}

static void
iso_export_dialog_class_init (IsoExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = iso_export_dialog_dispose;
  G_OBJECT_CLASS (class)->finalize = iso_export_dialog_finalize;
  g_signal_new ("export", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("copy", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);

  g_type_ensure (ISO_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/isofacet/Isofacet/ui/iso-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, extent_row);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, picture_options);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, other_options);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, format_names);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, extent_names);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, size_label);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, losses);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, finish);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
iso_export_dialog_init (IsoExportDialog *self)
{
  self->formats = g_ptr_array_new ();
  self->rows = g_array_new (FALSE, FALSE, sizeof (IsoExportRow));
  gtk_widget_init_template (GTK_WIDGET (self));
  iso_export_show_choices_whole (self->format_row);
  iso_export_show_choices_whole (self->extent_row);
}
