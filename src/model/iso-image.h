/* Decoded pictures, and the files that they come from. */
#pragma once

#include "iso-color.h"

/* Reference-counted, and never changed once it is shared. */
typedef struct
{
  int width, height;
  IsoColor pixels[]; /* Row after row, with no padding. */
} IsoImage;

/* A rectangle of an image's pixels. */
typedef struct
{
  int x, y, width, height;
} IsoImageRect;

/* Applied in this order. */
typedef enum
{
  ISO_FLIP_DIAGONAL = 1,
  ISO_FLIP_HORIZONTAL = 2,
  ISO_FLIP_VERTICAL = 4,
} IsoFlips;

/* It starts transparent. */
IsoImage *iso_image_new (int width, int height);
IsoImage *iso_image_ref (IsoImage *self);
void iso_image_unref (IsoImage *self); /* It may be NULL. */
gboolean iso_image_equal (const IsoImage *a, const IsoImage *b);
/* A flipped copy of @rect, or NULL if that is empty or not wholly inside the image. */
IsoImage *iso_image_cut (const IsoImage *self, IsoImageRect rect, IsoFlips flips);

/* An image file, with the pixels that it last held. Every version of a map shares it, so reloading a
 * sheet is no edit, and undo never brings old pixels back. Any thread may use it. */
typedef struct IsoImageFile IsoImageFile;

/* @path is absolute. There is no image until one is set. */
IsoImageFile *iso_image_file_new (const char *path);
/* A file that exists only in the program, as the encoded @bytes, until a save writes it beside the map
 * under the relative path @name. */
IsoImageFile *iso_image_file_new_built_in (const char *name, GBytes *bytes);
IsoImageFile *iso_image_file_ref (IsoImageFile *self);
void iso_image_file_unref (IsoImageFile *self);
const char *iso_image_file_get_path (const IsoImageFile *self);
/* Notes that the file is now at the absolute @path, after which it is not built in. This too is no edit. */
void iso_image_file_move (IsoImageFile *self, const char *path);
/* NULL unless it is built in. */
GBytes *iso_image_file_get_built_in_bytes (const IsoImageFile *self);
/* A reference to the last good image, or NULL if there never was one. */
IsoImage *iso_image_file_dup_image (IsoImageFile *self);
/* Takes its own reference, and clears the problem. */
void iso_image_file_set_image (IsoImageFile *self, IsoImage *image);
/* Why the last read failed, or NULL. A problem leaves the last good image in place. */
char *iso_image_file_dup_problem (IsoImageFile *self);
void iso_image_file_set_problem (IsoImageFile *self, const char *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoImage, iso_image_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoImageFile, iso_image_file_unref)
