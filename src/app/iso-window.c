#include "iso-window.h"

#include "iso-exporter.h"
#include "iso-files.h"
#include "iso-focus.h"
#include "iso-icon-button.h"
#include "iso-preview.h"
#include "iso-shell.h"
#include "iso-sidebar.h"
#include <glib/gi18n-lib.h>

struct _IsoWindow
{
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  AdwSplitButton *open;
  AdwHeaderBar *bar;
  AdwBin *tools, *options, *status, *sidebar;
  GtkOverlay *stage;
  AdwToastOverlay *toasts;

  IsoWorkspace *workspace;
  IsoMapFile *file;
  IsoExporter *exporter;
  IsoCanvas *canvas;
  IsoFocus *focus;
};

G_DEFINE_FINAL_TYPE (IsoWindow, iso_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (IsoWindow *self)
{
  gboolean is_modified = iso_document_is_modified (iso_workspace_get_document (self->workspace));
  g_autofree char *folder = self->file->origin.path ? g_path_get_dirname (self->file->origin.path) : NULL;
  g_autofree char *place = folder ? g_filename_display_name (folder) : NULL;
  g_autofree char *name = iso_map_file_dup_name (self->file);
  g_autofree char *title = g_strconcat (is_modified ? "• " : "", name, NULL);
  g_autofree char *window_title = g_strconcat (title, " – Isofacet", NULL);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, place);
  gtk_window_set_title (GTK_WINDOW (self), window_title);
}

static void
follow_switches (IsoWindow *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar),
                          (iso_workspace_get_switches (self->workspace) & ISO_SWITCH_SIDEBAR) != 0);
}

static void
show_toast (IsoWindow *self, AdwToast *toast)
{
  if (self->canvas)
    adw_toast_overlay_add_toast (self->toasts, g_object_ref (toast));
}

static void
focus_canvas (IsoWindow *self)
{
  if (self->canvas)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

/* The menu is built when it is first opened, since that takes longer than all the rest of the window. */
static void
prepare_menu (GtkMenuButton *button, gpointer commands)
{
  static const IsoSection submenus[] = { ISO_SECTION_EDIT,   ISO_SECTION_SELECTION,  ISO_SECTION_BRUSH,
                                         ISO_SECTION_MAP,    ISO_SECTION_NAVIGATION, ISO_SECTION_VIEW,
                                         ISO_SECTION_SAMPLES };
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) middle = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (submenus); i++)
    g_menu_append_submenu (middle, iso_section_get_title (submenus[i]),
                           iso_commands_get_menu (commands, submenus[i]));
  g_menu_append_section (menu, NULL, iso_commands_get_menu (commands, ISO_SECTION_FILE));
  g_menu_append_section (menu, NULL, iso_commands_get_menu (commands, ISO_SECTION_EXPORT));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (middle));
  g_menu_append_section (menu, NULL, iso_commands_get_menu (commands, ISO_SECTION_GENERAL));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
iso_window_unmap (GtkWidget *widget)
{
  GSettings *settings = iso_workspace_get_settings (ISO_WINDOW (widget)->workspace);
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (GTK_WINDOW (widget)));
  GTK_WIDGET_CLASS (iso_window_parent_class)->unmap (widget);
}

static void
iso_window_dispose (GObject *object)
{
  IsoWindow *self = ISO_WINDOW (object);

  self->canvas = NULL;
  g_clear_object (&self->focus);
  g_object_run_dispose (G_OBJECT (iso_workspace_get_commands (self->workspace)));
  G_OBJECT_CLASS (iso_window_parent_class)->dispose (object);
}

static void
iso_window_finalize (GObject *object)
{
  IsoWindow *self = ISO_WINDOW (object);

  g_object_unref (self->exporter);
  g_object_unref (self->file);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (iso_window_parent_class)->finalize (object);
}

static void
iso_window_class_init (IsoWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = iso_window_dispose;
  G_OBJECT_CLASS (class)->finalize = iso_window_finalize;
  widget_class->unmap = iso_window_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/isofacet/Isofacet/ui/iso-window.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoWindow, title);
  gtk_widget_class_bind_template_child (widget_class, IsoWindow, open);
  gtk_widget_class_bind_template_child (widget_class, IsoWindow, bar);
  gtk_widget_class_bind_template_child (widget_class, IsoWindow, tools);
  gtk_widget_class_bind_template_child (widget_class, IsoWindow, options);
  gtk_widget_class_bind_template_child (widget_class, IsoWindow, status);
  gtk_widget_class_bind_template_child (widget_class, IsoWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, IsoWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, IsoWindow, toasts);
}

static void
iso_window_init (IsoWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static IsoMapFile *
add_window (IsoMapFile *from)
{
  return iso_window_new (gtk_window_get_application (from->window),
                         iso_workspace_get_settings (from->workspace))
      ->file;
}

/* The order is that of the menus and the help. */
static void
add_commands (IsoWindow *self)
{
  iso_tool_commands_add (self->workspace);
  iso_edit_commands_add (self->workspace);
  iso_view_commands_add (self->canvas);
  iso_help_add_commands (self->workspace);
  iso_files_attach (self->file);
  self->exporter = iso_exporter_new (self->file);
  iso_preview_add_commands (self->workspace);
}

static void
add_parts (IsoWindow *self)
{
  adw_bin_set_child (self->tools, iso_tool_strip_new (iso_workspace_get_commands (self->workspace)));
  adw_bin_set_child (self->options, iso_option_bar_new (self->workspace));
  adw_bin_set_child (self->status, iso_status_bar_new (self->canvas));
  adw_bin_set_child (self->sidebar, iso_sidebar_new (self->workspace));
  iso_stage_controls_add (self->stage, self->canvas);
}

/* One with a @label, which may be NULL, shows that beside its icon and has no frame. */
static GtkWidget *
create_button (IsoCommands *commands, const char *name, const char *icon_name, const char *label)
{
  GtkWidget *button = iso_commands_create_button (commands, name, icon_name);

  gtk_button_set_has_frame (GTK_BUTTON (button), !label);
  if (label)
    gtk_button_set_child (GTK_BUTTON (button), g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", icon_name,
                                                             "label", label, NULL));
  return button;
}

static void
fill_header_bar (IsoWindow *self)
{
  IsoCommands *commands = iso_workspace_get_commands (self->workspace);
  g_autoptr (GMenuModel) open_menu = iso_files_create_open_menu (self->file);
  GtkWidget *history =
      iso_icon_button_new (GTK_TYPE_MENU_BUTTON, "iso-history-symbolic", _ ("Undo History"), NULL);
  GtkWidget *menu = iso_icon_button_new (GTK_TYPE_MENU_BUTTON, "open-menu-symbolic", _ ("Main Menu"), NULL);
  GtkWidget *spacer = gtk_separator_new (GTK_ORIENTATION_HORIZONTAL);

  adw_split_button_set_menu_model (self->open, open_menu);
  iso_commands_bind_button (commands, GTK_WIDGET (self->open), "open");
  iso_history_attach (GTK_MENU_BUTTON (history), self->workspace);
  gtk_menu_button_set_primary (GTK_MENU_BUTTON (menu), TRUE);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (menu), prepare_menu, commands, NULL);
  gtk_widget_add_css_class (spacer, "spacer");
  adw_header_bar_pack_start (self->bar, create_button (commands, "new", "document-new-symbolic", NULL));
  adw_header_bar_pack_start (self->bar, create_button (commands, "save", "document-save-symbolic", NULL));
  adw_header_bar_pack_start (self->bar, spacer);
  adw_header_bar_pack_start (self->bar, create_button (commands, "undo", "edit-undo-symbolic", NULL));
  adw_header_bar_pack_start (self->bar, create_button (commands, "redo", "edit-redo-symbolic", NULL));
  adw_header_bar_pack_start (self->bar, history);
  adw_header_bar_pack_end (self->bar, menu);
  adw_header_bar_pack_end (self->bar, create_button (commands, "help", "help-about-symbolic", NULL));
  adw_header_bar_pack_end (self->bar,
                           create_button (commands, "play", "media-playback-start-symbolic", _ ("Play")));
  adw_header_bar_pack_end (self->bar,
                           create_button (commands, "preview", "iso-preview-symbolic", _ ("Preview")));
}

static void
follow (IsoWindow *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

IsoWindow *
iso_window_new (GtkApplication *application, GSettings *settings)
{
  static const IsoEditors editors = { iso_window_list_files, add_window };
  IsoWindow *self = g_object_new (ISO_TYPE_WINDOW, "application", application, "maximized",
                                  g_settings_get_boolean (settings, "window-maximized"), NULL);
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  self->workspace = iso_workspace_new (GTK_APPLICATION_WINDOW (self), settings);
  self->canvas = iso_canvas_new (self->workspace);
  gtk_overlay_set_child (self->stage, GTK_WIDGET (self->canvas));
  self->focus = iso_focus_new (GTK_WINDOW (self), GTK_WIDGET (self->canvas));
  self->file = iso_map_file_new (self->workspace, &editors);

  follow (self, self->workspace, "toast", G_CALLBACK (show_toast));
  follow (self, self->workspace, "focus-canvas", G_CALLBACK (focus_canvas));
  follow (self, self->workspace, "view-changed", G_CALLBACK (follow_switches));
  follow (self, self->file->document, "notify::modified", G_CALLBACK (update_title));
  follow (self, self->file, "renamed", G_CALLBACK (update_title));
  add_commands (self);
  add_parts (self);
  fill_header_bar (self);
  update_title (self);
  follow_switches (self);
  focus_canvas (self);
  return self;
}

IsoWorkspace *
iso_window_get_workspace (IsoWindow *self)
{
  return self->workspace;
}

IsoCanvas *
iso_window_get_canvas (IsoWindow *self)
{
  return self->canvas;
}

IsoMapFile *
iso_window_get_file (IsoWindow *self)
{
  return self->file;
}

GList *
iso_window_list_files (void)
{
  GList *files = NULL;

  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())); link;
       link = link->next)
    if (ISO_IS_WINDOW (link->data))
      files = g_list_append (files, ISO_WINDOW (link->data)->file);
  return files;
}
