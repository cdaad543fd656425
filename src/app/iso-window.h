/* The editor's window. Each open map has one, with one workspace and one document for all its life. */
#pragma once

#include "iso-canvas.h"
#include "iso-map-file.h"

#define ISO_TYPE_WINDOW (iso_window_get_type ())
G_DECLARE_FINAL_TYPE (IsoWindow, iso_window, ISO, WINDOW, AdwApplicationWindow)

/* It holds an empty map, and is not yet presented. */
IsoWindow *iso_window_new (GtkApplication *application, GSettings *settings);

IsoWorkspace *iso_window_get_workspace (IsoWindow *self);
IsoCanvas *iso_window_get_canvas (IsoWindow *self);
IsoMapFile *iso_window_get_file (IsoWindow *self);

/* The IsoMapFile of each of the editor's windows, with the last used first. */
GList *iso_window_list_files (void);
