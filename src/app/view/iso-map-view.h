/* Shows a map, crisp at any device scale, and lets the user pan and zoom it: wheel, middle drag, two fingers
 * and pinch. Positions called x and y are the widget's own. After an image is reloaded, queue a draw.
 *
 * Signals:
 *   moved ()                   the zoom, the turn or the part that shows has changed
 *   overlay (GtkSnapshot *)    draw small marks over the map, in the widget's coordinates */
#pragma once

#include "iso-patch-painter.h"

#define ISO_TYPE_MAP_VIEW (iso_map_view_get_type ())
G_DECLARE_FINAL_TYPE (IsoMapView, iso_map_view, ISO, MAP_VIEW, GtkWidget)

/* Only what differs from the last version is redrawn. */
void iso_map_view_set_map (IsoMapView *self, const IsoMap *map);
const IsoMap *iso_map_view_get_map (IsoMapView *self);
/* Copies @view and all that it points to, but for the camera's grid and scale, which are the widget's
 * business. A new turn keeps what is in the middle of the widget there. */
void iso_map_view_set_view (IsoMapView *self, const IsoView *view);
/* With the camera in force, whose scale is in device pixels. */
const IsoView *iso_map_view_get_view (IsoMapView *self);
/* The height that stands in for the map where the middle of the widget shows nothing. It starts at 0. */
void iso_map_view_set_ground (IsoMapView *self, double z);

/* Whether dragging with the primary button pans too. A click that does not move is left to others. */
void iso_map_view_set_primary_pans (IsoMapView *self, gboolean pans);
gboolean iso_map_view_get_primary_pans (IsoMapView *self);

/* 1 is 100%. These zoom about the pointer while it is over the widget, and else about the middle. */
double iso_map_view_get_zoom (IsoMapView *self);
void iso_map_view_set_zoom (IsoMapView *self, double zoom);
/* 0 steps go back to 100%. */
void iso_map_view_step_zoom (IsoMapView *self, int steps);
/* Shows the whole map. Before the widget has a size, it does so once it has one. */
void iso_map_view_fit (IsoMapView *self);
void iso_map_view_center_on (IsoMapView *self, IsoPoint point);
/* Pans as little as will bring @point well inside the widget. */
void iso_map_view_reveal (IsoMapView *self, IsoPoint point);
/* What is in the middle of the widget. */
IsoPoint iso_map_view_get_middle (IsoMapView *self);

/* The part of the projection that shows, and how many of its pixels go to one unit of the widget. */
IsoScreenRect iso_map_view_get_viewport (IsoMapView *self);
double iso_map_view_get_device_scale (IsoMapView *self);
graphene_point_t iso_map_view_project (IsoMapView *self, IsoPoint point);
IsoRay iso_map_view_get_ray (IsoMapView *self, double x, double y);
/* What @map, which may be another version than the one on show, has at x, y. */
IsoHit iso_map_view_pick (IsoMapView *self, const IsoMap *map, double x, double y);
/* Whether the last frame showed all that has been asked for. */
gboolean iso_map_view_is_settled (IsoMapView *self);

/* See iso_patch_painter_set_decorator(). */
IsoPatchPainter *iso_map_view_get_painter (IsoMapView *self);
