/* Flat pieces of surface, gathered by how they are drawn. Everything is still in the map's axes. */
#pragma once

#include "iso-coating.h"
#include "iso-polygon.h"

/* How far apart surfaces that would coincide are set, in cells. */
#define ISO_MESH_GAP 0.002f

typedef struct
{
  float x, y, z;
} IsoVector;

/* A parallelogram, as seen from its front. */
typedef struct
{
  IsoVector top_left, across, down;
  float u_left, u_right, v_top, v_bottom;
} IsoFacet;

/* The part of a facet that is drawn. Corners are in its (across, down), anticlockwise from the front, and the
 * rest are 0. */
typedef struct
{
  guint n_corners;
  float corners[ISO_MAX_CORNERS][2];
} IsoOutline;

#define ISO_OUTLINE_WHOLE ((IsoOutline){ 4, { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 1, 0 } } })

/* Finishes are compared byte by byte, so it has no padding. */
typedef struct
{
  const IsoCoating *coating;
  IsoOutline outline;
  gboolean one_sided; /* For a facet that has another at its back. */
} IsoFinish;

typedef struct
{
  IsoFinish finish;
  GArray *facets;
  gboolean makes_strips;
  guint32 strips[128]; /* One more than the index of the last facet in each line, by a hash of the line. */
} IsoBatch;

typedef struct
{
  GPtrArray *batches;
  GHashTable *batches_by_finish;
  guint64 n_facets;
} IsoMesh;

IsoMesh *iso_mesh_new (void);
void iso_mesh_free (IsoMesh *self);

/* A whole facet of a material that continues an earlier one lengthens it, and the texture repeats. */
void iso_mesh_add (IsoMesh *self, const IsoFinish *finish, IsoFacet facet);

static inline IsoVector
iso_vector_step (IsoVector from, IsoVector direction, float times)
{
  return (IsoVector){ from.x + direction.x * times, from.y + direction.y * times,
                      from.z + direction.z * times };
}
