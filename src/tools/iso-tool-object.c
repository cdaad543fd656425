#include "iso-handles.h"
#include "iso-objects.h"
#include "iso-stroke.h"

#include <math.h>

#define NEW_BOX_SIZE 0.5

static double
snap (const IsoStroke *stroke, double value)
{
  double steps = iso_stroke_get_option (stroke, ISO_OPTION_OBJECT_SNAP) ? 4 : 100;

  return round (value * steps) / steps + 0.0;
}

static IsoPoint
snap_point (const IsoStroke *stroke, IsoPoint point)
{
  return (IsoPoint){ snap (stroke, point.x), snap (stroke, point.y), snap (stroke, point.z) };
}

static void
set_extent (IsoArguments *args, IsoPoint a, IsoPoint b)
{
  IsoPoint min = { MIN (a.x, b.x), MIN (a.y, b.y), MIN (a.z, b.z) };

  args->position = min;
  args->extent = iso_point_shift ((IsoPoint){ MAX (a.x, b.x), MAX (a.y, b.y), MAX (a.z, b.z) },
                                  (IsoPoint){ -min.x, -min.y, -min.z });
}

static void
resize (const IsoStroke *stroke, IsoEdit *edit, IsoObjectId id, IsoHandle handle)
{
  IsoObject object = *iso_map_get_object (stroke->map, id);
  IsoArguments args = { .object = (int) id };
  IsoRay ray = iso_stroke_get_last (stroke)->ray;
  IsoPoint grip = iso_object_get_handle (&object, handle), min, max;

  iso_object_get_extent (&object, &min, &max);
  if (handle == ISO_HANDLE_HEIGHT)
    {
      /* The height at which the ray is as far from the viewer as the grip is. */
      double along = (grip.x - ray.origin.x) * ray.direction.x + (grip.y - ray.origin.y) * ray.direction.y;

      max.z = CLAMP (
          snap (stroke, along / (ray.direction.x * ray.direction.x + ray.direction.y * ray.direction.y)),
          min.z, ISO_MAX_Z + 1);
    }
  else
    {
      IsoPoint moved = snap_point (stroke, iso_ray_at_height (ray, min.z));

      /* The opposite corner stays. A corner's two bits say which end of x and of y it is at. */
      min = iso_object_get_handle (&object, handle ^ 3);
      max = (IsoPoint){ CLAMP (moved.x, ISO_MIN_XY, ISO_MAX_XY), CLAMP (moved.y, ISO_MIN_XY, ISO_MAX_XY),
                        max.z };
    }
  set_extent (&args, min, max);
  if (stroke->length > 1)
    iso_stroke_run (stroke, edit, "resize_object", &args);
}

static gboolean
sits_on_cell (const IsoObject *object)
{
  return object->kind == ISO_OBJECT_START || object->kind == ISO_OBJECT_ACTION;
}

static void
move (const IsoStroke *stroke, IsoEdit *edit, IsoObjectId id)
{
  IsoObject object = *iso_map_get_object (stroke->map, id);
  IsoPoint from = iso_ray_at_height (stroke->trail->ray, object.position.z);
  IsoPoint to = iso_ray_at_height (iso_stroke_get_last (stroke)->ray, object.position.z);
  IsoPoint by = { to.x - from.x, to.y - from.y, 0 };

  by = sits_on_cell (&object) ? (IsoPoint){ round (by.x), round (by.y), 0 } : snap_point (stroke, by);
  iso_stroke_run (stroke, edit, "move_object",
                  &(IsoArguments){ .object = (int) id, .position = iso_point_shift (object.position, by) });
}

/* A drag gives a box its footprint or, on a wall, makes it flat.  */
static void
shape_box (const IsoStroke *stroke, IsoArguments *box)
{
  const IsoHit *hit = &stroke->trail->hit;
  IsoPlane plane = hit->kind == ISO_HIT_OBJECT ? (IsoPlane){ hit->point, { 0, 0, 1 } }
                                               : iso_stroke_get_face_plane (stroke);
  IsoPoint from = snap_point (stroke, iso_plane_find_point (plane, stroke->trail));
  IsoPoint to = snap_point (stroke, iso_plane_find_point (plane, iso_stroke_get_last (stroke)));
  double reach_x = plane.normal.x == 0 ? NEW_BOX_SIZE / 2 : 0,
         reach_y = plane.normal.y == 0 ? NEW_BOX_SIZE / 2 : 0;

  if (from.x == to.x && from.y == to.y)
    set_extent (box, (IsoPoint){ from.x - reach_x, from.y - reach_y, from.z },
                (IsoPoint){ from.x + reach_x, from.y + reach_y, from.z + NEW_BOX_SIZE });
  else
    set_extent (box, from, (IsoPoint){ to.x, to.y, plane.normal.z != 0 ? from.z + NEW_BOX_SIZE : to.z });
}

static void
add (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoArguments args = iso_stroke_span (stroke, iso_stroke_get_ground_plane (stroke));

  args.kind = iso_stroke_get_option (stroke, ISO_OPTION_OBJECT_KIND);
  args.position = iso_cell_get_foot (args.to);
  if (args.kind == ISO_OBJECT_BOX)
    shape_box (stroke, &args);
  iso_stroke_run (stroke, edit, "object", &args);
  if (!stroke->is_pressed)
    iso_edit_select (edit, NULL);
}

void
iso_apply_object (const IsoStroke *stroke, IsoEdit *edit)
{
  guint n_selected;
  const IsoObjectId *selected = iso_selection_get_objects (stroke->selection, &n_selected);
  IsoHandle handle = n_selected == 1 ? iso_object_find_handle (iso_map_get_object (stroke->map, *selected),
                                                               stroke->trail->ray)
                                     : ISO_N_HANDLES;
  IsoObjectId id = iso_stroke_find_object (stroke);

  if (stroke->erases)
    {
      if (id)
        iso_stroke_run (stroke, edit, "delete_object", &(IsoArguments){ .object = (int) id });
    }
  else if (stroke->trail->modifiers & ISO_MODIFIER_SHIFT || (!id && handle == ISO_N_HANDLES))
    add (stroke, edit);
  else if (stroke->is_pressed && handle < ISO_N_HANDLES)
    resize (stroke, edit, *selected, handle);
  else if (stroke->is_pressed)
    move (stroke, edit, id);
}
