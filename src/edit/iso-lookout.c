#include "iso-lookout.h"

#include "iso-objects.h"
#include "iso-survey.h"
#include <math.h>

#define SAMPLES_PER_LEVEL 4

struct IsoLookout
{
  const IsoMap *map;
  IsoCut cut;
  IsoPoint toward;
  IsoCellBox bounds; /* Of all that can hide something. */
  IsoSurvey *opaque_layers;
};

IsoLookout *
iso_lookout_new (const IsoMap *map, IsoCut cut, IsoPoint toward)
{
  IsoLookout *self = g_new (IsoLookout, 1);

  *self = (IsoLookout){ map, cut, toward, .opaque_layers = iso_survey_new_empty (map) };
  for (guint i = 0; i < iso_map_get_n_layers (map); i++)
    {
      const IsoLayer *layer = iso_map_get_layer (map, i);

      if (layer->visible && !layer->lowered && layer->opacity >= 1
          && iso_color_get_alpha (layer->tint) == 255)
        iso_survey_add_layer (self->opaque_layers, i);
    }
  self->bounds = iso_survey_get_bounds (self->opaque_layers);
  self->bounds.max.z = MIN (self->bounds.max.z, cut.max_level);
  return self;
}

void
iso_lookout_free (IsoLookout *self)
{
  iso_survey_free (self->opaque_layers);
  g_free (self);
}

static gboolean
is_glass (const IsoMaterial *material)
{
  return material && !material->sheet && iso_color_get_alpha (material->color) < 255;
}

/* Whether one of @faces is at @cell, and cannot be seen through. */
static gboolean
has_opaque (IsoLookout *self, IsoCell cell, IsoFaces faces)
{
  if (!iso_cell_box_contains (self->bounds, cell))
    return FALSE;
  for (const IsoLayerChunk *at = iso_survey_get_chunks (self->opaque_layers, cell); at->chunk; at++)
    {
      const IsoTile *tile = iso_map_get_tile (self->map, iso_layer_chunk_get (at, cell));

      for (IsoFace face = 0; tile && tile->faces & faces && face < ISO_N_FACES; face++)
        if (iso_faces_has (tile->faces & faces, face)
            && !is_glass (iso_map_get_material (self->map, iso_tile_get_material (tile, face))))
          return TRUE;
    }
  return FALSE;
}

/* Whether something lies between @cell and the one beneath it. */
static gboolean
has_floor (IsoLookout *self, IsoCell cell)
{
  return has_opaque (self, cell, ISO_FACES_BOTTOM)
         || has_opaque (self, iso_cell_offset (cell, 0, 0, -1), ISO_FACES_TOP);
}

static gboolean
has_ceiling (IsoLookout *self, IsoCell cell)
{
  while (cell.z++ <= self->bounds.max.z)
    if (has_floor (self, cell) || has_opaque (self, cell, ISO_FACES_RAMPS))
      return TRUE;
  return FALSE;
}

static gboolean
has_wall (IsoLookout *self, IsoCell cell, IsoSide side)
{
  return has_opaque (self, cell, iso_side_wall_bit (side))
         || has_opaque (self, iso_cell_neighbour (cell, side), iso_side_wall_bit (iso_side_opposite (side)));
}

static gboolean
crosses_wall (IsoLookout *self, IsoCell from, IsoCell to)
{
  return (to.x != from.x && has_wall (self, from, to.x > from.x ? ISO_SIDE_SE : ISO_SIDE_NW))
         || (to.y != from.y && has_wall (self, from, to.y > from.y ? ISO_SIDE_SW : ISO_SIDE_NE));
}

/* Follows the line of sight from @point, which belongs to @home, up and out of the map. */
static gboolean
is_covered (IsoLookout *self, IsoCell home, IsoPoint point, gboolean walls_hide)
{
  IsoCell last = home;

  for (int step = (int) floor (point.z * SAMPLES_PER_LEVEL) + 1;
       step <= (self->bounds.max.z + 1) * SAMPLES_PER_LEVEL; step++)
    {
      double z = (double) step / SAMPLES_PER_LEVEL, rise = z - point.z;
      IsoCell cell = iso_point_get_cell (
          (IsoPoint){ point.x + self->toward.x * rise, point.y + self->toward.y * rise, z });

      if (cell.z > home.z
          && ((step % SAMPLES_PER_LEVEL == 0 && has_floor (self, cell))
              || has_opaque (self, cell, ISO_FACES_RAMPS)))
        return TRUE;
      if (walls_hide && crosses_wall (self, last, cell))
        return TRUE;
      last = cell;
    }
  return FALSE;
}

/* A pin shows if either end of it does. */
static gboolean
hides_pin (IsoLookout *self, IsoPoint foot)
{
  IsoCell home = iso_point_get_cell (foot);
  gboolean walls_hide = !self->cut.drops_near_walls && has_ceiling (self, home);

  return is_covered (self, home, foot, walls_hide)
         && is_covered (self, home, (IsoPoint){ foot.x, foot.y, foot.z + ISO_PIN_LEVELS }, walls_hide);
}

/* A shape shows if any quarter of it does. Its outline is no guide, since that often runs along walls. */
static gboolean
hides_shape (IsoLookout *self, const IsoObject *object)
{
  IsoPoint min, max;

  iso_object_get_extent (object, &min, &max);
  for (guint i = 0; i < object->n_points; i++)
    {
      IsoPoint vertex = iso_point_shift (object->position, object->points[i]);

      min = (IsoPoint){ MIN (min.x, vertex.x), MIN (min.y, vertex.y), min.z };
      max = (IsoPoint){ MAX (max.x, vertex.x), MAX (max.y, vertex.y), max.z };
    }
  for (int quarter = 0; quarter < 4; quarter++)
    if (!hides_pin (self, (IsoPoint){ min.x + (max.x - min.x) * (quarter & 1 ? 0.75 : 0.25),
                                      min.y + (max.y - min.y) * (quarter & 2 ? 0.75 : 0.25), min.z }))
      return FALSE;
  return TRUE;
}

gboolean
iso_lookout_sees (IsoLookout *self, const IsoObject *object)
{
  if (object->position.z >= self->cut.max_level + 1 || iso_map_has_pin_on_hidden_layer (self->map, object))
    return FALSE;
  if (iso_cell_box_is_empty (self->bounds))
    return TRUE;
  return object->shape == ISO_SHAPE_POINT ? !hides_pin (self, object->position) : !hides_shape (self, object);
}

gboolean
iso_map_has_pin_on_hidden_layer (const IsoMap *self, const IsoObject *object)
{
  int own =
      object->kind == ISO_OBJECT_MARKER && object->layer ? iso_map_find_layer (self, object->layer) : -1;
  IsoCell cell = iso_object_get_cell (object);
  gboolean has_hidden_floor = FALSE;

  if (own >= 0)
    return !iso_map_get_layer (self, own)->visible;
  for (guint i = 0; iso_object_has_pin (object) && i < iso_map_get_n_layers (self); i++)
    {
      const IsoTile *tile = iso_map_get_tile_at (self, i, cell);
      const IsoTile *beneath = iso_map_get_tile_at (self, i, iso_cell_offset (cell, 0, 0, -1));

      if (!(tile && tile->faces & (ISO_FACES_BOTTOM | ISO_FACES_RAMPS))
          && !(beneath && beneath->faces & ISO_FACES_TOP))
        continue;
      if (iso_map_get_layer (self, i)->visible)
        return FALSE;
      has_hidden_floor = TRUE;
    }
  return has_hidden_floor;
}
