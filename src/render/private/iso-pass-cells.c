/* Finds the cells that a pass can show, and draws their faces from front to back.
 *
 * A row of a chunk is handled as one word, with bit x set for each of its cells that is still in question. So
 * `ctz` and `31 - clz` give the first and last such x, `row & -row` keeps only the first, `row & (row - 1)`
 * drops it, and a shift by one moves every cell to its neighbour along x. */
#include "iso-pass.h"

#include <math.h>
#include <string.h>

#define RECENT_BITS 10
#define LAST (ISO_CHUNK_SIZE - 1)

typedef enum
{
  SOLIDITY_UNKNOWN,
  SOLIDITY_OPEN,
  SOLIDITY_SOLID,
} Solidity;

typedef struct
{
  guint64 key, phase;
  const IsoCutout *cutout;
} Recent;

/* Saves a hash table's lookup for each cell. */
struct IsoCellCache
{
  guint generation;
  Recent recent[1 << RECENT_BITS];
  guint8 solidity[ISO_MAX_TILES + 1];
};

typedef struct
{
  guint64 order; /* The least is drawn first. */
  const IsoChunk *chunk;
  guint layer;
} Listed;

/* A chunk on the screen. Lengths are in the lattice's units, from the corner of the pass's rectangle. */
typedef struct
{
  const IsoChunk *chunk;
  guint layer;
  IsoPixel corner, per_x, per_y;
  int near_x, near_y;            /* The way to the viewer along each axis: 1 or -1. */
  guint16 shown[ISO_CHUNK_SIZE]; /* Like the chunk's `filled`. */
} Placed;

IsoCellCache *
iso_cell_cache_new (void)
{
  return g_new0 (IsoCellCache, 1);
}

GArray *
iso_pass_new_chunk_list (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Listed));
}

static void
refresh_cache (IsoPass *self)
{
  IsoCellCache *cache = self->cell_cache;

  if (cache->generation == iso_cutout_cache_get_generation (self->cutouts))
    return;
  cache->generation = iso_cutout_cache_get_generation (self->cutouts);
  memset (cache->recent, 0, sizeof cache->recent);
  memset (cache->solidity, 0, iso_map_get_last_id (self->scene->map, ISO_TABLE_TILES) + 1);
}

typedef struct
{
  IsoPass *pass;
  guint layer;
} Gathering;

static gboolean
could_show (IsoCellBox bounds, gpointer data)
{
  const Gathering *gathering = data;
  const IsoPass *self = gathering->pass;

  bounds.min.z = MAX (bounds.min.z, self->min_level);
  bounds.max.z = MIN (bounds.max.z, self->max_level);
  return iso_screen_rect_meets (iso_scene_bound_cells (self->scene, gathering->layer, bounds), self->rect);
}

static void
list_chunk (const IsoChunk *chunk, gpointer data)
{
  const Gathering *gathering = data;
  IsoCell turned =
      iso_cell_orient (chunk->origin, iso_orientation_from_turns (gathering->pass->scene->view.camera.turn));
  /* Three keys in one number: the highest level first, then the last layer, then the nearest. */
  guint64 order = (guint64) (ISO_MAX_Z - turned.z) << 48 | (guint64) (ISO_MAX_LAYERS - gathering->layer) << 32
                  | (guint64) (2 * ISO_MAX_XY - turned.x - turned.y);

  g_array_append_vals (gathering->pass->chunks, &(Listed){ order, chunk, gathering->layer }, 1);
}

int
iso_pass_compare_orders (gconstpointer a, gconstpointer b)
{
  guint64 first = *(const guint64 *) a, second = *(const guint64 *) b;

  return (first > second) - (first < second);
}

void
iso_pass_gather_chunks (IsoPass *self)
{
  g_array_set_size (self->chunks, 0);
  for (guint layer = self->first_layer; layer < self->end_layer; layer++)
    if (self->scene->layers[layer].cells)
      iso_cells_visit (self->scene->layers[layer].cells, could_show, list_chunk, &(Gathering){ self, layer });
  g_array_sort (self->chunks, iso_pass_compare_orders);
}

/* Narrows @low to @high to the values of x at which @start + x * @step lies between @least and @most. */
static inline void
narrow_columns (double start, double inverse_step, double least, double most, double *low, double *high)
{
  double a = (least - start) * inverse_step, b = (most - start) * inverse_step;

  *low = MAX (*low, MIN (a, b));
  *high = MIN (*high, MAX (a, b));
}

static void
hide_what_is_outside (const IsoPass *self, Placed *placed, IsoScreenRect extent)
{
  double unit = (double) ((gint64) 1 << self->scene->lattice.shift);
  double inverse_x = 1.0 / placed->per_x.x, inverse_y = 1.0 / placed->per_x.y;

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    {
      double low = 0, high = LAST;

      if (!placed->shown[y])
        continue;
      narrow_columns (placed->corner.x + y * placed->per_y.x, inverse_x,
                      -(extent.x + extent.width + 1) * unit, (self->rect.width - extent.x + 1) * unit, &low,
                      &high);
      narrow_columns (placed->corner.y + y * placed->per_y.y, inverse_y,
                      -(extent.y + extent.height + 1) * unit, (self->rect.height - extent.y + 1) * unit, &low,
                      &high);
      /* The bits from ceil (low) to floor (high). A cast rounds down, so @low is measured from the end. */
      placed->shown[y] &= low <= high ? (2U << (int) high) - (1U << (LAST - (int) (LAST - low))) : 0;
    }
}

static Placed
place_chunk (const IsoPass *self, const Listed *listed, IsoScreenRect extent)
{
  const IsoScene *scene = self->scene;
  const IsoSceneLayer *layer = &scene->layers[listed->layer];
  IsoCell origin = listed->chunk->origin;
  IsoPixel corner = iso_lattice_place_cell (&scene->lattice, origin);
  IsoPixel next_x = iso_lattice_place_cell (&scene->lattice, iso_cell_offset (origin, 1, 0, 0));
  IsoPixel next_y = iso_lattice_place_cell (&scene->lattice, iso_cell_offset (origin, 0, 1, 0));
  gint64 unit = (gint64) 1 << scene->lattice.shift;
  Placed placed = { listed->chunk,
                    listed->layer,
                    { corner.x + (layer->offset.x - self->rect.x) * unit,
                      corner.y + (layer->offset.y - self->rect.y) * unit },
                    { next_x.x - corner.x, next_x.y - corner.y },
                    { next_y.x - corner.x, next_y.y - corner.y },
                    next_x.y > corner.y ? 1 : -1,
                    next_y.y > corner.y ? 1 : -1 };

  iso_scene_find_shown_cells (scene, listed->layer, listed->chunk, placed.shown);
  hide_what_is_outside (self, &placed, extent);
  return placed;
}

static inline gboolean
is_in_chunk (int y)
{
  return y >= 0 && y <= LAST;
}

static inline gboolean
is_solid (IsoPass *self, IsoTileNumber number)
{
  guint8 *solidity = &self->cell_cache->solidity[number];

  if (G_UNLIKELY (*solidity == SOLIDITY_UNKNOWN))
    *solidity = iso_cutout_cache_is_solid (self->cutouts, number) ? SOLIDITY_SOLID : SOLIDITY_OPEN;
  return *solidity == SOLIDITY_SOLID;
}

/* Which of the @columns of row @y of @chunk are solid. */
static guint
find_solids (IsoPass *self, const IsoChunk *chunk, int y, guint columns)
{
  const guint16 *values = chunk->values[y];
  guint solids = 0;

  columns &= chunk->filled[y];
  /* A row that equals itself moved along by one holds only one tile. */
  if (columns && memcmp (values, values + 1, LAST * sizeof *values) == 0)
    return is_solid (self, values[0]) ? columns : 0;
  for (; columns; columns &= columns - 1)
    solids |= is_solid (self, values[__builtin_ctz (columns)]) ? columns & -columns : 0;
  return solids;
}

/* Hides the cells whose three nearer neighbours are solid: every line of sight leaves by one of those. */
static void
hide_what_is_buried (IsoPass *self, Placed *placed)
{
  const IsoSceneLayer *layer = &self->scene->layers[placed->layer];
  IsoCell origin = placed->chunk->origin;
  const IsoChunk *above, *beside, *before;

  if (origin.z >= self->max_level || layer->lowered || iso_color_get_alpha (layer->tint) < 255
      || self->scene->view.mask || self->scene->view.drop_near_walls)
    return;
  above = iso_cells_get_chunk (layer->cells, iso_cell_offset (origin, 0, 0, 1));
  if (!above)
    return;
  beside =
      iso_cells_get_chunk (layer->cells, iso_cell_offset (origin, placed->near_x * ISO_CHUNK_SIZE, 0, 0));
  before =
      iso_cells_get_chunk (layer->cells, iso_cell_offset (origin, 0, placed->near_y * ISO_CHUNK_SIZE, 0));
  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    {
      int next_y = y + placed->near_y;
      const IsoChunk *next = is_in_chunk (next_y) ? placed->chunk : before;
      guint buried = next ? find_solids (self, above, y, placed->shown[y]) : 0;

      if (!buried)
        continue;
      buried = find_solids (self, next, next_y & LAST, buried);
      /* Shift the cells to their neighbours, test those, and shift back. The row goes on in @beside. */
      if (placed->near_x > 0)
        buried = find_solids (self, placed->chunk, y, buried << 1) >> 1
                 | (beside ? find_solids (self, beside, y, buried >> LAST) << LAST : 0);
      else
        buried = find_solids (self, placed->chunk, y, buried >> 1) << 1
                 | (beside ? find_solids (self, beside, y, buried << LAST) >> LAST : 0);
      placed->shown[y] &= ~buried;
    }
}

static IsoSurvey *
survey_drawn_layers (const IsoScene *scene)
{
  IsoSurvey *survey = iso_survey_new_empty (scene->map);

  for (guint layer = 0; layer < scene->n_layers; layer++)
    if (scene->layers[layer].cells)
      iso_survey_add_layer (survey, layer);
  return survey;
}

/* Cuts down the near walls of rooms, and the far walls that they share with the room behind. */
static void
drop_near_walls (IsoPass *self, IsoCell cell, IsoShownTile *shown)
{
  IsoOrientation turn = iso_orientation_from_turns (self->scene->view.camera.turn);
  const IsoTile *tile = iso_map_get_tile (self->scene->map, shown->number);
  IsoFaces faces, below;

  if (!tile || !(tile->faces & ISO_FACES_WALLS) || iso_faces_are_sealed (tile->faces))
    return;
  if (!self->survey)
    self->survey = survey_drawn_layers (self->scene);
  faces = iso_survey_get_faces (self->survey, cell);
  below = iso_survey_get_faces (self->survey, iso_cell_offset (cell, 0, 0, -1));
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      IsoFaces wall = iso_face_bit (iso_side_wall (side));

      if (!(faces & wall))
        continue;
      if (iso_side_orient (side, turn) <= ISO_SIDE_NE)
        {
          IsoFaces behind = iso_survey_get_faces (self->survey, iso_cell_neighbour (cell, side));

          if (iso_faces_are_sealed (behind)
              || !iso_faces_has (behind, iso_side_wall (iso_side_opposite (side))))
            continue;
        }
      /* The upper part of a tall wall goes altogether. */
      if ((below & wall) && !(faces & ISO_FACES_BOTTOM) && !iso_faces_are_sealed (below))
        shown->dropped |= wall;
      else
        shown->cropped |= wall;
    }
}

/* The low bits of @corner are its phase, and the rest its pixel. */
static inline IsoFraming
make_framing (const IsoPass *self, IsoPixel corner)
{
  int shift = self->scene->lattice.shift;
  gint64 unit = (gint64) 1 << shift;

  return (IsoFraming){ { (double) (corner.x & (unit - 1)) / unit, (double) (corner.y & (unit - 1)) / unit },
                       { -(corner.x >> shift), -(corner.y >> shift), self->rect.width, self->rect.height } };
}

static void
draw_any_cell (IsoPass *self, const Placed *placed, int x, int y, IsoPixel corner)
{
  const IsoSceneLayer *layer = &self->scene->layers[placed->layer];
  IsoSubject subject = { ISO_HIT_FACE, placed->layer, iso_cell_offset (placed->chunk->origin, x, y, 0),
                         .shown = { placed->chunk->values[y][x], layer->lowered ? ISO_FACES_ALL : 0, 0,
                                    layer->tint },
                         .framing = make_framing (self, corner) };

  if (self->scene->view.drop_near_walls)
    drop_near_walls (self, subject.cell, &subject.shown);
  iso_pass_put (self, iso_cutout_cache_get_tile (self->cutouts, subject.shown, subject.framing),
                subject.cell.z * ISO_DEPTH_PER_LEVEL, FALSE, &subject);
}

/* The same for what nearly all cells are: drawn, whole, and like the other cells of their tile. */
static inline void
draw_plain_cell (IsoPass *self, IsoTileNumber number, IsoColor tint, IsoPixel corner, IsoDepth base)
{
  int shift = self->scene->lattice.shift;
  guint64 fraction = ((guint64) 1 << shift) - 1;
  guint64 key = (guint64) tint << 32 | number, phase = (corner.x & fraction) << 32 | (corner.y & fraction);
  /* Multiplying by large odd numbers stirs every bit into the highest ones, which pick the slot. */
  guint64 hash = key * 0x9e3779b97f4a7c15U + phase * 0xc2b2ae3d27d4eb4fU;
  Recent *recent = &self->cell_cache->recent[hash >> (64 - RECENT_BITS)];

  if (G_UNLIKELY (recent->key != key || recent->phase != phase))
    {
      const IsoCutout *cutout = iso_cutout_cache_get_tile (
          self->cutouts, (IsoShownTile){ number, 0, 0, tint }, make_framing (self, corner));

      refresh_cache (self);
      *recent = (Recent){ key, phase, cutout };
    }
  if (recent->cutout->height > 0)
    iso_target_draw (self->target, recent->cutout, corner.x >> shift, corner.y >> shift, base);
}

static inline IsoPixel
find_corner (const Placed *placed, int x, int y)
{
  return (IsoPixel){ placed->corner.x + x * placed->per_x.x + y * placed->per_y.x,
                     placed->corner.y + x * placed->per_x.y + y * placed->per_y.y };
}

/* Returns how many cells it drew. */
static guint
draw_chunk (IsoPass *self, const Listed *listed)
{
  const IsoSceneLayer *layer = &self->scene->layers[listed->layer];
  Placed placed = place_chunk (self, listed, self->scene->cell_extent);
  gboolean is_plain = self->target && !layer->lowered && !self->scene->view.drop_near_walls
                      && iso_cutout_cache_holds_whole_tiles (self->cutouts);
  IsoDepth base = placed.chunk->origin.z * ISO_DEPTH_PER_LEVEL;
  guint n_drawn = 0;

  refresh_cache (self);
  hide_what_is_buried (self, &placed);
  for (int y = placed.near_y > 0 ? LAST : 0; is_in_chunk (y); y -= placed.near_y)
    for (guint columns = placed.shown[y]; columns; n_drawn++)
      {
        int x = placed.near_x > 0 ? 31 - __builtin_clz (columns) : __builtin_ctz (columns);

        columns &= ~(1U << x);
        if (is_plain)
          draw_plain_cell (self, placed.chunk->values[y][x], layer->tint, find_corner (&placed, x, y), base);
        else
          draw_any_cell (self, &placed, x, y, find_corner (&placed, x, y));
      }
  return n_drawn;
}

void
iso_pass_draw_faces (IsoPass *self)
{
  IsoScreenRect cell = self->scene->cell_extent;
  double cell_work = MIN ((double) cell.width * cell.height, ISO_PAINTER_PIXELS) + 64, work = 0;
  IsoDepth farthest = ISO_DEPTH_EMPTY;

  for (guint i = 0; i < self->chunks->len && !iso_pass_has_overflowed (self); i++)
    {
      const Listed *listed = &g_array_index (self->chunks, Listed, i);

      /* Once the levels above fill the rectangle, those below cost nothing. */
      if (self->target && work > 8.0 * self->rect.width * self->rect.height)
        {
          farthest = iso_target_find_farthest (self->target);
          work = 0;
        }
      if (MAX (farthest, self->picked_anew ? self->picked_depth : farthest)
          > (listed->chunk->origin.z + 1) * ISO_DEPTH_PER_LEVEL + ISO_RANK_MASK)
        break;
      work += draw_chunk (self, listed) * cell_work;
    }
  g_clear_pointer (&self->survey, iso_survey_free);
}

void
iso_pass_gather_tile_sprites (IsoPass *self)
{
  for (guint i = 0; self->scene->has_sprites && i < self->chunks->len; i++)
    {
      Placed placed = place_chunk (self, &g_array_index (self->chunks, Listed, i), self->scene->tile_extent);

      for (int y = 0; y < ISO_CHUNK_SIZE; y++)
        for (guint columns = placed.shown[y]; columns; columns &= columns - 1)
          {
            int x = __builtin_ctz (columns);
            const IsoTile *tile = iso_map_get_tile (self->scene->map, placed.chunk->values[y][x]);

            if (tile && tile->sprite)
              iso_pass_add_tile_sprite (self, placed.layer, iso_cell_offset (placed.chunk->origin, x, y, 0),
                                        tile, find_corner (&placed, x, y));
          }
    }
}
