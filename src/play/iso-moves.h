/* Where one move of a walker ends, and what it does to the gates, for each way that they may stand. Actions
 * fire as they do in iso-world.c for a walker that goes cell by cell. */
#pragma once

#include "iso-gate-sets.h"
#include "iso-ground.h"

/* How a walker is in a cell: entering it toward an IsoSide, with its actions yet to fire, or else this. */
#define ISO_STANDING ISO_N_SIDES

typedef struct
{
  IsoCell cell;
  int stance;
} IsoStop;

typedef enum
{
  ISO_MOVE_WALK,  /* A step or a fall, over the side. */
  ISO_MOVE_ENTER, /* The cell's entering actions fire, facing the side. */
  ISO_MOVE_ACT,   /* Its key actions do. */
} IsoMoveKind;

typedef struct
{
  IsoMoveKind kind;
  IsoCell cell;
  IsoSide side;
} IsoMove;

typedef struct
{
  IsoStop stop;
  IsoGateSet condition; /* The gates with which it ends there. */
  IsoGateSet setting;   /* What it does to them. */
} IsoEnding;

typedef enum
{
  ISO_EXIT_NONE,  /* It leads nowhere, whatever the gates. */
  ISO_EXIT_PLAIN, /* A step to a plain place, whatever the gates. */
  ISO_EXIT_OTHER, /* See iso_moves_list_endings(). */
} IsoExit;

typedef struct IsoMoves IsoMoves;

IsoMoves *iso_moves_new (const IsoMap *map);
void iso_moves_free (IsoMoves *self);
/* With the gates as the map has them. */
IsoGround *iso_moves_get_ground (IsoMoves *self);
/* The gates in these are the layers that actions can change. They are numbered as moves come upon them. */
IsoGateSets *iso_moves_get_sets (IsoMoves *self);
/* The setting of those gates that the map has. */
IsoGateSet iso_moves_get_first_setting (IsoMoves *self);

/* Whether @cell is a place whatever the gates, and entering it changes nothing. */
gboolean iso_moves_is_plain (IsoMoves *self, IsoCell cell);
/* Whether the action key can change anything in @cell. */
gboolean iso_moves_can_act (IsoMoves *self, IsoCell cell);
/* Sets @to for a plain exit. */
IsoExit iso_moves_find_exit (IsoMoves *self, IsoCell from, IsoSide side, IsoCell *to);
/* Of IsoEnding. It is valid until the next call. */
const GArray *iso_moves_list_endings (IsoMoves *self, IsoMove move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoMoves, iso_moves_free)
