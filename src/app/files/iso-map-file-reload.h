#pragma once

#include "iso-map-file.h"

/* Takes in a change to the file from outside, but asks first if that would lose anything. */
void iso_map_file_reload (IsoMapFile *self);
