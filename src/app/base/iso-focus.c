#include "iso-focus.h"

struct _IsoFocus
{
  GObject parent_instance;
  GtkWindow *window;
  GtkWidget *canvas;
  gboolean is_pressed, follows_click; /* The second lasts until a key is pressed outside a popover. */
  GtkWidget *clicked;                 /* Weak, and kept until the click has had its effect. */
  GtkWidget *keyed;                   /* Weak: the field that the last key went down in. */
  guint settler;
};

G_DEFINE_FINAL_TYPE (IsoFocus, iso_focus, G_TYPE_OBJECT)

/* The whole of the field that @widget is a part of, with its icons and buttons, or NULL. */
static GtkWidget *
find_field (GtkWidget *widget)
{
  GtkWidget *field = NULL;

  for (; widget && !GTK_IS_NATIVE (widget); widget = gtk_widget_get_parent (widget))
    if (GTK_IS_EDITABLE (widget) || GTK_IS_TEXT_VIEW (widget))
      field = widget;
  return field;
}

gboolean
iso_focus_is_typing (GtkWindow *window)
{
  return find_field (gtk_window_get_focus (window)) != NULL;
}

static gboolean
is_in_popover (GtkWidget *widget)
{
  return GTK_IS_POPOVER (gtk_widget_get_native (widget));
}

/* A spin button's plus and minus are no invitation to type. */
static gboolean
is_stepper (GtkWidget *widget)
{
  return GTK_IS_SPIN_BUTTON (find_field (widget)) && gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON);
}

/* This runs once GTK, and whatever was clicked, have put the focus where they would have it. */
static gboolean
settle (gpointer data)
{
  IsoFocus *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window), *clicked = self->clicked;
  GtkWidget *wanted = find_field (clicked);

  self->settler = 0;
  if (self->is_pressed || !gtk_widget_get_mapped (self->canvas))
    return G_SOURCE_REMOVE;
  g_clear_weak_pointer (&self->clicked);
  if (focus && is_in_popover (focus) && gtk_widget_get_mapped (focus) && !(wanted && is_in_popover (wanted)))
    return G_SOURCE_REMOVE;
  if (wanted && !is_stepper (clicked))
    {
      if (wanted != find_field (focus))
        gtk_widget_grab_focus (wanted);
    }
  /* A field that has the focus after a click elsewhere was given it on purpose, as a new layer's name is. */
  else if (wanted || !focus || !gtk_widget_get_mapped (focus) || (self->follows_click && !find_field (focus)))
    gtk_widget_grab_focus (self->canvas);
  return G_SOURCE_REMOVE;
}

/* Its priority puts it before the next key. */
static void
queue_settle (IsoFocus *self)
{
  if (!self->settler)
    self->settler = g_idle_add_full (G_PRIORITY_HIGH, settle, self, NULL);
}

static void
take_press (IsoFocus *self, GdkEvent *event)
{
  GtkNative *native = gtk_native_get_for_surface (gdk_event_get_surface (event));
  double x, y, left, top;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);
  g_set_weak_pointer (&self->clicked, gtk_widget_pick (GTK_WIDGET (native), x - left, y - top, 0));
  self->is_pressed = self->follows_click = TRUE;
  /* The typing ends before the click has its effect. */
  if (!GTK_IS_POPOVER (native) && !find_field (self->clicked) && iso_focus_is_typing (self->window))
    gtk_widget_grab_focus (self->canvas);
}

/* It waits for the key to come up, or a held Enter would go on to use the tool. */
static void
take_key_release (IsoFocus *self, guint key)
{
  GtkWidget *field = find_field (gtk_window_get_focus (self->window));
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (field && field == self->keyed && !is_in_popover (field)
      && (key == GDK_KEY_Escape || (is_enter && !GTK_IS_TEXT_VIEW (field))))
    gtk_widget_grab_focus (self->canvas);
}

static gboolean
on_event (IsoFocus *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    take_press (self, event);
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    {
      self->is_pressed = FALSE;
      self->follows_click = TRUE;
      queue_settle (self);
    }
  else if (type == GDK_KEY_PRESS)
    {
      GtkWidget *focus = gtk_window_get_focus (self->window);

      self->is_pressed = FALSE;
      self->follows_click = self->follows_click && focus && is_in_popover (focus);
      g_clear_weak_pointer (&self->clicked);
      g_set_weak_pointer (&self->keyed, find_field (focus));
    }
  else if (type == GDK_KEY_RELEASE)
    take_key_release (self, gdk_key_event_get_keyval (event));
  return GDK_EVENT_PROPAGATE;
}

/* An open popover's events do not pass through its window, so each is watched too. */
static void
watch_events (IsoFocus *self, GtkWidget *native)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_object (events, "event", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (native, events);
}

static void
on_popover_closed (IsoFocus *self)
{
  /* The button may have come up outside it, unseen. */
  self->is_pressed = FALSE;
  if (self->follows_click)
    queue_settle (self);
}

static void
on_focus_moved (IsoFocus *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GtkWidget *holder =
      focus && is_in_popover (focus) ? GTK_WIDGET (gtk_widget_get_native (focus)) : find_field (focus);

  if (self->follows_click)
    queue_settle (self);
  /* One that has had the focus before is being watched already. */
  if (!holder || g_signal_handler_find (holder, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self))
    return;
  if (GTK_IS_POPOVER (holder))
    watch_events (self, holder);
  g_signal_connect_object (
      holder, "unmap", GTK_IS_POPOVER (holder) ? G_CALLBACK (on_popover_closed) : G_CALLBACK (queue_settle),
      self, G_CONNECT_SWAPPED);
}

static void
iso_focus_dispose (GObject *object)
{
  IsoFocus *self = ISO_FOCUS (object);

  g_clear_handle_id (&self->settler, g_source_remove);
  g_clear_weak_pointer (&self->clicked);
  g_clear_weak_pointer (&self->keyed);
  G_OBJECT_CLASS (iso_focus_parent_class)->dispose (object);
}

static void
iso_focus_class_init (IsoFocusClass *class)
{
  G_OBJECT_CLASS (class)->dispose = iso_focus_dispose;
}

static void
iso_focus_init (IsoFocus *self)
{
}

IsoFocus *
iso_focus_new (GtkWindow *window, GtkWidget *canvas)
{
  IsoFocus *self = g_object_new (ISO_TYPE_FOCUS, NULL);

  self->window = window;
  self->canvas = canvas;
  watch_events (self, GTK_WIDGET (window));
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                           G_CONNECT_SWAPPED);
  return self;
}
