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
  const IsoObject *object; /* NULL if it does not show. */
  IsoMarkFlags flags;
  IsoScreenRect bounds; /* Of its object, without ISO_MARK_MARGIN. */
  IsoScreenRect tag;    /* Where its name is. It is empty if there is no room for that. */
} IsoMark;

/* How far a mark can reach outside its bounds, in the widget's units. */
#define ISO_MARK_MARGIN (ISO_SKETCH_TAG_REACH + 2)

/* The pixels round @object, and round the place that it teleports to. */
IsoScreenRect iso_object_bound_mark (const IsoObject *object, IsoCamera camera);
/* Sets the mark's tag. With @insists, it has a tag even where that covers another. */
void iso_mark_place (IsoMark *self, IsoObjectId id, IsoCamera camera, double unit, IsoTagLayout *tags,
                     gboolean insists);
/* Draw all the tags last, so that no line crosses one. */
void iso_mark_draw (const IsoMark *self, const IsoSketch *sketch);
void iso_mark_draw_tag (const IsoMark *self, const IsoSketch *sketch);
