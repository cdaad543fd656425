/* Each of these puts a map in the window of @self if that is blank, and else in a new one. */
#pragma once

#include "iso-map-file.h"

void iso_map_file_open (IsoMapFile *self, const char *path);
void iso_map_file_open_sample (IsoMapFile *self, const char *name, const char *title);
void iso_map_file_open_new (IsoMapFile *self, IsoGrid grid);
void iso_map_file_recover (IsoMapFile *self, IsoRecovery *recovery);
