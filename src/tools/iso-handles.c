#include "iso-handles.h"

#include <math.h>

/* In cells. */
#define HANDLE_REACH 0.17
#define PIN_REACH 0.3

gboolean
iso_object_has_handles (const IsoObject *object)
{
  return object->kind == ISO_OBJECT_BOX
         || (object->kind == ISO_OBJECT_MARKER
             && (object->shape == ISO_SHAPE_RECTANGLE || object->shape == ISO_SHAPE_ELLIPSE));
}

IsoPoint
iso_object_get_handle (const IsoObject *object, IsoHandle handle)
{
  IsoPoint min, max;

  iso_object_get_extent (object, &min, &max);
  if (handle == ISO_HANDLE_HEIGHT)
    return (IsoPoint){ (min.x + max.x) / 2, (min.y + max.y) / 2, max.z };
  return (IsoPoint){ handle & 1 ? max.x : min.x, handle & 2 ? max.y : min.y, min.z };
}

static double
measure_miss (IsoRay ray, IsoPoint point)
{
  IsoPoint passing = iso_ray_at_height (ray, point.z);

  return hypot (passing.x - point.x, passing.y - point.y);
}

IsoHandle
iso_object_find_handle (const IsoObject *object, IsoRay ray)
{
  IsoHandle found = ISO_N_HANDLES;
  double least = HANDLE_REACH;

  for (IsoHandle handle = 0; handle < ISO_N_HANDLES && iso_object_has_handles (object); handle++)
    if (measure_miss (ray, iso_object_get_handle (object, handle)) < least)
      least = measure_miss (ray, iso_object_get_handle (object, found = handle));
  return found;
}

static gboolean
meets_pin (IsoRay ray, IsoPoint foot)
{
  for (int i = 0; i <= 2; i++)
    if (measure_miss (ray, (IsoPoint){ foot.x, foot.y, foot.z + ISO_PIN_LEVELS * i / 2 }) < PIN_REACH)
      return TRUE;
  return FALSE;
}

IsoObjectId
iso_map_find_pin (const IsoMap *map, IsoRay ray, IsoCut cut, const IsoSelection *selection)
{
  g_autoptr (IsoLookout) lookout = NULL;
  IsoObjectId found = 0;
  double highest = -INFINITY;

  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);

      if (!object || !iso_object_has_pin (object) || object->position.z < highest
          || object->position.z >= cut.max_level + 1 || !meets_pin (ray, object->position))
        continue;
      if (!lookout)
        lookout = iso_lookout_new (map, cut, ray.direction);
      if (iso_selection_has_object (selection, id) || iso_lookout_sees (lookout, object))
        {
          found = id;
          highest = object->position.z;
        }
    }
  return found;
}
