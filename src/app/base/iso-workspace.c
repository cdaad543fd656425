#include "iso-workspace.h"

#include "iso-starter.h"
#include <glib/gi18n-lib.h>

#define TOAST_SECONDS 4

struct _IsoWorkspace
{
  GObject parent_instance;
  GtkWindow *window;
  GSettings *settings;
  IsoCommands *commands;
  IsoDocument *document;
  IsoToolbox *toolbox;
  IsoDriver *driver;
  IsoViewSwitches switches;
  int turn;
  IsoPoint middle;
  AdwToast *last_toast; /* Until it is dismissed. */
};

enum
{
  VIEW_CHANGED,
  IMAGES_CHANGED,
  TOAST,
  SHOW_POINT,
  SHOW_ALL,
  FOCUS_CANVAS,
  EXPORT_PICTURE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (IsoWorkspace, iso_workspace, G_TYPE_OBJECT)

static void
iso_workspace_finalize (GObject *object)
{
  IsoWorkspace *self = ISO_WORKSPACE (object);

  g_clear_object (&self->last_toast);
  g_object_unref (self->driver);
  g_object_unref (self->toolbox);
  g_object_unref (self->document);
  g_object_unref (self->commands);
  G_OBJECT_CLASS (iso_workspace_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType argument)
{
  return g_signal_new (name, ISO_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE, argument);
}

static void
iso_workspace_class_init (IsoWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_workspace_finalize;
  signals[VIEW_CHANGED] = add_signal ("view-changed", G_TYPE_NONE);
  signals[IMAGES_CHANGED] = add_signal ("images-changed", G_TYPE_NONE);
  signals[TOAST] = add_signal ("toast", ADW_TYPE_TOAST);
  signals[SHOW_POINT] = add_signal ("show-point", G_TYPE_POINTER);
  signals[SHOW_ALL] = add_signal ("show-all", G_TYPE_NONE);
  signals[FOCUS_CANVAS] = add_signal ("focus-canvas", G_TYPE_NONE);
  signals[EXPORT_PICTURE] = g_signal_new ("export-picture", ISO_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 2, GTK_TYPE_WINDOW, G_TYPE_POINTER);
}

static void
follow_cut (IsoWorkspace *self)
{
  IsoView view = iso_workspace_get_view (self);

  iso_driver_set_cut (self->driver, (IsoCut){ view.max_level, view.fade_above, view.drop_near_walls });
}

static void
on_toolbox_changed (IsoWorkspace *self, IsoToolboxChange change)
{
  if (change & ISO_TOOLBOX_LEVEL)
    follow_cut (self);
}

static void
on_refused (IsoWorkspace *self, const char *message)
{
  iso_workspace_toast (self, "%s", message);
}

static void
on_built_above (IsoWorkspace *self)
{
  if (self->switches & ISO_SWITCH_HIDE_ABOVE)
    iso_workspace_toast (self, _ ("That is on a hidden level. Shift+C shows the levels above."));
}

static void
iso_workspace_init (IsoWorkspace *self)
{
  g_autoptr (IsoMap) empty = iso_map_new (ISO_GRID_DEFAULT);
  g_autoptr (IsoMap) map = iso_starter_equip (empty);

  self->document = iso_document_new (map);
  self->toolbox = iso_toolbox_new (self->document);
  self->driver = iso_driver_new (self->toolbox);
  g_signal_connect_object (self->toolbox, "changed", G_CALLBACK (on_toolbox_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->driver, "built-above", G_CALLBACK (on_built_above), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->driver, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
}

static void
update_commands_on (IsoWorkspace *self, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (iso_commands_update), self->commands,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

IsoWorkspace *
iso_workspace_new (GtkApplicationWindow *window, GSettings *settings)
{
  IsoWorkspace *self = g_object_new (ISO_TYPE_WORKSPACE, NULL);

  self->window = GTK_WINDOW (window);
  self->settings = settings;
  self->commands = iso_commands_new (window);
  g_signal_connect_object (self->commands, "declined", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  update_commands_on (self, self->document, "changed");
  update_commands_on (self, self->document, "selection-changed");
  update_commands_on (self, self->document, "notify");
  update_commands_on (self, self->toolbox, "changed");
  update_commands_on (self, self, "view-changed");
  return self;
}

GtkWindow *
iso_workspace_get_window (IsoWorkspace *self)
{
  return self->window;
}

GSettings *
iso_workspace_get_settings (IsoWorkspace *self)
{
  return self->settings;
}

IsoDocument *
iso_workspace_get_document (IsoWorkspace *self)
{
  return self->document;
}

IsoToolbox *
iso_workspace_get_toolbox (IsoWorkspace *self)
{
  return self->toolbox;
}

IsoDriver *
iso_workspace_get_driver (IsoWorkspace *self)
{
  return self->driver;
}

IsoCommands *
iso_workspace_get_commands (IsoWorkspace *self)
{
  return self->commands;
}

const IsoMap *
iso_workspace_get_map (IsoWorkspace *self)
{
  return iso_document_get_map (self->document);
}

gboolean
iso_workspace_commit (IsoWorkspace *self, IsoDraft *draft, const char *label, const char *merge_key)
{
  g_autoptr (GError) error = NULL;
  gboolean done = iso_document_commit_merged (self->document, draft, label, merge_key, &error);

  iso_workspace_report (self, error);
  return done;
}

IsoObjectId
iso_workspace_get_object (IsoWorkspace *self)
{
  guint n_objects;
  const IsoObjectId *objects =
      iso_selection_get_objects (iso_document_get_selection (self->document), &n_objects);

  return n_objects == 1 ? objects[0] : 0;
}

void
iso_workspace_select_object (IsoWorkspace *self, IsoObjectId id)
{
  g_autoptr (IsoSelection) selection = iso_selection_new_objects (&id, id != 0);

  iso_document_set_selection (self->document, selection);
}

IsoViewSwitches
iso_workspace_get_switches (IsoWorkspace *self)
{
  return self->switches;
}

void
iso_workspace_set_switches (IsoWorkspace *self, IsoViewSwitches switches, gboolean on)
{
  const IsoViewSwitches above = ISO_SWITCH_FADE_ABOVE | ISO_SWITCH_HIDE_ABOVE;
  IsoViewSwitches now = self->switches & ~(on && (switches & above) ? above : switches);

  if (on)
    now |= switches;
  if (now == self->switches)
    return;
  self->switches = now;
  follow_cut (self);
  g_signal_emit (self, signals[VIEW_CHANGED], 0);
}

int
iso_workspace_get_turn (IsoWorkspace *self)
{
  return self->turn;
}

void
iso_workspace_set_turn (IsoWorkspace *self, int turn)
{
  self->turn = turn & 3;
  g_signal_emit (self, signals[VIEW_CHANGED], 0);
}

void
iso_workspace_reset_view (IsoWorkspace *self)
{
  iso_workspace_set_switches (self, self->switches & ~ISO_SWITCH_PREFERENCES, FALSE);
  iso_workspace_set_turn (self, 0);
  iso_toolbox_set_level (self->toolbox, 0);
}

IsoView
iso_workspace_get_view (IsoWorkspace *self)
{
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (iso_workspace_get_map (self)));

  view.camera.turn = self->turn;
  if (self->switches & (ISO_SWITCH_FADE_ABOVE | ISO_SWITCH_HIDE_ABOVE))
    view.max_level = iso_toolbox_get_level (self->toolbox);
  view.fade_above = (self->switches & ISO_SWITCH_FADE_ABOVE) != 0;
  view.drop_near_walls = (self->switches & ISO_SWITCH_DROP_WALLS) != 0;
  return view;
}

IsoPoint
iso_workspace_get_middle (IsoWorkspace *self)
{
  return self->middle;
}

void
iso_workspace_set_middle (IsoWorkspace *self, IsoPoint point)
{
  self->middle = point;
}

static void
on_toast_dismissed (IsoWorkspace *self, AdwToast *toast)
{
  if (toast == self->last_toast)
    g_clear_object (&self->last_toast);
}

void
iso_workspace_toast (IsoWorkspace *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autoptr (AdwToast) previous = g_steal_pointer (&self->last_toast);
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (previous)
    adw_toast_dismiss (previous);
  self->last_toast = adw_toast_new ("");
  adw_toast_set_custom_title (self->last_toast,
                              g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                            PANGO_WRAP_WORD_CHAR, "lines", 4, "ellipsize",
                                            PANGO_ELLIPSIZE_END, "max-width-chars", 56, "natural-wrap-mode",
                                            GTK_NATURAL_WRAP_NONE, "xalign", 0.0F, NULL));
  adw_toast_set_timeout (self->last_toast, TOAST_SECONDS);
  g_signal_connect_object (self->last_toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit (self, signals[TOAST], 0, self->last_toast);
}

void
iso_workspace_report (IsoWorkspace *self, const GError *error)
{
  if (error)
    iso_workspace_toast (self, "%s", error->message);
}

void
iso_workspace_show_point (IsoWorkspace *self, IsoPoint point)
{
  g_signal_emit (self, signals[SHOW_POINT], 0, &point);
}

void
iso_workspace_show_all (IsoWorkspace *self)
{
  g_signal_emit (self, signals[SHOW_ALL], 0);
}

void
iso_workspace_focus_canvas (IsoWorkspace *self)
{
  g_signal_emit (self, signals[FOCUS_CANVAS], 0);
}

void
iso_workspace_export_picture (IsoWorkspace *self, GtkWindow *parent, const IsoView *view)
{
  g_signal_emit (self, signals[EXPORT_PICTURE], 0, parent, view);
}

void
iso_workspace_notify_images (IsoWorkspace *self)
{
  g_signal_emit (self, signals[IMAGES_CHANGED], 0);
}
