/* A button that shows a colour, and drops down a choice of others.
 *
 * "chosen" (IsoColor color, const char *name) asks for a change; the button shows only what it is told. */
#pragma once

#include "iso-color.h"
#include <adwaita.h>

#define ISO_TYPE_COLOR_MENU (iso_color_menu_get_type ())
G_DECLARE_FINAL_TYPE (IsoColorMenu, iso_color_menu, ISO, COLOR_MENU, AdwBin)

void iso_color_menu_show (IsoColorMenu *self, IsoColor color);
