/* Commands on a document's selection. Each is one undo step. They act on the layers that are neither hidden
 * nor locked, and on the selected objects. A refusal is an ISO_ERROR whose message is for the user. */
#pragma once

#include "iso-document.h"

gboolean iso_document_delete_selection (IsoDocument *self, GError **error);

/* Until some other edit is made, a selection floats: what it covered comes back when it moves or turns on.
 * Moves in a row join into one step. */
gboolean iso_document_move_selection (IsoDocument *self, int dx, int dy, int dz, GError **error);
/* Turns or mirrors it about its middle. */
gboolean iso_document_orient_selection (IsoDocument *self, IsoOrientation how, GError **error);
/* Repeats it directly above itself, and selects the copy. What stood on it rises, and stairwells stay open.
 */
gboolean iso_document_duplicate_storey (IsoDocument *self, GError **error);

/* A clip is a small map that holds the selection of the visible layers, with its lowest corner at 0,0,0 and
 * the records that it uses. It serves as the clipboard and as a stamp: see iso_toolbox_paste(). */
IsoMap *iso_document_copy_selection (IsoDocument *self, GError **error);
IsoMap *iso_document_cut_selection (IsoDocument *self, GError **error);

typedef struct
{
  IsoFaces in_all, in_some; /* A face that is in some cells but not in all shows as mixed. */
} IsoFaceState;

IsoFaceState iso_document_get_selected_faces (IsoDocument *self);
/* Adds and removes faces in every selected cell. A new face takes its tile's material. Where no layer has a
 * tile, it goes in @layer, with @material. */
gboolean iso_document_edit_selected_faces (IsoDocument *self, IsoFaces add, IsoFaces remove, guint layer,
                                           IsoMaterialId material, GError **error);
/* Gives @material to those of @faces that the selected cells have. */
gboolean iso_document_paint_selection (IsoDocument *self, IsoFaces faces, IsoMaterialId material,
                                       GError **error);
