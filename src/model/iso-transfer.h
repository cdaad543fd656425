/* Brings records from one map into a draft of another, with all that they refer to. */
#pragma once

#include "iso-draft.h"

typedef struct IsoTransfer IsoTransfer;

IsoTransfer *iso_transfer_new (const IsoMap *source, IsoDraft *target);
void iso_transfer_free (IsoTransfer *self);

/* Takes the source's id of a piece of art or a tile, and gives the target's. A record that the target already
 * has is used again; a different one of the same name is left alone. */
guint32 iso_transfer_record (IsoTransfer *self, IsoTableKind table, guint32 id);
/* Does so for each sheet, material and sprite that @record, a copy of one of the source's, refers to. */
void iso_transfer_references (IsoTransfer *self, IsoTableKind table, gpointer record);

/* Offers the art of @library as spare records, but for those whose names are taken. */
void iso_draft_offer_library (IsoDraft *self, const IsoMap *library);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoTransfer, iso_transfer_free)
