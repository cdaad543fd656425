/* A .vox file as it stands: models, a palette and a scene graph, in the file's own axes. */
#pragma once

#include "iso-source.h"
#include "iso-vox-palette.h"

typedef struct
{
  guint8 x, y, z, color;
} IsoVoxel;

typedef struct
{
  int size[3];
  const IsoVoxel *voxels; /* In the source's bytes. */
  guint32 n_voxels;
} IsoVoxModel;

/* Axis i of the result is signs[i] times axis axes[i], plus offset[i]. */
typedef struct
{
  int axes[3], signs[3];
  gint64 offset[3];
} IsoVoxTransform;

#define ISO_VOX_IDENTITY ((IsoVoxTransform){ { 0, 1, 2 }, { 1, 1, 1 }, { 0, 0, 0 } })

/* A transform, a group or a shape. Of an animated one, the first frame. */
typedef struct
{
  gsize offset; /* Of its chunk, for messages. */
  gboolean hidden;
  int layer; /* -1 for its parent's. */
  IsoVoxTransform transform;
  GArray *children; /* Of node ids. */
  gint64 model;     /* -1 unless it is a shape. */
} IsoVoxNode;

typedef struct
{
  char *name; /* Or NULL. */
  gboolean hidden;
} IsoVoxLayer;

typedef struct
{
  const IsoSource *source;
  GArray *models;
  GHashTable *nodes, *layers; /* By id. Node 0 is the root. */
  IsoColor colors[ISO_VOX_N_COLORS];
  gboolean is_animated, has_finishes;
} IsoVoxScene;

/* @source must outlive the scene. */
IsoVoxScene *iso_vox_scene_parse (const IsoSource *source, GError **error);
void iso_vox_scene_free (IsoVoxScene *self);

/* Sets an error that names the file and the byte @offset. Returns FALSE. */
gboolean iso_vox_scene_fail (const IsoVoxScene *self, gsize offset, GError **error, IsoError code,
                             const char *cause);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoVoxScene, iso_vox_scene_free)
