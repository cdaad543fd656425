/* What a surface of a mesh is drawn in: a material, or one picture of a sprite. */
#pragma once

#include "iso-map.h"

typedef struct
{
  const char *name;
  IsoColor color;
  IsoImage *texture; /* Or NULL. */
  gboolean is_picture;
  gboolean has_holes, is_translucent;
  gboolean is_passable;
} IsoLook;

typedef struct IsoLooks IsoLooks;

/* @map must outlive it. */
IsoLooks *iso_looks_new (const IsoMap *map);
void iso_looks_free (IsoLooks *self);

/* Each gives the same pointer for the same thing. */
const IsoLook *iso_looks_get_material (IsoLooks *self, IsoMaterialId id);
/* Its texture is NULL where the image is missing. */
const IsoLook *iso_looks_get_picture (IsoLooks *self, const IsoSprite *sprite, const IsoPicture *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoLooks, iso_looks_free)
