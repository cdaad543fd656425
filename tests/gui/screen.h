/* A private X server, with real pointer and key events. It knows nothing of the programs that run on it. */
#pragma once

#include "iso-image.h"
#include <gio/gio.h>

enum
{
  BUTTON_LEFT = 1,
  BUTTON_MIDDLE,
  BUTTON_RIGHT,
  WHEEL_UP,
  WHEEL_DOWN,
};

/* Starts Xvfb, which ends with this program, and sets DISPLAY. */
void screen_start (int width, int height);

void screen_move (int x, int y);
void screen_set_button (int button, gboolean is_down);
/* @chord is the names of keys with "+" between them, as in "Control_L+s". They name places on the
 * keyboard, by what the US layout has there. */
void screen_set_keys (const char *chord, gboolean are_down);
/* Gives the server other layouts, as setxkbmap names them: "fr", "us(dvorak)" or "ru,us". */
void screen_set_layout (const char *layout);
/* @text is ASCII, and the layout is the US one. */
void screen_type (const char *text);

/* The top window that shows and is wider than @min_width, or 0. */
gulong screen_find_window (int min_width);
/* There is no window manager to do these. */
void screen_focus (gulong window);
void screen_resize (gulong window, int width, int height);
void screen_get_origin (gulong window, int *x, int *y);

/* Forgets what has been drawn so far. */
void screen_start_watching (void);
/* Waits until @point has been drawn and then left alone for @quiet_ms. Returns when it was last drawn, in
 * milliseconds after the call above, or NAN if it never was. */
double screen_await_stillness (int x, int y, int quiet_ms);

IsoImage *screen_capture (int x, int y, int width, int height);
