/* The name of the tool in hand, and the controls of its options. */
#include "iso-accessible.h"
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

G_DECLARE_FINAL_TYPE (IsoOptionBar, iso_option_bar, ISO, OPTION_BAR, GtkBox)

typedef struct
{
  IsoOptionBar *bar;
  IsoOptionId id;
  GtkWidget *group, *widget; /* The group holds the widget and its label. */
} Control;

struct _IsoOptionBar
{
  GtkBox parent_instance;
  IsoWorkspace *workspace;
  GtkLabel *name;
  Control controls[ISO_N_OPTIONS]; /* Each is built when it is first needed. */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (IsoOptionBar, iso_option_bar, GTK_TYPE_BOX)

/* @input is a spin button, a check box, or one of a row of choices. */
static void
on_input_changed (GtkWidget *input, GParamSpec *pspec, const Control *control)
{
  int value = 0;

  if (control->bar->is_showing
      || (GTK_IS_TOGGLE_BUTTON (input) && !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (input))))
    return;
  if (GTK_IS_SPIN_BUTTON (input))
    value = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (input));
  else if (GTK_IS_CHECK_BUTTON (input))
    value = gtk_check_button_get_active (GTK_CHECK_BUTTON (input));
  else
    while ((input = gtk_widget_get_prev_sibling (input)))
      value++;
  iso_toolbox_set_option (iso_workspace_get_toolbox (control->bar->workspace), control->id, value);
}

static GtkWidget *
connect_input (Control *control, GtkWidget *input, const char *signal, const char *name)
{
  gtk_widget_set_focus_on_click (input, FALSE);
  iso_accessible_set_name (input, name);
  gtk_widget_set_tooltip_text (input, _ (iso_option_get (control->id)->tooltip));
  g_signal_connect (input, signal, G_CALLBACK (on_input_changed), control);
  return input;
}

static GtkWidget *
build_widget (Control *control, const IsoOption *option)
{
  GtkWidget *box;

  if (option->kind == ISO_OPTION_TOGGLE)
    return connect_input (control, gtk_check_button_new_with_label (_ (option->label)), "notify::active",
                          _ (option->label));
  if (option->kind == ISO_OPTION_NUMBER)
    return connect_input (control, iso_stage_spin_button_new (option->min, option->max), "notify::value",
                          _ (option->label));
  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (box, "linked");
  for (int i = 0; i <= option->max; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (option->choices[i]), "group",
                                        gtk_widget_get_first_child (box), NULL);

      gtk_box_append (GTK_BOX (box),
                      connect_input (control, button, "notify::active", _ (option->choices[i])));
    }
  return box;
}

static void
build_control (IsoOptionBar *self, IsoOptionId id)
{
  const IsoOption *option = iso_option_get (id);
  Control *control = &self->controls[id];

  *control = (Control){ self, id, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6) };
  control->widget = build_widget (control, option);
  if (option->kind != ISO_OPTION_TOGGLE)
    gtk_box_append (GTK_BOX (control->group), gtk_label_new (_ (option->label)));
  gtk_box_append (GTK_BOX (control->group), control->widget);
  gtk_widget_set_name (control->widget, option->name);
  gtk_box_append (GTK_BOX (self), control->group);
}

static void
show_value (GtkWidget *control, int value)
{
  GtkWidget *choice = gtk_widget_get_first_child (control);

  if (GTK_IS_SPIN_BUTTON (control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), value);
  else if (GTK_IS_CHECK_BUTTON (control))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control), value);
  else
    {
      while (value-- > 0)
        choice = gtk_widget_get_next_sibling (choice);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (choice), TRUE);
    }
}

static void
update (IsoOptionBar *self, IsoToolboxChange change)
{
  IsoToolbox *toolbox = iso_workspace_get_toolbox (self->workspace);
  const IsoTool *tool = iso_tool_get (iso_toolbox_get_tool (toolbox));
  GtkWidget *previous = GTK_WIDGET (self->name);

  self->is_showing = TRUE;
  gtk_label_set_text (self->name, iso_toolbox_is_pasting (toolbox) ? _ ("Paste") : _ (tool->label));
  for (IsoOptionId id = 0; id < ISO_N_OPTIONS && change & ISO_TOOLBOX_TOOL; id++)
    if (self->controls[id].group)
      gtk_widget_set_visible (self->controls[id].group, FALSE);
  for (const IsoOptionId *id = tool->options; id < tool->options + tool->n_options; id++)
    {
      if (!self->controls[*id].group)
        build_control (self, *id);
      gtk_box_reorder_child_after (GTK_BOX (self), self->controls[*id].group, previous);
      gtk_widget_set_visible (previous = self->controls[*id].group, TRUE);
      show_value (self->controls[*id].widget, iso_toolbox_get_option (toolbox, *id));
    }
  self->is_showing = FALSE;
}

static void
iso_option_bar_finalize (GObject *object)
{
  g_object_unref (ISO_OPTION_BAR (object)->workspace);
  G_OBJECT_CLASS (iso_option_bar_parent_class)->finalize (object);
}

static void
iso_option_bar_class_init (IsoOptionBarClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_option_bar_finalize;
}

static void
iso_option_bar_init (IsoOptionBar *self)
{
  self->name = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->name), "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self), "option-bar");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->name));
}

GtkWidget *
iso_option_bar_new (IsoWorkspace *workspace)
{
  IsoOptionBar *self = g_object_new (iso_option_bar_get_type (), "spacing", 14, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (iso_workspace_get_toolbox (workspace), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self, ISO_TOOLBOX_TOOL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
}
