#pragma once

#include "iso-color.h"
#include <gdk/gdk.h>

GdkRGBA iso_color_to_rgba (IsoColor color);
IsoColor iso_color_from_rgba (const GdkRGBA *rgba);
