/* The washes that show a map's rules of play: blocked cells and areas, and what cannot be reached. Each is
 * worked out only while it is switched on. */
#pragma once

#include "iso-workspace.h"

#define ISO_TYPE_OVERLAYS (iso_overlays_get_type ())
G_DECLARE_FINAL_TYPE (IsoOverlays, iso_overlays, ISO, OVERLAYS, GObject)

/* It emits "changed" when it has to be drawn again. */
IsoOverlays *iso_overlays_new (IsoWorkspace *workspace);

void iso_overlays_draw (IsoOverlays *self, const IsoView *view, IsoScreenRect rect, guint32 *pixels);
gboolean iso_overlays_is_stranded (IsoOverlays *self, IsoObjectId object);
/* Whether a search for what can be reached is under way. */
gboolean iso_overlays_is_busy (IsoOverlays *self);
