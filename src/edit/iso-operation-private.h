/* The functions behind the table of operations. They trust their arguments, and refuse what is too large or
 * in a locked layer. Those that build add to their layer and keep what the cells already hold; what they have
 * to take away, they take from every visible layer. */
#pragma once

#include "iso-operation.h"

typedef void IsoOperationFunc (IsoEdit *edit, const IsoArguments *args);

/* iso-paint.c */
IsoOperationFunc iso_operate_paint, iso_operate_box, iso_operate_fill;
/* iso-build-*.c and iso-terrain.c */
IsoOperationFunc iso_operate_room, iso_operate_wall, iso_operate_door, iso_operate_ramp;
IsoOperationFunc iso_operate_roof, iso_operate_roof_over, iso_operate_terrain;
/* iso-decorate.c */
IsoOperationFunc iso_operate_strip, iso_operate_material, iso_operate_style, iso_operate_sprite;
/* iso-placement.c */
IsoOperationFunc iso_operate_paste, iso_operate_move;
/* iso-objects.c */
IsoOperationFunc iso_operate_object, iso_operate_move_object, iso_operate_resize_object,
    iso_operate_delete_object;

/* The cells that the brush covers from @at, along `via`, to @last unless that is NULL. It outlines the last
 * dab. A brush for the ground is round, and gives columns on level 0. */
IsoCells *iso_edit_trace (IsoEdit *self, const IsoArguments *args, IsoCell at, const IsoCell *last,
                          gboolean is_ground);

static inline IsoOrientation
iso_arguments_get_orientation (const IsoArguments *self)
{
  return (IsoOrientation){ self->turn, self->mirror };
}

/* The style that they name, or else one that is made of the tile's materials. */
static inline IsoStyle
iso_arguments_get_style (const IsoArguments *self, const IsoMap *map)
{
  if (self->style)
    return *iso_map_get_style (map, self->style);
  return (IsoStyle){ .floor = iso_tile_get_material (self->tile, ISO_FACE_BOTTOM),
                     .wall = iso_tile_get_material (self->tile, ISO_FACE_WALL_NW),
                     .ramp = iso_tile_get_material (self->tile, ISO_FACE_RAMP_NW),
                     .roof = iso_tile_get_material (self->tile, ISO_FACE_TOP) };
}
