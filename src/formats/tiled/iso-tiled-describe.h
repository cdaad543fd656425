/* The properties that an export gives to what it writes, for games and for opening it here again. */
#pragma once

#include "iso-json-parse.h"
#include "iso-map.h"

/* The names of those that only Isofacet needs. */
#define ISO_TILED_PREFIX "isofacet:"
/* On the map: the map's own JSON, without its cells. */
#define ISO_TILED_RECORDS ISO_TILED_PREFIX "map"
/* On a tileset that an export made. */
#define ISO_TILED_GENERATED ISO_TILED_PREFIX "image"
/* On a tile: the ids of the tiles that it stands for, each with "@" and its layer's index unless that is the
 * layer of wherever it is put. */
#define ISO_TILED_STACK ISO_TILED_PREFIX "tiles"
/* On a layer: the index of the map's layer, or -1 for none. */
#define ISO_TILED_LAYER ISO_TILED_PREFIX "layer"
/* On a layer that is all of one of the map's, and so speaks for its settings. */
#define ISO_TILED_WHOLE ISO_TILED_PREFIX "whole"
/* On an object: its place among the map's objects, from 1. */
#define ISO_TILED_OBJECT ISO_TILED_PREFIX "object"

#define ISO_TILED_OWN_LAYER (-1)

/* One of the map's tiles, among those that a Tiled tile stands for. */
typedef struct
{
  int layer; /* Or ISO_TILED_OWN_LAYER. */
  IsoTileNumber number;
} IsoTiledPart;

/* Each gives a new object, without the user's own properties. */
json_object *iso_tiled_describe_map (IsoCell origin, int level_height);
json_object *iso_tiled_describe_level (int level);
json_object *iso_tiled_describe_tiles (const IsoMap *map, const IsoTiledPart *parts, guint n_parts);
json_object *iso_tiled_describe_object (const IsoMap *map, const IsoObject *object);

/* Where @object stands on Tiled's ground, in cells, and its size there, which is never negative. A tile
 * object is moved back by as much as its height lifts its picture. */
void iso_tiled_get_footprint (const IsoObject *object, IsoGrid grid, gboolean as_tile, IsoPoint *position,
                              IsoPoint *size);
