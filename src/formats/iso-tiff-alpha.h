/* gdk-pixbuf hands over a TIFF's colours multiplied by their alpha, as libtiff gives them, unlike any other
 * format's. */
#pragma once

#include "iso-image.h"

/* What to decode in place of @bytes: the same, unless they are a TIFF whose colours libtiff would multiply.
 * @is_premultiplied is set if the file itself holds them multiplied. */
GBytes *iso_tiff_alpha_prepare (GBytes *bytes, gboolean *is_premultiplied);
/* Gives the @image of such a file its colours back. */
void iso_tiff_alpha_divide (IsoImage *image);
