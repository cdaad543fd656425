/* A flat, convex piece of surface within the unit cube, and how a texture lies on it. */
#pragma once

#include "iso-coords.h"

/* Clipping may add a corner, so what is to be clipped has fewer. */
#define ISO_MAX_CORNERS 8

typedef struct
{
  int n_corners; /* 0 if it was clipped away. */
  /* In order: the cross product of one edge and the next points along @normal. */
  IsoPoint corners[ISO_MAX_CORNERS];
  IsoPoint normal; /* Of unit length. */
  /* The texture is a rectangle in the polygon's plane: (u, v) lies at top_left + u * across + v * down. */
  IsoPoint top_left, across, down;
  gboolean is_cut; /* The edge from the last corner to the first is where it was clipped. */
} IsoPolygon;

/* Finds its normal, and lays the texture on as docs/geometry.md says. No three corners may be in line. */
IsoPolygon iso_polygon_from_corners (const IsoPoint *corners, int n_corners);
/* Its other side. */
IsoPolygon iso_polygon_flip (IsoPolygon self);
/* Turned about the middle of the cube, texture and all. */
IsoPolygon iso_polygon_turn (IsoPolygon self, int turns);
/* The part whose dot product with @outward is at most @limit. */
IsoPolygon iso_polygon_clip (IsoPolygon self, IsoPoint outward, double limit);
/* The part that is above @height, dropped to there: what closes the space under it when that is cropped. */
IsoPolygon iso_polygon_get_cap (IsoPolygon self, double height);
/* Whether all of @other lies straight in front of it or behind it. */
gboolean iso_polygon_covers (const IsoPolygon *self, const IsoPolygon *other);

static inline IsoPoint
iso_point_step (IsoPoint from, IsoPoint direction, double times)
{
  return (IsoPoint){ from.x + direction.x * times, from.y + direction.y * times,
                     from.z + direction.z * times };
}

static inline IsoPoint
iso_point_scale (IsoPoint point, double factor)
{
  /* Adding to 0 never gives -0, which files would show. */
  return iso_point_step ((IsoPoint){ 0 }, point, factor);
}

static inline double
iso_point_dot (IsoPoint a, IsoPoint b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline IsoPoint
iso_point_cross (IsoPoint a, IsoPoint b)
{
  return (IsoPoint){ a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x };
}
