/* The editor's window against Tiled's at 1080p, timed from outside: from the input to the last pixels. Its
 * argument is the editor; with "--bare" it is the empty libadwaita window that launching is set against. */
#include "bench.h"
#include "desk.h"

#include <glib/gstdio.h>
#include <math.h>

#define X 800
#define Y 500
#define QUIET_MS 600
#define N_RUNS 3
#define N_ZOOMS 3 /* 1/8 to 1/32. Below that, the map fits the window and Tiled does not scroll. */

typedef struct
{
  double zoom[N_ZOOMS], scroll[N_ZOOMS], fit, megabytes;
} Times;

static double
read_megabytes (GSubprocess *process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (process));
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_ascii_strtod (strstr (text, "VmRSS:") + strlen ("VmRSS:"), NULL) * 1024 / 1e6;
}

static void
end (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_object_unref (process);
}

static GSubprocess *
launch (const char *program, const char *argument)
{
  screen_start_watching ();
  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, program, argument, NULL);
}

static GSubprocess *
open_large (const char *program, const char *map)
{
  GSubprocess *process = launch (program, map);

  screen_await_stillness (300, 300, 3000);
  screen_resize (screen_find_window (500), 1920, 1080);
  screen_focus (screen_find_window (500));
  screen_move (X, Y);
  screen_await_stillness (X, Y, 2000);
  return process;
}

static double
time_keys (const char *chord)
{
  screen_start_watching ();
  screen_set_keys (chord, TRUE);
  screen_set_keys (chord, FALSE);
  return screen_await_stillness (X - 200, Y - 100, QUIET_MS);
}

/* One notch of the wheel, down and up in turn, with @modifier held. */
static double
time_scroll (const char *modifier)
{
  BenchTimer timer = { 0 };

  screen_set_keys (modifier, TRUE);
  for (; timer.n_runs < N_RUNS; timer.n_runs++)
    {
      g_usleep (G_USEC_PER_SEC / 10);
      screen_start_watching ();
      screen_set_button (timer.n_runs % 2 ? WHEEL_UP : WHEEL_DOWN, TRUE);
      screen_set_button (timer.n_runs % 2 ? WHEEL_UP : WHEEL_DOWN, FALSE);
      timer.times[timer.n_runs] = screen_await_stillness (X - 200, Y - 100, QUIET_MS);
    }
  screen_set_keys (modifier, FALSE);
  return bench_median (&timer);
}

/* @n_steps are the presses of Ctrl+minus that lead from 100% to each zoom. */
static Times
work (const char *program, const char *map, const char *fit, const char *scroll_modifier, const int *n_steps)
{
  GSubprocess *process = open_large (program, map);
  Times times = { 0 };

  time_keys (fit);
  time_keys ("Control_L+0");
  for (int step = 1, zoom = 0; zoom < N_ZOOMS; step++)
    {
      double time = time_keys ("Control_L+minus");

      if (step < n_steps[zoom])
        continue;
      times.zoom[zoom] = time;
      times.scroll[zoom++] = time_scroll (scroll_modifier);
    }
  time_keys ("Control_L+0");
  times.fit = time_keys (fit);
  times.megabytes = read_megabytes (process);
  end (process);
  return times;
}

static double
time_launch (const char *program, const char *argument)
{
  BenchTimer timer = { 0 };

  for (; timer.n_runs < 7; timer.n_runs++)
    {
      GSubprocess *process = launch (program, argument);

      timer.times[timer.n_runs] = screen_await_stillness (300, 300, QUIET_MS);
      end (process);
      screen_await_stillness (300, 300, 50);
    }
  return bench_median (&timer);
}

static void
show_bare_window (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);

  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window),
                                      g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL));
  gtk_window_set_default_size (GTK_WINDOW (window), 1280, 800);
  gtk_window_present (GTK_WINDOW (window));
}

static int
run_bare_window (void)
{
  g_autoptr (AdwApplication) application = adw_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (show_bare_window), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}

static void
keep_tiled_offline (void)
{
  g_autofree char *folder = g_build_filename (g_getenv ("XDG_CONFIG_HOME"), "mapeditor.org", NULL);
  g_autofree char *path = g_build_filename (folder, "tiled.conf", NULL);

  g_mkdir (folder, 0700);
  g_assert_true (
      g_file_set_contents (path, "[Install]\nCheckForUpdates=false\nDisplayNews=false\n", -1, NULL));
}

static void
compare_windows (const char *editor, const char *folder)
{
  static const int tiled_steps[N_ZOOMS] = { 5, 6, 7 };
  g_autoptr (IsoMap) town = bench_generate (ISO_TEST_MAP_TOWN, 1024, FALSE);
  g_autofree char *json = bench_save (town, folder, "town.json"),
                  *tmx = bench_save (town, folder, "town.tmx");
  GSubprocess *empty = open_large (editor, NULL);
  double empty_megabytes = read_megabytes (empty);
  int steps[N_ZOOMS];
  Times ours, tiled;

  end (empty);
  for (int zoom = 0, n_steps = 0; zoom < N_ZOOMS; steps[zoom++] = n_steps)
    while (iso_camera_step_scale (ISO_GRID_DEFAULT, 1, -n_steps) > 1.0 / (8 << zoom))
      n_steps++;
  ours = work (editor, json, "Home", "Shift_L", steps);
  tiled = work ("tiled", tmx, "Control_L+slash", "", tiled_steps);

  bench_heading ("The window on town 1024");
  for (int zoom = 0; zoom < N_ZOOMS; zoom++)
    {
      bench_compare (ours.zoom[zoom], tiled.zoom[zoom], "ms", 4, "Zoom out to 1/%d", 8 << zoom);
      bench_compare (ours.scroll[zoom], tiled.scroll[zoom], "ms", 4, "Scroll a step at 1/%d", 8 << zoom);
    }
  bench_compare (ours.fit, tiled.fit, "ms", 4, "Fit the map");
  bench_compare (ours.megabytes, tiled.megabytes, "MB", 0, "Memory");
  bench_report (ours.megabytes - empty_megabytes, "MB", 60, "  beyond an empty window");
}

int
main (int argc, char **argv)
{
  double bare;

  if (g_str_equal (argv[1], "--bare"))
    return run_bare_window ();
  desk_start_screen (1920, 1080);
  g_setenv ("GTK_A11Y", "none", TRUE);
  keep_tiled_offline ();
  bench_heading ("Launch");
  bare = time_launch (argv[0], "--bare");
  bench_report (bare, "ms", 0, "A bare libadwaita window");
  bench_report (time_launch (argv[1], NULL) - bare, "ms", 100, "The editor, beyond that");
  compare_windows (argv[1], g_getenv ("HOME"));
  desk_stop ();
  return 0;
}
