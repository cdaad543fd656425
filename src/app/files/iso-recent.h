/* The maps that were last opened or saved. */
#pragma once

#include <gio/gio.h>

void iso_recent_add (const char *path);
/* It keeps itself up to date. Its items run "win.open-uri". */
GMenuModel *iso_recent_create_menu (void);
