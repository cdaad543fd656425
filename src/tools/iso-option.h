/* The tools' options, described as data so that a window can build their controls. Every value is an int. */
#pragma once

#include <glib.h>

typedef enum
{
  ISO_OPTION_FACE_MODE,
  ISO_OPTION_BRUSH_SIZE,
  ISO_OPTION_BOX_HEIGHT,
  ISO_OPTION_BOX_HOLLOW,
  ISO_OPTION_WALL_HEIGHT,
  ISO_OPTION_STOREYS,
  ISO_OPTION_ROOM_JOIN, /* An IsoJoin. */
  ISO_OPTION_OPENING,
  ISO_OPTION_RAMP_WIDTH,
  ISO_OPTION_ROOF_SHAPE,
  ISO_OPTION_TERRAIN_ACTION,
  ISO_OPTION_TERRAIN_SIZE,
  ISO_OPTION_TERRAIN_SLOPES,
  ISO_OPTION_MATERIAL_FLOOD,
  ISO_OPTION_SPRITE_USE,
  ISO_OPTION_SPRITE_BLOCKS,
  ISO_OPTION_SELECT_BY,
  ISO_OPTION_SELECT_LEVELS,
  ISO_OPTION_OBJECT_KIND, /* An IsoObjectKind, up to ISO_OBJECT_MARKER. */
  ISO_OPTION_OBJECT_SNAP,
  ISO_N_OPTIONS,
} IsoOptionId;

typedef enum
{
  ISO_OPTION_TOGGLE, /* 0 or 1. */
  ISO_OPTION_NUMBER, /* From @min to @max. */
  ISO_OPTION_CHOICE, /* An index into @choices, from 0 to @max. */
} IsoOptionKind;

typedef struct
{
  const char *name;            /* For actions and settings: "wall-height". */
  const char *label, *tooltip; /* Pass these and the choices through gettext. */
  IsoOptionKind kind;
  int min, max, initial;
  const char *choices[5]; /* Ended by NULL. */
} IsoOption;

/* The values of the choices that are not an operation's. */
enum
{
  ISO_TERRAIN_RAISE,
  ISO_TERRAIN_LOWER,
  ISO_TERRAIN_FLATTEN,
};
enum
{
  ISO_SPRITE_AS_DETAIL,
  ISO_SPRITE_AS_TILE,
};
enum
{
  ISO_SELECT_BY_BOX,
  ISO_SELECT_BY_ROOM,
  ISO_SELECT_BY_TILE,
};
enum
{
  ISO_LEVELS_UPWARD,
  ISO_LEVELS_WORKING,
  ISO_LEVELS_ALL,
};

const IsoOption *iso_option_get (IsoOptionId id);
