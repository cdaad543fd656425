#include "desk.h"

#include "iso-application.h"
#include <cairo.h>
#include <gdk/x11/gdkx.h>

static IsoTestFolder *home;
/* A page of a stack, a popover or a dialog gets its size and its first frame within this many. */
#define FRAMES_TO_SETTLE 2

void
desk_start_screen (int width, int height)
{
  static const char *const folders[] = { "HOME",           "XDG_DATA_HOME",
                                         "XDG_STATE_HOME", "XDG_CONFIG_HOME",
                                         "XDG_CACHE_HOME", "XDG_RUNTIME_DIR" };
  static const char *const settings[][2] = {
    { "GDK_BACKEND", "x11" },
    { "GTK_A11Y", "test" },
    { "GSK_RENDERER", "cairo" },
    { "GSETTINGS_BACKEND", "memory" },
    { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "GIO_USE_VFS", "local" },
    { "GTK_USE_PORTAL", "0" },
  };

  home = iso_test_folder_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    g_setenv (settings[i][0], settings[i][1], TRUE);
  screen_start (width, height);
}

void
desk_start (int width, int height)
{
  desk_start_screen (width, height);
  g_assert_true (g_application_register (G_APPLICATION (iso_application_new ()), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE,
                "gtk-double-click-time", 0, "gtk-font-name", "Cantarell 11", NULL);
}

void
desk_stop (void)
{
  g_clear_pointer (&home, iso_test_folder_free);
}

int
desk_run_tests (void)
{
  int status;

  desk_start (2560, 1600);
  status = g_test_run ();
  desk_stop ();
  return status;
}

static gulong
get_xid (GtkWidget *widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

static GPtrArray *
list_windows (void)
{
  GListModel *all = gtk_window_get_toplevels ();
  GPtrArray *windows = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (all, i);

      if (gtk_widget_get_mapped (window))
        g_ptr_array_add (windows, g_steal_pointer (&window));
    }
  return windows;
}

GtkWindow *
desk_get_front (void)
{
  g_autoptr (GPtrArray) windows = list_windows ();

  return windows->len ? windows->pdata[windows->len - 1] : NULL;
}

const char *
desk_get_title (void)
{
  return gtk_window_get_title (desk_get_front ()) ? gtk_window_get_title (desk_get_front ()) : "";
}

guint
desk_count_windows (void)
{
  g_autoptr (GPtrArray) windows = list_windows ();

  return windows->len;
}

static void
take_events (void)
{
  gdk_display_sync (gdk_display_get_default ());
  /* A play test never runs out of things to do. */
  for (int i = 0; i < 200 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

static void
await_frame (GtkWindow *window)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (GTK_WIDGET (window)));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  while (gdk_frame_clock_get_frame_counter (clock) == frame && desk_get_front () == window)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (500);
}

void
desk_settle (void)
{
  static gulong focused;

  for (int n_calm = 0; n_calm < FRAMES_TO_SETTLE; n_calm++)
    {
      GtkWindow *front;

      take_events ();
      front = desk_get_front ();
      if (!front)
        return;
      if (get_xid (GTK_WIDGET (front)) != focused)
        screen_focus (focused = get_xid (GTK_WIDGET (front)));
      await_frame (front);
      if (desk_get_front () != front
          || (ISO_IS_WINDOW (front) && !iso_canvas_is_settled (iso_window_get_canvas (ISO_WINDOW (front)))))
        n_calm = -1;
    }
  take_events ();
}

void
desk_set_up (Desk *self, gconstpointer data)
{
  self->folder = iso_test_folder_new ();
  self->window = iso_application_add_window (ISO_APPLICATION (g_application_get_default ()));
  self->workspace = g_object_ref (iso_window_get_workspace (self->window));
  self->document = iso_workspace_get_document (self->workspace);
  self->toolbox = iso_workspace_get_toolbox (self->workspace);
  self->view = iso_canvas_get_view (iso_window_get_canvas (self->window));
  g_object_add_weak_pointer (G_OBJECT (self->window), (gpointer *) &self->window);
  screen_move (0, 0);
  gtk_window_present (GTK_WINDOW (self->window));
  desk_settle ();
}

void
desk_tear_down (Desk *self, gconstpointer data)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;
  GSettings *settings = iso_workspace_get_settings (self->workspace);

  for (GtkWindow *front; (front = desk_get_front ()); desk_settle ())
    gtk_window_destroy (front);
  /* Nothing may keep a closed window or its map alive. */
  desk_wait_until (!self->window && G_OBJECT (self->workspace)->ref_count == 1);
  g_assert_finalize_object (self->workspace);
  iso_test_folder_free (self->folder);
  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key; key++)
    g_settings_reset (settings, *key);
}

GPtrArray *
desk_list_widgets (GtkWidget *widget)
{
  GPtrArray *widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, widget);
  for (guint i = 0; i < widgets->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child;
         child = gtk_widget_get_next_sibling (child))
      if (gtk_widget_get_mapped (child))
        g_ptr_array_add (widgets, child);
  return widgets;
}

GtkWidget *
desk_find (const char *text)
{
  return desk_find_in (GTK_WIDGET (desk_get_front ()), text);
}

GtkWidget *
desk_find_in (GtkWidget *parent, const char *text)
{
  g_autoptr (GPtrArray) widgets = desk_list_widgets (parent);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (g_str_equal (gtk_widget_get_name (widget), text)
          || g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0
          || (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text)))
        return widget;
    }
  return NULL;
}

IsoPixel
desk_locate (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget), left, top;
  double shift_x, shift_y;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y);
  gtk_native_get_surface_transform (native, &shift_x, &shift_y);
  screen_get_origin (get_xid (widget), &left, &top);
  return (IsoPixel){ left + (int) ((x + shift_x) * scale), top + (int) ((y + shift_y) * scale) };
}

void
desk_press (const char *chord)
{
  screen_set_keys (chord, TRUE);
  screen_set_keys (chord, FALSE);
  desk_settle ();
}

void
desk_type (const char *text)
{
  screen_type (text);
  desk_settle ();
}

static void
move_in (GtkWidget *widget, double x, double y)
{
  IsoPixel at = desk_locate (widget, x, y);

  screen_move ((int) at.x, (int) at.y);
  desk_settle ();
}

static void
set_button (int button, gboolean is_down)
{
  screen_set_button (button, is_down);
  desk_settle ();
}

void
desk_click_on (const char *text)
{
  GtkWidget *widget = desk_find (text);

  if (!widget)
    g_error ("“%s” is not in the window “%s”", text, desk_get_title ());
  desk_click_widget (widget);
}

void
desk_click_widget (GtkWidget *widget)
{
  move_in (widget, gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0);
  set_button (BUTTON_LEFT, TRUE);
  set_button (BUTTON_LEFT, FALSE);
}

void
desk_move (Desk *self, IsoPoint point)
{
  graphene_point_t at = iso_map_view_project (self->view, point);

  g_assert_true (gtk_widget_contains (GTK_WIDGET (self->view), at.x, at.y));
  move_in (GTK_WIDGET (self->view), at.x, at.y);
}

void
desk_drag (Desk *self, IsoPoint from, IsoPoint to, int button)
{
  desk_move (self, from);
  set_button (button, TRUE);
  desk_move (self, to);
  set_button (button, FALSE);
}

void
desk_click (Desk *self, IsoPoint point, int button)
{
  desk_drag (self, point, point, button);
}

void
desk_choose_file (const char *path)
{
  gboolean saves;

  desk_wait_until (GTK_IS_FILE_CHOOSER (desk_get_front ()));
  saves = gtk_file_chooser_get_action (GTK_FILE_CHOOSER (desk_get_front ())) == GTK_FILE_CHOOSER_ACTION_SAVE;
  desk_press (saves ? "Control_L+a" : "Control_L+l");
  desk_wait_until (GTK_IS_TEXT (gtk_window_get_focus (desk_get_front ())));
  /* Typing it would race with the chooser's completion. */
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (desk_get_front ())), path);
  /* The chooser ignores Enter until it has read the folder, and each Enter makes it
   * start its checks again. */
  for (int round = 0; GTK_IS_FILE_CHOOSER (desk_get_front ()); round++)
    {
      g_assert_cmpint (round, <, 2000);
      if (round % 50 == 2)
        desk_press ("Return");
      desk_settle ();
    }
}

void
desk_launch (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (g_application_get_default (), &file, 1, "");
  desk_settle ();
}

void
desk_open (Desk *self, const char *path)
{
  desk_press ("Control_L+o");
  desk_choose_file (path);
  desk_wait_until (g_strcmp0 (desk_get_path (self), path) == 0);
}

void
desk_save_as (Desk *self, const char *path)
{
  desk_press ("Control_L+Shift_L+s");
  desk_choose_file (path);
  desk_wait_until (g_strcmp0 (desk_get_path (self), path) == 0);
}

void
desk_resize (Desk *self, int width, int height)
{
  screen_resize (get_xid (GTK_WIDGET (self->window)), width, height);
  desk_wait_until (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (self->window)))
                       * gtk_widget_get_scale_factor (GTK_WIDGET (self->window))
                   == width);
}

const char *
desk_get_path (Desk *self)
{
  return iso_window_get_file (self->window)->origin.path;
}

const IsoMap *
desk_get_map (Desk *self)
{
  return iso_document_get_map (self->document);
}

IsoFaces
desk_get_faces (Desk *self, int x, int y, int z)
{
  return iso_test_get_faces (desk_get_map (self), (IsoCell){ x, y, z });
}

IsoImage *
desk_capture (GtkWidget *widget)
{
  IsoPixel corner = desk_locate (widget, 0, 0);
  int scale = gtk_widget_get_scale_factor (widget);

  return screen_capture ((int) corner.x, (int) corner.y, gtk_widget_get_width (widget) * scale,
                         gtk_widget_get_height (widget) * scale);
}

void
desk_photograph (const char *name)
{
  const char *folder = g_getenv ("ISO_SCREENSHOTS");
  g_autofree char *path = folder ? g_strconcat (folder, "/", name, ".png", NULL) : NULL;
  g_autoptr (IsoImage) image = folder ? desk_capture (GTK_WIDGET (desk_get_front ())) : NULL;
  cairo_surface_t *surface;

  if (!image)
    return;
  surface = cairo_image_surface_create_for_data ((guchar *) image->pixels, CAIRO_FORMAT_RGB24, image->width,
                                                 image->height, image->width * (int) sizeof (IsoColor));
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
}
