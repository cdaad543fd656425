#pragma once

#include "iso-map-file.h"

/* With @closes, the window closes once the map is saved. */
void iso_map_file_save (IsoMapFile *self, gboolean closes);
void iso_map_file_save_as (IsoMapFile *self, gboolean closes);
/* Asks about unsaved changes. Returns whether the window must stay open for now. */
gboolean iso_map_file_guard_close (IsoMapFile *self);
