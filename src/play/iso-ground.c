#include "iso-ground.h"

#include "iso-cell-table.h"
#include "iso-pages.h"
#include <math.h>

/* Boxes that fill more cells than this are looked for page by page instead of being marked. */
#define MAX_MARKED_CELLS 512
/* Pages only save time, so all are dropped when there are this many: about 70 MB. */
#define MAX_PAGES (1 << 17)
/* A fall through this many levels looks for the next filled cell, instead of trying each. */
#define LONG_FALL 16

/* What a page holds for a cell, above its faces. */
enum
{
  BLOCKED = 1 << 10,
  TOP_BLOCKED = 1 << 11, /* A blocked tile supplies the top. */
  BOXED = 1 << 12,       /* A fixed box fills its middle. */
  GATED = 1 << 13,       /* It may have GateParts, which these bits leave out. */
  ALL_BITS = GATED - 1,
};

/* What one gate has in one cell. */
typedef struct
{
  guint16 layer, bits;
  guint32 next; /* The index of another in the same cell, or 0. */
} GatePart;

struct IsoGround
{
  IsoMap *map;
  GPtrArray *layers;  /* The IsoCells of those that always count. */
  guint16 *tile_bits; /* By tile number. */
  IsoCells *boxed;
  GArray *large_boxes; /* Of IsoCellBox. */
  IsoCellBox bounds;
  IsoPages *pages;
  guint n_pages;

  GPtrArray *gates;          /* The IsoCells of each. */
  GArray *gate_parts;        /* From index 1. */
  IsoCellTable *first_parts; /* The index of each cell's first. */
  IsoGateFunc is_open;
  gpointer data;
};

static guint16
describe_tile (const IsoMap *map, const IsoTile *tile)
{
  guint16 bits = iso_map_get_solid_faces (map, tile);

  if (tile->blocked)
    bits |= tile->faces & ISO_FACES_TOP ? BLOCKED | TOP_BLOCKED : BLOCKED;
  return bits;
}

static void
fill_page (IsoPage *page, IsoCell origin, gpointer data)
{
  IsoGround *self = data;
  IsoCellBox square = iso_chunk_box (origin);
  const IsoChunk *boxed = iso_cells_get_chunk (self->boxed, origin);

  self->n_pages++;
  if (boxed)
    memcpy (page->values, boxed->values, sizeof page->values);
  for (guint i = 0; i < self->gates->len; i++)
    {
      const IsoChunk *chunk = iso_cells_get_chunk (self->gates->pdata[i], origin);

      for (int y = 0; chunk && y < ISO_CHUNK_SIZE; y++)
        for (guint columns = chunk->filled[y]; columns; columns &= columns - 1)
          page->values[y][__builtin_ctz (columns)] |= GATED;
    }
  for (guint i = 0; i < self->layers->len; i++)
    {
      const IsoChunk *chunk = iso_cells_get_chunk (self->layers->pdata[i], origin);

      for (int y = 0; chunk && y < ISO_CHUNK_SIZE; y++)
        for (int x = 0; chunk->filled[y] && x < ISO_CHUNK_SIZE; x++)
          page->values[y][x] |= self->tile_bits[chunk->values[y][x]];
    }
  for (guint i = 0; i < self->large_boxes->len; i++)
    {
      IsoCellBox part = iso_cell_box_intersect (square, g_array_index (self->large_boxes, IsoCellBox, i));

      ISO_FOREACH_CELL (cell, part)
        page->values[cell.y - origin.y][cell.x - origin.x] |= BOXED;
    }
}

static void
add_fixed_box (IsoGround *self, const IsoObject *box)
{
  IsoPoint min, max;
  IsoCellBox filled;

  iso_object_get_extent (box, &min, &max);
  filled = (IsoCellBox){ { (int) ceil (min.x - 0.5), (int) ceil (min.y - 0.5), (int) ceil (min.z - 0.5) },
                         { (int) ceil (max.x - 1.5), (int) ceil (max.y - 1.5), (int) ceil (max.z - 1.5) } };
  filled = iso_cell_box_intersect (filled, ISO_CELL_BOX_WORLD);
  self->bounds = iso_cell_box_union (self->bounds, filled);
  if (iso_cell_box_count (filled) > MAX_MARKED_CELLS)
    g_array_append_val (self->large_boxes, filled);
  else
    iso_cells_fill (self->boxed, filled, BOXED);
}

typedef struct
{
  IsoGround *ground;
  guint16 layer;
} Gate;

static void
add_gate_part (IsoCell cell, guint16 number, gpointer data)
{
  const Gate *gate = data;
  IsoGround *self = gate->ground;
  GatePart part = { gate->layer, self->tile_bits[number], iso_cell_table_get (self->first_parts, cell) };

  if (!part.bits)
    return;
  iso_cell_table_set (self->first_parts, cell, self->gate_parts->len);
  g_array_append_val (self->gate_parts, part);
}

IsoGround *
iso_ground_new_with_gates (const IsoMap *map, const gboolean *are_gates, IsoGateFunc is_open, gpointer data)
{
  IsoGround *self = g_new (IsoGround, 1);
  guint32 last_tile = iso_map_get_last_id (map, ISO_TABLE_TILES);

  *self = (IsoGround){ .map = iso_map_ref (map),
                       .layers = g_ptr_array_new (),
                       .tile_bits = g_new0 (guint16, last_tile + 1),
                       .boxed = iso_cells_new (),
                       .large_boxes = g_array_new (FALSE, FALSE, sizeof (IsoCellBox)),
                       .bounds = iso_map_get_bounds (map),
                       .pages = iso_pages_new (fill_page, self),
                       .gates = g_ptr_array_new (),
                       .gate_parts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (GatePart)), 1),
                       .first_parts = iso_cell_table_new (),
                       .is_open = is_open,
                       .data = data };
  for (guint32 number = 1; number <= last_tile; number++)
    if (iso_map_get_tile (map, number))
      self->tile_bits[number] = describe_tile (map, iso_map_get_tile (map, number));
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);

      if (object && object->kind == ISO_OBJECT_BOX && !object->pushable)
        add_fixed_box (self, object);
    }
  for (guint i = 0; i < iso_map_get_n_layers (map); i++)
    if (are_gates && are_gates[i])
      {
        g_ptr_array_add (self->gates, (gpointer) iso_map_get_cells (map, i));
        iso_cells_foreach (iso_map_get_cells (map, i), ISO_CELL_BOX_WORLD, add_gate_part, &(Gate){ self, i });
      }
    else if (!iso_map_get_layer (map, i)->open)
      g_ptr_array_add (self->layers, (gpointer) iso_map_get_cells (map, i));
  return self;
}

IsoGround *
iso_ground_new (const IsoMap *map)
{
  return iso_ground_new_with_gates (map, NULL, NULL, NULL);
}

void
iso_ground_free (IsoGround *self)
{
  iso_map_unref (self->map);
  g_ptr_array_unref (self->layers);
  g_free (self->tile_bits);
  iso_cells_free (self->boxed);
  g_array_unref (self->large_boxes);
  iso_pages_free (self->pages);
  g_ptr_array_unref (self->gates);
  g_array_unref (self->gate_parts);
  iso_cell_table_free (self->first_parts);
  g_free (self);
}

IsoCellBox
iso_ground_get_bounds (const IsoGround *self)
{
  return self->bounds;
}

static guint
add_shut_gates (IsoGround *self, IsoCell cell, guint bits, guint wanted)
{
  for (guint32 index = iso_cell_table_get (self->first_parts, cell); index;)
    {
      GatePart part = g_array_index (self->gate_parts, GatePart, index);

      if (part.bits & wanted & ~bits && !self->is_open (part.layer, self->data))
        bits |= part.bits;
      index = part.next;
    }
  return bits;
}

static void
drop_pages (IsoGround *self)
{
  iso_pages_free (self->pages);
  self->pages = iso_pages_new (fill_page, self);
  self->n_pages = 0;
}

/* The @wanted bits of the cell @dz above @cell. The fewer they are, the fewer gates are asked about. */
static inline guint
get_some_bits (IsoGround *self, IsoCell cell, int dz, guint wanted)
{
  guint bits;

  cell.z += dz;
  if (!iso_cell_box_contains (self->bounds, cell))
    return 0;
  if (G_UNLIKELY (self->n_pages >= MAX_PAGES))
    drop_pages (self);
  bits = *iso_pages_at (self->pages, cell);
  return (G_UNLIKELY (bits & GATED) ? add_shut_gates (self, cell, bits, wanted) : bits) & wanted;
}

static inline guint
get_bits (IsoGround *self, IsoCell cell)
{
  return get_some_bits (self, cell, 0, ALL_BITS);
}

static inline guint
get_ramps (IsoGround *self, IsoCell cell)
{
  return get_some_bits (self, cell, 0, ISO_FACES_RAMPS);
}

/* What the cell beneath gives @cell for a floor. */
static inline guint
get_top_below (IsoGround *self, IsoCell cell)
{
  return get_some_bits (self, cell, -1, ISO_FACES_TOP | TOP_BLOCKED);
}

IsoFaces
iso_ground_get_faces (IsoGround *self, IsoCell cell)
{
  return get_bits (self, cell) & ISO_FACES_ALL;
}

static inline gboolean
has_ramp (guint bits, IsoSide side)
{
  return iso_faces_has (bits, iso_side_ramp (side));
}

static inline gboolean
stands_on_top (guint bits, guint below)
{
  return !(bits & (ISO_FACES_BOTTOM | ISO_FACES_RAMPS)) && below & ISO_FACES_TOP;
}

static inline gboolean
is_filled (guint bits)
{
  return bits & (BLOCKED | BOXED) || iso_faces_are_sealed (bits);
}

gboolean
iso_ground_is_place (IsoGround *self, IsoCell cell)
{
  guint bits = get_bits (self, cell);

  if (is_filled (bits))
    return FALSE;
  if (bits & ISO_FACES_RAMPS)
    return !(has_ramp (bits, ISO_SIDE_NW) && has_ramp (bits, ISO_SIDE_SE))
           && !(has_ramp (bits, ISO_SIDE_NE) && has_ramp (bits, ISO_SIDE_SW)) && !(bits & ISO_FACES_TOP)
           && !get_some_bits (self, cell, 1, ISO_FACES_BOTTOM | ISO_FACES_RAMPS);
  return bits & ISO_FACES_BOTTOM || get_top_below (self, cell) == ISO_FACES_TOP;
}

static int
find_area (const IsoGround *self, IsoCell cell, IsoFaces needed)
{
  for (guint i = self->layers->len; i-- > 0;)
    {
      const IsoTile *tile = iso_map_get_tile (self->map, iso_cells_get (self->layers->pdata[i], cell));

      if (tile && tile->area && (tile->faces & needed) == needed)
        return tile->area;
    }
  return 0;
}

int
iso_ground_get_area (IsoGround *self, IsoCell cell)
{
  int area = find_area (self, cell, 0);

  if (area || !stands_on_top (get_bits (self, cell), get_top_below (self, cell)))
    return area;
  return find_area (self, iso_cell_offset (cell, 0, 0, -1), ISO_FACES_TOP);
}

static gboolean
meets_column (IsoCellBox bounds, gpointer column)
{
  return !iso_cell_box_is_empty (iso_cell_box_intersect (bounds, *(IsoCellBox *) column));
}

static void
raise_foot (const IsoChunk *chunk, gpointer data)
{
  IsoCellBox *column = data;

  if (chunk->values[column->min.y - chunk->origin.y][column->min.x - chunk->origin.x])
    column->min.z = chunk->origin.z + 1;
}

/* The lowest level down to which the column beneath @cell is sure to be empty. */
static int
find_foot_of_shaft (const IsoGround *self, IsoCell cell)
{
  IsoCellBox column = { { cell.x, cell.y, self->bounds.min.z }, iso_cell_offset (cell, 0, 0, -1) };

  iso_cells_visit (self->boxed, meets_column, raise_foot, &column);
  for (guint i = 0; i < iso_map_get_n_layers (self->map); i++)
    iso_cells_visit (iso_map_get_cells (self->map, i), meets_column, raise_foot, &column);
  for (guint i = 0; i < self->large_boxes->len; i++)
    if (meets_column (g_array_index (self->large_boxes, IsoCellBox, i), &column))
      column.min.z = MIN (g_array_index (self->large_boxes, IsoCellBox, i).max.z + 1, cell.z);
  return column.min.z;
}

IsoLanding
iso_ground_drop (IsoGround *self, IsoCell *cell)
{
  guint n_levels = 0;

  if (iso_cell_box_is_empty (self->bounds))
    return ISO_LANDING_VOID;
  for (cell->z = MIN (cell->z, self->bounds.max.z + 1); cell->z >= self->bounds.min.z; cell->z--)
    {
      guint bits = get_some_bits (self, *cell, 0, BOXED | BLOCKED | ISO_FACES_BOTTOM | ISO_FACES_RAMPS),
            below;

      if (bits)
        return bits & BLOCKED && !(bits & BOXED) ? ISO_LANDING_BLOCKED : ISO_LANDING_FIRM;
      below = get_top_below (self, *cell);
      if (below)
        return below & TOP_BLOCKED ? ISO_LANDING_BLOCKED : ISO_LANDING_FIRM;
      if (++n_levels % LONG_FALL == 0)
        cell->z = MIN (cell->z, find_foot_of_shaft (self, *cell) + 1);
    }
  return ISO_LANDING_VOID;
}

/* The heights of the two ends of an edge. */
typedef struct
{
  int first, second;
} Edge;

/* The edge on @side of a cell at level @z. The ends are in the same order seen from either side. */
static inline Edge
measure_edge (guint bits, int z, IsoSide side)
{
  IsoSide across = side & 1 ? ISO_SIDE_NW : ISO_SIDE_NE;

  return (Edge){ z + (has_ramp (bits, side) || has_ramp (bits, across)),
                 z + (has_ramp (bits, side) || has_ramp (bits, iso_side_opposite (across))) };
}

static inline gboolean
has_wall (IsoGround *self, IsoCell cell, IsoSide side, int level)
{
  cell.z = level;
  return get_some_bits (self, cell, 0, iso_face_bit (iso_side_wall (side)))
         || get_some_bits (self, iso_cell_neighbour (cell, side), 0,
                           iso_face_bit (iso_side_wall (iso_side_opposite (side))));
}

gboolean
iso_ground_step (IsoGround *self, IsoCell from, IsoSide side, IsoCell *to)
{
  Edge edge = measure_edge (get_ramps (self, from), from.z, side);
  int low = MIN (edge.first, edge.second), high = MAX (edge.first, edge.second);

  if (has_wall (self, from, side, low) || (high != low && has_wall (self, from, side, high)))
    return FALSE;
  /* At most one of the two can fit: a floor or a ramp is the ceiling of a ramp beneath it. */
  *to = iso_cell_neighbour (from, side);
  for (to->z = low; to->z >= high - 1; to->z--)
    {
      Edge other = measure_edge (get_ramps (self, *to), to->z, iso_side_opposite (side));

      if (other.first == edge.first && other.second == edge.second && iso_ground_is_place (self, *to))
        return TRUE;
    }
  return FALSE;
}

gboolean
iso_ground_fall (IsoGround *self, IsoCell from, IsoSide side, IsoCell *to)
{
  Edge edge = measure_edge (get_ramps (self, from), from.z, side), other;

  *to = iso_cell_neighbour (from, side);
  to->z = MIN (edge.first, edge.second);
  if (has_wall (self, from, side, to->z) || is_filled (get_bits (self, *to))
      || iso_ground_drop (self, to) != ISO_LANDING_FIRM || !iso_ground_is_place (self, *to))
    return FALSE;
  other = measure_edge (get_ramps (self, *to), to->z, iso_side_opposite (side));
  return edge.first > other.first || edge.second > other.second;
}

IsoCell
iso_ground_find_cell (IsoGround *self, IsoPoint point)
{
  IsoCell cell = iso_point_get_cell ((IsoPoint){ point.x, point.y, point.z + 1e-6 });
  gboolean is_atop_ramp = point.z - cell.z < 1e-6 && get_some_bits (self, cell, -1, ISO_FACES_RAMPS)
                          && !iso_ground_is_place (self, cell);

  return iso_cell_offset (cell, 0, 0, -is_atop_ramp);
}

/* Cells that may be places, in one chunk's square. */
typedef struct
{
  IsoCell origin;
  const IsoChunk *chunk; /* It is at @origin, or just beneath. */
} Candidates;

static void
list_candidates (const IsoChunk *chunk, gpointer list)
{
  Candidates both[] = { { chunk->origin, chunk }, { iso_cell_offset (chunk->origin, 0, 0, 1), chunk } };

  g_array_append_vals (list, both, G_N_ELEMENTS (both));
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  IsoCell a = ((const Candidates *) first)->origin, b = ((const Candidates *) second)->origin;

  if (a.y != b.y)
    return a.y - b.y;
  return a.x != b.x ? a.x - b.x : a.z - b.z;
}

/* Adds to @rows the cells whose tiles could give them a floor. */
static void
mark_candidates (const IsoGround *self, const Candidates *candidates, guint16 rows[ISO_CHUNK_SIZE])
{
  const IsoChunk *chunk = candidates->chunk;
  guint floors = candidates->origin.z == chunk->origin.z ? ISO_FACES_BOTTOM | ISO_FACES_RAMPS : ISO_FACES_TOP;

  for (int y = chunk->bounds.min.y - chunk->origin.y; y <= chunk->bounds.max.y - chunk->origin.y; y++)
    for (guint columns = chunk->filled[y]; columns; columns &= columns - 1)
      if (self->tile_bits[chunk->values[y][__builtin_ctz (columns)]] & floors)
        rows[y] |= columns & -columns;
}

void
iso_ground_foreach_place (IsoGround *self, IsoCellBox within, IsoPlaceFunc func, gpointer data)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Candidates));
  IsoCellBox floors = { iso_cell_offset (within.min, 0, 0, -1), within.max };

  for (guint i = 0; i < iso_map_get_n_layers (self->map); i++)
    iso_cells_foreach_chunk (iso_map_get_cells (self->map, i), floors, list_candidates, list);
  g_array_sort (list, compare_candidates);
  for (guint i = 0; i < list->len;)
    {
      IsoCell origin = g_array_index (list, Candidates, i).origin;
      guint16 rows[ISO_CHUNK_SIZE] = { 0 };

      for (; i < list->len && iso_cell_equal (g_array_index (list, Candidates, i).origin, origin); i++)
        mark_candidates (self, &g_array_index (list, Candidates, i), rows);
      for (int y = 0; y < ISO_CHUNK_SIZE; y++)
        for (guint columns = rows[y]; columns; columns &= columns - 1)
          {
            IsoCell cell = iso_cell_offset (origin, __builtin_ctz (columns), y, 0);

            if (iso_cell_box_contains (within, cell) && iso_ground_is_place (self, cell))
              func (cell, data);
          }
    }
}
