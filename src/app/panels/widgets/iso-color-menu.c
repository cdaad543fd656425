#include "iso-color-menu.h"

#include "iso-accessible.h"
#include "iso-rgba.h"
#include <glib/gi18n-lib.h>

#define CHIP_SIZE 18
#define CHIPS_IN_A_ROW 6

static const struct
{
  IsoColor color;
  const char *name;
} choices[] = {
  { 0xffd9534a, N_ ("Red") },        { 0xffee8f3b, N_ ("Orange") },     { 0xfff2cf4e, N_ ("Yellow") },
  { 0xff6aa84f, N_ ("Green") },      { 0xff4a90d9, N_ ("Blue") },       { 0xff9166c4, N_ ("Purple") },
  { 0xff8f3434, N_ ("Maroon") },     { 0xff8a5a35, N_ ("Brown") },      { 0xffd9bd8c, N_ ("Beige") },
  { 0xff35683f, N_ ("Dark Green") }, { 0xff3fb0a8, N_ ("Teal") },       { 0xffe68ab0, N_ ("Pink") },
  { 0xfff4f2ec, N_ ("White") },      { 0xffc2c0ba, N_ ("Light Grey") }, { 0xff8a8c90, N_ ("Grey") },
  { 0xff565a63, N_ ("Dark Grey") },  { 0xff26272c, N_ ("Black") },      { 0xff2f4478, N_ ("Navy") },
};

struct _IsoColorMenu
{
  AdwBin parent_instance;
  GtkMenuButton *button;
  IsoColor color;
};

G_DEFINE_FINAL_TYPE (IsoColorMenu, iso_color_menu, ADW_TYPE_BIN)

static void
draw_chip (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer color)
{
  GdkRGBA rgba = iso_color_to_rgba (*(const IsoColor *) color);

  cairo_arc (cr, width / 2., height / 2., (CHIP_SIZE - 1) / 2., 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &rgba);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static GtkWidget *
create_chip (const IsoColor *color)
{
  GtkWidget *chip =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", CHIP_SIZE, "content-height", CHIP_SIZE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chip), draw_chip, (gpointer) color, NULL);
  return chip;
}

static void
choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  guint index = g_variant_get_uint32 (parameter);

  gtk_menu_button_popdown (ISO_COLOR_MENU (widget)->button);
  g_signal_emit_by_name (widget, "chosen", choices[index].color, _ (choices[index].name));
}

static void
on_response (IsoColorMenu *self, int response, GtkColorChooser *dialog)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (dialog, &rgba);
  gtk_window_destroy (GTK_WINDOW (dialog));

  IsoColorText name = iso_color_format (iso_color_from_rgba (&rgba));

  if (response == GTK_RESPONSE_OK)
    g_signal_emit_by_name (self, "chosen", iso_color_from_rgba (&rgba), name.text);
}

static void
choose_other (IsoColorMenu *self)
{
  GtkWidget *dialog =
      gtk_color_chooser_dialog_new (_ ("Colour"), GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  GdkRGBA rgba = iso_color_to_rgba (self->color);

  gtk_menu_button_popdown (self->button);
  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, "rgba", &rgba, "show-editor", TRUE, NULL);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
prepare_popover (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button))
    return;

  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  GtkWidget *other = gtk_button_new_with_label (_ ("Other Colour…"));

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      GtkWidget *chip =
          g_object_new (GTK_TYPE_BUTTON, "child", create_chip (&choices[i].color), "has-frame", FALSE, NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (chip), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (chip), "color.choose");
      iso_accessible_set_name (chip, _ (choices[i].name));
      gtk_grid_attach (grid, chip, i % CHIPS_IN_A_ROW, i / CHIPS_IN_A_ROW, 1, 1);
    }
  iso_accessible_set_name (other, _ ("Other Colour…"));
  gtk_widget_set_margin_top (other, 6);
  g_signal_connect_swapped (other, "clicked", G_CALLBACK (choose_other), self);
  gtk_grid_attach_next_to (grid, other, NULL, GTK_POS_BOTTOM, CHIPS_IN_A_ROW, 1);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL));
}

static void
iso_color_menu_class_init (IsoColorMenuClass *class)
{
  g_signal_new ("chosen", ISO_TYPE_COLOR_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_UINT, G_TYPE_STRING);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "color.choose", "u", choose);
}

static void
iso_color_menu_init (IsoColorMenu *self)
{
  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", create_chip (&self->color), "focus-on-click", FALSE, NULL);
  iso_accessible_set_name (GTK_WIDGET (self->button), _ ("Plain Colour"));
  gtk_menu_button_set_create_popup_func (self->button, prepare_popover, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

void
iso_color_menu_show (IsoColorMenu *self, IsoColor color)
{
  self->color = color;
  gtk_widget_queue_draw (gtk_menu_button_get_child (self->button));
}
