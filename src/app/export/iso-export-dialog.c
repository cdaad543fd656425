#include "iso-export-dialog.h"

#include "iso-map-view.h"
#include "iso-png.h"
#include "iso-rgba.h"
#include <glib/gi18n-lib.h>

struct _IsoExportDialog
{
  AdwWindow parent_instance;

  IsoMap *map;
  IsoSelection *selection;
  IsoExportPlan plan;
  GPtrArray *formats; /* In the order of the format row. The first is NULL, for a picture. */
  gboolean is_ready;
  gboolean is_measuring, is_size_stale;

  AdwComboRow *format_row, *extent_row, *turn_row;
  GtkStringList *format_names, *extent_names;
  GtkStack *pages;
  IsoMapView *preview;
  GtkLabel *size_label;
  GtkSpinButton *scale;
  GtkSwitch *has_background, *grid_lines, *each_level;
  GtkColorChooser *background;
  GtkListBox *losses;
  GtkWidget *export_button, *copy_button;
};

G_DEFINE_FINAL_TYPE (IsoExportDialog, iso_export_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  IsoMap *map;
  IsoView *view;
  IsoScreenRect frame;
} Measurement;

static void measure (IsoExportDialog *self);

static void
measurement_free (gpointer data)
{
  Measurement *self = data;

  iso_map_unref (self->map);
  iso_view_free (self->view);
  g_free (self);
}

static void
measure_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Measurement *self = data;

  g_task_return_boolean (task, iso_png_find_frame (self->map, self->view, &self->frame, NULL));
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
  const Measurement *measured = g_task_get_task_data (G_TASK (result));
  gboolean fits = g_task_propagate_boolean (G_TASK (result), NULL);

  self->is_measuring = FALSE;
  if (!self->is_ready || self->plan.format)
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
  IsoView view = iso_export_plan_get_picture (&self->plan, self->map, self->selection).view;
  g_autoptr (GTask) task = NULL;
  Measurement *measurement;

  self->is_size_stale = self->is_measuring;
  if (self->is_measuring)
    return;
  self->is_measuring = TRUE;
  measurement = g_new (Measurement, 1);
  *measurement = (Measurement){ iso_map_ref (self->map), iso_view_copy (&view) };
  task = g_task_new (NULL, NULL, on_measured, g_object_ref (self));
  g_task_set_task_data (task, measurement, measurement_free);
  g_task_run_in_thread (task, measure_in_thread);
}

static void
show_picture (IsoExportDialog *self)
{
  IsoView view = iso_export_plan_get_picture (&self->plan, self->map, self->selection).view;

  measure (self);
  gtk_label_set_text (self->size_label, _ ("Measuring…"));
  gtk_widget_set_sensitive (self->export_button, TRUE);
  gtk_widget_set_sensitive (self->copy_button, !self->plan.each_level);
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
  gtk_widget_set_sensitive (self->export_button, TRUE);
}

static IsoColor
get_background (IsoExportDialog *self)
{
  GdkRGBA color;

  gtk_color_chooser_get_rgba (self->background, &color);
  return 0xff000000U | iso_color_from_rgba (&color);
}

/* What is typed counts at once, so that the stated size follows it. */
static double
get_percentage (IsoExportDialog *self)
{
  char *end;
  double typed = g_strtod (gtk_editable_get_text (GTK_EDITABLE (self->scale)), &end), least, most;

  gtk_spin_button_get_range (self->scale, &least, &most);
  return !*end && typed >= least && typed <= most ? typed : gtk_spin_button_get_value (self->scale);
}

static void
update (IsoExportDialog *self)
{
  if (!self->is_ready)
    return;
  self->plan.format = self->formats->pdata[adw_combo_row_get_selected (self->format_row)];
  self->plan.extent = adw_combo_row_get_selected (self->extent_row);
  self->plan.turn = (int) adw_combo_row_get_selected (self->turn_row);
  self->plan.scale = get_percentage (self) / 100;
  self->plan.background = gtk_switch_get_active (self->has_background) ? get_background (self) : 0;
  self->plan.grid_lines = gtk_switch_get_active (self->grid_lines);
  self->plan.each_level = gtk_switch_get_active (self->each_level);

  gtk_stack_set_visible_child_name (self->pages, self->plan.format ? "losses" : "picture");
  if (self->plan.format)
    show_losses (self);
  else
    show_picture (self);
}

static void
finish (IsoExportDialog *self, GtkWidget *button)
{
  g_signal_emit_by_name (self, button == self->copy_button ? "copy" : "export", &self->plan);
  gtk_window_close (GTK_WINDOW (self));
}

static void
lift_label_limit (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  if (GTK_IS_LABEL (label))
    gtk_label_set_max_width_chars (GTK_LABEL (label), -1);
}

/* A combo row's labels stop at 20 characters, however much room there is. */
static void
show_choices_whole (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) factory = g_object_ref (adw_combo_row_get_factory (row));

  g_signal_connect_after (factory, "bind", G_CALLBACK (lift_label_limit), NULL);
  /* The labels that exist already are made again. */
  adw_combo_row_set_factory (row, NULL);
  adw_combo_row_set_factory (row, factory);
}

static void
list_formats (IsoExportDialog *self)
{
  g_ptr_array_add (self->formats, NULL);
  for (const IsoFormat *const *format = iso_format_list (); *format; format++)
    if ((*format)->write && *format != &iso_format_native)
      {
        g_autofree char *name = g_strdup_printf ("%s (.%s)", _ ((*format)->title), (*format)->extensions[0]);

        g_ptr_array_add (self->formats, (gpointer) *format);
        gtk_string_list_append (self->format_names, name);
      }
}

static void
show_plan (IsoExportDialog *self, const IsoExportPlan *plan)
{
  gboolean has_selection = iso_cells_count (iso_selection_get_cells (self->selection)) > 0;
  IsoColor color = plan->background ? plan->background : ISO_COLOR_WHITE;
  GdkRGBA background = iso_color_to_rgba (color);
  guint format = 0;

  if (!has_selection)
    gtk_string_list_remove (self->extent_names, ISO_EXPORT_SELECTION);
  g_ptr_array_find (self->formats, plan->format, &format);
  adw_combo_row_set_selected (self->format_row, format);
  adw_combo_row_set_selected (self->extent_row, has_selection || plan->extent != ISO_EXPORT_SELECTION
                                                    ? plan->extent
                                                    : ISO_EXPORT_WHOLE_MAP);
  adw_combo_row_set_selected (self->turn_row, plan->turn);
  gtk_spin_button_set_value (self->scale, plan->scale * 100);
  gtk_color_chooser_set_rgba (self->background, &background);
  gtk_switch_set_active (self->has_background, plan->background != 0);
  gtk_switch_set_active (self->grid_lines, plan->grid_lines);
  gtk_switch_set_active (self->each_level, plan->each_level);
}

GtkWindow *
iso_export_dialog_new (GtkWindow *parent, IsoDocument *document, const IsoExportPlan *plan)
{
  IsoExportDialog *self = g_object_new (ISO_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  self->map = iso_map_ref (iso_document_get_map (document));
  self->selection = iso_selection_ref (iso_document_get_selection (document));
  self->plan = *plan;
  show_plan (self, plan);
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
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, turn_row);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, format_names);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, extent_names);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, size_label);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, has_background);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, background);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, grid_lines);
  gtk_widget_class_bind_template_child (widget_class, IsoExportDialog, each_level);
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
  gtk_widget_init_template (GTK_WIDGET (self));
  list_formats (self);
  show_choices_whole (self->format_row);
  show_choices_whole (self->extent_row);
  show_choices_whole (self->turn_row);
}
