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

guint64 *
iso_map_count_tile_uses (const IsoMap *self)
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
  g_autofree guint64 *uses = iso_map_count_tile_uses (self);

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
      uses = uses ? uses : iso_map_count_tile_uses (self->map);
      spare = *tile;
      spare.spare = uses[number] > 0;
      iso_draft_set_tile (self, (IsoTileNumber) number, &spare);
    }
}

typedef struct
{
  IsoMap *map;
  GHashTable *used[ISO_N_TABLES]; /* Sets of ids. */
} Pruning;

static void
use (Pruning *pruning, IsoTableKind table, guint32 id)
{
  if (id)
    g_hash_table_add (pruning->used[table], GUINT_TO_POINTER (id));
}

static void
use_references (Pruning *pruning, IsoTableKind table, gconstpointer record)
{
  const IsoObject *object = record;
  const IsoTile *tile = record;
  const IsoStyle *style = record;
  const IsoSprite *sprite = record;

  switch (table)
    {
    case ISO_TABLE_OBJECTS:
      use (pruning, ISO_TABLE_MATERIALS, object->material);
      use (pruning, ISO_TABLE_SPRITES, object->sprite);
      break;
    case ISO_TABLE_TILES:
      for (IsoFace face = 0; face < ISO_N_FACES; face++)
        use (pruning, ISO_TABLE_MATERIALS, tile->face_materials[face]);
      use (pruning, ISO_TABLE_MATERIALS, tile->material);
      use (pruning, ISO_TABLE_MATERIALS, tile->ramp_sides);
      use (pruning, ISO_TABLE_SPRITES, tile->sprite);
      break;
    case ISO_TABLE_STYLES:
      {
        const IsoMaterialId *parts[] = ISO_STYLE_PARTS (style);

        for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
          use (pruning, ISO_TABLE_MATERIALS, *parts[i]);
        break;
      }
    case ISO_TABLE_SPRITES:
      for (gsize turn = 0; turn < G_N_ELEMENTS (sprite->pictures); turn++)
        use (pruning, ISO_TABLE_SHEETS, sprite->pictures[turn].sheet);
      use (pruning, ISO_TABLE_SHEETS, sprite->low.sheet);
      break;
    case ISO_TABLE_MATERIALS:
      use (pruning, ISO_TABLE_SHEETS, ((const IsoMaterial *) record)->sheet);
      break;
    default:
      break;
    }
}

static gboolean
is_spare (IsoTableKind table, gconstpointer record)
{
  static const gsize offsets[ISO_N_TABLES] = {
    [ISO_TABLE_SHEETS] = offsetof (IsoSheet, spare),
    [ISO_TABLE_MATERIALS] = offsetof (IsoMaterial, spare),
    [ISO_TABLE_SPRITES] = offsetof (IsoSprite, spare),
    [ISO_TABLE_STYLES] = offsetof (IsoStyle, spare),
  };

  return offsets[table] && G_STRUCT_MEMBER (gboolean, record, offsets[table]);
}

static void
prune_table (Pruning *pruning, IsoTableKind table)
{
  for (guint32 id = 1; id <= iso_map_get_last_id (pruning->map, table); id++)
    {
      gconstpointer record = iso_table_get (pruning->map->tables[table], id);

      if (record && is_spare (table, record)
          && !g_hash_table_contains (pruning->used[table], GUINT_TO_POINTER (id)))
        iso_table_set (&pruning->map->tables[table], id, NULL);
      else if (record)
        use_references (pruning, table, record);
    }
}

IsoMap *
iso_map_prune (const IsoMap *self)
{
  Pruning pruning = { iso_map_clone (self) };

  iso_map_remove_unused_tiles (pruning.map);
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    pruning.used[table] = g_hash_table_new (NULL, NULL);
  /* Records refer only to the tables before their own. */
  for (int table = ISO_N_TABLES - 1; table >= 0; table--)
    {
      prune_table (&pruning, table);
      g_hash_table_unref (pruning.used[table]);
    }
  return pruning.map;
}
