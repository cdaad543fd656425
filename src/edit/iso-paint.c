/* The operations that put a tile into cells. */
#include "iso-cell-sets.h"
#include "iso-flood.h"
#include "iso-layers.h"
#include "iso-operation-private.h"
#include "iso-rewrite.h"
#include <glib/gi18n-lib.h>

static gboolean
is_erasing (const IsoArguments *args)
{
  return args->erase || iso_tile_is_blank (args->tile);
}

static void
paint_cells (IsoEdit *edit, const IsoArguments *args, const IsoCells *cells)
{
  if (!iso_draft_check_layer (edit->draft, args->layer)
      || !iso_draft_check_size (edit->draft, iso_cells_count (cells)))
    return;
  if (is_erasing (args))
    {
      iso_cells_subtract (iso_draft_edit_cells (edit->draft, args->layer), cells);
      edit->label = _ ("Erase");
      edit->may_have_missed = TRUE;
      iso_edit_excuse (edit, _ ("There is nothing here to erase."));
    }
  else
    iso_draft_rewrite_cells (edit->draft, args->layer, cells,
                             args->add ? iso_rewrite_overlay : iso_rewrite_replace, args->tile);
}

void
iso_operate_paint (IsoEdit *edit, const IsoArguments *args)
{
  g_autoptr (IsoCells) cells = iso_edit_trace (edit, args, args->from, &args->to, FALSE);

  if (!args->via)
    edit->outline = iso_cells_get_bounds (cells);
  paint_cells (edit, args, cells);
}

void
iso_operate_box (IsoEdit *edit, const IsoArguments *args)
{
  IsoCellBox box = iso_cell_box_span (args->from, args->to);
  g_autoptr (IsoCells) cells = iso_cells_new ();

  box.max.z += args->height - 1;
  edit->outline = box;
  for (IsoSide side = 0; side < (args->hollow ? ISO_N_SIDES : 1); side++)
    {
      IsoCellBox part = args->hollow ? iso_cell_box_rim (box, side) : box;

      if (!iso_draft_check_box (edit->draft, part))
        return;
      iso_cells_fill (cells, part, 1);
    }
  paint_cells (edit, args, cells);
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
iso_operate_fill (IsoEdit *edit, const IsoArguments *args)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (edit->map);
  g_autofree guint8 *matches = g_new0 (guint8, iso_map_get_last_id (edit->map, ISO_TABLE_TILES) + 1);
  Likeness likeness = { edit->map,
                        { iso_map_get_cells (edit->map, args->layer) },
                        matches,
                        get_ground (iso_map_get_tile_at (edit->map, args->layer, args->at)) };
  gboolean is_whole_tile = iso_faces_are_sealed (likeness.model.faces) || likeness.model.sprite;
  g_autoptr (IsoCells) cells = iso_survey_flood (
      survey, args->at, &(IsoFlood){ is_alike, &likeness, is_whole_tile, ISO_MAX_STROKE_CELLS });

  edit->outline = cells ? iso_cells_get_bounds (cells) : (IsoCellBox){ args->at, args->at };
  if (!cells)
    {
      iso_edit_refuse (
          edit,
          _ ("The fill would run away: nothing encloses this space. Use the box tool for open ground."));
      return;
    }
  edit->shows_size = TRUE;
  if (likeness.model.faces == 0)
    iso_survey_subtract_stairwells (survey, cells);
  edit->may_have_missed = is_erasing (args);
  if (is_erasing (args))
    iso_edit_excuse (edit, _ ("There is no floor here to erase."));
  if (is_whole_tile)
    paint_cells (edit, args, cells);
  else if (iso_draft_check_layer (edit->draft, args->layer))
    iso_draft_rewrite_cells (edit->draft, args->layer, cells, refloor, is_erasing (args) ? NULL : args->tile);
}
