/* What a document is being edited with: the tool, its options, the brush, and the working level and layer.
 * It follows the document, so the ids that it gives always exist in the current map.
 *
 * It has one signal, "changed", whose argument (a guint) holds the IsoToolboxChange flags. */
#pragma once

#include "iso-document.h"
#include "iso-hit.h"
#include "iso-tool.h"

typedef enum
{
  ISO_TOOLBOX_TOOL = 1 << 0,
  ISO_TOOLBOX_OPTIONS = 1 << 1,
  ISO_TOOLBOX_BRUSH = 1 << 2, /* Or the style, the sprite, the stamp or the way that they face. */
  ISO_TOOLBOX_LEVEL = 1 << 3,
  ISO_TOOLBOX_LAYER = 1 << 4,
} IsoToolboxChange;

#define ISO_TYPE_TOOLBOX (iso_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (IsoToolbox, iso_toolbox, ISO, TOOLBOX, GObject)

/* It starts ready to paint floors on level 0, with the map's first material, style and sprite. */
IsoToolbox *iso_toolbox_new (IsoDocument *document);
IsoDocument *iso_toolbox_get_document (IsoToolbox *self);

IsoToolId iso_toolbox_get_tool (IsoToolbox *self);
gboolean iso_toolbox_has_trait (IsoToolbox *self, IsoToolTraits trait);
void iso_toolbox_set_tool (IsoToolbox *self, IsoToolId tool);
/* Values and levels out of range are clamped. */
int iso_toolbox_get_option (IsoToolbox *self, IsoOptionId option);
void iso_toolbox_set_option (IsoToolbox *self, IsoOptionId option, int value);
int iso_toolbox_get_level (IsoToolbox *self);
void iso_toolbox_set_level (IsoToolbox *self, int level);
/* An index. The working layer stays the same one when layers are reordered. */
guint iso_toolbox_get_layer (IsoToolbox *self);
void iso_toolbox_set_layer (IsoToolbox *self, guint layer);

/* The tile that is painted. To change it, copy the struct, set its fields and hand it back, after
 * iso_tile_detach() unless it is to stay a tile type. A brush that is a tile type follows edits to it. */
const IsoTile *iso_toolbox_get_brush (IsoToolbox *self);
void iso_toolbox_set_brush (IsoToolbox *self, const IsoTile *tile);
/* Keeps the materials, even of the faces that are switched off. */
void iso_toolbox_set_faces (IsoToolbox *self, IsoFaces faces);
/* Gives @material to those faces of the brush. ISO_FACES_ALL makes it the brush's only one. */
void iso_toolbox_set_material (IsoToolbox *self, IsoFaces faces, IsoMaterialId material);
/* Takes from the @tile that was @hit what the tool can use: all of it, a material or its sprite. */
void iso_toolbox_pick_up (IsoToolbox *self, const IsoTile *tile, const IsoHit *hit);

/* Rooms, walls, doors, ramps and roofs are built in the style, or with the brush's materials if it is 0.
 * Choosing one also gives its materials to the brush. */
IsoStyleId iso_toolbox_get_style (IsoToolbox *self);
void iso_toolbox_set_style (IsoToolbox *self, IsoStyleId id);
/* What the sprite tool places. */
IsoSpriteId iso_toolbox_get_sprite (IsoToolbox *self);
void iso_toolbox_set_sprite (IsoToolbox *self, IsoSpriteId sprite);

/* What the stamp tool places: the paste, or else the stamp, or NULL. */
const IsoMap *iso_toolbox_get_clip (IsoToolbox *self);
/* Both take up the stamp tool with @clip, which may be any map. A paste is placed once, and is then selected
 * under the select tool. */
void iso_toolbox_set_stamp (IsoToolbox *self, const IsoMap *clip);
void iso_toolbox_paste (IsoToolbox *self, const IsoMap *clip);
gboolean iso_toolbox_is_pasting (IsoToolbox *self);
void iso_toolbox_end_paste (IsoToolbox *self);

/* How sprites, stamps, ramps, roofs and objects are turned when they are placed. */
IsoOrientation iso_toolbox_get_orientation (IsoToolbox *self);
/* Turns or mirrors the selection, under the select and object tools, or else what the tool places. */
gboolean iso_toolbox_orient (IsoToolbox *self, IsoOrientation how, GError **error);

/* Whether the face check boxes stand for the selected cells, and not for the brush. */
gboolean iso_toolbox_edits_selection (IsoToolbox *self);
