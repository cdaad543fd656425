/* A* by the distance along x and y. A step leaves the estimate as it is or adds two, so two stacks do the
 * work of a priority queue. */
#include "iso-route.h"

#include "iso-pages.h"

#define MAX_ENCLOSED_PLACES 20000

/* How a place was come to: over which side, and from a level below, the same or above. It is never 0. */
typedef guint16 Trail;

typedef struct
{
  IsoCell place;
  Trail trail;
} Visit;

static Trail
make_trail (IsoSide side, int rise)
{
  return (Trail) (1 + side + ISO_N_SIDES * (rise + 1));
}

static IsoCell
step_back (IsoCell place, Trail trail)
{
  return iso_cell_offset (iso_cell_neighbour (place, iso_side_opposite ((trail - 1) % ISO_N_SIDES)), 0, 0,
                          1 - (trail - 1) / ISO_N_SIDES);
}

static GArray *
trace_back (IsoPages *trails, IsoCell from, IsoCell to)
{
  GArray *route = g_array_new (FALSE, FALSE, sizeof (IsoCell));
  guint length = 1;

  for (IsoCell at = to; !iso_cell_equal (at, from); at = step_back (at, iso_pages_get_number (trails, at)))
    length++;
  g_array_set_size (route, length);
  for (IsoCell at = to; length-- > 0; at = step_back (at, iso_pages_get_number (trails, at)))
    g_array_index (route, IsoCell, length) = at;
  return route;
}

static int
measure_distance (IsoCell a, IsoCell b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

/* Each place that it visits uses up one of @budget. */
static GArray *
search (IsoGround *ground, IsoCell from, IsoCell to, guint64 *budget)
{
  g_autoptr (IsoPages) trails = iso_pages_new (NULL, NULL);
  g_autoptr (GArray) now = g_array_new (FALSE, FALSE, sizeof (Visit));
  g_autoptr (GArray) later = g_array_new (FALSE, FALSE, sizeof (Visit));

  g_array_append_vals (now, &(Visit){ from, make_trail (0, 0) }, 1);
  while ((now->len > 0 || later->len > 0) && *budget > 0)
    {
      Visit visit;

      if (now->len == 0)
        {
          GArray *emptied = now;

          now = later;
          later = emptied;
        }
      visit = g_array_index (now, Visit, --now->len);
      if (iso_pages_get_number (trails, visit.place))
        continue;
      iso_pages_set_number (trails, visit.place, visit.trail);
      --*budget;
      if (iso_cell_equal (visit.place, to))
        return trace_back (trails, from, to);
      for (IsoSide side = 0; side < ISO_N_SIDES; side++)
        {
          IsoCell next;

          if (iso_ground_step (ground, visit.place, side, &next) && !iso_pages_get_number (trails, next))
            g_array_append_vals (measure_distance (next, to) < measure_distance (visit.place, to) ? now
                                                                                                  : later,
                                 &(Visit){ next, make_trail (side, next.z - visit.place.z) }, 1);
        }
    }
  return NULL;
}

GArray *
iso_route_find (IsoGround *ground, IsoCell from, IsoCell to)
{
  guint64 budget = MAX_ENCLOSED_PLACES;
  g_autoptr (GArray) back = NULL;

  if (!iso_ground_is_place (ground, from) || !iso_ground_is_place (ground, to))
    return NULL;
  /* Steps go both ways, and a goal out of reach is mostly a shut room or a roof, which is soon searched. */
  back = search (ground, to, from, &budget);
  return back || budget == 0 ? search (ground, from, to, &(guint64){ G_MAXUINT64 }) : NULL;
}
