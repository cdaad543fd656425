/* Turns one polygon or one picture into pixels. */
#pragma once

#include "iso-image.h"
#include "iso-polygon.h"
#include "iso-target.h"

typedef struct
{
  IsoCamera camera; /* Unturned: what is drawn has been turned already. */
  /* Of the thing drawn, measured from the point that the target's first pixel shows. */
  IsoScreenPoint origin;
  IsoColor tint;
} IsoPose;

/* A polygon, with any normal, and its finish. It shows from both sides. */
typedef struct
{
  IsoPolygon polygon;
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
  double top; /* Nothing above this height is drawn. */
} IsoBillboard;

/* How bright the side with this @normal is, of 255. The light comes from above and the left. */
guint iso_raster_find_brightness (IsoPoint normal);
void iso_raster_draw_surface (IsoTarget *target, const IsoPose *pose, const IsoSurface *surface);
void iso_raster_draw_billboard (IsoTarget *target, const IsoPose *pose, const IsoBillboard *billboard);
