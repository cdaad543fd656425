/* The polygons that a tile shows in a turned view, in the order in which they win ties. */
#pragma once

#include "iso-geometry.h"

/* What is left of a lowered cell, in levels. */
#define ISO_CROP_HEIGHT 0.25
/* Where the cut is made: a hair higher, so that what lies exactly at that height stays. */
#define ISO_CROP_LIMIT (ISO_CROP_HEIGHT + 1e-9)
/* Any piece may have a cap. */
#define ISO_MAX_TILE_PARTS (2 * ISO_MAX_PIECES)

typedef enum
{
  ISO_CROP_NONE,
  ISO_CROP_STUMP, /* What is left below ISO_CROP_HEIGHT. */
  ISO_CROP_CAP,   /* What closes the space under the rest. */
} IsoCrop;

/* From the viewer inward: on one of the cell's three near sides, within it, or on a far side. */
typedef enum
{
  ISO_ZONE_NEAR,
  ISO_ZONE_INSIDE,
  ISO_ZONE_FAR,
  ISO_N_ZONES,
} IsoZone;

typedef struct
{
  const IsoPiece *piece;
  IsoCrop crop;
  IsoZone zone;
  IsoMaterialId material;
} IsoTilePart;

/* @tile may be NULL. Returns the number of parts. */
int iso_tile_list_parts (const IsoTile *tile, int turn, IsoFaces cropped, IsoFaces dropped,
                         IsoTilePart parts[ISO_MAX_TILE_PARTS]);
/* In the turned view. It has no corners if cropping leaves nothing. */
IsoPolygon iso_tile_part_get_polygon (const IsoTilePart *self, int turn);
