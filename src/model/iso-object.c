#include "iso-object.h"

void
iso_object_get_extent (const IsoObject *self, IsoPoint *min, IsoPoint *max)
{
  IsoPoint a = self->position;
  IsoPoint b = { a.x + self->size.x, a.y + self->size.y, a.z + self->size.z };

  *min = (IsoPoint){ MIN (a.x, b.x), MIN (a.y, b.y), MIN (a.z, b.z) };
  *max = (IsoPoint){ MAX (a.x, b.x), MAX (a.y, b.y), MAX (a.z, b.z) };
}

const char *
iso_object_kind_get_name (IsoObjectKind kind)
{
  static const char *const names[ISO_N_OBJECT_KINDS] = { "box", "start", "action", "marker", "sprite" };

  return names[kind];
}

const char *
iso_trigger_get_name (IsoTrigger trigger)
{
  return trigger == ISO_TRIGGER_KEY ? "key" : "enter";
}

const char *
iso_effect_get_name (IsoEffect effect)
{
  static const char *const names[ISO_N_EFFECTS] = { "message", "raise", "lower", "open", "shut", "teleport" };

  return names[effect];
}

const char *
iso_shape_get_name (IsoShape shape)
{
  static const char *const names[ISO_N_SHAPES] = { "point", "rectangle", "ellipse", "polygon", "polyline" };

  return names[shape];
}
