#pragma once

#include "iso-sketch.h"

/* Plots the grid of @level into the patch's @pixels: clear on the empty canvas, in @ink, and faint over the
 * map. Where cells are too small to tell apart, it draws only every eighth line, and so on. */
void iso_grid_lines_draw (const IsoSketch *sketch, guint32 *pixels, int level, IsoColor ink);
