/* A map's actions, by the cell that each sits on. */
#pragma once

#include "iso-ground.h"

/* It points into @map, which must outlive it. */
GHashTable *iso_actions_new (const IsoMap *map, IsoGround *ground);
/* Of IsoObject, in the map's order. NULL if there are none. */
const GPtrArray *iso_actions_get (GHashTable *actions, IsoCell cell);

/* Whether @trigger fires @action for a walker with that @facing. */
static inline gboolean
iso_action_is_ready (const IsoObject *action, IsoTrigger trigger, IsoSide facing)
{
  return action->trigger == trigger && (!action->has_facing || action->facing == facing);
}
