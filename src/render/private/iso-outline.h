/* Bounds a scene by the corners of its faces and the drawn texels of its sprites, without drawing it, so it
 * takes the same time at any scale. */
#pragma once

#include "iso-scene.h"

/* It holds all that is drawn, given objects that were gathered everywhere. It is within a few of
 * the lattice's pixels of that, but for the holes in textures and walls that the view drops. */
IsoScreenRect iso_scene_find_outline (const IsoScene *self);
