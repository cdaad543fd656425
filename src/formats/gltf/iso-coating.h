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
} IsoCoating;

typedef struct IsoCoatings IsoCoatings;

/* @map must outlive it. */
IsoCoatings *iso_coatings_new (const IsoMap *map);
void iso_coatings_free (IsoCoatings *self);

/* Each gives the same pointer for the same thing. */
const IsoCoating *iso_coatings_get_material (IsoCoatings *self, IsoMaterialId id);
/* Its texture is NULL where the image is missing. */
const IsoCoating *iso_coatings_get_picture (IsoCoatings *self, const IsoSprite *sprite,
                                            const IsoPicture *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoCoatings, iso_coatings_free)
