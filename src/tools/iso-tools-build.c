/* The tools for rooms, walls, doors and terrain. */
#include "iso-build.h"
#include "iso-cell-sets.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-skin.h"
#include "iso-stroke.h"
#include "iso-survey.h"
#include "iso-terrain.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SAMPLES_PER_LEVEL 32
#define LEVELS_LOOKED_THROUGH 2

void
iso_apply_room (const IsoStroke *stroke, IsoResult *result)
{
  IsoCellBox box = iso_stroke_span (stroke, iso_stroke_get_level_plane (stroke));
  int height = iso_stroke_get_option (stroke, ISO_OPTION_WALL_HEIGHT);
  IsoStyle style = iso_stroke_get_style (stroke);

  box.max.z += height * iso_stroke_get_option (stroke, ISO_OPTION_STOREYS) - 1;
  result->outline = box;
  result->shows_size = stroke->is_pressed;
  if (!iso_draft_check_layer (result->draft, stroke->layer)
      || !iso_draft_check_size (result->draft, iso_cell_box_count (box)))
    return;
  if (stroke->erases)
    {
      iso_draft_fill (result->draft, stroke->layer, box, 0);
      iso_result_excuse_miss (result, stroke, stroke->level);
    }
  for (int z = box.min.z; z <= box.max.z && !stroke->erases; z += height)
    iso_draft_add_room (result->draft, stroke->layer,
                        (IsoCellBox){ { box.min.x, box.min.y, z }, { box.max.x, box.max.y, z + height - 1 } },
                        &style, iso_stroke_get_option (stroke, ISO_OPTION_ROOM_JOIN));
}

static int
round_to_line (double position)
{
  return (int) floor (CLAMP (position, ISO_MIN_XY + 1, ISO_MAX_XY) + 0.5);
}

/* The cells before the grid line nearest to the drag, and their side that is on it. A short drag takes one
 * edge. */
static IsoCellBox
find_wall_line (IsoPoint from, IsoPoint to, int level, IsoSide *side)
{
  gboolean is_click = fabs (to.x - from.x) < 0.5 && fabs (to.y - from.y) < 0.5;
  gboolean runs_along_x = is_click ? fabs (from.y - round (from.y)) < fabs (from.x - round (from.x))
                                   : fabs (to.x - from.x) > fabs (to.y - from.y);
  double start = runs_along_x ? from.x : from.y, end = runs_along_x ? to.x : to.y;
  int line = round_to_line (runs_along_x ? from.y : from.x) - 1;
  int first = round_to_line (MIN (start, end)), last = round_to_line (MAX (start, end)) - 1;

  if (is_click || last < first)
    first = last = round_to_line (start - 0.5);
  *side = runs_along_x ? ISO_SIDE_SW : ISO_SIDE_SE;
  return runs_along_x ? (IsoCellBox){ { first, line, level }, { last, line, level } }
                      : (IsoCellBox){ { line, first, level }, { line, last, level } };
}

void
iso_apply_wall (const IsoStroke *stroke, IsoResult *result)
{
  IsoPlane plane = iso_stroke_get_plane (stroke);
  IsoSide side;
  IsoCellBox box =
      find_wall_line (iso_plane_find_point (plane, stroke->trail),
                      iso_plane_find_point (plane, iso_stroke_get_last (stroke)), plane.cell.z, &side);

  box.max.z += iso_stroke_get_option (stroke, ISO_OPTION_WALL_HEIGHT) - 1;
  result->outline = box;
  result->shows_size = stroke->is_pressed;
  if (stroke->erases)
    iso_draft_remove_wall (result->draft, box, side);
  else
    iso_draft_add_wall (result->draft, stroke->layer, box, side, iso_stroke_get_style (stroke).wall);
}

/* The style that a wall of @material is built in. Failing that the chosen one, or any that has a door. */
static IsoStyle
match_style (const IsoStroke *stroke, IsoMaterialId material)
{
  IsoStyle best = iso_stroke_get_style (stroke);

  for (IsoStyleId id = 1;
       id <= iso_map_get_last_id (stroke->map, ISO_TABLE_STYLES)
       && !(best.door && (best.wall == material || best.door == material || best.window == material));
       id++)
    {
      const IsoStyle *style = iso_map_get_style (stroke->map, id);

      if (style && style->door
          && (!best.door || style->wall == material || style->door == material || style->window == material))
        best = *style;
    }
  return best;
}

/* The material of the nearest plain wall in line with the one that was hit, or 0. */
static IsoMaterialId
find_plain_wall (const IsoStroke *stroke, const IsoHit *hit)
{
  for (int steps = -1; steps <= 1; steps += 2)
    {
      const IsoTile *tile = iso_map_get_tile_at (
          stroke->map, hit->layer,
          iso_cell_walk (hit->cell, iso_side_next (iso_face_get_side (hit->face)), steps));

      if (tile && iso_faces_has (tile->faces, hit->face)
          && iso_map_get_wall_role (stroke->map, iso_tile_get_material (tile, hit->face)) == ISO_ROLE_PLAIN)
        return iso_tile_get_material (tile, hit->face);
    }
  return 0;
}

static void
open_wall (const IsoStroke *stroke, IsoResult *result, const IsoHit *hit, gboolean is_window)
{
  IsoMaterialId old =
      iso_tile_get_material (iso_map_get_tile_at (stroke->map, hit->layer, hit->cell), hit->face);
  IsoStyle style = match_style (stroke, old);
  IsoMaterialId plain = find_plain_wall (stroke, hit), opening = is_window ? style.window : style.door;
  IsoSide side = iso_face_get_side (hit->face);

  if (stroke->erases && iso_map_get_wall_role (stroke->map, old) != ISO_ROLE_PLAIN)
    iso_draft_paint_wall (result->draft, hit->cell, side, plain ? plain : style.wall);
  else if (!stroke->erases && !opening)
    iso_result_refuse (result, _ ("No room style has a material for that. Give the style one first."));
  else if (!stroke->erases && !is_window && iso_map_get_wall_role (stroke->map, opening) != ISO_ROLE_DOOR)
    iso_result_refuse (result,
                       _ ("The style’s door material is not passable, so no one could walk through it."));
  else if (!stroke->erases)
    iso_draft_paint_wall (result->draft, hit->cell, side, opening);
}

/* The door or window on @side of @cell, as a hit. */
static gboolean
find_opening (const IsoStroke *stroke, IsoCell cell, IsoSide side, IsoHit *hit)
{
  for (guint layer = 0; layer < iso_map_get_n_layers (stroke->map) && cell.z <= stroke->cut.max_level;
       layer++)
    {
      const IsoLayer *settings = iso_map_get_layer (stroke->map, layer);
      const IsoTile *tile =
          settings->visible && !settings->lowered ? iso_map_get_tile_at (stroke->map, layer, cell) : NULL;

      if (tile && tile->faces & iso_side_wall_bit (side)
          && iso_map_get_wall_role (stroke->map, iso_tile_get_material (tile, iso_side_wall (side)))
                 != ISO_ROLE_PLAIN)
        {
          *hit = (IsoHit){ ISO_HIT_FACE, layer, cell, iso_side_wall (side) };
          return TRUE;
        }
    }
  return FALSE;
}

/* What the pointer hit, or else the nearest opening that it looks through. */
static IsoHit
aim_at_opening (const IsoStroke *stroke, const IsoPointer *pointer)
{
  IsoHit hit = pointer->hit;
  double start = hit.kind == ISO_HIT_NOTHING ? stroke->level : hit.point.z;
  IsoCell last = iso_point_get_cell (iso_ray_at_height (pointer->ray, start + 1.0 / SAMPLES_PER_LEVEL));

  for (int i = 2; i <= LEVELS_LOOKED_THROUGH * SAMPLES_PER_LEVEL; i++)
    {
      IsoCell cell =
          iso_point_get_cell (iso_ray_at_height (pointer->ray, start + (double) i / SAMPLES_PER_LEVEL));

      last.z = cell.z;
      for (IsoSide side = 0; side < ISO_N_SIDES; side++)
        if (iso_cell_equal (iso_cell_neighbour (last, side), cell)
            && !find_opening (stroke, last, side, &hit))
          find_opening (stroke, cell, iso_side_opposite (side), &hit);
      last = cell;
    }
  return hit;
}

void
iso_apply_door (const IsoStroke *stroke, IsoResult *result)
{
  gboolean is_window = (iso_stroke_get_option (stroke, ISO_OPTION_OPENING) == ISO_OPENING_WINDOW)
                       != !!(iso_stroke_get_last (stroke)->modifiers & ISO_MODIFIER_SHIFT);

  result->label = is_window ? _ ("Window") : _ ("Door");
  for (const IsoPointer *pointer = stroke->trail; pointer <= iso_stroke_get_last (stroke); pointer++)
    {
      IsoHit hit = aim_at_opening (stroke, pointer);

      if (!iso_hit_is_wall (&hit))
        continue;
      open_wall (stroke, result, &hit, is_window);
      result->outline = (IsoCellBox){ hit.cell, hit.cell };
    }
  if (iso_cell_box_is_empty (result->outline))
    iso_result_refuse (result, _ ("Point at a wall."));
}

static void
excuse_terrain (const IsoStroke *stroke, IsoResult *result, IsoTerrainObstacle obstacle)
{
  if (obstacle == ISO_TERRAIN_BUILT_ON)
    iso_result_excuse (result, _ ("Something is built here. Terrain only shapes open ground."));
  else if (obstacle == ISO_TERRAIN_AT_LIMIT)
    iso_result_excuse (result, _ ("That would reach past the edge of the world."));
  else if (obstacle == ISO_TERRAIN_NO_GROUND)
    {
      iso_result_excuse (result, _ ("There is no ground here to lower."));
      iso_result_excuse_miss (result, stroke, stroke->trail->hit.cell.z);
    }
}

void
iso_apply_terrain (const IsoStroke *stroke, IsoResult *result)
{
  IsoPlane plane = iso_stroke_get_surface_plane (stroke);
  const IsoHit *hit = &stroke->trail->hit;
  gboolean is_on_slope = iso_hit_is_ramp (hit);
  IsoTerrainEdit edit = { stroke->layer, iso_stroke_get_option (stroke, ISO_OPTION_TERRAIN_ACTION),
                          is_on_slope ? hit->cell.z : plane.cell.z,
                          iso_tile_get_material (iso_toolbox_get_brush (stroke->toolbox), ISO_FACE_BOTTOM),
                          iso_stroke_get_option (stroke, ISO_OPTION_TERRAIN_SLOPES) };
  g_autoptr (IsoCells) columns = NULL;

  if (stroke->erases)
    edit.action = edit.action == ISO_TERRAIN_LOWER ? ISO_TERRAIN_RAISE : ISO_TERRAIN_LOWER;
  plane.cell.z = 0;
  columns = iso_stroke_trace (stroke, plane, iso_stroke_get_option (stroke, ISO_OPTION_TERRAIN_SIZE), TRUE,
                              &result->outline);
  result->outline = iso_cell_box_at_level (result->outline, edit.level);
  excuse_terrain (stroke, result, iso_draft_shape_terrain (result->draft, columns, &edit));
}
