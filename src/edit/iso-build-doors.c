/* A door or a window is a wall in another material. */
#include "iso-operation-private.h"
#include "iso-rewrite.h"
#include "iso-skin.h"
#include "iso-survey.h"
#include <glib/gi18n-lib.h>

static gboolean
suits (const IsoStyle *style, IsoMaterialId wall)
{
  return style->door && (style->wall == wall || style->door == wall || style->window == wall);
}

/* The style that a wall of @material is built in. Failing that @chosen, or any that has a door. */
static IsoStyle
match_style (const IsoMap *map, IsoStyle chosen, IsoMaterialId material)
{
  for (IsoStyleId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_STYLES) && !suits (&chosen, material);
       id++)
    {
      const IsoStyle *style = iso_map_get_style (map, id);

      if (style && (suits (style, material) || (style->door && !chosen.door)))
        chosen = *style;
    }
  return chosen;
}

/* The material of a plain wall next to this one and in line with it, or else @fallback. */
static IsoMaterialId
find_plain_wall (const IsoMap *map, guint layer, IsoCell cell, IsoSide side, IsoMaterialId fallback)
{
  for (int steps = -1; steps <= 1; steps += 2)
    {
      const IsoTile *tile =
          iso_map_get_tile_at (map, layer, iso_cell_walk (cell, iso_side_next (side), steps));

      if (iso_map_get_role_on_side (map, tile, side) == ISO_ROLE_PLAIN)
        return iso_tile_get_material (tile, iso_side_wall (side))
                   ? iso_tile_get_material (tile, iso_side_wall (side))
                   : fallback;
    }
  return fallback;
}

/* As it is seen from both sides. */
static void
paint_wall (IsoDraft *draft, IsoCell cell, IsoSide side, IsoMaterialId material)
{
  iso_draft_paint_faces (draft, cell, iso_side_wall_bit (side), material);
  iso_draft_paint_faces (draft, iso_cell_neighbour (cell, side), iso_side_wall_bit (iso_side_opposite (side)),
                         material);
}

/* Returns whether @cell has a wall on @side. */
static gboolean
open_wall (IsoEdit *edit, const IsoArguments *args, IsoCell cell, IsoSide side)
{
  int layer = iso_map_find_holder (edit->map, args->layer, cell, iso_side_wall (side));
  IsoMaterialId old, opening;
  IsoStyle style;

  if (layer < 0)
    return FALSE;
  old = iso_tile_get_material (iso_map_get_tile_at (edit->map, layer, cell), iso_side_wall (side));
  style = match_style (edit->map, iso_arguments_get_style (args, edit->map), old);
  opening = args->opening == ISO_OPENING_WINDOW ? style.window : style.door;
  if (args->erase)
    {
      if (iso_map_get_wall_role (edit->map, old) != ISO_ROLE_PLAIN)
        paint_wall (edit->draft, cell, side, find_plain_wall (edit->map, layer, cell, side, style.wall));
    }
  else if (!opening)
    iso_edit_refuse (edit, _ ("No room style has a material for that. Give the style one first."));
  else if (args->opening == ISO_OPENING_DOOR && !iso_map_is_passable (edit->map, opening))
    iso_edit_refuse (edit, _ ("The style’s door material is not passable, so no one could walk through it."));
  else
    paint_wall (edit->draft, cell, side, opening);
  return TRUE;
}

void
iso_operate_door (IsoEdit *edit, const IsoArguments *args)
{
  edit->outline = (IsoCellBox){ args->at, args->at };
  edit->label = args->opening == ISO_OPENING_WINDOW ? _ ("Window") : _ ("Door");
  if (!open_wall (edit, args, args->at, args->side)
      && !open_wall (edit, args, iso_cell_neighbour (args->at, args->side), iso_side_opposite (args->side)))
    iso_edit_refuse (edit, _ ("There is no wall on that side."));
}
