/* The art that is built into the program. */
#pragma once

#include "iso-map.h"

/* Its materials, sprites and styles, as a map with built-in sheets. It is read once, and lasts as long as the
 * program. Any thread may ask. */
const IsoMap *iso_starter_get_library (void);

/* @map made ready to edit: with the library on offer as spare records, and at least one layer. */
IsoMap *iso_starter_equip (const IsoMap *map);

/* A save copies beside the map what is built in, and an unedited starter sheet that an earlier save wrote.
 * For such a @file this returns the bytes, and sets @name to their relative path. For any other it returns
 * NULL, and sets @name to the file's own. */
GBytes *iso_starter_get_bytes_to_copy (IsoImageFile *file, const char **name);
