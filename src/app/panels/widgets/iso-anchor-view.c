#include "iso-anchor-view.h"

#include "iso-magnifier.h"
#include <math.h>

#define PADDING 14
#define CROSS_SIZE 5

struct _IsoAnchorView
{
  GtkWidget parent_instance;
  IsoImage *image;
  double anchor_x, anchor_y;
  double cell_width, cell_height; /* Of the cell's floor, in pixels of the picture. */
};

G_DEFINE_FINAL_TYPE (IsoAnchorView, iso_anchor_view, GTK_TYPE_WIDGET)

static IsoMagnifier
get_magnifier (IsoAnchorView *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self)), height = gtk_widget_get_height (GTK_WIDGET (self));
  double zoom = iso_magnifier_fit (MAX (self->image->width, self->cell_width), self->image->height,
                                   width - 2 * PADDING, height - 2 * PADDING);

  return (IsoMagnifier){ zoom, floor ((width - self->image->width * zoom) / 2),
                         floor ((height - self->image->height * zoom) / 2) };
}

static void
trace_cell (IsoAnchorView *self, cairo_t *cr, IsoMagnifier view)
{
  double half_width = self->cell_width * view.zoom / 2, half_height = self->cell_height * view.zoom / 2;

  cairo_translate (cr, view.x + self->anchor_x * view.zoom, view.y + self->anchor_y * view.zoom);
  cairo_move_to (cr, -half_width, 0);
  cairo_line_to (cr, 0, -half_height);
  cairo_line_to (cr, half_width, 0);
  cairo_line_to (cr, 0, half_height);
  cairo_close_path (cr);
  cairo_move_to (cr, -CROSS_SIZE, 0);
  cairo_line_to (cr, CROSS_SIZE, 0);
  cairo_move_to (cr, 0, -CROSS_SIZE);
  cairo_line_to (cr, 0, CROSS_SIZE);
}

static void
iso_anchor_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IsoAnchorView *self = ISO_ANCHOR_VIEW (widget);
  GdkRGBA accent;

  if (!self->image)
    return;
  iso_magnifier_snapshot (get_magnifier (self), widget, snapshot, self->image, 0);

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "accent_bg_color", &accent);
  trace_cell (self, cr, get_magnifier (self));
  cairo_set_source_rgba (cr, 1, 1, 1, 0.8);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &accent);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
on_drag (IsoAnchorView *self, double unused_x, double unused_y, GtkGesture *drag)
{
  double x, y;

  if (!self->image
      || !gtk_gesture_get_point (drag, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)),
                                 &x, &y))
    return;

  IsoMagnifier view = get_magnifier (self);

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit_by_name (self, "anchor-moved", round ((x - view.x) / view.zoom),
                         round ((y - view.y) / view.zoom));
}

static gboolean
on_key_pressed (IsoAnchorView *self, guint key)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (!self->image || (dx == 0 && dy == 0))
    return GDK_EVENT_PROPAGATE;
  g_signal_emit_by_name (self, "anchor-moved", self->anchor_x + dx, self->anchor_y + dy);
  return GDK_EVENT_STOP;
}

static void
iso_anchor_view_finalize (GObject *object)
{
  g_clear_pointer (&ISO_ANCHOR_VIEW (object)->image, iso_image_unref);
  G_OBJECT_CLASS (iso_anchor_view_parent_class)->finalize (object);
}

static void
iso_anchor_view_class_init (IsoAnchorViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_anchor_view_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = iso_anchor_view_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "anchorview");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("anchor-moved", ISO_TYPE_ANCHOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void
iso_anchor_view_init (IsoAnchorView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
iso_anchor_view_show (IsoAnchorView *self, const IsoMap *map, const IsoSprite *sprite,
                      const IsoPicture *picture)
{
  IsoGrid grid = iso_map_get_grid (map);

  g_clear_pointer (&self->image, iso_image_unref);
  self->image = iso_map_cut_picture (map, picture, 0);
  self->anchor_x = picture->anchor_x;
  self->anchor_y = picture->anchor_y;
  self->cell_width = sprite->tile_width ? sprite->tile_width : grid.tile_width;
  self->cell_height = self->cell_width * grid.tile_height / grid.tile_width;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
