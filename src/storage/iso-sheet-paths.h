/* Keeps the paths of a map's images true when their folder is renamed, moved or deleted, and when a save
 * copies them. Folders are absolute, and hold no symbolic link. */
#pragma once

#include "iso-draft.h"
#include "iso-output.h"

/* The map's folder, or one above it, was renamed: it was @from, and is now @to. */
void iso_sheet_paths_follow_rename (const IsoMap *map, const char *from, const char *to);
/* The map's folder @from is gone, and the map is about to be saved in @to. Each image that went with it is
 * looked for from there. One that is not found becomes built in, in @draft, so that the save writes it. */
void iso_sheet_paths_rescue (IsoDraft *draft, const char *from, const char *to);

/* Adds to @output the images that a save of the pruned @map copies. Returns the path of each copy by its
 * IsoImageFile. Any thread may call it. */
GHashTable *iso_sheet_paths_add_copies (const IsoMap *map, IsoOutput *output, GError **error);
/* Once that output is committed, has the sheets use those @copies, as they would if the map were reopened.
 * Returns whether any path changed. */
gboolean iso_sheet_paths_use_copies (GHashTable *copies);
