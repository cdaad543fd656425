/* Turns Tiled's files into trees. Each function gives NULL once the reading has failed. */
#pragma once

#include "iso-tiled-node.h"

gboolean iso_tiled_source_is_xml (const IsoSource *source);
const IsoTiledNode *iso_tiled_parse_xml (IsoTiledReading *reading, const IsoSource *source);
const IsoTiledNode *iso_tiled_parse_json (IsoTiledReading *reading, const IsoSource *source);

/* A file in either form, which must be a @kind: "map", "tileset" or "template". @source must outlive the
 * reading. */
const IsoTiledNode *iso_tiled_parse (IsoTiledReading *reading, const IsoSource *source, const char *kind);
/* The file that @attribute of @node names. Each file is read once. One that is missing, damaged or of another
 * kind gives NULL and a warning, and the reading goes on. */
const IsoTiledNode *iso_tiled_parse_reference (const IsoTiledNode *node, const char *attribute,
                                               const char *kind);
