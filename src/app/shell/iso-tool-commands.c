/* Choosing tools, and turning what they place. */
#include "iso-shell.h"

#include <glib/gi18n-lib.h>

static const char *
get_command_name (IsoToolId id)
{
  g_autofree char *name = g_strconcat ("tool-", iso_tool_get (id)->name, NULL);

  return g_intern_string (name);
}

static void
choose_tool (gpointer workspace, int tool)
{
  iso_toolbox_set_tool (iso_workspace_get_toolbox (workspace), tool);
}

static gboolean
is_tool_chosen (gpointer workspace, int tool)
{
  return iso_toolbox_get_tool (iso_workspace_get_toolbox (workspace)) == (IsoToolId) tool;
}

static void
orient (gpointer workspace, int index)
{
  const IsoOrientation ways[] = { iso_orientation_from_turns (1), iso_orientation_from_turns (-1),
                                  ISO_ORIENTATION_MIRROR_X, ISO_ORIENTATION_MIRROR_Y };
  g_autoptr (GError) error = NULL;

  iso_toolbox_orient (iso_workspace_get_toolbox (workspace), ways[index], &error);
  iso_workspace_report (workspace, error);
}

static gboolean
is_option_on (gpointer workspace, int option)
{
  return iso_toolbox_get_option (iso_workspace_get_toolbox (workspace), option);
}

static void
flip_option (gpointer workspace, int option)
{
  iso_toolbox_set_option (iso_workspace_get_toolbox (workspace), option, !is_option_on (workspace, option));
}

/* Steps the tool's first option. A choice goes round. */
static void
step_option (gpointer workspace, int step)
{
  IsoToolbox *toolbox = iso_workspace_get_toolbox (workspace);
  const IsoTool *tool = iso_tool_get (iso_toolbox_get_tool (toolbox));
  const IsoOption *option = iso_option_get (tool->options[0]);
  int value = iso_toolbox_get_option (toolbox, tool->options[0]) + step;

  if (tool->n_options > 0)
    iso_toolbox_set_option (
        toolbox, tool->options[0],
        option->kind == ISO_OPTION_NUMBER ? value : (value + option->max + 1) % (option->max + 1));
}

#define GESTURE(label, how)                                                                                  \
  {                                                                                                          \
    NULL, label, NULL, ISO_SECTION_POINTER, .gesture = (how)                                                 \
  }

static const IsoCommand commands[] = {
  GESTURE (N_ ("Use the Tool"), N_ ("Left drag")),
  GESTURE (N_ ("Add the Brush’s Faces to a Cell"), N_ ("Shift+drag")),
  GESTURE (N_ ("Erase"), N_ ("Right drag")),
  GESTURE (N_ ("Pick Up a Tile"), N_ ("Alt+click")),
  GESTURE (N_ ("Add to the Selection"), N_ ("Shift+drag")),
  GESTURE (N_ ("Subtract From the Selection"), N_ ("Ctrl+drag")),
  GESTURE (N_ ("Pan"), N_ ("Middle drag, Space+drag or two fingers")),
  GESTURE (N_ ("Zoom"), N_ ("Wheel or pinch")),
  GESTURE (N_ ("Move the Cell Cursor"), N_ ("Arrow keys")),
  GESTURE (N_ ("Use the Tool at the Cursor"), N_ ("Enter; twice for a shape")),
  GESTURE (N_ ("Erase at the Cursor"), N_ ("Backspace")),
  { "turn-brush", N_ ("Turn Brush or Selection"), "z", ISO_SECTION_BRUSH, orient, .argument = 0 },
  { "turn-brush-back", N_ ("Turn It the Other Way"), "<Shift>z", ISO_SECTION_BRUSH, orient, .argument = 1 },
  { "mirror-x", N_ ("Mirror Along X"), "x", ISO_SECTION_BRUSH, orient, .argument = 2 },
  { "mirror-y", N_ ("Mirror Along Y"), "y", ISO_SECTION_BRUSH, orient, .argument = 3 },
  { "face-mode", N_ ("Build on Faces"), "q", ISO_SECTION_BRUSH, flip_option, NULL, is_option_on,
    ISO_OPTION_FACE_MODE, .starts_group = TRUE },
  { "option-up", N_ ("Step the Tool’s First Option Up"), "period", ISO_SECTION_BRUSH, step_option,
    .argument = 1 },
  { "option-down", N_ ("Step the Tool’s First Option Down"), "comma", ISO_SECTION_BRUSH, step_option,
    .argument = -1 },
};

void
iso_tool_commands_add (IsoWorkspace *workspace)
{
  IsoCommands *table = iso_workspace_get_commands (workspace);

  iso_commands_add (table, commands, G_N_ELEMENTS (commands), workspace);
  for (IsoToolId id = 0; id < ISO_N_TOOLS; id++)
    iso_commands_add (table,
                      &(IsoCommand){ get_command_name (id), iso_tool_get (id)->label, iso_tool_get (id)->key,
                                     ISO_SECTION_TOOLS, choose_tool, NULL, is_tool_chosen, id },
                      1, workspace);
}

GtkWidget *
iso_tool_strip_new (IsoCommands *table)
{
  GtkWidget *strip = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (strip, "tool-strip");
  for (IsoToolId id = 0; id < ISO_N_TOOLS; id++)
    {
      if (iso_tool_get (id)->traits & ISO_TRAIT_STARTS_GROUP)
        gtk_box_append (GTK_BOX (strip), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
      gtk_box_append (GTK_BOX (strip), iso_commands_create_button (table, get_command_name (id),
                                                                   iso_tool_get (id)->icon_name));
    }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", strip, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
}
