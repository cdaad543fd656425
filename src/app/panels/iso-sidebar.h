/* The right-hand side of the window: the brush palette, above the pages of materials, layers and so on. */
#pragma once

#include "iso-workspace.h"
#include <adwaita.h>

/* It follows @workspace for as long as it lives, and needs about 290 pixels of width. */
GtkWidget *iso_sidebar_new (IsoWorkspace *workspace);
