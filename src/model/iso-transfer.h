/* Brings records from one map into a draft of another, with all that they refer to. */
#pragma once

#include "iso-draft.h"

typedef struct IsoTransfer IsoTransfer;

IsoTransfer *iso_transfer_new (const IsoMap *source, IsoDraft *target);
void iso_transfer_free (IsoTransfer *self);

/* Each takes an id of the source and gives one of the target. A record that the target already has is
 * used again; a different one of the same name is left alone. */
IsoMaterialId iso_transfer_material (IsoTransfer *self, IsoMaterialId id);
IsoSpriteId iso_transfer_sprite (IsoTransfer *self, IsoSpriteId id);
IsoTileNumber iso_transfer_tile (IsoTransfer *self, IsoTileNumber number);

/* Offers the materials, sprites and styles of @library as spare records, but for those whose names are taken.
 */
void iso_draft_offer_library (IsoDraft *self, const IsoMap *library);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoTransfer, iso_transfer_free)
