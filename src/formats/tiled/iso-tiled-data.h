/* The cells of a tile layer, in each of Tiled's encodings. */
#pragma once

#include "iso-tiled-node.h"

/* A tile's number among all the tilesets of a map, with flags in its top four bits. 0 is an empty cell. */
typedef guint32 IsoTiledGid;

#define ISO_TILED_FLIP_HORIZONTAL 0x80000000U
#define ISO_TILED_FLIP_VERTICAL 0x40000000U
#define ISO_TILED_FLIP_DIAGONAL 0x20000000U
#define ISO_TILED_GID_MASK 0x0fffffffU

/* Of all the layers of a file together, the empty cells included. */
#define ISO_TILED_MAX_SLOTS 400000000

typedef void (*IsoTiledRowFunc) (int y, const IsoTiledGid *row, int width, gpointer data);

/* Hands over the rows in the text of @holder, which is the <data> node @format or one of its chunks. No more
 * than one row is ever inflated, and it stops as soon as the reading fails. */
void iso_tiled_data_read (const IsoTiledNode *format, const IsoTiledNode *holder, int width, int height,
                          IsoTiledRowFunc func, gpointer data);

/* The bytes of the base64 text of @holder, or NULL on failure. */
GBytes *iso_tiled_data_decode_base64 (const IsoTiledNode *holder);
