#pragma once

#include "iso-tiled-tilesets.h"

struct IsoTiledTilesets
{
  IsoTiledImport *import;
  GPtrArray *all;      /* Of IsoTiledTileset, each once. */
  GHashTable *by_node; /* The same. */
  GHashTable *ranges;  /* For each IsoSource, an array of its tilesets and their first gids. */
  GHashTable *sheets;  /* The ids of the sheets of whole images, by a key. */
  GHashTable *made;    /* The ids of sprites and the numbers of tiles, by a key. */
};
