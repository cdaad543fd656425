/* The real editor, run inside the test on a screen of its own, and worked as a user would. */
#pragma once

#include "iso-test.h"
#include "iso-window.h"
#include "screen.h"

typedef struct
{
  IsoWindow *window;
  IsoWorkspace *workspace;
  IsoDocument *document;
  IsoToolbox *toolbox;
  IsoMapView *view;
  IsoTestFolder *folder;
} Desk;

/* Starts the screen, with a home folder that desk_stop() removes. The second starts the application too. */
void desk_start_screen (int width, int height);
void desk_start (int width, int height);
void desk_stop (void);
/* g_test_run() between those two. */
int desk_run_tests (void);
/* Opens a window, and closes every window. */
void desk_set_up (Desk *self, gconstpointer data);
void desk_tear_down (Desk *self, gconstpointer data);
#define desk_add_test(path, test) g_test_add (path, Desk, NULL, desk_set_up, test, desk_tear_down)

/* Lets the editor take all the input so far, and draw its effect. Each action below ends with it. */
void desk_settle (void);
#define desk_wait_until(condition)                                                                           \
  for (gint64 deadline = g_get_monotonic_time () + 120 * G_TIME_SPAN_SECOND; desk_settle (), !(condition);)  \
  g_assert_true (g_get_monotonic_time () < deadline || (condition))

/* The window that was opened last, which gets the keys. */
GtkWindow *desk_get_front (void);
const char *desk_get_title (void);
guint desk_count_windows (void);
/* The first widget in the front window that shows, and has that name, tooltip or label. */
GtkWidget *desk_find (const char *text);
GtkWidget *desk_find_in (GtkWidget *parent, const char *text);
/* Every widget in @widget that shows. */
GPtrArray *desk_list_widgets (GtkWidget *widget);
/* Where a point of @widget is on the screen. */
IsoPixel desk_locate (GtkWidget *widget, double x, double y);

void desk_press (const char *chord);
void desk_type (const char *text);
void desk_click_on (const char *text);
void desk_click_widget (GtkWidget *widget);
/* These aim at a point of the map, on the canvas. */
void desk_move (Desk *self, IsoPoint point);
void desk_click (Desk *self, IsoPoint point, int button);
void desk_drag (Desk *self, IsoPoint from, IsoPoint to, int button);
/* Answers the file chooser that is opening. */
void desk_choose_file (const char *path);
/* What `isofacet PATH` does. */
void desk_launch (const char *path);
void desk_open (Desk *self, const char *path);
void desk_save_as (Desk *self, const char *path);
void desk_resize (Desk *self, int width, int height);

/* The file that the map was last read from or saved to, or NULL. */
const char *desk_get_path (Desk *self);
const IsoMap *desk_get_map (Desk *self);
IsoFaces desk_get_faces (Desk *self, int x, int y, int z);
/* What @widget shows on the screen. */
IsoImage *desk_capture (GtkWidget *widget);
/* Writes the front window to NAME.png in the folder ISO_SCREENSHOTS, if that is set. */
void desk_photograph (const char *name);
