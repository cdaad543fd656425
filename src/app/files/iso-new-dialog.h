#pragma once

#include "iso-map-file.h"

/* Asks for the grid of a new map, and opens that. */
void iso_new_dialog_present (IsoMapFile *file);
