/* The marks of all of a map's objects: which of them show, and where their tags are. After an edit it works
 * out again only those that the edit can have touched. */
#pragma once

#include "iso-object-marks.h"
#include "iso-overlays.h"

typedef struct
{
  const IsoMap *map;      /* With the ghost in it. */
  const IsoMap *real_map; /* The document's. */
  const IsoSelection *selection;
  gboolean shows_handles;
} IsoMarkScene;

typedef struct IsoMarkList IsoMarkList;

IsoMarkList *iso_mark_list_new (IsoOverlays *overlays);
void iso_mark_list_free (IsoMarkList *self);

/* Notes what differs between two scenes. Call iso_mark_list_update() before the first is freed. */
void iso_mark_list_compare (IsoMarkList *self, const IsoMarkScene *before, const IsoMarkScene *after);
/* After a change that no scene shows, such as a new cut. */
void iso_mark_list_forget (IsoMarkList *self);
/* Catches up with those two, and with the camera of @view. Returns the pixels to draw again. @unit is the
 * device pixels to one of the widget's. */
IsoScreenRect iso_mark_list_update (IsoMarkList *self, const IsoMarkScene *scene, const IsoView *view,
                                    double unit);

void iso_mark_list_draw (IsoMarkList *self, const IsoSketch *sketch);
/* The object whose tag is uppermost at @pixel, or 0. The ghost's do not count. */
IsoObjectId iso_mark_list_find_tag (IsoMarkList *self, const IsoMarkScene *scene, IsoPixel pixel);
