/* The facets of polygons and sprites. */
#pragma once

#include "iso-mesh.h"

/* A polygon, ready to be set in any cell. */
typedef struct
{
  IsoFacet facet;
  IsoOutline outline;
  IsoVector outward; /* The way that it moves to show over what it coincides with. */
} IsoMeshShape;

IsoMeshShape iso_mesh_shape_from_polygon (IsoPolygon polygon);

typedef struct
{
  IsoSpriteId id;
  IsoOrientation orientation;
  IsoVector foot;
  float lift;           /* Of what lies on the ground. */
  double width, height; /* In pixels, or 0 for its own size. */
} IsoStandingSprite;

/* Adds it as the unturned view shows it: upright, but lying on the ground below its anchor. */
void iso_mesh_add_sprite (IsoMesh *self, const IsoMap *map, IsoCoatings *coatings, IsoStandingSprite placed);
