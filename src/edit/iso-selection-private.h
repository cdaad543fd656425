/* How selections are put together, for the rest of this layer. */
#pragma once

#include "iso-placement.h"

/* What a selection needs to float: how it was put down, and on what. */
typedef struct
{
  IsoMap *base;          /* The map before it was first moved or pasted. */
  IsoMap *clip;          /* What was pasted, or NULL if @content was moved within @base. */
  guint layer;           /* Where a clip of one layer was pasted. */
  IsoSelection *content; /* Of @clip or @base. */
  IsoPlacement placement;
  IsoMap *result; /* It floats for as long as this is the document's map. */
} IsoFloat;

/* These fill in a new selection, before anyone else sees it. Objects go in ascending order. */
void iso_selection_add_cells (IsoSelection *self, IsoLayerId layer, const IsoCells *cells);
void iso_selection_add_object (IsoSelection *self, IsoObjectId id);
void iso_selection_set_float (IsoSelection *self, const IsoFloat *state);

/* NULL unless it floats over @map. */
const IsoFloat *iso_selection_get_float (const IsoSelection *self, const IsoMap *map);

typedef enum
{
  ISO_KEEP_EXISTING,
  ISO_KEEP_VISIBLE,
  ISO_KEEP_EDITABLE,
} IsoKeep;

/* A new selection, which does not float, of the part that is in @map and passes @keep. */
IsoSelection *iso_selection_filter (const IsoSelection *self, const IsoMap *map, IsoKeep keep);
/* The editable part. It is an error for there to be none. */
IsoSelection *iso_selection_dup_editable (const IsoSelection *self, const IsoMap *map, GError **error);
/* Whether all of its layers and objects are in @map. */
gboolean iso_selection_fits (const IsoSelection *self, const IsoMap *map);
/* Every cell and object of @map, even in hidden and locked layers. */
IsoSelection *iso_selection_new_whole (const IsoMap *map);
