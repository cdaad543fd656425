#include "iso-accessible.h"
#include "iso-controls.h"
#include "iso-spin-button.h"
#include <glib/gi18n-lib.h>

void
iso_entry_set_faulty (GtkWidget *widget, gboolean faulty)
{
  if (faulty)
    gtk_widget_add_css_class (widget, "error");
  else
    gtk_widget_remove_css_class (widget, "error");
}

void
iso_entry_show (GtkWidget *entry, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), text))
    gtk_editable_set_text (GTK_EDITABLE (entry), text);
}

/* @on_changed gets each keystroke, and marks the entry while it cannot use the text. */
static GtkWidget *
create_entry (IsoControl *self, void (*on_changed) (GtkEditable *entry, IsoControl *control))
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 2, "max-width-chars", 2, "hexpand", TRUE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  if (self->field.none)
    gtk_entry_set_placeholder_text (GTK_ENTRY (entry), _ (self->field.none));
  g_signal_connect (entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_object (focus, "leave", G_CALLBACK (iso_form_refresh), self->form, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (entry, focus);
  return iso_control_name_widget (self, entry);
}

static void
on_text_changed (GtkEditable *entry, IsoControl *control)
{
  const char *text = gtk_editable_get_text (entry);

  iso_entry_set_faulty (GTK_WIDGET (entry), !*text && !control->field.none);
  if (*text || control->field.none)
    iso_control_set_value (control, &(const char *){ *text ? text : NULL }, sizeof text);
}

static GtkWidget *
build_text (IsoControl *control)
{
  return create_entry (control, on_text_changed);
}

static void
show_text (IsoControl *control, gconstpointer value)
{
  const char *text = *(const char *const *) value;

  iso_entry_show (control->widget, text ? text : "");
}

const IsoControlType iso_control_text = { build_text, show_text };

static void
on_integer_changed (IsoControl *control, GtkSpinButton *spin)
{
  iso_control_set_integer (control, gtk_spin_button_get_value_as_int (spin));
}

static GtkWidget *
build_integer (IsoControl *control)
{
  GtkWidget *spin = iso_spin_button_new (
      _ (control->field.label),
      gtk_adjustment_new (control->field.min, control->field.min, control->field.max, 1, 10, 0), 0);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (spin), TRUE);
  /* The wheel scrolls the form, and must not change what it passes over. */
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), 4);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_integer_changed), control);
  return iso_control_name_widget (control, spin);
}

static void
show_integer (IsoControl *control, gconstpointer value)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (control->widget),
                             iso_field_get_integer (&control->field, value));
}

const IsoControlType iso_control_integer = { build_integer, show_integer };

static void
on_list_changed (GtkEditable *entry, IsoControl *control)
{
  const IsoField *field = &control->field;
  g_auto (GStrv) words = g_strsplit_set (gtk_editable_get_text (entry), ",; ", -1);
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (int));
  IsoRecord record = iso_control_get_record (control);
  gboolean is_faulty = FALSE;
  gint64 number;

  for (char **word = words; *word; word++)
    if (g_ascii_string_to_signed (*word, 10, (gint64) field->min, (gint64) field->max, &number, NULL))
      g_array_append_vals (list, &(int){ (int) number }, 1);
    else
      is_faulty |= **word != '\0';
  iso_entry_set_faulty (GTK_WIDGET (entry), is_faulty);
  G_STRUCT_MEMBER (gpointer, &record, field->offset) = list->data;
  G_STRUCT_MEMBER (guint, &record, field->length_offset) = list->len;
  if (!is_faulty)
    iso_control_set_record (control, &record);
}

static GtkWidget *
build_list (IsoControl *control)
{
  return create_entry (control, on_list_changed);
}

static void
show_list (IsoControl *control, gconstpointer value)
{
  IsoRecord record = iso_control_get_record (control);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < G_STRUCT_MEMBER (guint, &record, control->field.length_offset); i++)
    g_string_append_printf (text, "%s%d", i > 0 ? ", " : "", (*(const int *const *) value)[i]);
  iso_entry_show (control->widget, text->str);
}

const IsoControlType iso_control_integer_list = { build_list, show_list, ISO_LABEL_ABOVE };

static void
on_number_changed (GtkEditable *entry, IsoControl *control)
{
  g_autofree char *text = g_strdelimit (g_strstrip (g_strdup (gtk_editable_get_text (entry))), ",", '.');
  IsoRecord record = iso_control_get_record (control);
  double *member = (double *) ((char *) &record + control->field.offset);
  char *end;
  double number = g_ascii_strtod (text, &end);
  gboolean is_valid = end > text && !*end && number >= control->field.min && number <= control->field.max;

  iso_entry_set_faulty (GTK_WIDGET (entry), !is_valid);
  if (!is_valid)
    return;
  for (GtkWidget *before = GTK_WIDGET (entry); (before = gtk_widget_get_prev_sibling (before));)
    member++;
  *member = number;
  iso_control_set_record (control, &record);
}

static GtkWidget *
build_numbers (IsoControl *control)
{
  static const char *const axes[] = { N_ ("X"), N_ ("Y"), N_ ("Z") };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "numbers");
  for (guint i = 0; i < MIN (MAX (control->field.count, 1), G_N_ELEMENTS (axes)); i++)
    {
      GtkWidget *entry = create_entry (control, on_number_changed);
      /* Translators: a field and one of its parts, such as "Position: X". */
      g_autofree char *title = g_strdup_printf (_ ("%s: %s"), _ (control->field.label), _ (axes[i]));

      iso_accessible_set_name (entry, title);
      gtk_box_append (GTK_BOX (box), entry);
    }
  return box;
}

static void
show_numbers (IsoControl *control, gconstpointer value)
{
  const double *number = value;

  for (GtkWidget *entry = gtk_widget_get_first_child (control->widget); entry;
       entry = gtk_widget_get_next_sibling (entry))
    {
      char text[G_ASCII_DTOSTR_BUF_SIZE];

      iso_entry_show (entry, g_ascii_formatd (text, sizeof text, "%.8g", *number++));
    }
}

const IsoControlType iso_control_numbers = { build_numbers, show_numbers };
