/* Sheets, materials, sprites and styles in a map file. */
#include "iso-native-records.h"

#include "iso-starter.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define NAME(type) "name", &iso_codec_text, offsetof (type, name), ISO_MEMBER_REQUIRED
#define PIXELS(type, member, least)                                                                          \
  &iso_codec_integer, offsetof (type, member), .min = (least), .max = ISO_MAX_FILE_NUMBER
#define PICTURE_FIELDS(type, at, need)                                                                       \
  { "sheet", &iso_codec_reference, offsetof (type, at) + offsetof (IsoPicture, sheet), need,                 \
    .table = ISO_TABLE_SHEETS },                                                                             \
      { "rect",                                                                                              \
        &iso_codec_integers,                                                                                 \
        offsetof (type, at) + offsetof (IsoPicture, rect),                                                   \
        need,                                                                                                \
        0,                                                                                                   \
        ISO_MAX_FILE_NUMBER,                                                                                 \
        4 },                                                                                                 \
      { "anchor", &iso_codec_numbers,   offsetof (type, at) + offsetof (IsoPicture, anchor_x),               \
        0,        -ISO_MAX_FILE_NUMBER, ISO_MAX_FILE_NUMBER,                                                 \
        2 },                                                                                                 \
  {                                                                                                          \
    "flips", &flips_codec, offsetof (type, at) + offsetof (IsoPicture, flips)                                \
  }
#define NO_PICTURE                                                                                           \
  {                                                                                                          \
    .anchor_x = NAN, .anchor_y = NAN                                                                         \
  }

static gboolean
check_name (IsoNativeReader *reader, IsoTableKind table, const char *name)
{
  if (!*name)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("The name is empty."));
  return !iso_map_find_record (iso_draft_get_map (reader->draft), table, name)
         || iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("The name “%s” is repeated."), name);
}

static gboolean
note_record (IsoNativeReader *reader, IsoTableKind table, const char *name, guint32 id)
{
  iso_native_reader_add_name (reader, table, name, id);
  return iso_native_reader_check_draft (reader);
}

typedef struct
{
  IsoSheet sheet;
  const char *image;
  const char *data; /* A built-in image in base64, in text that stands alone. */
} SheetEntry;

static const IsoMember sheet_fields[] = {
  { NAME (IsoSheet) },
  { "image", &iso_codec_text, offsetof (SheetEntry, image), ISO_MEMBER_REQUIRED },
  { "cell_width", PIXELS (IsoSheet, cell_width, 1) },
  { "cell_height", PIXELS (IsoSheet, cell_height, 1) },
  { "margin", PIXELS (IsoSheet, margin, 0) },
  { "spacing", PIXELS (IsoSheet, spacing, 0) },
  { "color_key", &iso_codec_color, offsetof (IsoSheet, color_key) },
  { "image_base64", &iso_codec_text, offsetof (SheetEntry, data) },
  { NULL },
};

static IsoImageFile *
open_image (IsoNativeReader *reader, const SheetEntry *entry)
{
  gsize size = 0;
  guchar *data = entry->data ? g_base64_decode (entry->data, &size) : NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

  return entry->data ? iso_image_loader_open_embedded (reader->images, entry->image, bytes)
                     : iso_image_loader_open (reader->images, reader->source, entry->image);
}

static gboolean
read_sheet (IsoNativeReader *reader, json_object *object)
{
  SheetEntry entry = { 0 };

  if (!iso_fields_read (reader, sheet_fields, object, &entry, &entry.sheet.extras)
      || !check_name (reader, ISO_TABLE_SHEETS, entry.sheet.name))
    return FALSE;
  if (!*entry.image)
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID, _ ("The image’s path is empty."));
  entry.sheet.file = open_image (reader, &entry);
  return note_record (reader, ISO_TABLE_SHEETS, entry.sheet.name,
                      iso_draft_add_sheet (reader->draft, &entry.sheet));
}

static gboolean
write_sheet (IsoNativeWriter *writer, guint32 id)
{
  const IsoSheet *sheet = iso_map_get_sheet (writer->map, id);
  const char *path = NULL;
  GBytes *bytes = sheet ? iso_starter_get_bytes_to_copy (sheet->file, &path) : NULL;
  g_autofree char *image = NULL;
  g_autofree char *data = NULL;

  if (!sheet || writer->error)
    return FALSE;
  if (writer->output)
    image = bytes ? iso_output_add_asset (writer->output, path, bytes, &writer->error)
                  : iso_output_dup_reference (writer->output, path);
  else if (bytes)
    data = g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (image && !g_utf8_validate (image, -1, NULL))
    {
      g_autofree char *shown = g_filename_display_name (path);

      g_set_error (&writer->error, ISO_ERROR, ISO_ERROR_INVALID,
                   _ ("%s: A map cannot name this image, since its path is not valid UTF-8."), shown);
    }
  iso_fields_write (writer, sheet_fields, &(SheetEntry){ *sheet, image ? image : path, data },
                    &(SheetEntry){ 0 }, sheet->extras, " ");
  return TRUE;
}

static gboolean
is_textured (gconstpointer material)
{
  return ((const IsoMaterial *) material)->sheet != 0;
}

static const IsoMember material_fields[] = {
  { NAME (IsoMaterial) },
  { "color", &iso_codec_color, offsetof (IsoMaterial, color), ISO_MEMBER_ALWAYS },
  { "sheet", ISO_REFERENCE (IsoMaterial, sheet, ISO_TABLE_SHEETS) },
  { "cell", &iso_codec_integers, offsetof (IsoMaterial, column), 0, 0, ISO_MAX_FILE_NUMBER, 2,
    .is_wanted = is_textured },
  { "passable", &iso_codec_boolean, offsetof (IsoMaterial, passable) },
  { NULL },
};

static gboolean
read_material (IsoNativeReader *reader, json_object *object)
{
  IsoMaterial material = { .color = ISO_COLOR_DEFAULT, .column = -1 };
  const IsoSheet *sheet;
  json_object *color = NULL;

  if (!iso_fields_read (reader, material_fields, object, &material, &material.extras)
      || !check_name (reader, ISO_TABLE_MATERIALS, material.name))
    return FALSE;
  sheet = iso_map_get_sheet (iso_draft_get_map (reader->draft), material.sheet);
  iso_fields_find (object, "color", &color);
  if (!sheet != (material.column < 0))
    return iso_native_reader_miss_key (reader, sheet ? "cell" : "sheet");
  if (!sheet && !color)
    return iso_native_reader_miss_key (reader, "color");
  if (sheet && (!sheet->cell_width || !sheet->cell_height))
    return iso_native_reader_fail (reader, ISO_ERROR_INVALID,
                                   _ ("The sheet “%s” needs a cell_width and a cell_height."), sheet->name);
  material.column = MAX (material.column, 0);
  return note_record (reader, ISO_TABLE_MATERIALS, material.name,
                      iso_draft_add_material (reader->draft, &material));
}

static gboolean
write_material (IsoNativeWriter *writer, guint32 id)
{
  const IsoMaterial *material = iso_map_get_material (writer->map, id);

  if (material)
    iso_fields_write (writer, material_fields, material, &(IsoMaterial){ 0 }, material->extras, " ");
  return material != NULL;
}

static const char *
get_flip_name (int bit)
{
  static const char *const names[] = { "diagonal", "horizontal", "vertical" };

  return names[bit];
}

static const IsoMember flip_field = { .count = 3, .get_word = get_flip_name };

static gboolean
read_flip (IsoNativeReader *reader, json_object *item, gpointer flips)
{
  int bit = 0;
  gboolean is_known = iso_codec_word.read (reader, &flip_field, item, &bit);

  *(IsoFlips *) flips |= 1U << bit;
  return is_known;
}

static gboolean
read_flips (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  return iso_native_read_items (reader, value, read_flip, place);
}

static void
write_flips (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  const char *separator = "[";

  for (int bit = 0; bit < flip_field.count; bit++)
    if (*(const IsoFlips *) place >> bit & 1)
      {
        g_string_append_printf (writer->text, "%s\"%s\"", separator, get_flip_name (bit));
        separator = ", ";
      }
  g_string_append_c (writer->text, ']');
}

static const IsoCodec flips_codec = { sizeof (IsoFlips), read_flips, write_flips };

static const IsoMember picture_fields[] = { PICTURE_FIELDS (IsoPicture, sheet, ISO_MEMBER_REQUIRED),
                                            { NULL } };

/* An anchor that the file leaves out is the middle of the bottom edge. */
static void
settle_anchor (IsoPicture *picture)
{
  gboolean is_transposed = picture->flips & ISO_FLIP_DIAGONAL;

  if (!isnan (picture->anchor_x))
    return;
  picture->anchor_x = (is_transposed ? picture->rect.height : picture->rect.width) / 2.0;
  picture->anchor_y = is_transposed ? picture->rect.width : picture->rect.height;
}

static gboolean
read_picture (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  IsoPicture picture = NO_PICTURE;

  if (value && !iso_fields_read (reader, picture_fields, value, &picture, &picture.extras))
    return FALSE;
  settle_anchor (&picture);
  *(IsoPicture *) place = picture;
  return TRUE;
}

static void
write_picture (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  if (!((const IsoPicture *) place)->sheet)
    {
      g_string_append (writer->text, "null");
      return;
    }
  g_string_append_c (writer->text, '{');
  iso_fields_write (writer, picture_fields, place, &(IsoPicture) NO_PICTURE,
                    ((const IsoPicture *) place)->extras, " ");
  g_string_append (writer->text, " }");
}

static gboolean
read_turn (IsoNativeReader *reader, json_object *item, gpointer pictures)
{
  gsize index = reader->path[reader->depth - 1].index;

  return index < 3 ? read_picture (reader, NULL, item, (IsoPicture *) pictures + index)
                   : iso_native_reader_fail (reader, ISO_ERROR_INVALID,
                                             _ ("A sprite has at most three further turns."));
}

static gboolean
read_turns (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  return iso_native_read_items (reader, value, read_turn, place);
}

static void
write_turns (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  for (int i = 0; i < 3; i++)
    {
      g_string_append (writer->text, i == 0 ? "[" : ", ");
      write_picture (writer, field, (const IsoPicture *) place + i);
    }
  g_string_append_c (writer->text, ']');
}

static gboolean
has_turns (gconstpointer sprite)
{
  const IsoPicture *pictures = ((const IsoSprite *) sprite)->pictures;

  return pictures[1].sheet || pictures[2].sheet || pictures[3].sheet;
}

static gboolean
has_low_picture (gconstpointer sprite)
{
  return ((const IsoSprite *) sprite)->low.sheet != 0;
}

static gboolean
is_animated (gconstpointer sprite)
{
  return ((const IsoSprite *) sprite)->n_frames > 1;
}

static const IsoCodec picture_codec = { sizeof (IsoPicture), read_picture, write_picture };
static const IsoCodec turns_codec = { 3 * sizeof (IsoPicture), read_turns, write_turns };

static const IsoMember sprite_fields[] = {
  { NAME (IsoSprite) },
  PICTURE_FIELDS (IsoSprite, pictures, 0),
  { "turns", &turns_codec, offsetof (IsoSprite, pictures[1]), .is_wanted = has_turns },
  { "low", &picture_codec, offsetof (IsoSprite, low), .is_wanted = has_low_picture },
  { "flat", &iso_codec_boolean, offsetof (IsoSprite, flat) },
  { "tile_width", &iso_codec_integer, offsetof (IsoSprite, tile_width), 0, 0, ISO_MAX_GRID_SIZE },
  { "frames", &iso_codec_integer, offsetof (IsoSprite, n_frames), 0, 0, ISO_MAX_FRAMES,
    .is_wanted = is_animated },
  { NULL },
};

static gboolean
read_sprite (IsoNativeReader *reader, json_object *object)
{
  IsoSprite sprite = { .pictures = { NO_PICTURE } };
  json_object *rect = NULL;

  if (!iso_fields_read (reader, sprite_fields, object, &sprite, &sprite.extras)
      || !check_name (reader, ISO_TABLE_SPRITES, sprite.name))
    return FALSE;
  iso_fields_find (object, "rect", &rect);
  if (!rect != !sprite.pictures[0].sheet)
    return iso_native_reader_miss_key (reader, rect ? "sheet" : "rect");
  settle_anchor (&sprite.pictures[0]);
  return note_record (reader, ISO_TABLE_SPRITES, sprite.name, iso_draft_add_sprite (reader->draft, &sprite));
}

static gboolean
write_sprite (IsoNativeWriter *writer, guint32 id)
{
  const IsoSprite *sprite = iso_map_get_sprite (writer->map, id);
  IsoSprite defaults = { .pictures = { { .rect = { -1 }, .anchor_x = NAN } } };

  if (sprite && !sprite->pictures[0].sheet)
    defaults.pictures[0] = sprite->pictures[0];
  if (sprite)
    iso_fields_write (writer, sprite_fields, sprite, &defaults, sprite->extras, " ");
  return sprite != NULL;
}

static const IsoMember style_fields[] = {
  { NAME (IsoStyle) },
  { "floor", ISO_REFERENCE (IsoStyle, floor, ISO_TABLE_MATERIALS) },
  { "wall", ISO_REFERENCE (IsoStyle, wall, ISO_TABLE_MATERIALS) },
  { "ramp", ISO_REFERENCE (IsoStyle, ramp, ISO_TABLE_MATERIALS) },
  { "roof", ISO_REFERENCE (IsoStyle, roof, ISO_TABLE_MATERIALS) },
  { "door", ISO_REFERENCE (IsoStyle, door, ISO_TABLE_MATERIALS) },
  { "window", ISO_REFERENCE (IsoStyle, window, ISO_TABLE_MATERIALS) },
  { NULL },
};

static gboolean
read_style (IsoNativeReader *reader, json_object *object)
{
  IsoStyle style = { 0 };

  return iso_fields_read (reader, style_fields, object, &style, &style.extras)
         && check_name (reader, ISO_TABLE_STYLES, style.name)
         && note_record (reader, ISO_TABLE_STYLES, style.name, iso_draft_add_style (reader->draft, &style));
}

static gboolean
write_style (IsoNativeWriter *writer, guint32 id)
{
  const IsoStyle *style = iso_map_get_style (writer->map, id);

  if (style)
    iso_fields_write (writer, style_fields, style, &(IsoStyle){ 0 }, style->extras, " ");
  return style != NULL;
}

const IsoRecordList iso_list_sheets = { "sheets", ISO_TABLE_SHEETS, FALSE, read_sheet, write_sheet };
const IsoRecordList iso_list_materials = { "materials", ISO_TABLE_MATERIALS, TRUE, read_material,
                                           write_material };
const IsoRecordList iso_list_sprites = { "sprites", ISO_TABLE_SPRITES, FALSE, read_sprite, write_sprite };
const IsoRecordList iso_list_styles = { "styles", ISO_TABLE_STYLES, FALSE, read_style, write_style };
