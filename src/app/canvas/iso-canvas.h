/* The map view that is edited in: it shows the driver's ghost and the editor's marks, and takes the input.
 *
 * It emits "updated" in each frame in which the aim, the ghost or the view may have changed. */
#pragma once

#include "iso-canvas-input.h"

#define ISO_TYPE_CANVAS (iso_canvas_get_type ())
G_DECLARE_FINAL_TYPE (IsoCanvas, iso_canvas, ISO, CANVAS, GtkWidget)

IsoCanvas *iso_canvas_new (IsoWorkspace *workspace);

IsoWorkspace *iso_canvas_get_workspace (IsoCanvas *self);
IsoMapView *iso_canvas_get_view (IsoCanvas *self);
const IsoAim *iso_canvas_get_aim (IsoCanvas *self);
/* Whether the last frame showed all that has happened. */
gboolean iso_canvas_is_settled (IsoCanvas *self);
