#include "iso-polygon.h"

#include "iso-orientation.h"
#include <math.h>

static const IsoPoint middle = { 0.5, 0.5, 0.5 }, up = { 0, 0, 1 };

static IsoPoint
subtract (IsoPoint a, IsoPoint b)
{
  return iso_point_step (a, b, -1);
}

/* The texture is centred on the cube. It runs down a wall, from a slope's high edge to its foot, and along +y
 * on the level. */
static void
lay_texture (IsoPolygon *self)
{
  IsoPoint normal = self->normal, to_plane = normal.z == 0 ? normal : up;
  double lean = hypot (normal.x, normal.y);
  IsoPoint to_foot = lean == 0 ? (IsoPoint){ 0, 1, 0 } : (IsoPoint){ normal.x / lean, normal.y / lean, 0 };
  double distance =
      iso_point_dot (normal, subtract (self->corners[0], middle)) / iso_point_dot (normal, to_plane);
  IsoPoint centre = iso_point_step (middle, to_plane, distance);

  self->across = iso_point_cross (to_foot, up);
  self->down = normal.z == 0 ? (IsoPoint){ 0, 0, -1 } : iso_point_step (to_foot, up, -lean / normal.z);
  self->top_left = iso_point_step (iso_point_step (centre, self->across, -0.5), self->down, -0.5);
}

IsoPolygon
iso_polygon_from_corners (const IsoPoint *corners, int n_corners)
{
  IsoPoint normal = iso_point_cross (subtract (corners[1], corners[0]), subtract (corners[2], corners[1]));
  IsoPolygon self = { n_corners,
                      .normal = iso_point_scale (normal, 1 / sqrt (iso_point_dot (normal, normal))) };

  for (int i = 0; i < n_corners; i++)
    self.corners[i] = corners[i];
  lay_texture (&self);
  return self;
}

IsoPolygon
iso_polygon_flip (IsoPolygon self)
{
  IsoPolygon back = self;

  for (int i = 0; i < self.n_corners; i++)
    back.corners[i] = self.corners[self.n_corners - 1 - i];
  back.normal = iso_point_scale (self.normal, -1);
  /* A wall reads left to right from either side. */
  if (self.normal.z == 0)
    {
      back.top_left = iso_point_step (self.top_left, self.across, 1);
      back.across = iso_point_scale (self.across, -1);
    }
  return back;
}

static IsoPoint
turn_about_middle (IsoPoint point, IsoOrientation how)
{
  return iso_point_step (middle, iso_point_orient (subtract (point, middle), how), 1);
}

IsoPolygon
iso_polygon_turn (IsoPolygon self, int turns)
{
  IsoOrientation how = iso_orientation_from_turns (turns);

  for (int i = 0; i < self.n_corners; i++)
    self.corners[i] = turn_about_middle (self.corners[i], how);
  self.top_left = turn_about_middle (self.top_left, how);
  self.normal = iso_point_orient (self.normal, how);
  self.across = iso_point_orient (self.across, how);
  self.down = iso_point_orient (self.down, how);
  return self;
}

IsoPolygon
iso_polygon_clip (IsoPolygon self, IsoPoint outward, double limit)
{
  IsoPolygon left = self;
  double excess[ISO_MAX_CORNERS] = { 0 };
  int n = self.n_corners, outermost = 0;

  for (int i = 0; i < n; i++)
    {
      excess[i] = iso_point_dot (self.corners[i], outward) - limit;
      outermost = excess[i] > excess[outermost] ? i : outermost;
    }
  if (excess[outermost] <= 0)
    return self;

  /* Going round from a corner that is cut off makes the ends of the cut the first and last corners. */
  left.n_corners = 0;
  left.is_cut = TRUE;
  for (int i = outermost; i < outermost + n; i++)
    {
      int from = i % n, to = (i + 1) % n;

      if ((excess[from] < 0) != (excess[to] < 0))
        left.corners[left.n_corners++] =
            iso_point_step (self.corners[from], subtract (self.corners[to], self.corners[from]),
                            excess[from] / (excess[from] - excess[to]));
      if (excess[to] < 0)
        left.corners[left.n_corners++] = self.corners[to];
    }
  return left;
}

IsoPolygon
iso_polygon_get_cap (IsoPolygon self, double height)
{
  IsoPolygon above = iso_polygon_clip (self, iso_point_scale (up, -1), -height);

  for (int i = 0; i < above.n_corners; i++)
    above.corners[i].z = height;
  return above.n_corners > 0 ? iso_polygon_from_corners (above.corners, above.n_corners) : above;
}

gboolean
iso_polygon_covers (const IsoPolygon *self, const IsoPolygon *other)
{
  for (int from = self->n_corners - 1, to = 0; to < self->n_corners; from = to++)
    {
      IsoPoint inward = iso_point_cross (self->normal, subtract (self->corners[to], self->corners[from]));

      for (int i = 0; i < other->n_corners; i++)
        if (iso_point_dot (inward, subtract (other->corners[i], self->corners[from])) < -1e-9)
          return FALSE;
    }
  return TRUE;
}
