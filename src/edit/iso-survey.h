/* The shape of a map as the user sees it: the faces of all its visible layers together. */
#pragma once

#include "iso-map.h"

typedef struct IsoSurvey IsoSurvey;

/* It keeps the cells as they are now, so @map may be a draft that is about to change. @map must outlive it.
 */
IsoSurvey *iso_survey_new (const IsoMap *map);
void iso_survey_free (IsoSurvey *self);
const IsoMap *iso_survey_get_map (const IsoSurvey *self);
IsoCellBox iso_survey_get_bounds (const IsoSurvey *self);

IsoFaces iso_survey_get_faces (IsoSurvey *self, IsoCell cell);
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
