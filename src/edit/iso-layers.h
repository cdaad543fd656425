/* Changes to a map's layers. To rename, hide, lock, lower or reorder one, see iso-draft.h. A refusal makes
 * the draft's commit fail, with a message for the user. */
#pragma once

#include "iso-draft.h"

static inline gboolean
iso_layer_is_editable (const IsoLayer *layer)
{
  return layer->visible && !layer->locked;
}

/* The first refuses a layer that is hidden or locked. */
gboolean iso_draft_check_layer (IsoDraft *self, guint layer);
gboolean iso_draft_check_unlocked (IsoDraft *self, guint layer);

/* Gives the objects that name @layer to the layer @heir, and moves its sprites @by so much. Sprites with no
 * heir are removed. */
void iso_draft_hand_on_objects (IsoDraft *self, guint layer, IsoLayerId heir, IsoPoint by);

/* Adds an empty layer at @index, called "Layer 2" or the like. Returns its id, or 0 past the limit. */
IsoLayerId iso_draft_insert_layer (IsoDraft *self, guint index);
/* Its sprite objects go with it. The last layer, and a locked one, are refused. */
void iso_draft_delete_layer (IsoDraft *self, guint layer);
/* Merges @layer into the one before it, with the faces, properties and other data of both. It refuses where
 * one layer or one cell could not hold what the two did. */
void iso_draft_merge_layer_down (IsoDraft *self, guint layer);

/* Raises a layer that only looked raised, as imported ones do, by @levels real levels. It slides the cells so
 * that the picture stays where it was, and gives the layer true depth. */
void iso_draft_lift_layer (IsoDraft *self, guint layer, int levels);
/* The number of levels that the layer's offset stands for, or 1 if it has none. */
int iso_map_guess_layer_lift (const IsoMap *map, guint layer);
