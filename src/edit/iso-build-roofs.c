#include "iso-build.h"

#include "iso-cell-sets.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-survey.h"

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
        iso_draft_rewrite_cell (roof->draft, roof->layer, iso_cell_offset (cell, 0, 0, rise),
                                iso_rewrite_add_faces,
                                &(IsoSkin){ iso_side_wall_bit (side), roof->style->wall });
    }
}

IsoCellBox
iso_draft_add_gabled_roof (IsoDraft *self, guint layer, const IsoCells *footprint,
                           gboolean ridge_runs_along_x, const IsoStyle *style)
{
  g_autoptr (IsoCells) rises = iso_cells_new ();
  Roof roof = {
    self, layer, footprint, style, ridge_runs_along_x ? ISO_SIDE_SW : ISO_SIDE_SE, rises, ISO_CELL_BOX_EMPTY
  };

  if (!iso_draft_check_layer (self, layer))
    return roof.bounds;
  iso_cells_foreach (footprint, ISO_CELL_BOX_WORLD, lay_run, &roof);
  if (iso_draft_check_in_world (self, roof.bounds))
    iso_cells_foreach (rises, ISO_CELL_BOX_WORLD, close_gables, &roof);
  return roof.bounds;
}

void
iso_draft_add_flat_roof (IsoDraft *self, guint layer, const IsoCells *footprint, const IsoStyle *style)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (self));
  g_autoptr (IsoCells) stairwells = iso_survey_find_stairwells (survey, iso_cells_get_bounds (footprint));
  g_autoptr (IsoCells) cells = iso_cells_copy (footprint);

  iso_cells_subtract (cells, stairwells);
  if (iso_draft_check_layer (self, layer))
    iso_draft_rewrite_cells (self, layer, cells, iso_rewrite_add_faces,
                             &(IsoSkin){ ISO_FACES_BOTTOM, style->roof });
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

void
iso_draft_remove_roof (IsoDraft *self, const IsoCells *footprint)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (self));

  iso_cells_foreach (footprint, ISO_CELL_BOX_WORLD, strip_column, &(Stripping){ self, survey });
}
