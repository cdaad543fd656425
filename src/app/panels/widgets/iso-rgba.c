#include "iso-rgba.h"

#include <math.h>

GdkRGBA
iso_color_to_rgba (IsoColor color)
{
  return (GdkRGBA){ ((color >> 16) & 0xff) / 255.F, ((color >> 8) & 0xff) / 255.F, (color & 0xff) / 255.F,
                    iso_color_get_alpha (color) / 255.F };
}

IsoColor
iso_color_from_rgba (const GdkRGBA *rgba)
{
  return (IsoColor) (lroundf (rgba->alpha * 255) << 24 | lroundf (rgba->red * 255) << 16
                     | lroundf (rgba->green * 255) << 8 | lroundf (rgba->blue * 255));
}
