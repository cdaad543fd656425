#include "iso-monitor.h"

GFileMonitor *
iso_monitor_new (GFile *file, GCallback changed, gpointer data)
{
  GFileMonitor *self = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (self)
    g_signal_connect_swapped (self, "changed", changed, data);
  return self;
}

/* GLib's own thread may hold the last reference, so nothing of ours is left for it to tear down. */
void
iso_monitor_free (GFileMonitor *self, gpointer data)
{
  if (!self)
    return;
  g_signal_handlers_disconnect_by_data (self, data);
  g_file_monitor_cancel (self);
  g_object_unref (self);
}
