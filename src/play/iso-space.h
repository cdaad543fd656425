/* Boxes that move among the ground and one another without ever passing into anything. Each move is swept
 * along one axis, so nothing tunnels at any speed. */
#pragma once

#include "iso-ground.h"

typedef struct
{
  IsoExtent extent;
  IsoObjectId id; /* 0 for the walker. */
  gboolean is_pushable;
  gboolean is_grounded;
  double rise_speed; /* In cells a step. */
  gboolean is_awake; /* Gravity acts on it. */
  guint last_push;
} IsoBody;

typedef struct IsoSpace IsoSpace;

IsoSpace *iso_space_new (void);
void iso_space_free (IsoSpace *self);
/* It borrows @ground, and wakes every body that can move. */
void iso_space_set_ground (IsoSpace *self, IsoGround *ground);

/* The body belongs to the space, and never moves in memory. */
IsoBody *iso_space_add (IsoSpace *self, const IsoBody *body);
void iso_space_put (IsoSpace *self, IsoBody *body, IsoExtent extent);
/* Moves @body up to @distance along x or y, over slopes and pushing what it can. Returns how far it went. */
double iso_space_walk (IsoSpace *self, IsoBody *body, IsoAxis axis, double distance);
void iso_space_launch (IsoSpace *self, IsoBody *body, double rise_speed);
/* One step of falling, for each body that is not at rest. */
void iso_space_apply_gravity (IsoSpace *self);
gboolean iso_space_is_at_rest (const IsoSpace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoSpace, iso_space_free)
