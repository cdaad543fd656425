/* The insides of maps and drafts, for the model's own files. */
#pragma once

#include "iso-draft.h"
#include "iso-table.h"

typedef struct
{
  const IsoLayer *settings; /* A record. */
  IsoCells *cells;
} IsoMapLayer;

struct IsoMap
{
  const IsoMapSettings *settings; /* A record. */
  IsoMapLayer *layers;
  guint n_layers;
  IsoLayerId last_layer_id;
  guint32 highest_tile_id;
  IsoTable *tables[ISO_N_TABLES];
};

struct IsoDraft
{
  IsoMap *base;
  IsoMap *map; /* The draft's alone. */
  GError *error;
  IsoTileNumber last_reused_number;
  GHashTable *type_names; /* The set of the tile types' names, or NULL until it is needed. */
};

/* A map that shares everything with @self, and may be changed. */
IsoMap *iso_map_clone (const IsoMap *self);
void iso_map_layer_clear (IsoMapLayer *layer);

/* Removes the unused tiles that have no name, and are spare or have no data. It reads every cell. */
void iso_map_remove_unused_tiles (IsoMap *self);
