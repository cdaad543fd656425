#include "iso-preview.h"

#include "iso-icon-button.h"
#include <glib/gi18n-lib.h>

/* Play starts with cells at least this wide, in the widget's units. */
#define PLAY_CELL_WIDTH 128.0

struct _IsoPreview
{
  AdwWindow parent_instance;
  AdwHeaderBar *bar;
  IsoMapView *view;
  GtkToggleButton *play, *mirrors, *by_cells;
  GtkLabel *prompt;
  GtkWidget *hint;

  GtkWindow *window;       /* The editor's, with which this closes. */
  IsoWorkspace *workspace; /* NULL once it is closed. */
  IsoPlayer *player;
  int turn;
  gboolean is_for_play; /* It was opened to play, and closes when that ends. */
};

G_DEFINE_FINAL_TYPE (IsoPreview, iso_preview, ADW_TYPE_WINDOW)

static IsoView
get_view (IsoPreview *self)
{
  IsoView view = iso_workspace_get_view (self->workspace);

  if (!gtk_toggle_button_get_active (self->mirrors))
    view = ISO_VIEW_INIT (view.camera.grid);
  view.camera.turn = self->turn;
  return view;
}

static void
update (IsoPreview *self)
{
  IsoView view;

  if (!self->workspace)
    return;
  view = get_view (self);
  if (self->player)
    iso_player_show (self->player, iso_workspace_get_map (self->workspace), &view);
  else
    {
      iso_map_view_set_map (self->view, iso_workspace_get_map (self->workspace));
      iso_map_view_set_view (self->view, &view);
    }
}

static void
follow_editor (IsoPreview *self)
{
  if (self->workspace && gtk_toggle_button_get_active (self->mirrors))
    self->turn = iso_workspace_get_turn (self->workspace);
  update (self);
}

static void
show_prompt (IsoPreview *self, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (self->prompt), text != NULL);
  if (text && !g_str_equal (text, gtk_label_get_text (self->prompt)))
    gtk_label_set_text (self->prompt, text);
}

static void
follow_by_cells (IsoPreview *self)
{
  if (self->player)
    iso_player_set_by_cells (self->player, gtk_toggle_button_get_active (self->by_cells));
}

/* Starts the play afresh, or ends it, as the button has it. */
static void
restart (IsoPreview *self)
{
  gboolean plays = gtk_toggle_button_get_active (self->play);
  double zoom = PLAY_CELL_WIDTH / iso_map_get_grid (iso_workspace_get_map (self->workspace)).tile_width;

  g_clear_object (&self->player);
  if (plays)
    self->player = iso_player_new (self->view, iso_workspace_get_map (self->workspace),
                                   iso_workspace_get_middle (self->workspace));
  show_prompt (self, plays && !self->player ? _ ("There is no floor to stand on. Paint one first.") : NULL);
  gtk_widget_set_visible (self->hint, self->player != NULL);
  if (self->player)
    {
      g_signal_connect_swapped (self->player, "prompt", G_CALLBACK (show_prompt), self);
      iso_map_view_set_zoom (self->view, MAX (zoom, iso_map_view_get_zoom (self->view)));
    }
  follow_by_cells (self);
  update (self);
}

static void
on_map_changed (IsoPreview *self)
{
  if (!self->player && gtk_toggle_button_get_active (self->play))
    restart (self);
  else
    update (self);
}

static gboolean
on_key_pressed (IsoPreview *self, guint key, guint code, GdkModifierType state)
{
  if (key == GDK_KEY_space && !self->player)
    return GDK_EVENT_STOP;
  return self->player && !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
         && iso_player_take_key (self->player, key, code, TRUE);
}

static void
on_key_released (IsoPreview *self, guint key, guint code)
{
  if (self->player)
    iso_player_take_key (self->player, key, code, FALSE);
}

static void
on_active_changed (IsoPreview *self)
{
  if (self->player)
    iso_player_release_keys (self->player);
}

static void
on_click (IsoPreview *self, int n_press, double x, double y)
{
  if (self->player)
    iso_player_take_click (self->player, x, y);
}

static void
run_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IsoPreview *self = ISO_PREVIEW (widget);
  int amount = parameter ? g_variant_get_int32 (parameter) : 0;
  IsoView view = get_view (self);

  if (g_str_equal (name, "preview.turn"))
    {
      self->turn = (self->turn + amount) & 3;
      update (self);
    }
  else if (g_str_equal (name, "preview.zoom"))
    iso_map_view_step_zoom (self->view, amount);
  else if (g_str_equal (name, "preview.fit"))
    iso_map_view_fit (self->view);
  else if (g_str_equal (name, "preview.export"))
    iso_workspace_export_picture (self->workspace, GTK_WINDOW (self), &view);
  else if (g_str_equal (name, "preview.save"))
    gtk_widget_activate_action (GTK_WIDGET (self->window), "win.save", NULL);
  else if (g_str_equal (name, "preview.by-cells"))
    gtk_toggle_button_set_active (self->by_cells, !gtk_toggle_button_get_active (self->by_cells));
  else if (g_str_equal (name, "preview.play") && gtk_toggle_button_get_active (self->play))
    restart (self);
  else if (g_str_equal (name, "preview.play")
           || (gtk_toggle_button_get_active (self->play) && !self->is_for_play))
    gtk_toggle_button_set_active (self->play, g_str_equal (name, "preview.play"));
  else
    {
      gtk_window_present (self->window);
      gtk_window_close (GTK_WINDOW (self));
    }
}

/* A closed window may linger, but it is no longer the editor's preview. */
static void
iso_preview_unrealize (GtkWidget *widget)
{
  IsoPreview *self = ISO_PREVIEW (widget);

  g_clear_object (&self->player);
  if (self->workspace)
    {
      g_signal_handlers_disconnect_by_data (iso_workspace_get_document (self->workspace), self);
      g_clear_object (&self->workspace);
    }
  GTK_WIDGET_CLASS (iso_preview_parent_class)->unrealize (widget);
}

static void
install_actions (GtkWidgetClass *class)
{
  static const struct
  {
    const char *name, *keys;
    int amount;
  } bindings[] = {
    { "preview.turn", "bracketleft", -1 },
    { "preview.turn", "bracketright", 1 },
    { "preview.zoom", "<Control>plus|<Control>equal", 1 },
    { "preview.zoom", "<Control>minus", -1 },
    { "preview.zoom", "<Control>0" },
    { "preview.fit", "Home" },
    { "preview.export", "<Control>e" },
    { "preview.save", "<Control>s" },
    { "preview.by-cells", "c" },
    { "preview.play", "F6|r" },
    { "preview.leave", "Escape|<Control>w" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    {
      g_autoptr (GtkShortcut) shortcut =
          gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (bindings[i].keys),
                                           gtk_named_action_new (bindings[i].name), "i", bindings[i].amount);

      if (i == 0 || !g_str_equal (bindings[i].name, bindings[i - 1].name))
        gtk_widget_class_install_action (class, bindings[i].name, "i", run_action);
      gtk_widget_class_add_shortcut (class, shortcut);
    }
}

static void
iso_preview_class_init (IsoPreviewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unrealize = iso_preview_unrealize;
  g_type_ensure (ISO_TYPE_MAP_VIEW);
  install_actions (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/isofacet/Isofacet/ui/iso-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoPreview, view);
  gtk_widget_class_bind_template_child (widget_class, IsoPreview, play);
  gtk_widget_class_bind_template_child (widget_class, IsoPreview, bar);
  gtk_widget_class_bind_template_child (widget_class, IsoPreview, prompt);
  gtk_widget_class_bind_template_child (widget_class, IsoPreview, hint);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_click);
}

/* It shows only while the play is on. */
static gpointer
add_play_button (IsoPreview *self, GType type, const char *icon_name, const char *name, const char *action)
{
  GtkWidget *button = iso_icon_button_new (type, icon_name, name, action);

  g_object_bind_property (self->play, "active", button, "visible", G_BINDING_SYNC_CREATE);
  adw_header_bar_pack_start (self->bar, button);
  return button;
}

static gpointer
add_view_button (IsoPreview *self, GType type, const char *icon_name, const char *name, const char *action)
{
  GtkWidget *button = iso_icon_button_new (type, icon_name, name, action);

  adw_header_bar_pack_end (self->bar, button);
  return button;
}

static void
iso_preview_init (IsoPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  iso_map_view_set_primary_pans (self->view, TRUE);
  self->by_cells =
      add_play_button (self, GTK_TYPE_TOGGLE_BUTTON, "iso-grid-symbolic", _ ("Walk Cell by Cell"), NULL);
  add_play_button (self, GTK_TYPE_BUTTON, "view-refresh-symbolic", _ ("Start Again"), "preview.play(0)");
  add_view_button (self, GTK_TYPE_BUTTON, "zoom-fit-best-symbolic", _ ("Fit the Map"), "preview.fit(0)");
  add_view_button (self, GTK_TYPE_BUTTON, "iso-turn-right-symbolic", _ ("Turn the View Clockwise"),
                   "preview.turn(1)");
  add_view_button (self, GTK_TYPE_BUTTON, "iso-turn-left-symbolic", _ ("Turn the View Anticlockwise"),
                   "preview.turn(-1)");
  self->mirrors = add_view_button (self, GTK_TYPE_TOGGLE_BUTTON, "iso-hide-above-symbolic",
                                   _ ("Show the Editor’s Turn and Cut"), NULL);
  g_signal_connect_swapped (self->by_cells, "toggled", G_CALLBACK (follow_by_cells), self);
  g_signal_connect_swapped (self->mirrors, "toggled", G_CALLBACK (follow_editor), self);
}

static void
on_map_replaced (IsoPreview *self)
{
  g_clear_object (&self->player);
}

static IsoPreview *
create_preview (IsoWorkspace *workspace)
{
  IsoPreview *self = g_object_new (ISO_TYPE_PREVIEW, NULL);

  g_settings_bind (iso_workspace_get_settings (workspace), "walk-by-cells", self->by_cells, "active",
                   G_SETTINGS_BIND_DEFAULT);
  self->window = iso_workspace_get_window (workspace);
  self->workspace = g_object_ref (workspace);
  self->turn = iso_workspace_get_turn (workspace);
  g_signal_connect_object (self->window, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (iso_workspace_get_document (workspace), "replaced", G_CALLBACK (on_map_replaced),
                            self);
  g_signal_connect_swapped (iso_workspace_get_document (workspace), "changed", G_CALLBACK (on_map_changed),
                            self);
  g_signal_connect_object (iso_workspace_get_toolbox (workspace), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "view-changed", G_CALLBACK (follow_editor), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "images-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  iso_map_view_fit (self->view);
  return self;
}

static IsoPreview *
find_preview (IsoWorkspace *workspace)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link; link = link->next)
    if (ISO_IS_PREVIEW (link->data) && ISO_PREVIEW (link->data)->workspace == workspace)
      return link->data;
  return NULL;
}

static void
present (gpointer workspace, int plays)
{
  IsoPreview *self = find_preview (workspace);

  if (!self)
    {
      self = create_preview (workspace);
      self->is_for_play = plays;
    }
  gtk_window_present (GTK_WINDOW (self));
  if (plays)
    gtk_toggle_button_set_active (self->play, TRUE);
}

#define CONTROL(label, how)                                                                                  \
  {                                                                                                          \
    NULL, label, NULL, ISO_SECTION_WALKING, .gesture = (how)                                                 \
  }

void
iso_preview_add_commands (IsoWorkspace *workspace)
{
  static const IsoCommand commands[] = {
    { "preview", N_ ("Preview"), "F5", ISO_SECTION_PLAY, present },
    { "play", N_ ("Play"), "F6", ISO_SECTION_PLAY, present, .argument = TRUE },
    CONTROL (N_ ("Walk"), N_ ("Arrow keys or WASD")),
    CONTROL (N_ ("Walk to a Place"), N_ ("Click")),
    CONTROL (N_ ("Jump"), N_ ("Space")),
    CONTROL (N_ ("Fire an Action"), N_ ("E or Enter")),
    CONTROL (N_ ("Walk Cell by Cell"), N_ ("C")),
    CONTROL (N_ ("Start Again"), N_ ("R")),
    CONTROL (N_ ("Stop Playing"), N_ ("Esc")),
  };

  iso_commands_add (iso_workspace_get_commands (workspace), commands, G_N_ELEMENTS (commands), workspace);
}

IsoPlayer *
iso_preview_get_player (IsoPreview *self)
{
  return self->player;
}
