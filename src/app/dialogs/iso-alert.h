/* Messages and questions about files. All their text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* Says why something failed. It shows nothing for G_IO_ERROR_CANCELLED. */
void iso_alert_error (GtkWindow *parent, const char *heading, const GError *error);

/* Says that a file is not on this computer. */
void iso_alert_not_local (GtkWindow *parent);

/* A dialog with no responses yet, that lists the strings in @lines, which may be NULL, beneath @body. */
AdwMessageDialog *iso_alert_new (GtkWindow *parent, const char *heading, const char *body, GPtrArray *lines);

/* Shows such a dialog with one button, which closes it. */
void iso_alert_tell (AdwMessageDialog *dialog);

typedef struct
{
  const char *id, *label;
  AdwResponseAppearance appearance;
} IsoAnswer;

/* Shows such a dialog with @answers, which end at a NULL id, and returns it. Enter gives the suggested
 * answer, or else "close", as Esc does. */
AdwMessageDialog *iso_alert_ask (AdwMessageDialog *dialog, const IsoAnswer *answers);
/* Asks with Cancel and @accept_label, and calls @accepted, with the parent window and @data, on the second.
 * @free_data, unless NULL, is called last in every case. */
void iso_alert_confirm (AdwMessageDialog *dialog, const char *accept_label, AdwResponseAppearance appearance,
                        GFunc accepted, gpointer data, GDestroyNotify free_data);
