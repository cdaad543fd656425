/* The walls and floors that a walker meets, and the places and steps that they make. Paths, the reachability
 * check and free movement all get them from here. docs/geometry.md gives the rules. */
#pragma once

#include "iso-map.h"
#include "iso-solids.h"

/* How far below the map a walker may fall before it is lost. */
#define ISO_LOST_DEPTH 8

typedef struct IsoGround IsoGround;

/* Of all layers but open gates, without the walls that are passable. */
IsoGround *iso_ground_new (const IsoMap *map);
/* The same, but the layers marked in @are_gates count while @is_open, which is given a layer's index, says
 * no. It is asked afresh each time, and only about cells in which that layer could make a difference. */
typedef gboolean (*IsoGateFunc) (guint layer, gpointer data);
IsoGround *iso_ground_new_with_gates (const IsoMap *map, const gboolean *are_gates, IsoGateFunc is_open,
                                      gpointer data);
void iso_ground_free (IsoGround *self);
/* Of the cells, and of the fixed boxes that fill any. */
IsoCellBox iso_ground_get_bounds (const IsoGround *self);

typedef void (*IsoSolidFunc) (const IsoSolid *solid, IsoCell cell, gpointer data);
/* It leaves out the layers of @are_gates. @func must not read the ground. */
void iso_ground_foreach_solid (IsoGround *self, IsoCellBox within, IsoSolidFunc func, gpointer data);

IsoFooting iso_ground_get_footing (IsoGround *self, IsoCell cell);
gboolean iso_ground_is_place (IsoGround *self, IsoCell cell);
int iso_ground_get_area (IsoGround *self, IsoCell cell);

typedef enum
{
  ISO_LANDING_VOID,    /* There is nothing beneath. */
  ISO_LANDING_BLOCKED, /* A blocked cell comes first. */
  ISO_LANDING_FIRM,    /* A floor, a ramp or a fixed box, though perhaps not a place. */
} IsoLanding;

/* Moves @cell down to where a fall from it ends. */
IsoLanding iso_ground_drop (IsoGround *self, IsoCell *cell);
/* The same, and tells whether that is on a place. */
gboolean iso_ground_land (IsoGround *self, IsoCell *cell);
/* Whether a step leads from the place @from over @side. If so it sets @to. */
gboolean iso_ground_step (IsoGround *self, IsoCell from, IsoSide side, IsoCell *to);
/* The same for walking off that edge, and landing on a place lower down. */
gboolean iso_ground_fall (IsoGround *self, IsoCell from, IsoSide side, IsoCell *to);
/* The cell that something at @point stands in: at the very top of a ramp, the ramp's. */
IsoCell iso_ground_find_cell (IsoGround *self, IsoPoint point);

typedef void (*IsoPlaceFunc) (IsoCell place, gpointer data);
/* Calls @func once for each place in @within. */
void iso_ground_foreach_place (IsoGround *self, IsoCellBox within, IsoPlaceFunc func, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoGround, iso_ground_free)
