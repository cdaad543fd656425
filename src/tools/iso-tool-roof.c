#include "iso-build.h"
#include "iso-cell-sets.h"
#include "iso-flood.h"
#include "iso-rewrite.h"
#include "iso-skin.h"
#include "iso-stroke.h"

#include <glib/gi18n-lib.h>

#define MAX_ROOF_CELLS (256 * 256)

static gboolean
is_enclosed (IsoSurvey *survey, IsoCell cell)
{
  g_autoptr (IsoCells) enclosure = iso_faces_are_sealed (iso_survey_get_faces (survey, cell))
                                       ? NULL
                                       : iso_survey_find_enclosure (survey, cell);

  return enclosure != NULL;
}

/* Moves @cell to the highest level of its column that walls enclose. */
static gboolean
find_top_storey (IsoSurvey *survey, IsoCell *cell, int lowest)
{
  for (IsoCell at = { cell->x, cell->y, iso_survey_get_bounds (survey).max.z };
       at.z >= MAX (lowest, iso_survey_get_bounds (survey).min.z); at.z--)
    if (is_enclosed (survey, at))
      {
        *cell = at;
        return TRUE;
      }
  return FALSE;
}

static IsoCells *
find_clicked_footprint (IsoSurvey *survey, const IsoHit *hit)
{
  IsoCell cell = hit->cell,
          beyond = iso_hit_is_wall (hit) ? iso_cell_neighbour (cell, iso_face_get_side (hit->face)) : cell;
  g_autoptr (IsoCells) building = NULL;
  IsoCells *footprint;

  if (hit->kind == ISO_HIT_NOTHING)
    return NULL;
  if (!find_top_storey (survey, &cell, ISO_MIN_Z))
    {
      cell = beyond;
      if (!iso_hit_is_wall (hit) || !find_top_storey (survey, &cell, ISO_MIN_Z))
        return NULL;
    }
  building = iso_survey_find_building (survey, cell);
  footprint = iso_cells_new ();
  iso_cells_add_shifted (footprint, building, 0, 0, 1);
  return footprint;
}

/* A drag that begins on a wall runs along the tops of the walls. The roof goes above whatever it covers. */
static IsoCellBox
find_dragged_box (const IsoStroke *stroke, IsoSurvey *survey)
{
  IsoPlane plane = iso_stroke_get_surface_plane (stroke);
  IsoCellBox box;
  IsoCell middle;

  plane.cell = iso_hit_is_wall (&stroke->trail->hit) ? stroke->trail->hit.cell : plane.cell;
  box = iso_cell_box_at_level (iso_stroke_span (stroke, plane),
                               MAX (plane.cell.z + iso_hit_is_wall (&stroke->trail->hit), stroke->level));
  middle = (IsoCell){ (box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2, 0 };
  return find_top_storey (survey, &middle,
                          MIN (box.min.z, plane.cell.z) - (box.max.x - box.min.x + box.max.y - box.min.y))
             ? iso_cell_box_at_level (box, middle.z + 1)
             : box;
}

/* The gables take the material of the plain walls that they stand on. */
static IsoMaterialId
find_wall_material (IsoSurvey *survey, IsoCellBox box, IsoMaterialId fallback)
{
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      IsoCellBox rim = iso_cell_box_rim (iso_cell_box_at_level (box, box.min.z - 1), side);

      ISO_FOREACH_CELL (cell, rim)
        {
          const IsoTile *tile = iso_survey_get_tile (survey, cell, iso_side_wall_bit (side));

          if (tile
              && iso_map_get_wall_role (iso_survey_get_map (survey),
                                        iso_tile_get_material (tile, iso_side_wall (side)))
                     == ISO_ROLE_PLAIN)
            return iso_tile_get_material (tile, iso_side_wall (side));
        }
    }
  return fallback;
}

static void
build (const IsoStroke *stroke, IsoResult *result, IsoSurvey *survey, const IsoCells *footprint)
{
  IsoCellBox box = result->outline;
  IsoStyle style = iso_stroke_get_style (stroke);
  gboolean is_turned = iso_toolbox_get_orientation (stroke->toolbox).turn % 2;

  style.wall = find_wall_material (survey, box, style.wall);
  if (iso_stroke_get_option (stroke, ISO_OPTION_ROOF_SHAPE) == ISO_ROOF_FLAT)
    iso_draft_add_flat_roof (result->draft, stroke->layer, footprint, &style);
  else
    result->outline =
        iso_draft_add_gabled_roof (result->draft, stroke->layer, footprint,
                                   (box.max.x - box.min.x >= box.max.y - box.min.y) != is_turned, &style);
}

void
iso_apply_roof (const IsoStroke *stroke, IsoResult *result)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (stroke->map);
  gboolean is_click =
      iso_cell_box_count (iso_stroke_span (stroke, iso_stroke_get_surface_plane (stroke))) == 1;
  g_autoptr (IsoCells) footprint = is_click ? find_clicked_footprint (survey, &stroke->trail->hit) : NULL;

  if (is_click && !footprint)
    {
      iso_result_refuse (result, _ ("Click a building that has walls all round, or drag out the roof."));
      return;
    }
  result->outline = is_click ? iso_cells_get_bounds (footprint) : find_dragged_box (stroke, survey);
  result->shows_size = TRUE;
  if (!is_click && iso_cell_box_count (result->outline) > MAX_ROOF_CELLS)
    iso_result_refuse (result, _ ("That roof is too large."));
  if (!iso_draft_check_in_world (result->draft, result->outline))
    return;
  if (!is_click)
    footprint = iso_cells_new_box (result->outline);
  /* A click replaces a building's roof, and a drag adds to what is there, so that wings can cross. */
  if (is_click || stroke->erases)
    iso_draft_remove_roof (result->draft, footprint);
  if (!stroke->erases)
    build (stroke, result, survey, footprint);
}
