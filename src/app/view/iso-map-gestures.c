#include "iso-map-gestures.h"

#include <math.h>

#define WHEEL_PAN_STEP 64
/* Scrolling this far on a touchpad, with Ctrl held, is one step of zoom. */
#define TOUCHPAD_ZOOM_STEP 24
/* A primary press that moves less than this is a click. */
#define CLICK_SLACK 4

typedef struct
{
  IsoMapView *view;
  double dragged_x, dragged_y;
  gboolean is_panning;
  double wheel; /* What fine wheels and touchpads have turned toward the next step of zoom. */
  double pinch_zoom;
  graphene_point_t pinch_middle;
} Gestures;

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, Gestures *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  self->dragged_x = self->dragged_y = 0;
  self->is_panning = FALSE;
  if (button != GDK_BUTTON_MIDDLE
      && !(button == GDK_BUTTON_PRIMARY && iso_map_view_get_primary_pans (self->view)))
    gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, Gestures *self)
{
  if (!self->is_panning && hypot (dx, dy) < CLICK_SLACK)
    return;
  self->is_panning = TRUE;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), "grabbing");
  iso_map_view_pan (self->view, self->dragged_x - dx, self->dragged_y - dy);
  self->dragged_x = dx;
  self->dragged_y = dy;
}

static void
on_drag_end (Gestures *self)
{
  gtk_widget_set_cursor (GTK_WIDGET (self->view), NULL);
}

static void
turn_wheel (Gestures *self, double steps)
{
  double whole;

  self->wheel = modf (self->wheel * steps < 0 ? steps : self->wheel + steps, &whole);
  if (whole != 0)
    iso_map_view_step_zoom (self->view, (int) whole);
}

static gboolean
on_scroll (GtkEventControllerScroll *scroll, double dx, double dy, Gestures *self)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE)
    {
      if (state & GDK_CONTROL_MASK)
        turn_wheel (self, -dy / TOUCHPAD_ZOOM_STEP);
      else
        iso_map_view_pan (self->view, dx, dy);
    }
  else if (state & GDK_SHIFT_MASK)
    iso_map_view_pan (self->view, dx * WHEEL_PAN_STEP, dy * WHEEL_PAN_STEP);
  else if (dy != 0)
    turn_wheel (self, -dy);
  else
    iso_map_view_pan (self->view, dx * WHEEL_PAN_STEP, 0);
  return GDK_EVENT_STOP;
}

static graphene_point_t
get_middle (GtkGesture *gesture)
{
  double x = 0, y = 0;

  gtk_gesture_get_bounding_box_center (gesture, &x, &y);
  return GRAPHENE_POINT_INIT (x, y);
}

static void
on_pinch_begin (GtkGesture *pinch, GdkEventSequence *sequence, Gestures *self)
{
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
  self->pinch_zoom = iso_map_view_get_zoom (self->view);
  self->pinch_middle = get_middle (pinch);
}

static void
on_pinch (GtkGesture *pinch, double factor, Gestures *self)
{
  graphene_point_t middle = get_middle (pinch);

  iso_map_view_pan (self->view, self->pinch_middle.x - middle.x, self->pinch_middle.y - middle.y);
  iso_map_view_set_zoom_about (self->view, self->pinch_zoom * factor, middle);
  self->pinch_middle = middle;
}

void
iso_map_gestures_attach (IsoMapView *view)
{
  Gestures *self = g_new0 (Gestures, 1);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  self->view = view;
  g_object_set_data_full (G_OBJECT (view), "iso-map-gestures", self, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (GTK_WIDGET (view), scroll);
}
