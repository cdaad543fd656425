/* What the parts of an export share. */
#pragma once

#include "iso-format.h"
#include "iso-tiled-atlas.h"
#include "iso-tiled-markup.h"

/* The cells of a pass at one level. */
typedef struct
{
  const IsoTiledPass *pass;
  int level;
  GPtrArray *chunks;
} IsoTiledSlab;

typedef struct
{
  const IsoMap *map;
  IsoTiledPlan *plan;
  IsoTiledAtlas *atlas;
  IsoTiledImages *images;
  IsoGrid grid;      /* Tiled's. */
  GArray *slabs;     /* Of IsoTiledSlab, in the order of drawing. */
  IsoCell origin;    /* Where Tiled's cell 0,0 is. */
  int width, height; /* Of Tiled's map. */
  gboolean infinite;
  guint32 *object_numbers; /* By id: where each object is among the map's, from 1. */
  guint n_layers;          /* That have been written. */
  IsoTiledMarkup xml;
} IsoTiledExport;

gboolean iso_tiled_export (const IsoMap *map, const IsoExportPlan *plan, IsoOutput *output, IsoJob *job,
                           GError **error);
void iso_tiled_list_losses (const IsoMap *map, IsoJob *job);

/* Sets the slabs and the frame. Returns the least number of bytes that the cells take in the file. */
guint64 iso_tiled_export_survey (IsoTiledExport *self);
/* Writes every layer, with its cells or objects. It stops early once the markup is past reading. */
gboolean iso_tiled_export_layers (IsoTiledExport *self, IsoJob *job, GError **error);
/* Writes the <data> of @slab. */
void iso_tiled_export_data (IsoTiledExport *self, const IsoTiledSlab *slab);
