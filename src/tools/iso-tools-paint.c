/* The tools that put the brush into cells. */
#include "iso-cell-sets.h"
#include "iso-flood.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-stroke.h"

#include <glib/gi18n-lib.h>

static gboolean
is_erasing (const IsoStroke *stroke)
{
  return stroke->erases || iso_tile_is_blank (iso_toolbox_get_brush (stroke->toolbox));
}

static void
paint_cells (const IsoStroke *stroke, IsoResult *result, const IsoCells *cells)
{
  gboolean adds = iso_stroke_get_last (stroke)->modifiers & ISO_MODIFIER_SHIFT
                  || iso_stroke_get_option (stroke, ISO_OPTION_FACE_MODE);

  if (!iso_draft_check_layer (result->draft, stroke->layer)
      || !iso_draft_check_size (result->draft, iso_cells_count (cells)))
    return;
  if (is_erasing (stroke))
    {
      iso_cells_subtract (iso_draft_edit_cells (result->draft, stroke->layer), cells);
      result->label = _ ("Erase");
      iso_result_excuse (result, _ ("There is nothing here to erase."));
      iso_result_excuse_miss (result, stroke, result->outline.min.z);
    }
  else
    iso_draft_rewrite_cells (result->draft, stroke->layer, cells,
                             adds ? iso_rewrite_overlay : iso_rewrite_replace,
                             iso_toolbox_get_brush (stroke->toolbox));
}

void
iso_apply_paint (const IsoStroke *stroke, IsoResult *result)
{
  gboolean is_on_faces = iso_stroke_get_option (stroke, ISO_OPTION_FACE_MODE);
  g_autoptr (IsoCells) cells = NULL;

  if (is_on_faces && is_erasing (stroke))
    {
      iso_erase_surfaces (stroke, result);
      return;
    }
  cells = iso_stroke_trace (
      stroke, is_on_faces ? iso_stroke_get_face_plane (stroke) : iso_stroke_get_level_plane (stroke),
      iso_stroke_get_option (stroke, ISO_OPTION_BRUSH_SIZE), FALSE, &result->outline);
  paint_cells (stroke, result, cells);
}

/* To erase on faces is to erase what was hit, and not what lies before it. */
static IsoPlane
choose_plane (const IsoStroke *stroke)
{
  IsoPlane plane = iso_stroke_get_plane (stroke);

  if (is_erasing (stroke) && iso_stroke_get_option (stroke, ISO_OPTION_FACE_MODE)
      && stroke->trail->hit.kind == ISO_HIT_FACE)
    plane.cell = stroke->trail->hit.cell;
  return plane;
}

void
iso_apply_line (const IsoStroke *stroke, IsoResult *result)
{
  IsoPlane plane = choose_plane (stroke);
  g_autoptr (IsoCells) cells = iso_cells_new ();

  iso_cells_add_line (cells, plane, iso_plane_find_cell (plane, stroke->trail),
                      iso_plane_find_cell (plane, iso_stroke_get_last (stroke)),
                      iso_stroke_get_option (stroke, ISO_OPTION_BRUSH_SIZE), FALSE);
  result->outline = iso_cells_get_bounds (cells);
  result->shows_size = stroke->is_pressed;
  paint_cells (stroke, result, cells);
}

void
iso_apply_box (const IsoStroke *stroke, IsoResult *result)
{
  IsoCellBox box = iso_stroke_span (stroke, choose_plane (stroke));
  gboolean is_hollow = iso_stroke_get_option (stroke, ISO_OPTION_BOX_HOLLOW);
  g_autoptr (IsoCells) cells = iso_cells_new ();

  box.max.z += iso_stroke_get_option (stroke, ISO_OPTION_BOX_HEIGHT) - 1;
  result->outline = box;
  result->shows_size = stroke->is_pressed;
  for (IsoSide side = 0; side < (is_hollow ? ISO_N_SIDES : 1); side++)
    {
      IsoCellBox part = is_hollow ? iso_cell_box_rim (box, side) : box;

      if (!iso_draft_check_in_world (result->draft, part)
          || !iso_draft_check_size (result->draft, iso_cell_box_count (part)))
        return;
      iso_cells_fill (cells, part, 1);
    }
  paint_cells (stroke, result, cells);
}

typedef struct
{
  const IsoMap *map;
  IsoCellReader reader;
  guint8 *matches; /* By tile number: 0 while that is not known, and else 1 more than the answer. */
  IsoTile model;
} Likeness;

/* Walls do not count, so that the rim of a room is filled with the rest of it. */
static IsoTile
get_ground (const IsoTile *tile)
{
  IsoTile ground = { 0 };

  if (tile && (iso_faces_are_sealed (tile->faces) || tile->faces == 0))
    return *tile;
  if (tile && tile->faces & ISO_FACES_BOTTOM)
    iso_tile_add_faces (&ground, ISO_FACES_BOTTOM, iso_tile_get_material (tile, ISO_FACE_BOTTOM));
  return ground;
}

static gboolean
is_alike (IsoCell cell, gpointer data)
{
  Likeness *likeness = data;
  IsoTileNumber number = iso_cell_reader_get (&likeness->reader, cell);

  if (!likeness->matches[number])
    {
      IsoTile ground = get_ground (iso_map_get_tile (likeness->map, number));

      likeness->matches[number] = 1 + iso_tile_equal (&ground, &likeness->model);
    }
  return likeness->matches[number] - 1;
}

static void
refloor (IsoTile *tile, gconstpointer brush)
{
  IsoTile kept = *tile;

  iso_tile_remove_faces (&kept, ISO_FACES_BOTTOM);
  if (kept.faces == 0 && kept.sprite == 0)
    kept = (IsoTile){ 0 };
  if (brush)
    iso_rewrite_overlay (&kept, brush);
  *tile = kept;
}

void
iso_apply_fill (const IsoStroke *stroke, IsoResult *result)
{
  IsoCell start = iso_plane_find_cell (iso_stroke_get_level_plane (stroke), stroke->trail);
  g_autoptr (IsoSurvey) survey = iso_survey_new (stroke->map);
  g_autofree guint8 *matches = g_new0 (guint8, iso_map_get_last_id (stroke->map, ISO_TABLE_TILES) + 1);
  g_autoptr (IsoCells) cells = NULL;
  g_autoptr (IsoCells) stairwells = NULL;
  Likeness likeness = { stroke->map, { iso_map_get_cells (stroke->map, stroke->layer) }, matches };
  gboolean is_whole_tile;

  if (iso_stroke_get_option (stroke, ISO_OPTION_FACE_MODE) && stroke->trail->hit.kind == ISO_HIT_FACE)
    start = stroke->trail->hit.cell;
  likeness.model = get_ground (iso_map_get_tile_at (stroke->map, stroke->layer, start));
  is_whole_tile = iso_faces_are_sealed (likeness.model.faces) || likeness.model.sprite;
  cells = iso_survey_flood (survey, start,
                            &(IsoFlood){ is_alike, &likeness, is_whole_tile, ISO_MAX_STROKE_CELLS });
  result->outline = cells ? iso_cells_get_bounds (cells) : (IsoCellBox){ start, start };
  if (!cells)
    {
      iso_result_refuse (
          result,
          _ ("The fill would run away: nothing encloses this space. Use the box tool for open ground."));
      return;
    }
  result->shows_size = TRUE;
  stairwells = iso_survey_find_stairwells (survey, result->outline);
  if (likeness.model.faces == 0)
    iso_cells_subtract (cells, stairwells);
  if (is_erasing (stroke))
    {
      iso_result_excuse (result, _ ("There is no floor here to erase."));
      iso_result_excuse_miss (result, stroke, start.z);
    }
  if (is_whole_tile)
    paint_cells (stroke, result, cells);
  else if (iso_draft_check_layer (result->draft, stroke->layer))
    iso_draft_rewrite_cells (result->draft, stroke->layer, cells, refloor,
                             is_erasing (stroke) ? NULL : iso_toolbox_get_brush (stroke->toolbox));
}

/* The driver does the picking up, since that changes the toolbox and not the map. */
void
iso_apply_pick (const IsoStroke *stroke, IsoResult *result)
{
  const IsoHit *hit = &iso_stroke_get_last (stroke)->hit;

  if (iso_hit_is_on_cell (hit))
    result->outline = (IsoCellBox){ hit->cell, hit->cell };
}
