/* Several layers of a map, read as one: what they hold together at a cell.
 *
 * A survey keeps the cells as they were when it took them, so its map may be a draft that is about to change.
 * The map must outlive it. Reading remembers the last few chunks, so each thread needs its own survey. */
#pragma once

#include "iso-map.h"

typedef struct IsoSurvey IsoSurvey;

/* Of the visible layers: the map as the user sees it. */
IsoSurvey *iso_survey_new (const IsoMap *map);
/* For any other choice of layers. Add them in the map's order, before reading anything. */
IsoSurvey *iso_survey_new_empty (const IsoMap *map);
void iso_survey_add_layer (IsoSurvey *self, guint layer);
void iso_survey_free (IsoSurvey *self);
const IsoMap *iso_survey_get_map (const IsoSurvey *self);
IsoCellBox iso_survey_get_bounds (const IsoSurvey *self);

/* Like iso_cells_visit() and iso_cells_foreach(), for each layer from the first to the last. */
void iso_survey_visit (const IsoSurvey *self, IsoBoxFilter filter, IsoChunkFunc func, gpointer data);
void iso_survey_foreach (const IsoSurvey *self, IsoCellBox within, IsoCellFunc func, gpointer data);

typedef struct
{
  const IsoChunk *chunk;
  guint layer;
} IsoLayerChunk;

/* The chunks that hold @cell, from the last layer to the first, and then one that is NULL. They are valid
 * until the survey is next read. */
const IsoLayerChunk *iso_survey_get_chunks (IsoSurvey *self, IsoCell cell);

/* 0 if that layer has nothing at @cell, which must be in the chunk. */
static inline IsoTileNumber
iso_layer_chunk_get (const IsoLayerChunk *self, IsoCell cell)
{
  return self->chunk->values[cell.y & (ISO_CHUNK_SIZE - 1)][cell.x & (ISO_CHUNK_SIZE - 1)];
}

IsoFaces iso_survey_get_faces (IsoSurvey *self, IsoCell cell);
/* The same for every cell at once. */
IsoCells *iso_survey_merge_faces (const IsoSurvey *self);
/* The last layer's tile that has one of @faces at @cell, or NULL. */
const IsoTile *iso_survey_get_tile (IsoSurvey *self, IsoCell cell, IsoFaces faces);
/* Whether a wall stands on that edge, in either cell. */
gboolean iso_survey_has_wall (IsoSurvey *self, IsoCell cell, IsoSide side);
/* The tile whose bottom or top is the floor of @cell, or NULL. */
const IsoTile *iso_survey_get_floor (IsoSurvey *self, IsoCell cell);
/* Moves @cell down to the first floor, unless there is none. */
gboolean iso_survey_drop_to_floor (IsoSurvey *self, IsoCell *cell);
/* The cells of @box that are directly above a ramp, and so must have no floor. */
IsoCells *iso_survey_find_stairwells (IsoSurvey *self, IsoCellBox box);

static inline IsoFaces
iso_side_wall_bit (IsoSide side)
{
  return iso_face_bit (iso_side_wall (side));
}

/* The next side clockwise. */
static inline IsoSide
iso_side_next (IsoSide side)
{
  return (IsoSide) ((side + 1) % ISO_N_SIDES);
}

static inline IsoCell
iso_cell_walk (IsoCell cell, IsoSide side, int steps)
{
  IsoCell step = iso_cell_neighbour ((IsoCell){ 0 }, side);

  return iso_cell_offset (cell, step.x * steps, step.y * steps, 0);
}

static inline IsoCellBox
iso_cell_box_at_level (IsoCellBox box, int z)
{
  box.min.z = box.max.z = z;
  return box;
}

/* The cells of @box along one of its sides. */
static inline IsoCellBox
iso_cell_box_rim (IsoCellBox box, IsoSide side)
{
  IsoCellBox rim = box;

  rim.max.x = side == ISO_SIDE_NW ? box.min.x : box.max.x;
  rim.max.y = side == ISO_SIDE_NE ? box.min.y : box.max.y;
  rim.min.x = side == ISO_SIDE_SE ? box.max.x : box.min.x;
  rim.min.y = side == ISO_SIDE_SW ? box.max.y : box.min.y;
  return rim;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoSurvey, iso_survey_free)
