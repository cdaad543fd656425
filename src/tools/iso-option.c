#include "iso-option.h"

#include <glib/gi18n-lib.h>

#define OPTION(id, name, label, tooltip, ...) [ISO_OPTION_##id] = { name, label, tooltip, __VA_ARGS__ }
#define TOGGLE(id, name, label, tooltip, initial)                                                            \
  OPTION (id, name, label, tooltip, ISO_OPTION_TOGGLE, FALSE, TRUE, initial)
#define NUMBER(id, name, label, tooltip, min, max, initial)                                                  \
  OPTION (id, name, label, tooltip, ISO_OPTION_NUMBER, min, max, initial)
#define CHOICE(id, name, label, tooltip, ...)                                                                \
  OPTION (id, name, label, tooltip, ISO_OPTION_CHOICE, 0,                                                    \
          G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })) - 1, .choices = { __VA_ARGS__ })

static const IsoOption options[ISO_N_OPTIONS] = {
  TOGGLE (FACE_MODE, "face-mode", N_ ("On Faces"),
          N_ ("Build onto the surface under the pointer, at any level, and erase one face at a time"), FALSE),
  NUMBER (BRUSH_SIZE, "brush-size", N_ ("Size"), N_ ("The width of the brush, in cells"), 1, 64, 1),
  NUMBER (BOX_HEIGHT, "box-height", N_ ("Height"), N_ ("The height of the box, in levels"), 1, 256, 1),
  TOGGLE (BOX_HOLLOW, "box-hollow", N_ ("Hollow"), N_ ("Fill only the cells along its sides"), FALSE),
  NUMBER (WALL_HEIGHT, "wall-height", N_ ("Wall Height"), N_ ("The height of the walls, in levels"), 1, 32,
          1),
  NUMBER (STOREYS, "storeys", N_ ("Storeys"), N_ ("How many rooms to stack on one another"), 1, 32, 1),
  CHOICE (ROOM_JOIN, "room-join", N_ ("Join"),
          N_ ("By default, rooms that overlap merge and rooms that touch share a wall"), N_ ("Automatic"),
          N_ ("Adjoin"), N_ ("Merge")),
  CHOICE (OPENING, "opening", N_ ("Opening"), N_ ("What to put in the wall"), N_ ("Door"), N_ ("Window")),
  NUMBER (RAMP_WIDTH, "ramp-width", N_ ("Width"), N_ ("The width of the ramp, in cells"), 1, 32, 1),
  CHOICE (ROOF_SHAPE, "roof-shape", N_ ("Shape"), N_ ("The shape of the roof"), N_ ("Gabled"), N_ ("Flat")),
  CHOICE (TERRAIN_ACTION, "terrain-action", N_ ("Ground"), N_ ("What to do to the ground"), N_ ("Raise"),
          N_ ("Lower"), N_ ("Flatten")),
  NUMBER (TERRAIN_SIZE, "terrain-size", N_ ("Size"), N_ ("The width of the brush, in cells"), 1, 64, 3),
  TOGGLE (TERRAIN_SLOPES, "terrain-slopes", N_ ("Slopes"), N_ ("Lay ramps where the ground steps up"), TRUE),
  TOGGLE (MATERIAL_FLOOD, "material-flood", N_ ("Connected Faces"),
          N_ ("Paint all connected faces of the same material"), FALSE),
  CHOICE (SPRITE_USE, "sprite-use", N_ ("Place As"),
          N_ ("A detail keeps the cell’s faces, and a whole tile replaces them"), N_ ("Detail"),
          N_ ("Whole Tile")),
  TOGGLE (SPRITE_BLOCKS, "sprite-blocks", N_ ("Blocks the Way"),
          N_ ("Mark the cell as blocked, unless the sprite is flat"), TRUE),
  CHOICE (SELECT_BY, "select-by", N_ ("Select By"), N_ ("What a click or a drag selects"), N_ ("Box"),
          N_ ("Room"), N_ ("Same Tile")),
  CHOICE (SELECT_LEVELS, "select-levels", N_ ("Levels"), N_ ("Which levels a box takes in"), N_ ("Upward"),
          N_ ("This One"), N_ ("All")),
  CHOICE (OBJECT_KIND, "object-kind", N_ ("Add"), N_ ("What a click on a free spot adds"), N_ ("Box"),
          N_ ("Start"), N_ ("Action"), N_ ("Marker")),
  TOGGLE (OBJECT_SNAP, "object-snap", N_ ("Snap"), N_ ("Keep to quarters of a cell"), TRUE),
};

const IsoOption *
iso_option_get (IsoOptionId id)
{
  return &options[id];
}
