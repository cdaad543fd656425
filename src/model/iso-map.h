/* A map: an immutable, reference-counted value that any thread may read. iso-draft.h makes new ones.
 * What these functions return lives as long as the map. Two versions of a map give the same pointer
 * for a record that neither has changed. */
#pragma once

#include "iso-cells.h"
#include "iso-object.h"
#include "iso-tile.h"

typedef struct IsoMap IsoMap;

typedef enum
{
  ISO_TABLE_SHEETS,
  ISO_TABLE_MATERIALS,
  ISO_TABLE_SPRITES,
  ISO_TABLE_STYLES,
  ISO_TABLE_TILES,
  ISO_TABLE_OBJECTS,
  ISO_N_TABLES,
} IsoTableKind;

/* What a map has besides its layers and tables. */
typedef struct
{
  IsoGrid grid;
  const char *properties;
  const char *extras, *grid_extras;
} IsoMapSettings;

/* It holds nothing, not even a layer. */
IsoMap *iso_map_new (IsoGrid grid);
/* It has the grid, sheets, materials, sprites and styles of @other, under the same ids, and nothing else. */
IsoMap *iso_map_new_with_art (const IsoMap *other);
IsoMap *iso_map_ref (const IsoMap *self);
void iso_map_unref (IsoMap *self);

IsoGrid iso_map_get_grid (const IsoMap *self);
const char *iso_map_get_properties (const IsoMap *self);
const IsoMapSettings *iso_map_get_settings (const IsoMap *self);

/* Layers go by index, from the one that is drawn first. */
guint iso_map_get_n_layers (const IsoMap *self);
const IsoLayer *iso_map_get_layer (const IsoMap *self, guint layer);
const IsoCells *iso_map_get_cells (const IsoMap *self, guint layer);
/* The index of the layer @id, or -1. */
int iso_map_find_layer (const IsoMap *self, IsoLayerId id);
/* NULL for an empty cell. */
const IsoTile *iso_map_get_tile_at (const IsoMap *self, guint layer, IsoCell cell);

/* Of the filled cells of all layers. Objects do not count. */
guint64 iso_map_count_cells (const IsoMap *self);
IsoCellBox iso_map_get_bounds (const IsoMap *self);

/* A table's ids run from 1 to its last id. The getters give NULL for 0, for an id past the last, and
 * for a record that was removed. */
guint32 iso_map_get_last_id (const IsoMap *self, IsoTableKind table);
guint32 iso_map_count_records (const IsoMap *self, IsoTableKind table);
gconstpointer iso_map_get_record (const IsoMap *self, IsoTableKind table, guint32 id);
const IsoSheet *iso_map_get_sheet (const IsoMap *self, IsoSheetId id);
const IsoMaterial *iso_map_get_material (const IsoMap *self, IsoMaterialId id);
const IsoSprite *iso_map_get_sprite (const IsoMap *self, IsoSpriteId id);
const IsoStyle *iso_map_get_style (const IsoMap *self, IsoStyleId id);
const IsoTile *iso_map_get_tile (const IsoMap *self, IsoTileNumber number);
const IsoObject *iso_map_get_object (const IsoMap *self, IsoObjectId id);

/* NULL where there is no such record, or it has no name. */
const char *iso_map_get_record_name (const IsoMap *self, IsoTableKind table, guint32 id);
/* The id of the sheet, material, sprite or style called @name, or 0. It takes constant time. */
guint32 iso_map_find_record (const IsoMap *self, IsoTableKind table, const char *name);

/* The first start, or 0. */
IsoObjectId iso_map_find_start (const IsoMap *self);

/* The first id after @after whose record differs between two versions, or 0. It skips what they share, so
 * `iso_map_next_change (a, b, table, 0) == 0` is a quick test for "no change". */
guint32 iso_map_next_change (const IsoMap *a, const IsoMap *b, IsoTableKind table, guint32 after);

/* About how much memory @self holds that @other does not share. */
gsize iso_map_count_own_bytes (const IsoMap *self, const IsoMap *other);

/* The colour of @id, or ISO_COLOR_DEFAULT where there is no such material. */
IsoColor iso_map_get_color (const IsoMap *self, IsoMaterialId id);
/* Whether a wall of the material @id is a doorway. */
gboolean iso_map_is_passable (const IsoMap *self, IsoMaterialId id);
/* The faces of @tile, without its doorways. */
IsoFaces iso_map_get_solid_faces (const IsoMap *self, const IsoTile *tile);
/* New images, with the colour key applied. NULL where there is no texture, or its image is missing or too
 * small. */
IsoImage *iso_map_cut_texture (const IsoMap *self, IsoMaterialId id);
IsoImage *iso_map_cut_picture (const IsoMap *self, const IsoPicture *picture, int frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoMap, iso_map_unref)
