#include "iso-object.h"

void
iso_object_get_extent (const IsoObject *self, IsoPoint *min, IsoPoint *max)
{
  IsoPoint a = self->position;
  IsoPoint b = { a.x + self->size.x, a.y + self->size.y, a.z + self->size.z };

  *min = (IsoPoint){ MIN (a.x, b.x), MIN (a.y, b.y), MIN (a.z, b.z) };
  *max = (IsoPoint){ MAX (a.x, b.x), MAX (a.y, b.y), MAX (a.z, b.z) };
}
