#pragma once

#include "iso-map-file.h"

void iso_map_file_save (IsoMapFile *self);
void iso_map_file_save_as (IsoMapFile *self);
/* Asks about unsaved changes. Returns whether the window must stay open for now. */
gboolean iso_map_file_guard_close (IsoMapFile *self);
