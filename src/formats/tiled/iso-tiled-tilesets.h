/* The tilesets of a map that is being imported, which become its sheets and sprites. */
#pragma once

#include "iso-tiled-import.h"

typedef struct
{
  const IsoTiledNode *node; /* For a stand-in, the one that needed it. */
  const char *name;
  gboolean is_stand_in; /* For a file that cannot be read, or for gids that belong to no tileset. */
  gboolean generated;   /* By the export that is being restored. Its images are then never read. */
  GHashTable *tiles;    /* The <tile> nodes, by id. */
  int tile_width, tile_height;
  IsoScreenPoint offset;

  /* Where the tiles are cut from one image. */
  IsoSheetId sheet;
  int columns;
  guint32 n_tiles;
  gboolean image_is_missing;
} IsoTiledTileset;

/* A tile, as a gid names it. */
typedef struct
{
  const IsoTiledTileset *tileset;
  guint32 id;
  IsoFlips flips;
} IsoTiledTile;

/* Reads the tilesets of @map. */
IsoTiledTilesets *iso_tiled_tilesets_new (IsoTiledImport *import, const IsoTiledNode *map);
void iso_tiled_tilesets_free (IsoTiledTilesets *self);

/* Finds @gid, which is not 0, among the tilesets of @place's file: the map or a template. A tile that none of
 * them has draws a warning, and is one with no image. Returns FALSE if the reading has failed. */
gboolean iso_tiled_tilesets_find (IsoTiledTilesets *self, const IsoTiledNode *place, IsoTiledGid gid,
                                  IsoTiledTile *tile);
/* A tileset in place of the unreadable file that @attribute of @node names. Its sheet keeps that path, and
 * has no image. It is NULL if the reading has failed. */
const IsoTiledTileset *iso_tiled_tilesets_get_stand_in (IsoTiledTilesets *self, const IsoTiledNode *node,
                                                        const char *attribute);
/* Its <tile> node, or NULL. */
const IsoTiledNode *iso_tiled_tile_get_node (IsoTiledTile tile);

/* A picture of the whole <image> @node, with its anchor at the top left. Its sheet is 0 if it names none.
 * @tileset, which may be NULL, gives the likely size of a missing image whose own is not stated. */
IsoPicture iso_tiled_tilesets_get_whole_image (IsoTiledTilesets *self, const IsoTiledNode *node,
                                               const IsoTiledTileset *tileset);
/* The picture that Tiled shows for @tile, with its flips and no anchor. */
IsoPicture iso_tiled_tilesets_get_picture (IsoTiledTilesets *self, IsoTiledTile tile);

/* Adds a sprite for each tile that is not blank, in the order of the tilesets. */
void iso_tiled_tilesets_fill_palette (IsoTiledTilesets *self);
/* The map's tile that draws @tile in a cell as Tiled does. */
IsoTileNumber iso_tiled_tilesets_get_cell_tile (IsoTiledTilesets *self, IsoTiledTile tile);
/* A sprite of @picture, named after @tile, which is added unless the import has made the same one before. */
IsoSpriteId iso_tiled_tilesets_get_object_sprite (IsoTiledTilesets *self, IsoTiledTile tile,
                                                  const IsoPicture *picture);
