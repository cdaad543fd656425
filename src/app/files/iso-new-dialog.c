#include "iso-new-dialog.h"

#include "iso-map-file-open.h"
#include "iso-spin-button.h"
#include <glib/gi18n-lib.h>

/* In the order of the template's list, which ends with "Custom". */
static const IsoGrid presets[] = {
  { 32, 16, 16 }, { 64, 32, 32 }, { 128, 64, 64 }, { 256, 128, 128 }, { 56, 32, 32 }
};

G_DECLARE_FINAL_TYPE (IsoNewDialog, iso_new_dialog, ISO, NEW_DIALOG, AdwMessageDialog)

struct _IsoNewDialog
{
  AdwMessageDialog parent_instance;
  GtkDropDown *preset;
  GtkAdjustment *tile_width, *tile_height, *level_height;
  IsoMapFile *file; /* The dialog goes with its window. */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (IsoNewDialog, iso_new_dialog, ADW_TYPE_MESSAGE_DIALOG)

static IsoGrid
get_grid (IsoNewDialog *self)
{
  return (IsoGrid){ (int) gtk_adjustment_get_value (self->tile_width),
                    (int) gtk_adjustment_get_value (self->tile_height),
                    (int) gtk_adjustment_get_value (self->level_height) };
}

static void
on_preset_selected (IsoNewDialog *self)
{
  guint index = gtk_drop_down_get_selected (self->preset);

  if (index >= G_N_ELEMENTS (presets) || !self->file)
    return;
  self->is_updating = TRUE;
  gtk_adjustment_set_value (self->tile_width, presets[index].tile_width);
  gtk_adjustment_set_value (self->tile_height, presets[index].tile_height);
  gtk_adjustment_set_value (self->level_height, presets[index].level_height);
  self->is_updating = FALSE;
}

static void
on_size_changed (IsoNewDialog *self)
{
  if (!self->is_updating && self->file)
    gtk_drop_down_set_selected (self->preset, G_N_ELEMENTS (presets));
}

static void
on_create (IsoNewDialog *self)
{
  iso_map_file_open_new (self->file, get_grid (self));
}

static void
iso_new_dialog_class_init (IsoNewDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/isofacet/Isofacet/ui/iso-new-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoNewDialog, preset);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_create);
}

static GtkAdjustment *
add_size (IsoNewDialog *self, int row, const char *label)
{
  GtkAdjustment *size = iso_grid_add_number (GTK_GRID (gtk_widget_get_parent (GTK_WIDGET (self->preset))),
                                             row, label, 1, ISO_MAX_GRID_SIZE, 16);

  g_signal_connect_swapped (size, "value-changed", G_CALLBACK (on_size_changed), self);
  return size;
}

static void
iso_new_dialog_init (IsoNewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tile_width = add_size (self, 1, _ ("Tile Width"));
  self->tile_height = add_size (self, 2, _ ("Tile Height"));
  self->level_height = add_size (self, 3, _ ("Level Height"));
}

void
iso_new_dialog_present (IsoMapFile *file)
{
  IsoNewDialog *self = g_object_new (iso_new_dialog_get_type (), "transient-for", file->window, NULL);

  self->file = file;
  on_preset_selected (self);
  gtk_window_present (GTK_WINDOW (self));
  /* Enter then creates the map. */
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
}
