#include "iso-canvas-input.h"

#include <math.h>

#define DRAG_STEP 4
#define MAX_DRAG_STEPS 256

struct _IsoCanvasInput
{
  GObject parent_instance;
  GtkWidget *canvas;
  IsoMapView *view;
  IsoDecor *decor;
  IsoWorkspace *workspace;
  IsoDriver *driver;
  IsoAim aim;
  IsoModifiers modifiers;
  gboolean is_pressed, is_inside;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (IsoCanvasInput, iso_canvas_input, G_TYPE_OBJECT)

static void
iso_canvas_input_class_init (IsoCanvasInputClass *class)
{
  changed_signal =
      g_signal_new ("changed", ISO_TYPE_CANVAS_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
iso_canvas_input_init (IsoCanvasInput *self)
{
}

static void
set_aim_kind (IsoCanvasInput *self, IsoAimKind kind)
{
  self->aim.kind = kind;
  g_signal_emit (self, changed_signal, 0);
}

static void
read_modifiers (IsoCanvasInput *self, GdkModifierType state)
{
  self->modifiers = (state & GDK_SHIFT_MASK ? ISO_MODIFIER_SHIFT : 0)
                    | (state & GDK_CONTROL_MASK ? ISO_MODIFIER_CONTROL : 0)
                    | (state & GDK_ALT_MASK ? ISO_MODIFIER_ALT : 0);
}

static IsoPointer
aim_at (IsoCanvasInput *self, double x, double y)
{
  self->aim.position = GRAPHENE_POINT_INIT (x, y);
  self->aim.hit = iso_map_view_pick (self->view, iso_workspace_get_map (self->workspace), x, y);
  set_aim_kind (self, ISO_AIM_POINTER);
  return (IsoPointer){ iso_map_view_get_ray (self->view, x, y), self->aim.hit, self->modifiers,
                       iso_decor_find_tag (self->decor, x, y) };
}

static void
move_to (IsoCanvasInput *self, double x, double y)
{
  IsoPointer pointer = aim_at (self, x, y);

  iso_driver_move (self->driver, &pointer);
}

/* A stroke that acts on faces gets every one on the way. */
static void
drag_to (IsoCanvasInput *self, double x, double y)
{
  graphene_point_t from = self->aim.position;
  int n_steps = iso_driver_follows_surfaces (self->driver)
                    ? (int) MIN (hypot (x - from.x, y - from.y) / DRAG_STEP, MAX_DRAG_STEPS)
                    : 0;

  for (int i = 1; i < n_steps; i++)
    move_to (self, from.x + (x - from.x) * i / n_steps, from.y + (y - from.y) * i / n_steps);
  move_to (self, x, y);
}

static void
leave (IsoCanvasInput *self)
{
  if (self->is_pressed || self->is_inside || self->aim.kind != ISO_AIM_POINTER)
    return;
  iso_driver_leave (self->driver);
  set_aim_kind (self, ISO_AIM_NONE);
}

static void
on_motion (GtkEventController *motion, double x, double y, IsoCanvasInput *self)
{
  /* GTK repeats the last position after a layout, which must not take over from the keyboard. */
  gboolean has_moved = !graphene_point_near (&self->aim.position, &GRAPHENE_POINT_INIT (x, y), 0.5F);

  self->is_inside = TRUE;
  if (self->is_pressed || !(has_moved || self->aim.kind == ISO_AIM_NONE))
    return;
  read_modifiers (self, gtk_event_controller_get_current_event_state (motion));
  move_to (self, x, y);
}

static void
on_leave (IsoCanvasInput *self)
{
  self->is_inside = FALSE;
  leave (self);
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, IsoCanvasInput *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));
  IsoPointer pointer;

  gtk_widget_grab_focus (self->canvas);
  if (button != GDK_BUTTON_SECONDARY
      && (button != GDK_BUTTON_PRIMARY || iso_map_view_get_primary_pans (self->view)))
    {
      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  read_modifiers (self, gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag)));
  self->is_pressed = TRUE;
  pointer = aim_at (self, x, y);
  iso_driver_press (self->driver, &pointer, button == GDK_BUTTON_PRIMARY ? ISO_BUTTON_USE : ISO_BUTTON_ERASE);
}

/* GTK merges the motions of a frame into one @event, which ended at @x, @y. A curve needs them all. */
static void
replay_history (IsoCanvasInput *self, GdkEvent *event, double x, double y)
{
  guint n_steps = 0;
  g_autofree GdkTimeCoord *steps = NULL;
  double event_x, event_y;

  if (!event || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || !gdk_event_get_position (event, &event_x, &event_y))
    return;
  steps = gdk_event_get_history (event, &n_steps);
  for (guint i = 0; i < n_steps; i++)
    drag_to (self, steps[i].axes[GDK_AXIS_X] - event_x + x, steps[i].axes[GDK_AXIS_Y] - event_y + y);
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, IsoCanvasInput *self)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (drag);
  double x, y;

  if (!self->is_pressed || !gtk_gesture_drag_get_start_point (drag, &x, &y))
    return;
  read_modifiers (self, gtk_event_controller_get_current_event_state (controller));
  replay_history (self, gtk_event_controller_get_current_event (controller), x + dx, y + dy);
  drag_to (self, x + dx, y + dy);
}

static void
on_drag_end (GtkGestureDrag *drag, double dx, double dy, IsoCanvasInput *self)
{
  if (!self->is_pressed)
    return;
  on_drag_update (drag, dx, dy, self);
  self->is_pressed = FALSE;
  iso_driver_release (self->driver);
  leave (self);
}

static void
on_drag_cancel (IsoCanvasInput *self)
{
  if (!self->is_pressed)
    return;
  self->is_pressed = FALSE;
  iso_driver_cancel (self->driver);
  leave (self);
}

IsoCell
iso_side_get_screen_step (IsoSide side, int turn)
{
  return iso_cell_neighbour ((IsoCell){ 0, 0, 0 },
                             iso_side_orient (side, iso_orientation_from_turns (-turn)));
}

/* Where nothing has been aimed at yet, the cursor starts in the middle of the view. */
static IsoCell
find_cursor (IsoCanvasInput *self)
{
  int level = iso_toolbox_get_level (iso_workspace_get_toolbox (self->workspace));
  IsoRay middle = iso_map_view_get_ray (self->view, gtk_widget_get_width (self->canvas) / 2.0,
                                        gtk_widget_get_height (self->canvas) / 2.0);

  return self->aim.kind == ISO_AIM_NONE ? iso_point_get_cell (iso_ray_at_height (middle, level))
                                        : iso_driver_get_cursor (self->driver);
}

static void
put_cursor (IsoCanvasInput *self, IsoCell cell)
{
  iso_driver_set_cursor (self->driver, cell, self->modifiers);
  set_aim_kind (self, ISO_AIM_CURSOR);
  iso_map_view_reveal (self->view, iso_cell_get_foot (cell));
}

static gboolean
step_cursor (IsoCanvasInput *self, IsoSide side)
{
  IsoCell step = iso_side_get_screen_step (side, iso_workspace_get_turn (self->workspace));

  /* With these the arrows are commands. */
  if (self->modifiers & (ISO_MODIFIER_CONTROL | ISO_MODIFIER_ALT))
    return GDK_EVENT_PROPAGATE;
  if (!self->is_pressed)
    put_cursor (self, iso_cell_offset (find_cursor (self), step.x, step.y, 0));
  return GDK_EVENT_STOP;
}

static gboolean
use_cursor (IsoCanvasInput *self, IsoButton button)
{
  /* Alt+Enter is a command. */
  if (self->modifiers & ISO_MODIFIER_ALT)
    return GDK_EVENT_PROPAGATE;
  if (self->is_pressed)
    return GDK_EVENT_STOP;
  if (self->aim.kind != ISO_AIM_CURSOR)
    put_cursor (self, find_cursor (self));
  iso_driver_activate (self->driver, button, self->modifiers);
  return GDK_EVENT_STOP;
}

static gboolean
hold_space (IsoCanvasInput *self, gboolean is_held)
{
  iso_map_view_set_primary_pans (self->view, is_held);
  gtk_widget_set_cursor_from_name (self->canvas, is_held ? "grab" : NULL);
  return GDK_EVENT_STOP;
}

/* A key event's state is from before the key itself went down or up. */
static void
follow_modifier_key (IsoCanvasInput *self, guint key, GdkModifierType state, gboolean is_down)
{
  GdkModifierType own = (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R ? GDK_SHIFT_MASK : 0)
                        | (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? GDK_CONTROL_MASK : 0)
                        | (key == GDK_KEY_Alt_L || key == GDK_KEY_Alt_R ? GDK_ALT_MASK : 0);

  read_modifiers (self, is_down ? state | own : state & ~own);
  if (own)
    iso_canvas_input_aim_again (self);
}

static gboolean
on_key_pressed (IsoCanvasInput *self, guint key, guint code, GdkModifierType state)
{
  follow_modifier_key (self, key, state, TRUE);
  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return step_cursor (self, ISO_SIDE_NW);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return step_cursor (self, ISO_SIDE_NE);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return step_cursor (self, ISO_SIDE_SE);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return step_cursor (self, ISO_SIDE_SW);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      return use_cursor (self, ISO_BUTTON_USE);
    case GDK_KEY_BackSpace:
      return use_cursor (self, ISO_BUTTON_ERASE);
    case GDK_KEY_space:
      return hold_space (self, TRUE);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static void
on_key_released (IsoCanvasInput *self, guint key, guint code, GdkModifierType state)
{
  follow_modifier_key (self, key, state, FALSE);
  if (key == GDK_KEY_space)
    hold_space (self, FALSE);
}

static void
on_focus_leave (IsoCanvasInput *self)
{
  hold_space (self, FALSE);
}

IsoCanvasInput *
iso_canvas_input_new (GtkWidget *canvas, IsoMapView *view, IsoDecor *decor, IsoWorkspace *workspace)
{
  IsoCanvasInput *self = g_object_new (ISO_TYPE_CANVAS_INPUT, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new (), *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->canvas = canvas;
  self->view = view;
  self->decor = decor;
  self->workspace = workspace;
  self->driver = iso_workspace_get_driver (workspace);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (on_drag_begin), self, 0);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (on_drag_update), self, 0);
  g_signal_connect_object (drag, "drag-end", G_CALLBACK (on_drag_end), self, 0);
  g_signal_connect_object (drag, "cancel", G_CALLBACK (on_drag_cancel), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "enter", G_CALLBACK (on_motion), self, 0);
  g_signal_connect_object (motion, "motion", G_CALLBACK (on_motion), self, 0);
  g_signal_connect_object (motion, "leave", G_CALLBACK (on_leave), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (on_key_released), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_focus_leave), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (canvas, motion);
  gtk_widget_add_controller (canvas, keys);
  gtk_widget_add_controller (canvas, focus);
  return self;
}

const IsoAim *
iso_canvas_input_get_aim (IsoCanvasInput *self)
{
  return &self->aim;
}

void
iso_canvas_input_aim_again (IsoCanvasInput *self)
{
  if (self->aim.kind == ISO_AIM_POINTER)
    move_to (self, self->aim.position.x, self->aim.position.y);
}
