/* What a cell can hold. */
#pragma once

#include "iso-art.h"
#include "iso-orientation.h"

/* A tile's place in its map's table, which is what cells store. 0 is an empty cell. */
typedef guint16 IsoTileNumber;

typedef struct
{
  const char *name;     /* A named tile is a tile type: it stays in the palette even if unused. */
  IsoTileNumber number; /* Set by the map. */
  guint32 id;           /* What files call it. The map picks one where this is 0. */
  IsoFaces faces;
  IsoMaterialId material;
  IsoMaterialId face_materials[ISO_N_FACES]; /* 0 takes @material. */
  IsoMaterialId ramp_sides;                  /* 0 takes each ramp's own material. */
  IsoSpriteId sprite;
  /* Followed by the view's turn, it picks the picture, and flips it about its anchor. */
  IsoOrientation sprite_orientation;
  gboolean blocked;
  int area;           /* 0 for none. */
  IsoTileNumber type; /* The named tile that this is a turned or mirrored copy of, and follows. */
  IsoOrientation type_orientation;
  const char *properties;
  const char *extras;
  /* Though it has data, it is saved only while a cell uses it. Any other tile with data is the user's own
   * entry in a file, and stays. */
  gboolean spare;
} IsoTile;

static inline IsoMaterialId
iso_tile_get_material (const IsoTile *self, IsoFace face)
{
  return self->face_materials[face] ? self->face_materials[face] : self->material;
}

/* The one that best stands for the tile: its main material if a face shows that, or else its first face's. */
IsoMaterialId iso_tile_get_shown_material (const IsoTile *self);

/* The material of the sides and back of the ramp @face. */
static inline IsoMaterialId
iso_tile_get_ramp_side_material (const IsoTile *self, IsoFace face)
{
  return self->ramp_sides ? self->ramp_sides : iso_tile_get_material (self, face);
}

/* Whether it has no faces, no sprite, no name and no data, so that a cell is better left empty. */
gboolean iso_tile_is_blank (const IsoTile *self);

/* Whether they look and behave alike and have the same name. Numbers and ids are not compared, nor is
 * the way that the materials are split between @material and @face_materials. */
gboolean iso_tile_equal (const IsoTile *a, const IsoTile *b);
guint iso_tile_hash (const IsoTile *self);

/* Makes a copy of a tile type into a tile of its own, with no name. */
void iso_tile_detach (IsoTile *self);

/* These detach the tile, unless they change nothing. Faces that it already has take @material too. */
void iso_tile_add_faces (IsoTile *self, IsoFaces faces, IsoMaterialId material);
void iso_tile_remove_faces (IsoTile *self, IsoFaces faces);

/* Turns or mirrors the faces, their materials and the sprite. A tile type becomes a copy that follows it.
 * iso_draft_intern_tile() gives the type itself for a copy that is back the way that it was. */
void iso_tile_orient (IsoTile *self, IsoOrientation how);
