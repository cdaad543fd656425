#include "iso-build.h"

#include "iso-error.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-survey.h"
#include <glib/gi18n-lib.h>

static IsoCell
get_tread (IsoFlight flight, int along, int across)
{
  return iso_cell_offset (
      iso_cell_walk (iso_cell_walk (flight.foot, flight.high, along), iso_side_next (flight.high), across), 0,
      0, along);
}

IsoCellBox
iso_flight_get_bounds (IsoFlight flight)
{
  return iso_cell_box_span (flight.foot, get_tread (flight, flight.length - 1, flight.width - 1));
}

/* A ramp under another could not be walked. */
static gboolean
meets_other_ramp (IsoSurvey *survey, IsoCell cell, IsoFace ramp)
{
  return ((iso_survey_get_faces (survey, cell) & ~iso_face_bit (ramp))
          | iso_survey_get_faces (survey, iso_cell_offset (cell, 0, 0, 1))
          | iso_survey_get_faces (survey, iso_cell_offset (cell, 0, 0, -1)))
         & ISO_FACES_RAMPS;
}

/* Takes @faces from @cell or, if that is solid, hollows it out. */
static void
clear (IsoDraft *self, IsoSurvey *survey, IsoCell cell, IsoFaces faces)
{
  iso_draft_remove_faces (
      self, cell,
      iso_faces_are_sealed (iso_survey_get_faces (survey, cell)) ? faces | ISO_FACES_SEALED : faces);
}

/* Fills the free cells beneath, down to the foot of the flight. */
static void
prop_up (IsoDraft *self, IsoSurvey *survey, guint layer, IsoCell cell, int ground, IsoMaterialId material)
{
  while (--cell.z >= ground)
    {
      const IsoTile *tile = iso_map_get_tile_at (iso_draft_get_map (self), layer, cell);
      IsoFaces faces = iso_survey_get_faces (survey, cell);

      if (faces & (ISO_FACES_RAMPS | ISO_FACES_TOP) || (tile && tile->sprite)
          || iso_survey_get_faces (survey, iso_cell_offset (cell, 0, 0, -1)) & ISO_FACES_RAMPS)
        return;
      iso_draft_rewrite_cell (self, layer, cell, iso_rewrite_add_faces,
                              &(IsoSkin){ ISO_FACES_SEALED & ~faces, material });
      if (faces & ISO_FACES_BOTTOM)
        return;
    }
}

void
iso_draft_add_flight (IsoDraft *self, guint layer, IsoFlight flight, const IsoStyle *style)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (self));
  IsoFace ramp = iso_side_ramp (flight.high);
  IsoTile tread = { .faces = iso_face_bit (ramp), .material = style->ramp, .ramp_sides = style->wall };

  if (!iso_draft_check_layer (self, layer) || !iso_draft_check_in_world (self, iso_flight_get_bounds (flight))
      || !iso_draft_check_size (self, iso_cell_box_count (iso_flight_get_bounds (flight))))
    return;
  for (int along = 0; along < flight.length; along++)
    for (int across = 0; across < flight.width; across++)
      {
        IsoCell cell = get_tread (flight, along, across);

        if (meets_other_ramp (survey, cell, ramp))
          {
            iso_draft_fail (self, ISO_ERROR_INVALID, _ ("Another ramp is in the way."));
            return;
          }
        clear (self, survey, cell, ISO_FACES_TOP);
        clear (self, survey, iso_cell_offset (cell, 0, 0, 1), ISO_FACES_BOTTOM);
        iso_draft_rewrite_cell (self, layer, cell, iso_rewrite_overlay, &tread);
        if (!(iso_survey_get_faces (survey, cell) & ISO_FACES_BOTTOM))
          prop_up (self, survey, layer, cell, flight.foot.z, style->wall);
      }
}

/* The floor that has @cell as a hole in it, if at least two sides do. */
static const IsoTile *
find_surrounding_floor (IsoSurvey *survey, IsoCell cell)
{
  const IsoTile *found = NULL;
  int n_sides = 0;

  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      const IsoTile *floor = iso_survey_get_tile (survey, iso_cell_neighbour (cell, side), ISO_FACES_BOTTOM);

      if (floor && !(floor->faces & (ISO_FACES_RAMPS | ISO_FACES_TOP)))
        {
          found = floor;
          n_sides++;
        }
    }
  return n_sides >= 2 ? found : NULL;
}

typedef struct
{
  IsoDraft *draft;
  IsoSurvey *survey;
  guint layer;
} Removal;

static void
remove_ramp_beneath (IsoCell stairwell, guint16 value, gpointer data)
{
  const Removal *removal = data;
  const IsoTile *floor = find_surrounding_floor (removal->survey, stairwell);

  if (floor)
    iso_draft_rewrite_cell (removal->draft, removal->layer, stairwell, iso_rewrite_add_faces,
                            &(IsoSkin){ ISO_FACES_BOTTOM, iso_tile_get_material (floor, ISO_FACE_BOTTOM) });
  iso_draft_remove_faces (removal->draft, iso_cell_offset (stairwell, 0, 0, -1), ISO_FACES_RAMPS);
}

void
iso_draft_remove_ramps (IsoDraft *self, guint layer, IsoCellBox box)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (self));
  g_autoptr (IsoCells) stairwells = iso_survey_find_stairwells (
      survey, (IsoCellBox){ iso_cell_offset (box.min, 0, 0, 1), iso_cell_offset (box.max, 0, 0, 1) });

  if (iso_draft_check_layer (self, layer))
    iso_cells_foreach (stairwells, ISO_CELL_BOX_WORLD, remove_ramp_beneath,
                       &(Removal){ self, survey, layer });
}
