#include "iso-stroke.h"

#include <glib/gi18n-lib.h>

#define TOOL(name, key, label, hint, apply, gesture, supply)                                                 \
  name, "iso-" name "-symbolic", key, label, hint, apply, ISO_GESTURE_##gesture, ISO_SUPPLY_##supply
#define OPTIONS(...) .n_options = G_N_ELEMENTS (((IsoOptionId[]){ __VA_ARGS__ })), .options = { __VA_ARGS__ }
#define IDLE(using, erasing) .idle = (using), .idle_erasing = (erasing)
#define NOTHING_TO_ERASE N_ ("There is nothing here to erase.")
#define IDLE_BRUSH IDLE (N_ ("That already matches the brush."), NOTHING_TO_ERASE)

static const IsoTool tools[ISO_N_TOOLS] = {
  [ISO_TOOL_SELECT] = { TOOL ("select", "r", N_ ("Select"),
                              N_ ("Click or drag to select; Shift adds and Ctrl subtracts. Drag the "
                                  "selection to move it."),
                              iso_apply_select, SHAPE, NONE),
                        ISO_TRAIT_AIMS_FINELY | ISO_TRAIT_TURNS_BRUSH | ISO_TRAIT_TURNS_SELECTION
                            | ISO_TRAIT_EDITS_SELECTION,
                        IDLE (N_ ("There is nothing here to select."),
                              N_ ("There is nothing here to select.")),
                        OPTIONS (ISO_OPTION_SELECT_BY, ISO_OPTION_SELECT_LEVELS) },
  [ISO_TOOL_PAINT] = { TOOL ("paint", "b", N_ ("Paint"),
                             N_ ("Drag to paint. Shift adds faces, right drag erases, and Alt+click picks a "
                                 "tile up."),
                             iso_apply_paint, TRAIL, MATERIALS),
                       ISO_TRAIT_STARTS_GROUP | ISO_TRAIT_PAINTS_TILES | ISO_TRAIT_TURNS_BRUSH, IDLE_BRUSH,
                       OPTIONS (ISO_OPTION_BRUSH_SIZE, ISO_OPTION_FACE_MODE) },
  [ISO_TOOL_ERASE] = { TOOL ("erase", "e", N_ ("Erase"),
                             N_ ("Drag to erase cells. On Faces erases one face at a time."), iso_apply_paint,
                             TRAIL, MATERIALS),
                       ISO_TRAIT_ERASES | ISO_TRAIT_IGNORES_BRUSH | ISO_TRAIT_TURNS_BRUSH,
                       IDLE (NOTHING_TO_ERASE, NOTHING_TO_ERASE),
                       OPTIONS (ISO_OPTION_BRUSH_SIZE, ISO_OPTION_FACE_MODE) },
  [ISO_TOOL_LINE] = { TOOL ("line", "l", N_ ("Line"), N_ ("Drag a straight line. Right drag erases one."),
                            iso_apply_line, SHAPE, MATERIALS),
                      ISO_TRAIT_PAINTS_TILES | ISO_TRAIT_TURNS_BRUSH, IDLE_BRUSH,
                      OPTIONS (ISO_OPTION_BRUSH_SIZE, ISO_OPTION_FACE_MODE) },
  [ISO_TOOL_BOX] = { TOOL ("box", "p", N_ ("Box"),
                           N_ ("Drag from corner to corner. Right drag erases a box."), iso_apply_box, SHAPE,
                           MATERIALS),
                     ISO_TRAIT_PAINTS_TILES | ISO_TRAIT_TURNS_BRUSH, IDLE_BRUSH,
                     OPTIONS (ISO_OPTION_BOX_HEIGHT, ISO_OPTION_BOX_HOLLOW, ISO_OPTION_FACE_MODE) },
  [ISO_TOOL_FILL] = { TOOL ("fill", "f", N_ ("Fill"),
                            N_ ("Click to fill a floor, as far as its walls. Right click erases it."),
                            iso_apply_fill, CLICK, MATERIALS),
                      ISO_TRAIT_PAINTS_TILES | ISO_TRAIT_TURNS_BRUSH, IDLE_BRUSH,
                      OPTIONS (ISO_OPTION_FACE_MODE) },
  [ISO_TOOL_PICK] = { TOOL ("pick", "i", N_ ("Pick Up"), N_ ("Click a tile to make it the brush."),
                            iso_apply_pick, CLICK, MATERIALS),
                      ISO_TRAIT_PICKS_UP | ISO_TRAIT_IGNORES_BRUSH | ISO_TRAIT_TURNS_BRUSH,
                      IDLE (N_ ("There is no tile here to pick up."), NULL) },
  [ISO_TOOL_ROOM] = { TOOL ("room", "h", N_ ("Room"),
                            N_ ("Drag to lay a floor and its walls. Right drag erases."), iso_apply_room,
                            SHAPE, STYLES),
                      ISO_TRAIT_STARTS_GROUP, IDLE (N_ ("That room is already there."), NOTHING_TO_ERASE),
                      OPTIONS (ISO_OPTION_STOREYS, ISO_OPTION_WALL_HEIGHT, ISO_OPTION_ROOM_JOIN) },
  [ISO_TOOL_WALL] = { TOOL ("wall", "w", N_ ("Wall"),
                            N_ ("Drag along the edges of cells. Right drag removes walls."), iso_apply_wall,
                            SHAPE, STYLES),
                      ISO_TRAIT_AIMS_FINELY,
                      IDLE (N_ ("That wall is already there."),
                            N_ ("There is no wall along that edge on this level.")),
                      OPTIONS (ISO_OPTION_WALL_HEIGHT, ISO_OPTION_FACE_MODE) },
  [ISO_TOOL_DOOR] = { TOOL ("door", "d", N_ ("Door or Window"),
                            N_ ("Click a wall; Shift gives the other kind of opening. Right click closes it "
                                "up."),
                            iso_apply_door, SURFACES, STYLES),
                      ISO_TRAIT_AIMS_FINELY | ISO_TRAIT_AIMS_AT_WALLS,
                      IDLE (N_ ("The wall already has that opening."),
                            N_ ("That wall has no door or window to close up.")),
                      OPTIONS (ISO_OPTION_OPENING) },
  [ISO_TOOL_RAMP] = { TOOL ("ramp", "a", N_ ("Ramp"),
                            N_ ("Click a ledge or an upper floor, or drag uphill. Z turns it, and right "
                                "click removes it."),
                            iso_apply_ramp, SHAPE, STYLES),
                      IDLE (N_ ("That ramp is already there."), N_ ("There is no ramp here to remove.")),
                      OPTIONS (ISO_OPTION_RAMP_WIDTH) },
  [ISO_TOOL_ROOF] = { TOOL ("roof", "t", N_ ("Roof"),
                            N_ ("Click a building, or drag over it. Z turns the ridge, and right click "
                                "removes the roof."),
                            iso_apply_roof, SHAPE, STYLES),
                      IDLE (N_ ("That roof is already there."), N_ ("There is no roof here to remove.")),
                      OPTIONS (ISO_OPTION_ROOF_SHAPE) },
  [ISO_TOOL_TERRAIN] = { TOOL ("terrain", "g", N_ ("Terrain"),
                               N_ ("Drag to shape the ground. Right drag does the opposite."),
                               iso_apply_terrain, TRAIL, MATERIALS),
                         IDLE (N_ ("The ground is already level here."),
                               N_ ("There is no ground here to lower.")),
                         OPTIONS (ISO_OPTION_TERRAIN_ACTION, ISO_OPTION_TERRAIN_SIZE,
                                  ISO_OPTION_TERRAIN_SLOPES) },
  [ISO_TOOL_MATERIAL] = { TOOL ("material", "m", N_ ("Paint Material"),
                                N_ ("Click or drag over faces to give them the brush’s material. Shift "
                                    "floods connected faces."),
                                iso_apply_material, SURFACES, MATERIALS),
                          ISO_TRAIT_STARTS_GROUP | ISO_TRAIT_PICKS_MATERIAL,
                          IDLE (N_ ("That already has the brush’s material."), NOTHING_TO_ERASE),
                          OPTIONS (ISO_OPTION_MATERIAL_FLOOD) },
  [ISO_TOOL_STYLE] = { TOOL ("style", "k", N_ ("Apply Style"),
                             N_ ("Click in a room to give it the chosen style."), iso_apply_style, CLICK,
                             STYLES),
                       ISO_TRAIT_IGNORES_BRUSH | ISO_TRAIT_NEEDS_SUPPLY,
                       IDLE (N_ ("The room already has that style."), NULL) },
  [ISO_TOOL_SPRITE] = { TOOL ("sprite", "s", N_ ("Sprite"),
                              N_ ("Click a floor to place the chosen sprite. Z turns it, and right click "
                                  "removes it."),
                              iso_apply_sprite, TRAIL, SPRITES),
                        ISO_TRAIT_IGNORES_BRUSH | ISO_TRAIT_NEEDS_SUPPLY,
                        IDLE (N_ ("That sprite is already there."),
                              N_ ("There is no sprite here to remove.")),
                        OPTIONS (ISO_OPTION_SPRITE_USE, ISO_OPTION_SPRITE_BLOCKS) },
  [ISO_TOOL_STAMP] = { TOOL (
                           "stamp", "v", N_ ("Stamp"),
                           N_ ("Click to place it on the working level. Z turns it, and X and Y mirror it."),
                           iso_apply_stamp, CLICK, STAMPS),
                       ISO_TRAIT_IGNORES_BRUSH | ISO_TRAIT_NEEDS_SUPPLY,
                       IDLE (N_ ("The same cells are already there."), NULL),
                       OPTIONS (ISO_OPTION_FACE_MODE) },
  [ISO_TOOL_OBJECT] = { TOOL ("object", "o", N_ ("Object"),
                              N_ ("Click or drag to add an object, and drag one to move it. Shift adds on "
                                  "top; right click deletes."),
                              iso_apply_object, SHAPE, NONE),
                        ISO_TRAIT_AIMS_FINELY | ISO_TRAIT_TURNS_SELECTION | ISO_TRAIT_HAS_HANDLES,
                        IDLE (N_ ("Drag a handle to resize the object."),
                              N_ ("There is no object here to delete.")),
                        OPTIONS (ISO_OPTION_OBJECT_KIND, ISO_OPTION_OBJECT_SNAP) },
};

const IsoTool *
iso_tool_get (IsoToolId id)
{
  return &tools[id];
}
