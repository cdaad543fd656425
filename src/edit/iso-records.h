/* Changes to a map's records that must also mend what refers to them. For plain additions and changes, see
 * iso-draft.h. */
#pragma once

#include "iso-draft.h"

/* Makes all that uses the sheet, material or sprite @from use @to instead. */
void iso_draft_replace_record (IsoDraft *self, IsoTableKind table, guint32 from, guint32 to);

/* What used a material takes the default colour. Cells and objects that were nothing but a sprite go with it.
 * A sheet's materials stay, in their plain colours, and sprites whose first picture is on it go. The cells of
 * a tile type keep their looks and behaviour, as tiles with no name. */
void iso_draft_delete_record (IsoDraft *self, IsoTableKind table, guint32 id);
