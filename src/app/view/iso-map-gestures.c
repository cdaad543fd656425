#include "iso-map-gestures.h"

#include <math.h>

#define WHEEL_PAN_STEP 64
/* Scrolling this far on a touchpad, with Ctrl held, is one step of zoom. */
#define TOUCHPAD_ZOOM_STEP 24
/* A primary press that moves less than this is a click. */
#define CLICK_SLACK 4

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, IsoMapGestures *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  self->dragged_x = self->dragged_y = 0;
  self->is_panning = FALSE;
  if (button != GDK_BUTTON_MIDDLE && !(button == GDK_BUTTON_PRIMARY && self->primary_pans))
    gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, IsoMapGestures *self)
{
  if (!self->is_panning && hypot (dx, dy) < CLICK_SLACK)
    return;
  self->is_panning = TRUE;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), "grabbing");
  self->pan (self->view, self->dragged_x - dx, self->dragged_y - dy);
  self->dragged_x = dx;
  self->dragged_y = dy;
}

static void
on_drag_end (IsoMapGestures *self)
{
  gtk_widget_set_cursor (GTK_WIDGET (self->view), NULL);
}

static void
turn_wheel (IsoMapGestures *self, double steps)
{
  double whole;

  self->wheel = modf (self->wheel * steps < 0 ? steps : self->wheel + steps, &whole);
  if (whole != 0)
    self->step_zoom (self->view, (int) whole);
}

static gboolean
on_scroll (GtkEventControllerScroll *scroll, double dx, double dy, IsoMapGestures *self)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE)
    {
      if (state & GDK_CONTROL_MASK)
        turn_wheel (self, -dy / TOUCHPAD_ZOOM_STEP);
      else
        self->pan (self->view, dx, dy);
    }
  else if (state & GDK_SHIFT_MASK)
    self->pan (self->view, dx * WHEEL_PAN_STEP, dy * WHEEL_PAN_STEP);
  else if (dy != 0)
    turn_wheel (self, -dy);
  else
    self->pan (self->view, dx * WHEEL_PAN_STEP, 0);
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
on_pinch_begin (GtkGesture *pinch, GdkEventSequence *sequence, IsoMapGestures *self)
{
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
  self->pinch_zoom = self->get_zoom (self->view);
  self->pinch_middle = get_middle (pinch);
}

static void
on_pinch (GtkGesture *pinch, double factor, IsoMapGestures *self)
{
  graphene_point_t middle = get_middle (pinch);

  self->pan (self->view, self->pinch_middle.x - middle.x, self->pinch_middle.y - middle.y);
  self->set_zoom_about (self->view, self->pinch_zoom * factor, middle);
  self->pinch_middle = middle;
}

void
iso_map_gestures_attach (IsoMapGestures *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (GTK_WIDGET (self->view), scroll);
}
