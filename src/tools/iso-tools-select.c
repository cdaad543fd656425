/* The tools that select, move and put down selections. */
#include "iso-placement.h"
#include "iso-stroke.h"

#include <glib/gi18n-lib.h>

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
drag_selection (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoPlane plane = iso_stroke_get_surface_plane (stroke);
  IsoCell from = iso_point_get_cell (iso_plane_find_point (plane, stroke->trail));
  IsoCell to = iso_point_get_cell (iso_plane_find_point (plane, iso_stroke_get_last (stroke)));

  if (from.x == to.x && from.y == to.y)
    return FALSE;
  iso_stroke_run (
      stroke, edit, "move",
      &(IsoArguments){ .selection = stroke->selection, .by = { to.x - from.x, to.y - from.y, 0 } });
  return TRUE;
}

static IsoSelection *
select_box (const IsoStroke *stroke, IsoEdit *edit, IsoCellBox box)
{
  int levels = iso_stroke_get_option (stroke, ISO_OPTION_SELECT_LEVELS);
  IsoCellBox reach = box;
  IsoSelection *selection;

  reach.min.z = levels == ISO_LEVELS_ALL ? ISO_MIN_Z : box.min.z;
  if (levels != ISO_LEVELS_WORKING)
    reach.max.z = stroke->cut.fades_above ? ISO_MAX_Z : MAX (box.max.z, stroke->cut.max_level);
  selection = iso_selection_new_box (stroke->map, reach);
  edit->outline = iso_cell_box_union (box, iso_selection_get_bounds (selection, stroke->map));
  edit->shows_size = TRUE;
  return selection;
}

static IsoSelection *
select_pointed (const IsoStroke *stroke, IsoEdit *edit)
{
  const IsoHit *hit = &stroke->trail->hit;
  gboolean is_on_cell = iso_hit_is_on_cell (hit);
  IsoCell cell = is_on_cell ? hit->cell : iso_stroke_get_level_plane (stroke).cell;
  int by = iso_stroke_get_option (stroke, ISO_OPTION_SELECT_BY);
  IsoObjectId object = by == ISO_SELECT_BY_BOX ? iso_stroke_find_object (stroke) : 0;
  g_autoptr (IsoCells) room = by == ISO_SELECT_BY_ROOM ? iso_stroke_find_room (stroke) : NULL;

  edit->outline = room     ? iso_cells_get_bounds (room)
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
excuse_empty_pick (const IsoStroke *stroke, IsoEdit *edit, gboolean is_box)
{
  const IsoHit *hit = &stroke->trail->hit;
  const IsoLayer *layer = iso_hit_is_on_cell (hit) ? iso_map_get_layer (stroke->map, hit->layer) : NULL;

  if (layer && layer->locked)
    iso_edit_excuse (edit, _ ("The layer “%s” is locked."), layer->name);
  else if (!is_box && !layer && !iso_selection_is_empty (stroke->selection))
    return;
  else if (!is_box && iso_stroke_get_option (stroke, ISO_OPTION_SELECT_BY) == ISO_SELECT_BY_ROOM)
    iso_edit_excuse (edit, _ ("Point into a room."));
  else if (is_box && layer && hit->cell.z != stroke->level)
    iso_edit_excuse (edit, _ ("That is on level %d, but you are working on level %d."), hit->cell.z,
                     stroke->level);
  else
    iso_edit_excuse (edit, _ ("There is nothing here to select."));
}

void
iso_apply_select (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoArguments span = iso_stroke_span (stroke, iso_stroke_get_level_plane (stroke));
  IsoCellBox box = iso_cell_box_span (span.from, span.to);
  IsoModifiers modifiers = stroke->trail->modifiers;
  IsoCombine how = stroke->erases || modifiers & ISO_MODIFIER_CONTROL ? ISO_COMBINE_SUBTRACT
                   : modifiers & ISO_MODIFIER_SHIFT                   ? ISO_COMBINE_ADD
                                                                      : ISO_COMBINE_REPLACE;
  g_autoptr (IsoSelection) picked = NULL;
  gboolean grabs = stroke->is_pressed && grabs_selection (stroke);
  gboolean is_box = !grabs && iso_cell_box_count (box) > 1;

  if (grabs && drag_selection (stroke, edit))
    return;
  picked = is_box ? select_box (stroke, edit, box) : select_pointed (stroke, edit);
  if (!picked)
    return;
  if (iso_selection_is_empty (picked))
    excuse_empty_pick (stroke, edit, is_box);
  else if (how == ISO_COMBINE_SUBTRACT && iso_selection_is_empty (stroke->selection))
    iso_edit_excuse (edit, _ ("Nothing is selected."));
  edit->selection = iso_selection_combine (stroke->selection, picked, how);
}

void
iso_apply_stamp (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoArguments args = iso_stroke_span (stroke, iso_stroke_get_plane (stroke));
  gboolean is_pasting = iso_toolbox_is_pasting (stroke->toolbox);

  args.clip = iso_toolbox_get_clip (stroke->toolbox);
  if (!args.clip || iso_cell_box_is_empty (iso_clip_get_bounds (args.clip)))
    iso_edit_refuse (edit, _ ("There is no stamp yet. Select something, and choose Keep as Stamp."));
  else if (!stroke->erases)
    iso_stroke_run (stroke, edit, "paste", &args);
  edit->shows_size = TRUE;
  edit->label = is_pasting ? _ ("Paste") : NULL;
  if (!is_pasting || !stroke->is_pressed)
    iso_edit_select (edit, NULL);
}
