/* Commands on a document's selection. Each is one undo step. They act on the layers that are neither hidden
 * nor locked, and on the selected objects. A refusal is an ISO_ERROR whose message is for the user. */
#pragma once

#include "iso-document.h"
#include "iso-rewrite.h"

gboolean iso_document_delete_selection (IsoDocument *self, GError **error);

/* Until some other edit is made, a selection floats: what it covered comes back when it moves or turns on.
 * Moves in a row join into one step. */
gboolean iso_document_move_selection (IsoDocument *self, int dx, int dy, int dz, GError **error);
/* Turns or mirrors it about its middle. */
gboolean iso_document_orient_selection (IsoDocument *self, IsoOrientation how, GError **error);
/* Repeats it directly above itself, and selects the copy. What stood on it rises; stairwells stay open. */
gboolean iso_document_duplicate_storey (IsoDocument *self, GError **error);

/* A clip is a small map that holds the selected cells and objects, and the records that they use. The
 * clipboard holds one, and a stamp is one that the user has kept. Locked layers can be copied from. */
IsoMap *iso_document_copy_selection (IsoDocument *self, GError **error);
IsoMap *iso_document_cut_selection (IsoDocument *self, GError **error);

typedef struct
{
  IsoFaces in_all, in_some; /* A face that is in some cells but not in all shows as mixed. */
} IsoFaceState;

IsoFaceState iso_document_get_selected_faces (IsoDocument *self);
/* Adds and removes faces in every selected cell. Where several layers are selected, a new face goes in @layer
 * if that is one of them. It takes its tile's material, or @material in a cell that has no faces. */
gboolean iso_document_edit_selected_faces (IsoDocument *self, IsoFaces add, IsoFaces remove, guint layer,
                                           IsoMaterialId material, const char *merge_key, GError **error);
/* Changes each selected cell's tile, which stops being a tile type if it differs. Here and above, edits in a
 * row with one @merge_key, which may be NULL, replace each other. */
gboolean iso_document_edit_selected_tiles (IsoDocument *self, IsoTileFunc func, gconstpointer data,
                                           const char *merge_key, GError **error);
/* Gives @material to those of @faces that the selected cells have. */
gboolean iso_document_paint_selection (IsoDocument *self, IsoFaces faces, IsoMaterialId material,
                                       GError **error);
/* Moves those of @walls that the selected cells have into @layer. Sealed cells keep theirs. */
gboolean iso_document_move_selected_walls (IsoDocument *self, IsoFaces walls, guint layer, GError **error);
gboolean iso_document_style_selection (IsoDocument *self, IsoStyleId style, GError **error);
