/* An image under its grid of cells, which are picked with the pointer or the arrow keys.
 *
 * "selection-changed" takes no arguments. "color-picked" (IsoColor color) answers
 * iso_sheet_grid_pick_color(). */
#pragma once

#include "iso-image-view.h"
#include "iso-sheet-cells.h"

#define ISO_TYPE_SHEET_GRID (iso_sheet_grid_get_type ())
G_DECLARE_FINAL_TYPE (IsoSheetGrid, iso_sheet_grid, ISO, SHEET_GRID, IsoImageView)

/* Only the cell size, margin, spacing and colour key of @layout count. A change in the number of cells
 * clears the selection. */
void iso_sheet_grid_show (IsoSheetGrid *self, IsoImage *image, const IsoSheet *layout);
const GtkBitset *iso_sheet_grid_get_selection (IsoSheetGrid *self);
/* Makes the next click pick a colour, and not a cell. */
void iso_sheet_grid_pick_color (IsoSheetGrid *self, gboolean picking);

void iso_sheet_grid_select_all (IsoSheetGrid *self);
