#pragma once

#include "iso-art.h"

/* A first guess at how @image is laid out. Only the cell size, margin, spacing and colour key are set. */
IsoSheet iso_sheet_guess (const IsoImage *image);
