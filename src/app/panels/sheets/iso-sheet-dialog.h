/* The dialog that cuts an image into cells, and makes materials and sprites of them. It opens over the window
 * that holds @parent. */
#pragma once

#include "iso-sheet-cells.h"
#include "iso-workspace.h"

/* It reads the image itself, and says why if it cannot. An image that is already a sheet of the map opens as
 * that sheet. */
void iso_sheet_dialog_add (IsoWorkspace *workspace, GtkWidget *parent, const char *path);
/* Asks for the image first. */
void iso_sheet_dialog_choose (IsoWorkspace *workspace, GtkWidget *parent);

/* Puts what was picked to use, in @draft. @rect holds all the cells, of which @cell is the first. */
typedef void (*IsoCellsPickedFunc) (IsoDraft *draft, IsoSheetId sheet, IsoSheetCell cell, IsoImageRect rect,
                                    GObject *parent);

/* For a sheet with no image, it offers to relink it instead. Unless @picked is NULL, it asks for cells, and
 * closes by itself if @parent goes. */
void iso_sheet_dialog_edit (IsoWorkspace *workspace, GtkWidget *parent, IsoSheetId id,
                            IsoCellsPickedFunc picked);
