/* How far a box can go along one axis. */
#pragma once

#include "iso-ground.h"

/* Things that are closer than this touch. */
#define ISO_CONTACT 1e-7

/* What is left of @distance, which may be negative, before @mover meets @obstacle. What it already overlaps
 * does not stop it, so it can get out. */
double iso_sweep_against (const IsoExtent *mover, IsoAxis axis, double distance, const IsoExtent *obstacle);
/* The same against solids, and the columns in which a fall would end on a blocked cell or on nothing. */
double iso_sweep_ground (const IsoExtent *mover, IsoAxis axis, double distance, IsoGround *ground);
/* All that @mover passes through. */
IsoExtent iso_sweep_get_reach (const IsoExtent *mover, IsoAxis axis, double distance);
