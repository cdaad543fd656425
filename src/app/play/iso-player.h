/* Runs a play test in a map view: it takes the keys and clicks, steps the world in time, and keeps the walker
 * in the middle. It uses no time while nothing moves.
 *
 * "prompt" (const char *text) gives what to show the player, or NULL for nothing. */
#pragma once

#include "iso-map-view.h"
#include "iso-world.h"

#define ISO_TYPE_PLAYER (iso_player_get_type ())
G_DECLARE_FINAL_TYPE (IsoPlayer, iso_player, ISO, PLAYER, GObject)

/* NULL if there is nowhere to stand. @view must outlast it. See iso_world_new() for @hint. */
IsoPlayer *iso_player_new (IsoMapView *view, const IsoMap *map, IsoPoint hint);
/* Follows an edit, or a change to the turn and cut that the play is shown in. */
void iso_player_show (IsoPlayer *self, const IsoMap *map, const IsoView *view);
void iso_player_set_by_cells (IsoPlayer *self, gboolean by_cells);
const IsoWorld *iso_player_get_world (IsoPlayer *self);

/* @code is the hardware's. Returns whether the key is one of the player's. */
gboolean iso_player_take_key (IsoPlayer *self, guint key, guint code, gboolean is_down);
void iso_player_release_keys (IsoPlayer *self);
void iso_player_take_click (IsoPlayer *self, double x, double y);
