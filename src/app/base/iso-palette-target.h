/* What the palette shows and edits: the selected cells under the select tool, and otherwise the brush.
 * Refusals are shown to the user. */
#pragma once

#include "iso-selection-edit.h"
#include "iso-workspace.h"

gboolean iso_palette_edits_selection (IsoWorkspace *workspace);
IsoFaceState iso_palette_get_faces (IsoWorkspace *workspace);
/* Of a selection, the tile of its first filled cell. Its strings last until the next change. */
IsoTile iso_palette_get_tile (IsoWorkspace *workspace);

/* Edits in a row with one @merge_key, which may be NULL, replace each other. */
void iso_palette_edit_faces (IsoWorkspace *workspace, IsoFaces add, IsoFaces remove, const char *merge_key);
/* Gives it to every face. The brush takes it in either case. */
void iso_palette_set_material (IsoWorkspace *workspace, IsoMaterialId material);
/* The same with a plain material of @color, which is added under @name if the map has none. */
void iso_palette_set_color (IsoWorkspace *workspace, IsoColor color, const char *name);
/* The tiles stop being tile types. */
void iso_palette_rewrite (IsoWorkspace *workspace, IsoTileFunc func, gconstpointer data,
                          const char *merge_key);
/* Of a selection, those that its cells share. @others is set to the names of the rest, or to NULL. */
char *iso_palette_dup_properties (IsoWorkspace *workspace, GStrv *others);
/* For a selection only. */
void iso_palette_set_shared_properties (IsoWorkspace *workspace, const char *properties);

/* Changes to the paint tool if the tool in hand has no use for the brush. */
void iso_palette_take_up_brush (IsoWorkspace *workspace);
void iso_palette_take_up_sprite (IsoWorkspace *workspace, IsoSpriteId sprite);
