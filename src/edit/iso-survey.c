#include "iso-survey.h"

typedef struct
{
  IsoCells *cells;
  IsoCellReader readers[2]; /* For even and odd levels, since a floor is looked for in two. */
} Layer;

struct IsoSurvey
{
  const IsoMap *map;
  IsoCellBox bounds;
  guint n_layers;
  Layer layers[];
};

IsoSurvey *
iso_survey_new (const IsoMap *map)
{
  IsoSurvey *self = g_malloc0 (sizeof *self + iso_map_get_n_layers (map) * sizeof (Layer));

  self->map = map;
  self->bounds = ISO_CELL_BOX_EMPTY;
  for (guint i = 0; i < iso_map_get_n_layers (map); i++)
    if (iso_map_get_layer (map, i)->visible && iso_cells_count (iso_map_get_cells (map, i)) > 0)
      {
        IsoCells *cells = iso_cells_copy (iso_map_get_cells (map, i));

        self->layers[self->n_layers++] = (Layer){ cells, { { cells }, { cells } } };
        self->bounds = iso_cell_box_union (self->bounds, iso_cells_get_bounds (cells));
      }
  return self;
}

void
iso_survey_free (IsoSurvey *self)
{
  for (guint i = 0; i < self->n_layers; i++)
    iso_cells_free (self->layers[i].cells);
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

static inline const IsoTile *
read_tile (IsoSurvey *self, guint layer, IsoCell cell)
{
  IsoTileNumber number = iso_cell_reader_get (&self->layers[layer].readers[cell.z & 1], cell);

  return number ? iso_map_get_tile (self->map, number) : NULL;
}

IsoFaces
iso_survey_get_faces (IsoSurvey *self, IsoCell cell)
{
  IsoFaces faces = 0;

  for (guint layer = 0; layer < self->n_layers; layer++)
    {
      const IsoTile *tile = read_tile (self, layer, cell);

      faces |= tile ? tile->faces : 0;
    }
  return faces;
}

const IsoTile *
iso_survey_get_tile (IsoSurvey *self, IsoCell cell, IsoFaces faces)
{
  for (guint layer = self->n_layers; layer-- > 0;)
    {
      const IsoTile *tile = read_tile (self, layer, cell);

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
} RampSearch;

static void
note_ramp (IsoCell cell, guint16 number, gpointer data)
{
  const RampSearch *search = data;
  const IsoTile *tile = iso_map_get_tile (search->map, number);

  if (tile && (tile->faces & ISO_FACES_RAMPS))
    iso_cells_set (search->found, iso_cell_offset (cell, 0, 0, 1), 1);
}

IsoCells *
iso_survey_find_stairwells (IsoSurvey *self, IsoCellBox box)
{
  RampSearch search = { self->map, iso_cells_new () };
  IsoCellBox beneath = { iso_cell_offset (box.min, 0, 0, -1), iso_cell_offset (box.max, 0, 0, -1) };

  for (guint layer = 0; layer < self->n_layers; layer++)
    iso_cells_foreach (self->layers[layer].cells, beneath, note_ramp, &search);
  return search.found;
}
