/* Steers the walker's body: by keys, cell by cell, or along a route. */
#pragma once

#include "iso-space.h"

#define ISO_STEPS_PER_SECOND 60
/* In cells. It must pass under a ceiling at the foot of a ramp, so the two add up to less than one. */
#define ISO_WALKER_WIDTH 0.35
#define ISO_WALKER_HEIGHT 0.62

/* What the player does during one step. */
typedef struct
{
  int right, down; /* On the screen: -1, 0 or 1. */
  int turn;        /* Of the view. */
  gboolean by_cells;
  gboolean jumps, acts;
} IsoControls;

typedef struct
{
  IsoBody *body;
  IsoSide facing;
  double stride;       /* How far it has walked since it last stood still. */
  GArray *route;       /* Of IsoCell, or NULL. */
  guint waypoint;      /* The index of the one that it is heading for. */
  gboolean is_clicked; /* The route is no single step by a key. */
  guint n_stuck_steps;
} IsoWalker;

IsoExtent iso_walker_measure (IsoPoint feet);
IsoPoint iso_walker_get_feet (const IsoWalker *self);
/* Takes @route, which may be NULL to stop. */
void iso_walker_set_route (IsoWalker *self, GArray *route);
void iso_walker_step (IsoWalker *self, IsoSpace *space, const IsoControls *controls);
