/* The longest time for which each command keeps the real window from answering, on a large map. */
#include "bench.h"
#include "desk.h"

#define N_RECORDS 5000

static gint64 last_poll, longest;

/* The main loop polls whenever it is ready for input. */
static int
time_poll (GPollFD *files, guint n_files, int timeout)
{
  int n_ready;

  longest = MAX (longest, g_get_monotonic_time () - last_poll);
  n_ready = g_poll (files, n_files, timeout);
  last_poll = g_get_monotonic_time ();
  return n_ready;
}

static void
restart (void)
{
  last_poll = g_get_monotonic_time ();
  longest = 0;
}

static void
report (const char *what)
{
  for (int i = 0; i < 5; i++)
    desk_settle ();
  bench_report ((double) longest / 1000, "ms", 100, "%s", what);
  restart ();
}

static void
press_each (const char *const (*rows)[2], gsize n_rows)
{
  for (gsize i = 0; i < n_rows; i++)
    {
      desk_press (rows[i][0]);
      report (rows[i][1]);
    }
}

static IsoMap *
make_crowded_town (void)
{
  g_autoptr (IsoMap) town = bench_generate (ISO_TEST_MAP_TOWN, 1024, TRUE);
  g_autoptr (IsoDraft) draft = iso_draft_new (town);

  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_START, .position = { 512.5, 512.5, 0 } });
  for (int i = 0; i < N_RECORDS; i++)
    {
      g_autofree char *name = g_strdup_printf ("Thing %d", i);
      IsoMaterialId material =
          iso_draft_add_material (draft, &(IsoMaterial){ name, 0xff000000U | i * 3331U });

      iso_draft_add_object (draft, &(IsoObject){ name,
                                                 i % 2 ? ISO_OBJECT_BOX : ISO_OBJECT_MARKER,
                                                 { i * 37 % 1024, 16 * (i % 64), 0 },
                                                 { 0.5, 0.5, 0.5 },
                                                 material });
    }
  return iso_test_commit (draft);
}

int
main (void)
{
  static const char *const viewing[][2] = {
    { "bracketright", "Turn the view" },
    { "Control_L+m", "Show the minimap" },
    { "Shift_L+c", "Hide the levels above" },
    { "Shift_L+c", "Show them again" },
    { "Control_L+r", "Show what cannot be reached" },
    { "Control_L+r", "Hide that" },
    { "Alt_L+7", "List the objects" },
    { "Alt_L+1", "List the materials" },
    { "Control_L+0", "Zoom to 100%" },
    { "Home", "Fit the map" },
  };
  static const char *const editing[][2] = {
    { "Control_L+a", "Select all" },
    { "Control_L+c", "Copy" },
    { "Control_L+Right", "Move" },
    { "z", "Turn" },
    { "Delete", "Delete" },
    { "Control_L+z", "Undo" },
    { "Escape", "Select nothing" },
    { "Control_L+s", "Save" },
    { "Control_L+e", "Open the export dialog" },
    { "Escape", "Close it" },
    { "F6", "Play" },
    { "Escape", "Stop playing" },
    { "F5", "Preview" },
  };
  g_autoptr (IsoMap) town = make_crowded_town ();
  g_autofree char *path = NULL;
  Desk desk;

  desk_start (1920, 1080);
  desk_set_up (&desk, NULL);
  desk_resize (&desk, 1920, 1080);
  path = bench_save (town, desk.folder, "town.json");
  g_main_context_set_poll_func (NULL, time_poll);
  bench_heading ("The longest stall of the window, on town 1024 with 5,000 materials and objects");
  restart ();
  desk_launch (path);
  desk_wait_until (desk_get_path (&desk));
  report ("Open");
  desk_drag (&desk, (IsoPoint){ 100, 100, 0 }, (IsoPoint){ 900, 800, 0 }, BUTTON_LEFT);
  report ("Paint across the map");
  press_each (viewing, G_N_ELEMENTS (viewing));
  iso_workspace_focus_canvas (desk.workspace);
  press_each (editing, G_N_ELEMENTS (editing));
  desk_tear_down (&desk, NULL);
  desk_stop ();
  return 0;
}
