/* Which starts, actions and markers can be seen. The renderer draws none of them, so the editor's marks, and
 * the tools that take hold of them, ask here. */
#pragma once

#include "iso-map.h"

/* How a view cuts into the map. */
typedef struct
{
  int max_level;        /* The highest level that shows in full. */
  gboolean fades_above; /* Those above it show faintly. */
  gboolean drops_near_walls;
} IsoCut;

#define ISO_CUT_NONE ((IsoCut){ ISO_MAX_Z })

typedef struct IsoLookout IsoLookout;

/* @toward is the direction of a line of sight, as an IsoRay has it. @map must outlive it. */
IsoLookout *iso_lookout_new (const IsoMap *map, IsoCut cut, IsoPoint toward);
void iso_lookout_free (IsoLookout *self);
/* FALSE if @object is above the cut, on a hidden layer, or covered by floors, roofs or solid ground. Walls
 * hide only what has a ceiling over it. */
gboolean iso_lookout_sees (IsoLookout *self, const IsoObject *object);

/* Whether a start, action or marker is on a hidden layer. Only a marker from Tiled has a layer of its own,
 * and the others go with the floor that they stand on. */
gboolean iso_map_has_pin_on_hidden_layer (const IsoMap *self, const IsoObject *object);

static inline gboolean
iso_object_has_pin (const IsoObject *self)
{
  return self->kind != ISO_OBJECT_BOX && self->kind != ISO_OBJECT_SPRITE;
}

/* How far a pin stands above its foot, in levels, at about 100%. */
#define ISO_PIN_LEVELS 0.7

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoLookout, iso_lookout_free)
