/* The table of tools. */
#pragma once

#include "iso-option.h"

/* In the order of the tool strip. */
typedef enum
{
  ISO_TOOL_SELECT,
  ISO_TOOL_PAINT,
  ISO_TOOL_ERASE,
  ISO_TOOL_LINE,
  ISO_TOOL_BOX,
  ISO_TOOL_FILL,
  ISO_TOOL_PICK,
  ISO_TOOL_ROOM,
  ISO_TOOL_WALL,
  ISO_TOOL_DOOR,
  ISO_TOOL_RAMP,
  ISO_TOOL_ROOF,
  ISO_TOOL_TERRAIN,
  ISO_TOOL_MATERIAL,
  ISO_TOOL_STYLE,
  ISO_TOOL_SPRITE,
  ISO_TOOL_STAMP,
  ISO_TOOL_OBJECT,
  ISO_N_TOOLS,
} IsoToolId;

typedef struct IsoStroke IsoStroke;
typedef struct IsoResult IsoResult;

typedef enum
{
  ISO_GESTURE_TRAIL,    /* It acts all along the pointer's path. */
  ISO_GESTURE_SURFACES, /* It acts on each face that the pointer passes over. */
  ISO_GESTURE_SHAPE,    /* It acts between where the drag began and where it is. */
  ISO_GESTURE_FINE,     /* The same, and the place within a cell matters. */
  ISO_GESTURE_CLICK,
} IsoGesture;

typedef struct
{
  const char *name;         /* For actions: "paint". */
  const char *icon_name;    /* "iso-paint-symbolic" */
  const char *key;          /* An accelerator: "b". */
  const char *label, *hint; /* Pass these through gettext. */
  void (*apply) (const IsoStroke *stroke, IsoResult *result);
  IsoGesture gesture;
  gboolean starts_group; /* The strip has a gap before it. */
  /* What to say of a stroke that changes nothing, with each button. Pass these through gettext too. A tool
   * that does not erase has no second one. */
  const char *idle, *idle_erasing;
  guint n_options;
  IsoOptionId options[4];
} IsoTool;

const IsoTool *iso_tool_get (IsoToolId id);
