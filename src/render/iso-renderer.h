/* Draws maps, and finds what a pixel shows.
 *
 * A renderer holds only caches, of bounded size, which carry over from one version of a map to the next.
 * It costs next to nothing to make. Any thread may use one, but only one thread at a time. */
#pragma once

#include "iso-map.h"
#include "iso-view.h"

typedef struct IsoRenderer IsoRenderer;

IsoRenderer *iso_renderer_new (void);
/* One that draws on the calling thread alone, for callers that share out the work themselves. */
IsoRenderer *iso_renderer_new_serial (void);
void iso_renderer_free (IsoRenderer *self);

/* Overwrites @pixels with @rect of the projection, as premultiplied 0xAARRGGBB (CAIRO_FORMAT_ARGB32).
 * Rows are @stride pixels apart. Large rectangles are shared out among the processor's cores. */
void iso_renderer_draw (IsoRenderer *self, const IsoMap *map, const IsoView *view, IsoScreenRect rect,
                        guint32 *pixels, gsize stride);
/* The same, as a new image, which is not premultiplied. */
IsoImage *iso_renderer_draw_image (IsoRenderer *self, const IsoMap *map, const IsoView *view,
                                   IsoScreenRect rect);

/* The nearest surface that is drawn at @pixel, translucent or not. */
IsoHit iso_renderer_pick (IsoRenderer *self, const IsoMap *map, const IsoView *view, IsoPixel pixel);

/* A rectangle that holds all that is drawn, and little more, quickly: for fitting a map to a window. */
IsoScreenRect iso_renderer_estimate_bounds (IsoRenderer *self, const IsoMap *map, const IsoView *view);
/* One that is nearly always within ISO_BOUNDS_SLACK pixels of the smallest, on each side. It draws nothing,
 * so it is as quick at any scale. */
#define ISO_BOUNDS_SLACK 4
IsoScreenRect iso_renderer_bound_closely (IsoRenderer *self, const IsoMap *map, const IsoView *view);
/* The smallest rectangle that holds every drawn pixel, the background aside. Empty if there is none. Its time
 * follows the length of the sides. */
IsoScreenRect iso_renderer_find_bounds (IsoRenderer *self, const IsoMap *map, const IsoView *view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoRenderer, iso_renderer_free)
