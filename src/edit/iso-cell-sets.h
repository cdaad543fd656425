/* Whole-grid operations, done a chunk at a time. A grid used as a set has a member at any value but 0. */
#pragma once

#include "iso-cells.h"

IsoCells *iso_cells_new_box (IsoCellBox box);
/* The cells of @self that are in @box, or in @mask, with their values. */
IsoCells *iso_cells_copy_box (const IsoCells *self, IsoCellBox box);
IsoCells *iso_cells_copy_masked (const IsoCells *self, const IsoCells *mask);

/* Writes the filled cells of @other over those of @self. */
void iso_cells_add (IsoCells *self, const IsoCells *other);
void iso_cells_subtract (IsoCells *self, const IsoCells *other);
/* Adds @other, shifted. */
void iso_cells_add_shifted (IsoCells *self, const IsoCells *other, int dx, int dy, int dz);
/* Writes the filled cells of a square of @values whose first cell goes at @corner, which may be anywhere. */
void iso_cells_add_square (IsoCells *self, IsoCell corner,
                           const guint16 values[ISO_CHUNK_SIZE][ISO_CHUNK_SIZE]);
