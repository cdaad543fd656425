/* A play test: a walker and boxes in a map, advanced in fixed steps. The same controls always give the same
 * result. It never changes the map that it is given. */
#pragma once

#include "iso-walker.h"

typedef struct IsoWorld IsoWorld;

/* The walker begins at the start or, with none, at the place nearest to @hint. NULL if there is no place. */
IsoWorld *iso_world_new (const IsoMap *map, IsoPoint hint);
void iso_world_free (IsoWorld *self);
/* Follows an edit. The walker stays, and so do the pushed boxes that the edit did not touch. */
void iso_world_set_map (IsoWorld *self, const IsoMap *map);

/* Advances by 1 / ISO_STEPS_PER_SECOND seconds. */
void iso_world_step (IsoWorld *self, const IsoControls *controls);
/* Whether a step with no controls would change nothing. */
gboolean iso_world_is_at_rest (const IsoWorld *self);
/* Sets off along a shortest route to the place at or beneath @point. Returns FALSE if there is none. */
gboolean iso_world_walk_to (IsoWorld *self, IsoPoint point);

/* The map as it is now, with the layers lowered and the gates opened, and so hidden. */
const IsoMap *iso_world_get_map (const IsoWorld *self);
const IsoWalker *iso_world_get_walker (const IsoWorld *self);
/* Of IsoMovedObject, in the order of their ids. */
GArray *iso_world_list_pushed_boxes (const IsoWorld *self);
/* The level above which storeys should be cut away, or ISO_MAX_Z in the open air. */
int iso_world_get_cut_level (const IsoWorld *self);
/* The height of the middle of a place's floor or slope. */
double iso_world_get_floor_height (const IsoWorld *self, IsoCell place);
/* Whether the action key would fire anything. */
gboolean iso_world_can_act (const IsoWorld *self);
/* The text of the actions that have fired since the last call, or NULL. */
char *iso_world_take_message (IsoWorld *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoWorld, iso_world_free)
