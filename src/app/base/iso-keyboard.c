#include "iso-keyboard.h"

#include <gtk/gtk.h>

#define CONTROLLER_NAME "iso-keyboard"

guint
iso_keyboard_get_us_key (guint code)
{
  /* X11 and Wayland both number the keys as the kernel does, plus 8. */
  static const struct
  {
    guint first_code;
    const char *keys;
  } rows[] = { { 10, "1234567890-=" }, { 24, "qwertyuiop[]" }, { 38, "asdfghjkl;'" }, { 52, "zxcvbnm,./" } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (code >= rows[i].first_code && code - rows[i].first_code < strlen (rows[i].keys))
      return (guchar) rows[i].keys[code - rows[i].first_code];
  return 0;
}

static gboolean
has_plain_key (GdkDisplay *display, guint key, int layout)
{
  g_autofree GdkKeymapKey *places = NULL;
  int n_places = 0;

  gdk_display_map_keyval (display, key, &places, &n_places);
  for (int i = 0; i < n_places; i++)
    if (places[i].group == layout && places[i].level == 0)
      return TRUE;
  return FALSE;
}

/* The US key that @event stands in for, or 0. */
static guint
find_stand_in (GdkEvent *event)
{
  GdkDisplay *display = gdk_event_get_display (event);
  guint code = gdk_key_event_get_keycode (event), us_key = iso_keyboard_get_us_key (code), plain_key;
  int layout = (int) gdk_key_event_get_layout (event);
  gboolean is_with_alt_gr = gdk_key_event_get_level (event) > 1;
  gunichar typed;

  if (!us_key || is_with_alt_gr
      || !gdk_display_translate_key (display, code, 0, layout, &plain_key, NULL, NULL, NULL))
    return 0;
  typed = gdk_keyval_to_unicode (plain_key);
  if (g_unichar_isalpha (typed) && g_unichar_get_script (typed) != G_UNICODE_SCRIPT_LATIN)
    return us_key;
  if (typed < 128 && g_ascii_isalpha (typed))
    return 0;
  return has_plain_key (display, us_key, layout) ? 0 : us_key;
}

static gboolean
is_triggered_by (GtkShortcutTrigger *trigger, guint key, GdkModifierType modifiers)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return is_triggered_by (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), key,
                            modifiers)
           || is_triggered_by (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), key,
                               modifiers);
  return GTK_IS_KEYVAL_TRIGGER (trigger)
         && gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == key
         && gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

typedef struct
{
  GtkWidget *widget;
  GtkShortcut *shortcut;
} Binding;

static void
clear_binding (gpointer binding)
{
  g_object_unref (((Binding *) binding)->shortcut);
}

static void
add_bindings (GArray *bindings, GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
      GListModel *shortcuts = GTK_IS_SHORTCUT_CONTROLLER (controller) ? G_LIST_MODEL (controller) : NULL;

      for (guint j = 0; shortcuts && j < g_list_model_get_n_items (shortcuts); j++)
        g_array_append_vals (bindings, &(Binding){ widget, g_list_model_get_item (shortcuts, j) }, 1);
    }
}

/* The shortcuts from the focus up to @native, in the order that a key meets them. */
static GArray *
list_bindings (GtkWidget *native)
{
  GArray *bindings = g_array_new (FALSE, FALSE, sizeof (Binding));
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (native));

  g_array_set_clear_func (bindings, clear_binding);
  for (; focus && gtk_widget_is_ancestor (focus, native); focus = gtk_widget_get_parent (focus))
    add_bindings (bindings, focus);
  add_bindings (bindings, native);
  return bindings;
}

static gboolean
activate_mnemonic (GtkWidget *widget, guint key)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return FALSE;
  if (GTK_IS_LABEL (widget)
      && gdk_keyval_to_lower (gtk_label_get_mnemonic_keyval (GTK_LABEL (widget))) == key)
    return gtk_widget_mnemonic_activate (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (activate_mnemonic (child, key))
      return TRUE;
  return FALSE;
}

/* GDK has no way to send another key in its place, so this looks the shortcut up and runs it. It gets only
 * what the focus has declined, and so never what is typed into a field. */
static gboolean
on_key_pressed (GtkEventController *controller, guint typed, guint code, GdkModifierType state)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  GtkWidget *native = gtk_event_controller_get_widget (controller);
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  guint key = find_stand_in (event);
  g_autoptr (GArray) bindings = NULL;

  if (!key)
    return GDK_EVENT_PROPAGATE;
  bindings = list_bindings (native);
  /* What the key types comes first: AZERTY's Ctrl+minus is not Ctrl+6. */
  for (guint i = 0; i < bindings->len; i++)
    if (gtk_shortcut_trigger_trigger (
            gtk_shortcut_get_trigger (g_array_index (bindings, Binding, i).shortcut), event,
            modifiers == GDK_ALT_MASK)
        != GDK_KEY_MATCH_NONE)
      return GDK_EVENT_PROPAGATE;
  for (guint i = 0; i < bindings->len; i++)
    {
      Binding binding = g_array_index (bindings, Binding, i);

      if (is_triggered_by (gtk_shortcut_get_trigger (binding.shortcut), key, modifiers)
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (binding.shortcut),
                                           GTK_SHORTCUT_ACTION_EXCLUSIVE, binding.widget,
                                           gtk_shortcut_get_arguments (binding.shortcut)))
        return GDK_EVENT_STOP;
    }
  return modifiers == GDK_ALT_MASK && activate_mnemonic (native, key);
}

/* A widget can be realized more than once. */
static gboolean
is_installed (GtkWidget *native)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (native);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (g_strcmp0 (gtk_event_controller_get_name (controller), CONTROLLER_NAME) == 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_NATIVE (widget) && !is_installed (widget))
    {
      GtkEventController *keys = g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "name", CONTROLLER_NAME, NULL);

      g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
      gtk_widget_add_controller (widget, keys);
    }
  return TRUE;
}

void
iso_keyboard_install (void)
{
  G_GNUC_UNUSED g_autoptr (GTypeClass) class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL, NULL);
}
