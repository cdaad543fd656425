/* The whole map in small, with a frame round what the canvas shows. A click or a drag moves that frame. */
#include "iso-accessible.h"
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

#define WIDTH 220
#define HEIGHT 130
/* An edit reaches the canvas in one frame, and the minimap in a later one. */
#define DELAY_MILLISECONDS 150

G_DECLARE_FINAL_TYPE (IsoMinimap, iso_minimap, ISO, MINIMAP, AdwBin)

struct _IsoMinimap
{
  AdwBin parent_instance;
  IsoWorkspace *workspace;
  IsoMapView *main, *view; /* The second exists only while it is switched on. */
  IsoCellBox fitted;
  guint timer;
};

G_DEFINE_FINAL_TYPE (IsoMinimap, iso_minimap, ADW_TYPE_BIN)

static void
draw_frame (IsoMinimap *self, GtkSnapshot *snapshot)
{
  static const GdkRGBA ink = { 0.21F, 0.52F, 0.89F, 1 };
  GtkWidget *main = GTK_WIDGET (self->main);
  graphene_point_t first = iso_map_view_project (self->view, iso_map_view_get_ray (self->main, 0, 0).origin);
  graphene_point_t last = iso_map_view_project (
      self->view,
      iso_map_view_get_ray (self->main, gtk_widget_get_width (main), gtk_widget_get_height (main)).origin);
  graphene_rect_t frame =
      GRAPHENE_RECT_INIT (first.x - 1, first.y - 1, last.x - first.x + 2, last.y - first.y + 2);
  GskRoundedRect outline;

  if (graphene_rect_intersection (&frame, &GRAPHENE_RECT_INIT (0, 0, WIDTH, HEIGHT), &frame))
    gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, &frame, 2),
                                (float[]){ 2, 2, 2, 2 }, (GdkRGBA[]){ ink, ink, ink, ink });
}

static void
update (IsoMinimap *self)
{
  const IsoMap *map = iso_workspace_get_map (self->workspace);
  gboolean is_on = (iso_workspace_get_switches (self->workspace) & ISO_SWITCH_MINIMAP) != 0;
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (map));
  IsoCellBox bounds = iso_map_get_bounds (map);
  gboolean refits = !self->view || memcmp (&bounds, &self->fitted, sizeof bounds) != 0;

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), is_on);
  if (is_on != (self->view != NULL))
    {
      self->view = is_on ? g_object_new (ISO_TYPE_MAP_VIEW, "can-target", FALSE, "width-request", WIDTH,
                                         "height-request", HEIGHT, NULL)
                         : NULL;
      adw_bin_set_child (ADW_BIN (self), (GtkWidget *) self->view);
      if (is_on)
        g_signal_connect_swapped (self->view, "overlay", G_CALLBACK (draw_frame), self);
    }
  if (!is_on)
    return;
  view.camera.turn = iso_workspace_get_turn (self->workspace);
  refits |= view.camera.turn != iso_map_view_get_view (self->view)->camera.turn;
  self->fitted = bounds;
  iso_map_view_set_map (self->view, map);
  iso_map_view_set_view (self->view, &view);
  if (refits)
    iso_map_view_fit (self->view);
}

static void
update_soon (IsoMinimap *self)
{
  if (self->view && !self->timer)
    self->timer = g_timeout_add_once (DELAY_MILLISECONDS, (GSourceOnceFunc) update, self);
}

static void
redraw (IsoMinimap *self)
{
  if (self->view)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
on_drag (GtkGesture *drag, double dx, double dy, IsoMinimap *self)
{
  double x, y;

  if (self->view && gtk_gesture_get_point (drag, NULL, &x, &y))
    iso_map_view_center_on (self->main, iso_map_view_get_ray (self->view, x, y).origin);
}

static void
iso_minimap_finalize (GObject *object)
{
  g_clear_handle_id (&ISO_MINIMAP (object)->timer, g_source_remove);
  g_object_unref (ISO_MINIMAP (object)->workspace);
  G_OBJECT_CLASS (iso_minimap_parent_class)->finalize (object);
}

static void
iso_minimap_class_init (IsoMinimapClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_minimap_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
iso_minimap_init (IsoMinimap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_css_class (GTK_WIDGET (self), "floating");
  iso_accessible_set_name (GTK_WIDGET (self), _ ("Minimap"));
}

GtkWidget *
iso_minimap_new (IsoCanvas *canvas)
{
  IsoMinimap *self =
      g_object_new (iso_minimap_get_type (), "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);

  self->workspace = g_object_ref (iso_canvas_get_workspace (canvas));
  self->main = iso_canvas_get_view (canvas);
  g_signal_connect_object (self->workspace, "view-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "images-changed", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (iso_workspace_get_document (self->workspace), "changed", G_CALLBACK (update_soon),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->main, "moved", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
