#pragma once

#include <gio/gio.h>

/* Calls @changed with @data whenever @file changes. Where files cannot be watched it returns NULL, which may
 * be freed too. */
GFileMonitor *iso_monitor_new (GFile *file, GCallback changed, gpointer data);
void iso_monitor_free (GFileMonitor *self, gpointer data);
