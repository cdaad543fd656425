#include "screen.h"

#include "iso-test.h"
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <math.h>
#include <sys/prctl.h>

#define PATIENCE_MS 20000

static Display *display;
static XkbDescPtr us_keyboard;
static Damage damage;
static gint64 watch_start;

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

/* A window may go at any moment. */
static int
ignore_error (Display *from, XErrorEvent *event)
{
  return 0;
}

void
screen_start (int width, int height)
{
  g_autofree char *size = g_strdup_printf ("%dx%dx24", width, height);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) server = NULL;
  g_autoptr (GDataInputStream) lines = NULL;
  g_autofree char *number = NULL, *name = NULL;

  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  server = g_subprocess_launcher_spawn (launcher, &error, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-r",
                                        "-screen", "0", size, NULL);
  g_assert_no_error (error);
  lines = g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));
  number = g_data_input_stream_read_line (lines, NULL, NULL, NULL);
  g_assert_nonnull (number);
  name = g_strconcat (":", number, NULL);
  g_setenv ("DISPLAY", name, TRUE);
  display = XOpenDisplay (name);
  g_assert_nonnull (display);
  XSetErrorHandler (ignore_error);
  us_keyboard = XkbGetMap (display, XkbKeySymsMask, XkbUseCoreKbd);
}

void
screen_move (int x, int y)
{
  XTestFakeMotionEvent (display, 0, x, y, CurrentTime);
  XSync (display, False);
}

void
screen_set_button (int button, gboolean is_down)
{
  XTestFakeButtonEvent (display, button, is_down, CurrentTime);
  XSync (display, False);
}

void
screen_set_layout (const char *layout)
{
  iso_test_run_well (NULL, ISO_COMMAND ("setxkbmap", "-layout", layout));
}

static int
find_key (KeySym symbol)
{
  for (int level = 0; level < 2; level++)
    for (int code = us_keyboard->min_key_code; code <= us_keyboard->max_key_code; code++)
      if (level < XkbKeyNumSyms (us_keyboard, code) && XkbKeySym (us_keyboard, code, level) == symbol)
        return code;
  g_error ("No key has the symbol %#lx", symbol);
}

static void
set_key (KeySym symbol, gboolean is_down)
{
  XTestFakeKeyEvent (display, find_key (symbol), is_down, CurrentTime);
  XSync (display, False);
}

void
screen_set_keys (const char *chord, gboolean are_down)
{
  g_auto (GStrv) names = g_strsplit (chord, "+", -1);
  guint n_names = g_strv_length (names);

  for (guint i = 0; i < n_names; i++)
    set_key (XStringToKeysym (names[are_down ? i : n_names - 1 - i]), are_down);
}

void
screen_type (const char *text)
{
  for (const guchar *at = (const guchar *) text; *at; at++)
    {
      gboolean is_shifted = XkbKeySym (us_keyboard, find_key (*at), 0) != *at;

      if (is_shifted)
        set_key (XK_Shift_L, TRUE);
      set_key (*at, TRUE);
      set_key (*at, FALSE);
      if (is_shifted)
        set_key (XK_Shift_L, FALSE);
    }
}

gulong
screen_find_window (int min_width)
{
  Window root, parent, *children, found = 0;
  XWindowAttributes attributes;
  guint n_children;

  XQueryTree (display, DefaultRootWindow (display), &root, &parent, &children, &n_children);
  for (guint i = 0; i < n_children; i++)
    if (XGetWindowAttributes (display, children[i], &attributes) && attributes.map_state == IsViewable
        && attributes.width > min_width)
      found = children[i];
  XFree (children);
  return found;
}

void
screen_focus (gulong window)
{
  XSetInputFocus (display, window, RevertToPointerRoot, CurrentTime);
  XSync (display, False);
}

void
screen_resize (gulong window, int width, int height)
{
  XMoveResizeWindow (display, window, 0, 0, width, height);
  XSync (display, False);
}

void
screen_get_origin (gulong window, int *x, int *y)
{
  Window child;

  XTranslateCoordinates (display, window, DefaultRootWindow (display), 0, 0, x, y, &child);
}

void
screen_start_watching (void)
{
  if (!damage)
    damage = XDamageCreate (display, DefaultRootWindow (display), XDamageReportRawRectangles);
  XSync (display, True);
  watch_start = g_get_monotonic_time ();
}

double
screen_await_stillness (int x, int y, int quiet_ms)
{
  double last = NAN, now = 0;
  int first_event, first_error;

  XDamageQueryExtension (display, &first_event, &first_error);
  while (now < (isnan (last) ? PATIENCE_MS : last + quiet_ms))
    {
      XEvent event = { 0 };
      const XRectangle *area = &((XDamageNotifyEvent *) &event)->area;

      if (XPending (display))
        XNextEvent (display, &event);
      else
        g_poll (&(GPollFD){ ConnectionNumber (display), G_IO_IN }, 1, 20);
      now = (double) (g_get_monotonic_time () - watch_start) / 1000;
      if (event.type == first_event + XDamageNotify && x >= area->x && x < area->x + area->width
          && y >= area->y && y < area->y + area->height)
        last = now;
    }
  return last;
}

IsoImage *
screen_capture (int x, int y, int width, int height)
{
  XImage *shown = XGetImage (display, DefaultRootWindow (display), x, y, width, height, AllPlanes, ZPixmap);
  IsoImage *image = iso_image_new (width, height);

  g_assert_nonnull (shown);
  for (gsize i = 0; i < (gsize) width * height; i++)
    image->pixels[i] = ((const guint32 *) shown->data)[i] | 0xff000000U;
  XDestroyImage (shown);
  return image;
}
