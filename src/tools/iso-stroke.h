/* What a tool is given. A tool is one function that turns a stroke into operations and their arguments. It
 * runs again from the start whenever the pointer moves, and its last edit is what gets committed. */
#pragma once

#include "iso-driver.h"

struct IsoStroke
{
  IsoToolbox *toolbox;
  const IsoMap *map;
  const IsoSelection *selection;
  guint layer;
  int level;
  IsoCut cut;
  const IsoPointer *trail; /* From the press to now. A hover has one pointer. */
  guint length;
  gboolean is_pressed, erases;
};

static inline const IsoPointer *
iso_stroke_get_last (const IsoStroke *self)
{
  return &self->trail[self->length - 1];
}

static inline int
iso_stroke_get_option (const IsoStroke *self, IsoOptionId option)
{
  return iso_toolbox_get_option (self->toolbox, option);
}

/* Runs the named operation, adding the toolbox's brush, style and orientation, and the stroke's button. */
void iso_stroke_run (const IsoStroke *self, IsoEdit *edit, const char *operation, IsoArguments *args);
/* If the edit may have missed, and what is pointed at is in another layer or not on @level, says so. */
void iso_stroke_explain_miss (const IsoStroke *self, IsoEdit *edit, int level);

/* The cells of the room under the pointer, or NULL. */
IsoCells *iso_stroke_find_room (const IsoStroke *self);

/* The object that the stroke began on, or 0. */
IsoObjectId iso_stroke_find_object (const IsoStroke *self);

/* A plane that a drag keeps to, so that it does not climb what it builds. */
typedef struct
{
  IsoPoint point, normal; /* The normal is along one axis. */
  IsoCell cell;           /* The one that @point stands for. The others have its place along the normal. */
} IsoPlane;

IsoPlane iso_stroke_get_level_plane (const IsoStroke *self);
/* The level plane through the surface that the stroke began on, or else the working level's. */
IsoPlane iso_stroke_get_surface_plane (const IsoStroke *self);
/* The same, but in the cell of a ramp, and not above it. */
IsoPlane iso_stroke_get_ground_plane (const IsoStroke *self);
/* The same as the surface's, but upright if that surface is a wall. */
IsoPlane iso_stroke_get_face_plane (const IsoStroke *self);
/* The surface's in face mode, and else the working level's. */
IsoPlane iso_stroke_get_plane (const IsoStroke *self);

IsoPoint iso_plane_find_point (IsoPlane self, const IsoPointer *pointer);
/* The working layer, the cell where the stroke began as `at` and `from`, and the one where it is as `to`. */
IsoArguments iso_stroke_span (const IsoStroke *self, IsoPlane plane);
/* The IsoCell under each pointer of the trail. */
GArray *iso_stroke_trace (const IsoStroke *self, IsoPlane plane);

/* The cell on the viewer's side of what was hit: where something that is built onto it goes. */
IsoCell iso_hit_get_front_cell (const IsoHit *hit);

/* The tools, each in the file of its group. */
IsoToolFunc iso_apply_paint, iso_apply_line, iso_apply_box, iso_apply_fill, iso_apply_pick;
IsoToolFunc iso_apply_room, iso_apply_wall, iso_apply_door, iso_apply_ramp, iso_apply_roof, iso_apply_terrain;
IsoToolFunc iso_apply_material, iso_apply_style, iso_apply_sprite;
IsoToolFunc iso_apply_select, iso_apply_stamp, iso_apply_object;
/* Removes each face and sprite that the trail passed over. */
IsoToolFunc iso_erase_surfaces;
