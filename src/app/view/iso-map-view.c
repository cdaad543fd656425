#include "iso-map-view.h"

#include "iso-map-gestures.h"
#include <math.h>

#define FIT_MARGIN 0.9
#define MAX_FIT_ZOOM 2.0
#define REVEAL_MARGIN 72

struct _IsoMapView
{
  GtkWidget parent_instance;
  IsoPatchPainter *painter;
  IsoMap *map;
  IsoView *view;

  IsoScreenPoint center;
  double device_scale;
  double ground;
  IsoPoint pivot; /* Kept from turn to turn, so that four of them come back to the same view. */
  gboolean has_pivot;
  gboolean must_fit, is_settled;
  IsoMapGestures gestures;
  GtkEventControllerMotion *motion;
  graphene_point_t pointer;
  guint redraw_source, moved_source;
};

enum
{
  MOVED,
  OVERLAY,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (IsoMapView, iso_map_view, GTK_TYPE_WIDGET)

static void
redraw (IsoMapView *self)
{
  self->is_settled = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_center (IsoMapView *self, IsoScreenPoint center)
{
  IsoScreenRect world = iso_camera_bound_cells (self->view->camera, ISO_CELL_BOX_WORLD);

  self->center.x = CLAMP (center.x, world.x, world.x + world.width);
  self->center.y = CLAMP (center.y, world.y, world.y + world.height);
  self->has_pivot = self->must_fit = FALSE;
  redraw (self);
}

static void
move_to (IsoMapView *self, IsoScreenPoint center)
{
  set_center (self, center);
  g_signal_emit (self, signals[MOVED], 0);
}

static void
fit_now (IsoMapView *self)
{
  IsoCamera *camera = &self->view->camera;
  IsoScreenRect viewport = iso_map_view_get_viewport (self), bounds;
  double factor;

  camera->scale = iso_camera_snap_scale (camera->grid, self->device_scale);
  /* The estimate goes by whole chunks, which would put a small selection off-centre. */
  bounds = (self->view->mask ? iso_renderer_bound_closely : iso_renderer_estimate_bounds) (
      iso_patch_painter_get_renderer (self->painter), self->map, self->view);
  if (iso_screen_rect_is_empty (bounds))
    {
      set_center (self, iso_camera_project (*camera, (IsoPoint){ 0, 0, self->ground }));
      return;
    }
  factor =
      FIT_MARGIN * MIN ((double) viewport.width / bounds.width, (double) viewport.height / bounds.height);
  factor = iso_camera_snap_scale (camera->grid, camera->scale * MIN (factor, MAX_FIT_ZOOM)) / camera->scale;
  camera->scale *= factor;
  set_center (self, (IsoScreenPoint){ (bounds.x + bounds.width / 2.0) * factor,
                                      (bounds.y + bounds.height / 2.0) * factor });
}

static void
set_scale_about (IsoMapView *self, double scale, graphene_point_t about)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double factor = scale / self->view->camera.scale;
  double dx = (about.x - gtk_widget_get_width (widget) / 2.0) * self->device_scale;
  double dy = (about.y - gtk_widget_get_height (widget) / 2.0) * self->device_scale;

  self->view->camera.scale = scale;
  move_to (self,
           (IsoScreenPoint){ (self->center.x + dx) * factor - dx, (self->center.y + dy) * factor - dy });
}

static graphene_point_t
get_zoom_anchor (IsoMapView *self)
{
  if (gtk_event_controller_motion_contains_pointer (self->motion))
    return self->pointer;
  return GRAPHENE_POINT_INIT (gtk_widget_get_width (GTK_WIDGET (self)) / 2.0F,
                              gtk_widget_get_height (GTK_WIDGET (self)) / 2.0F);
}

/* The scale factor is rounded up; only newer versions of GTK know the true scale. */
static void
follow_device_scale (IsoMapView *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
  IsoCamera *camera = &self->view->camera;
  double scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)), factor;

  if (surface && g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale"))
    g_object_get (surface, "scale", &scale, NULL);
  if (scale == self->device_scale)
    return;
  factor = iso_camera_snap_scale (camera->grid, camera->scale * scale / self->device_scale) / camera->scale;
  self->device_scale = scale;
  camera->scale *= factor;
  self->center = (IsoScreenPoint){ self->center.x * factor, self->center.y * factor };
}

static void
emit_moved (gpointer data)
{
  IsoMapView *self = data;

  self->moved_source = 0;
  g_signal_emit (self, signals[MOVED], 0);
}

static void
draw_the_rest (gpointer data)
{
  IsoMapView *self = data;

  self->redraw_source = 0;
  redraw (self);
}

static void
iso_map_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  IsoMapView *self = ISO_MAP_VIEW (widget);

  follow_device_scale (self);
  if (self->must_fit && width > 0 && height > 0)
    fit_now (self);
  /* Listeners may change labels, which they must not do during layout. */
  if (!self->moved_source)
    self->moved_source = g_idle_add_once (emit_moved, self);
}

/* At a fractional scale the widget can start between two device pixels, which would blur the map. */
static void
snap_to_device_pixels (IsoMapView *self, GtkSnapshot *snapshot)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  graphene_point_t corner = { 0, 0 };
  double x, y;

  gtk_native_get_surface_transform (native, &x, &y);
  if (gtk_widget_compute_point (GTK_WIDGET (self), GTK_WIDGET (native), &GRAPHENE_POINT_INIT (0, 0), &corner))
    {
      x = (x + corner.x) * self->device_scale;
      y = (y + corner.y) * self->device_scale;
    }
  gtk_snapshot_scale (snapshot, 1 / self->device_scale, 1 / self->device_scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (floor (x) - x, floor (y) - y));
}

static void
iso_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IsoMapView *self = ISO_MAP_VIEW (widget);

  follow_device_scale (self);
  gtk_snapshot_save (snapshot);
  snap_to_device_pixels (self, snapshot);
  self->is_settled =
      iso_patch_painter_snapshot (self->painter, gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                  snapshot, self->map, self->view, iso_map_view_get_viewport (self));
  gtk_snapshot_restore (snapshot);
  g_signal_emit (self, signals[OVERLAY], 0, snapshot);
  if (!self->is_settled && !self->redraw_source)
    self->redraw_source = g_idle_add_once (draw_the_rest, self);
}

static void
iso_map_view_finalize (GObject *object)
{
  IsoMapView *self = ISO_MAP_VIEW (object);

  g_clear_handle_id (&self->redraw_source, g_source_remove);
  g_clear_handle_id (&self->moved_source, g_source_remove);
  iso_patch_painter_free (self->painter);
  iso_map_unref (self->map);
  iso_view_free (self->view);
  G_OBJECT_CLASS (iso_map_view_parent_class)->finalize (object);
}

static void
iso_map_view_class_init (IsoMapViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = iso_map_view_finalize;
  widget_class->size_allocate = iso_map_view_size_allocate;
  widget_class->snapshot = iso_map_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "mapview");
  signals[MOVED] =
      g_signal_new ("moved", ISO_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[OVERLAY] = g_signal_new ("overlay", ISO_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, GTK_TYPE_SNAPSHOT);
}

/* Moves the view, not the map: a positive @dx shows what lies further right. */
static void
pan (IsoMapView *self, double dx, double dy)
{
  move_to (self, (IsoScreenPoint){ self->center.x + dx * self->device_scale,
                                   self->center.y + dy * self->device_scale });
}

static void
set_zoom_about (IsoMapView *self, double zoom, graphene_point_t about)
{
  set_scale_about (self, iso_camera_snap_scale (self->view->camera.grid, zoom * self->device_scale), about);
}

static void
track_pointer (IsoMapView *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT (x, y);
}

static void
iso_map_view_init (IsoMapView *self)
{
  self->painter = iso_patch_painter_new ();
  self->map = iso_map_new (ISO_GRID_DEFAULT);
  self->view = iso_view_copy (&ISO_VIEW_INIT (ISO_GRID_DEFAULT));
  self->device_scale = 1;
  self->motion = GTK_EVENT_CONTROLLER_MOTION (gtk_event_controller_motion_new ());
  g_signal_connect_swapped (self->motion, "enter", G_CALLBACK (track_pointer), self);
  g_signal_connect_swapped (self->motion, "motion", G_CALLBACK (track_pointer), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->motion));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  self->gestures =
      (IsoMapGestures){ self, pan, iso_map_view_step_zoom, iso_map_view_get_zoom, set_zoom_about };
  iso_map_gestures_attach (&self->gestures);
}

/* Changes the projection, and keeps the same thing in the middle. */
static void
reproject (IsoMapView *self, IsoCamera camera)
{
  gboolean must_fit = self->must_fit;

  self->pivot = iso_map_view_get_middle (self);
  self->view->camera = camera;
  set_center (self, iso_camera_project (camera, self->pivot));
  self->has_pivot = TRUE;
  self->must_fit = must_fit;
  g_signal_emit (self, signals[MOVED], 0);
}

void
iso_map_view_set_map (IsoMapView *self, const IsoMap *map)
{
  IsoMap *old = self->map;
  IsoCamera camera = self->view->camera;

  if (map == old)
    return;
  camera.grid = iso_map_get_grid (map);
  self->map = iso_map_ref (map);
  if (!iso_camera_equal (camera, self->view->camera))
    {
      self->pivot = iso_ray_at_height (iso_camera_get_ray (self->view->camera, self->center), self->ground);
      self->has_pivot = TRUE;
      camera.scale = iso_camera_snap_scale (camera.grid, camera.scale);
      reproject (self, camera);
    }
  iso_map_unref (old);
  redraw (self);
}

const IsoMap *
iso_map_view_get_map (IsoMapView *self)
{
  return self->map;
}

void
iso_map_view_set_view (IsoMapView *self, const IsoView *view)
{
  IsoView *copy = iso_view_copy (view);

  copy->camera = (IsoCamera){ self->view->camera.grid, view->camera.turn, self->view->camera.scale };
  if (copy->camera.turn != self->view->camera.turn)
    reproject (self, copy->camera);
  iso_view_free (self->view);
  self->view = copy;
  redraw (self);
}

const IsoView *
iso_map_view_get_view (IsoMapView *self)
{
  return self->view;
}

void
iso_map_view_set_ground (IsoMapView *self, double z)
{
  self->has_pivot &= z == self->ground;
  self->ground = z;
}

void
iso_map_view_set_primary_pans (IsoMapView *self, gboolean pans)
{
  self->gestures.primary_pans = pans;
}

gboolean
iso_map_view_get_primary_pans (IsoMapView *self)
{
  return self->gestures.primary_pans;
}

double
iso_map_view_get_zoom (IsoMapView *self)
{
  return self->view->camera.scale / self->device_scale;
}

void
iso_map_view_set_zoom (IsoMapView *self, double zoom)
{
  set_zoom_about (self, zoom, get_zoom_anchor (self));
}

void
iso_map_view_step_zoom (IsoMapView *self, int steps)
{
  IsoCamera camera = self->view->camera;

  if (steps == 0)
    iso_map_view_set_zoom (self, 1);
  else
    set_scale_about (self, iso_camera_step_scale (camera.grid, camera.scale, steps), get_zoom_anchor (self));
}

void
iso_map_view_fit (IsoMapView *self)
{
  self->must_fit = TRUE;
  if (iso_screen_rect_is_empty (iso_map_view_get_viewport (self)))
    return;
  fit_now (self);
  g_signal_emit (self, signals[MOVED], 0);
}

void
iso_map_view_center_on (IsoMapView *self, IsoPoint point)
{
  move_to (self, iso_camera_project (self->view->camera, point));
}

/* How far @position lies outside the middle part of @length. */
static double
measure_overhang (double position, double length)
{
  double margin = MIN (REVEAL_MARGIN, length / 2);

  return position - CLAMP (position, margin, length - margin);
}

void
iso_map_view_reveal (IsoMapView *self, IsoPoint point)
{
  graphene_point_t at = iso_map_view_project (self, point);
  double dx = measure_overhang (at.x, gtk_widget_get_width (GTK_WIDGET (self)));
  double dy = measure_overhang (at.y, gtk_widget_get_height (GTK_WIDGET (self)));

  if (dx != 0 || dy != 0)
    pan (self, dx, dy);
}

IsoPoint
iso_map_view_get_middle (IsoMapView *self)
{
  IsoHit hit;

  if (self->has_pivot)
    return self->pivot;
  hit = iso_renderer_pick (iso_patch_painter_get_renderer (self->painter), self->map, self->view,
                           iso_screen_point_get_pixel (self->center));
  return iso_ray_at_height (iso_camera_get_ray (self->view->camera, self->center),
                            hit.kind == ISO_HIT_NOTHING ? self->ground : hit.point.z);
}

IsoScreenRect
iso_map_view_get_viewport (IsoMapView *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self)) * self->device_scale;
  double height = gtk_widget_get_height (GTK_WIDGET (self)) * self->device_scale;

  return (IsoScreenRect){ llround (self->center.x - floor (width / 2)),
                          llround (self->center.y - floor (height / 2)), (gint64) ceil (width),
                          (gint64) ceil (height) };
}

double
iso_map_view_get_device_scale (IsoMapView *self)
{
  return self->device_scale;
}

graphene_point_t
iso_map_view_project (IsoMapView *self, IsoPoint point)
{
  IsoScreenPoint at = iso_camera_project (self->view->camera, point);
  IsoScreenRect viewport = iso_map_view_get_viewport (self);

  return GRAPHENE_POINT_INIT ((at.x - viewport.x) / self->device_scale,
                              (at.y - viewport.y) / self->device_scale);
}

static IsoPixel
get_pixel (IsoMapView *self, double x, double y)
{
  IsoScreenRect viewport = iso_map_view_get_viewport (self);

  return iso_screen_point_get_pixel (
      (IsoScreenPoint){ viewport.x + x * self->device_scale, viewport.y + y * self->device_scale });
}

IsoRay
iso_map_view_get_ray (IsoMapView *self, double x, double y)
{
  IsoPixel pixel = get_pixel (self, x, y);

  return iso_camera_get_ray (self->view->camera, (IsoScreenPoint){ pixel.x + 0.5, pixel.y + 0.5 });
}

IsoHit
iso_map_view_pick (IsoMapView *self, const IsoMap *map, double x, double y)
{
  return iso_renderer_pick (iso_patch_painter_get_renderer (self->painter), map, self->view,
                            get_pixel (self, x, y));
}

gboolean
iso_map_view_is_settled (IsoMapView *self)
{
  return self->is_settled && !self->moved_source;
}

IsoPatchPainter *
iso_map_view_get_painter (IsoMapView *self)
{
  return self->painter;
}
