/* The polygons that a tile shows in a turned view, in the order in which they win ties. */
#pragma once

#include "iso-face-polygons.h"
#include "iso-tile.h"

/* What is left of a lowered cell, in levels. */
#define ISO_CROP_HEIGHT 0.25
/* Each ramp may have a cap. */
#define ISO_MAX_TILE_PARTS (ISO_MAX_POLYGONS + 4)

typedef struct
{
  IsoFacePolygon polygon;
  guint shape; /* It differs wherever the polygon does. */
  IsoMaterialId material;
  gboolean cropped;
  gboolean is_far; /* It lies on one of the three sides of the cell that face away from the viewer. */
} IsoTilePart;

/* @cropped and @dropped are faces of the turned view. @tile may be NULL. Returns the number of parts. */
int iso_tile_list_parts (const IsoTile *tile, int turn, IsoFaces cropped, IsoFaces dropped,
                         IsoTilePart parts[ISO_MAX_TILE_PARTS]);
