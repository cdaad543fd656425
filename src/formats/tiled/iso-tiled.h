/* Tiled's isometric maps. docs/tiled.md says what becomes of each thing in them. */
#pragma once

#include "iso-format.h"

extern const IsoFormat iso_format_tmx;
/* Tiled's JSON, which is only read. */
extern const IsoFormat iso_format_tmj;
