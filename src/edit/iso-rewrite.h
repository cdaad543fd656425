/* Changes cells by way of their tiles. The cost is one call for each distinct tile, not for each cell. */
#pragma once

#include "iso-draft.h"

/* The most cells that one stroke may make. */
#define ISO_MAX_STROKE_CELLS (2048 * 2048)

/* Changes a copy of a cell's tile, which is all zeros for an empty cell. A blank result empties the cell. */
typedef void (*IsoTileFunc) (IsoTile *tile, gconstpointer data);

void iso_draft_rewrite_cell (IsoDraft *self, guint layer, IsoCell cell, IsoTileFunc func, gconstpointer data);
void iso_draft_rewrite_cells (IsoDraft *self, guint layer, const IsoCells *cells, IsoTileFunc func,
                              gconstpointer data);
/* Rewrites @cell in each visible layer in which it has one of @faces. A locked one is refused. */
void iso_draft_rewrite_holders (IsoDraft *self, IsoCell cell, IsoFaces faces, IsoTileFunc func,
                                gconstpointer data);

/* A visible layer in which @cell has @face, which is @preferred if it can be, or -1. */
int iso_map_find_holder (const IsoMap *self, guint preferred, IsoCell cell, IsoFace face);

/* Refuses more than ISO_MAX_STROKE_CELLS. */
gboolean iso_draft_check_size (IsoDraft *self, guint64 n_cells);
/* Refuses a box that reaches out of the world. */
gboolean iso_draft_check_in_world (IsoDraft *self, IsoCellBox box);

static inline gboolean
iso_draft_check_box (IsoDraft *self, IsoCellBox box)
{
  return iso_draft_check_in_world (self, box) && iso_draft_check_size (self, iso_cell_box_count (box));
}

typedef struct
{
  IsoFaces faces;
  IsoMaterialId material;
} IsoSkin;

/* These take an IsoSkin. To paint is to change only the faces that the tile has. */
void iso_rewrite_add_faces (IsoTile *tile, gconstpointer skin);
void iso_rewrite_remove_faces (IsoTile *tile, gconstpointer skin);
void iso_rewrite_paint_faces (IsoTile *tile, gconstpointer skin);

typedef struct
{
  IsoTileFunc func;
  gconstpointer data;
} IsoTileEdit;

/* Runs an IsoTileEdit that sets fields by hand, and detaches the tile if that changed it. */
void iso_rewrite_detached (IsoTile *tile, gconstpointer edit);

/* These take an IsoTile. */
void iso_rewrite_replace (IsoTile *tile, gconstpointer other);
/* Adds the faces of @other, with their materials, its sprite and area if it has any, and its properties. */
void iso_rewrite_overlay (IsoTile *tile, gconstpointer other);
/* Takes the sprite of @other, or its lack of one. */
void iso_rewrite_sprite (IsoTile *tile, gconstpointer other);

static inline void
iso_draft_add_faces (IsoDraft *self, guint layer, IsoCell cell, IsoFaces faces, IsoMaterialId material)
{
  iso_draft_rewrite_cell (self, layer, cell, iso_rewrite_add_faces, &(IsoSkin){ faces, material });
}

/* Paints those of @faces that @cell has, in every visible layer. */
static inline void
iso_draft_paint_faces (IsoDraft *self, IsoCell cell, IsoFaces faces, IsoMaterialId material)
{
  iso_draft_rewrite_holders (self, cell, faces, iso_rewrite_paint_faces, &(IsoSkin){ faces, material });
}

/* Removes @faces from @cell in every visible layer. */
static inline void
iso_draft_remove_faces (IsoDraft *self, IsoCell cell, IsoFaces faces)
{
  iso_draft_rewrite_holders (self, cell, faces, iso_rewrite_remove_faces, &(IsoSkin){ faces });
}
