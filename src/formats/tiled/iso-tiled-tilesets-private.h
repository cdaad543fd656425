#pragma once

#include "iso-tiled-tilesets.h"

struct IsoTiledTilesets
{
  IsoTiledImport *import;
  GPtrArray *all;        /* Of IsoTiledTileset, each once. */
  GHashTable *by_node;   /* Those in files of their own, by their roots. It holds NULL for a damaged one. */
  GHashTable *ranges;    /* For each IsoSource, an array of its tilesets and their first gids. */
  GHashTable *made;      /* The ids of sheets, sprites and tiles, by a key that starts with their kind. */
  GHashTable *stand_ins; /* Of IsoTiledTileset, by the path of the file that is missing. */
};

/* An empty tileset, which belongs to @self. */
IsoTiledTileset *iso_tiled_tilesets_add (IsoTiledTilesets *self, const IsoTiledNode *node, const char *name);
/* The size that a picture of @tileset, which may be NULL, is taken to have when nothing tells. */
IsoImageRect iso_tiled_tilesets_guess_rect (IsoTiledTilesets *self, const IsoTiledTileset *tileset);

/* These warn, and give something with no image: a picture for a tile that its collection no longer has, and
 * the tileset for a gid, @number, that belongs to none. */
IsoPicture iso_tiled_tilesets_get_lost_picture (IsoTiledTilesets *self, IsoTiledTile tile);
const IsoTiledTileset *iso_tiled_tilesets_get_strays (IsoTiledTilesets *self, const IsoTiledNode *place,
                                                      guint32 number);
