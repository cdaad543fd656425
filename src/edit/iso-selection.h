/* Some cells of a map's layers, and some of its objects: an immutable, reference-counted value. Its cells
 * are sets, in which any value but 0 is a member. */
#pragma once

#include "iso-map.h"

typedef struct IsoSelection IsoSelection;

typedef enum
{
  ISO_COMBINE_REPLACE,
  ISO_COMBINE_ADD,
  ISO_COMBINE_SUBTRACT,
} IsoCombine;

IsoSelection *iso_selection_new_empty (void);
IsoSelection *iso_selection_new_objects (const IsoObjectId *objects, guint n_objects);
/* One cell of one layer, which may be empty. */
IsoSelection *iso_selection_new_cell (const IsoMap *map, guint layer, IsoCell cell);
/* The filled cells in @box of the layers that are neither hidden nor locked, and the objects that stand in
 * it. ISO_CELL_BOX_WORLD selects all. */
IsoSelection *iso_selection_new_box (const IsoMap *map, IsoCellBox box);
/* The same for a set of cells. */
IsoSelection *iso_selection_new_cells (const IsoMap *map, const IsoCells *cells);
/* The cells of @layer that hold the same tile as @cell. */
IsoSelection *iso_selection_new_same_tile (const IsoMap *map, guint layer, IsoCell cell);
IsoSelection *iso_selection_combine (const IsoSelection *self, const IsoSelection *other, IsoCombine how);
IsoSelection *iso_selection_ref (const IsoSelection *self);
void iso_selection_unref (IsoSelection *self);

gboolean iso_selection_is_empty (const IsoSelection *self);
/* The cells that are selected in any layer. */
const IsoCells *iso_selection_get_cells (const IsoSelection *self);
/* Those of one layer, or NULL. */
const IsoCells *iso_selection_get_layer_cells (const IsoSelection *self, IsoLayerId layer);
/* In ascending order. In a document's selection, they all exist. */
const IsoObjectId *iso_selection_get_objects (const IsoSelection *self, guint *n_objects);
gboolean iso_selection_has_object (const IsoSelection *self, IsoObjectId id);
/* Of the cells or, if there are none, of the cells that the objects stand in. */
IsoCellBox iso_selection_get_bounds (const IsoSelection *self, const IsoMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoSelection, iso_selection_unref)
