#include "iso-usage.h"

#include "private/iso-map-private.h"

static void
count_in_chunk (const IsoChunk *chunk, gpointer data)
{
  guint64 *uses = data;

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (guint filled = chunk->filled[y]; filled; filled &= filled - 1)
      uses[chunk->values[y][__builtin_ctz (filled)]]++;
}

/* How many cells hold each tile, by tile number. It reads every cell. */
static guint64 *
count_tile_uses (const IsoMap *self)
{
  guint64 *uses = g_new0 (guint64, ISO_MAX_TILES + 1);

  for (guint i = 0; i < self->n_layers; i++)
    iso_cells_visit (self->layers[i].cells, NULL, count_in_chunk, uses);
  return uses;
}

/* Whether it stays for its data alone. A turned copy's data is its type's. */
static gboolean
is_entry_with_data (const IsoTile *tile)
{
  return !tile->name && !tile->type && !tile->spare && (tile->properties || tile->extras);
}

void
iso_map_remove_unused_tiles (IsoMap *self)
{
  g_autofree guint64 *uses = count_tile_uses (self);

  for (guint32 number = 1; number <= iso_map_get_last_id (self, ISO_TABLE_TILES); number++)
    {
      const IsoTile *tile = iso_map_get_tile (self, (IsoTileNumber) number);

      if (tile && !uses[number] && !tile->name && !is_entry_with_data (tile))
        iso_table_set (&self->tables[ISO_TABLE_TILES], number, NULL);
    }
}

void
iso_draft_spare_used_tiles (IsoDraft *self)
{
  g_autofree guint64 *uses = NULL;

  for (guint32 number = 1; number <= iso_map_get_last_id (self->map, ISO_TABLE_TILES); number++)
    {
      const IsoTile *tile = iso_map_get_tile (self->map, (IsoTileNumber) number);
      IsoTile spare;

      if (!tile || !is_entry_with_data (tile))
        continue;
      uses = uses ? uses : count_tile_uses (self->map);
      spare = *tile;
      spare.spare = uses[number] > 0;
      iso_draft_set_tile (self, (IsoTileNumber) number, &spare);
    }
}

/* @used holds a set of ids for each table. */
static void
note_use (IsoTableKind table, guint32 *id, gpointer used)
{
  g_hash_table_add (((GHashTable **) used)[table], GUINT_TO_POINTER (*id));
}

static void
prune_table (IsoMap *map, IsoTableKind table, GHashTable **used)
{
  const IsoRecordType *type = &iso_record_types[table];

  for (guint32 id = 1; id <= iso_map_get_last_id (map, table); id++)
    {
      gpointer record = (gpointer) iso_map_get_record (map, table, id);
      const gboolean *spare = record ? iso_record_find_spare (type, record) : NULL;

      if (spare && *spare && !g_hash_table_contains (used[table], GUINT_TO_POINTER (id)))
        iso_table_set (&map->tables[table], id, NULL);
      else if (record)
        iso_record_foreach_reference (type, record, note_use, used);
    }
}

IsoMap *
iso_map_prune (const IsoMap *self)
{
  IsoMap *map = iso_map_clone (self);
  GHashTable *used[ISO_N_TABLES];

  iso_map_remove_unused_tiles (map);
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    used[table] = g_hash_table_new (NULL, NULL);
  /* Records refer only to the tables before their own. */
  for (int table = ISO_N_TABLES - 1; table >= 0; table--)
    {
      prune_table (map, table, used);
      g_hash_table_unref (used[table]);
    }
  return map;
}
