/* How the editor shows the objects that the renderer does not draw, and any that are selected. */
#pragma once

#include "iso-object.h"
#include "iso-sketch.h"

typedef enum
{
  ISO_MARK_SELECTED = 1 << 0,
  ISO_MARK_HANDLES = 1 << 1,
  ISO_MARK_STRANDED = 1 << 2, /* It cannot be reached from the start. */
} IsoMarkFlags;

gboolean iso_object_needs_mark (const IsoObject *object, IsoMarkFlags flags);
/* The pixels that its mark can touch, with any flags. */
IsoScreenRect iso_object_bound_mark (const IsoObject *object, IsoCamera camera, double unit);
void iso_object_draw_mark (const IsoObject *object, IsoMarkFlags flags, const IsoSketch *sketch);
