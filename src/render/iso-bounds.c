/* Finds the rectangle that a map's picture fills. */
#include "iso-pixels.h"
#include "private/iso-outline.h"
#include "private/iso-renderer-private.h"

#define PROBE_SIZE 128
#define FIRST_STRIP_DEPTH 6
#define EVERYWHERE ((IsoScreenRect){ -(G_MAXINT64 / 8), -(G_MAXINT64 / 8), G_MAXINT64 / 4, G_MAXINT64 / 4 })

typedef enum
{
  EDGE_LEFT,
  EDGE_TOP,
  EDGE_RIGHT,
  EDGE_BOTTOM,
  N_EDGES,
} Edge;

typedef struct
{
  IsoRenderer *renderer;
  Edge edge;
  IsoScreenRect found;
  guint32 pixels[PROBE_SIZE * PROBE_SIZE];
} Search;

IsoScreenRect
iso_renderer_estimate_bounds (IsoRenderer *self, const IsoMap *map, const IsoView *view)
{
  iso_scene_set (&self->scene, map, view);
  iso_scene_gather_objects (&self->scene, EVERYWHERE);
  return iso_renderer_rect_from_lattice (self, iso_scene_bound_all (&self->scene, EVERYWHERE));
}

IsoScreenRect
iso_renderer_bound_closely (IsoRenderer *self, const IsoMap *map, const IsoView *view)
{
  iso_scene_set (&self->scene, map, view);
  iso_scene_gather_objects (&self->scene, EVERYWHERE);
  return iso_renderer_rect_from_lattice (self, iso_scene_find_outline (&self->scene));
}

/* How far @rect reaches toward @edge. */
static gint64
measure_reach (IsoScreenRect rect, Edge edge)
{
  const gint64 reaches[N_EDGES] = { -rect.x, -rect.y, rect.x + rect.width, rect.y + rect.height };

  return iso_screen_rect_is_empty (rect) ? G_MININT64 : reaches[edge];
}

static IsoScreenRect
shrink_to_content (const Search *search, IsoScreenRect rect)
{
  IsoRenderer *renderer = search->renderer;
  IsoScreenRect content =
      iso_scene_bound_all (&renderer->scene, iso_renderer_rect_to_lattice (renderer, rect));

  return iso_screen_rect_intersect (rect, iso_renderer_rect_from_lattice (renderer, content));
}

static void
probe (Search *search, IsoScreenRect rect)
{
  IsoScreenRect drawn;

  iso_renderer_draw_part (search->renderer, 0, rect, search->pixels, rect.width);
  drawn = iso_pixels_find_drawn (search->pixels, rect.width, rect.height);
  search->found =
      iso_screen_rect_union (search->found, iso_screen_rect_sweep (drawn, (IsoScreenRect){ rect.x, rect.y }));
}

/* Draws only the parts of @rect that could reach further toward the edge than what has been found. */
static void
push_edge (Search *search, IsoScreenRect rect)
{
  IsoScreenRect halves[2];
  int outer;

  if (measure_reach (rect, search->edge) <= measure_reach (search->found, search->edge))
    return;
  if (rect.width <= PROBE_SIZE && rect.height <= PROBE_SIZE)
    {
      probe (search, rect);
      return;
    }
  iso_screen_rect_halve (rect, halves);
  halves[0] = shrink_to_content (search, halves[0]);
  halves[1] = shrink_to_content (search, halves[1]);
  outer = measure_reach (halves[1], search->edge) > measure_reach (halves[0], search->edge);
  push_edge (search, halves[outer]);
  push_edge (search, halves[!outer]);
}

/* The part of @rect that is within @depth of @edge. */
static IsoScreenRect
cut_strip (IsoScreenRect rect, Edge edge, gint64 depth)
{
  const IsoScreenRect strips[N_EDGES] = { { rect.x, rect.y, depth, rect.height },
                                          { rect.x, rect.y, rect.width, depth },
                                          { rect.x + rect.width - depth, rect.y, depth, rect.height },
                                          { rect.x, rect.y + rect.height - depth, rect.width, depth } };

  return iso_screen_rect_intersect (rect, strips[edge]);
}

/* The edge is nearly always in the first, thin strip, so the time follows the picture's sides and not its
 * area. */
static void
find_edge (Search *search, IsoScreenRect outline)
{
  IsoScreenRect strip = { 0 };

  for (gint64 depth = FIRST_STRIP_DEPTH; !iso_screen_rect_equal (strip, outline); depth *= 4)
    {
      strip = cut_strip (outline, search->edge, depth);
      push_edge (search, strip);
      if (iso_screen_rect_meets (strip, search->found))
        return;
    }
}

IsoScreenRect
iso_renderer_find_bounds (IsoRenderer *self, const IsoMap *map, const IsoView *view)
{
  g_autofree Search *search = g_new0 (Search, 1);
  IsoView bare = *view;
  IsoScreenRect outline;

  bare.background = 0;
  outline = iso_renderer_bound_closely (self, map, &bare);
  search->renderer = self;
  /* If the search for the first edge finds nothing, it has looked everywhere. */
  for (search->edge = 0;
       search->edge < N_EDGES && !iso_screen_rect_is_empty (search->edge ? search->found : outline);
       search->edge++)
    find_edge (search, outline);
  return iso_screen_rect_is_empty (search->found) ? (IsoScreenRect){ 0 } : search->found;
}
