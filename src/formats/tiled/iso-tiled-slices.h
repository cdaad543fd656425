/* Cuts sprites and boxes into cells.
 *
 * Tiled has no depth: it paints level after level, and each from back to front. That gives the true picture
 * as long as each tile shows just what lies inside its cell's cube. So a tile shows the faces of all the
 * layers in its cell together, and a slice of each sprite and box, its guests, that reaches into the cube. */
#pragma once

#include "iso-job.h"
#include "iso-tiled-scene.h"

/* About how many pixels must be drawn to slice @guest, whose bounds are set. */
double iso_tiled_slices_count_pixels (const IsoTiledScene *scene, const IsoTiledGuest *guest);
/* A number that its different slices are sure to reach, found in a fraction of that time. */
guint iso_tiled_slices_count_least (IsoTiledScene *scene, const IsoTiledGuest *guest);
/* Slices it. It fails only if @job is cancelled. */
gboolean iso_tiled_slices_find (IsoTiledScene *scene, IsoTiledGuest *guest, IsoJob *job, GError **error);
/* The first of the cells in which @guest looks just as it does in @cell, so that they share one tile. */
IsoCell iso_tiled_slices_find_twin (const IsoTiledGuest *guest, IsoCell cell);

/* @rect of the tile that shows @ingredients, with only its own slice of each guest. */
IsoImage *iso_tiled_slices_draw_tile (IsoTiledScene *scene, const IsoTiledIngredient *ingredients,
                                      guint count, IsoScreenRect rect);
