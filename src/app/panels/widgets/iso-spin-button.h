#pragma once

#include <gtk/gtk.h>

/* A spin button takes a number only on Enter or when it is left, so a save or a quit would miss it. This
 * makes its adjustment follow each key, and announce a typed number even if it had that already. */
void iso_spin_button_follow_typing (GtkSpinButton *spin);
