/* Reads the images that the user picks or drops, off the main thread, and says why if it cannot. */
#pragma once

#include "iso-workspace.h"

/* @file has its image. It is not called if that could not be read, or if @parent has left its window. */
typedef void (*IsoSheetFileFunc) (IsoWorkspace *workspace, GtkWidget *parent, IsoImageFile *file,
                                  gpointer data);

void iso_sheet_file_load (IsoWorkspace *workspace, GtkWidget *parent, const char *path,
                          IsoSheetFileFunc loaded, gpointer data);
/* Asks for one image, or @several. */
void iso_sheet_file_choose (IsoWorkspace *workspace, GtkWidget *parent, const char *title, gboolean several,
                            IsoSheetFileFunc loaded, gpointer data);

/* Asks for another image for the sheet @id. */
void iso_sheet_relink (IsoWorkspace *workspace, GtkWidget *parent, IsoSheetId id);
