/* How the mouse, the touchpad and the touchscreen pan and zoom a map view. */
#pragma once

#include <gtk/gtk.h>

typedef struct _IsoMapView IsoMapView;

/* A part of the view, which sets the members down to @primary_pans. */
typedef struct
{
  IsoMapView *view;
  void (*pan) (IsoMapView *view, double dx, double dy);
  void (*step_zoom) (IsoMapView *view, int steps);
  double (*get_zoom) (IsoMapView *view);
  void (*set_zoom_about) (IsoMapView *view, double zoom, graphene_point_t about);
  gboolean primary_pans;

  double dragged_x, dragged_y;
  gboolean is_panning;
  double wheel; /* What fine wheels and touchpads have turned toward the next step of zoom. */
  double pinch_zoom;
  graphene_point_t pinch_middle;
} IsoMapGestures;

void iso_map_gestures_attach (IsoMapGestures *self);
