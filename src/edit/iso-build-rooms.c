#include "iso-operation-private.h"

#include "iso-cell-sets.h"
#include "iso-flood.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-skin.h"

static void
remove_edge (IsoDraft *self, IsoCell cell, IsoSide side)
{
  iso_draft_remove_faces (self, cell, iso_side_wall_bit (side));
  iso_draft_remove_faces (self, iso_cell_neighbour (cell, side),
                          iso_side_wall_bit (iso_side_opposite (side)));
}

/* Between two floors the wall goes in both cells, so that each room has a side of its own to style. */
static void
add_wall (IsoDraft *self, guint layer, IsoCellBox box, IsoSide side, IsoMaterialId material)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (self));
  IsoSide opposite = iso_side_opposite (side);

  if (!iso_draft_check_layer (self, layer) || !iso_draft_check_size (self, iso_cell_box_count (box))
      || !iso_draft_check_in_world (self, box))
    return;
  ISO_FOREACH_CELL (cell, box)
    {
      IsoCell foot = { cell.x, cell.y, box.min.z }, beyond = iso_cell_neighbour (cell, side);
      gboolean is_floored = iso_survey_get_floor (survey, foot) != NULL;
      gboolean is_floored_beyond = iso_survey_get_floor (survey, iso_cell_neighbour (foot, side)) != NULL;

      if (is_floored || !is_floored_beyond)
        iso_draft_add_faces (self, layer, cell, iso_side_wall_bit (side), material);
      if (is_floored_beyond)
        iso_draft_add_faces (self, layer, beyond, iso_side_wall_bit (opposite), material);
    }
}

void
iso_operate_wall (IsoEdit *edit, const IsoArguments *args)
{
  IsoCellBox box = iso_cell_box_span (args->from, args->to);

  box.max.z += args->height - 1;
  edit->outline = box;
  if (!args->erase)
    add_wall (edit->draft, args->layer, box, args->side, iso_arguments_get_style (args, edit->map).wall);
  else if (iso_draft_check_size (edit->draft, iso_cell_box_count (box)))
    ISO_FOREACH_CELL (cell, box)
      remove_edge (edit->draft, cell, args->side);
}

typedef struct
{
  IsoDraft *draft;
  IsoSurvey *survey;
  guint layer;
  IsoCellBox box;
  const IsoStyle *style;
  IsoCells *joined; /* The floors of the rooms that it merges with. */
} Room;

static gboolean
lies_within (IsoCellBox floor, const IsoCells *cells)
{
  g_autoptr (IsoCells) shared = iso_cells_copy_box (cells, floor);

  return iso_cells_count (shared) == iso_cell_box_count (floor);
}

/* Only where a wall stands between two cells of a rim can one room have given way to another. */
static void
join_along_rim (Room *room, IsoCellBox rim, IsoSide along, IsoJoin join)
{
  ISO_FOREACH_CELL (cell, rim)
    {
      IsoSide back = iso_side_opposite (along);
      gboolean is_new = !iso_cell_box_contains (rim, iso_cell_neighbour (cell, back))
                        || iso_survey_has_wall (room->survey, cell, back);
      g_autoptr (IsoCells) other = NULL;

      if (is_new && !iso_cells_get (room->joined, cell)
          && !iso_faces_are_sealed (iso_survey_get_faces (room->survey, cell)))
        other = iso_survey_find_enclosure (room->survey, cell);
      /* A room that is drawn inside another is a part of it that is walled off. */
      if (other
          && (join == ISO_JOIN_MERGE || !lies_within (iso_cell_box_at_level (room->box, rim.min.z), other)))
        iso_cells_add (room->joined, other);
    }
}

static void
find_joined_rooms (Room *room, IsoJoin join)
{
  for (IsoSide side = 0; side < ISO_N_SIDES && join != ISO_JOIN_ADJOIN; side++)
    {
      IsoCellBox rim = iso_cell_box_rim (iso_cell_box_at_level (room->box, room->box.min.z), side);

      if (join == ISO_JOIN_MERGE)
        rim = (IsoCellBox){ iso_cell_neighbour (rim.min, side), iso_cell_neighbour (rim.max, side) };
      join_along_rim (room, rim, side & 1 ? ISO_SIDE_SE : ISO_SIDE_SW, join);
    }
}

static gboolean
is_joined (const Room *room, IsoCell cell)
{
  return iso_cells_get (room->joined, (IsoCell){ cell.x, cell.y, room->box.min.z });
}

/* Opens the edges of a joined room's cell that now lie within the whole. */
static void
open_up (IsoCell cell, guint16 value, gpointer data)
{
  const Room *room = data;

  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      IsoCell next = iso_cell_neighbour (cell, side);
      gboolean is_inner = iso_cell_box_contains (room->box, next)
                          || (iso_cell_box_contains (room->box, cell) && is_joined (room, next));

      for (int z = room->box.min.z; is_inner && z <= room->box.max.z; z++)
        if (iso_survey_has_wall (room->survey, (IsoCell){ cell.x, cell.y, z }, side))
          remove_edge (room->draft, (IsoCell){ cell.x, cell.y, z }, side);
    }
}

/* A door or window that is already on the edge, in either cell, stays one. */
static IsoMaterialId
choose_wall (const Room *room, IsoCell cell, IsoSide side)
{
  const IsoTile *own = iso_survey_get_tile (room->survey, cell, iso_side_wall_bit (side));
  const IsoTile *beyond = iso_survey_get_tile (room->survey, iso_cell_neighbour (cell, side),
                                               iso_side_wall_bit (iso_side_opposite (side)));
  IsoMaterialId old = own      ? iso_tile_get_material (own, iso_side_wall (side))
                      : beyond ? iso_tile_get_material (beyond, iso_side_wall (iso_side_opposite (side)))
                               : 0;

  return iso_map_restyle_wall (iso_survey_get_map (room->survey), old, room->style);
}

static void
lay_floor (const Room *room)
{
  g_autoptr (IsoCells) cells = iso_cells_new_box (iso_cell_box_at_level (room->box, room->box.min.z));

  iso_survey_subtract_stairwells (room->survey, cells);
  iso_draft_rewrite_cells (room->draft, room->layer, cells, iso_rewrite_add_faces,
                           &(IsoSkin){ ISO_FACES_BOTTOM, room->style->floor });
}

/* A floor at the lowest level of @box, and walls up to its highest. */
static void
add_room (IsoDraft *self, guint layer, IsoCellBox box, const IsoStyle *style, IsoJoin join)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (self));
  g_autoptr (IsoCells) joined = iso_cells_new ();
  Room room = { self, survey, layer, box, style, joined };

  if (!iso_draft_check_in_world (self, box))
    return;
  find_joined_rooms (&room, join);
  iso_cells_foreach (joined,
                     (IsoCellBox){ iso_cell_offset (box.min, -1, -1, 0), iso_cell_offset (box.max, 1, 1, 0) },
                     open_up, &room);
  lay_floor (&room);
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      IsoCellBox rim = iso_cell_box_rim (box, side);

      ISO_FOREACH_CELL (cell, rim)
        if (!is_joined (&room, iso_cell_neighbour (cell, side)))
          iso_draft_add_faces (self, layer, cell, iso_side_wall_bit (side), choose_wall (&room, cell, side));
    }
}

void
iso_operate_room (IsoEdit *edit, const IsoArguments *args)
{
  IsoCellBox box = iso_cell_box_span (args->from, args->to);
  IsoStyle style = iso_arguments_get_style (args, edit->map);

  box.max.z = box.min.z + args->height * args->storeys - 1;
  edit->outline = box;
  edit->may_have_missed = args->erase;
  if (!iso_draft_check_layer (edit->draft, args->layer)
      || !iso_draft_check_size (edit->draft, iso_cell_box_count (box)))
    return;
  if (args->erase)
    iso_draft_fill (edit->draft, args->layer, box, 0);
  for (int z = box.min.z; z <= box.max.z && !args->erase; z += args->height)
    add_room (edit->draft, args->layer,
              (IsoCellBox){ { box.min.x, box.min.y, z }, { box.max.x, box.max.y, z + args->height - 1 } },
              &style, args->join);
}
