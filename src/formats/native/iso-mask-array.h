/* A file that is only an array of rows of masks, or an array of such levels. */
#pragma once

#include "iso-format.h"

extern const IsoFormat iso_format_mask_array;
