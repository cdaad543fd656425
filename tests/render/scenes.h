/* Random maps for the renderer's tests. */
#pragma once

#include "iso-renderer.h"
#include "iso-test.h"

typedef enum
{
  SCENE_TEXTURES = 1 << 0,
  SCENE_GLASS = 1 << 1, /* Holes and translucency. */
  SCENE_LAYERS = 1 << 2,
  SCENE_BOXES = 1 << 3,
  SCENE_SPRITES = 1 << 4,
  SCENE_LOWERED = 1 << 5,
  SCENE_CUBES = 1 << 6, /* Most cells are cubes, so that many are buried. */
} SceneParts;

/* Fills about half of @box. The same seed gives the same scene wherever the box is. */
IsoDraft *scene_new (guint32 seed, IsoGrid grid, IsoCellBox box, SceneParts parts);
/* A tile of @faces, each in a random one of the scene's materials. */
IsoTile scene_make_tile (GRand *rand, const IsoMap *map, IsoFaces faces);

IsoView scene_get_flat_view (const IsoMap *map, int turn, double scale);
/* Premultiplied, with no padding. */
guint32 *scene_draw (const IsoMap *map, const IsoView *view, IsoScreenRect rect);
