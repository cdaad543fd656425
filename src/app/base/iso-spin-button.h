#pragma once

#include <gtk/gtk.h>

/* GTK's own takes a number only on Enter or when it is left, so a save or a quit would miss it. This one's
 * adjustment follows each key, and announces a typed number even if it had that
 * already. @name is translated. */
GtkWidget *iso_spin_button_new (const char *name, GtkAdjustment *adjustment, guint n_digits);

/* Adds @label, which is translated, and @field as @row of @grid. */
void iso_grid_add_field (GtkGrid *grid, int row, const char *label, GtkWidget *field);
/* The same with such a button, for whole numbers. Returns the adjustment, which @grid keeps. */
GtkAdjustment *iso_grid_add_number (GtkGrid *grid, int row, const char *label, int min, int max,
                                    int page_step);
