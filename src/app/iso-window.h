/* The editor's window. Each open map has one, with one workspace and one document for all its life. */
#pragma once

#include "iso-application.h"
#include "iso-canvas.h"

#define ISO_TYPE_WINDOW (iso_window_get_type ())
G_DECLARE_FINAL_TYPE (IsoWindow, iso_window, ISO, WINDOW, AdwApplicationWindow)

/* It holds an empty map, and is not yet presented. */
IsoWindow *iso_window_new (IsoApplication *application);

IsoWorkspace *iso_window_get_workspace (IsoWindow *self);
IsoCanvas *iso_window_get_canvas (IsoWindow *self);

/* iso_commands_add() on the window's table. */
void iso_window_add_commands (IsoWindow *self, const IsoCommand *rows, gsize n_rows, gpointer owner);

/* What the title bar says of the map: plain text, to which the window adds the modified mark. @place is
 * its folder, or NULL. */
void iso_window_set_map_name (IsoWindow *self, const char *name, const char *place);

/* Sets what drops down beside the Open button. */
void iso_window_set_recent_menu (IsoWindow *self, GMenuModel *menu);
