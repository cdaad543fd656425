#include "iso-accessible.h"
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

#define COMPASS_SIZE 34

GtkWidget *
iso_stage_spin_button_new (int min, int max)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (min, max, 1);

  /* Text that is no number then leaves the value as it was. */
  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (spin), FALSE);
  gtk_spin_button_set_update_policy (GTK_SPIN_BUTTON (spin), GTK_UPDATE_IF_VALID);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
  return spin;
}

static GtkBox *
add_float (GtkOverlay *stage, GtkAlign horizontal, GtkAlign vertical)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "halign", horizontal, "valign", vertical, NULL);

  gtk_widget_add_css_class (box, "floating");
  gtk_overlay_add_overlay (stage, box);
  return GTK_BOX (box);
}

static GtkWidget *
add_button (GtkBox *box, IsoWorkspace *workspace, const char *name, const char *icon_name)
{
  GtkWidget *button = iso_commands_create_button (iso_workspace_get_commands (workspace), name, icon_name);

  gtk_box_append (box, button);
  return button;
}

static void
on_level_typed (GtkSpinButton *spin, IsoToolbox *toolbox)
{
  iso_toolbox_set_level (toolbox, gtk_spin_button_get_value_as_int (spin));
}

static void
show_level (IsoToolbox *toolbox, IsoToolboxChange change, GtkSpinButton *spin)
{
  if (change & ISO_TOOLBOX_LEVEL)
    gtk_spin_button_set_value (spin, iso_toolbox_get_level (toolbox));
}

static void
add_level_controls (GtkBox *box, IsoWorkspace *workspace)
{
  IsoToolbox *toolbox = iso_workspace_get_toolbox (workspace);
  GtkWidget *spin = iso_stage_spin_button_new (ISO_MIN_Z, ISO_MAX_Z);

  gtk_widget_set_name (spin, "level");
  iso_accessible_set_name (spin, _ ("Level"));
  gtk_widget_set_tooltip_text (spin, _ ("The working level (Page Up and Page Down)"));
  show_level (toolbox, ISO_TOOLBOX_LEVEL, GTK_SPIN_BUTTON (spin));
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (on_level_typed), toolbox, 0);
  g_signal_connect_object (toolbox, "changed", G_CALLBACK (show_level), spin, 0);
  gtk_box_append (box, gtk_label_new (_ ("Level")));
  gtk_box_append (box, spin);
  add_button (box, workspace, "fade-above", "iso-fade-above-symbolic");
  add_button (box, workspace, "hide-above", "iso-hide-above-symbolic");
  add_button (box, workspace, "drop-walls", "iso-drop-walls-symbolic");
  add_button (box, workspace, "grid", "iso-grid-symbolic");
}

static void
show_zoom (IsoMapView *view, GtkButton *button)
{
  double percent = 100 * iso_map_view_get_zoom (view);
  g_autofree char *text = g_strdup_printf ("%.*f%%", percent < 10 ? 1 : 0, percent);

  gtk_button_set_label (button, text);
}

static void
add_zoom_controls (GtkBox *box, IsoCanvas *canvas)
{
  IsoWorkspace *workspace = iso_canvas_get_workspace (canvas);
  GtkWidget *reset;

  add_button (box, workspace, "minimap", "iso-minimap-symbolic");
  add_button (box, workspace, "zoom-out", "zoom-out-symbolic");
  reset = add_button (box, workspace, "zoom-reset", "zoom-original-symbolic");
  add_button (box, workspace, "zoom-in", "zoom-in-symbolic");
  add_button (box, workspace, "fit", "zoom-fit-best-symbolic");
  gtk_widget_add_css_class (reset, "zoom");
  g_signal_connect_object (iso_canvas_get_view (canvas), "moved", G_CALLBACK (show_zoom), reset, 0);
}

/* North is between -x and -y, and so at the top of the unturned view. */
static void
draw_compass (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer workspace)
{
  g_autoptr (PangoLayout) letter = gtk_widget_create_pango_layout (GTK_WIDGET (area), C_ ("north", "N"));
  int turn = iso_workspace_get_turn (workspace), text_width, text_height;
  double radius = MIN (width, height) / 2.0 - 1;
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  cairo_translate (cr, width / 2.0, height / 2.0);
  for (int i = 0; i < 4; i++)
    {
      cairo_move_to (cr, 0, -radius);
      cairo_rel_line_to (cr, i == turn ? 6 : 3, i == turn ? 8 : 5);
      cairo_rel_line_to (cr, i == turn ? -12 : -6, 0);
      gdk_cairo_set_source_rgba (cr, i == turn ? &(GdkRGBA){ 0.88F, 0.11F, 0.14F, 1 }
                                               : &(GdkRGBA){ ink.red, ink.green, ink.blue, 0.35F });
      cairo_fill (cr);
      cairo_rotate (cr, G_PI_2);
    }
  pango_layout_get_pixel_size (letter, &text_width, &text_height);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_move_to (cr, -text_width / 2.0, -text_height / 2.0);
  pango_cairo_show_layout (cr, letter);
}

static void
add_turn_controls (GtkBox *box, IsoWorkspace *workspace)
{
  GtkWidget *compass = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", COMPASS_SIZE, "content-height",
                                     COMPASS_SIZE, NULL);

  add_button (box, workspace, "turn-left", "iso-turn-left-symbolic");
  gtk_button_set_child (GTK_BUTTON (add_button (box, workspace, "turn-north", "go-up-symbolic")), compass);
  add_button (box, workspace, "turn-right", "iso-turn-right-symbolic");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (compass), draw_compass, g_object_ref (workspace),
                                  g_object_unref);
  g_signal_connect_object (workspace, "view-changed", G_CALLBACK (gtk_widget_queue_draw), compass,
                           G_CONNECT_SWAPPED);
}

void
iso_stage_controls_add (GtkOverlay *stage, IsoCanvas *canvas)
{
  add_level_controls (add_float (stage, GTK_ALIGN_START, GTK_ALIGN_END), iso_canvas_get_workspace (canvas));
  add_zoom_controls (add_float (stage, GTK_ALIGN_END, GTK_ALIGN_END), canvas);
  add_turn_controls (add_float (stage, GTK_ALIGN_END, GTK_ALIGN_START), iso_canvas_get_workspace (canvas));
  gtk_overlay_add_overlay (stage, iso_minimap_new (canvas));
}
