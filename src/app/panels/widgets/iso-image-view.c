#include "iso-image-view.h"

#include <math.h>

#define PADDING 12
#define MIN_ZOOM (1. / 32)
#define MAX_ZOOM 32

typedef struct
{
  GtkAdjustment *adjustments[2]; /* These and the sizes go by GtkOrientation. */
  int sizes[2];
  double zoom;
  gboolean fitted;
  double pointer[2];
} IsoImageViewPrivate;

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (IsoImageView, iso_image_view, GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (IsoImageView)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

/* Where the image starts in the widget. One that is smaller than the widget is centred. */
static double
get_origin (IsoImageView *self, GtkOrientation axis)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);
  double spare = gtk_widget_get_size (GTK_WIDGET (self), axis) - priv->sizes[axis] * priv->zoom;

  return floor (MAX (spare / 2, PADDING) - gtk_adjustment_get_value (priv->adjustments[axis]));
}

static void
scroll (IsoImageView *self, GtkOrientation axis, double value)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);
  double page = gtk_widget_get_size (GTK_WIDGET (self), axis);

  gtk_adjustment_configure (priv->adjustments[axis], value, 0,
                            MAX (priv->sizes[axis] * priv->zoom + 2 * PADDING, page), page / 10, page * 0.9,
                            page);
}

static void
zoom_about (IsoImageView *self, double factor, const double pivot[2])
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);
  double zoom = CLAMP (priv->zoom * factor, MIN_ZOOM, MAX_ZOOM);
  double values[2];

  for (GtkOrientation axis = 0; axis < 2; axis++)
    values[axis] = (pivot[axis] - get_origin (self, axis)) / priv->zoom * zoom + PADDING - pivot[axis];
  priv->zoom = zoom;
  priv->fitted = FALSE;
  for (GtkOrientation axis = 0; axis < 2; axis++)
    scroll (self, axis, values[axis]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_scroll (IsoImageView *self, double dx, double dy, GtkEventController *controller)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);

  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  zoom_about (self, exp2 (-dy), priv->pointer);
  return GDK_EVENT_STOP;
}

static void
on_motion (IsoImageView *self, double x, double y)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);

  priv->pointer[GTK_ORIENTATION_HORIZONTAL] = x;
  priv->pointer[GTK_ORIENTATION_VERTICAL] = y;
}

static void
iso_image_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  IsoImageView *self = ISO_IMAGE_VIEW (widget);
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);

  if (priv->fitted)
    priv->zoom =
        iso_magnifier_fit (priv->sizes[0], priv->sizes[1], width - 2 * PADDING, height - 2 * PADDING);
  for (GtkOrientation axis = 0; axis < 2; axis++)
    scroll (self, axis, gtk_adjustment_get_value (priv->adjustments[axis]));
}

static void
iso_image_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (ISO_IMAGE_VIEW (object));

  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, priv->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
iso_image_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (ISO_IMAGE_VIEW (object));

  if (id <= PROP_VADJUSTMENT && g_value_get_object (value)
      && g_set_object (&priv->adjustments[id - PROP_HADJUSTMENT], g_value_get_object (value)))
    g_signal_connect_object (g_value_get_object (value), "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                             object, G_CONNECT_SWAPPED);
}

static void
iso_image_view_finalize (GObject *object)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (ISO_IMAGE_VIEW (object));

  for (GtkOrientation axis = 0; axis < 2; axis++)
    g_clear_object (&priv->adjustments[axis]);
  G_OBJECT_CLASS (iso_image_view_parent_class)->finalize (object);
}

static void
iso_image_view_class_init (IsoImageViewClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = iso_image_view_get_property;
  object_class->set_property = iso_image_view_set_property;
  object_class->finalize = iso_image_view_finalize;
  GTK_WIDGET_CLASS (class)->size_allocate = iso_image_view_size_allocate;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
iso_image_view_init (IsoImageView *self)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);
  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL
                                                               | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  *priv = (IsoImageViewPrivate){ .sizes = { 1, 1 }, .zoom = 1, .fitted = TRUE };
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}

void
iso_image_view_set_size (IsoImageView *self, int width, int height)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);

  priv->sizes[GTK_ORIENTATION_HORIZONTAL] = width;
  priv->sizes[GTK_ORIENTATION_VERTICAL] = height;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

IsoMagnifier
iso_image_view_get_magnifier (IsoImageView *self)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);

  return (IsoMagnifier){ priv->zoom, get_origin (self, GTK_ORIENTATION_HORIZONTAL),
                         get_origin (self, GTK_ORIENTATION_VERTICAL) };
}

void
iso_image_view_zoom (IsoImageView *self, int steps)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  zoom_about (self, exp2 (steps),
              (double[]){ gtk_widget_get_width (widget) / 2., gtk_widget_get_height (widget) / 2. });
  priv->fitted = steps == 0;
  gtk_widget_queue_allocate (widget);
}

void
iso_image_view_scroll_to (IsoImageView *self, IsoImageRect rect)
{
  IsoImageViewPrivate *priv = iso_image_view_get_instance_private (self);

  gtk_adjustment_clamp_page (priv->adjustments[GTK_ORIENTATION_HORIZONTAL], rect.x * priv->zoom,
                             (rect.x + rect.width) * priv->zoom + 2 * PADDING);
  gtk_adjustment_clamp_page (priv->adjustments[GTK_ORIENTATION_VERTICAL], rect.y * priv->zoom,
                             (rect.y + rect.height) * priv->zoom + 2 * PADDING);
}
