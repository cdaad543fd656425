/* How the editor shows the objects that the renderer does not draw, and any that are selected. */
#pragma once

#include "iso-object.h"
#include "iso-sketch.h"
#include "iso-tag-layout.h"

typedef enum
{
  ISO_MARK_SELECTED = 1 << 0,
  ISO_MARK_HANDLES = 1 << 1,
  ISO_MARK_STRANDED = 1 << 2, /* It cannot be reached from the start. */
} IsoMarkFlags;

typedef struct
{
  IsoObjectId id;
  IsoMarkFlags flags;
  IsoScreenRect bounds;
  IsoScreenRect tag; /* Where its name is. It is empty if there is no room for that. */
} IsoMark;

/* The pixels that its mark can touch, with any flags. */
IsoScreenRect iso_object_bound_mark (const IsoObject *object, IsoCamera camera, double unit);
/* Sets the mark's bounds and tag. With @insists, it has a tag even where that covers another. */
void iso_mark_place (IsoMark *self, const IsoObject *object, IsoCamera camera, double unit,
                     IsoTagLayout *tags, gboolean insists);
/* Draw all the tags last, so that no line crosses one. */
void iso_mark_draw (const IsoMark *self, const IsoObject *object, const IsoSketch *sketch);
void iso_mark_draw_tag (const IsoMark *self, const IsoObject *object, const IsoSketch *sketch);
