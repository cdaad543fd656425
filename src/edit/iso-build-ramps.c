#include "iso-operation-private.h"

#include "iso-error.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-survey.h"
#include <glib/gi18n-lib.h>

/* How far a ramp from one cell looks for another floor to join. */
#define MAX_CLIMB 16

typedef struct
{
  IsoCell foot; /* The lowest cell. */
  IsoSide high;
  int length, width; /* It rises one level with each cell, and widens clockwise. */
} Flight;

static IsoCell
get_tread (Flight flight, int along, int across)
{
  return iso_cell_offset (
      iso_cell_walk (iso_cell_walk (flight.foot, flight.high, along), iso_side_next (flight.high), across), 0,
      0, along);
}

static IsoCellBox
get_bounds (Flight flight)
{
  return iso_cell_box_span (flight.foot, get_tread (flight, flight.length - 1, flight.width - 1));
}

/* A ramp under another could not be walked. */
static gboolean
meets_other_ramp (IsoSurvey *survey, IsoCell cell, IsoFace ramp)
{
  return ((iso_survey_get_faces (survey, cell) & ~iso_face_bit (ramp))
          | iso_survey_get_faces (survey, iso_cell_offset (cell, 0, 0, 1))
          | iso_survey_get_faces (survey, iso_cell_offset (cell, 0, 0, -1)))
         & ISO_FACES_RAMPS;
}

/* Takes @faces from @cell or, if that is solid, hollows it out. */
static void
clear (IsoDraft *self, IsoSurvey *survey, IsoCell cell, IsoFaces faces)
{
  iso_draft_remove_faces (
      self, cell,
      iso_faces_are_sealed (iso_survey_get_faces (survey, cell)) ? faces | ISO_FACES_SEALED : faces);
}

/* Fills the free cells beneath, down to the foot of the flight. */
static void
prop_up (IsoDraft *self, IsoSurvey *survey, guint layer, IsoCell cell, int ground, IsoMaterialId material)
{
  while (--cell.z >= ground)
    {
      const IsoTile *tile = iso_map_get_tile_at (iso_draft_get_map (self), layer, cell);
      IsoFaces faces = iso_survey_get_faces (survey, cell);

      if (faces & (ISO_FACES_RAMPS | ISO_FACES_TOP) || (tile && tile->sprite)
          || iso_survey_get_faces (survey, iso_cell_offset (cell, 0, 0, -1)) & ISO_FACES_RAMPS)
        return;
      iso_draft_add_faces (self, layer, cell, ISO_FACES_SEALED & ~faces, material);
      if (faces & ISO_FACES_BOTTOM)
        return;
    }
}

static void
add_flight (IsoDraft *self, guint layer, Flight flight, const IsoStyle *style)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (self));
  IsoFace ramp = iso_side_ramp (flight.high);
  IsoTile tread = { .faces = iso_face_bit (ramp), .material = style->ramp, .ramp_sides = style->wall };

  if (!iso_draft_check_layer (self, layer) || !iso_draft_check_box (self, get_bounds (flight)))
    return;
  for (int along = 0; along < flight.length; along++)
    for (int across = 0; across < flight.width; across++)
      {
        IsoCell cell = get_tread (flight, along, across);

        if (meets_other_ramp (survey, cell, ramp))
          {
            iso_draft_fail (self, ISO_ERROR_INVALID, _ ("Another ramp is in the way."));
            return;
          }
        clear (self, survey, cell, ISO_FACES_TOP);
        clear (self, survey, iso_cell_offset (cell, 0, 0, 1), ISO_FACES_BOTTOM);
        iso_draft_rewrite_cell (self, layer, cell, iso_rewrite_overlay, &tread);
        if (!(iso_survey_get_faces (survey, cell) & ISO_FACES_BOTTOM))
          prop_up (self, survey, layer, cell, flight.foot.z, style->wall);
      }
}

/* The floor that has @cell as a hole in it, if at least two sides do. */
static const IsoTile *
find_surrounding_floor (IsoSurvey *survey, IsoCell cell)
{
  const IsoTile *found = NULL;
  int n_sides = 0;

  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      const IsoTile *floor = iso_survey_get_tile (survey, iso_cell_neighbour (cell, side), ISO_FACES_BOTTOM);

      if (floor && !(floor->faces & (ISO_FACES_RAMPS | ISO_FACES_TOP)))
        {
          found = floor;
          n_sides++;
        }
    }
  return n_sides >= 2 ? found : NULL;
}

typedef struct
{
  IsoDraft *draft;
  IsoSurvey *survey;
  guint layer;
} Removal;

static void
remove_ramp_beneath (IsoCell stairwell, guint16 value, gpointer data)
{
  const Removal *removal = data;
  const IsoTile *floor = find_surrounding_floor (removal->survey, stairwell);

  if (floor)
    iso_draft_add_faces (removal->draft, removal->layer, stairwell, ISO_FACES_BOTTOM,
                         iso_tile_get_material (floor, ISO_FACE_BOTTOM));
  iso_draft_remove_faces (removal->draft, iso_cell_offset (stairwell, 0, 0, -1), ISO_FACES_RAMPS);
}

/* It mends the floors that were opened for them. */
static void
remove_ramps (IsoDraft *self, guint layer, IsoCellBox box)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (iso_draft_get_map (self));
  g_autoptr (IsoCells) stairwells = iso_survey_find_stairwells (
      survey, (IsoCellBox){ iso_cell_offset (box.min, 0, 0, 1), iso_cell_offset (box.max, 0, 0, 1) });

  if (iso_draft_check_layer (self, layer))
    iso_cells_foreach (stairwells, ISO_CELL_BOX_WORLD, remove_ramp_beneath,
                       &(Removal){ self, survey, layer });
}

static gboolean
is_open_floor (IsoSurvey *survey, IsoCell cell)
{
  return iso_survey_get_floor (survey, cell) && !iso_faces_are_sealed (iso_survey_get_faces (survey, cell));
}

/* How well it joins two floors: an open head counts for more than an open foot. -1 if it is blocked. */
static int
rate_flight (IsoSurvey *survey, Flight flight)
{
  IsoCell head = iso_cell_offset (get_tread (flight, flight.length - 1, 0), 0, 0, 1);
  IsoSide low = iso_side_opposite (flight.high);
  int rating = 0;

  for (int i = 0; i < flight.length; i++)
    {
      IsoCell tread = get_tread (flight, i, 0);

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
 * the one that rises to @preferred. */
static Flight
choose_flight (IsoSurvey *survey, IsoCell cell, int length, gboolean ends, IsoSide preferred)
{
  Flight best = { 0 };
  int best_rating = G_MININT;

  for (int i = 0; i < ISO_N_SIDES; i++)
    {
      IsoSide high = (preferred + i) % ISO_N_SIDES;
      Flight flight = { ends ? iso_cell_offset (iso_cell_walk (cell, high, 1 - length), 0, 0, 1 - length)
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

/* From the ground beneath @front to the floor on top of the wall on its side @high. */
static Flight
climb_ledge (IsoSurvey *survey, IsoCell front, IsoSide high)
{
  IsoCell ground = front;
  int length = 1;

  iso_survey_drop_to_floor (survey, &ground);
  for (int top = front.z + 1; top <= ground.z + MAX_CLIMB; top++)
    if (is_open_floor (survey, iso_cell_neighbour ((IsoCell){ front.x, front.y, top }, high)))
      {
        length = top - ground.z;
        break;
      }
  return (Flight){ iso_cell_walk (ground, high, 1 - length), high, length };
}

/* Up to the floor above or, if there is only one below, down to that. */
static Flight
find_flight (const IsoMap *map, const IsoArguments *args)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (map);
  IsoCell cell = args->from;
  IsoSide side = args->side == ISO_MISSING ? ISO_SIDE_NW : args->side;
  int up = measure_to_floor (survey, cell, 1),
      down = iso_survey_get_floor (survey, cell) ? measure_to_floor (survey, cell, -1) : 0;

  if (args->ledge)
    return climb_ledge (survey, cell, side);
  if (down && !up)
    return choose_flight (survey, iso_cell_offset (cell, 0, 0, -1), down, TRUE, side);
  return choose_flight (survey, cell, MAX (up, 1), FALSE, side);
}

static Flight
aim_flight (IsoCell from, IsoCell to)
{
  int dx = to.x - from.x, dy = to.y - from.y;

  if (ABS (dx) >= ABS (dy))
    return (Flight){ from, dx > 0 ? ISO_SIDE_SE : ISO_SIDE_NW, ABS (dx) };
  return (Flight){ from, dy > 0 ? ISO_SIDE_SW : ISO_SIDE_NE, ABS (dy) };
}

void
iso_operate_ramp (IsoEdit *edit, const IsoArguments *args)
{
  gboolean is_aimed = args->from.x != args->to.x || args->from.y != args->to.y;
  Flight flight = is_aimed ? aim_flight (args->from, args->to) : find_flight (edit->map, args);
  IsoStyle style = iso_arguments_get_style (args, edit->map);

  flight.width = args->width;
  edit->shows_size = is_aimed;
  edit->outline = args->erase ? iso_cell_box_span (args->from, args->to) : get_bounds (flight);
  if (args->erase && is_aimed)
    edit->outline.max.z += flight.length;
  if (args->erase)
    remove_ramps (edit->draft, args->layer, edit->outline);
  else
    add_flight (edit->draft, args->layer, flight, &style);
}
