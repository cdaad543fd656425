/* The one rule for where an editor window's keys go. A click on a text or number field gives them to it, and
 * a click on anything else gives them to the canvas. So do Enter and Esc in a field. A popover has them while
 * it is open, and Tab moves them as in any window. */
#pragma once

#include <gtk/gtk.h>

#define ISO_TYPE_FOCUS (iso_focus_get_type ())
G_DECLARE_FINAL_TYPE (IsoFocus, iso_focus, ISO, FOCUS, GObject)

/* It keeps the rule for as long as it lasts, which is no longer than its arguments do. */
IsoFocus *iso_focus_new (GtkWindow *window, GtkWidget *canvas);
/* Whether a field has the keys. */
gboolean iso_focus_is_typing (GtkWindow *window);
