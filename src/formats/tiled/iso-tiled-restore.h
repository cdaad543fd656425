/* Opens a file that Isofacet exported as the map that it was, with what has been done to it in Tiled since.
 * The file carries the map's records. Its cells and its objects' places are read from Tiled's own data. */
#pragma once

#include "iso-tiled-describe.h"
#include "iso-tiled-tilesets.h"

/* Where a Tiled layer goes. */
typedef struct
{
  int layer;       /* -1 for none. */
  gboolean is_new; /* Whether a layer is to be added for it. */
  int level;
} IsoTiledPlace;

/* NULL if @map is not an export. Otherwise this gives @import its draft, scale and origin. */
IsoTiledRestore *iso_tiled_restore_start (IsoTiledImport *import, const IsoTiledNode *map);
void iso_tiled_restore_free (IsoTiledRestore *self);

/* Appends the IsoTiledParts that a tile of a generated tileset stands for. */
void iso_tiled_restore_tile (IsoTiledRestore *self, IsoTiledTile tile, GArray *parts);
/* For a new layer, it turns an offset of whole levels in @settings into a level. */
IsoTiledPlace iso_tiled_restore_layer (IsoTiledRestore *self, const IsoTiledNode *node, IsoLayer *settings);
/* @seen is the object @node as a plain import reads it, and @tileset that of its tile, if it has one. Returns
 * FALSE if it is new, and for the caller to add. */
gboolean iso_tiled_restore_object (IsoTiledRestore *self, const IsoTiledNode *node, IsoObject *seen,
                                   json_object *properties, const IsoTiledTileset *tileset);
/* Removes the objects that were deleted in Tiled. */
void iso_tiled_restore_finish (IsoTiledRestore *self);
