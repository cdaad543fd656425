#include "iso-palette.h"

#include "iso-accessible.h"
#include "iso-color-menu.h"
#include "iso-controls.h"
#include "iso-face-boxes.h"
#include "iso-face-picture.h"
#include "iso-palette-target.h"
#include "iso-presets.h"
#include "iso-record-button.h"
#include "iso-record-names.h"
#include "iso-swatch.h"
#include <glib/gi18n-lib.h>

#define PRESET_SIZE 26

#define ISO_TYPE_PALETTE (iso_palette_get_type ())
G_DECLARE_FINAL_TYPE (IsoPalette, iso_palette, ISO, PALETTE, GtkBox)

struct _IsoPalette
{
  GtkBox parent_instance;
  IsoFacePicture *picture;
  IsoFaceBoxes *boxes;
  GtkLabel *title;
  GtkWidget *mask;
  IsoColorMenu *color;
  AdwBin *material;
  GtkBox *presets;
  IsoWorkspace *workspace;
  IsoMap *seen;
  IsoFaceState faces;
  int turn;
  gboolean shows_selection;
  gboolean showing_mask, typing_mask;
};

G_DEFINE_FINAL_TYPE (IsoPalette, iso_palette, GTK_TYPE_BOX)

static void
show_mask (IsoPalette *self)
{
  g_autofree char *number = g_strdup_printf ("%d", self->faces.in_all);

  self->showing_mask = TRUE;
  iso_entry_show (self->mask, self->faces.in_all == self->faces.in_some ? number : "");
  iso_entry_set_faulty (self->mask, FALSE);
  self->showing_mask = FALSE;
}

static void
show_title (IsoPalette *self, const IsoTile *tile)
{
  const IsoSelection *selection = iso_document_get_selection (iso_workspace_get_document (self->workspace));
  guint n = iso_cells_count (iso_selection_get_cells (selection));
  g_autofree char *cells =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u Selected Cell", "%u Selected Cells", n), n);

  gtk_label_set_text (self->title, self->shows_selection ? cells : tile->name ? tile->name : _ ("Brush"));
  if (self->shows_selection)
    gtk_widget_add_css_class (GTK_WIDGET (self->title), "accent");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->title), "accent");
}

/* In plain grey, so that their shapes read at any size. */
static void
show_presets (IsoPalette *self)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->presets));

  for (IsoPreset preset = 0; preset < ISO_N_PRESETS; preset++, button = gtk_widget_get_next_sibling (button))
    {
      IsoTile tile = { .faces = iso_preset_get_faces (preset, self->faces.in_all, self->turn) };

      iso_swatch_show_tile (ISO_SWATCH (gtk_button_get_child (GTK_BUTTON (button))), self->seen, &tile,
                            self->turn);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                    tile.faces == self->faces.in_all && tile.faces == self->faces.in_some);
    }
}

static void
update (IsoPalette *self)
{
  IsoTile tile = iso_palette_get_tile (self->workspace);

  g_clear_pointer (&self->seen, iso_map_unref);
  self->seen = iso_map_ref (iso_workspace_get_map (self->workspace));
  self->faces = iso_palette_get_faces (self->workspace);
  self->turn = iso_workspace_get_turn (self->workspace);
  self->shows_selection = iso_palette_edits_selection (self->workspace);

  tile.faces = self->faces.in_some;
  iso_face_picture_show (self->picture, self->seen, &tile, self->turn);
  iso_face_boxes_show (self->boxes, self->faces.in_all, self->faces.in_some, self->turn);
  iso_record_button_show (ISO_RECORD_BUTTON (adw_bin_get_child (self->material)),
                          iso_tile_get_shown_material (&tile));
  iso_color_menu_show (self->color, iso_map_get_color (self->seen, iso_tile_get_shown_material (&tile)));
  show_title (self, &tile);
  show_presets (self);
  if (!self->typing_mask)
    show_mask (self);
}

static void
on_selection_changed (IsoPalette *self)
{
  if (self->shows_selection || iso_palette_edits_selection (self->workspace))
    update (self);
}

static void
on_map_changed (IsoPalette *self)
{
  if (self->shows_selection || iso_map_art_differs (self->seen, iso_workspace_get_map (self->workspace)))
    update (self);
}

static void
on_toolbox_changed (IsoPalette *self, IsoToolboxChange change)
{
  if ((change & ISO_TOOLBOX_BRUSH) || self->shows_selection != iso_palette_edits_selection (self->workspace))
    update (self);
}

static void
on_view_changed (IsoPalette *self)
{
  if (self->turn != iso_workspace_get_turn (self->workspace))
    update (self);
}

static void
set_faces (IsoPalette *self, IsoFaces faces)
{
  iso_palette_edit_faces (self->workspace, faces, ISO_FACES_ALL & ~faces, "mask");
}

static void
on_face_toggled (IsoPalette *self, IsoFace face, gboolean present)
{
  iso_palette_edit_faces (self->workspace, present ? iso_face_bit (face) : 0,
                          present ? 0 : iso_face_bit (face), NULL);
}

static void
on_face_clicked (IsoPalette *self, IsoFace face)
{
  on_face_toggled (self, face, !iso_faces_has (self->faces.in_some, face));
}

static void
on_face_hovered (IsoPalette *self, IsoFace face)
{
  iso_face_picture_highlight (self->picture, face);
}

static gboolean
parse_mask (IsoPalette *self, guint64 *mask)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->mask))));

  return g_ascii_string_to_unsigned (text, 10, 0, ISO_FACES_ALL, mask, NULL);
}

static void
on_mask_changed (IsoPalette *self)
{
  guint64 mask;
  gboolean is_valid = parse_mask (self, &mask);

  if (self->showing_mask)
    return;
  iso_entry_set_faulty (self->mask, !is_valid && *gtk_editable_get_text (GTK_EDITABLE (self->mask)));
  self->typing_mask = TRUE;
  if (is_valid)
    set_faces (self, mask);
  self->typing_mask = FALSE;
}

static void
on_mask_activate (IsoPalette *self)
{
  guint64 mask;

  if (!parse_mask (self, &mask))
    iso_workspace_toast (self->workspace, _ ("A mask is a whole number from 0 to 1023"));
}

static void
on_color_chosen (IsoPalette *self, IsoColor color, const char *name)
{
  iso_palette_set_color (self->workspace, color, name);
}

static void
on_preset_clicked (IsoPalette *self, GtkWidget *button)
{
  IsoPreset preset = 0;

  while ((button = gtk_widget_get_prev_sibling (button)))
    preset++;
  iso_preset_apply (preset, self->workspace);
  show_presets (self);
}

static void
iso_palette_finalize (GObject *object)
{
  IsoPalette *self = ISO_PALETTE (object);

  g_object_unref (self->workspace);
  iso_map_unref (self->seen);
  G_OBJECT_CLASS (iso_palette_parent_class)->finalize (object);
}

static void
iso_palette_class_init (IsoPaletteClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = iso_palette_finalize;
  g_type_ensure (ISO_TYPE_COLOR_MENU);
  g_type_ensure (ISO_TYPE_FACE_BOXES);
  g_type_ensure (ISO_TYPE_FACE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/isofacet/Isofacet/ui/iso-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoPalette, picture);
  gtk_widget_class_bind_template_child (widget_class, IsoPalette, boxes);
  gtk_widget_class_bind_template_child (widget_class, IsoPalette, title);
  gtk_widget_class_bind_template_child (widget_class, IsoPalette, mask);
  gtk_widget_class_bind_template_child (widget_class, IsoPalette, color);
  gtk_widget_class_bind_template_child (widget_class, IsoPalette, material);
  gtk_widget_class_bind_template_child (widget_class, IsoPalette, presets);
  gtk_widget_class_bind_template_callback (widget_class, on_face_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_face_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_face_hovered);
  gtk_widget_class_bind_template_callback (widget_class, on_mask_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_mask_activate);
  gtk_widget_class_bind_template_callback (widget_class, show_mask);
  gtk_widget_class_bind_template_callback (widget_class, on_color_chosen);
}

static void
iso_palette_init (IsoPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (IsoPreset preset = 0; preset < ISO_N_PRESETS; preset++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", iso_swatch_new (PRESET_SIZE),
                                        "has-frame", FALSE, "focus-on-click", FALSE, NULL);
      g_autofree char *tooltip = iso_preset_dup_tooltip (preset);

      iso_accessible_set_name (button, iso_preset_get_title (preset));
      gtk_widget_set_tooltip_text (button, tooltip);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_preset_clicked), self);
      gtk_box_append (self->presets, button);
    }
}

GtkWidget *
iso_palette_new (IsoWorkspace *workspace)
{
  IsoPalette *self = g_object_new (ISO_TYPE_PALETTE, NULL);
  IsoDocument *document = iso_workspace_get_document (workspace);
  GtkWidget *material =
      iso_record_button_new (workspace, ISO_TABLE_MATERIALS, _ ("Material"), _ ("No Material"));

  self->workspace = g_object_ref (workspace);
  adw_bin_set_child (self->material, material);
  g_signal_connect_swapped (material, "chosen", G_CALLBACK (iso_palette_set_material), workspace);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_map_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (iso_workspace_get_toolbox (workspace), "changed", G_CALLBACK (on_toolbox_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "view-changed", G_CALLBACK (on_view_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "images-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
