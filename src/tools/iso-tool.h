/* The table of tools. */
#pragma once

#include "iso-operation.h"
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
typedef void IsoToolFunc (const IsoStroke *stroke, IsoEdit *edit);

typedef enum
{
  ISO_GESTURE_TRAIL,    /* It acts all along the pointer's path. */
  ISO_GESTURE_SURFACES, /* It acts on each face that the pointer passes over. */
  ISO_GESTURE_SHAPE,    /* It acts between where the drag began and where it is. */
  ISO_GESTURE_CLICK,
} IsoGesture;

/* What a tool draws from, which the sidebar brings up. */
typedef enum
{
  ISO_SUPPLY_NONE,
  ISO_SUPPLY_MATERIALS,
  ISO_SUPPLY_STYLES,
  ISO_SUPPLY_SPRITES,
  ISO_SUPPLY_STAMPS,
} IsoSupply;

typedef enum
{
  ISO_TRAIT_STARTS_GROUP = 1 << 0,     /* The strip has a gap before it. */
  ISO_TRAIT_ERASES = 1 << 1,           /* With either button. */
  ISO_TRAIT_PICKS_UP = 1 << 2,         /* As Alt does, and then it gives way to painting. */
  ISO_TRAIT_PICKS_MATERIAL = 1 << 3,   /* Of a face that is picked up, and not the whole tile. */
  ISO_TRAIT_AIMS_FINELY = 1 << 4,      /* What a hover shows can change within a cell. */
  ISO_TRAIT_AIMS_AT_WALLS = 1 << 5,    /* The keyboard's cursor passes over floors. */
  ISO_TRAIT_PAINTS_TILES = 1 << 6,     /* It puts the brush down whole. */
  ISO_TRAIT_IGNORES_BRUSH = 1 << 7,    /* So choosing a material takes up painting. */
  ISO_TRAIT_NEEDS_SUPPLY = 1 << 8,     /* Its page comes up whichever was showing. */
  ISO_TRAIT_TURNS_BRUSH = 1 << 9,      /* Turning and mirroring act on the brush, */
  ISO_TRAIT_TURNS_SELECTION = 1 << 10, /* or on the selection if there is one. */
  ISO_TRAIT_EDITS_SELECTION = 1 << 11, /* The brush's controls stand for the selected cells. */
  ISO_TRAIT_HAS_HANDLES = 1 << 12,
} IsoToolTraits;

typedef struct
{
  const char *name;         /* For actions: "paint". */
  const char *icon_name;    /* "iso-paint-symbolic" */
  const char *key;          /* An accelerator: "b". */
  const char *label, *hint; /* Pass these through gettext. */
  IsoToolFunc *apply;
  IsoGesture gesture;
  IsoSupply supply;
  IsoToolTraits traits;
  /* What to say of a stroke that changes nothing, with each button. Pass these through gettext too. A tool
   * that does not erase has no second one. */
  const char *idle, *idle_erasing;
  guint n_options;
  IsoOptionId options[4];
} IsoTool;

const IsoTool *iso_tool_get (IsoToolId id);
