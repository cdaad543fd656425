/* What the parts of an import share. Failures go to the reading. */
#pragma once

#include "iso-camera.h"
#include "iso-draft.h"
#include "iso-image-loader.h"
#include "iso-tiled-data.h"

typedef struct IsoTiledTilesets IsoTiledTilesets;
typedef struct IsoTiledRestore IsoTiledRestore;

typedef struct
{
  IsoTiledReading *reading;
  IsoDraft *draft;
  IsoImageLoader *images;
  IsoTiledTilesets *tilesets;
  IsoTiledRestore *restore; /* NULL unless Isofacet exported the file. */

  IsoCamera camera; /* It projects to Tiled's pixels, but for a shift. */
  double scale;     /* Tiled's pixels to each of the map's, which is 1 unless an export enlarged the grid. */
  IsoCell origin;   /* Where Tiled's cell 0,0 is. */
  int height;       /* Of Tiled's map, in cells. */

  guint64 n_slots, n_cells;
  GHashTable *linked_ids; /* Of the objects that some property points at. */
} IsoTiledImport;

/* Reads the map in @source, which is in either form. */
IsoMap *iso_tiled_import (const IsoSource *source, IsoJob *job, GError **error);

/* Passes a failure of the draft on to the reading, with @node as its place. Returns whether all is well. */
gboolean iso_tiled_import_check_draft (IsoTiledImport *self, const IsoTiledNode *node);

/* Fails the reading, with @node as the place, unless a map file could hold @object. */
void iso_tiled_import_check_object (const IsoTiledNode *node, const IsoObject *object);

/* Adds the layers among the children of @map. */
void iso_tiled_import_layers (IsoTiledImport *self, const IsoTiledNode *map);

/* These add to @layer, which is NULL for objects that get none. @offset is Tiled's, in its pixels. */
void iso_tiled_import_objects (IsoTiledImport *self, const IsoTiledNode *group, const IsoLayer *layer,
                               IsoScreenPoint offset);
void iso_tiled_import_image_layer (IsoTiledImport *self, const IsoTiledNode *node, const IsoLayer *layer);
