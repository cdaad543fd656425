#include "iso-operation-private.h"

#include "iso-cell-sets.h"
#include "iso-flood.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-skin.h"
#include <glib/gi18n-lib.h>

#define MAX_ROOF_CELLS (256 * 256)

typedef struct
{
  IsoDraft *draft;
  guint layer;
  const IsoCells *footprint;
  const IsoStyle *style;
  IsoSide across;  /* From one eave to the other. */
  IsoCells *rises; /* For each cell of the footprint, how many levels up its part of the roof is, plus one. */
  IsoCellBox bounds;
} Roof;

/* Lays the slopes of the run of cells that starts at @eave. A run of odd length has a flat ridge. */
static void
lay_run (IsoCell eave, guint16 value, gpointer data)
{
  Roof *roof = data;
  int length = 0;

  if (iso_cells_get (roof->footprint, iso_cell_walk (eave, roof->across, -1)))
    return;
  while (iso_cells_get (roof->footprint, iso_cell_walk (eave, roof->across, length)))
    length++;
  for (int i = 0; i < length; i++)
    {
      int rise = MIN (i, length - 1 - i);
      IsoCell cell = iso_cell_offset (iso_cell_walk (eave, roof->across, i), 0, 0, rise);
      IsoFace face = 2 * i + 1 == length
                         ? ISO_FACE_BOTTOM
                         : iso_side_ramp (rise == i ? roof->across : iso_side_opposite (roof->across));

      iso_cells_set (roof->rises, iso_cell_walk (eave, roof->across, i), rise + 1);
      roof->bounds = iso_cell_box_union (roof->bounds, (IsoCellBox){ cell, cell });
      iso_draft_rewrite_cell (roof->draft, roof->layer, cell, iso_rewrite_overlay,
                              &(IsoTile){ .faces = iso_face_bit (face),
                                          .material = roof->style->roof,
                                          .ramp_sides = face == ISO_FACE_BOTTOM ? 0 : roof->style->wall });
    }
}

static void
close_gables (IsoCell cell, guint16 height, gpointer data)
{
  const Roof *roof = data;

  for (int end = 1; end < ISO_N_SIDES; end += 2)
    {
      IsoSide side = (roof->across + end) % ISO_N_SIDES;
      int beyond = iso_cells_get (roof->rises, iso_cell_neighbour (cell, side));

      for (int rise = MAX (0, beyond - 1); rise < height - 1; rise++)
        iso_draft_add_faces (roof->draft, roof->layer, iso_cell_offset (cell, 0, 0, rise),
                             iso_side_wall_bit (side), roof->style->wall);
    }
}

typedef struct
{
  IsoDraft *draft;
  IsoSurvey *survey;
} Stripping;

/* Takes the first slope or floor above the walls, and the gable beneath it. */
static void
strip_column (IsoCell foot, guint16 value, gpointer data)
{
  const Stripping *stripping = data;
  IsoCell cell = foot;

  while (cell.z <= iso_survey_get_bounds (stripping->survey).max.z
         && !(iso_survey_get_faces (stripping->survey, cell) & ~ISO_FACES_WALLS))
    cell.z++;
  if (cell.z > iso_survey_get_bounds (stripping->survey).max.z
      || iso_survey_get_faces (stripping->survey, cell) & ISO_FACES_TOP)
    return;
  iso_draft_remove_faces (stripping->draft, cell, ISO_FACES_BOTTOM | ISO_FACES_RAMPS);
  while (--cell.z >= foot.z)
    iso_draft_remove_faces (stripping->draft, cell, ISO_FACES_WALLS);
}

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

          if (iso_map_get_role_on_side (iso_survey_get_map (survey), tile, side) == ISO_ROLE_PLAIN)
            return iso_tile_get_material (tile, iso_side_wall (side));
        }
    }
  return fallback;
}

static void
add_gabled_roof (IsoEdit *edit, const IsoArguments *args, IsoSurvey *survey, const IsoCells *footprint)
{
  IsoCellBox box = iso_cells_get_bounds (footprint);
  IsoStyle style = iso_arguments_get_style (args, edit->map);
  gboolean ridge_runs_along_x = (box.max.x - box.min.x >= box.max.y - box.min.y) != args->turn % 2;
  g_autoptr (IsoCells) rises = iso_cells_new ();
  Roof roof = {
    edit->draft, args->layer,       footprint, &style, ridge_runs_along_x ? ISO_SIDE_SW : ISO_SIDE_SE,
    rises,       ISO_CELL_BOX_EMPTY
  };

  style.wall = find_wall_material (survey, box, style.wall);
  if (iso_draft_check_layer (edit->draft, args->layer))
    iso_cells_foreach (footprint, ISO_CELL_BOX_WORLD, lay_run, &roof);
  if (iso_draft_check_in_world (edit->draft, roof.bounds))
    iso_cells_foreach (rises, ISO_CELL_BOX_WORLD, close_gables, &roof);
  edit->outline = roof.bounds;
}

static void
add_flat_roof (IsoEdit *edit, const IsoArguments *args, IsoCells *footprint)
{
  /* Of the draft, since the slopes of a roof that has just been taken off are no stairs. */
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (edit->draft));

  iso_survey_subtract_stairwells (survey, footprint);
  if (iso_draft_check_layer (edit->draft, args->layer))
    iso_draft_rewrite_cells (edit->draft, args->layer, footprint, iso_rewrite_add_faces,
                             &(IsoSkin){ ISO_FACES_BOTTOM, iso_arguments_get_style (args, edit->map).roof });
}

/* @footprint is on the level that the roof stands on. */
static void
change_roof (IsoEdit *edit, const IsoArguments *args, IsoSurvey *survey, IsoCells *footprint,
             gboolean replaces)
{
  if (replaces || args->erase)
    iso_cells_foreach (footprint, ISO_CELL_BOX_WORLD, strip_column, &(Stripping){ edit->draft, survey });
  if (!args->erase && args->shape == ISO_ROOF_FLAT)
    add_flat_roof (edit, args, footprint);
  else if (!args->erase)
    add_gabled_roof (edit, args, survey, footprint);
}

void
iso_operate_roof (IsoEdit *edit, const IsoArguments *args)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (edit->map);
  g_autoptr (IsoCells) footprint = iso_cells_new (), building = NULL;
  IsoCell cell = args->at;
  gboolean is_found = find_top_storey (survey, &cell, ISO_MIN_Z);

  if (!is_found && args->side != ISO_MISSING)
    {
      cell = iso_cell_neighbour (cell, args->side);
      is_found = find_top_storey (survey, &cell, ISO_MIN_Z);
    }
  if (!is_found)
    iso_edit_refuse (edit, _ ("Click a building that has walls all round, or drag out the roof."));
  if (!is_found
      || !iso_draft_check_in_world (edit->draft, (IsoCellBox){ cell, iso_cell_offset (cell, 0, 0, 1) }))
    return;
  building = iso_survey_find_building (survey, cell);
  iso_cells_add_shifted (footprint, building, 0, 0, 1);
  edit->outline = iso_cells_get_bounds (footprint);
  change_roof (edit, args, survey, footprint, TRUE);
}

/* It adds to what is there, so that wings can cross. */
void
iso_operate_roof_over (IsoEdit *edit, const IsoArguments *args)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (edit->map);
  g_autoptr (IsoCells) footprint = NULL;
  IsoCellBox box = iso_cell_box_span (args->from, args->to);
  IsoCell middle = { (box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2, 0 };
  /* The corners may be on a roof already, whose walls are no further down than it is wide. */
  int lowest = box.min.z - (box.max.x - box.min.x + box.max.y - box.min.y);

  edit->outline =
      iso_cell_box_at_level (box, find_top_storey (survey, &middle, lowest) ? middle.z + 1 : box.max.z);
  if (iso_cell_box_count (edit->outline) > MAX_ROOF_CELLS)
    iso_edit_refuse (edit, _ ("That roof is too large."));
  if (!iso_draft_check_in_world (edit->draft, edit->outline))
    return;
  footprint = iso_cells_new_box (edit->outline);
  change_roof (edit, args, survey, footprint, FALSE);
}
