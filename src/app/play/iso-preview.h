/* The window that shows the finished picture, and in which the map is played. */
#pragma once

#include "iso-player.h"
#include "iso-workspace.h"

#define ISO_TYPE_PREVIEW (iso_preview_get_type ())
G_DECLARE_FINAL_TYPE (IsoPreview, iso_preview, ISO, PREVIEW, AdwWindow)

/* Adds the commands "preview" and "play". A window has at most one preview, which closes with it. */
void iso_preview_add_commands (IsoWorkspace *workspace);

/* NULL unless it is playing. */
IsoPlayer *iso_preview_get_player (IsoPreview *self);
