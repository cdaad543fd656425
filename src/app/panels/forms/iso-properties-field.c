/* The user's properties, as rows of names and values or as JSON text. */
#include "iso-accessible.h"
#include "iso-controls.h"
#include "iso-palette-target.h"
#include "iso-properties.h"
#include <glib/gi18n-lib.h>

/* More than this are easier to read as text, and much quicker to show. */
#define MAX_ROWS 40

#define ISO_TYPE_PROPERTIES_FIELD (iso_properties_field_get_type ())
G_DECLARE_FINAL_TYPE (IsoPropertiesField, iso_properties_field, ISO, PROPERTIES_FIELD, GtkBox)

struct _IsoPropertiesField
{
  GtkBox parent_instance;
  GtkBox *rows;
  GtkTextBuffer *buffer;
  GtkToggleButton *as_text;
  GtkLabel *problem, *others;
  IsoControl *control;
  char *shown; /* The properties that the widgets stand for. */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (IsoPropertiesField, iso_properties_field, GTK_TYPE_BOX)

static void
set_problem (IsoPropertiesField *self, const char *message)
{
  gtk_label_set_text (self->problem, message);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), message != NULL);
}

static void
store (IsoPropertiesField *self, const char *json)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *normal = NULL;

  iso_properties_normalise (json, &normal, &error);
  set_problem (self, error ? error->message : NULL);
  if (error)
    return;
  g_free (self->shown);
  self->shown = g_strdup (normal);
  iso_control_set_value (self->control, &normal, sizeof normal);
}

static void
store_rows (IsoPropertiesField *self)
{
  g_autoptr (json_object) object = json_object_new_object ();
  gboolean lacks_name = FALSE;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows)); row;
       row = gtk_widget_get_next_sibling (row))
    {
      GtkWidget *name_entry = gtk_widget_get_first_child (row);
      const char *name = gtk_editable_get_text (GTK_EDITABLE (name_entry));
      const char *value = gtk_editable_get_text (GTK_EDITABLE (gtk_widget_get_next_sibling (name_entry)));

      if (json_object_object_get_ex (object, name, NULL))
        {
          g_autofree char *message = g_strdup_printf (_ ("Two properties are called “%s”."), name);

          set_problem (self, message);
          return;
        }
      if (*name)
        json_object_object_add (object, name, iso_property_value_parse (value));
      lacks_name |= *value && !*name;
    }

  g_autofree char *json = iso_json_to_text (object);

  store (self, json);
  if (lacks_name)
    set_problem (self, _ ("A property is saved only once it has a name."));
}

static void
on_text_changed (IsoPropertiesField *self)
{
  g_autofree char *text = NULL;

  if (self->filling)
    return;
  g_object_get (self->buffer, "text", &text, NULL);
  store (self, text);
}

static void
on_remove_clicked (IsoPropertiesField *self, GtkWidget *button)
{
  gtk_box_remove (self->rows, gtk_widget_get_parent (button));
  store_rows (self);
}

static GtkWidget *
add_entry (IsoPropertiesField *self, GtkWidget *row, const char *text, const char *placeholder,
           const char *title)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", placeholder,
                                   "width-chars", 2, "max-width-chars", 2, "hexpand", TRUE, NULL);

  iso_accessible_set_name (entry, title);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (store_rows), self);
  gtk_box_append (GTK_BOX (row), entry);
  return entry;
}

/* Returns the entry for its name. */
static GtkWidget *
add_row (IsoPropertiesField *self, const char *name, const char *value)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *remove =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "focus-on-click", FALSE, NULL);

  add_entry (self, row, name, _ ("Name"), _ ("Property Name"));
  gtk_widget_set_tooltip_text (
      add_entry (self, row, value, _ ("Value"), _ ("Property Value")),
      _ ("Text, a number, true, false or any JSON. Quotes make a number into text."));
  iso_accessible_set_name (remove, _ ("Remove Property"));
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove_clicked), self);
  gtk_box_append (GTK_BOX (row), remove);
  gtk_widget_add_css_class (row, "linked");
  gtk_box_append (self->rows, row);
  return gtk_widget_get_first_child (row);
}

static void
on_add_clicked (IsoPropertiesField *self)
{
  gtk_widget_grab_focus (add_row (self, "", ""));
}

static gboolean
fits_in_rows (json_object *value)
{
  return json_object_is_type (value, json_type_object) && json_object_object_length (value) <= MAX_ROWS
         && !json_object_object_get_ex (value, "", NULL);
}

static void
fill (IsoPropertiesField *self)
{
  g_autoptr (json_object) value = iso_property_value_parse (self->shown ? self->shown : "{}");
  GtkWidget *row;

  if (self->filling)
    return;
  self->filling = TRUE;
  set_problem (self, NULL);
  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->rows))))
    gtk_box_remove (self->rows, row);
  if (!fits_in_rows (value))
    gtk_toggle_button_set_active (self->as_text, TRUE);
  if (gtk_toggle_button_get_active (self->as_text))
    {
      g_autofree char *text = iso_properties_lay_out (self->shown);

      gtk_text_buffer_set_text (self->buffer, text, -1);
    }
  else
    {
      json_object_object_foreach (value, name, member)
      {
        g_autofree char *text = iso_property_value_format (member);

        add_row (self, name, text);
      }
    }
  self->filling = FALSE;
}

static void
iso_properties_field_finalize (GObject *object)
{
  g_free (ISO_PROPERTIES_FIELD (object)->shown);
  G_OBJECT_CLASS (iso_properties_field_parent_class)->finalize (object);
}

static void
iso_properties_field_class_init (IsoPropertiesFieldClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = iso_properties_field_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/isofacet/Isofacet/ui/iso-properties-field.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoPropertiesField, rows);
  gtk_widget_class_bind_template_child (widget_class, IsoPropertiesField, buffer);
  gtk_widget_class_bind_template_child (widget_class, IsoPropertiesField, as_text);
  gtk_widget_class_bind_template_child (widget_class, IsoPropertiesField, problem);
  gtk_widget_class_bind_template_child (widget_class, IsoPropertiesField, others);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, fill);
}

static void
iso_properties_field_init (IsoPropertiesField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
build (IsoControl *control)
{
  IsoPropertiesField *self = g_object_new (ISO_TYPE_PROPERTIES_FIELD, NULL);

  self->control = control;
  return GTK_WIDGET (self);
}

static void
show (IsoControl *control, gconstpointer value)
{
  IsoPropertiesField *self = ISO_PROPERTIES_FIELD (control->widget);
  const char *properties = *(const char *const *) value;

  if (iso_json_texts_equal (properties, self->shown))
    return;
  g_free (self->shown);
  self->shown = g_strdup (properties);
  fill (self);
}

const IsoControlType iso_control_properties = { build, show, ISO_LABEL_ABOVE };

static void
show_for_palette (IsoControl *control, gconstpointer value)
{
  IsoPropertiesField *self = ISO_PROPERTIES_FIELD (control->widget);
  g_auto (GStrv) others = NULL;
  g_autofree char *shared = iso_palette_dup_properties (control->workspace, &others);
  g_autofree char *names = others ? g_strjoinv (", ", others) : g_strdup ("");
  /* Translators: a list of the names of properties. */
  g_autofree char *note =
      g_strdup_printf (_ ("These differ from cell to cell, and stay as they are: %s"), names);

  gtk_label_set_text (self->others, note);
  gtk_widget_set_visible (GTK_WIDGET (self->others), *names);
  show (control, &shared);
}

const IsoControlType iso_control_palette_properties = { build, show_for_palette, ISO_LABEL_ABOVE };
