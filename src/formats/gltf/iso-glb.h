/* A binary glTF file being put together. */
#pragma once

#include "iso-job.h"
#include "iso-json-parse.h"
#include "iso-mesh.h"

typedef struct IsoGlb IsoGlb;

IsoGlb *iso_glb_new (void);
void iso_glb_free (IsoGlb *self);

/* Takes @item into the top-level array @name, and returns its index there, as JSON. */
json_object *iso_glb_add (IsoGlb *self, const char *name, json_object *item);
/* Adds @mesh with its materials and textures, as however many meshes it takes, and returns an array of their
 * indices. Its vertices are made only as the file is written, so it must last until then. */
json_object *iso_glb_add_meshes (IsoGlb *self, const IsoMesh *mesh, const char *name);

gboolean iso_glb_write (IsoGlb *self, GOutputStream *stream, IsoJob *job, GError **error);

/* An object of the keys and values that follow, up to a NULL key. It takes the values, skipping NULL. */
json_object *iso_glb_new_object (const char *key, ...) G_GNUC_NULL_TERMINATED;
/* A table from pointers to the indices that the functions above return. */
GHashTable *iso_glb_new_index_table (void);
/* @point, in glTF's axes. */
json_object *iso_glb_new_vector (IsoPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoGlb, iso_glb_free)
