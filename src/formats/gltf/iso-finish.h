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
} IsoFinish;

typedef struct IsoFinishes IsoFinishes;

/* @map must outlive it. */
IsoFinishes *iso_finishes_new (const IsoMap *map);
void iso_finishes_free (IsoFinishes *self);

/* Each gives the same pointer for the same thing. */
const IsoFinish *iso_finishes_get_material (IsoFinishes *self, IsoMaterialId id);
/* Its texture is NULL where the image is missing. */
const IsoFinish *iso_finishes_get_picture (IsoFinishes *self, const IsoSprite *sprite,
                                           const IsoPicture *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoFinishes, iso_finishes_free)
