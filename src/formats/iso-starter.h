/* The art that is built into the program. */
#pragma once

#include "iso-map.h"

/* Its materials, sprites and styles, as a map with built-in sheets. It is read once, and lasts as long as the
 * program. Any thread may ask. */
const IsoMap *iso_starter_get_library (void);

/* @map made ready to edit: with the library on offer as spare records, and at least one layer. */
IsoMap *iso_starter_equip (const IsoMap *map);
