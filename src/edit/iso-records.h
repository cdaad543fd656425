/* Changes to a map's records that must also mend what refers to them. For plain additions and changes, see
 * iso-draft.h. A refusal makes the draft's commit fail, with a message for the user. */
#pragma once

#include "iso-draft.h"

/* In tiles, styles and boxes. */
void iso_draft_replace_material (IsoDraft *self, IsoMaterialId from, IsoMaterialId to);
/* What used it takes @replacement, which may be 0 for the default colour. */
void iso_draft_delete_material (IsoDraft *self, IsoMaterialId id, IsoMaterialId replacement);

/* In tiles and objects. */
void iso_draft_replace_sprite (IsoDraft *self, IsoSpriteId from, IsoSpriteId to);
/* Cells and objects that were nothing but the sprite go. */
void iso_draft_delete_sprite (IsoDraft *self, IsoSpriteId id);

/* Its materials stay, in their plain colours. Sprites whose first picture is on it are deleted. */
void iso_draft_delete_sheet (IsoDraft *self, IsoSheetId id);

/* Its cells keep their looks and behaviour, as tiles with no name. */
void iso_draft_delete_tile_type (IsoDraft *self, IsoTileNumber type);
