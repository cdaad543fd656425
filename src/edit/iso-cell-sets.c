#include "iso-cell-sets.h"

typedef struct
{
  IsoCells *target;
  const IsoCells *source;
  IsoCellBox box;
  IsoCell shift;
} Job;

IsoCells *
iso_cells_new_box (IsoCellBox box)
{
  IsoCells *cells = iso_cells_new ();

  iso_cells_fill (cells, box, 1);
  return cells;
}

/* Writes the @part of the square at @corner that lies in one chunk. */
static void
add_part (IsoCells *self, IsoCellBox part, IsoCell corner,
          const guint16 values[ISO_CHUNK_SIZE][ISO_CHUNK_SIZE])
{
  IsoCell origin = iso_cell_get_chunk_origin (part.min);
  guint16 (*target)[ISO_CHUNK_SIZE] = NULL;

  ISO_FOREACH_CELL (cell, part)
    {
      guint16 value = values[cell.y - corner.y][cell.x - corner.x];

      if (value == 0)
        continue;
      if (target == NULL)
        target = iso_cells_edit_chunk (self, origin);
      target[cell.y - origin.y][cell.x - origin.x] = value;
    }
}

void
iso_cells_add_square (IsoCells *self, IsoCell corner, const guint16 values[ISO_CHUNK_SIZE][ISO_CHUNK_SIZE])
{
  IsoCellBox square = iso_cell_box_intersect (iso_chunk_box (corner), ISO_CELL_BOX_WORLD);
  IsoCell first = iso_cell_get_chunk_origin (corner);

  for (int i = 0; i < 4; i++)
    {
      IsoCell origin = iso_cell_offset (first, i % 2 * ISO_CHUNK_SIZE, i / 2 * ISO_CHUNK_SIZE, 0);
      IsoCellBox part = iso_cell_box_intersect (square, iso_chunk_box (origin));

      if (!iso_cell_box_is_empty (part))
        add_part (self, part, corner, values);
    }
}

static void
copy_chunk_in_box (const IsoChunk *chunk, gpointer data)
{
  const Job *job = data;

  add_part (job->target, iso_cell_box_intersect (chunk->bounds, job->box), chunk->origin, chunk->values);
}

IsoCells *
iso_cells_copy_box (const IsoCells *self, IsoCellBox box)
{
  IsoCellBox bounds = iso_cells_get_bounds (self);
  Job job = { .box = box };

  if (iso_cell_box_contains (box, bounds.min) && iso_cell_box_contains (box, bounds.max))
    return iso_cells_copy (self);
  job.target = iso_cells_new ();
  iso_cells_foreach_chunk (self, box, copy_chunk_in_box, &job);
  return job.target;
}

static void
copy_chunk_in_mask (const IsoChunk *mask, gpointer data)
{
  const Job *job = data;
  const IsoChunk *chunk = iso_cells_get_chunk (job->source, mask->origin);
  guint16 (*target)[ISO_CHUNK_SIZE];

  if (chunk == NULL)
    return;
  target = iso_cells_edit_chunk (job->target, mask->origin);
  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      target[y][x] = mask->values[y][x] ? chunk->values[y][x] : 0;
}

IsoCells *
iso_cells_copy_masked (const IsoCells *self, const IsoCells *mask)
{
  Job job = { .target = iso_cells_new (), .source = self };

  iso_cells_foreach_chunk (mask, iso_cells_get_bounds (self), copy_chunk_in_mask, &job);
  return job.target;
}

static void
add_chunk (const IsoChunk *chunk, gpointer data)
{
  const Job *job = data;

  iso_cells_add_square (
      job->target, iso_cell_offset (chunk->origin, job->shift.x, job->shift.y, job->shift.z), chunk->values);
}

void
iso_cells_add_shifted (IsoCells *self, const IsoCells *other, int dx, int dy, int dz)
{
  iso_cells_visit (other, NULL, add_chunk, &(Job){ .target = self, .shift = { dx, dy, dz } });
}

void
iso_cells_add (IsoCells *self, const IsoCells *other)
{
  iso_cells_add_shifted (self, other, 0, 0, 0);
}

static void
subtract_chunk (const IsoChunk *mask, gpointer data)
{
  const IsoChunk *chunk = iso_cells_get_chunk (data, mask->origin);
  guint16 (*target)[ISO_CHUNK_SIZE];
  guint16 common = 0;

  for (int y = 0; chunk && y < ISO_CHUNK_SIZE; y++)
    common |= chunk->filled[y] & mask->filled[y];
  if (common == 0)
    return;

  target = iso_cells_edit_chunk (data, mask->origin);
  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      target[y][x] = mask->values[y][x] ? 0 : target[y][x];
}

void
iso_cells_subtract (IsoCells *self, const IsoCells *other)
{
  iso_cells_visit (other, NULL, subtract_chunk, self);
}
