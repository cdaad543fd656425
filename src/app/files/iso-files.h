/* What a window offers for files: New, Open, Save, recent files, samples, drops and recovery. */
#pragma once

#include "iso-map-file.h"

/* Call it once for each new window. It adds the file commands, takes drops, reloads the file when it changes,
 * and asks before a modified map is closed. */
void iso_files_attach (IsoMapFile *file);
/* The recent maps and the samples. */
GMenuModel *iso_files_create_open_menu (IsoMapFile *file);

/* Opens a map, or offers to cut an image into a sheet. */
void iso_files_open (IsoMapFile *file, GFile *location);
/* Offers back any work that a crash left. */
void iso_files_offer_recovery (IsoMapFile *file);
