/* A sparse 3D grid of 16-bit values, 0 being empty: a layer's tile numbers, or a set of cells.
 *
 * It is a copy-on-write tree of chunks. A copy costs nothing, a change costs the same in any size of
 * grid, and two versions share the chunks in which they agree. Any number of threads may read a grid that
 * belongs to a map, or that is a copy which has not been changed since. */
#pragma once

#include "iso-coords.h"

#define ISO_CHUNK_SIZE 16

/* Declares @index and runs it through the places of the set @bits, from the lowest. */
#define ISO_FOREACH_BIT(index, bits)                                                                         \
  for (guint64 left_ = (bits), (index) = 0; left_ && ((index) = __builtin_ctzll (left_), TRUE);              \
       left_ &= left_ - 1)

/* A square of one level, at a multiple of ISO_CHUNK_SIZE. */
typedef struct
{
  IsoCell origin;
  IsoCellBox bounds;                              /* Tight round the filled cells. */
  guint16 filled[ISO_CHUNK_SIZE];                 /* Bit x of filled[y] is set where values[y][x] is not 0. */
  guint16 values[ISO_CHUNK_SIZE][ISO_CHUNK_SIZE]; /* [y][x] */
} IsoChunk;

typedef struct IsoCells IsoCells;

IsoCells *iso_cells_new (void);
IsoCells *iso_cells_copy (const IsoCells *self);
void iso_cells_free (IsoCells *self);

/* Cells outside the world are empty, and writes to them are dropped. */
guint16 iso_cells_get (const IsoCells *self, IsoCell cell);
void iso_cells_set (IsoCells *self, IsoCell cell, guint16 value);
void iso_cells_fill (IsoCells *self, IsoCellBox box, guint16 value);
/* Writes the @length values from @start along +x, skipping the zeros. */
void iso_cells_set_row (IsoCells *self, IsoCell start, const guint16 *values, gsize length);
/* The values, as [y][x], of the chunk that holds @cell, made ready to be changed in bulk. They are
 * valid until the next call on @self. @cell must be in the world. */
guint16 (*iso_cells_edit_chunk (IsoCells *self, IsoCell cell))[ISO_CHUNK_SIZE];

guint64 iso_cells_count (const IsoCells *self);
/* The memory that it holds, shared or not. It takes constant time. */
guint64 iso_cells_estimate_bytes (const IsoCells *self);
IsoCellBox iso_cells_get_bounds (const IsoCells *self);

/* The chunk that holds @cell, or NULL. Chunks are valid until @self changes. */
const IsoChunk *iso_cells_get_chunk (const IsoCells *self, IsoCell cell);

typedef gboolean (*IsoBoxFilter) (IsoCellBox bounds, gpointer data);
typedef void (*IsoChunkFunc) (const IsoChunk *chunk, gpointer data);
typedef void (*IsoCellFunc) (IsoCell cell, guint16 value, gpointer data);
/* Either chunk may be NULL. */
typedef void (*IsoChunkDiffFunc) (const IsoChunk *before, const IsoChunk *after, gpointer data);

/* These go in a fixed order, in which a column's lower cells come before its higher ones. To change a
 * grid while going through it, go through a copy. @filter may be NULL; it is asked about ever smaller
 * groups of chunks, and last about each chunk, and what it turns down is skipped whole. */
void iso_cells_visit (const IsoCells *self, IsoBoxFilter filter, IsoChunkFunc func, gpointer data);
void iso_cells_foreach_chunk (const IsoCells *self, IsoCellBox within, IsoChunkFunc func, gpointer data);
void iso_cells_foreach (const IsoCells *self, IsoCellBox within, IsoCellFunc func, gpointer data);

/* Reports the chunks that two versions do not share, at a cost that follows their number. Either grid may be
 * NULL. */
void iso_cells_diff (const IsoCells *before, const IsoCells *after, IsoChunkDiffFunc func, gpointer data);
gboolean iso_cells_equal (const IsoCells *a, const IsoCells *b);
/* The memory that @self holds and @other, which may be NULL, does not share. */
gsize iso_cells_count_own_bytes (const IsoCells *self, const IsoCells *other);

/* Reads cells faster than iso_cells_get() by keeping the last chunk. Start with `{ cells }`, and start
 * again after any change to them. */
typedef struct
{
  const IsoCells *cells;
  gboolean primed;
  IsoCell origin;
  const IsoChunk *chunk;
} IsoCellReader;

static inline IsoCell
iso_cell_get_chunk_origin (IsoCell cell)
{
  return (IsoCell){ cell.x & -ISO_CHUNK_SIZE, cell.y & -ISO_CHUNK_SIZE, cell.z };
}

/* The cells of a square as large as a chunk, from @corner. */
static inline IsoCellBox
iso_chunk_box (IsoCell corner)
{
  return (IsoCellBox){ corner, iso_cell_offset (corner, ISO_CHUNK_SIZE - 1, ISO_CHUNK_SIZE - 1, 0) };
}

static inline guint16
iso_cell_reader_get (IsoCellReader *self, IsoCell cell)
{
  IsoCell origin = iso_cell_get_chunk_origin (cell);

  if (!self->primed || !iso_cell_equal (origin, self->origin))
    *self = (IsoCellReader){ self->cells, TRUE, origin, iso_cells_get_chunk (self->cells, cell) };
  return self->chunk ? self->chunk->values[cell.y - origin.y][cell.x - origin.x] : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoCells, iso_cells_free)
