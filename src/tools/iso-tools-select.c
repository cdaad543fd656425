/* The tools that select, move and put down selections. */
#include "iso-placement.h"
#include "iso-stroke.h"

#include <glib/gi18n-lib.h>

static void
take_outcome (IsoResult *result, IsoOutcome *outcome)
{
  result->map = outcome->map;
  result->selection = outcome->selection;
  if (result->map)
    result->outline = iso_selection_get_bounds (result->selection, result->map);
}

static gboolean
grabs_selection (const IsoStroke *stroke)
{
  const IsoHit *hit = &stroke->trail->hit;
  IsoObjectId object = iso_stroke_find_object (stroke);

  if (stroke->erases || stroke->trail->modifiers & (ISO_MODIFIER_SHIFT | ISO_MODIFIER_CONTROL))
    return FALSE;
  return object ? iso_selection_has_object (stroke->selection, object)
                : hit->kind != ISO_HIT_NOTHING
                      && iso_cells_get (iso_selection_get_cells (stroke->selection), hit->cell);
}

/* Returns whether the pointer has left its cell. */
static gboolean
drag_selection (const IsoStroke *stroke, IsoResult *result)
{
  IsoPlane plane = iso_stroke_get_surface_plane (stroke);
  IsoCell from = iso_point_get_cell (iso_plane_find_point (plane, stroke->trail));
  IsoCell to = iso_point_get_cell (iso_plane_find_point (plane, iso_stroke_get_last (stroke)));
  IsoOutcome outcome = { 0 };
  GError *error = NULL;

  if (from.x == to.x && from.y == to.y)
    return FALSE;
  iso_map_move_selection (stroke->map, stroke->selection,
                          (IsoPlacement){ .shift = { to.x - from.x, to.y - from.y, 0 } }, &outcome, &error);
  iso_result_take_error (result, error);
  take_outcome (result, &outcome);
  result->label = _ ("Move");
  return TRUE;
}

static IsoSelection *
select_box (const IsoStroke *stroke, IsoResult *result, IsoCellBox box)
{
  int levels = iso_stroke_get_option (stroke, ISO_OPTION_SELECT_LEVELS);
  IsoCellBox reach = box;
  IsoSelection *selection;

  reach.min.z = levels == ISO_LEVELS_ALL ? ISO_MIN_Z : box.min.z;
  if (levels != ISO_LEVELS_WORKING)
    reach.max.z = stroke->cut.fades_above ? ISO_MAX_Z : MAX (box.max.z, stroke->cut.max_level);
  selection = iso_selection_new_box (stroke->map, reach);
  result->outline = iso_cell_box_union (box, iso_selection_get_bounds (selection, stroke->map));
  result->shows_size = TRUE;
  return selection;
}

static IsoSelection *
select_pointed (const IsoStroke *stroke, IsoResult *result)
{
  const IsoHit *hit = &stroke->trail->hit;
  gboolean is_on_cell = iso_hit_is_on_cell (hit);
  IsoCell cell = is_on_cell ? hit->cell : iso_stroke_get_level_plane (stroke).cell;
  int by = iso_stroke_get_option (stroke, ISO_OPTION_SELECT_BY);
  IsoObjectId object = by == ISO_SELECT_BY_BOX ? iso_stroke_find_object (stroke) : 0;
  g_autoptr (IsoCells) room = by == ISO_SELECT_BY_ROOM ? iso_stroke_find_room (stroke) : NULL;

  result->outline = room     ? iso_cells_get_bounds (room)
                    : object ? ISO_CELL_BOX_EMPTY
                             : (IsoCellBox){ cell, cell };
  if (!stroke->is_pressed)
    return NULL;
  if (by == ISO_SELECT_BY_ROOM)
    return room ? iso_selection_new_cells (stroke->map, room) : iso_selection_new_empty ();
  if (by == ISO_SELECT_BY_TILE)
    return iso_selection_new_same_tile (stroke->map, is_on_cell ? hit->layer : stroke->layer, cell);
  return object ? iso_selection_new_objects (&object, 1)
                : iso_selection_new_cell (stroke->map, is_on_cell ? hit->layer : stroke->layer, cell);
}

/* A click on nothing is also the way to select nothing, which needs no excuse. */
static void
excuse_empty_pick (const IsoStroke *stroke, IsoResult *result, gboolean is_box)
{
  const IsoHit *hit = &stroke->trail->hit;
  const IsoLayer *layer = iso_hit_is_on_cell (hit) ? iso_map_get_layer (stroke->map, hit->layer) : NULL;

  if (layer && layer->locked)
    iso_result_excuse (result, _ ("The layer “%s” is locked."), layer->name);
  else if (!is_box && !layer && !iso_selection_is_empty (stroke->selection))
    return;
  else if (!is_box && iso_stroke_get_option (stroke, ISO_OPTION_SELECT_BY) == ISO_SELECT_BY_ROOM)
    iso_result_excuse (result, _ ("Point into a room."));
  else if (is_box && layer && hit->cell.z != stroke->level)
    iso_result_excuse (result, _ ("That is on level %d, but you are working on level %d."), hit->cell.z,
                       stroke->level);
  else
    iso_result_excuse (result, _ ("There is nothing here to select."));
}

void
iso_apply_select (const IsoStroke *stroke, IsoResult *result)
{
  IsoCellBox box = iso_stroke_span (stroke, iso_stroke_get_level_plane (stroke));
  IsoModifiers modifiers = stroke->trail->modifiers;
  IsoCombine how = stroke->erases || modifiers & ISO_MODIFIER_CONTROL ? ISO_COMBINE_SUBTRACT
                   : modifiers & ISO_MODIFIER_SHIFT                   ? ISO_COMBINE_ADD
                                                                      : ISO_COMBINE_REPLACE;
  g_autoptr (IsoSelection) picked = NULL;
  gboolean grabs = stroke->is_pressed && grabs_selection (stroke);
  gboolean is_box = !grabs && iso_cell_box_count (box) > 1;

  if (grabs && drag_selection (stroke, result))
    return;
  picked = is_box ? select_box (stroke, result, box) : select_pointed (stroke, result);
  if (!picked)
    return;
  if (iso_selection_is_empty (picked))
    excuse_empty_pick (stroke, result, is_box);
  else if (how == ISO_COMBINE_SUBTRACT && iso_selection_is_empty (stroke->selection))
    iso_result_excuse (result, _ ("Nothing is selected."));
  result->selection = iso_selection_combine (stroke->selection, picked, how);
}

void
iso_apply_stamp (const IsoStroke *stroke, IsoResult *result)
{
  const IsoMap *clip = iso_toolbox_get_stamp (stroke->toolbox);
  IsoPlacement placement = { iso_toolbox_get_orientation (stroke->toolbox) };
  IsoCell at = iso_plane_find_cell (iso_stroke_get_plane (stroke), iso_stroke_get_last (stroke));
  IsoCellBox box = clip ? iso_cell_box_place (iso_clip_get_bounds (clip), placement) : ISO_CELL_BOX_EMPTY;
  IsoOutcome outcome = { 0 };
  GError *error = NULL;

  if (iso_cell_box_is_empty (box))
    iso_result_refuse (result, _ ("There is no stamp yet. Select something, and choose Keep as Stamp."));
  if (iso_cell_box_is_empty (box) || stroke->erases)
    return;
  placement.shift = (IsoCell){ at.x - box.min.x - (box.max.x - box.min.x) / 2,
                               at.y - box.min.y - (box.max.y - box.min.y) / 2, at.z - box.min.z };
  iso_map_paste (stroke->map, clip, stroke->layer, placement, &outcome, &error);
  iso_result_take_error (result, error);
  take_outcome (result, &outcome);
  result->shows_size = TRUE;
  if (iso_toolbox_is_pasting (stroke->toolbox))
    result->label = _ ("Paste");
  if (!iso_toolbox_is_pasting (stroke->toolbox) || !stroke->is_pressed)
    g_clear_pointer (&result->selection, iso_selection_unref);
}
