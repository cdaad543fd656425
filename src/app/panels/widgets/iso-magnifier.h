/* Shows an image at any zoom, with sharp pixels, over a chequerboard. */
#pragma once

#include "iso-image.h"
#include <gtk/gtk.h>

typedef struct
{
  double zoom;
  double x, y; /* Where the image's top left corner is, in the widget. */
} IsoMagnifier;

/* The largest zoom at which @width by @height pixels fit in the room. Above 1 it is a whole number. */
double iso_magnifier_fit (double width, double height, int room_width, int room_height);

/* Its cost follows the size of @widget, not that of @image. Pixels of @color_key are holes. */
void iso_magnifier_snapshot (IsoMagnifier self, GtkWidget *widget, GtkSnapshot *snapshot,
                             const IsoImage *image, IsoColor color_key);
