/* The descriptions are reference text, and like the names are not translated. */
#include "iso-operation-private.h"

#define PARAMETER(field, kind, ...)                                                                          \
  static const IsoParameter field = { #field, offsetof (IsoArguments, field),                                \
                                      sizeof (((IsoArguments *) NULL)->field), ISO_PARAMETER_##kind,         \
                                      __VA_ARGS__ }
#define NUMBER(field, description, least, most, usual)                                                       \
  PARAMETER (field, NUMBER, description, least, most, usual)
#define SWITCH(field, description, usual) PARAMETER (field, SWITCH, description, FALSE, TRUE, usual)
#define CHOICE(field, description, ...)                                                                      \
  PARAMETER (field, CHOICE, description, 0, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })) - 1,            \
             .choices = { __VA_ARGS__ })

/* NOLINTBEGIN(bugprone-sizeof-expression): some fields are pointers. */
PARAMETER (from, CELL, "The first cell");
PARAMETER (to, CELL, "The last cell");
/* One can stand on top of the highest level. */
PARAMETER (at, CELL, "The cell to work at", .max = 1);
PARAMETER (via, PATH, "Further cells for the brush to pass through");
PARAMETER (by, SHIFT, "How many cells to move along x, y and z");
PARAMETER (position, POINT, "Where the object stands: a box's lowest corner");
PARAMETER (extent, POINT, "The size of the box, in cells");
PARAMETER (side, SIDE, "A side of the cell", 0, ISO_N_SIDES - 1, ISO_MISSING);
PARAMETER (face, FACE, "A face of the cell", 0, ISO_N_FACES - 1, ISO_MISSING);
PARAMETER (layer, LAYER, "The layer to build in, or to look in first");
PARAMETER (tile, TILE, "A whole tile, in place of faces and material");
PARAMETER (material, RECORD, "The material to use", .table = ISO_TABLE_MATERIALS);
PARAMETER (style, RECORD, "The room style, in place of a tile or a material", .table = ISO_TABLE_STYLES);
PARAMETER (sprite, RECORD, "The sprite to place", .table = ISO_TABLE_SPRITES);
PARAMETER (object, RECORD, "The object to change", .table = ISO_TABLE_OBJECTS);
PARAMETER (clip, CLIP, "What was copied");
PARAMETER (selection, SELECTION, "The cells and objects to move");
/* NOLINTEND(bugprone-sizeof-expression) */
NUMBER (faces, "The mask of faces. With none, the brush erases", 0, ISO_FACES_ALL, ISO_FACES_BOTTOM);
NUMBER (size, "The width of the brush, in cells", 1, 64, 1);
NUMBER (width, "The width of the ramp, in cells", 1, 32, 1);
NUMBER (height, "The height of the box or the walls, in levels", 1, 256, 1);
NUMBER (storeys, "How many rooms to stack on one another", 1, 32, 1);
NUMBER (rise, "How many levels the ground goes up", -1, 1, 1);
NUMBER (turn, "How many quarter turns to give it, clockwise", 0, 3, 0);
CHOICE (axis, "The axis that the brush faces along", "z", "x", "y");
CHOICE (join, "What becomes of a room that it meets", "automatic", "adjoin", "merge");
CHOICE (opening, "What to put in the wall", "door", "window");
CHOICE (shape, "The shape of the roof", "gabled", "flat");
CHOICE (kind, "The kind of object", "box", "start", "action", "marker");
SWITCH (erase, "Take it away instead", FALSE);
SWITCH (add, "Add the faces to what is there", FALSE);
SWITCH (hollow, "Fill only the cells along its sides", FALSE);
SWITCH (mirror, "Swap x and y, after the turns", FALSE);
SWITCH (ledge, "Climb from the ground to the floor on top of that side", FALSE);
SWITCH (flatten, "Bring the ground to the level of at instead", FALSE);
SWITCH (slopes, "Lay ramps where the ground steps up", TRUE);
SWITCH (flood, "Paint all connected faces of the same material", FALSE);
SWITCH (ramp_side, "Paint the sides of the ramp, and not its slope", FALSE);
SWITCH (whole, "Replace the cell's faces too", FALSE);
SWITCH (blocks, "Mark the cell as blocked, unless the sprite is flat", TRUE);

/* Parameters that go together. */
#define MATERIAL &layer, &tile, &material
#define BRUSH MATERIAL, &faces, &add, &erase
#define STYLE MATERIAL, &style, &erase
#define ORIENTATION &turn, &mirror
#define ROW(name, description) #name, iso_operate_##name, description
#define REQUIRED(...) .required = { __VA_ARGS__ }
#define OPTIONAL(...) .optional = { __VA_ARGS__ }

static const IsoOperation operations[] = {
  { ROW (paint, "Paints a line of tiles"), REQUIRED (&from, &to), OPTIONAL (BRUSH, &via, &size, &axis) },
  { ROW (box, "Fills a box with tiles"), REQUIRED (&from, &to), OPTIONAL (BRUSH, &height, &hollow) },
  { ROW (fill, "Fills a floor, as far as its walls"), REQUIRED (&at), OPTIONAL (BRUSH) },
  { ROW (strip, "Removes one face of a cell, or else its sprite"), REQUIRED (&at), OPTIONAL (&layer, &face) },
  { ROW (room, "Lays a floor on the lower of the two levels, and walls round it"), REQUIRED (&from, &to),
    OPTIONAL (STYLE, &height, &storeys, &join) },
  { ROW (wall, "Builds a wall on one side of each cell"), REQUIRED (&from, &to, &side),
    OPTIONAL (STYLE, &height) },
  { ROW (door, "Opens a wall, in that wall's own style if it has one"), REQUIRED (&at, &side),
    OPTIONAL (STYLE, &opening) },
  { ROW (ramp, "Builds a ramp uphill. From one cell it finds the floor to join, and prefers to rise to side"),
    REQUIRED (&from, &to), OPTIONAL (STYLE, &side, &width, &ledge) },
  { ROW (roof, "Replaces the roof of the building at a cell, or else of the one beyond its side"),
    REQUIRED (&at), OPTIONAL (STYLE, &side, &shape, &turn) },
  { ROW (roof_over,
         "Adds a roof over a rectangle: on its top storey, or else on the higher of the two levels"),
    REQUIRED (&from, &to), OPTIONAL (STYLE, &shape, &turn) },
  { ROW (terrain, "Shapes the ground with a round brush"), REQUIRED (&at),
    OPTIONAL (MATERIAL, &via, &size, &rise, &flatten, &slopes) },
  { ROW (material, "Changes the material of a face"), REQUIRED (&at, &face),
    OPTIONAL (MATERIAL, &ramp_side, &flood) },
  { ROW (style, "Gives a style to the room that a cell is in"), REQUIRED (&at),
    OPTIONAL (&style, &tile, &material) },
  { ROW (sprite, "Places a sprite in a cell"), REQUIRED (&at),
    OPTIONAL (&layer, &sprite, &via, ORIENTATION, &whole, &blocks, &erase) },
  { ROW (paste, "Puts down a clip, centred on a cell"), REQUIRED (&at, &clip),
    OPTIONAL (&layer, ORIENTATION) },
  { ROW (move, "Moves a selection"), REQUIRED (&selection, &by) },
  { ROW (object, "Adds an object, or moves the start if there is one"), REQUIRED (&position),
    OPTIONAL (&kind, &extent, &tile, &material, ORIENTATION) },
  { ROW (move_object, "Moves an object"), REQUIRED (&object, &position) },
  { ROW (resize_object, "Moves an object, and gives it a size"), REQUIRED (&object, &position, &extent) },
  { ROW (delete_object, "Deletes an object"), REQUIRED (&object) },
  { NULL },
};

const IsoOperation *
iso_operation_list (void)
{
  return operations;
}
