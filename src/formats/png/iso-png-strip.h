/* Compresses some rows of a PNG on their own, so that strips can be made side by side and then joined. */
#pragma once

#include "iso-png-palette.h"

typedef struct
{
  GByteArray *bytes; /* Deflate blocks, ending on a whole byte. */
  guint32 adler;
  gsize raw_size;
} IsoPngStrip;

typedef struct IsoPngPacker IsoPngPacker;

IsoPngPacker *iso_png_packer_new (gsize width, gboolean is_premultiplied);
void iso_png_packer_free (IsoPngPacker *self);

IsoPngStrip iso_png_packer_pack_rgba (IsoPngPacker *self, const guint32 *pixels, gsize height);
/* Its bytes are NULL if @palette overflows. */
IsoPngStrip iso_png_packer_pack_indexed (IsoPngPacker *self, const guint32 *pixels, gsize height,
                                         IsoPngPalette *palette);
