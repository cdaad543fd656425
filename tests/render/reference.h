/* A slow renderer that follows docs/geometry.md word for word, adds shading and outlines, and shares no
 * geometry with the real one. It casts a ray through each pixel, at every face of every cell. */
#pragma once

#include "iso-map.h"
#include "iso-view.h"

/* The premultiplied colour of @pixel. Sets @hit, unless it is NULL, to the nearest surface. */
guint32 reference_shade (const IsoMap *map, const IsoView *view, IsoPixel pixel, IsoHit *hit);
