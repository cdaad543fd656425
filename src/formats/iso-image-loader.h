/* Reads images, within limits. Messages name the file. Any thread may call these. */
#pragma once

#include "iso-image.h"
#include "iso-job.h"
#include "iso-source.h"

#define ISO_MAX_IMAGE_SIDE 32768
#define ISO_MAX_IMAGE_PIXELS (8192 * 8192)
/* Of all the images of one map together. */
#define ISO_MAX_MAP_IMAGE_PIXELS (3 * ISO_MAX_IMAGE_PIXELS)

/* Where a save puts the sheets that are built into the program, beside the map. */
#define ISO_BUILT_IN_FOLDER "isofacet-art"

/* An image past the limits is refused before it is decoded. @name is what messages call it. */
IsoImage *iso_image_decode (GBytes *bytes, const char *name, GError **error);
IsoImage *iso_image_load (const char *path, GError **error);

/* Reads @file from disk again. A failure becomes its problem too, and leaves its last good image in place. */
gboolean iso_image_file_reload (IsoImageFile *file, GError **error);

/* Gives a reader the images that a map names, each read once, within the limit on all of them together. */
typedef struct IsoImageLoader IsoImageLoader;

IsoImageLoader *iso_image_loader_new (IsoJob *job);
void iso_image_loader_free (IsoImageLoader *self);
/* These never fail: an image that cannot be read has a problem and no pixels, and the job gets a warning. The
 * result belongs to the loader. The first takes a path as it is written in @source. */
IsoImageFile *iso_image_loader_open (IsoImageLoader *self, const IsoSource *source, const char *reference);
/* For an image held inside a map file. A save writes it beside the map, as @name. */
IsoImageFile *iso_image_loader_open_embedded (IsoImageLoader *self, const char *name, GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoImageLoader, iso_image_loader_free)
