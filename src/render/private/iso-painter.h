/* Draws one small rectangle of a scene, or picks one pixel of it. Each worker has a painter of its own. */
#pragma once

#include "iso-scene.h"

/* The most that is drawn at once, so that its colours and depths stay in the processor's cache. */
#define ISO_PAINTER_PIXELS (256 * 256)

typedef struct IsoPainter IsoPainter;

IsoPainter *iso_painter_new (void);
void iso_painter_free (IsoPainter *self);

/* These work in the pixels of the scene's lattice. Rows of @pixels are @stride apart. */
void iso_painter_draw (IsoPainter *self, const IsoScene *scene, IsoScreenRect rect, guint32 *pixels,
                       gsize stride);
IsoHit iso_painter_pick (IsoPainter *self, const IsoScene *scene, IsoPixel pixel);
