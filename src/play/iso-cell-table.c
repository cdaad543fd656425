#include "iso-cell-table.h"

#define BLOCK_SIZE 4
#define N_RECENT 256

typedef struct
{
  IsoCell origin; /* First, so that a block is its own key. */
  guint32 values[BLOCK_SIZE][BLOCK_SIZE];
} Block;

struct IsoCellTable
{
  GHashTable *blocks;
  Block *recent[N_RECENT];
};

static guint
hash_origin (gconstpointer key)
{
  const IsoCell *cell = key;
  guint64 packed = (guint64) cell->z << 40 ^ (guint64) (guint32) cell->y << 20 ^ (guint32) cell->x;

  return packed * 0x9e3779b97f4a7c15U >> 32; /* Fibonacci hashing. */
}

static gboolean
origins_equal (gconstpointer a, gconstpointer b)
{
  return iso_cell_equal (*(const IsoCell *) a, *(const IsoCell *) b);
}

IsoCellTable *
iso_cell_table_new (void)
{
  IsoCellTable *self = g_new0 (IsoCellTable, 1);

  self->blocks = g_hash_table_new_full (hash_origin, origins_equal, g_free, NULL);
  return self;
}

void
iso_cell_table_free (IsoCellTable *self)
{
  g_hash_table_unref (self->blocks);
  g_free (self);
}

/* NULL where there is no block for @cell, unless it @adds one. */
static inline guint32 *
find_value (IsoCellTable *self, IsoCell cell, gboolean adds)
{
  IsoCell origin = { cell.x & -BLOCK_SIZE, cell.y & -BLOCK_SIZE, cell.z };
  Block **recent = &self->recent[hash_origin (&origin) % N_RECENT], *block = *recent;

  if (!block || !iso_cell_equal (block->origin, origin))
    block = g_hash_table_lookup (self->blocks, &origin);
  if (!block && !adds)
    return NULL;
  if (!block)
    {
      block = g_new0 (Block, 1);
      block->origin = origin;
      g_hash_table_add (self->blocks, block);
    }
  *recent = block;
  return &block->values[cell.y - origin.y][cell.x - origin.x];
}

guint32
iso_cell_table_get (IsoCellTable *self, IsoCell cell)
{
  const guint32 *value = find_value (self, cell, FALSE);

  return value ? *value : 0;
}

void
iso_cell_table_set (IsoCellTable *self, IsoCell cell, guint32 value)
{
  *find_value (self, cell, TRUE) = value;
}
