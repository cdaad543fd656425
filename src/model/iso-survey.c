#include "iso-survey.h"

#define N_RECENT 16

typedef struct
{
  IsoCells *cells;
  guint index;
} Layer;

/* The chunks that the layers have at one origin. */
typedef struct
{
  IsoCell origin;
  IsoLayerChunk *chunks; /* NULL until it is first used. */
} Recent;

struct IsoSurvey
{
  const IsoMap *map;
  IsoCellBox bounds;
  Recent recent[N_RECENT];
  guint n_layers;
  Layer layers[]; /* None is empty. */
};

IsoSurvey *
iso_survey_new_empty (const IsoMap *map)
{
  IsoSurvey *self = g_malloc (sizeof *self + iso_map_get_n_layers (map) * sizeof (Layer));

  *self = (IsoSurvey){ .map = map, .bounds = ISO_CELL_BOX_EMPTY };
  return self;
}

void
iso_survey_add_layer (IsoSurvey *self, guint layer)
{
  const IsoCells *cells = iso_map_get_cells (self->map, layer);

  if (iso_cells_count (cells) == 0)
    return;
  self->layers[self->n_layers++] = (Layer){ iso_cells_copy (cells), layer };
  self->bounds = iso_cell_box_union (self->bounds, iso_cells_get_bounds (cells));
}

IsoSurvey *
iso_survey_new (const IsoMap *map)
{
  IsoSurvey *self = iso_survey_new_empty (map);

  for (guint i = 0; i < iso_map_get_n_layers (map); i++)
    if (iso_map_get_layer (map, i)->visible)
      iso_survey_add_layer (self, i);
  return self;
}

void
iso_survey_free (IsoSurvey *self)
{
  for (guint i = 0; i < self->n_layers; i++)
    iso_cells_free (self->layers[i].cells);
  for (guint i = 0; i < N_RECENT; i++)
    g_free (self->recent[i].chunks);
  g_free (self);
}

const IsoMap *
iso_survey_get_map (const IsoSurvey *self)
{
  return self->map;
}

IsoCellBox
iso_survey_get_bounds (const IsoSurvey *self)
{
  return self->bounds;
}

void
iso_survey_visit (const IsoSurvey *self, IsoBoxFilter filter, IsoChunkFunc func, gpointer data)
{
  for (guint i = 0; i < self->n_layers; i++)
    iso_cells_visit (self->layers[i].cells, filter, func, data);
}

void
iso_survey_foreach (const IsoSurvey *self, IsoCellBox within, IsoCellFunc func, gpointer data)
{
  for (guint i = 0; i < self->n_layers; i++)
    iso_cells_foreach (self->layers[i].cells, within, func, data);
}

G_GNUC_NO_INLINE static void
fetch_chunks (const IsoSurvey *self, IsoCell origin, Recent *recent)
{
  IsoLayerChunk *next = recent->chunks ? recent->chunks : g_new (IsoLayerChunk, self->n_layers + 1);

  *recent = (Recent){ origin, next };
  for (guint i = self->n_layers; i-- > 0;)
    {
      *next = (IsoLayerChunk){ iso_cells_get_chunk (self->layers[i].cells, origin), self->layers[i].index };
      next += next->chunk != NULL;
    }
  next->chunk = NULL;
}

const IsoLayerChunk *
iso_survey_get_chunks (IsoSurvey *self, IsoCell cell)
{
  IsoCell origin = iso_cell_get_chunk_origin (cell);
  /* Steps of 1, 2 and 4 keep apart a chunk and its six neighbours, and the eight that meet at a corner. */
  guint slot =
      (guint) origin.x / ISO_CHUNK_SIZE + 2 * ((guint) origin.y / ISO_CHUNK_SIZE) + 4 * (guint) origin.z;
  Recent *recent = &self->recent[slot % N_RECENT];

  if (G_UNLIKELY (!recent->chunks || !iso_cell_equal (recent->origin, origin)))
    fetch_chunks (self, origin, recent);
  return recent->chunks;
}

static inline const IsoTile *
read_tile (const IsoSurvey *self, const IsoLayerChunk *at, IsoCell cell)
{
  IsoTileNumber number = iso_layer_chunk_get (at, cell);

  return number ? iso_map_get_tile (self->map, number) : NULL;
}

IsoFaces
iso_survey_get_faces (IsoSurvey *self, IsoCell cell)
{
  IsoFaces faces = 0;

  for (const IsoLayerChunk *at = iso_survey_get_chunks (self, cell); at->chunk; at++)
    {
      const IsoTile *tile = read_tile (self, at, cell);

      faces |= tile ? tile->faces : 0;
    }
  return faces;
}

const IsoTile *
iso_survey_get_tile (IsoSurvey *self, IsoCell cell, IsoFaces faces)
{
  for (const IsoLayerChunk *at = iso_survey_get_chunks (self, cell); at->chunk; at++)
    {
      const IsoTile *tile = read_tile (self, at, cell);

      if (tile && (tile->faces & faces))
        return tile;
    }
  return NULL;
}

gboolean
iso_survey_has_wall (IsoSurvey *self, IsoCell cell, IsoSide side)
{
  return iso_survey_get_tile (self, cell, iso_side_wall_bit (side))
         || iso_survey_get_tile (self, iso_cell_neighbour (cell, side),
                                 iso_side_wall_bit (iso_side_opposite (side)));
}

const IsoTile *
iso_survey_get_floor (IsoSurvey *self, IsoCell cell)
{
  const IsoTile *own = iso_survey_get_tile (self, cell, ISO_FACES_BOTTOM);

  return own ? own : iso_survey_get_tile (self, iso_cell_offset (cell, 0, 0, -1), ISO_FACES_TOP);
}

gboolean
iso_survey_drop_to_floor (IsoSurvey *self, IsoCell *cell)
{
  for (IsoCell lower = *cell; lower.z >= self->bounds.min.z; lower.z--)
    if (iso_survey_get_floor (self, lower))
      {
        *cell = lower;
        return TRUE;
      }
  return FALSE;
}

typedef struct
{
  const IsoMap *map;
  IsoCells *found;
} Search;

static void
add_faces (const IsoChunk *chunk, gpointer data)
{
  const Search *search = data;
  guint16 (*faces)[ISO_CHUNK_SIZE] = iso_cells_edit_chunk (search->found, chunk->origin);

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; chunk->filled[y] >> x; x++)
      if (chunk->values[y][x])
        faces[y][x] |= iso_map_get_tile (search->map, chunk->values[y][x])->faces;
}

IsoCells *
iso_survey_merge_faces (const IsoSurvey *self)
{
  Search search = { self->map, iso_cells_new () };

  iso_survey_visit (self, NULL, add_faces, &search);
  return search.found;
}

static void
note_ramp (IsoCell cell, guint16 number, gpointer data)
{
  const Search *search = data;
  const IsoTile *tile = iso_map_get_tile (search->map, number);

  if (tile && (tile->faces & ISO_FACES_RAMPS))
    iso_cells_set (search->found, iso_cell_offset (cell, 0, 0, 1), 1);
}

IsoCells *
iso_survey_find_stairwells (IsoSurvey *self, IsoCellBox box)
{
  Search search = { self->map, iso_cells_new () };
  IsoCellBox beneath = { iso_cell_offset (box.min, 0, 0, -1), iso_cell_offset (box.max, 0, 0, -1) };

  iso_survey_foreach (self, beneath, note_ramp, &search);
  return search.found;
}
