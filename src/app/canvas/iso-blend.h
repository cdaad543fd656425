#pragma once

#include "iso-color.h"

/* The opaque @color over the premultiplied @pixel, with an @opacity from 0 to 256. */
static inline guint32
iso_blend (guint32 pixel, IsoColor color, guint opacity)
{
  const guint32 lanes = 0x00ff00ff;
  guint32 low = (pixel & lanes) * (256 - opacity) + (color & lanes) * opacity;
  guint32 high = (pixel >> 8 & lanes) * (256 - opacity) + (color >> 8 & lanes) * opacity;

  return (low >> 8 & lanes) | (high & ~lanes);
}
