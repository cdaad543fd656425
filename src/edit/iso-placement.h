/* Moving, turning, copying and pasting, which are all one thing: putting a selection down somewhere. */
#pragma once

#include "iso-draft.h"
#include "iso-selection.h"

/* First the orientation, about the world's origin, and then the shift. */
typedef struct
{
  IsoOrientation orientation;
  IsoCell shift;
} IsoPlacement;

/* Turns or mirrors @box about its middle. Four turns, or two mirrors, come back to the same cells. */
IsoPlacement iso_placement_about (IsoCellBox box, IsoOrientation how);
IsoPlacement iso_placement_then (IsoPlacement first, IsoPlacement second);
IsoCellBox iso_cell_box_place (IsoCellBox box, IsoPlacement placement);

/* A map, with the selection that goes with it. */
typedef struct
{
  IsoMap *map;
  IsoSelection *selection;
} IsoOutcome;

void iso_outcome_clear (IsoOutcome *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IsoOutcome, iso_outcome_clear)

/* Moves the editable part of @selection, and leaves it floating. */
gboolean iso_map_move_selection (const IsoMap *self, const IsoSelection *selection, IsoPlacement placement,
                                 IsoOutcome *outcome, GError **error);
/* Pastes all of @clip, and leaves it floating. A clip of one layer goes in @layer. The layers of any other go
 * in those of the same names, which are added where they are missing. */
gboolean iso_map_paste (const IsoMap *self, const IsoMap *clip, guint layer, IsoPlacement placement,
                        IsoOutcome *outcome, GError **error);
/* Of its cells or, if it has none, of its objects. */
IsoCellBox iso_clip_get_bounds (const IsoMap *clip);
IsoMap *iso_map_copy_selection (const IsoMap *self, const IsoSelection *selection, GError **error);

/* These take a selection of @base, the map that the draft was made from, and return the one that results. */
IsoSelection *iso_draft_move_selection (IsoDraft *self, const IsoMap *base, const IsoSelection *selection,
                                        IsoPlacement placement);
IsoSelection *iso_draft_repeat_selection (IsoDraft *self, const IsoMap *base, const IsoSelection *selection,
                                          IsoPlacement placement);
void iso_draft_delete_selection (IsoDraft *self, const IsoSelection *selection);
