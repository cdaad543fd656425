#include "iso-objects.h"
#include "iso-layers.h"
#include "iso-operation-private.h"
#include "iso-rewrite.h"
#include <glib/gi18n-lib.h>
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

/* Adds @object, or replaces @id with it, and selects it. */
static void
store (IsoEdit *edit, IsoObjectId id, const IsoObject *object, const char *label)
{
  if (!iso_draft_check_object (edit->draft, object))
    return;
  if (id)
    iso_draft_set_object (edit->draft, id, object);
  else
    id = iso_draft_add_object (edit->draft, object);
  edit->label = label;
  iso_edit_select (edit, id ? iso_selection_new_objects (&id, 1) : NULL);
}

/* A small box starts as a crate, to push, unless it is given a material by name. */
static void
furnish_box (const IsoMap *map, const IsoArguments *args, IsoObject *box)
{
  IsoMaterialId crate = args->material ? 0 : iso_map_find_record (map, ISO_TABLE_MATERIALS, "Crate");

  box->pushable = box->size.x > 0 && box->size.y > 0 && box->size.x <= 1 && box->size.y <= 1;
  box->material = box->pushable && crate ? crate : args->tile->material;
}

void
iso_operate_object (IsoEdit *edit, const IsoArguments *args)
{
  IsoObjectId id = args->kind == ISO_OBJECT_START ? iso_map_find_start (edit->map) : 0;
  IsoObject object = id ? *iso_map_get_object (edit->map, id) : (IsoObject){ .kind = args->kind };

  object.position = args->position;
  if (object.kind == ISO_OBJECT_BOX)
    {
      object.size = args->extent;
      furnish_box (edit->map, args, &object);
    }
  else if (object.kind == ISO_OBJECT_START)
    {
      object.has_facing = TRUE;
      object.facing = iso_side_orient (ISO_SIDE_SE, iso_arguments_get_orientation (args));
    }
  else if (object.kind == ISO_OBJECT_ACTION)
    object.text = _ ("Hello!");
  store (edit, id, &object, _ ("Add Object"));
}

void
iso_operate_move_object (IsoEdit *edit, const IsoArguments *args)
{
  IsoObject object = *iso_map_get_object (edit->map, args->object);

  object.position = args->position;
  store (edit, args->object, &object, _ ("Move Object"));
}

void
iso_operate_resize_object (IsoEdit *edit, const IsoArguments *args)
{
  IsoObject object = *iso_map_get_object (edit->map, args->object);

  object.position = args->position;
  object.size = args->extent;
  store (edit, args->object, &object, _ ("Resize Object"));
}

void
iso_operate_delete_object (IsoEdit *edit, const IsoArguments *args)
{
  edit->label = _ ("Delete");
  if (iso_draft_check_object (edit->draft, iso_map_get_object (edit->map, args->object)))
    iso_draft_remove_record (edit->draft, ISO_TABLE_OBJECTS, args->object);
}
