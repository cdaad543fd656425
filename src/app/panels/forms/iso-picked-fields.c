#include "iso-controls.h"
#include "iso-record-button.h"
#include "iso-rgba.h"
#include "iso-swatch.h"
#include <glib/gi18n-lib.h>

#define PREVIEW_SIZE 72

static void
on_check_toggled (IsoControl *control, GtkCheckButton *check)
{
  iso_control_set_integer (control, gtk_check_button_get_active (check));
}

static GtkWidget *
build_check (IsoControl *control)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", _ (control->field.label), "wrap", TRUE, "xalign", 0., NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "focus-on-click", FALSE, NULL);

  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_check_toggled), control);
  return iso_control_name_widget (control, check);
}

static void
show_check (IsoControl *control, gconstpointer value)
{
  gtk_check_button_set_active (GTK_CHECK_BUTTON (control->widget),
                               iso_field_get_integer (&control->field, value));
}

const IsoControlType iso_control_check = { build_check, show_check, ISO_LABEL_WITHIN };

static void
on_setup_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0., "ellipsize", PANGO_ELLIPSIZE_END,
                                               "max-width-chars", 24, NULL));
}

static void
on_bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* It stays narrow. */
static GtkWidget *
create_drop_down (IsoControl *self, GtkStringList *strings, GCallback on_selected)
{
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (strings), NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup_choice), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind_choice), NULL);
  gtk_drop_down_set_factory (GTK_DROP_DOWN (drop_down), factory);
  g_signal_connect_swapped (drop_down, "notify::selected", on_selected, self);
  return iso_control_name_widget (self, drop_down);
}

static GtkStringList *
translate_all (const char *const *choices)
{
  GtkStringList *strings = gtk_string_list_new (NULL);

  while (*choices)
    gtk_string_list_append (strings, _ (*choices++));
  return strings;
}

/* A field that may have no value lists its `none` first. */
static void
on_choice_selected (IsoControl *control, GParamSpec *pspec, GtkDropDown *drop_down)
{
  const IsoField *field = &control->field;
  IsoRecord record = iso_control_get_record (control);
  int index = (int) gtk_drop_down_get_selected (drop_down) - (field->presence_offset != 0);

  if (field->presence_offset)
    G_STRUCT_MEMBER (gboolean, &record, field->presence_offset) = index >= 0;
  iso_field_set_integer (field, G_STRUCT_MEMBER_P (&record, field->offset), MAX (index, 0));
  iso_control_set_record (control, &record);
}

static GtkWidget *
build_choice (IsoControl *control)
{
  GtkStringList *labels = translate_all ((const char *[]){ control->field.none, NULL });

  for (const IsoWord *word = control->field.words; word->name; word++)
    gtk_string_list_append (labels, _ (word->label));
  return create_drop_down (control, labels, G_CALLBACK (on_choice_selected));
}

static void
show_choice (IsoControl *control, gconstpointer value)
{
  const IsoField *field = &control->field;
  IsoRecord record = iso_control_get_record (control);
  int index = iso_field_get_integer (field, value);

  if (field->presence_offset)
    index = G_STRUCT_MEMBER (gboolean, &record, field->presence_offset) ? index + 1 : 0;
  gtk_drop_down_set_selected (GTK_DROP_DOWN (control->widget), index);
}

const IsoControlType iso_control_choice = { build_choice, show_choice };

static void
on_orientation_selected (IsoControl *control, GParamSpec *pspec, GtkDropDown *drop_down)
{
  guint index = gtk_drop_down_get_selected (drop_down);

  iso_control_set_value (control, &(IsoOrientation){ index % 4, index / 4 }, sizeof (IsoOrientation));
}

static GtkWidget *
build_orientation (IsoControl *control)
{
  static const char *const names[] = {
    N_ ("None"),
    "90°",
    "180°",
    "270°",
    N_ ("Mirrored"),
    N_ ("90°, Mirrored"),
    N_ ("180°, Mirrored"),
    N_ ("270°, Mirrored"),
    NULL,
  };

  return create_drop_down (control, translate_all (names), G_CALLBACK (on_orientation_selected));
}

static void
show_orientation (IsoControl *control, gconstpointer value)
{
  const IsoOrientation *how = value;

  gtk_drop_down_set_selected (GTK_DROP_DOWN (control->widget), how->turn + 4 * how->mirrored);
}

const IsoControlType iso_control_orientation = { build_orientation, show_orientation };

static void
on_layer_selected (IsoControl *control, GParamSpec *pspec, GtkDropDown *drop_down)
{
  const IsoMap *map = iso_workspace_get_map (control->workspace);
  guint index = gtk_drop_down_get_selected (drop_down) - 1;
  IsoLayerId id = index < iso_map_get_n_layers (map) ? iso_map_get_layer (map, index)->id : 0;

  iso_control_set_integer (control, (int) id);
}

static GtkWidget *
build_layer (IsoControl *control)
{
  return create_drop_down (control, translate_all ((const char *[]){ control->field.none, NULL }),
                           G_CALLBACK (on_layer_selected));
}

static void
show_layer (IsoControl *control, gconstpointer value)
{
  const IsoMap *map = iso_workspace_get_map (control->workspace);
  GListModel *list = gtk_drop_down_get_model (GTK_DROP_DOWN (control->widget));
  guint n_layers = iso_map_get_n_layers (map), n_listed = g_list_model_get_n_items (list) - 1;
  g_autofree const char **names = g_new0 (const char *, n_layers + 1);
  gboolean differs = n_layers != n_listed;

  for (guint i = 0; i < n_layers; i++)
    {
      names[i] = iso_map_get_layer (map, i)->name;
      differs |= g_strcmp0 (names[i], gtk_string_list_get_string (GTK_STRING_LIST (list), i + 1)) != 0;
    }
  if (differs)
    gtk_string_list_splice (GTK_STRING_LIST (list), 1, n_listed, names);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (control->widget),
                              iso_map_find_layer (map, *(const IsoLayerId *) value) + 1);
}

const IsoControlType iso_control_layer = { build_layer, show_layer };

static void
on_fraction_changed (IsoControl *control, GtkRange *range)
{
  iso_control_set_value (control, &(double){ gtk_range_get_value (range) / 100 }, sizeof (double));
}

static GtkWidget *
build_fraction (IsoControl *control)
{
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 1);

  g_object_set (scale, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped (scale, "value-changed", G_CALLBACK (on_fraction_changed), control);
  return iso_control_name_widget (control, scale);
}

static void
show_fraction (IsoControl *control, gconstpointer value)
{
  gtk_range_set_value (GTK_RANGE (control->widget), *(const double *) value * 100);
}

const IsoControlType iso_control_fraction = { build_fraction, show_fraction };

static void
on_color_set (IsoControl *control, GtkColorChooser *button)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (button, &rgba);
  iso_control_set_value (control, &(IsoColor){ iso_color_from_rgba (&rgba) }, sizeof (IsoColor));
}

static GtkWidget *
build_color (IsoControl *control)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_COLOR_BUTTON, "use-alpha", TRUE, "title", _ (control->field.label), NULL);

  g_signal_connect_swapped (button, "color-set", G_CALLBACK (on_color_set), control);
  return iso_control_name_widget (control, button);
}

static void
show_color (IsoControl *control, gconstpointer value)
{
  GdkRGBA rgba = iso_color_to_rgba (*(const IsoColor *) value);

  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (control->widget), &rgba);
}

const IsoControlType iso_control_color = { build_color, show_color };

static void
on_record_chosen (IsoControl *control, guint id)
{
  g_autoptr (IsoForm) form = g_object_ref (control->form);

  iso_control_set_integer (control, (int) id);
  iso_form_refresh (form);
}

static GtkWidget *
build_record (IsoControl *control)
{
  const IsoField *field = &control->field;
  GtkWidget *button =
      iso_record_button_new (control->workspace, field->table, _ (field->label), _ (field->none));

  g_signal_connect_swapped (button, "chosen", G_CALLBACK (on_record_chosen), control);
  return button;
}

static void
show_record (IsoControl *control, gconstpointer value)
{
  iso_record_button_show (ISO_RECORD_BUTTON (control->widget), *(const guint32 *) value);
}

const IsoControlType iso_control_record = { build_record, show_record };

static GtkWidget *
build_preview (IsoControl *control)
{
  return iso_swatch_new (PREVIEW_SIZE);
}

static void
show_preview (IsoControl *control, gconstpointer value)
{
  iso_swatch_show_record (ISO_SWATCH (control->widget), iso_workspace_get_map (control->workspace),
                          control->field.table, control->id, iso_workspace_get_turn (control->workspace));
}

const IsoControlType iso_control_preview = { build_preview, show_preview, ISO_LABEL_WITHIN };

static GtkWidget *
build_heading (IsoControl *control)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", _ (control->field.label), "xalign", 0., "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, "heading");
  return label;
}

const IsoControlType iso_control_heading = { build_heading, NULL, ISO_LABEL_WITHIN };

static void
on_button_clicked (IsoControl *control)
{
  G_GNUC_UNUSED g_autoptr (IsoForm) form = g_object_ref (control->form);

  control->run (control);
}

static GtkWidget *
build_button (IsoControl *control)
{
  GtkWidget *button = gtk_button_new_with_label (_ (control->field.label));

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), PANGO_ELLIPSIZE_END);
  gtk_widget_set_focus_on_click (button, FALSE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_button_clicked), control);
  return iso_control_name_widget (control, button);
}

const IsoControlType iso_control_button = { build_button, NULL, ISO_LABEL_WITHIN };
