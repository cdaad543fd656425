#include "iso-walker.h"

#include <math.h>

/* In cells a step. A jump reaches about 0.75, which is onto a box but not over a wall. */
#define SPEED (3.75 / ISO_STEPS_PER_SECOND)
#define JUMP_SPEED 0.106
#define ARRIVED 1e-6
/* A walker that gets no further along its route tries a jump, and then gives up. */
#define STEPS_TO_JUMP 6
#define STEPS_TO_GIVE_UP 45

IsoExtent
iso_walker_measure (IsoPoint feet)
{
  return (IsoExtent){ { feet.x - ISO_WALKER_WIDTH / 2, feet.y - ISO_WALKER_WIDTH / 2, feet.z },
                      { feet.x + ISO_WALKER_WIDTH / 2, feet.y + ISO_WALKER_WIDTH / 2,
                        feet.z + ISO_WALKER_HEIGHT } };
}

IsoPoint
iso_walker_get_feet (const IsoWalker *self)
{
  const IsoExtent *extent = &self->body->extent;

  return (IsoPoint){ (extent->min[0] + extent->max[0]) / 2, (extent->min[1] + extent->max[1]) / 2,
                     extent->min[2] };
}

void
iso_walker_set_route (IsoWalker *self, GArray *route)
{
  g_clear_pointer (&self->route, g_array_unref);
  self->route = route;
  self->waypoint = self->n_stuck_steps = 0;
  self->is_clicked = route != NULL;
}

/* The side that the keys point to. One key alone points between two, and takes the one clockwise of it. */
static IsoSide
choose_side (const IsoControls *controls)
{
  int right = controls->right, down = controls->down;
  IsoSide on_screen = down < 0 && right >= 0 ? ISO_SIDE_NE
                      : right > 0            ? ISO_SIDE_SE
                      : down > 0             ? ISO_SIDE_SW
                                             : ISO_SIDE_NW;

  return iso_side_orient (on_screen, iso_orientation_from_turns (-controls->turn));
}

/* Returns how far it went. */
static double
move (IsoWalker *self, IsoSpace *space, double dx, double dy)
{
  double moved_x = iso_space_walk (space, self->body, ISO_AXIS_X, dx);
  double moved_y = iso_space_walk (space, self->body, ISO_AXIS_Y, dy);

  return sqrt (moved_x * moved_x + moved_y * moved_y);
}

static double
walk_freely (IsoWalker *self, IsoSpace *space, const IsoControls *controls)
{
  IsoPoint way =
      iso_point_orient ((IsoPoint){ controls->down + controls->right, controls->down - controls->right, 0 },
                        iso_orientation_from_turns (-controls->turn));
  IsoCell ahead = iso_cell_neighbour ((IsoCell){ 0 }, self->facing);
  double length = sqrt (way.x * way.x + way.y * way.y);

  if (ahead.x * way.x + ahead.y * way.y <= 0)
    self->facing = choose_side (controls);
  return move (self, space, way.x / length * SPEED, way.y / length * SPEED);
}

static void
begin_cell_step (IsoWalker *self, IsoSide side)
{
  IsoCell next = iso_cell_neighbour (iso_point_get_cell (iso_walker_get_feet (self)), side);

  iso_walker_set_route (self, g_array_append_val (g_array_new (FALSE, FALSE, sizeof (IsoCell)), next));
  self->is_clicked = FALSE;
  self->facing = side;
}

static void
note_being_stuck (IsoWalker *self, IsoSpace *space)
{
  IsoCell here = iso_point_get_cell (iso_walker_get_feet (self)),
          *goal = &g_array_index (self->route, IsoCell, self->waypoint);

  self->n_stuck_steps++;
  if (self->is_clicked && self->n_stuck_steps == STEPS_TO_JUMP && self->body->is_grounded)
    iso_space_launch (space, self->body, JUMP_SPEED);
  else if (!self->is_clicked && (goal->x != here.x || goal->y != here.y))
    *goal = here;
  else if (!self->is_clicked || self->n_stuck_steps > STEPS_TO_GIVE_UP)
    iso_walker_set_route (self, NULL);
}

static double
follow_route (IsoWalker *self, IsoSpace *space)
{
  IsoPoint feet = iso_walker_get_feet (self),
           goal = iso_cell_get_foot (g_array_index (self->route, IsoCell, self->waypoint));
  double dx = goal.x - feet.x, dy = goal.y - feet.y, left = sqrt (dx * dx + dy * dy),
         stride = MIN (left, SPEED), moved = 0;

  if (left > ARRIVED)
    moved = move (self, space, dx / left * stride, dy / left * stride);
  if (self->is_clicked && left > SPEED)
    self->facing =
        fabs (dx) > fabs (dy) ? (dx > 0 ? ISO_SIDE_SE : ISO_SIDE_NW) : (dy > 0 ? ISO_SIDE_SW : ISO_SIDE_NE);
  if (left - moved <= ARRIVED)
    {
      self->n_stuck_steps = 0;
      if (++self->waypoint == self->route->len)
        iso_walker_set_route (self, NULL);
    }
  else if (moved < stride / 8)
    note_being_stuck (self, space);
  return moved;
}

void
iso_walker_step (IsoWalker *self, IsoSpace *space, const IsoControls *controls)
{
  gboolean is_steered = controls->right || controls->down;
  double moved = 0;

  if (controls->jumps && self->body->is_grounded)
    iso_space_launch (space, self->body, JUMP_SPEED);
  if (is_steered && (self->is_clicked || !controls->by_cells))
    iso_walker_set_route (self, NULL);
  if (is_steered && controls->by_cells && !self->route)
    begin_cell_step (self, choose_side (controls));

  if (self->route)
    moved = follow_route (self, space);
  else if (is_steered)
    moved = walk_freely (self, space, controls);
  self->stride = moved > ARRIVED ? self->stride + moved : 0;
}
