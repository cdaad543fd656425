/* The shapes of the faces, within the unit cube. */
#pragma once

#include "iso-faces.h"

#define ISO_MAX_POLYGONS 22

typedef struct
{
  IsoFace face;
  gboolean is_ramp_side; /* One of the two sides or the back that close the ramp @face. */
  int n_corners;         /* 3 or 4, in order: the cross product of the first two edges is @normal. */
  IsoPoint corners[4];
  IsoPoint
      normal; /* Out of the cube or wedge. Each part is -1, 0 or 1, so a slope's is not of unit length. */
} IsoFacePolygon;

/* Lists the polygons of @faces from the lowest bit up, and returns their number.
 * A ramp gives its slope, its back and its two sides, in that order. */
int iso_faces_get_polygons (IsoFaces faces, IsoFacePolygon polygons[ISO_MAX_POLYGONS]);
