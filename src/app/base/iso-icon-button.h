#pragma once

#include <gtk/gtk.h>

/* A button, toggle button or menu button, as @type says, that takes no focus when clicked. @name, which is
 * translated, is its tooltip and accessible label. @action is a detailed name, such as "sheet.zoom(-1)", or
 * NULL. */
GtkWidget *iso_icon_button_new (GType type, const char *icon_name, const char *name, const char *action);
