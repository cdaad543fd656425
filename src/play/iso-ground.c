#include "iso-ground.h"

#include "iso-pages.h"
#include <math.h>

/* Boxes that fill more cells than this are looked for page by page instead of being marked. */
#define MAX_MARKED_CELLS 512

/* What a page holds for a cell, above its faces. */
enum
{
  BLOCKED = 1 << 10,
  TOP_BLOCKED = 1 << 11, /* A blocked tile supplies the top. */
  BOXED = 1 << 12,       /* A fixed box fills its middle. */
};

struct IsoGround
{
  IsoMap *map;
  GPtrArray *layers;  /* The IsoCells of those that count. */
  guint16 *tile_bits; /* By tile number. */
  IsoCells *boxed;
  GArray *large_boxes; /* Of IsoCellBox. */
  IsoCellBox bounds;
  IsoPages *pages;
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

  if (boxed)
    memcpy (page->values, boxed->values, sizeof page->values);
  for (guint i = 0; i < self->layers->len; i++)
    {
      const IsoChunk *chunk = iso_cells_get_chunk (self->layers->pdata[i], origin);

      for (int y = 0; chunk && y < ISO_CHUNK_SIZE; y++)
        for (int x = 0; x < ISO_CHUNK_SIZE; x++)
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

static IsoGround *
make_ground (const IsoMap *map, gboolean opens_gates)
{
  IsoGround *self = g_new (IsoGround, 1);
  g_autoptr (GHashTable) gates = g_hash_table_new (NULL, NULL);
  guint32 last_tile = iso_map_get_last_id (map, ISO_TABLE_TILES);

  *self = (IsoGround){ iso_map_ref (map),
                       g_ptr_array_new (),
                       g_new0 (guint16, last_tile + 1),
                       iso_cells_new (),
                       g_array_new (FALSE, FALSE, sizeof (IsoCellBox)),
                       iso_map_get_bounds (map),
                       iso_pages_new (fill_page, self) };
  for (guint32 number = 1; number <= last_tile; number++)
    if (iso_map_get_tile (map, number))
      self->tile_bits[number] = describe_tile (map, iso_map_get_tile (map, number));
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);

      if (object && object->kind == ISO_OBJECT_BOX && !object->pushable)
        add_fixed_box (self, object);
      else if (object && object->kind == ISO_OBJECT_ACTION && object->effect == ISO_EFFECT_OPEN
               && opens_gates)
        g_hash_table_add (gates, GUINT_TO_POINTER (object->layer));
    }
  for (guint i = 0; i < iso_map_get_n_layers (map); i++)
    if (!iso_map_get_layer (map, i)->open
        && !g_hash_table_contains (gates, GUINT_TO_POINTER (iso_map_get_layer (map, i)->id)))
      g_ptr_array_add (self->layers, (gpointer) iso_map_get_cells (map, i));
  return self;
}

IsoGround *
iso_ground_new (const IsoMap *map)
{
  return make_ground (map, FALSE);
}

IsoGround *
iso_ground_new_with_gates_open (const IsoMap *map)
{
  return make_ground (map, TRUE);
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
  g_free (self);
}

IsoCellBox
iso_ground_get_bounds (const IsoGround *self)
{
  return self->bounds;
}

static inline guint
get_bits (IsoGround *self, IsoCell cell, int dz)
{
  cell.z += dz;
  return iso_cell_box_contains (self->bounds, cell) ? *iso_pages_at (self->pages, cell) : 0;
}

IsoFaces
iso_ground_get_faces (IsoGround *self, IsoCell cell)
{
  return get_bits (self, cell, 0) & ISO_FACES_ALL;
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
  guint bits = get_bits (self, cell, 0);

  if (is_filled (bits))
    return FALSE;
  if (bits & ISO_FACES_RAMPS)
    return !(has_ramp (bits, ISO_SIDE_NW) && has_ramp (bits, ISO_SIDE_SE))
           && !(has_ramp (bits, ISO_SIDE_NE) && has_ramp (bits, ISO_SIDE_SW)) && !(bits & ISO_FACES_TOP)
           && !(get_bits (self, cell, 1) & (ISO_FACES_BOTTOM | ISO_FACES_RAMPS));
  return bits & ISO_FACES_BOTTOM
         || (get_bits (self, cell, -1) & (ISO_FACES_TOP | TOP_BLOCKED)) == ISO_FACES_TOP;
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

  if (area || !stands_on_top (get_bits (self, cell, 0), get_bits (self, cell, -1)))
    return area;
  return find_area (self, iso_cell_offset (cell, 0, 0, -1), ISO_FACES_TOP);
}

IsoLanding
iso_ground_drop (IsoGround *self, IsoCell *cell)
{
  if (iso_cell_box_is_empty (self->bounds))
    return ISO_LANDING_VOID;
  for (cell->z = MIN (cell->z, self->bounds.max.z + 1); cell->z >= self->bounds.min.z; cell->z--)
    {
      guint bits = get_bits (self, *cell, 0), below = get_bits (self, *cell, -1);

      if (bits & BOXED)
        return ISO_LANDING_FIRM;
      if (bits & BLOCKED || (stands_on_top (bits, below) && below & TOP_BLOCKED))
        return ISO_LANDING_BLOCKED;
      if (bits & (ISO_FACES_BOTTOM | ISO_FACES_RAMPS) || below & ISO_FACES_TOP)
        return ISO_LANDING_FIRM;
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
  return iso_faces_has (get_bits (self, cell, 0), iso_side_wall (side))
         || iso_faces_has (get_bits (self, iso_cell_neighbour (cell, side), 0),
                           iso_side_wall (iso_side_opposite (side)));
}

gboolean
iso_ground_step (IsoGround *self, IsoCell from, IsoSide side, IsoCell *to)
{
  Edge edge = measure_edge (get_bits (self, from, 0), from.z, side);
  int low = MIN (edge.first, edge.second), high = MAX (edge.first, edge.second);

  if (has_wall (self, from, side, low) || (high != low && has_wall (self, from, side, high)))
    return FALSE;
  /* At most one of the two can fit: a floor or a ramp is the ceiling of a ramp beneath it. */
  *to = iso_cell_neighbour (from, side);
  for (to->z = low; to->z >= high - 1; to->z--)
    {
      Edge other = measure_edge (get_bits (self, *to, 0), to->z, iso_side_opposite (side));

      if (other.first == edge.first && other.second == edge.second && iso_ground_is_place (self, *to))
        return TRUE;
    }
  return FALSE;
}

gboolean
iso_ground_fall (IsoGround *self, IsoCell from, IsoSide side, IsoCell *to)
{
  Edge edge = measure_edge (get_bits (self, from, 0), from.z, side), other;

  *to = iso_cell_neighbour (from, side);
  to->z = MIN (edge.first, edge.second);
  if (has_wall (self, from, side, to->z) || is_filled (get_bits (self, *to, 0))
      || iso_ground_drop (self, to) != ISO_LANDING_FIRM || !iso_ground_is_place (self, *to))
    return FALSE;
  other = measure_edge (get_bits (self, *to, 0), to->z, iso_side_opposite (side));
  return edge.first > other.first || edge.second > other.second;
}

IsoCell
iso_ground_find_cell (IsoGround *self, IsoPoint point)
{
  IsoCell cell = iso_point_get_cell ((IsoPoint){ point.x, point.y, point.z + 1e-6 });
  gboolean is_atop_ramp = point.z - cell.z < 1e-6 && get_bits (self, cell, -1) & ISO_FACES_RAMPS
                          && !iso_ground_is_place (self, cell);

  return iso_cell_offset (cell, 0, 0, -is_atop_ramp);
}

typedef struct
{
  IsoGround *ground;
  IsoCellBox within;
  IsoPlaceFunc func;
  gpointer data;
  IsoCells *seen; /* Holds the origins of the chunks that have been searched. */
} PlaceSearch;

static void
search_chunk (const IsoChunk *chunk, gpointer data)
{
  PlaceSearch *search = data;

  for (int dz = 0; dz <= 1; dz++)
    {
      IsoCell origin = iso_cell_offset (chunk->origin, 0, 0, dz);
      /* Side by side, so that the level above the highest has a key too. */
      IsoCell key = { origin.x / ISO_CHUNK_SIZE * 2 + (origin.z & 1), origin.y / ISO_CHUNK_SIZE,
                      origin.z >> 1 };
      IsoCellBox part = iso_cell_box_intersect (search->within, iso_chunk_box (origin));

      if (iso_cells_get (search->seen, key))
        continue;
      iso_cells_set (search->seen, key, 1);
      ISO_FOREACH_CELL (cell, part)
        if (iso_ground_is_place (search->ground, cell))
          search->func (cell, search->data);
    }
}

void
iso_ground_foreach_place (IsoGround *self, IsoCellBox within, IsoPlaceFunc func, gpointer data)
{
  g_autoptr (IsoCells) seen = iso_cells_new ();
  PlaceSearch search = { self, within, func, data, seen };

  within.min.z--;
  for (guint i = 0; i < self->layers->len; i++)
    iso_cells_foreach_chunk (self->layers->pdata[i], within, search_chunk, &search);
}
