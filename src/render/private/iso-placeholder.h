/* What stands in for a sprite's picture that cannot be had: a plate on the ground, with a low block on it if
 * the picture is tall. It keeps within the picture's own rectangle, so nothing that measures a sprite needs
 * to know whether its image is there. */
#pragma once

#include "iso-art.h"
#include "iso-raster.h"

/* A colour that is the same in every run, and unlike those of the pictures beside it in @sheet, which may be
 * NULL. */
IsoColor iso_placeholder_choose_color (const IsoSheet *sheet, IsoImageRect rect);
/* @billboard has no image. @size is that of the one that it lacks, in texels. */
void iso_placeholder_draw (IsoTarget *target, const IsoPose *pose, const IsoBillboard *billboard,
                           IsoScreenPoint size, IsoColor color);
