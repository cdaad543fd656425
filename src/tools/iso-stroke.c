#include "iso-stroke.h"

#include "iso-handles.h"
#include <glib/gi18n-lib.h>

void
iso_stroke_run (const IsoStroke *self, IsoEdit *edit, const char *operation, IsoArguments *args)
{
  IsoOrientation orientation = iso_toolbox_get_orientation (self->toolbox);

  args->tile = iso_toolbox_get_brush (self->toolbox);
  args->style = (int) iso_toolbox_get_style (self->toolbox);
  args->turn = orientation.turn;
  args->mirror = orientation.mirrored;
  args->erase = self->erases;
  iso_operation_run (iso_operation_find (operation), edit, args, NULL);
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

IsoPlane
iso_stroke_get_ground_plane (const IsoStroke *self)
{
  IsoPlane plane = iso_stroke_get_surface_plane (self);

  if (iso_hit_is_ramp (&self->trail->hit))
    plane.cell = self->trail->hit.cell;
  return plane;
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

static IsoCell
find_cell (IsoPlane self, const IsoPointer *pointer)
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

IsoArguments
iso_stroke_span (const IsoStroke *self, IsoPlane plane)
{
  IsoCell from = find_cell (plane, self->trail);

  return (IsoArguments){
    .layer = (int) self->layer, .at = from, .from = from, .to = find_cell (plane, iso_stroke_get_last (self))
  };
}

GArray *
iso_stroke_trace (const IsoStroke *self, IsoPlane plane)
{
  GArray *path = g_array_sized_new (FALSE, FALSE, sizeof (IsoCell), self->length);

  for (guint i = 0; i < self->length; i++)
    {
      IsoCell cell = find_cell (plane, &self->trail[i]);

      g_array_append_val (path, cell);
    }
  return path;
}

void
iso_stroke_explain_miss (const IsoStroke *self, IsoEdit *edit, int level)
{
  const IsoHit *hit = &self->trail->hit;

  if (!edit->may_have_missed || !iso_hit_is_on_cell (hit))
    return;
  if (hit->layer != self->layer)
    iso_edit_excuse (edit, _ ("That is in the layer “%s”, but you are working in “%s”."),
                     iso_map_get_layer (self->map, hit->layer)->name,
                     iso_map_get_layer (self->map, self->layer)->name);
  else if (hit->cell.z != level)
    iso_edit_excuse (edit, _ ("That is on level %d, but you are working on level %d."), hit->cell.z, level);
}
