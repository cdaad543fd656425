/* What stands in for a sprite's picture that cannot be had: a plate on the ground, with a low block on it if
 * the picture is tall. It keeps within the picture's own rectangle. */
#pragma once

#include "iso-raster.h"
#include "iso-scene.h"

/* The pixels that it can touch, from its anchor. */
IsoScreenRect iso_placeholder_bound (IsoCamera camera, const IsoShownSprite *shown);
/* @sheet, which may be NULL, is the picture's. */
void iso_placeholder_draw (IsoTarget *target, const IsoPose *pose, const IsoShownSprite *shown,
                           const IsoSheet *sheet);
