/* Turns the cells of a map into meshes. */
#pragma once

#include "iso-job.h"
#include "iso-mesh.h"

/* One IsoMesh a layer, empty for a hidden one. Surfaces that can never be seen are left out, and the others
 * that coincide are set apart in the order that they are drawn in. A layer that a game may switch off hides
 * nothing of another. */
GPtrArray *iso_mesh_layers (const IsoMap *map, IsoCoatings *coatings, IsoJob *job, GError **error);
