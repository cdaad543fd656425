/* All that the canvas draws on top of the map. It keeps what it last drew, and has only the patches that a
 * change touches drawn again. */
#pragma once

#include "iso-map-view.h"
#include "iso-mark-list.h"

typedef struct
{
  IsoMarkScene scene;
  int level;
  IsoViewSwitches switches;
  gboolean is_dark;
  IsoCellBox outline; /* Of the ghost. It may be empty, and so may the keyboard's cursor. */
  gboolean is_warning;
  IsoCellBox cursor;
} IsoDecorState;

typedef struct IsoDecor IsoDecor;

/* It becomes the decorator of @view until it is freed. Both arguments must outlast it. */
IsoDecor *iso_decor_new (IsoMapView *view, IsoOverlays *overlays);
void iso_decor_free (IsoDecor *self);

void iso_decor_set_state (IsoDecor *self, const IsoDecorState *state);
/* Draws everything again, after a change that the state does not show. */
void iso_decor_invalidate (IsoDecor *self);
/* The object whose name tag is at that point of the view, or 0. The ghost's do not count. */
IsoObjectId iso_decor_find_tag (IsoDecor *self, double x, double y);
