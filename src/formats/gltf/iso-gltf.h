/* Binary glTF. A cell is a unit cube, and our (x, y, z) is glTF's (x, z, y): y-up, and right-handed. */
#pragma once

#include "iso-format.h"

extern const IsoFormat iso_format_gltf;
