/* The common sets of faces. */
#pragma once

#include "iso-workspace.h"

typedef enum
{
  ISO_PRESET_FLOOR,
  ISO_PRESET_CUBE,
  ISO_PRESET_WALL,
  ISO_PRESET_CORNER,
  ISO_PRESET_CORRIDOR,
  ISO_PRESET_FOUR_WALLS,
  ISO_PRESET_RAMP,
  ISO_PRESET_RAMP_CORNER,
  ISO_N_PRESETS,
} IsoPreset;

const char *iso_preset_get_title (IsoPreset self);
char *iso_preset_dup_tooltip (IsoPreset self);
/* That is @current if it is the preset in any turn, or else the preset as it looks in a view at @turn. */
IsoFaces iso_preset_get_faces (IsoPreset self, IsoFaces current, int turn);
/* Gives it to what the palette edits, or turns that if it has it already. */
void iso_preset_apply (IsoPreset self, IsoWorkspace *workspace);

/* A command for each, on the keys 1 to 8. */
void iso_presets_add_commands (IsoWorkspace *workspace);
