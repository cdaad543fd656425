#include "iso-icon-button.h"

#include "iso-accessible.h"

GtkWidget *
iso_icon_button_new (GType type, const char *icon_name, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon_name, "focus-on-click", FALSE, NULL);

  iso_accessible_set_name (button, name);
  if (action)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  return button;
}
