/* How the mouse, the touchpad and the touchscreen pan and zoom a map view. */
#pragma once

#include "iso-map-view.h"

void iso_map_gestures_attach (IsoMapView *view);
