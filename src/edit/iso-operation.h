/* The table of operations: all that a tool can do to a map, by name and with checked arguments. An operation
 * knows of cells and sides, and nothing of pointers or views. */
#pragma once

#include "iso-edit.h"

/* A number, or the x of a cell or a point, that has not been given. */
#define ISO_MISSING G_MININT

typedef enum
{
  ISO_JOIN_AUTOMATIC, /* Rooms that overlap merge, and rooms that touch adjoin. */
  ISO_JOIN_ADJOIN,
  ISO_JOIN_MERGE,
} IsoJoin;

enum
{
  ISO_OPENING_DOOR,
  ISO_OPENING_WINDOW,
};

enum
{
  ISO_ROOF_GABLED,
  ISO_ROOF_FLAT,
};

/* The axis that a flat brush faces along. */
enum
{
  ISO_FACING_Z,
  ISO_FACING_X,
  ISO_FACING_Y,
};

/* One field for each parameter, of the same name. iso-operation-table.c describes them. */
typedef struct
{
  IsoCell from, to, at, by;
  const GArray *via;
  IsoPoint position, extent;
  const IsoTile *tile;
  const IsoMap *clip;
  const IsoSelection *selection;
  int layer, material, style, sprite, object;
  int faces, face, side, turn, size, width, height, storeys, rise;
  int axis, join, opening, shape, kind;
  gboolean erase, add, hollow, mirror, ledge, flatten, slopes, flood, ramp_side, whole, blocks;
} IsoArguments;

/* The order matters: a kind is compared with the first of a group to find its C type. */
typedef enum
{
  /* These are ints. The first five run from the parameter's @min to its @max. */
  ISO_PARAMETER_NUMBER,
  ISO_PARAMETER_SWITCH,
  ISO_PARAMETER_CHOICE,
  ISO_PARAMETER_SIDE,
  ISO_PARAMETER_FACE,
  ISO_PARAMETER_LAYER,  /* An index. What would change a locked or hidden layer is refused. */
  ISO_PARAMETER_RECORD, /* An id in @table, or 0 for none. */

  ISO_PARAMETER_CELL,  /* In the world, or @max levels above it. */
  ISO_PARAMETER_SHIFT, /* An IsoCell that counts cells. */
  ISO_PARAMETER_POINT,

  /* These are pointers, and are missing where they are NULL. */
  ISO_PARAMETER_PATH, /* Of IsoCell. */
  ISO_PARAMETER_TILE, /* A tile of the map, or an altered copy of one. */
  ISO_PARAMETER_CLIP,
  ISO_PARAMETER_SELECTION,
} IsoParameterKind;

typedef struct
{
  const char *name;
  gsize offset, size; /* Of its field in IsoArguments. */
  IsoParameterKind kind;
  const char *description;
  int min, max;
  int initial; /* Of an int, or ISO_MISSING. The other kinds start as zeros. */
  IsoTableKind table;
  const char *choices[5]; /* Ended by NULL. */
} IsoParameter;

typedef struct
{
  const char *name;
  void (*run) (IsoEdit *edit, const IsoArguments *args);
  const char *description;
  const IsoParameter *required[4], *optional[12]; /* Each ended by NULL. */
} IsoOperation;

/* It ends in a row with no name. "paste" and "move" start the draft again, so they need their own edit. */
const IsoOperation *iso_operation_list (void);
/* NULL if there is none. */
const IsoOperation *iso_operation_find (const char *name);
/* The optional arguments as they are by default, and the required ones missing. */
IsoArguments iso_operation_get_defaults (const IsoOperation *self);

static inline gpointer
iso_parameter_get_field (const IsoParameter *self, const IsoArguments *args)
{
  return G_STRUCT_MEMBER_P (args, self->offset);
}

/* Checks @args, of which it heeds only the operation's own, and runs it. A refusal makes the commit fail with
 * the cause alone, as the window shows it. @error has the operation, and any parameter at fault, in front. */
gboolean iso_operation_run (const IsoOperation *self, IsoEdit *edit, const IsoArguments *args,
                            GError **error);
