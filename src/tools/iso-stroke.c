#include "iso-stroke.h"

#include "iso-error.h"
#include "iso-handles.h"
#include <glib/gi18n-lib.h>
#include <math.h>

IsoStyle
iso_stroke_get_style (const IsoStroke *self)
{
  const IsoStyle *chosen = iso_map_get_style (self->map, iso_toolbox_get_style (self->toolbox));
  const IsoTile *brush = iso_toolbox_get_brush (self->toolbox);

  if (chosen)
    return *chosen;
  return (IsoStyle){ .floor = iso_tile_get_material (brush, ISO_FACE_BOTTOM),
                     .wall = iso_tile_get_material (brush, ISO_FACE_WALL_NW),
                     .ramp = iso_tile_get_material (brush, ISO_FACE_RAMP_NW),
                     .roof = iso_tile_get_material (brush, ISO_FACE_TOP) };
}

IsoObjectId
iso_stroke_find_object (const IsoStroke *self)
{
  const IsoPointer *first = self->trail;
  IsoObjectId id = iso_map_get_object (self->map, first->tagged)
                       ? first->tagged
                       : iso_map_find_pin (self->map, first->ray, self->cut, self->selection);

  return id || first->hit.kind != ISO_HIT_OBJECT ? id : first->hit.object;
}

IsoCell
iso_hit_get_front_cell (const IsoHit *hit)
{
  IsoPoint normal = hit->normal;
  IsoCell cell = hit->cell;

  if (hit->kind != ISO_HIT_FACE || hit->face == ISO_FACE_BOTTOM)
    return cell;
  if (normal.z != 0)
    return iso_cell_offset (cell, 0, 0, 1);
  /* An upright face is seen from outside its cell if it lies on the side that it faces. */
  if ((hit->point.x - cell.x - 0.5) * normal.x + (hit->point.y - cell.y - 0.5) * normal.y > 0)
    return iso_cell_offset (cell, (int) normal.x, (int) normal.y, 0);
  return cell;
}

IsoPlane
iso_stroke_get_level_plane (const IsoStroke *self)
{
  IsoPoint point = iso_ray_at_height (self->trail->ray, self->level);
  IsoCell cell = iso_point_get_cell (point);

  return (IsoPlane){ point, { 0, 0, 1 }, { cell.x, cell.y, self->level } };
}

IsoPlane
iso_stroke_get_surface_plane (const IsoStroke *self)
{
  const IsoHit *hit = &self->trail->hit;

  if (!iso_hit_is_on_cell (hit))
    return iso_stroke_get_level_plane (self);
  return (IsoPlane){ hit->point, { 0, 0, 1 }, iso_hit_get_front_cell (hit) };
}

IsoPlane
iso_stroke_get_face_plane (const IsoStroke *self)
{
  IsoPlane plane = iso_stroke_get_surface_plane (self);

  if (self->trail->hit.kind == ISO_HIT_FACE && self->trail->hit.normal.z == 0)
    plane.normal = self->trail->hit.normal;
  return plane;
}

IsoPlane
iso_stroke_get_plane (const IsoStroke *self)
{
  return iso_stroke_get_option (self, ISO_OPTION_FACE_MODE) ? iso_stroke_get_surface_plane (self)
                                                            : iso_stroke_get_level_plane (self);
}

IsoPoint
iso_plane_find_point (IsoPlane self, const IsoPointer *pointer)
{
  IsoRay ray = pointer->ray;

  if (self.normal.x != 0)
    return iso_ray_at_height (ray, (self.point.x - ray.origin.x) / ray.direction.x);
  return iso_ray_at_height (ray, self.normal.y != 0 ? (self.point.y - ray.origin.y) / ray.direction.y
                                                    : self.point.z);
}

IsoCell
iso_plane_find_cell (IsoPlane self, const IsoPointer *pointer)
{
  IsoPoint point = iso_plane_find_point (self, pointer);
  IsoCell cell = iso_point_get_cell (point), first = iso_point_get_cell (self.point);

  /* Near the start it is the start's cell, which rounding on an edge or a sprite's height could lose. */
  if ((self.normal.x != 0 || cell.x == first.x) && (self.normal.y != 0 || cell.y == first.y)
      && (self.normal.z != 0 || cell.z == first.z))
    cell = self.cell;
  return (IsoCell){ CLAMP (self.normal.x != 0 ? self.cell.x : cell.x, ISO_MIN_XY, ISO_MAX_XY),
                    CLAMP (self.normal.y != 0 ? self.cell.y : cell.y, ISO_MIN_XY, ISO_MAX_XY),
                    CLAMP (self.normal.z != 0 ? self.cell.z : cell.z, ISO_MIN_Z, ISO_MAX_Z) };
}

IsoCellBox
iso_stroke_span (const IsoStroke *self, IsoPlane plane)
{
  return iso_cell_box_span (iso_plane_find_cell (plane, self->trail),
                            iso_plane_find_cell (plane, iso_stroke_get_last (self)));
}

static IsoCellBox
get_dab (IsoPlane plane, IsoCell middle, int size)
{
  IsoCell reach = { plane.normal.x == 0, plane.normal.y == 0, plane.normal.z == 0 };
  int before = (size - 1) / 2, after = size / 2;

  return (IsoCellBox){ iso_cell_offset (middle, -before * reach.x, -before * reach.y, -before * reach.z),
                       iso_cell_offset (middle, after * reach.x, after * reach.y, after * reach.z) };
}

static void
add_dab (IsoCells *cells, IsoCellBox dab, gboolean is_round)
{
  double radius = (dab.max.x - dab.min.x + 1) / 2.0;

  if (!is_round)
    {
      iso_cells_fill (cells, dab, 1);
      return;
    }
  for (int y = dab.min.y; y <= dab.max.y; y++)
    {
      double offset = y + 0.5 - dab.min.y - radius;
      int inset = (int) floor (radius - sqrt (radius * radius - offset * offset) + 0.5);

      iso_cells_fill (
          cells, (IsoCellBox){ { dab.min.x + inset, y, dab.min.z }, { dab.max.x - inset, y, dab.min.z } }, 1);
    }
}

void
iso_cells_add_line (IsoCells *cells, IsoPlane plane, IsoCell from, IsoCell to, int size, gboolean is_round)
{
  int dx = to.x - from.x, dy = to.y - from.y, dz = to.z - from.z;
  int length = MAX (ABS (dx), MAX (ABS (dy), ABS (dz)));
  /* A wide brush covers the cells between its dabs, to within a cell of its rim. */
  int stride = dx == 0 || dy == 0 ? MAX (1, size / 8) : 1;

  for (int i = 0; i < length + stride; i += stride)
    {
      double along = length ? (double) MIN (i, length) / length : 0;

      add_dab (cells,
               get_dab (plane,
                        iso_cell_offset (from, (int) lround (dx * along), (int) lround (dy * along),
                                         (int) lround (dz * along)),
                        size),
               is_round);
    }
}

IsoCells *
iso_stroke_trace (const IsoStroke *self, IsoPlane plane, int size, gboolean is_round, IsoCellBox *last)
{
  IsoCells *cells = iso_cells_new ();
  IsoCell at = iso_plane_find_cell (plane, self->trail);

  for (guint i = 0; i < self->length; i++)
    {
      IsoCell next = iso_plane_find_cell (plane, &self->trail[i]);

      if (i == 0 || !iso_cell_equal (at, next))
        iso_cells_add_line (cells, plane, at, next, size, is_round);
      at = next;
    }
  *last = get_dab (plane, at, size);
  return cells;
}

void
iso_result_refuse (IsoResult *self, const char *reason)
{
  iso_draft_fail (self->draft, ISO_ERROR_INVALID, "%s", reason);
}

void
iso_result_excuse (IsoResult *self, const char *format, ...)
{
  va_list arguments;

  g_free (self->excuse);
  va_start (arguments, format);
  self->excuse = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

void
iso_result_excuse_miss (IsoResult *self, const IsoStroke *stroke, int level)
{
  const IsoHit *hit = &stroke->trail->hit;

  if (iso_hit_is_on_cell (hit) && hit->layer != stroke->layer)
    iso_result_excuse (self, _ ("That is in the layer “%s”, but you are working in “%s”."),
                       iso_map_get_layer (stroke->map, hit->layer)->name,
                       iso_map_get_layer (stroke->map, stroke->layer)->name);
  else if (iso_hit_is_on_cell (hit) && hit->cell.z != level)
    iso_result_excuse (self, _ ("That is on level %d, but you are working on level %d."), hit->cell.z, level);
}

void
iso_result_take_error (IsoResult *self, GError *error)
{
  if (error)
    iso_result_refuse (self, error->message);
  g_clear_error (&error);
}
