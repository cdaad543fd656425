/* Messages and questions about files. All their text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* Says why something failed. It shows nothing for G_IO_ERROR_CANCELLED. */
void iso_alert_error (GtkWindow *parent, const char *heading, const GError *error);

/* A dialog with no responses yet, that lists the strings in @lines, which may be NULL, beneath @body. */
AdwMessageDialog *iso_alert_new (GtkWindow *parent, const char *heading, const char *body, GPtrArray *lines);

/* Shows such a dialog with one button, which closes it. */
void iso_alert_tell (AdwMessageDialog *dialog);
/* Shows such a dialog with Cancel and @accept_label, and calls @accepted, with the parent window and @data,
 * on the second.
 * @free_data, unless NULL, is called last in every case. */
void iso_alert_confirm (AdwMessageDialog *dialog, const char *accept_label, AdwResponseAppearance appearance,
                        GFunc accepted, gpointer data, GDestroyNotify free_data);
