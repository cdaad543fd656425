/* The colours of a picture that has few enough to be written at one byte a pixel. */
#pragma once

#include <glib.h>

#define ISO_PALETTE_SIZE 256

/* It starts as all zeros. */
typedef struct
{
  guint n_pixels;
  guint32 pixels[ISO_PALETTE_SIZE];
  guint16 slots[4 * ISO_PALETTE_SIZE]; /* A hash table of indices, each plus one. */
} IsoPngPalette;

/* Sets @indices to those of @pixels, adding the colours that are new. FALSE if there are too many. */
gboolean iso_png_palette_index (IsoPngPalette *self, const guint32 *pixels, gsize n_pixels, guint8 *indices);
