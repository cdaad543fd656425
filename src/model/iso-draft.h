/* A map being changed. Nothing reaches anyone else until it is committed, so a draft that is thrown away
 * has done nothing. A change past a limit is not made, and makes the commit fail. */
#pragma once

#include "iso-map.h"

typedef struct IsoDraft IsoDraft;

/* Its cost does not depend on the size of @base. */
IsoDraft *iso_draft_new (const IsoMap *base);
void iso_draft_free (IsoDraft *self);

/* The map so far, for reading only: never take a reference to it. A record got from it is valid until
 * that record is set or removed. */
const IsoMap *iso_draft_get_map (const IsoDraft *self);

/* Returns the new map, which is the base itself if nothing differs. The draft can go on, with that map as its
 * base. */
IsoMap *iso_draft_commit (IsoDraft *self, GError **error);

/* Makes the commit fail with this ISO_ERROR, unless it has failed already. */
void iso_draft_fail (IsoDraft *self, int code, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Makes the commit fail if the cells so far are past a limit. Returns whether there has been no failure. */
gboolean iso_draft_check_cells (IsoDraft *self);
/* The first failure, or NULL. Long loops ask, so that they stop early. */
const GError *iso_draft_get_error (const IsoDraft *self);

void iso_draft_set_settings (IsoDraft *self, const IsoMapSettings *settings);
void iso_draft_set_properties (IsoDraft *self, const char *properties);

/* Adds an empty layer after the others. Returns its index, or -1 past the limit. */
int iso_draft_add_layer (IsoDraft *self, const IsoLayer *settings);
void iso_draft_set_layer (IsoDraft *self, guint layer, const IsoLayer *settings);
void iso_draft_move_layer (IsoDraft *self, guint from, guint to);
/* Objects that named it are left naming no layer. */
void iso_draft_remove_layer (IsoDraft *self, guint layer);

/* The layer's cells, to write tile numbers to, until the next commit. The draft does not heed `locked`. */
IsoCells *iso_draft_edit_cells (IsoDraft *self, guint layer);
/* iso_cells_fill(), but a box that would pass the limit on cells is refused before any work is done. */
void iso_draft_fill (IsoDraft *self, guint layer, IsoCellBox box, IsoTileNumber number);
/* Interns @tile and puts it in @cell. NULL empties the cell. */
void iso_draft_put_tile (IsoDraft *self, guint layer, IsoCell cell, const IsoTile *tile);

/* The number of a tile equal to @tile, which is added, spare and with a new id, if the map has none. 0 for a
 * blank tile. A tile type whose name another has gets a number after it. When the table is full, tiles that
 * no cell uses make room: store each number before asking for more. */
IsoTileNumber iso_draft_intern_tile (IsoDraft *self, const IsoTile *tile);

/* Each returns the new record's id, or 0 past the limit. Sheets, materials, sprites and styles have unique
 * names: one that is taken gets a number after it. A tile keeps its `id`, which the caller keeps unique. */
guint32 iso_draft_add_record (IsoDraft *self, IsoTableKind table, gconstpointer record);
IsoSheetId iso_draft_add_sheet (IsoDraft *self, const IsoSheet *sheet);
IsoMaterialId iso_draft_add_material (IsoDraft *self, const IsoMaterial *material);
IsoSpriteId iso_draft_add_sprite (IsoDraft *self, const IsoSprite *sprite);
IsoStyleId iso_draft_add_style (IsoDraft *self, const IsoStyle *style);
IsoTileNumber iso_draft_add_tile (IsoDraft *self, const IsoTile *tile);
IsoObjectId iso_draft_add_object (IsoDraft *self, const IsoObject *object);
/* Keeps @tile as a tile type. A @name that is taken gets a number after it, as in a renaming. */
IsoTileNumber iso_draft_add_tile_type (IsoDraft *self, const IsoTile *tile, const char *name);

/* Each replaces a record, which stops being spare; setting it to what it is changes nothing. A tile keeps
 * its id, and the turned copies of a tile type follow it. */
void iso_draft_set_record (IsoDraft *self, IsoTableKind table, guint32 id, gconstpointer record);
void iso_draft_set_sheet (IsoDraft *self, IsoSheetId id, const IsoSheet *sheet);
void iso_draft_set_material (IsoDraft *self, IsoMaterialId id, const IsoMaterial *material);
void iso_draft_set_sprite (IsoDraft *self, IsoSpriteId id, const IsoSprite *sprite);
void iso_draft_set_style (IsoDraft *self, IsoStyleId id, const IsoStyle *style);
void iso_draft_set_tile (IsoDraft *self, IsoTileNumber number, const IsoTile *tile);
void iso_draft_set_object (IsoDraft *self, IsoObjectId id, const IsoObject *object);

/* Removes the record and nothing else: the caller first mends whatever refers to it. */
void iso_draft_remove_record (IsoDraft *self, IsoTableKind table, guint32 id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoDraft, iso_draft_free)
