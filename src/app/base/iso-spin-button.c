#include "iso-spin-button.h"

#include "iso-accessible.h"
#include <math.h>

static gboolean
read_number (GtkSpinButton *spin, double *number)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (spin))));
  char *end;
  double min, max;

  *number = g_strtod (text, &end);
  gtk_spin_button_get_range (spin, &min, &max);
  return end > text && !*end && *number >= min && *number <= max
         && (gtk_spin_button_get_digits (spin) > 0 || *number == floor (*number));
}

static void
on_typed (GtkSpinButton *spin)
{
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (spin);
  double number;

  if (!read_number (spin, &number))
    return;
  if (number == gtk_adjustment_get_value (adjustment))
    g_signal_emit_by_name (adjustment, "value-changed");
  else
    gtk_adjustment_set_value (adjustment, number);
}

/* What is not a number in range gives way to the last that was. GTK would take an empty field for 0. */
static int
on_input (GtkSpinButton *spin, double *number)
{
  if (!read_number (spin, number))
    *number = gtk_spin_button_get_value (spin);
  return TRUE;
}

/* Text that says the value stays as it is, or "1." could never become "1.5". */
static gboolean
on_output (GtkSpinButton *spin)
{
  double number, value = gtk_spin_button_get_value (spin);
  g_autofree char *text = g_strdup_printf ("%.*f", (int) gtk_spin_button_get_digits (spin), value);

  if (read_number (spin, &number) && number == value)
    return TRUE;
  g_signal_handlers_block_by_func (spin, on_typed, NULL);
  gtk_editable_set_text (GTK_EDITABLE (spin), text);
  g_signal_handlers_unblock_by_func (spin, on_typed, NULL);
  return TRUE;
}

GtkWidget *
iso_spin_button_new (const char *name, GtkAdjustment *adjustment, guint n_digits)
{
  GtkWidget *spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment", adjustment, "digits", n_digits,
                                  "hexpand", TRUE, NULL);

  iso_accessible_set_name (spin, name);
  g_signal_connect (spin, "changed", G_CALLBACK (on_typed), NULL);
  g_signal_connect (spin, "input", G_CALLBACK (on_input), NULL);
  g_signal_connect (spin, "output", G_CALLBACK (on_output), NULL);
  return spin;
}

void
iso_grid_add_field (GtkGrid *grid, int row, const char *label, GtkWidget *field)
{
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0., NULL), 0, row, 1, 1);
  gtk_grid_attach (grid, field, 1, row, 1, 1);
}

GtkAdjustment *
iso_grid_add_number (GtkGrid *grid, int row, const char *label, int min, int max, int page_step)
{
  GtkAdjustment *adjustment = gtk_adjustment_new (min, min, max, 1, page_step, 0);

  iso_grid_add_field (grid, row, label, iso_spin_button_new (label, adjustment, 0));
  return adjustment;
}
