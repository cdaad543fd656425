/* Moving about the map, and the switches that say how it is shown. */
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

static GSettings *
get_settings (IsoCanvas *canvas)
{
  return iso_workspace_get_settings (iso_canvas_get_workspace (canvas));
}

static void
step_level (gpointer canvas, int step)
{
  IsoToolbox *toolbox = iso_workspace_get_toolbox (iso_canvas_get_workspace (canvas));

  iso_toolbox_set_level (toolbox, iso_toolbox_get_level (toolbox) + step);
}

static void
turn (gpointer canvas, int step)
{
  IsoWorkspace *workspace = iso_canvas_get_workspace (canvas);

  iso_driver_cancel (iso_workspace_get_driver (workspace));
  iso_workspace_set_turn (workspace, step ? iso_workspace_get_turn (workspace) + step : 0);
}

static void
zoom (gpointer canvas, int steps)
{
  iso_map_view_step_zoom (iso_canvas_get_view (canvas), steps);
}

static void
fit (gpointer canvas, int argument)
{
  iso_workspace_show_all (iso_canvas_get_workspace (canvas));
}

static gboolean
is_on (gpointer canvas, int which)
{
  return (iso_workspace_get_switches (iso_canvas_get_workspace (canvas)) & which) != 0;
}

static void
flip (gpointer canvas, int which)
{
  IsoWorkspace *workspace = iso_canvas_get_workspace (canvas);

  iso_workspace_set_switches (workspace, which, !is_on (canvas, which));
  g_settings_set_flags (get_settings (canvas), "sight",
                        iso_workspace_get_switches (workspace) & ISO_SWITCH_PREFERENCES);
}

static gboolean
is_dark (gpointer canvas, int argument)
{
  return g_settings_get_boolean (get_settings (canvas), "dark-style");
}

static void
flip_dark (gpointer canvas, int argument)
{
  g_settings_set_boolean (get_settings (canvas), "dark-style", !is_dark (canvas, 0));
}

#define SWITCH(name, label, key, which) name, label, key, ISO_SECTION_VIEW, flip, NULL, is_on, which

static const IsoCommand commands[] = {
  { "level-up", N_ ("One Level Up"), "Page_Up|KP_Page_Up", ISO_SECTION_NAVIGATION, step_level,
    .argument = 1 },
  { "level-down", N_ ("One Level Down"), "Page_Down|KP_Page_Down", ISO_SECTION_NAVIGATION, step_level,
    .argument = -1 },
  { "turn-left", N_ ("Turn the View Anticlockwise"), "bracketleft", ISO_SECTION_NAVIGATION, turn,
    .argument = -1, .starts_group = TRUE },
  { "turn-right", N_ ("Turn the View Clockwise"), "bracketright", ISO_SECTION_NAVIGATION, turn,
    .argument = 1 },
  { "turn-north", N_ ("Turn North to the Top"), NULL, ISO_SECTION_NAVIGATION, turn },
  { "zoom-in", N_ ("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", ISO_SECTION_NAVIGATION, zoom,
    .argument = 1, .starts_group = TRUE },
  { "zoom-out", N_ ("Zoom Out"), "<Control>minus|<Control>KP_Subtract", ISO_SECTION_NAVIGATION, zoom,
    .argument = -1 },
  { "zoom-reset", N_ ("Actual Size"), "<Control>0|<Control>KP_0", ISO_SECTION_NAVIGATION, zoom },
  { "fit", N_ ("Fit the Map"), "Home|KP_Home", ISO_SECTION_NAVIGATION, fit },
  { SWITCH ("fade-above", N_ ("Fade the Levels Above"), "c", ISO_SWITCH_FADE_ABOVE) },
  { SWITCH ("hide-above", N_ ("Hide the Levels Above"), "<Shift>c", ISO_SWITCH_HIDE_ABOVE) },
  { SWITCH ("drop-walls", N_ ("Drop the Near Walls"), "n", ISO_SWITCH_DROP_WALLS) },
  { SWITCH ("grid", N_ ("Grid"), "<Control>g", ISO_SWITCH_GRID), .starts_group = TRUE },
  { SWITCH ("axes", N_ ("Axes"), NULL, ISO_SWITCH_AXES) },
  { SWITCH ("rules", N_ ("Blocked Cells and Areas"), "<Control>b", ISO_SWITCH_RULES) },
  { SWITCH ("reach", N_ ("Unreachable Places"), "<Control>r", ISO_SWITCH_REACH) },
  { SWITCH ("minimap", N_ ("Minimap"), "<Control>m", ISO_SWITCH_MINIMAP), .starts_group = TRUE },
  { SWITCH ("sidebar", N_ ("Sidebar"), "F9", ISO_SWITCH_SIDEBAR) },
  { "dark-style", N_ ("Always Use the Dark Style"), NULL, ISO_SECTION_VIEW, flip_dark, NULL, is_dark },
};

void
iso_view_commands_add (IsoCanvas *canvas)
{
  IsoWorkspace *workspace = iso_canvas_get_workspace (canvas);
  IsoCommands *table = iso_workspace_get_commands (workspace);

  iso_workspace_set_switches (workspace, g_settings_get_flags (get_settings (canvas), "sight"), TRUE);
  iso_commands_add (table, commands, G_N_ELEMENTS (commands), canvas);
  g_signal_connect_object (get_settings (canvas), "changed::dark-style", G_CALLBACK (iso_commands_update),
                           table, G_CONNECT_SWAPPED);
}
