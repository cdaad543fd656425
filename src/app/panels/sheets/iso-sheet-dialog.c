#include "iso-sheet-dialog.h"

#include "iso-accessible.h"
#include "iso-focus.h"
#include "iso-icon-button.h"
#include "iso-image-loader.h"
#include "iso-palette-target.h"
#include "iso-rgba.h"
#include "iso-sheet-art.h"
#include "iso-sheet-files.h"
#include "iso-sheet-grid.h"
#include "iso-sheet-guess.h"
#include "iso-spin-button.h"
#include <glib/gi18n-lib.h>

#define MAX_TURNS 4

#define ISO_TYPE_SHEET_DIALOG (iso_sheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IsoSheetDialog, iso_sheet_dialog, ISO, SHEET_DIALOG, AdwWindow)

struct _IsoSheetDialog
{
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  IsoSheetGrid *grid;
  GtkGrid *fields;
  GtkActionBar *bar;
  GtkEditable *name;
  GtkAdjustment *cell_width, *cell_height, *margin, *spacing;
  GtkCheckButton *use_key, *fit_sprites;
  GtkColorChooser *key;
  GtkToggleButton *eyedropper;
  GtkLabel *status;
  GtkButton *save, *make_materials, *use_cells;
  AdwSplitButton *make_sprites;

  IsoWorkspace *workspace;
  IsoImageFile *file;
  IsoSheetId id; /* 0 for a new sheet. */
  IsoCellsPickedFunc picked;
  GObject *picker;
};

G_DEFINE_FINAL_TYPE (IsoSheetDialog, iso_sheet_dialog, ADW_TYPE_WINDOW)

/* The sheet as the fields have it. */
static IsoSheet
get_sheet (IsoSheetDialog *self)
{
  const IsoSheet *old = iso_map_get_sheet (iso_workspace_get_map (self->workspace), self->id);
  IsoSheet sheet = old ? *old : (IsoSheet){ 0 };
  GdkRGBA key;

  gtk_color_chooser_get_rgba (self->key, &key);
  sheet.name = *gtk_editable_get_text (self->name) ? gtk_editable_get_text (self->name) : _ ("Sheet");
  sheet.file = self->file;
  sheet.cell_width = gtk_adjustment_get_value (self->cell_width);
  sheet.cell_height = gtk_adjustment_get_value (self->cell_height);
  sheet.margin = gtk_adjustment_get_value (self->margin);
  sheet.spacing = gtk_adjustment_get_value (self->spacing);
  sheet.color_key = gtk_check_button_get_active (self->use_key) ? iso_color_from_rgba (&key) : 0;
  return sheet;
}

static void
update_buttons (IsoSheetDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint n = gtk_bitset_get_size (iso_sheet_grid_get_selection (self->grid));
  gboolean is_packed = gtk_adjustment_get_value (self->spacing) == 0;
  g_autofree char *status =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u cell selected", "%u cells selected", n), n);

  gtk_label_set_text (self->status, n ? status : _ ("Click or drag to select cells"));
  gtk_button_set_label (self->make_materials, n > 1 ? _ ("Make _Materials") : _ ("Make _Material"));
  adw_split_button_set_label (self->make_sprites, n > 1 ? _ ("Make S_prites") : _ ("Make S_prite"));
  gtk_widget_action_set_enabled (widget, "sheet.make-materials", n > 0);
  gtk_widget_action_set_enabled (widget, "sheet.make-sprites", n > 0);
  gtk_widget_action_set_enabled (widget, "sheet.use-cells", n > 0);
  gtk_widget_action_set_enabled (widget, "sheet.make-block", n > 1 && is_packed);
  gtk_widget_action_set_enabled (widget, "sheet.make-frames", n > 1 && is_packed);
  gtk_widget_action_set_enabled (widget, "sheet.make-turns", n > 1 && n <= MAX_TURNS);
}

static void
update_grid (IsoSheetDialog *self)
{
  if (!self->file)
    return;

  g_autoptr (IsoImage) image = iso_image_file_dup_image (self->file);
  IsoSheet sheet = get_sheet (self);
  IsoSheetSize size = iso_sheet_get_size (&sheet, image);
  g_autofree char *subtitle = g_strdup_printf (_ ("%d × %d pixels, %d × %d cells"), image->width,
                                               image->height, size.n_columns, size.n_rows);

  adw_window_title_set_subtitle (self->title, subtitle);
  iso_sheet_grid_show (self->grid, image, &sheet);
  update_buttons (self);
}

static void
on_eyedropper_toggled (IsoSheetDialog *self)
{
  iso_sheet_grid_pick_color (self->grid, gtk_toggle_button_get_active (self->eyedropper));
}

static void
on_key_set (IsoSheetDialog *self)
{
  gtk_check_button_set_active (self->use_key, TRUE);
  update_grid (self);
}

static void
on_color_picked (IsoSheetDialog *self, IsoColor color)
{
  GdkRGBA rgba = iso_color_to_rgba (color);

  gtk_toggle_button_set_active (self->eyedropper, FALSE);
  if (rgba.alpha < 1)
    {
      adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("That pixel is already see-through")));
      return;
    }
  gtk_color_chooser_set_rgba (self->key, &rgba);
  on_key_set (self);
}

/* A draft that holds the sheet. */
static IsoDraft *
begin (IsoSheetDialog *self, IsoSheetChoice *choice)
{
  const GtkBitset *cells = iso_sheet_grid_get_selection (self->grid);
  IsoDraft *draft = iso_draft_new (iso_workspace_get_map (self->workspace));
  IsoSheet sheet = get_sheet (self);

  *choice = (IsoSheetChoice){ self->id, cells, gtk_bitset_get_size (cells),
                              (guint (*) (gconstpointer, guint)) gtk_bitset_get_nth };
  if (self->id)
    iso_draft_set_sheet (draft, self->id, &sheet);
  else
    choice->sheet = iso_draft_add_sheet (draft, &sheet);
  return draft;
}

/* On a refusal it shows the reason. */
static gboolean
commit (IsoSheetDialog *self, IsoDraft *draft, const char *label)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *markup = NULL;

  if (iso_document_commit (iso_workspace_get_document (self->workspace), draft, label, &error))
    return TRUE;
  markup = g_markup_escape_text (error->message, -1);
  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
  return FALSE;
}

static void
close_to_page (IsoSheetDialog *self, const char *action)
{
  IsoWorkspace *workspace = self->workspace;
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_destroy (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (window), action, NULL);
  iso_workspace_focus_canvas (workspace);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IsoSheetDialog *self = ISO_SHEET_DIALOG (widget);
  IsoSheetChoice choice;
  g_autoptr (IsoDraft) draft = begin (self, &choice);

  if (commit (self, draft, self->id ? _ ("Edit Sheet") : _ ("Add Sheet")))
    close_to_page (self, "win.show-sheets");
}

static void
make_materials (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IsoSheetDialog *self = ISO_SHEET_DIALOG (widget);
  IsoSheetChoice choice;
  g_autoptr (IsoDraft) draft = begin (self, &choice);
  IsoMaterialId first = choice.sheet ? iso_draft_add_cell_materials (draft, choice) : 0;

  if (!commit (self, draft, _ ("Add Materials")))
    return;
  iso_toolbox_set_material (iso_workspace_get_toolbox (self->workspace), ISO_FACES_ALL, first);
  iso_palette_take_up_brush (self->workspace);
  close_to_page (self, "win.show-materials");
}

static void
make_sprites (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const actions[] = { "sheet.make-sprites", "sheet.make-block", "sheet.make-turns",
                                         "sheet.make-frames" };
  IsoSheetDialog *self = ISO_SHEET_DIALOG (widget);
  IsoSheetChoice choice;
  g_autoptr (IsoDraft) draft = begin (self, &choice);
  IsoSpriteCut cut = ISO_CUT_EACH;

  while (cut < ISO_CUT_FRAMES && !g_str_equal (actions[cut], action))
    cut++;

  IsoSpriteId first =
      choice.sheet
          ? iso_draft_add_cell_sprites (draft, choice, cut, gtk_check_button_get_active (self->fit_sprites))
          : 0;

  if (!commit (self, draft, _ ("Add Sprites")))
    return;
  iso_palette_take_up_sprite (self->workspace, first);
  close_to_page (self, "win.show-sprites");
}

static void
use_cells (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IsoSheetDialog *self = ISO_SHEET_DIALOG (widget);
  IsoSheetChoice choice;
  g_autoptr (IsoDraft) draft = begin (self, &choice);
  IsoSheetCell first;
  IsoImageRect rect = iso_sheet_choice_get_block (choice, iso_draft_get_map (draft), &first);

  self->picked (draft, choice.sheet, first, rect, self->picker);
  if (commit (self, draft, _ ("Change Picture")))
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
select_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!iso_focus_is_typing (GTK_WINDOW (widget)))
    iso_sheet_grid_select_all (ISO_SHEET_DIALOG (widget)->grid);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  iso_image_view_zoom (ISO_IMAGE_VIEW (ISO_SHEET_DIALOG (widget)->grid), g_variant_get_int32 (steps));
}

static void
iso_sheet_dialog_dispose (GObject *object)
{
  IsoSheetDialog *self = ISO_SHEET_DIALOG (object);

  g_clear_pointer (&self->file, iso_image_file_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (iso_sheet_dialog_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *class)
{
  gtk_widget_class_install_action (class, "sheet.save", NULL, save);
  gtk_widget_class_install_action (class, "sheet.make-materials", NULL, make_materials);
  gtk_widget_class_install_action (class, "sheet.make-sprites", NULL, make_sprites);
  gtk_widget_class_install_action (class, "sheet.make-block", NULL, make_sprites);
  gtk_widget_class_install_action (class, "sheet.make-turns", NULL, make_sprites);
  gtk_widget_class_install_action (class, "sheet.make-frames", NULL, make_sprites);
  gtk_widget_class_install_action (class, "sheet.use-cells", NULL, use_cells);
  gtk_widget_class_install_action (class, "sheet.select-all", NULL, select_all);
  gtk_widget_class_install_action (class, "sheet.zoom", "i", zoom);
  gtk_widget_class_add_binding_action (class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_a, GDK_CONTROL_MASK, "sheet.select-all", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_plus, GDK_CONTROL_MASK, "sheet.zoom", "i", 1);
  gtk_widget_class_add_binding_action (class, GDK_KEY_equal, GDK_CONTROL_MASK, "sheet.zoom", "i", 1);
  gtk_widget_class_add_binding_action (class, GDK_KEY_minus, GDK_CONTROL_MASK, "sheet.zoom", "i", -1);
  gtk_widget_class_add_binding_action (class, GDK_KEY_0, GDK_CONTROL_MASK, "sheet.zoom", "i", 0);
}

static void
iso_sheet_dialog_class_init (IsoSheetDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = iso_sheet_dialog_dispose;
  g_type_ensure (ISO_TYPE_SHEET_GRID);
  install_actions (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/isofacet/Isofacet/ui/iso-sheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, title);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, grid);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, fields);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, use_key);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, fit_sprites);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, key);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, bar);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, save);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, make_materials);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, use_cells);
  gtk_widget_class_bind_template_child (widget_class, IsoSheetDialog, make_sprites);
  gtk_widget_class_bind_template_callback (widget_class, update_buttons);
  gtk_widget_class_bind_template_callback (widget_class, update_grid);
  gtk_widget_class_bind_template_callback (widget_class, on_key_set);
  gtk_widget_class_bind_template_callback (widget_class, on_color_picked);
}

static GtkAdjustment *
add_number (IsoSheetDialog *self, int row, const char *label, int min)
{
  GtkAdjustment *number = iso_grid_add_number (self->fields, row, label, min, ISO_MAX_IMAGE_SIDE, 8);

  g_signal_connect_swapped (number, "value-changed", G_CALLBACK (update_grid), self);
  return number;
}

static void
fill_bar (IsoSheetDialog *self)
{
  GtkWidget *all =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Select All"), "action-name", "sheet.select-all", NULL);

  iso_accessible_set_name (all, _ ("Select All"));
  self->status = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->status), "dim-label");
  gtk_action_bar_pack_start (self->bar, iso_icon_button_new (GTK_TYPE_BUTTON, "zoom-out-symbolic",
                                                             _ ("Zoom Out"), "sheet.zoom(-1)"));
  gtk_action_bar_pack_start (
      self->bar, iso_icon_button_new (GTK_TYPE_BUTTON, "zoom-in-symbolic", _ ("Zoom In"), "sheet.zoom(1)"));
  gtk_action_bar_pack_start (self->bar, all);
  gtk_action_bar_pack_start (self->bar, GTK_WIDGET (self->status));
}

static void
iso_sheet_dialog_init (IsoSheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_bar (self);
  self->eyedropper = GTK_TOGGLE_BUTTON (iso_icon_button_new (GTK_TYPE_TOGGLE_BUTTON, "iso-pick-symbolic",
                                                             _ ("Pick the Colour From the Image"), NULL));
  g_signal_connect_swapped (self->eyedropper, "toggled", G_CALLBACK (on_eyedropper_toggled), self);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->key))), GTK_WIDGET (self->eyedropper));
  self->name = g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, NULL);
  iso_accessible_set_name (GTK_WIDGET (self->name), _ ("Name"));
  iso_grid_add_field (self->fields, 0, _ ("Name"), GTK_WIDGET (self->name));
  self->cell_width = add_number (self, 1, _ ("Cell Width"), 1);
  self->cell_height = add_number (self, 2, _ ("Cell Height"), 1);
  self->margin = add_number (self, 3, _ ("Margin"), 0);
  self->spacing = add_number (self, 4, _ ("Spacing"), 0);
}

static void
fill_fields (IsoSheetDialog *self, const IsoSheet *sheet)
{
  g_autoptr (IsoImage) image = iso_image_file_dup_image (sheet->file);
  GdkRGBA key = iso_color_to_rgba (sheet->color_key);

  gtk_editable_set_text (self->name, sheet->name);
  gtk_adjustment_set_value (self->cell_width, sheet->cell_width);
  gtk_adjustment_set_value (self->cell_height, sheet->cell_height);
  gtk_adjustment_set_value (self->margin, sheet->margin);
  gtk_adjustment_set_value (self->spacing, sheet->spacing);
  gtk_check_button_set_active (self->use_key, sheet->color_key != 0);
  gtk_check_button_set_active (self->fit_sprites,
                               sheet->cell_width < image->width || sheet->cell_height < image->height);
  if (sheet->color_key)
    gtk_color_chooser_set_rgba (self->key, &key);
}

static IsoSheetDialog *
present (IsoWorkspace *workspace, GtkWidget *parent, IsoSheetId id, const IsoSheet *sheet)
{
  IsoSheetDialog *self =
      g_object_new (ISO_TYPE_SHEET_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);
  g_autofree char *title = g_filename_display_basename (iso_image_file_get_path (sheet->file));
  IsoSheet cut = iso_sheet_with_cells (sheet);

  self->workspace = g_object_ref (workspace);
  self->id = id;
  fill_fields (self, &cut);
  self->file = iso_image_file_ref (sheet->file);
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_button_set_label (self->save, id ? _ ("_Save") : _ ("_Add Sheet"));
  update_grid (self);

  g_signal_connect_object (workspace, "images-changed", G_CALLBACK (update_grid), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (iso_workspace_get_document (workspace), "replaced",
                           G_CALLBACK (gtk_window_destroy), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

static void
on_image_loaded (IsoWorkspace *workspace, GtkWidget *parent, IsoImageFile *file, gpointer data)
{
  g_autoptr (IsoImage) image = iso_image_file_dup_image (file);
  IsoSheetId id = iso_map_find_sheet_of_file (iso_workspace_get_map (workspace), file);
  const IsoSheet *known = iso_map_get_sheet (iso_workspace_get_map (workspace), id);
  g_autofree char *name = iso_image_file_dup_title (file);
  IsoSheet sheet = known ? *known : iso_sheet_guess (image);

  if (known)
    {
      iso_image_file_set_image (known->file, image);
      iso_workspace_notify_images (workspace);
    }
  else
    {
      sheet.name = name;
      sheet.file = file;
    }
  present (workspace, parent, id, &sheet);
}

void
iso_sheet_dialog_add (IsoWorkspace *workspace, GtkWidget *parent, const char *path)
{
  iso_sheet_file_load (workspace, parent, path, on_image_loaded, NULL);
}

void
iso_sheet_dialog_choose (IsoWorkspace *workspace, GtkWidget *parent)
{
  iso_sheet_file_choose (workspace, parent, _ ("Add Spritesheet"), FALSE, on_image_loaded, NULL);
}

void
iso_sheet_dialog_edit (IsoWorkspace *workspace, GtkWidget *parent, IsoSheetId id, IsoCellsPickedFunc picked)
{
  const IsoSheet *sheet = iso_map_get_sheet (iso_workspace_get_map (workspace), id);
  g_autoptr (IsoImage) image = sheet ? iso_image_file_dup_image (sheet->file) : NULL;
  IsoSheetDialog *self = image ? present (workspace, parent, id, sheet) : NULL;

  if (sheet && !image)
    iso_sheet_relink (workspace, parent, id);
  if (!self || !picked)
    return;
  self->picked = picked;
  self->picker = G_OBJECT (parent);
  gtk_widget_set_visible (GTK_WIDGET (self->use_cells), TRUE);
  g_signal_connect_object (parent, "destroy", G_CALLBACK (gtk_window_destroy), self, G_CONNECT_SWAPPED);
}
