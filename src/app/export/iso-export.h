/* Exporting from the window: the dialog, repeating the last export, and copying a picture. */
#pragma once

#include "iso-window.h"

void iso_export_attach (IsoWindow *window);

/* Opens the dialog over @parent, set for a picture with the turn and cut of @view. */
void iso_export_present_picture (IsoWindow *window, GtkWindow *parent, const IsoView *view);
