/* The map's own settings: its grid sizes and the user's properties. */
#pragma once

#include "iso-workspace.h"
#include <gtk/gtk.h>

void iso_map_dialog_present (IsoWorkspace *workspace, GtkWidget *parent);
