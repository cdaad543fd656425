/* The one description of each kind of record, field by field. Copying and comparing records, finding what
 * they refer to, the map format and the editor's forms all follow it, and a test holds the schema to it. */
#pragma once

#include "iso-map.h"

/* With the type of the member. */
typedef enum
{
  ISO_FIELD_END,
  ISO_FIELD_TEXT,    /* const char * */
  ISO_FIELD_JSON,    /* const char *, of any JSON */
  ISO_FIELD_EXTRAS,  /* const char *, of a JSON object: the keys that no other field has */
  ISO_FIELD_FLAG,    /* This and the next seven are whole numbers of any size: see iso_field_get_integer() */
  ISO_FIELD_INTEGER, /* From `min` to `max` */
  ISO_FIELD_COLOR,
  ISO_FIELD_WORD,      /* An index into `words` */
  ISO_FIELD_WORDS,     /* A bit for each of `words` */
  ISO_FIELD_REFERENCE, /* An id in `table`, or 0 */
  ISO_FIELD_LAYER,     /* An IsoLayerId, or 0 */
  ISO_FIELD_TILE,      /* An IsoTileNumber, or 0 */
  ISO_FIELD_NUMBER,    /* double, from `min` to `max` */
  ISO_FIELD_IMAGE,     /* IsoImageFile * */
  ISO_FIELD_GROUP,     /* The `members`, whose offsets count from this field's */
  ISO_FIELD_SPARE,     /* gboolean. It is the one field that is not compared */
  ISO_FIELD_APART,     /* A key with no member, which the map format reads and writes by hand */
} IsoFieldKind;

/* What is true of a record, as bits whose meanings go with its type. Every record has this one. */
typedef guint32 IsoTraits;
#define ISO_ALWAYS (1U << 31)

typedef struct
{
  const char *name;  /* In files. NULL ends a list. */
  const char *label; /* Marked with N_(), or NULL. */
} IsoWord;

/* Each is indexed by the enum that it is named after. */
extern const IsoWord iso_object_kinds[], iso_sides[], iso_triggers[], iso_effects[], iso_shapes[];

typedef struct IsoField IsoField;

struct IsoField
{
  const char *key; /* In files, or NULL if it is not saved. */
  IsoFieldKind kind;
  gsize offset, size; /* Of the member, or of its first element. */

  /* For forms, marked with N_(). A field with no label is in none. */
  const char *label, *hint;
  const char *none; /* What stands for 0, or for no text. */
  IsoTraits shown;  /* Unless it is 0, the form shows it only for a record with one of these traits. */

  guint count; /* Unless it is 0, so many values follow each other. */
  /* Unless it is 0, the member points to a list of them, and this is the offset of its guint length. */
  gsize length_offset;
  gsize presence_offset; /* Unless it is 0, that of a gboolean which says whether there is a value at all. */
  double min, max;
  const IsoWord *words;
  IsoTableKind table;
  const IsoField *members;

  gboolean required;
  /* A field is saved where it differs from its default, and also for a record with one of these traits. */
  IsoTraits saved;
  gboolean only_then;
};

typedef struct
{
  const char *key; /* Of a file's list of them. */
  gsize size;
  const IsoField *fields;
  gconstpointer defaults;                         /* NULL for all zeros. */
  IsoTraits (*get_traits) (gconstpointer record); /* NULL if there are none. */
} IsoRecordType;

/* Room for a record of any type. */
typedef union
{
  const char *name; /* All but the settings start with it. */
  IsoSheet sheet;
  IsoMaterial material;
  IsoSprite sprite;
  IsoStyle style;
  IsoTile tile;
  IsoObject object;
  IsoLayer layer;
  IsoMapSettings settings;
} IsoRecord;

/* Those of the tables come first, by IsoTableKind. */
enum
{
  ISO_RECORD_LAYER = ISO_N_TABLES,
  ISO_RECORD_SETTINGS,
  ISO_N_RECORD_TYPES,
};
extern const IsoRecordType iso_record_types[ISO_N_RECORD_TYPES];

/* The traits that forms ask about. An object's also include the bit of its kind, and a tile's its faces. */
enum
{
  ISO_RECORD_HAS_SHEET = 1 << 16,
  ISO_RECORD_HAS_SPRITE = 1 << 17,
};

/* A copy of @record, or the defaults if that is NULL. It shares all that the record points to. */
IsoRecord iso_record_get (const IsoRecordType *type, gconstpointer record);
IsoTraits iso_record_get_traits (const IsoRecordType *type, gconstpointer record);
/* Whether every field is the same, but for the `spare` of art. Either may be NULL. */
gboolean iso_record_equal (const IsoRecordType *type, gconstpointer a, gconstpointer b);
guint iso_record_hash (const IsoRecordType *type, gconstpointer record);
/* Its `spare`, or NULL if it is not art. */
gboolean *iso_record_find_spare (const IsoRecordType *type, gpointer record);

/* Calls @func for each id of a sheet, material or sprite in @record that is not 0. */
typedef void (*IsoReferenceFunc) (IsoTableKind table, guint32 *id, gpointer data);
void iso_record_foreach_reference (const IsoRecordType *type, gpointer record, IsoReferenceFunc func,
                                   gpointer data);

/* The bytes that the field's values take, or one item of its list. */
static inline gsize
iso_field_get_stride (const IsoField *field)
{
  return field->size * MAX (field->count, 1);
}

/* The whole number at @place, which is one value of @field. */
int iso_field_get_integer (const IsoField *field, gconstpointer place);
void iso_field_set_integer (const IsoField *field, gpointer place, int value);
