/* The dialog that cuts an image into cells, and makes materials and sprites of them. */
#pragma once

#include "iso-workspace.h"
#include <gtk/gtk.h>

/* Opens it on the image @file, over the window that holds @parent. It reads the image itself, and says why if
 * it cannot. An image that is already a sheet of the map opens as that sheet. */
void iso_sheet_dialog_add (IsoWorkspace *workspace, GtkWidget *parent, GFile *file);
