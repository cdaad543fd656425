#include "iso-objects.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include <math.h>

IsoCell
iso_object_get_cell (const IsoObject *self)
{
  IsoPoint min, max;

  if (self->kind != ISO_OBJECT_BOX && self->kind != ISO_OBJECT_MARKER)
    return iso_point_get_cell (self->position);
  iso_object_get_extent (self, &min, &max);
  return iso_point_get_cell ((IsoPoint){ (min.x + max.x) / 2, (min.y + max.y) / 2, min.z });
}

int
iso_map_find_object_layer (const IsoMap *self, const IsoObject *object)
{
  return object->kind == ISO_OBJECT_SPRITE && object->layer ? iso_map_find_layer (self, object->layer) : -1;
}

/* Adding 0 turns -0, which files would show, into 0. */
static double
shift (double value, double by)
{
  return (by == 0 ? value : round ((value + by) * 1e9) / 1e9) + 0.0;
}

IsoPoint
iso_point_shift (IsoPoint point, IsoPoint by)
{
  return (IsoPoint){ shift (point.x, by.x), shift (point.y, by.y), shift (point.z, by.z) };
}

gboolean
iso_draft_check_object (IsoDraft *self, const IsoObject *object)
{
  int layer = iso_map_find_object_layer (iso_draft_get_map (self), object);

  return (layer < 0 || iso_draft_check_layer (self, layer))
         && iso_draft_check_in_world (
             self, iso_cell_box_span (iso_point_get_cell (object->position), iso_object_get_cell (object)));
}
