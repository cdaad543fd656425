#include "iso-record.h"

#include <string.h>

typedef enum
{
  FIELD_END,
  FIELD_VALUE,
  FIELD_TEXT,
  FIELD_ARRAY,
  FIELD_IMAGE_FILE,
} FieldKind;

typedef struct
{
  FieldKind kind;
  gsize offset;
  gsize size;          /* Of a value, or of an array's element. */
  gsize length_offset; /* Of an array's guint length. */
} Field;

struct IsoRecordType
{
  gsize size;
  const Field *fields;
};

typedef struct
{
  const IsoRecordType *type;
  gint64 record[];
} Box;

/* clang-format off */
#define VALUE(T, field) { FIELD_VALUE, offsetof (T, field), sizeof (((T *) NULL)->field) }
#define TEXT(T, field) { FIELD_TEXT, offsetof (T, field) }
#define ARRAY(T, field, length) { FIELD_ARRAY, offsetof (T, field), sizeof (*((T *) NULL)->field), offsetof (T, length) }
#define PICTURE(at) { FIELD_VALUE, offsetof (IsoSprite, at), offsetof (IsoPicture, extras) }, \
  { FIELD_TEXT, offsetof (IsoSprite, at) + offsetof (IsoPicture, extras) }

/* A field that is missing here would not count as a change. */
static const Field sheet_fields[] = {
  TEXT (IsoSheet, name), TEXT (IsoSheet, extras), { FIELD_IMAGE_FILE, offsetof (IsoSheet, file), sizeof (gpointer) },
  VALUE (IsoSheet, cell_width), VALUE (IsoSheet, cell_height), VALUE (IsoSheet, margin), VALUE (IsoSheet, spacing),
  VALUE (IsoSheet, color_key), { FIELD_END },
};
static const Field material_fields[] = {
  TEXT (IsoMaterial, name), TEXT (IsoMaterial, extras), VALUE (IsoMaterial, color), VALUE (IsoMaterial, sheet),
  VALUE (IsoMaterial, column), VALUE (IsoMaterial, row), VALUE (IsoMaterial, passable), { FIELD_END },
};
static const Field sprite_fields[] = {
  TEXT (IsoSprite, name), TEXT (IsoSprite, extras),
  PICTURE (pictures[0]), PICTURE (pictures[1]), PICTURE (pictures[2]), PICTURE (pictures[3]), PICTURE (low),
  VALUE (IsoSprite, flat), VALUE (IsoSprite, tile_width), VALUE (IsoSprite, n_frames), { FIELD_END },
};
static const Field style_fields[] = {
  TEXT (IsoStyle, name), TEXT (IsoStyle, extras), VALUE (IsoStyle, floor), VALUE (IsoStyle, wall),
  VALUE (IsoStyle, ramp), VALUE (IsoStyle, roof), VALUE (IsoStyle, door), VALUE (IsoStyle, window), { FIELD_END },
};
static const Field tile_fields[] = {
  TEXT (IsoTile, name), TEXT (IsoTile, properties), TEXT (IsoTile, extras), VALUE (IsoTile, number),
  VALUE (IsoTile, id), VALUE (IsoTile, faces), VALUE (IsoTile, material), VALUE (IsoTile, face_materials),
  VALUE (IsoTile, ramp_sides), VALUE (IsoTile, sprite), VALUE (IsoTile, sprite_orientation),
  VALUE (IsoTile, blocked), VALUE (IsoTile, area), VALUE (IsoTile, type), VALUE (IsoTile, type_orientation),
  VALUE (IsoTile, spare), { FIELD_END },
};
static const Field object_fields[] = {
  TEXT (IsoObject, name), TEXT (IsoObject, text), TEXT (IsoObject, properties), TEXT (IsoObject, extras),
  ARRAY (IsoObject, points, n_points), VALUE (IsoObject, kind), VALUE (IsoObject, position), VALUE (IsoObject, size),
  VALUE (IsoObject, material), VALUE (IsoObject, pushable), VALUE (IsoObject, wireframe),
  VALUE (IsoObject, has_facing), VALUE (IsoObject, facing), VALUE (IsoObject, trigger), VALUE (IsoObject, effect),
  VALUE (IsoObject, target), VALUE (IsoObject, layer), VALUE (IsoObject, shape), VALUE (IsoObject, sprite),
  VALUE (IsoObject, sprite_orientation), VALUE (IsoObject, picture_width), VALUE (IsoObject, picture_height),
  { FIELD_END },
};
static const Field layer_fields[] = {
  TEXT (IsoLayer, name), TEXT (IsoLayer, properties), TEXT (IsoLayer, extras), TEXT (IsoLayer, block_extras),
  ARRAY (IsoLayer, lower_in_areas, n_lower_in_areas), VALUE (IsoLayer, id), VALUE (IsoLayer, visible),
  VALUE (IsoLayer, locked), VALUE (IsoLayer, lowered), VALUE (IsoLayer, open), VALUE (IsoLayer, over),
  VALUE (IsoLayer, opacity), VALUE (IsoLayer, tint), VALUE (IsoLayer, offset_x), VALUE (IsoLayer, offset_y),
  { FIELD_END },
};
/* clang-format on */

const IsoRecordType *
iso_record_type_for_table (IsoTableKind table)
{
  static const IsoRecordType types[ISO_N_TABLES] = {
    [ISO_TABLE_SHEETS] = { sizeof (IsoSheet), sheet_fields },
    [ISO_TABLE_MATERIALS] = { sizeof (IsoMaterial), material_fields },
    [ISO_TABLE_SPRITES] = { sizeof (IsoSprite), sprite_fields },
    [ISO_TABLE_STYLES] = { sizeof (IsoStyle), style_fields },
    [ISO_TABLE_TILES] = { sizeof (IsoTile), tile_fields },
    [ISO_TABLE_OBJECTS] = { sizeof (IsoObject), object_fields },
  };

  return &types[table];
}

const IsoRecordType *
iso_record_type_for_layers (void)
{
  static const IsoRecordType type = { sizeof (IsoLayer), layer_fields };

  return &type;
}

static gpointer *
locate (gconstpointer record, const Field *field)
{
  return G_STRUCT_MEMBER_P (record, field->offset);
}

static gsize
count_array_bytes (gconstpointer record, const Field *field)
{
  return G_STRUCT_MEMBER (guint, record, field->length_offset) * field->size;
}

static Box *
get_box (gconstpointer record)
{
  return (Box *) ((char *) record - offsetof (Box, record));
}

gpointer
iso_record_copy (const IsoRecordType *type, gconstpointer source)
{
  Box *box = g_atomic_rc_box_alloc (sizeof (Box) + type->size);

  box->type = type;
  memcpy (box->record, source, type->size);
  for (const Field *field = type->fields; field->kind != FIELD_END; field++)
    {
      gpointer *pointer = locate (box->record, field);

      if (field->kind == FIELD_TEXT)
        *pointer = g_strdup (*pointer);
      else if (field->kind == FIELD_ARRAY)
        *pointer = g_memdup2 (*pointer, count_array_bytes (source, field));
      else if (field->kind == FIELD_IMAGE_FILE && *pointer)
        iso_image_file_ref (*pointer);
    }
  return box->record;
}

gpointer
iso_record_ref (gconstpointer record)
{
  return g_atomic_rc_box_acquire (get_box (record))->record;
}

static void
clear_box (gpointer data)
{
  Box *box = data;

  for (const Field *field = box->type->fields; field->kind != FIELD_END; field++)
    if (field->kind == FIELD_IMAGE_FILE)
      g_clear_pointer ((IsoImageFile **) locate (box->record, field), iso_image_file_unref);
    else if (field->kind != FIELD_VALUE)
      g_free (*locate (box->record, field));
}

void
iso_record_unref (gconstpointer record)
{
  if (record)
    g_atomic_rc_box_release_full (get_box (record), clear_box);
}

static gboolean
fields_equal (const Field *field, gconstpointer a, gconstpointer b)
{
  gsize n_bytes;

  if (field->kind == FIELD_TEXT)
    return g_strcmp0 (*locate (a, field), *locate (b, field)) == 0;
  if (field->kind != FIELD_ARRAY)
    return memcmp (locate (a, field), locate (b, field), field->size) == 0;
  n_bytes = count_array_bytes (a, field);
  return n_bytes == count_array_bytes (b, field)
         && (n_bytes == 0 || memcmp (*locate (a, field), *locate (b, field), n_bytes) == 0);
}

gboolean
iso_record_equal (const IsoRecordType *type, gconstpointer a, gconstpointer b)
{
  if (a == b || !a || !b)
    return a == b;
  for (const Field *field = type->fields; field->kind != FIELD_END; field++)
    if (!fields_equal (field, a, b))
      return FALSE;
  return TRUE;
}
