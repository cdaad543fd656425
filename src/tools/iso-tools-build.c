/* The tools for rooms, walls, doors, ramps, roofs and terrain. */
#include "iso-skin.h"
#include "iso-stroke.h"
#include "iso-survey.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* For following the line of sight back toward the viewer, in search of an opening. */
#define SAMPLES_PER_LEVEL 32
#define LEVELS_LOOKED_THROUGH 2

void
iso_apply_room (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoArguments args = iso_stroke_span (stroke, iso_stroke_get_level_plane (stroke));

  args.height = iso_stroke_get_option (stroke, ISO_OPTION_WALL_HEIGHT);
  args.storeys = iso_stroke_get_option (stroke, ISO_OPTION_STOREYS);
  args.join = iso_stroke_get_option (stroke, ISO_OPTION_ROOM_JOIN);
  edit->shows_size = stroke->is_pressed;
  iso_stroke_run (stroke, edit, "room", &args);
  iso_stroke_explain_miss (stroke, edit, stroke->level);
}

static int
round_to_line (double position)
{
  return (int) floor (CLAMP (position, ISO_MIN_XY + 1, ISO_MAX_XY) + 0.5);
}

/* The cells before the grid line nearest to the drag, and their side that is on it. A short drag takes
 * the one edge that it began at. */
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
iso_apply_wall (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoPlane plane = iso_stroke_get_plane (stroke);
  IsoSide side;
  IsoCellBox box =
      find_wall_line (iso_plane_find_point (plane, stroke->trail),
                      iso_plane_find_point (plane, iso_stroke_get_last (stroke)), plane.cell.z, &side);

  edit->shows_size = stroke->is_pressed;
  iso_stroke_run (stroke, edit, "wall",
                  &(IsoArguments){ .layer = (int) stroke->layer,
                                   .from = box.min,
                                   .to = box.max,
                                   .side = side,
                                   .height = iso_stroke_get_option (stroke, ISO_OPTION_WALL_HEIGHT) });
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

      if (iso_map_get_role_on_side (stroke->map, tile, side) > ISO_ROLE_PLAIN)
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
iso_apply_door (const IsoStroke *stroke, IsoEdit *edit)
{
  gboolean is_window = (iso_stroke_get_option (stroke, ISO_OPTION_OPENING) == ISO_OPENING_WINDOW)
                       != !!(iso_stroke_get_last (stroke)->modifiers & ISO_MODIFIER_SHIFT);

  for (const IsoPointer *pointer = stroke->trail; pointer <= iso_stroke_get_last (stroke); pointer++)
    {
      IsoHit hit = aim_at_opening (stroke, pointer);

      if (iso_hit_is_wall (&hit))
        iso_stroke_run (stroke, edit, "door",
                        &(IsoArguments){ .layer = (int) hit.layer,
                                         .at = hit.cell,
                                         .side = iso_face_get_side (hit.face),
                                         .opening = is_window ? ISO_OPENING_WINDOW : ISO_OPENING_DOOR });
    }
  if (iso_cell_box_is_empty (edit->outline))
    iso_edit_refuse (edit, _ ("Point at a wall."));
}

/* The side of the cell in front of a wall on which that wall stands. */
static IsoSide
get_side_against (IsoPoint normal)
{
  return normal.x > 0 ? ISO_SIDE_NW : normal.x < 0 ? ISO_SIDE_SE : normal.y > 0 ? ISO_SIDE_NE : ISO_SIDE_SW;
}

void
iso_apply_ramp (const IsoStroke *stroke, IsoEdit *edit)
{
  const IsoHit *hit = &stroke->trail->hit;
  IsoArguments args = iso_stroke_span (stroke, iso_stroke_get_ground_plane (stroke));

  args.width = iso_stroke_get_option (stroke, ISO_OPTION_RAMP_WIDTH);
  args.ledge = iso_hit_is_wall (hit) && iso_cell_equal (args.from, args.to) && !stroke->erases;
  args.side = args.ledge ? get_side_against (hit->normal)
                         : iso_side_orient (ISO_SIDE_NW, iso_toolbox_get_orientation (stroke->toolbox));
  if (args.ledge)
    args.from = args.to = iso_hit_get_front_cell (hit);
  iso_stroke_run (stroke, edit, "ramp", &args);
}

void
iso_apply_roof (const IsoStroke *stroke, IsoEdit *edit)
{
  const IsoHit *hit = &stroke->trail->hit;
  gboolean is_on_wall = iso_hit_is_wall (hit);
  IsoPlane plane = iso_stroke_get_surface_plane (stroke);
  IsoArguments args = iso_stroke_span (stroke, plane);
  gboolean is_click = iso_cell_equal (args.from, args.to);

  /* A drag that begins on a wall runs along the tops of the walls. */
  plane.cell = is_on_wall ? hit->cell : plane.cell;
  args = iso_stroke_span (stroke, plane);
  args.to.z = MAX (plane.cell.z + is_on_wall, stroke->level);
  args.at = hit->cell;
  args.side = is_on_wall ? (int) iso_face_get_side (hit->face) : ISO_MISSING;
  args.shape = iso_stroke_get_option (stroke, ISO_OPTION_ROOF_SHAPE);
  edit->shows_size = TRUE;
  if (is_click && hit->kind == ISO_HIT_NOTHING)
    iso_edit_refuse (edit, _ ("Click a building that has walls all round, or drag out the roof."));
  else
    iso_stroke_run (stroke, edit, is_click ? "roof" : "roof_over", &args);
}

void
iso_apply_terrain (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoPlane plane = iso_stroke_get_surface_plane (stroke);
  IsoArguments args = iso_stroke_span (stroke, plane);
  int action = iso_stroke_get_option (stroke, ISO_OPTION_TERRAIN_ACTION);
  g_autoptr (GArray) path = iso_stroke_trace (stroke, plane);

  args.at.z = iso_stroke_get_ground_plane (stroke).cell.z;
  args.via = path;
  args.size = iso_stroke_get_option (stroke, ISO_OPTION_TERRAIN_SIZE);
  args.slopes = iso_stroke_get_option (stroke, ISO_OPTION_TERRAIN_SLOPES);
  args.flatten = action == ISO_TERRAIN_FLATTEN && !stroke->erases;
  args.rise = (action == ISO_TERRAIN_LOWER) != stroke->erases ? -1 : 1;
  iso_stroke_run (stroke, edit, "terrain", &args);
  iso_stroke_explain_miss (stroke, edit, stroke->trail->hit.cell.z);
}
