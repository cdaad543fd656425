#include "iso-handles.h"
#include "iso-objects.h"
#include "iso-stroke.h"

#include <glib/gi18n-lib.h>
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
set_extent (IsoObject *object, IsoPoint a, IsoPoint b)
{
  object->position = (IsoPoint){ MIN (a.x, b.x), MIN (a.y, b.y), MIN (a.z, b.z) };
  object->size =
      iso_point_shift ((IsoPoint){ MAX (a.x, b.x), MAX (a.y, b.y), MAX (a.z, b.z) },
                       (IsoPoint){ -object->position.x, -object->position.y, -object->position.z });
}

static void
store (IsoResult *result, IsoObjectId id, const IsoObject *object, const char *label, gboolean selects)
{
  if (!iso_draft_check_object (result->draft, object))
    return;
  if (id)
    iso_draft_set_object (result->draft, id, object);
  else
    id = iso_draft_add_object (result->draft, object);
  result->label = label;
  if (selects && id)
    result->selection = iso_selection_new_objects (&id, 1);
}

static void
resize (const IsoStroke *stroke, IsoResult *result, IsoObjectId id, IsoHandle handle)
{
  IsoObject object = *iso_map_get_object (stroke->map, id);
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

      min = iso_object_get_handle (&object, handle ^ 3);
      max = (IsoPoint){ CLAMP (moved.x, ISO_MIN_XY, ISO_MAX_XY), CLAMP (moved.y, ISO_MIN_XY, ISO_MAX_XY),
                        max.z };
    }
  set_extent (&object, min, max);
  if (stroke->length > 1)
    store (result, id, &object, _ ("Resize Object"), TRUE);
}

static gboolean
sits_on_cell (const IsoObject *object)
{
  return object->kind == ISO_OBJECT_START || object->kind == ISO_OBJECT_ACTION;
}

static void
move (const IsoStroke *stroke, IsoResult *result, IsoObjectId id)
{
  IsoObject object = *iso_map_get_object (stroke->map, id);
  IsoPoint from = iso_ray_at_height (stroke->trail->ray, object.position.z);
  IsoPoint to = iso_ray_at_height (iso_stroke_get_last (stroke)->ray, object.position.z);
  IsoPoint by = { to.x - from.x, to.y - from.y, 0 };

  object.position =
      iso_point_shift (object.position, sits_on_cell (&object) ? (IsoPoint){ round (by.x), round (by.y), 0 }
                                                               : snap_point (stroke, by));
  store (result, id, &object, _ ("Move Object"), TRUE);
}

/* A drag gives a box its footprint or, on a wall, makes it flat. A small one starts as a crate, to push. */
static void
shape_box (const IsoStroke *stroke, IsoObject *box)
{
  const IsoHit *hit = &stroke->trail->hit;
  IsoMaterialId crate = iso_map_find_record (stroke->map, ISO_TABLE_MATERIALS, "Crate");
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
  box->pushable = box->size.x > 0 && box->size.y > 0 && box->size.x <= 1 && box->size.y <= 1;
  box->material = box->pushable && crate ? crate : iso_toolbox_get_brush (stroke->toolbox)->material;
}

static void
add (const IsoStroke *stroke, IsoResult *result)
{
  IsoObject object = { .kind = iso_stroke_get_option (stroke, ISO_OPTION_OBJECT_KIND) };
  IsoObjectId id = object.kind == ISO_OBJECT_START ? iso_map_find_start (stroke->map) : 0;
  IsoPlane plane = iso_stroke_get_surface_plane (stroke);
  const IsoHit *hit = &stroke->trail->hit;

  if (iso_hit_is_ramp (hit))
    plane.cell = hit->cell;
  if (id)
    object = *iso_map_get_object (stroke->map, id);
  object.position = iso_cell_get_foot (iso_plane_find_cell (plane, iso_stroke_get_last (stroke)));
  if (object.kind == ISO_OBJECT_BOX)
    shape_box (stroke, &object);
  else if (object.kind == ISO_OBJECT_START)
    {
      object.has_facing = TRUE;
      object.facing = iso_side_orient (ISO_SIDE_SE, iso_toolbox_get_orientation (stroke->toolbox));
    }
  else if (object.kind == ISO_OBJECT_ACTION)
    object.text = _ ("Hello!");
  store (result, id, &object, _ ("Add Object"), stroke->is_pressed);
}

void
iso_apply_object (const IsoStroke *stroke, IsoResult *result)
{
  guint n_selected;
  const IsoObjectId *selected = iso_selection_get_objects (stroke->selection, &n_selected);
  IsoHandle handle = n_selected == 1 ? iso_object_find_handle (iso_map_get_object (stroke->map, *selected),
                                                               stroke->trail->ray)
                                     : ISO_N_HANDLES;
  IsoObjectId id = iso_stroke_find_object (stroke);

  if (stroke->erases)
    {
      result->label = _ ("Delete");
      if (id && iso_draft_check_object (result->draft, iso_map_get_object (stroke->map, id)))
        iso_draft_remove_record (result->draft, ISO_TABLE_OBJECTS, id);
    }
  else if (stroke->trail->modifiers & ISO_MODIFIER_SHIFT || (!id && handle == ISO_N_HANDLES))
    add (stroke, result);
  else if (stroke->is_pressed && handle < ISO_N_HANDLES)
    resize (stroke, result, *selected, handle);
  else if (stroke->is_pressed)
    move (stroke, result, id);
}
