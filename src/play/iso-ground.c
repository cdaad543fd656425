#include "iso-ground.h"

#include "iso-geometry.h"
#include "iso-pages.h"
#include "iso-survey.h"
#include <math.h>

/* Pages only save time, so all are dropped when there are this many: about 70 MB. */
#define MAX_PAGES (1 << 17)
/* A fall through this many levels looks for the next filled cell, instead of trying each. */
#define LONG_FALL 16
/* Fixed boxes are listed for each chunk that they are over, or under one key if those are more than this. */
#define MAX_BOX_CHUNKS 40
#define WIDE_BOXES_KEY ((IsoCell){ .z = 1 })

/* A cell's bits are its IsoFooting, and these. A page has room for all but the heights. */
enum
{
  BLOCKED = 1 << 10,
  TOP_BLOCKED = 1 << 11, /* A blocked tile supplies the top. */
  BOXED = 1 << 12,       /* A fixed box fills its middle. */
  GATED = 1 << 13,       /* It may have GateParts, which these bits leave out. */
  ALL_BUT_HEIGHTS = GATED - 1,
  OWN_FLOOR = ISO_FACES_BOTTOM | ISO_FOOTING_RELIEF,
};

/* What one gate has in one cell. */
typedef struct
{
  guint layer, bits;
  guint32 next; /* The index of another in the same cell, or 0. */
} GatePart;

struct IsoGround
{
  IsoMap *map;
  IsoSurvey *layers; /* Those that always count. */
  guint *tile_bits;  /* By tile number. */
  IsoCellBox bounds;
  IsoPages *pages;

  /* For each fixed box, the IsoCellBox of the cells whose middle it fills. They are in a GArray for each
   * locate_boxes(), so that a box's height takes no memory. */
  GHashTable *boxes;

  IsoSurvey *gates;
  GArray *gate_parts;    /* From index 1. */
  IsoPages *first_parts; /* The index of each cell's first. */
  IsoGateFunc is_open;
  gpointer data;
};

static guint
describe_tile (const IsoMap *map, const IsoTile *tile)
{
  const IsoSolids *solids = &iso_tile_get_geometry (tile)->solids;
  IsoFaces faces = iso_map_get_solid_faces (map, tile);
  guint bits = 0;

  for (int i = 0; i < solids->length; i++)
    if (iso_faces_has (faces, solids->items[i].face))
      bits |= solids->items[i].footing;
  if (tile->blocked)
    bits |= bits & ISO_FACES_TOP ? BLOCKED | TOP_BLOCKED : BLOCKED;
  return bits;
}

/* The same key for all the cells that are above or below one chunk. */
static IsoCell
locate_boxes (IsoCell cell)
{
  IsoCell origin = iso_cell_get_chunk_origin (cell);

  return (IsoCell){ origin.x / ISO_CHUNK_SIZE, origin.y / ISO_CHUNK_SIZE, 0 };
}

/* Reports the part of each box that is in @within, which must be all above or below one chunk. */
static void
foreach_box (IsoGround *self, IsoCellBox within, void (*func) (IsoCellBox part, gpointer data), gpointer data)
{
  const IsoCell keys[] = { locate_boxes (within.min), WIDE_BOXES_KEY };

  for (gsize k = 0; k < G_N_ELEMENTS (keys); k++)
    {
      const GArray *boxes = g_hash_table_lookup (self->boxes, &keys[k]);

      for (guint i = 0; boxes && i < boxes->len; i++)
        {
          IsoCellBox part = iso_cell_box_intersect (within, g_array_index (boxes, IsoCellBox, i));

          if (!iso_cell_box_is_empty (part))
            func (part, data);
        }
    }
}

static void
mark_boxed (IsoCellBox part, gpointer data)
{
  IsoGridPage *page = data;

  ISO_FOREACH_CELL (cell, part)
    page->values[cell.y - page->origin.y][cell.x - page->origin.x] |= BOXED;
}

static void
fill_page (IsoGridPage *page, IsoCell origin, gpointer data)
{
  IsoGround *self = data;

  if (g_hash_table_size (self->boxes) > 0)
    foreach_box (self, iso_chunk_box (origin), mark_boxed, page);
  for (const IsoLayerChunk *at = iso_survey_get_chunks (self->gates, origin); at->chunk; at++)
    for (int y = 0; y < ISO_CHUNK_SIZE; y++)
      ISO_FOREACH_BIT (x, at->chunk->filled[y])
        page->values[y][x] |= GATED;
  for (const IsoLayerChunk *at = iso_survey_get_chunks (self->layers, origin); at->chunk; at++)
    for (int y = 0; y < ISO_CHUNK_SIZE; y++)
      for (int x = 0; at->chunk->filled[y] && x < ISO_CHUNK_SIZE; x++)
        page->values[y][x] |= (guint16) self->tile_bits[at->chunk->values[y][x]];
}

static void
add_fixed_box (IsoGround *self, const IsoObject *box)
{
  IsoPoint min, max;
  IsoCellBox filled, keys;

  iso_object_get_extent (box, &min, &max);
  filled = (IsoCellBox){ { (int) ceil (min.x - 0.5), (int) ceil (min.y - 0.5), (int) ceil (min.z - 0.5) },
                         { (int) ceil (max.x - 1.5), (int) ceil (max.y - 1.5), (int) ceil (max.z - 1.5) } };
  filled = iso_cell_box_intersect (filled, ISO_CELL_BOX_WORLD);
  if (iso_cell_box_is_empty (filled))
    return;
  self->bounds = iso_cell_box_union (self->bounds, filled);
  keys = (IsoCellBox){ locate_boxes (filled.min), locate_boxes (filled.max) };
  if (iso_cell_box_count (keys) > MAX_BOX_CHUNKS)
    keys = (IsoCellBox){ WIDE_BOXES_KEY, WIDE_BOXES_KEY };
  ISO_FOREACH_CELL (key, keys)
    {
      if (!g_hash_table_contains (self->boxes, &key))
        g_hash_table_insert (self->boxes, g_memdup2 (&key, sizeof key),
                             g_array_new (FALSE, FALSE, sizeof filled));
      g_array_append_val (g_hash_table_lookup (self->boxes, &key), filled);
    }
}

typedef struct
{
  IsoGround *ground;
  guint layer;
} Gate;

static void
add_gate_part (IsoCell cell, guint16 number, gpointer data)
{
  const Gate *gate = data;
  IsoGround *self = gate->ground;
  GatePart part = { gate->layer, self->tile_bits[number], iso_pages_get_number (self->first_parts, cell) };

  if (!part.bits)
    return;
  iso_pages_set_number (self->first_parts, cell, self->gate_parts->len);
  g_array_append_val (self->gate_parts, part);
}

IsoGround *
iso_ground_new_with_gates (const IsoMap *map, const gboolean *are_gates, IsoGateFunc is_open, gpointer data)
{
  IsoGround *self = g_new (IsoGround, 1);
  guint32 last_tile = iso_map_get_last_id (map, ISO_TABLE_TILES);

  *self = (IsoGround){ .map = iso_map_ref (map),
                       .layers = iso_survey_new_empty (map),
                       .tile_bits = g_new0 (guint, last_tile + 1),
                       .bounds = iso_map_get_bounds (map),
                       .pages = iso_pages_new (fill_page, self),
                       .boxes = iso_cell_hash_table_new ((GDestroyNotify) g_array_unref),
                       .gates = iso_survey_new_empty (map),
                       .gate_parts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (GatePart)), 1),
                       .first_parts = iso_pages_new (NULL, NULL),
                       .is_open = is_open,
                       .data = data };
  self->pages->max_pages = MAX_PAGES;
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
        iso_survey_add_layer (self->gates, i);
        iso_cells_foreach (iso_map_get_cells (map, i), ISO_CELL_BOX_WORLD, add_gate_part, &(Gate){ self, i });
      }
    else if (!iso_map_get_layer (map, i)->open)
      iso_survey_add_layer (self->layers, i);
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
  iso_survey_free (self->layers);
  g_free (self->tile_bits);
  g_hash_table_unref (self->boxes);
  iso_pages_free (self->pages);
  iso_survey_free (self->gates);
  g_array_unref (self->gate_parts);
  iso_pages_free (self->first_parts);
  g_free (self);
}

IsoCellBox
iso_ground_get_bounds (const IsoGround *self)
{
  return self->bounds;
}

/* Adds to the @bits of a page what it leaves out: the heights, and the gates that are shut. */
static guint
complete_bits (IsoGround *self, IsoCell cell, guint bits, guint wanted)
{
  if (bits & ISO_FOOTING_RELIEF && wanted & ISO_FOOTING_HEIGHTS)
    for (const IsoLayerChunk *at = iso_survey_get_chunks (self->layers, cell); at->chunk; at++)
      bits |= self->tile_bits[iso_layer_chunk_get (at, cell)];
  for (guint32 index = bits & GATED ? iso_pages_get_number (self->first_parts, cell) : 0; index;)
    {
      GatePart part = g_array_index (self->gate_parts, GatePart, index);

      if (part.bits & wanted & ~bits && !self->is_open (part.layer, self->data))
        bits |= part.bits;
      index = part.next;
    }
  return bits;
}

/* The @wanted bits of the cell @dz above @cell. The fewer they are, the fewer gates are asked about. */
static inline guint
get_bits (IsoGround *self, IsoCell cell, int dz, guint wanted)
{
  guint bits;

  cell.z += dz;
  if (!iso_cell_box_contains (self->bounds, cell))
    return 0;
  bits = *iso_pages_at (self->pages, cell);
  if (G_UNLIKELY (bits & (wanted & ISO_FOOTING_HEIGHTS ? GATED | ISO_FOOTING_RELIEF : GATED)))
    bits = complete_bits (self, cell, bits, wanted);
  return bits & wanted;
}

/* What the cell beneath gives @cell for a floor. */
static inline guint
get_top_below (IsoGround *self, IsoCell cell)
{
  return get_bits (self, cell, -1, ISO_FACES_TOP | TOP_BLOCKED);
}

IsoFooting
iso_ground_get_footing (IsoGround *self, IsoCell cell)
{
  return get_bits (self, cell, 0, ISO_FACES_ALL | ISO_FOOTING_HEIGHTS);
}

static void
report_solids (IsoGround *self, IsoTileNumber number, IsoCell cell, IsoSolidFunc func, gpointer data)
{
  const IsoSolids *solids = &iso_tile_get_geometry (iso_map_get_tile (self->map, number))->solids;

  /* A doorway's footing is not among its tile's bits. */
  for (int i = 0; i < solids->length; i++)
    if (solids->items[i].footing & self->tile_bits[number])
      func (&solids->items[i], cell, data);
}

void
iso_ground_foreach_solid (IsoGround *self, IsoCellBox within, IsoSolidFunc func, gpointer data)
{
  ISO_FOREACH_CELL (cell, within)
    if (get_bits (self, cell, 0, ISO_FACES_ALL))
      for (const IsoLayerChunk *at = iso_survey_get_chunks (self->layers, cell); at->chunk; at++)
        if (self->tile_bits[iso_layer_chunk_get (at, cell)])
          report_solids (self, iso_layer_chunk_get (at, cell), cell, func, data);
}

/* The heights of the two ends of an edge, above the level of its cell. */
typedef struct
{
  int first, second;
} Edge;

/* The ends are in the same order seen from either side. */
static inline Edge
measure_edge (IsoFooting footing, IsoSide side)
{
  IsoCell out = iso_cell_neighbour ((IsoCell){ 0 }, side);

  if (!(footing & ISO_FOOTING_HEIGHTS))
    return (Edge){ 0, 0 };
  return (Edge){ iso_footing_get_height (footing, out.x - ABS (out.y), out.y - ABS (out.x)),
                 iso_footing_get_height (footing, out.x + ABS (out.y), out.y + ABS (out.x)) };
}

/* Whether all four corners reach the level above, as those of opposite ramps do. */
static gboolean
is_crater (IsoFooting footing)
{
  Edge west = measure_edge (footing, ISO_SIDE_NW), east = measure_edge (footing, ISO_SIDE_SE);

  return west.first + west.second + east.first + east.second == 4 * ISO_HEIGHTS_PER_LEVEL;
}

static inline gboolean
is_filled (guint bits)
{
  return bits & (BLOCKED | BOXED) || iso_faces_are_sealed (bits);
}

gboolean
iso_ground_is_place (IsoGround *self, IsoCell cell)
{
  guint bits = get_bits (self, cell, 0, ALL_BUT_HEIGHTS | ISO_FOOTING_HEIGHTS);

  if (is_filled (bits))
    return FALSE;
  if (bits & ISO_FOOTING_RELIEF)
    return !is_crater (bits) && !(bits & ISO_FACES_TOP) && !get_bits (self, cell, 1, OWN_FLOOR);
  return bits & ISO_FACES_BOTTOM || get_top_below (self, cell) == ISO_FACES_TOP;
}

/* Of the last tile at @cell that has one, and has all the @needed bits. */
static int
find_area (IsoGround *self, IsoCell cell, guint needed)
{
  for (const IsoLayerChunk *at = iso_survey_get_chunks (self->layers, cell); at->chunk; at++)
    {
      const IsoTile *tile = iso_map_get_tile (self->map, iso_layer_chunk_get (at, cell));

      if (tile && tile->area && (self->tile_bits[tile->number] & needed) == needed)
        return tile->area;
    }
  return 0;
}

int
iso_ground_get_area (IsoGround *self, IsoCell cell)
{
  int area = find_area (self, cell, 0);

  if (area || get_bits (self, cell, 0, OWN_FLOOR))
    return area;
  return find_area (self, iso_cell_offset (cell, 0, 0, -1), ISO_FACES_TOP);
}

static void
raise_foot_over_box (IsoCellBox part, gpointer data)
{
  IsoCellBox *column = data;

  column->min.z = MAX (column->min.z, part.max.z + 1);
}

static void
raise_foot (IsoCell cell, guint16 number, gpointer column)
{
  raise_foot_over_box ((IsoCellBox){ cell, cell }, column);
}

/* The lowest level down to which the column beneath @cell is sure to be empty. */
static int
find_foot_of_shaft (IsoGround *self, IsoCell cell)
{
  IsoCellBox column = { { cell.x, cell.y, self->bounds.min.z }, iso_cell_offset (cell, 0, 0, -1) };

  iso_survey_foreach (self->layers, column, raise_foot, &column);
  iso_survey_foreach (self->gates, column, raise_foot, &column);
  foreach_box (self, column, raise_foot_over_box, &column);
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
      guint bits = get_bits (self, *cell, 0, BOXED | BLOCKED | OWN_FLOOR), below;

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

gboolean
iso_ground_land (IsoGround *self, IsoCell *cell)
{
  return iso_ground_drop (self, cell) == ISO_LANDING_FIRM && iso_ground_is_place (self, *cell);
}

/* Whether a wall stands on @side of @cell's column, @dz levels above @cell. */
static inline gboolean
has_wall (IsoGround *self, IsoCell cell, int dz, IsoSide side)
{
  return get_bits (self, cell, dz, iso_side_wall_bit (side))
         || get_bits (self, iso_cell_neighbour (cell, side), dz,
                      iso_side_wall_bit (iso_side_opposite (side)));
}

/* The edge of @to that faces back across @side, measured from the level of @from. */
static inline Edge
measure_far_edge (IsoGround *self, IsoCell from, IsoSide side, IsoCell to)
{
  Edge edge = measure_edge (get_bits (self, to, 0, ISO_FOOTING_HEIGHTS), iso_side_opposite (side));
  int rise = (to.z - from.z) * ISO_HEIGHTS_PER_LEVEL;

  return (Edge){ edge.first + rise, edge.second + rise };
}

gboolean
iso_ground_step (IsoGround *self, IsoCell from, IsoSide side, IsoCell *to)
{
  Edge edge = measure_edge (get_bits (self, from, 0, ISO_FOOTING_HEIGHTS), side);
  /* How many levels above @from the ends are. */
  int low = MIN (edge.first, edge.second) / ISO_HEIGHTS_PER_LEVEL;
  int high = MAX (edge.first, edge.second) / ISO_HEIGHTS_PER_LEVEL;

  if (has_wall (self, from, low, side) || (high != low && has_wall (self, from, high, side)))
    return FALSE;
  /* The other place is at the edge's level, or is a relief that rises to it from the one below. At most one
   * of the two can fit: a floor or a relief is the ceiling of a relief beneath it. */
  *to = iso_cell_neighbour (from, side);
  for (to->z += low; to->z >= from.z + high - 1; to->z--)
    {
      Edge other = measure_far_edge (self, from, side, *to);

      if (other.first == edge.first && other.second == edge.second && iso_ground_is_place (self, *to))
        return TRUE;
    }
  return FALSE;
}

gboolean
iso_ground_fall (IsoGround *self, IsoCell from, IsoSide side, IsoCell *to)
{
  Edge edge = measure_edge (get_bits (self, from, 0, ISO_FOOTING_HEIGHTS), side), other;
  int low = MIN (edge.first, edge.second) / ISO_HEIGHTS_PER_LEVEL;

  *to = iso_cell_offset (iso_cell_neighbour (from, side), 0, 0, low);
  if (has_wall (self, from, low, side) || is_filled (get_bits (self, *to, 0, ALL_BUT_HEIGHTS))
      || !iso_ground_land (self, to))
    return FALSE;
  other = measure_far_edge (self, from, side, *to);
  return edge.first > other.first || edge.second > other.second;
}

IsoCell
iso_ground_find_cell (IsoGround *self, IsoPoint point)
{
  IsoCell cell = iso_point_get_cell ((IsoPoint){ point.x, point.y, point.z + 1e-6 });
  gboolean is_atop_relief = point.z - cell.z < 1e-6 && get_bits (self, cell, -1, ISO_FOOTING_RELIEF)
                            && !iso_ground_is_place (self, cell);

  return iso_cell_offset (cell, 0, 0, -is_atop_relief);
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
  guint floors = candidates->origin.z == chunk->origin.z ? OWN_FLOOR : ISO_FACES_TOP;

  for (int y = chunk->bounds.min.y - chunk->origin.y; y <= chunk->bounds.max.y - chunk->origin.y; y++)
    ISO_FOREACH_BIT (x, chunk->filled[y])
      if (self->tile_bits[chunk->values[y][x]] & floors)
        rows[y] |= 1U << x;
}

void
iso_ground_foreach_place (IsoGround *self, IsoCellBox within, IsoPlaceFunc func, gpointer data)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Candidates));
  IsoCellBox floors = { iso_cell_offset (within.min, 0, 0, -1), within.max };

  /* Only filled cells are tried, since reading every cell of a page is slow where the map is sparse. */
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
        ISO_FOREACH_BIT (x, rows[y])
          {
            IsoCell cell = iso_cell_offset (origin, (int) x, y, 0);

            if (iso_cell_box_contains (within, cell) && iso_ground_is_place (self, cell))
              func (cell, data);
          }
    }
}
