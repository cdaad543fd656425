/* A map boiled down to rooms, and the passages between them. A room is all the plain places that steps join
 * whatever the gates, or else a single stop, so most maps have few however large they are. */
#pragma once

#include "iso-moves.h"
#include "iso-pages.h"
#include <gio/gio.h>

/* Rooms count from 1, and the walker begins in this one. */
#define ISO_FIRST_ROOM 1U

typedef struct
{
  guint32 from, to;
  IsoGateSet condition, setting; /* As in an IsoEnding. */
} IsoPassage;

typedef struct
{
  guint32 n_cells;       /* That a walker can stand in. */
  guint32 first_passage; /* Its passages end where the next room's begin. */
} IsoRoom;

typedef struct
{
  GArray *rooms;    /* Of IsoRoom, with an empty one at either end. */
  GArray *passages; /* Of IsoPassage, by room. Those that lead back into it come first. */
  IsoPages *rooms_by_stance[ISO_STANDING + 1];
} IsoMaze;

/* It holds what could be reached from the place @start if gates were always as they were wanted. It is cut
 * short if @cancellable, which may be NULL, is cancelled. */
IsoMaze *iso_maze_new (IsoMoves *moves, IsoCell start, GCancellable *cancellable);
void iso_maze_free (IsoMaze *self);

/* iso-maze-search.c */

/* A new array that tells of each room whether it can be reached. If @sets ends up exhausted it may miss some,
 * and then sets @is_complete to FALSE. */
gboolean *iso_maze_search (const IsoMaze *self, IsoGateSets *sets, IsoGateSet first_setting,
                           gboolean *is_complete, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoMaze, iso_maze_free)
