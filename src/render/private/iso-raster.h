/* Turns one polygon or one picture into pixels. */
#pragma once

#include "iso-face-polygons.h"
#include "iso-image.h"
#include "iso-target.h"

typedef struct
{
  IsoCamera camera;
  IsoScreenPoint
      origin; /* Of the thing drawn, measured from the point that the target's first pixel shows. */
  IsoColor tint;
  double crop; /* Nothing above this height is drawn. */
} IsoPose;

/* A parallelogram or a triangle of the turned unit cube, and its finish. */
typedef struct
{
  IsoFacePolygon polygon;
  IsoPoint size; /* What the unit cube is stretched to. */
  double lift;   /* Added to its height, for the depth only. */
  IsoRank rank;
  IsoColor color;
  const IsoImage *texture; /* Or NULL. */
  gboolean shaded;
  IsoColor edge_color; /* Blended over its rim. 0 for none. */
  gboolean rim_only;
} IsoSurface;

typedef struct
{
  const IsoImage *image;
  IsoScreenPoint anchor; /* In its texels. */
  IsoScreenPoint zoom;   /* Pixels to a texel. A negative x mirrors it. */
  gboolean flat;
} IsoBillboard;

void iso_raster_draw_surface (IsoTarget *target, const IsoPose *pose, const IsoSurface *surface);
void iso_raster_draw_billboard (IsoTarget *target, const IsoPose *pose, const IsoBillboard *billboard);
