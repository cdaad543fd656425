/* Finds each pin's tag a place where it covers none of an object with a lower id. */
#pragma once

#include "iso-camera.h"

typedef struct IsoTagLayout IsoTagLayout;

/* @unit is the device pixels to one of the widget's. */
IsoTagLayout *iso_tag_layout_new (double unit);
void iso_tag_layout_free (IsoTagLayout *self);
/* Takes the lowest free place above @foot. If none is free, it is empty or, with @insists, the lowest. */
IsoScreenRect iso_tag_layout_place (IsoTagLayout *self, guint32 id, IsoScreenPoint foot, const char *text,
                                    gboolean insists);
/* Gives up the place that @id took. */
void iso_tag_layout_release (IsoTagLayout *self, guint32 id, IsoScreenRect tag);
