#pragma once

#include "iso-ground.h"

/* A shortest chain of steps, as the IsoCell of each place, both ends included. NULL if there is none. */
GArray *iso_route_find (IsoGround *ground, IsoCell from, IsoCell to);
