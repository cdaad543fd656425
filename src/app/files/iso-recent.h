/* The maps that were last opened or saved. */
#pragma once

#include <gio/gio.h>

void iso_recent_add (GSettings *settings, const char *path);
/* It keeps itself up to date. Its items run "win.open-uri". */
GMenuModel *iso_recent_create_menu (GSettings *settings);
