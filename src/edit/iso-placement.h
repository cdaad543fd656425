/* Moving, turning, copying and pasting, which are all one thing: putting a selection down somewhere. */
#pragma once

#include "iso-edit.h"

/* First the orientation, about the world's origin, and then the shift. */
typedef struct
{
  IsoOrientation orientation;
  IsoCell shift;
} IsoPlacement;

/* Turns or mirrors @box about its middle. Four turns, or two mirrors, come back to the same cells. */
IsoPlacement iso_placement_about (IsoCellBox box, IsoOrientation how);

/* Moves the editable part of @selection, and leaves it floating. Like a paste, it starts the draft again, so
 * it must be the only operation of its edit. */
void iso_edit_place_selection (IsoEdit *self, const IsoSelection *selection, IsoPlacement placement);

/* A clip is a small map that holds what was copied. Its bounds are those of its cells or, if it has none,
 * of its objects. */
IsoCellBox iso_clip_get_bounds (const IsoMap *clip);
IsoMap *iso_map_copy_selection (const IsoMap *self, const IsoSelection *selection, GError **error);

/* These take a selection of @base, the map that the draft was made from, and return the one that results. */
IsoSelection *iso_draft_move_selection (IsoDraft *self, const IsoMap *base, const IsoSelection *selection,
                                        IsoPlacement placement);
IsoSelection *iso_draft_repeat_selection (IsoDraft *self, const IsoMap *base, const IsoSelection *selection,
                                          IsoPlacement placement);
void iso_draft_delete_selection (IsoDraft *self, const IsoSelection *selection);
