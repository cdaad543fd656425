/* What a tool is given, and what it gives back. A tool is one function from the first to the second. It runs
 * again from the start whenever the pointer moves, and its last result is what gets committed. */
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

struct IsoResult
{
  IsoDraft *draft;         /* Made from the stroke's map. */
  IsoMap *map;             /* Set this to give a finished map instead. */
  IsoSelection *selection; /* NULL to keep it. */
  IsoCellBox outline;
  gboolean shows_size;
  const char *label; /* Of the undo step, translated. NULL for the tool's own. */
  char *excuse;      /* See iso_result_excuse(). */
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

/* The toolbox's style, or else one that is made of the brush's materials. */
IsoStyle iso_stroke_get_style (const IsoStroke *self);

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
/* The same, but upright if that surface is a wall. */
IsoPlane iso_stroke_get_face_plane (const IsoStroke *self);
/* The surface's in face mode, and else the working level's. */
IsoPlane iso_stroke_get_plane (const IsoStroke *self);

IsoPoint iso_plane_find_point (IsoPlane self, const IsoPointer *pointer);
IsoCell iso_plane_find_cell (IsoPlane self, const IsoPointer *pointer);
/* From where the stroke began to where it is. */
IsoCellBox iso_stroke_span (const IsoStroke *self, IsoPlane plane);
/* The cells that a brush of @size covers along the whole trail, with no gaps. Sets @last to those at its end.
 */
IsoCells *iso_stroke_trace (const IsoStroke *self, IsoPlane plane, int size, gboolean is_round,
                            IsoCellBox *last);
/* Adds a straight line of that brush to @cells. */
void iso_cells_add_line (IsoCells *cells, IsoPlane plane, IsoCell from, IsoCell to, int size,
                         gboolean is_round);

/* The cell on the viewer's side of what was hit: where something that is built onto it goes. */
IsoCell iso_hit_get_front_cell (const IsoHit *hit);

/* Refuses the stroke, with a translated reason. */
void iso_result_refuse (IsoResult *self, const char *reason);
/* Gives a better reason than the table's, in case the stroke turns out to change nothing in the map. */
void iso_result_excuse (IsoResult *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Gives as that reason that what is pointed at is in another layer, or not on @level, if so it is. */
void iso_result_excuse_miss (IsoResult *self, const IsoStroke *stroke, int level);
/* Takes @error, which may be NULL, as the reason. */
void iso_result_take_error (IsoResult *self, GError *error);

/* The tools, each in the file of its group. */
void iso_apply_paint (const IsoStroke *stroke, IsoResult *result);
void iso_apply_line (const IsoStroke *stroke, IsoResult *result);
void iso_apply_box (const IsoStroke *stroke, IsoResult *result);
void iso_apply_fill (const IsoStroke *stroke, IsoResult *result);
void iso_apply_pick (const IsoStroke *stroke, IsoResult *result);
void iso_apply_room (const IsoStroke *stroke, IsoResult *result);
void iso_apply_wall (const IsoStroke *stroke, IsoResult *result);
void iso_apply_door (const IsoStroke *stroke, IsoResult *result);
void iso_apply_terrain (const IsoStroke *stroke, IsoResult *result);
void iso_apply_ramp (const IsoStroke *stroke, IsoResult *result);
void iso_apply_roof (const IsoStroke *stroke, IsoResult *result);
void iso_apply_material (const IsoStroke *stroke, IsoResult *result);
void iso_apply_style (const IsoStroke *stroke, IsoResult *result);
void iso_apply_sprite (const IsoStroke *stroke, IsoResult *result);
void iso_apply_select (const IsoStroke *stroke, IsoResult *result);
void iso_apply_stamp (const IsoStroke *stroke, IsoResult *result);
void iso_apply_object (const IsoStroke *stroke, IsoResult *result);
/* Removes each face and sprite that the trail passed over. */
void iso_erase_surfaces (const IsoStroke *stroke, IsoResult *result);
