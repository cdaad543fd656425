/* Finds a sheet's cells from where its pictures narrow, for art such as isometric tiles. */
#pragma once

#include "iso-art.h"

/* Sets the cell size, margin and spacing of @sheet. Returns FALSE if @image is not such a sheet. */
gboolean iso_sheet_guess_from_outlines (const IsoImage *image, IsoColor color_key, IsoSheet *sheet);
