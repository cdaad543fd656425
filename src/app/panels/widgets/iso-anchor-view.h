/* A sprite's picture over the outline of its cell. Dragging, or the arrow keys, move the cell beneath it.
 *
 * "anchor-moved" (double x, double y) asks for a change, in pixels of the picture. */
#pragma once

#include "iso-map.h"
#include <gtk/gtk.h>

#define ISO_TYPE_ANCHOR_VIEW (iso_anchor_view_get_type ())
G_DECLARE_FINAL_TYPE (IsoAnchorView, iso_anchor_view, ISO, ANCHOR_VIEW, GtkWidget)

void iso_anchor_view_show (IsoAnchorView *self, const IsoMap *map, const IsoSprite *sprite,
                           const IsoPicture *picture);
