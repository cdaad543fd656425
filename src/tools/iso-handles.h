/* Where objects can be taken hold of. The window draws the handles of a selected box. */
#pragma once

#include "iso-hit.h"
#include "iso-lookout.h"
#include "iso-selection.h"

typedef enum
{
  ISO_HANDLE_CORNER, /* The first of four, round the base. They change the width and depth. */
  ISO_HANDLE_HEIGHT = 4,
  ISO_N_HANDLES,
} IsoHandle;

/* Boxes have them, and markers that are rectangles or ellipses. */
gboolean iso_object_has_handles (const IsoObject *object);
IsoPoint iso_object_get_handle (const IsoObject *object, IsoHandle handle);
/* The handle that @ray passes through, or ISO_N_HANDLES. */
IsoHandle iso_object_find_handle (const IsoObject *object, IsoRay ray);

/* The nearest start, action or marker whose pin @ray passes through, or 0. The renderer does not pick these.
 * One that is out of sight is found only if it is selected, since it is then shown. */
IsoObjectId iso_map_find_pin (const IsoMap *map, IsoRay ray, IsoCut cut, const IsoSelection *selection);
