#include "iso-presets.h"

#include "iso-palette-target.h"
#include <glib/gi18n-lib.h>

#define BIT(face) (1 << ISO_FACE_##face)

/* The arguments are the faces. */
static void run_preset (gpointer workspace, int faces);

static const IsoCommand presets[ISO_N_PRESETS] = {
  { "preset-floor", N_ ("Floor Brush"), "1", ISO_SECTION_BRUSH, run_preset, .argument = BIT (BOTTOM),
    .starts_group = TRUE },
  { "preset-cube", N_ ("Cube Brush"), "2", ISO_SECTION_BRUSH, run_preset, .argument = ISO_FACES_CUBE },
  { "preset-wall", N_ ("Wall Brush"), "3", ISO_SECTION_BRUSH, run_preset,
    .argument = BIT (BOTTOM) | BIT (WALL_NW) },
  { "preset-corner", N_ ("Corner Brush"), "4", ISO_SECTION_BRUSH, run_preset,
    .argument = BIT (BOTTOM) | BIT (WALL_NW) | BIT (WALL_NE) },
  { "preset-corridor", N_ ("Corridor Brush"), "5", ISO_SECTION_BRUSH, run_preset,
    .argument = BIT (BOTTOM) | BIT (WALL_NW) | BIT (WALL_SE) },
  { "preset-four-walls", N_ ("Four Walls Brush"), "6", ISO_SECTION_BRUSH, run_preset,
    .argument = BIT (BOTTOM) | ISO_FACES_WALLS },
  { "preset-ramp", N_ ("Ramp Brush"), "7", ISO_SECTION_BRUSH, run_preset, .argument = BIT (RAMP_NW) },
  { "preset-ramp-corner", N_ ("Ramp Corner Brush"), "8", ISO_SECTION_BRUSH, run_preset,
    .argument = BIT (RAMP_NW) | BIT (RAMP_NE) },
};

static IsoFaces
turn_faces (IsoFaces faces, int turns)
{
  return iso_faces_orient (faces, iso_orientation_from_turns (turns));
}

static IsoFaces
match_faces (IsoFaces faces, IsoFaces current, int turn)
{
  for (int turns = 0; turns < ISO_N_SIDES; turns++)
    if (turn_faces (faces, turns) == current)
      return current;
  return turn_faces (faces, -turn);
}

static void
run_preset (gpointer workspace, int faces)
{
  IsoFaceState state = iso_palette_get_faces (workspace);
  IsoFaces result = match_faces (faces, state.in_all, iso_workspace_get_turn (workspace));

  if (result == state.in_all && result == state.in_some)
    result = turn_faces (result, 1);
  iso_palette_edit_faces (workspace, result, ISO_FACES_ALL & ~result, NULL);
  iso_palette_take_up_brush (workspace);
}

const char *
iso_preset_get_title (IsoPreset self)
{
  return _ (presets[self].label);
}

char *
iso_preset_dup_tooltip (IsoPreset self)
{
  gboolean turns = turn_faces (presets[self].argument, 1) != presets[self].argument;

  /* Translators: a preset and its key. */
  return g_strdup_printf (turns ? _ ("%s (%s)\nChoose it again to turn it") : _ ("%s (%s)"),
                          iso_preset_get_title (self), presets[self].shortcuts);
}

IsoFaces
iso_preset_get_faces (IsoPreset self, IsoFaces current, int turn)
{
  return match_faces (presets[self].argument, current, turn);
}

void
iso_preset_apply (IsoPreset self, IsoWorkspace *workspace)
{
  run_preset (workspace, presets[self].argument);
}

void
iso_presets_add_commands (IsoWorkspace *workspace)
{
  iso_commands_add (iso_workspace_get_commands (workspace), presets, ISO_N_PRESETS, workspace);
}
