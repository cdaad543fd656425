#include "iso-build.h"
#include "iso-stroke.h"
#include "iso-survey.h"

/* How far a click looks for another floor to join. */
#define MAX_CLIMB 16

static gboolean
is_open_floor (IsoSurvey *survey, IsoCell cell)
{
  return iso_survey_get_floor (survey, cell) && !iso_faces_are_sealed (iso_survey_get_faces (survey, cell));
}

/* How well it joins two floors. */
static int
rate_flight (IsoSurvey *survey, IsoFlight flight)
{
  IsoCell head =
      iso_cell_offset (iso_cell_walk (flight.foot, flight.high, flight.length - 1), 0, 0, flight.length);
  IsoSide low = iso_side_opposite (flight.high);
  int rating = 0;

  for (int i = 0; i < flight.length; i++)
    {
      IsoCell tread = iso_cell_offset (iso_cell_walk (flight.foot, flight.high, i), 0, 0, i);

      if ((i > 0 && iso_survey_has_wall (survey, tread, low))
          || iso_survey_get_faces (survey, tread) & ISO_FACES_RAMPS)
        return -1;
    }
  if (is_open_floor (survey, iso_cell_neighbour (head, flight.high))
      && !iso_survey_has_wall (survey, head, flight.high))
    rating += 2;
  if (is_open_floor (survey, iso_cell_neighbour (flight.foot, low))
      && !iso_survey_has_wall (survey, flight.foot, low))
    rating += 1;
  return rating;
}

/* The best of the flights of @length that start in @cell or, with @ends, whose top tread it is. Ties go to
 * the way that the user has turned it. */
static IsoFlight
choose_flight (IsoSurvey *survey, IsoCell cell, int length, gboolean ends, IsoSide preferred)
{
  IsoFlight best = { 0 };
  int best_rating = G_MININT;

  for (int i = 0; i < ISO_N_SIDES; i++)
    {
      IsoSide high = (preferred + i) % ISO_N_SIDES;
      IsoFlight flight = { ends ? iso_cell_offset (iso_cell_walk (cell, high, 1 - length), 0, 0, 1 - length)
                                : cell,
                           high, length };
      int rating = rate_flight (survey, flight);

      if (rating > best_rating)
        {
          best = flight;
          best_rating = rating;
        }
    }
  return best;
}

/* How many levels away, going by @step, the next floor of the column is. 0 if there is none in open space. */
static int
measure_to_floor (IsoSurvey *survey, IsoCell cell, int step)
{
  for (int levels = 1; levels <= MAX_CLIMB; levels++)
    {
      IsoCell other = iso_cell_offset (cell, 0, 0, step * levels);

      if (iso_survey_get_faces (survey, other) & (ISO_FACES_RAMPS | ISO_FACES_TOP))
        return 0;
      if (iso_survey_get_floor (survey, other))
        return levels;
    }
  return 0;
}

/* From the ground in front of a wall to the floor on top of it. */
static IsoFlight
climb_ledge (IsoSurvey *survey, const IsoHit *hit)
{
  IsoCell front = iso_hit_get_front_cell (hit), ground = front;
  IsoSide high = hit->normal.x > 0   ? ISO_SIDE_NW
                 : hit->normal.x < 0 ? ISO_SIDE_SE
                 : hit->normal.y > 0 ? ISO_SIDE_NE
                                     : ISO_SIDE_SW;
  int length = 1;

  iso_survey_drop_to_floor (survey, &ground);
  for (int top = front.z + 1; top <= ground.z + MAX_CLIMB; top++)
    if (is_open_floor (survey, iso_cell_neighbour ((IsoCell){ front.x, front.y, top }, high)))
      {
        length = top - ground.z;
        break;
      }
  return (IsoFlight){ iso_cell_walk (ground, high, 1 - length), high, length };
}

static IsoFlight
plan_click (const IsoStroke *stroke, IsoCell cell)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (stroke->map);
  IsoSide preferred = iso_side_orient (ISO_SIDE_NW, iso_toolbox_get_orientation (stroke->toolbox));
  int up = measure_to_floor (survey, cell, 1),
      down = iso_survey_get_floor (survey, cell) ? measure_to_floor (survey, cell, -1) : 0;

  if (iso_hit_is_wall (&stroke->trail->hit))
    return climb_ledge (survey, &stroke->trail->hit);
  if (down && !up)
    return choose_flight (survey, iso_cell_offset (cell, 0, 0, -1), down, TRUE, preferred);
  return choose_flight (survey, cell, MAX (up, 1), FALSE, preferred);
}

static IsoFlight
plan_drag (IsoCell from, IsoCell to)
{
  int dx = to.x - from.x, dy = to.y - from.y;

  if (ABS (dx) >= ABS (dy))
    return (IsoFlight){ from, dx > 0 ? ISO_SIDE_SE : ISO_SIDE_NW, ABS (dx) };
  return (IsoFlight){ from, dy > 0 ? ISO_SIDE_SW : ISO_SIDE_NE, ABS (dy) };
}

void
iso_apply_ramp (const IsoStroke *stroke, IsoResult *result)
{
  const IsoHit *hit = &stroke->trail->hit;
  IsoPlane plane = iso_stroke_get_surface_plane (stroke);
  IsoStyle style = iso_stroke_get_style (stroke);
  gboolean is_on_ramp = iso_hit_is_ramp (hit);
  IsoCell from, to;
  IsoFlight flight;

  plane.cell = is_on_ramp ? hit->cell : plane.cell;
  from = iso_plane_find_cell (plane, stroke->trail);
  to = iso_plane_find_cell (plane, iso_stroke_get_last (stroke));
  flight = iso_cell_equal (from, to) ? plan_click (stroke, from) : plan_drag (from, to);
  flight.width = iso_stroke_get_option (stroke, ISO_OPTION_RAMP_WIDTH);
  result->shows_size = !iso_cell_equal (from, to);
  result->outline = stroke->erases ? iso_cell_box_span (from, to) : iso_flight_get_bounds (flight);
  if (stroke->erases && result->shows_size)
    result->outline.max.z += flight.length;
  if (stroke->erases)
    iso_draft_remove_ramps (result->draft, stroke->layer, result->outline);
  else
    iso_draft_add_flight (result->draft, stroke->layer, flight, &style);
}
