/* To add a field, give the struct its member and the table here its row. Rows are in the order of a file's
 * keys. */
#include "iso-fields.h"

#include <glib/gi18n-lib.h>

/* NOLINTBEGIN(bugprone-macro-parentheses) */
/* The start of a row, for a member of the type T. */
#define MEMBER(kind, member) ISO_FIELD_##kind, offsetof (T, member), sizeof (((T *) NULL)->member)
#define LIST(kind, first, member, length)                                                                    \
  ISO_FIELD_##kind, offsetof (T, member), sizeof (((T *) NULL)->member first),                               \
      .length_offset = offsetof (T, length)
#define REFERENCE(member, to) MEMBER (REFERENCE, member), .table = ISO_TABLE_##to
#define REQUIRED .required = TRUE, .saved = ISO_ALWAYS
#define ONLY(traits) .saved = (traits), .only_then = TRUE
#define ANY_NUMBER .min = -ISO_MAX_FILE_NUMBER, .max = ISO_MAX_FILE_NUMBER
#define ANY_AREA .min = -G_MAXINT32, .max = G_MAXINT32

/* An object's kind and a tile's faces take the low bits. */
enum
{
  BOX = 1 << ISO_OBJECT_BOX,
  START = 1 << ISO_OBJECT_START,
  ACTION = 1 << ISO_OBJECT_ACTION,
  MARKER = 1 << ISO_OBJECT_MARKER,
  SPRITE = 1 << ISO_OBJECT_SPRITE,
  HAS_SHEET = ISO_RECORD_HAS_SHEET,
  HAS_SPRITE = ISO_RECORD_HAS_SPRITE,
  HAS_TURNS = HAS_SPRITE << 1,
  HAS_LOW = HAS_SPRITE << 2,
  ANIMATED = HAS_SPRITE << 3,
  SIZED = HAS_SPRITE << 4,
  TELEPORT = HAS_SPRITE << 5,
  WORKS_LAYER = HAS_SPRITE << 6,
};

static IsoTraits
get_material_traits (gconstpointer material)
{
  return ((const IsoMaterial *) material)->sheet ? HAS_SHEET : 0;
}

static IsoTraits
get_sprite_traits (gconstpointer record)
{
  const IsoSprite *sprite = record;
  const IsoPicture *pictures = sprite->pictures;

  return (pictures[0].sheet ? HAS_SHEET : 0)
         | (pictures[1].sheet || pictures[2].sheet || pictures[3].sheet ? HAS_TURNS : 0)
         | (sprite->low.sheet ? HAS_LOW : 0) | (sprite->n_frames > 1 ? ANIMATED : 0);
}

static IsoTraits
get_tile_traits (gconstpointer record)
{
  const IsoTile *tile = record;

  return tile->faces | (tile->sprite ? HAS_SPRITE : 0);
}

static IsoTraits
get_object_traits (gconstpointer record)
{
  const IsoObject *object = record;

  return 1 << object->kind
         | (object->shape == ISO_SHAPE_RECTANGLE || object->shape == ISO_SHAPE_ELLIPSE ? SIZED : 0)
         | (object->kind == ISO_OBJECT_ACTION && object->effect == ISO_EFFECT_TELEPORT ? TELEPORT : 0)
         | (iso_object_works_layer (object) ? WORKS_LAYER : 0);
}

/* clang-format off */
static const IsoWord flips[] = { { "diagonal" }, { "horizontal" }, { "vertical" }, { NULL } };
const IsoWord iso_object_kinds[] = {
  { "box", N_ ("Box") }, { "start", N_ ("Start Point") }, { "action", N_ ("Action") }, { "marker", N_ ("Marker") },
  { "sprite", N_ ("Sprite") }, { NULL },
};
const IsoWord iso_sides[] = {
  { "nw", N_ ("North-West") }, { "ne", N_ ("North-East") }, { "se", N_ ("South-East") }, { "sw", N_ ("South-West") },
  { NULL },
};
const IsoWord iso_triggers[] = { { "key", N_ ("On the Action Key") }, { "enter", N_ ("On Entering") }, { NULL } };
const IsoWord iso_effects[] = {
  { "message", N_ ("Show a Message") }, { "raise", N_ ("Raise a Layer") }, { "lower", N_ ("Lower a Layer") },
  { "open", N_ ("Open a Gate") }, { "shut", N_ ("Shut a Gate") }, { "teleport", N_ ("Teleport") }, { NULL },
};
const IsoWord iso_shapes[] = {
  { "point", N_ ("Point") }, { "rectangle", N_ ("Rectangle") }, { "ellipse", N_ ("Ellipse") },
  { "polygon", N_ ("Polygon") }, { "polyline", N_ ("Polyline") }, { NULL },
};

#define NAME { "name", MEMBER (TEXT, name), N_ ("Name"), REQUIRED }
#define PROPERTIES { "properties", MEMBER (JSON, properties), N_ ("Properties") }
#define EXTRAS { NULL, MEMBER (EXTRAS, extras) }
#define SPARE { NULL, MEMBER (SPARE, spare) }
#define END { NULL, ISO_FIELD_END }

#define T IsoSheet
static const IsoField sheet_fields[] = {
  NAME,
  { "image", MEMBER (IMAGE, file), REQUIRED },
  { "image_base64", ISO_FIELD_APART },
  { "cell_width", MEMBER (INTEGER, cell_width), .min = 1, .max = ISO_MAX_FILE_NUMBER },
  { "cell_height", MEMBER (INTEGER, cell_height), .min = 1, .max = ISO_MAX_FILE_NUMBER },
  { "margin", MEMBER (INTEGER, margin), .max = ISO_MAX_FILE_NUMBER },
  { "spacing", MEMBER (INTEGER, spacing), .max = ISO_MAX_FILE_NUMBER },
  { "color_key", MEMBER (COLOR, color_key) },
  EXTRAS, SPARE, END,
};
#undef T

#define T IsoMaterial
static const IsoField material_fields[] = {
  NAME,
  { "color", MEMBER (COLOR, color), N_ ("Colour"), N_ ("A textured material shows it only while its image is missing"),
    .saved = ISO_ALWAYS },
  { "sheet", REFERENCE (sheet, SHEETS), .label = N_ ("Sheet"), .none = N_ ("Plain Colour") },
  { "cell", MEMBER (INTEGER, column), .count = 2, .max = ISO_MAX_FILE_NUMBER, ONLY (HAS_SHEET) },
  { "passable", MEMBER (FLAG, passable), N_ ("Passable"), N_ ("A wall of it is a doorway, which stops no walker") },
  EXTRAS, SPARE, END,
};
#undef T

/* A sprite's first picture has its keys in the sprite itself, and may be left out whole. */
#define PICTURE(at, when, needed) \
  { "sheet", REFERENCE (at sheet, SHEETS), ONLY (when), .required = (needed) }, \
  { "rect", MEMBER (INTEGER, at rect.x), .count = 4, .max = ISO_MAX_FILE_NUMBER, ONLY (when), .required = (needed) }, \
  { "anchor", MEMBER (NUMBER, at anchor_x), .count = 2, ANY_NUMBER, ONLY (when) }, \
  { "flips", MEMBER (WORDS, at flips), .words = flips }

#define T IsoPicture
static const IsoField picture_fields[] = { PICTURE (, ISO_ALWAYS, TRUE), EXTRAS, END };
#undef T

#define T IsoSprite
static const IsoField sprite_fields[] = {
  NAME,
  PICTURE (pictures[0]., HAS_SHEET, FALSE),
  { NULL, MEMBER (JSON, pictures[0].extras) },
  { "turns", MEMBER (GROUP, pictures[1]), .count = 3, .members = picture_fields, ONLY (HAS_TURNS) },
  { "low", MEMBER (GROUP, low), .members = picture_fields, ONLY (HAS_LOW) },
  { "flat", MEMBER (FLAG, flat), N_ ("Flat"), N_ ("It lies on the ground, like a rug") },
  { "tile_width", MEMBER (INTEGER, tile_width), N_ ("Tile Width"),
    N_ ("The width of the cells that it was drawn for; 0 never scales it"), .max = ISO_MAX_GRID_SIZE },
  { "frames", MEMBER (INTEGER, n_frames), N_ ("Frames"), N_ ("For a walker: how many frames follow one another to the right"),
    .max = ISO_MAX_FRAMES, ONLY (ANIMATED) },
  EXTRAS, SPARE, END,
};
#undef T

#define T IsoStyle
#define PART(member, title) { #member, REFERENCE (member, MATERIALS), .label = title, .none = N_ ("No Material") }
static const IsoField style_fields[] = {
  NAME,
  PART (floor, N_ ("Floor")), PART (wall, N_ ("Wall")), PART (ramp, N_ ("Ramp")),
  PART (roof, N_ ("Roof")), PART (door, N_ ("Door")), PART (window, N_ ("Window")),
  EXTRAS, SPARE, END,
};
#undef T

#define T IsoTile
#define FACE(key, face, title) \
  { key, REFERENCE (face_materials[ISO_FACE_##face], MATERIALS), .label = title, .none = N_ ("Main Material"), .shown = 1 << ISO_FACE_##face }
static const IsoField face_material_fields[] = {
  FACE ("bottom", BOTTOM, N_ ("Floor")),
  FACE ("wall_nw", WALL_NW, N_ ("NW Wall")), FACE ("wall_ne", WALL_NE, N_ ("NE Wall")),
  FACE ("wall_se", WALL_SE, N_ ("SE Wall")), FACE ("wall_sw", WALL_SW, N_ ("SW Wall")),
  FACE ("ramp_nw", RAMP_NW, N_ ("NW Ramp")), FACE ("ramp_ne", RAMP_NE, N_ ("NE Ramp")),
  FACE ("ramp_sw", RAMP_SW, N_ ("SW Ramp")), FACE ("ramp_se", RAMP_SE, N_ ("SE Ramp")),
  FACE ("top", TOP, N_ ("Top")),
  { "ramp_sides", REFERENCE (ramp_sides, MATERIALS), .label = N_ ("Ramp Sides"), .none = N_ ("As the Ramp"), .shown = ISO_FACES_RAMPS },
  END,
};
static const IsoField tile_fields[] = {
  { "id", MEMBER (INTEGER, id), .min = 1, .max = G_MAXINT32, REQUIRED },
  { "faces", MEMBER (INTEGER, faces), N_ ("Faces"), .max = ISO_FACES_ALL, REQUIRED },
  { "material", REFERENCE (material, MATERIALS), .label = N_ ("Main"), .none = N_ ("No Material") },
  { "face_materials", ISO_FIELD_GROUP, .members = face_material_fields },
  { "sprite", REFERENCE (sprite, SPRITES), .label = N_ ("Sprite"), .none = N_ ("No Sprite") },
  { "sprite_turn", MEMBER (INTEGER, sprite_orientation.turn), N_ ("Facing"), .shown = HAS_SPRITE, .max = 3 },
  { "sprite_mirrored", MEMBER (FLAG, sprite_orientation.mirrored) },
  { "name", MEMBER (TEXT, name), N_ ("Name") },
  { "blocked", MEMBER (FLAG, blocked), N_ ("Blocked"), N_ ("No one can walk on it") },
  { "area", MEMBER (INTEGER, area), N_ ("Area"), N_ ("Numbers the room that a floor belongs to; 0 is none"), ANY_AREA },
  { "copy_of", MEMBER (TILE, type), .min = 1, .max = G_MAXINT32 },
  { "copy_turn", MEMBER (INTEGER, type_orientation.turn), .max = 3 },
  { "copy_mirrored", MEMBER (FLAG, type_orientation.mirrored) },
  { NULL, MEMBER (INTEGER, number) },
  { NULL, MEMBER (FLAG, spare) },
  PROPERTIES, EXTRAS, END,
};
#undef T

#define T IsoObject
#define POINT(member) MEMBER (NUMBER, member.x), .count = 3, ANY_NUMBER
static const IsoField object_fields[] = {
  { "kind", MEMBER (WORD, kind), .words = iso_object_kinds, REQUIRED },
  { "name", MEMBER (TEXT, name), N_ ("Name"), .none = N_ ("Optional") },
  { "position", POINT (position), .label = N_ ("Position"), REQUIRED },
  { "size", POINT (size), .label = N_ ("Size"), .shown = BOX | SIZED, .saved = BOX },
  { "material", REFERENCE (material, MATERIALS), .label = N_ ("Material"), .none = N_ ("No Material"), .shown = BOX },
  { "pushable", MEMBER (FLAG, pushable), N_ ("Pushable"), .shown = BOX },
  { "wireframe", MEMBER (FLAG, wireframe), N_ ("Wireframe"), .shown = BOX },
  { "facing", MEMBER (WORD, facing), N_ ("Facing"), .none = N_ ("Any Way"), .shown = START | ACTION, .words = iso_sides,
    .presence_offset = offsetof (T, has_facing) },
  { "trigger", MEMBER (WORD, trigger), N_ ("Fires"), .shown = ACTION, .words = iso_triggers, .saved = ACTION },
  { "effect", MEMBER (WORD, effect), N_ ("Does"), .shown = ACTION, .words = iso_effects, .saved = ACTION },
  { "text", MEMBER (TEXT, text), N_ ("Message"), .none = N_ ("Optional"), .shown = ACTION },
  { "target", POINT (target), .label = N_ ("Target"), .shown = TELEPORT, .saved = TELEPORT },
  { "layer", MEMBER (LAYER, layer), N_ ("Layer"), .none = N_ ("No Layer"), .shown = WORKS_LAYER | SPRITE },
  { "shape", MEMBER (WORD, shape), N_ ("Shape"), .shown = MARKER, .words = iso_shapes },
  { "points", LIST (NUMBER, ->x, points, n_points), .count = 3, ANY_NUMBER },
  { "sprite", REFERENCE (sprite, SPRITES), .label = N_ ("Sprite"), .none = N_ ("No Sprite"), .shown = SPRITE },
  { "sprite_turn", MEMBER (INTEGER, sprite_orientation.turn), N_ ("Facing"), .shown = SPRITE, .max = 3 },
  { "sprite_mirrored", MEMBER (FLAG, sprite_orientation.mirrored) },
  { "picture_size", MEMBER (NUMBER, picture_width), .count = 2, .max = ISO_MAX_FILE_NUMBER },
  PROPERTIES, EXTRAS, END,
};
#undef T

#define T IsoLayer
static const IsoField layer_fields[] = {
  { "name", MEMBER (TEXT, name), N_ ("Name"), .saved = ISO_ALWAYS },
  { "visible", MEMBER (FLAG, visible) },
  { "locked", MEMBER (FLAG, locked) },
  { "lowered", MEMBER (FLAG, lowered) },
  { "lower_in_areas", LIST (INTEGER, [0], lower_in_areas, n_lower_in_areas), .label = N_ ("Lower in These Areas"),
    N_ ("It lowers while the walker is in one. Give floors an area number under Tile Details"), N_ ("Such as 1, 2"), ANY_AREA },
  { "open", MEMBER (FLAG, open), N_ ("Open Gate"), N_ ("It starts open: it is hidden in play, and stops no walker") },
  { "over", MEMBER (FLAG, over), N_ ("Draw Over Lower Layers"), N_ ("As Tiled does. Switch it off for true depth") },
  { "opacity", MEMBER (NUMBER, opacity), N_ ("Opacity"), .max = 1 },
  { "tint", MEMBER (COLOR, tint), N_ ("Tint") },
  { "offset", MEMBER (NUMBER, offset_x), N_ ("Offset"), N_ ("Moves the picture only, in pixels"), .count = 2, ANY_NUMBER },
  PROPERTIES,
  { "blocks", ISO_FIELD_APART },
  { NULL, MEMBER (JSON, block_extras) },
  { NULL, MEMBER (INTEGER, id) },
  EXTRAS, END,
};
#undef T

#define T IsoMapSettings
#define GRID_SIZE(member, label) { #member, MEMBER (INTEGER, grid.member), label, .min = 1, .max = ISO_MAX_GRID_SIZE, .saved = ISO_ALWAYS }
static const IsoField grid_fields[] = {
  GRID_SIZE (tile_width, N_ ("Tile Width")), GRID_SIZE (tile_height, N_ ("Tile Height")), GRID_SIZE (level_height, N_ ("Level Height")),
  { NULL, MEMBER (EXTRAS, grid_extras) }, END,
};
static const IsoField settings_fields[] = {
  { "format", ISO_FIELD_APART, .required = TRUE }, { "version", ISO_FIELD_APART, .required = TRUE },
  { "grid", ISO_FIELD_GROUP, .members = grid_fields, .saved = ISO_ALWAYS },
  PROPERTIES,
  { "sheets", ISO_FIELD_APART }, { "materials", ISO_FIELD_APART }, { "sprites", ISO_FIELD_APART }, { "styles", ISO_FIELD_APART },
  { "tiles", ISO_FIELD_APART }, { "layers", ISO_FIELD_APART, .required = TRUE }, { "objects", ISO_FIELD_APART },
  EXTRAS, END,
};
#undef T

const IsoRecordType iso_record_types[ISO_N_RECORD_TYPES] = {
  [ISO_TABLE_SHEETS] = { "sheets", sizeof (IsoSheet), sheet_fields },
  [ISO_TABLE_MATERIALS] = { "materials", sizeof (IsoMaterial), material_fields, &(const IsoMaterial){ .color = ISO_COLOR_DEFAULT },
                            get_material_traits },
  [ISO_TABLE_SPRITES] = { "sprites", sizeof (IsoSprite), sprite_fields, NULL, get_sprite_traits },
  [ISO_TABLE_STYLES] = { "styles", sizeof (IsoStyle), style_fields },
  [ISO_TABLE_TILES] = { "tiles", sizeof (IsoTile), tile_fields, NULL, get_tile_traits },
  [ISO_TABLE_OBJECTS] = { "objects", sizeof (IsoObject), object_fields, NULL, get_object_traits },
  [ISO_RECORD_LAYER] = { "layers", sizeof (IsoLayer), layer_fields, &ISO_LAYER_INIT ("") },
  [ISO_RECORD_SETTINGS] = { NULL, sizeof (IsoMapSettings), settings_fields, &(const IsoMapSettings){ { ISO_DEFAULT_GRID_SIZES } } },
};
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */
