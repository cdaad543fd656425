/* Works out which parts of a picture differ between two versions of a map and a view. */
#pragma once

#include "iso-scene.h"

/* Takes the pixels of the scene's lattice that must be drawn again. */
typedef void (*IsoDamageFunc) (IsoScreenRect rect, gpointer data);

/* Reports what differs within @within. Returns FALSE, and reports nothing, if it all may. Both scenes must
 * have been set at some time; what their views point to must still be there. */
gboolean iso_damage_find (const IsoScene *before, const IsoScene *after, IsoScreenRect within,
                          IsoDamageFunc func, gpointer data);
