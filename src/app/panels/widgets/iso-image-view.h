/* A base for widgets that scroll and zoom over an image, inside a GtkScrolledWindow. */
#pragma once

#include "iso-magnifier.h"

#define ISO_TYPE_IMAGE_VIEW (iso_image_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (IsoImageView, iso_image_view, ISO, IMAGE_VIEW, GtkWidget)

struct _IsoImageViewClass
{
  GtkWidgetClass parent_class;
};

/* In pixels of the image. */
void iso_image_view_set_size (IsoImageView *self, int width, int height);
IsoMagnifier iso_image_view_get_magnifier (IsoImageView *self);
/* Doubles or halves the zoom @steps times. 0 fits the image. */
void iso_image_view_zoom (IsoImageView *self, int steps);
void iso_image_view_scroll_to (IsoImageView *self, IsoImageRect rect);
