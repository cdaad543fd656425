#pragma once

#include "iso-map-file.h"

/* Takes in a change to the file from outside, but asks first if that would lose anything other than
 * @forfeited, the map that the user has agreed to lose, which may be NULL. */
void iso_map_file_reload (IsoMapFile *self, const IsoMap *forfeited);
