/* Where objects stand, and how they move. */
#pragma once

#include "iso-draft.h"

/* The cell under the middle of its base. */
IsoCell iso_object_get_cell (const IsoObject *self);
/* The layer that it is hidden and locked with, or -1. Only sprites have one. */
int iso_map_find_object_layer (const IsoMap *self, const IsoObject *object);

/* @point + @by, rounded so that 0.1 + 5 - 5 is 0.1 again. */
IsoPoint iso_point_shift (IsoPoint point, IsoPoint by);

/* Refuses an object that is out of the world, or in a locked or hidden layer. */
gboolean iso_draft_check_object (IsoDraft *self, const IsoObject *object);
