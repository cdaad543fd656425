/* Pictures of maps as PNG files, of any size within the limit, in bounded memory. */
#pragma once

#include "iso-format.h"

#define ISO_PNG_MAX_PIXELS G_GINT64_CONSTANT (4000000000)
#define ISO_PNG_MAX_SIDE (1 << 23)

extern const IsoFormat iso_format_png;

/* Writes @rect of the projection to @stream, which it leaves open. With an empty @rect the picture is cropped
 * to what is drawn, and is one pixel of background if nothing is. A picture past the limit is refused with
 * ISO_ERROR_LIMIT before anything is written. */
gboolean iso_png_write_map (GOutputStream *stream, const IsoMap *map, const IsoView *view, IsoScreenRect rect,
                            IsoJob *job, GError **error);

/* Sets @rect to the frame that a cropped picture gets. It refuses one that is past the limit, at once. */
gboolean iso_png_find_frame (const IsoMap *map, const IsoView *view, IsoScreenRect *rect, GError **error);

/* @image as the bytes of a PNG file: for generated tilesets and embedded textures. */
GBytes *iso_png_encode_image (const IsoImage *image);
