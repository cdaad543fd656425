/* The faces, mask and material of the brush, or of the selected cells. */
#pragma once

#include "iso-workspace.h"

/* Its button for the materials of single faces runs "win.edit-brush". */
GtkWidget *iso_palette_new (IsoWorkspace *workspace);
