/* A sprite's five pictures, one at a time: where each comes from, and its anchor. */
#include "iso-accessible.h"
#include "iso-anchor-view.h"
#include "iso-controls.h"
#include "iso-icon-button.h"
#include "iso-image-loader.h"
#include "iso-record-button.h"
#include "iso-sheet-art.h"
#include "iso-sheet-dialog.h"
#include "iso-sheet-files.h"
#include "iso-spin-button.h"
#include <glib/gi18n-lib.h>

#define LOW_SLOT 4

#define ISO_TYPE_PICTURES_FIELD (iso_pictures_field_get_type ())
G_DECLARE_FINAL_TYPE (IsoPicturesField, iso_pictures_field, ISO, PICTURES_FIELD, GtkBox)

struct _IsoPicturesField
{
  GtkBox parent_instance;
  IsoAnchorView *view;
  GtkLabel *note;
  GtkWidget *anchor_row;
  GtkAdjustment *anchor_x, *anchor_y;
  GtkBox *slots, *sources;
  IsoControl *control;
  int slot; /* A turn, or LOW_SLOT. */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (IsoPicturesField, iso_pictures_field, GTK_TYPE_BOX)

static IsoPicture *
get_slot (IsoPicturesField *self, IsoSprite *sprite)
{
  return self->slot == LOW_SLOT ? &sprite->low : &sprite->pictures[self->slot];
}

static IsoPicture
get_picture (IsoPicturesField *self)
{
  IsoRecord record = iso_control_get_record (self->control);

  return *get_slot (self, &record.sprite);
}

static void
update (IsoPicturesField *self)
{
  IsoRecord record = iso_control_get_record (self->control);
  IsoPicture picture = get_picture (self);
  GtkWidget *widget = GTK_WIDGET (self);

  iso_anchor_view_show (self->view, iso_workspace_get_map (self->control->workspace), &record.sprite,
                        &picture);
  gtk_label_set_text (self->note, self->slot == LOW_SLOT ? _ ("There is no picture for lowered layers yet.")
                                                         : _ ("The first picture stands in for this turn."));
  gtk_widget_set_visible (GTK_WIDGET (self->note), !picture.sheet);
  gtk_widget_set_sensitive (self->anchor_row, picture.sheet != 0);
  gtk_widget_action_set_enabled (widget, "picture.flip", picture.sheet != 0);
  gtk_widget_action_set_enabled (widget, "picture.remove", picture.sheet && self->slot > 0);
  self->showing = TRUE;
  gtk_adjustment_set_value (self->anchor_x, picture.anchor_x);
  gtk_adjustment_set_value (self->anchor_y, picture.anchor_y);
  self->showing = FALSE;
}

static void
set_picture (IsoPicturesField *self, IsoPicture picture)
{
  IsoRecord record = iso_control_get_record (self->control);

  *get_slot (self, &record.sprite) = picture;
  iso_control_set_record (self->control, &record);
  update (self);
}

static void
on_anchor_moved (IsoPicturesField *self, double x, double y)
{
  IsoPicture picture = get_picture (self);

  picture.anchor_x = x;
  picture.anchor_y = y;
  set_picture (self, picture);
}

static void
on_anchor_typed (IsoPicturesField *self)
{
  if (!self->showing)
    on_anchor_moved (self, gtk_adjustment_get_value (self->anchor_x),
                     gtk_adjustment_get_value (self->anchor_y));
}

static void
on_slot_toggled (IsoPicturesField *self, GtkWidget *button)
{
  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)) || !self->control)
    return;
  for (self->slot = 0; (button = gtk_widget_get_prev_sibling (button));)
    self->slot++;
  update (self);
}

/* A picture of the same size as the first most likely shares its anchor too. */
static void
write_picked (IsoDraft *draft, IsoSheetId sheet, IsoSheetCell cell, IsoImageRect rect, GObject *owner)
{
  IsoPicturesField *self = ISO_PICTURES_FIELD (owner);
  IsoRecord record = iso_control_get_record (self->control);
  IsoPicture first = record.sprite.pictures[0];
  IsoPicture picture =
      iso_picture_stand (sheet, rect, record.sprite.tile_width, iso_map_get_grid (iso_draft_get_map (draft)));

  if (rect.width == first.rect.width && rect.height == first.rect.height)
    picture = (IsoPicture){ sheet, rect, 0, first.anchor_x, first.anchor_y };
  *get_slot (self, &record.sprite) = picture;
  iso_draft_set_sprite (draft, self->control->id, &record.sprite);
}

static void
pick_cells (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IsoPicturesField *self = ISO_PICTURES_FIELD (widget);
  IsoSheetId sheet = get_picture (self).sheet;

  iso_sheet_dialog_edit (self->control->workspace, widget,
                         sheet ? sheet : iso_control_get_record (self->control).sprite.pictures[0].sheet,
                         write_picked);
}

static void
on_image_loaded (IsoWorkspace *workspace, GtkWidget *parent, IsoImageFile *file, gpointer data)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_workspace_get_map (workspace));
  IsoImageRect rect;
  IsoSheetId sheet = iso_draft_add_whole_image (draft, file, &rect);

  write_picked (draft, sheet, (IsoSheetCell){ 0, 0 }, rect, G_OBJECT (parent));
  iso_workspace_commit (workspace, draft, _ ("Change Picture"), NULL);
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  iso_sheet_file_choose (ISO_PICTURES_FIELD (widget)->control->workspace, widget, _ ("Choose Picture"), FALSE,
                         on_image_loaded, NULL);
}

static void
on_sprite_chosen (IsoPicturesField *self, guint id)
{
  const IsoSprite *other = iso_map_get_sprite (iso_workspace_get_map (self->control->workspace), id);

  if (other)
    set_picture (self, other->pictures[0]);
}

static void
flip_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IsoPicture picture = get_picture (ISO_PICTURES_FIELD (widget));

  picture.flips ^= ISO_FLIP_HORIZONTAL;
  picture.anchor_x = iso_picture_get_size (&picture).width - picture.anchor_x;
  set_picture (ISO_PICTURES_FIELD (widget), picture);
}

static void
remove_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_picture (ISO_PICTURES_FIELD (widget), (IsoPicture){ 0 });
}

static const struct
{
  const char *action, *icon, *title;
  GtkWidgetActionActivateFunc run;
} buttons[] = {
  { "picture.pick", "iso-sheet-symbolic", N_ ("Pick Cells of Its Sheet"), pick_cells },
  { "picture.open", "document-open-symbolic", N_ ("Use an Image File"), choose_file },
  { "picture.flip", "iso-mirror-x-symbolic", N_ ("Flip the Picture"), flip_picture },
  { "picture.remove", "user-trash-symbolic", N_ ("Remove the Picture"), remove_picture },
};

static void
iso_pictures_field_class_init (IsoPicturesFieldClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (ISO_TYPE_ANCHOR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/isofacet/Isofacet/ui/iso-pictures-field.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoPicturesField, view);
  gtk_widget_class_bind_template_child (widget_class, IsoPicturesField, note);
  gtk_widget_class_bind_template_child (widget_class, IsoPicturesField, anchor_row);
  gtk_widget_class_bind_template_child (widget_class, IsoPicturesField, slots);
  gtk_widget_class_bind_template_child (widget_class, IsoPicturesField, sources);
  gtk_widget_class_bind_template_callback (widget_class, on_anchor_moved);
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_widget_class_install_action (widget_class, buttons[i].action, NULL, buttons[i].run);
}

static GtkAdjustment *
add_anchor (IsoPicturesField *self, const char *name)
{
  GtkAdjustment *anchor = gtk_adjustment_new (0, -ISO_MAX_IMAGE_SIDE, ISO_MAX_IMAGE_SIDE, 1, 8, 0);
  GtkWidget *spin = iso_spin_button_new (name, anchor, 1);

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
  g_signal_connect_swapped (anchor, "value-changed", G_CALLBACK (on_anchor_typed), self);
  gtk_box_append (GTK_BOX (self->anchor_row), spin);
  return anchor;
}

static void
iso_pictures_field_init (IsoPicturesField *self)
{
  const char *const slots[LOW_SLOT + 1][2] = {
    { "0°", _ ("The Main Picture") },
    { "90°", _ ("The Picture for One Turn") },
    { "180°", _ ("The Picture for Two Turns") },
    { "270°", _ ("The Picture for Three Turns") },
    { _ ("Low"), _ ("The Picture for Lowered Layers") },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int slot = 0; slot <= LOW_SLOT; slot++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", slots[slot][0], "focus-on-click", FALSE, "active",
                        slot == 0, "group", gtk_widget_get_first_child (GTK_WIDGET (self->slots)), NULL);

      iso_accessible_set_name (button, slots[slot][1]);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_slot_toggled), self);
      gtk_box_append (self->slots, button);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_box_append (self->sources, iso_icon_button_new (GTK_TYPE_BUTTON, buttons[i].icon,
                                                        _ (buttons[i].title), buttons[i].action));
  self->anchor_x = add_anchor (self, _ ("Anchor X"));
  self->anchor_y = add_anchor (self, _ ("Anchor Y"));
}

static GtkWidget *
build (IsoControl *control)
{
  IsoPicturesField *self = g_object_new (ISO_TYPE_PICTURES_FIELD, NULL);
  GtkWidget *others = iso_record_button_new (control->workspace, ISO_TABLE_SPRITES,
                                             _ ("Take the Picture of Another Sprite"), _ ("Sprite"));

  self->control = control;
  iso_record_button_show (ISO_RECORD_BUTTON (others), 0);
  gtk_widget_set_hexpand (others, TRUE);
  gtk_box_prepend (self->sources, others);
  g_signal_connect_swapped (others, "chosen", G_CALLBACK (on_sprite_chosen), self);
  return GTK_WIDGET (self);
}

static void
show (IsoControl *control, gconstpointer value)
{
  update (ISO_PICTURES_FIELD (control->widget));
}

const IsoControlType iso_control_pictures = { build, show, ISO_LABEL_WITHIN };
