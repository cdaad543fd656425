#include "iso-records.h"
#include "iso-fields.h"
#include "iso-rewrite.h"

/* References into @table that lead to @from, or nowhere, are to lead to @to. */
typedef struct
{
  const IsoMap *map;
  IsoTableKind table;
  guint32 from, to;
  gboolean changed;
} Redirection;

static void
redirect_reference (IsoTableKind table, guint32 *id, gpointer data)
{
  Redirection *self = data;

  if (table == self->table && (*id == self->from || !iso_map_get_record (self->map, table, *id)))
    {
      *id = self->to;
      self->changed = TRUE;
    }
}

/* A face that is left with no material must not take the tile's. */
static void
mend_face_materials (IsoTile *tile, const IsoTile *before)
{
  IsoTile mended = *tile;

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (before->face_materials[face] && !tile->face_materials[face])
      iso_tile_add_faces (&mended, tile->faces & iso_face_bit (face), 0);
  tile->material = mended.material;
  memcpy (tile->face_materials, mended.face_materials, sizeof tile->face_materials);
}

/* Tidies a record of @table that has lost a reference into @lost. FALSE if nothing is left of it. */
static gboolean
mend (IsoTableKind table, IsoRecord *record, gconstpointer before, IsoTableKind lost)
{
  if (lost == ISO_TABLE_SPRITES)
    return table == ISO_TABLE_TILES ? record->tile.faces != 0 : record->object.kind != ISO_OBJECT_SPRITE;
  if (table == ISO_TABLE_TILES)
    mend_face_materials (&record->tile, before);
  else if (table == ISO_TABLE_MATERIALS)
    record->material.column = record->material.row = 0;
  return table != ISO_TABLE_SPRITES || record->sprite.pictures[0].sheet
         || !((const IsoSprite *) before)->pictures[0].sheet;
}

static void
redirect (IsoDraft *self, IsoTableKind target, guint32 from, guint32 to)
{
  const IsoMap *map = iso_draft_get_map (self);

  /* Records refer only to the tables before their own. */
  for (IsoTableKind table = target + 1; table < ISO_N_TABLES; table++)
    for (guint32 id = 1; id <= iso_map_get_last_id (map, table); id++)
      {
        gconstpointer found = iso_map_get_record (map, table, id);
        IsoRecord record = iso_record_get (&iso_record_types[table], found);
        Redirection redirection = { map, target, from, to };

        iso_record_foreach_reference (&iso_record_types[table], &record, redirect_reference, &redirection);
        if (redirection.changed && (to || mend (table, &record, found, target)))
          iso_draft_set_record (self, table, id, &record);
        else if (redirection.changed)
          iso_draft_remove_record (self, table, id);
      }
}

void
iso_draft_replace_record (IsoDraft *self, IsoTableKind table, guint32 from, guint32 to)
{
  if (from && to && from != to)
    redirect (self, table, from, to);
}

static void
empty_if_only_lost_sprite (IsoTile *tile, gconstpointer map)
{
  if (tile->faces == 0 && tile->sprite && !iso_map_get_sprite (map, tile->sprite))
    *tile = (IsoTile){ 0 };
}

/* Takes the sprites that were removed out of every cell, tile and object, in one pass
 * however many they are. */
static void
forget_lost_sprites (IsoDraft *self)
{
  const IsoMap *map = iso_draft_get_map (self);

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    {
      g_autoptr (IsoCells) filled = iso_cells_copy (iso_map_get_cells (map, layer));

      iso_draft_rewrite_cells (self, layer, filled, empty_if_only_lost_sprite, map);
    }
  redirect (self, ISO_TABLE_SPRITES, 0, 0);
}

void
iso_draft_delete_record (IsoDraft *self, IsoTableKind table, guint32 id)
{
  if (table == ISO_TABLE_TILES)
    {
      IsoTile tile = *iso_map_get_tile (iso_draft_get_map (self), id);

      tile.name = NULL;
      tile.spare = TRUE;
      iso_draft_set_tile (self, id, &tile);
      return;
    }
  iso_draft_remove_record (self, table, id);
  if (table != ISO_TABLE_SPRITES)
    redirect (self, table, id, 0);
  if (table == ISO_TABLE_SPRITES || table == ISO_TABLE_SHEETS)
    forget_lost_sprites (self);
}
