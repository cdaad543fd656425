#pragma once

#include <gtk/gtk.h>

/* Sets both the tooltip and the accessible label, since screen readers do not fall back on tooltips. */
void iso_accessible_set_name (GtkWidget *widget, const char *name);
