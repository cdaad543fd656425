/* Builds rooms, walls, doors, ramps and roofs. Each adds to @layer and keeps what the cells already hold.
 * What it has to take away, it takes from every visible layer. A refusal makes the draft's commit fail. */
#pragma once

#include "iso-draft.h"

typedef enum
{
  ISO_JOIN_AUTOMATIC, /* Rooms that overlap merge, and rooms that touch adjoin. */
  ISO_JOIN_ADJOIN,
  ISO_JOIN_MERGE,
} IsoJoin;

/* iso-build-rooms.c: a floor at the lowest level of @box, and walls up to its highest. */
void iso_draft_add_room (IsoDraft *self, guint layer, IsoCellBox box, const IsoStyle *style, IsoJoin join);
/* A wall on @side of each cell of @box, and the same taken away. */
void iso_draft_add_wall (IsoDraft *self, guint layer, IsoCellBox box, IsoSide side, IsoMaterialId material);
void iso_draft_remove_wall (IsoDraft *self, IsoCellBox box, IsoSide side);
/* Gives the wall on that edge @material, as it is seen from both sides. */
void iso_draft_paint_wall (IsoDraft *self, IsoCell cell, IsoSide side, IsoMaterialId material);

typedef struct
{
  IsoCell foot; /* The lowest cell. */
  IsoSide high;
  int length, width; /* It rises one level with each cell, and widens clockwise. */
} IsoFlight;

/* iso-build-ramps.c */
IsoCellBox iso_flight_get_bounds (IsoFlight flight);
void iso_draft_add_flight (IsoDraft *self, guint layer, IsoFlight flight, const IsoStyle *style);
/* Removes the ramps in @box, and mends the floors that were opened for them. */
void iso_draft_remove_ramps (IsoDraft *self, guint layer, IsoCellBox box);

/* iso-build-roofs.c: @footprint is on the level that the roof stands on. The first returns the cells that it
 * takes. */
IsoCellBox iso_draft_add_gabled_roof (IsoDraft *self, guint layer, const IsoCells *footprint,
                                      gboolean ridge_runs_along_x, const IsoStyle *style);
void iso_draft_add_flat_roof (IsoDraft *self, guint layer, const IsoCells *footprint, const IsoStyle *style);
/* Removes the roof that is there, with its gables. */
void iso_draft_remove_roof (IsoDraft *self, const IsoCells *footprint);
