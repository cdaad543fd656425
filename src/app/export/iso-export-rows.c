#include "iso-export-rows.h"

#include "iso-rgba.h"
#include <glib/gi18n-lib.h>

#define PERCENT 100

static void
lift_label_limit (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  if (GTK_IS_LABEL (label))
    gtk_label_set_max_width_chars (GTK_LABEL (label), -1);
}

void
iso_export_show_choices_whole (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) factory = g_object_ref (adw_combo_row_get_factory (row));

  g_signal_connect_after (factory, "bind", G_CALLBACK (lift_label_limit), NULL);
  /* The labels that exist already are made again. */
  adw_combo_row_set_factory (row, NULL);
  adw_combo_row_set_factory (row, factory);
}

static void
fill_choices (AdwComboRow *row, const IsoFormatOption *option, int chosen)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (const IsoFormatChoice *choice = option->choices; choice->word; choice++)
    gtk_string_list_append (labels, _ (choice->label));
  g_object_set (row, "model", labels, "selected", chosen, "tooltip-text", _ (option->tooltip), NULL);
  iso_export_show_choices_whole (row);
}

/* The row activates the control that was added last. */
static gpointer
add_control (GtkWidget *row, GtkWidget *control, const char *tooltip)
{
  g_object_set (control, "valign", GTK_ALIGN_CENTER, "tooltip-text", _ (tooltip), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (tooltip), -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), control);
  return control;
}

static GtkWidget *
create_spin_button (const IsoFormatOption *option, IsoFormatValue value)
{
  gboolean is_scale = option->kind == ISO_VALUE_SCALE;
  GtkAdjustment *range = is_scale ? gtk_adjustment_new (value.scale * PERCENT, option->least * PERCENT,
                                                        option->most * PERCENT, 25, 100, 0)
                                  : gtk_adjustment_new (value.number, option->least, option->most, 1, 10, 0);

  return g_object_new (GTK_TYPE_SPIN_BUTTON, "update-policy", GTK_UPDATE_IF_VALID, "digits", is_scale ? 2 : 0,
                       "adjustment", range, NULL);
}

IsoExportRow
iso_export_row_create (const IsoExportPlan *plan, const IsoFormatOption *option, GCallback changed,
                       gpointer owner)
{
  IsoFormatValue value = iso_export_plan_get (plan, option->name);
  GType type = option->kind == ISO_VALUE_CHOICE ? ADW_TYPE_COMBO_ROW : ADW_TYPE_ACTION_ROW;
  IsoExportRow self = { plan->format, option, g_object_new (type, "title", _ (option->label), NULL) };

  if (option->kind == ISO_VALUE_CHOICE)
    {
      fill_choices (ADW_COMBO_ROW (self.row), option, value.number);
      g_signal_connect_swapped (self.row, "notify::selected", changed, owner);
    }
  else if (option->kind == ISO_VALUE_NUMBER || option->kind == ISO_VALUE_SCALE)
    {
      self.control = add_control (self.row, create_spin_button (option, value), option->tooltip);
      g_signal_connect_swapped (self.control, "changed", changed, owner);
    }
  else
    {
      if (option->kind == ISO_VALUE_COLOR)
        {
          GdkRGBA rgba = iso_color_to_rgba (value.color ? value.color : ISO_COLOR_WHITE);

          self.color =
              add_control (self.row, g_object_new (GTK_TYPE_COLOR_BUTTON, "rgba", &rgba, "modal", TRUE, NULL),
                           option->color_tooltip);
          g_signal_connect_swapped (self.color, "color-set", changed, owner);
        }
      self.control = add_control (self.row, gtk_switch_new (), option->tooltip);
      gtk_switch_set_active (self.control, self.color ? value.color != 0 : value.is_on);
      g_signal_connect_swapped (self.control, "notify::active", changed, owner);
      if (self.color)
        g_object_bind_property (self.control, "active", self.color, "sensitive", G_BINDING_SYNC_CREATE);
    }
  return self;
}

/* What is typed counts at once, so that the stated size follows it. */
static double
read_number (GtkSpinButton *button)
{
  char *end;
  double typed = g_strtod (gtk_editable_get_text (GTK_EDITABLE (button)), &end), least, most;

  gtk_spin_button_get_range (button, &least, &most);
  return !*end && typed >= least && typed <= most ? typed : gtk_spin_button_get_value (button);
}

IsoFormatValue
iso_export_row_read (const IsoExportRow *self)
{
  GdkRGBA rgba;

  switch (self->option->kind)
    {
    case ISO_VALUE_CHOICE:
      return (IsoFormatValue){ .number = (int) adw_combo_row_get_selected (ADW_COMBO_ROW (self->row)) };
    case ISO_VALUE_NUMBER:
      return (IsoFormatValue){ .number = (int) read_number (self->control) };
    case ISO_VALUE_SCALE:
      return (IsoFormatValue){ .scale = read_number (self->control) / PERCENT };
    case ISO_VALUE_COLOR:
      gtk_color_chooser_get_rgba (self->color, &rgba);
      return (IsoFormatValue){ .color = gtk_switch_get_active (self->control)
                                            ? 0xff000000U | iso_color_from_rgba (&rgba)
                                            : 0 };
    default:
      return (IsoFormatValue){ .is_on = gtk_switch_get_active (self->control) };
    }
}
