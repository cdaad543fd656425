#include "iso-accessible.h"
#include "iso-fields.h"
#include "iso-spin-button.h"
#include <glib/gi18n-lib.h>

typedef gboolean (*ParseFunc) (IsoControl *control, GtkEditable *entry);

typedef struct
{
  IsoControl *control;
  ParseFunc parse;
} Parser;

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

static void
on_entry_changed (GtkEditable *entry, const Parser *parser)
{
  iso_entry_set_faulty (GTK_WIDGET (entry), !parser->parse (parser->control, entry));
}

GtkWidget *
iso_control_create_entry (IsoControl *self, ParseFunc parse)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 2, "max-width-chars", 2, "hexpand", TRUE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Parser *parser = g_memdup2 (&(Parser){ self, parse }, sizeof (Parser));

  if (self->field->none)
    gtk_entry_set_placeholder_text (GTK_ENTRY (entry), _ (self->field->none));
  g_object_set_data_full (G_OBJECT (entry), "parser", parser, g_free);
  g_signal_connect (entry, "changed", G_CALLBACK (on_entry_changed), parser);
  g_signal_connect_object (focus, "leave", G_CALLBACK (iso_form_refresh), self->form, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (entry, focus);
  return iso_control_name_widget (self, entry);
}

static gboolean
parse_text (IsoControl *control, GtkEditable *entry)
{
  const char *text = gtk_editable_get_text (entry);

  if (!*text && !control->field->none)
    return FALSE;
  iso_control_set_value (control, &(const char *){ *text ? text : NULL }, sizeof text);
  return TRUE;
}

static GtkWidget *
build_text (IsoControl *control)
{
  return iso_control_create_entry (control, parse_text);
}

static void
show_text (IsoControl *control, gconstpointer value)
{
  const char *text = *(const char *const *) value;

  iso_entry_show (control->widget, text ? text : "");
}

const IsoFieldType iso_field_text = { build_text, show_text };

static void
on_integer_changed (IsoControl *control, GtkSpinButton *spin)
{
  iso_control_set_value (control, &(int){ gtk_spin_button_get_value_as_int (spin) }, sizeof (int));
}

static GtkWidget *
build_integer (IsoControl *control)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (control->field->min, control->field->max, 1);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  iso_spin_button_follow_typing (GTK_SPIN_BUTTON (spin));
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
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (control->widget), *(const int *) value);
}

const IsoFieldType iso_field_integer = { build_integer, show_integer };

static gboolean
parse_number (IsoControl *control, GtkEditable *entry)
{
  g_autofree char *text = g_strdelimit (g_strstrip (g_strdup (gtk_editable_get_text (entry))), ",", '.');
  IsoRecord record = iso_control_get_record (control);
  double *member = (double *) ((char *) &record + control->field->offset);
  char *end;
  double number = g_ascii_strtod (text, &end);

  if (end == text || *end || !(number >= control->field->min && number <= control->field->max))
    return FALSE;
  for (GtkWidget *before = GTK_WIDGET (entry); (before = gtk_widget_get_prev_sibling (before));)
    member++;
  *member = number;
  iso_control_set_record (control, &record);
  return TRUE;
}

static GtkWidget *
build_numbers (IsoControl *control)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "numbers");
  for (const char *const *name = control->field->choices; *name; name++)
    {
      GtkWidget *entry = iso_control_create_entry (control, parse_number);
      /* Translators: a field and one of its parts, such as "Position: X". */
      g_autofree char *title = g_strdup_printf (_ ("%s: %s"), _ (control->field->label), _ (*name));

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

const IsoFieldType iso_field_numbers = { build_numbers, show_numbers };
