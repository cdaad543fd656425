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
} IsoSkin;

typedef struct IsoSkins IsoSkins;

/* @map must outlive it. */
IsoSkins *iso_skins_new (const IsoMap *map);
void iso_skins_free (IsoSkins *self);

/* Each gives the same pointer for the same thing. */
const IsoSkin *iso_skins_get_material (IsoSkins *self, IsoMaterialId id);
/* Its texture is NULL where the image is missing. */
const IsoSkin *iso_skins_get_picture (IsoSkins *self, const IsoSprite *sprite, const IsoPicture *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoSkins, iso_skins_free)
