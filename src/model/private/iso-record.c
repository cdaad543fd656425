/* All that is done to a record by going through its fields. */
#include "iso-record.h"

#include <string.h>

#define MAX_SLOTS 16

/* A field's place in the whole record, with groups opened out. */
typedef struct
{
  const IsoField *field;
  gsize offset;
} Slot;

/* A record type, boiled down. Tiles are compared at every cell of a stroke, which is too often to walk the
 * table. */
typedef struct
{
  gsize value_bits[sizeof (IsoRecord) / sizeof (gsize)]; /* Set over what compares as plain bytes. */
  Slot owned[MAX_SLOTS], references[MAX_SLOTS];          /* Each ends in one with no field. */
  gsize spare_offset;
} Layout;

typedef struct
{
  const IsoRecordType *type;
  gint64 record[];
} Box;

static gboolean
holds_text (const IsoField *field)
{
  return field->kind == ISO_FIELD_TEXT || field->kind == ISO_FIELD_JSON || field->kind == ISO_FIELD_EXTRAS;
}

static void
add_slot (Slot *slots, Slot slot)
{
  int n = 0;

  while (slots[n].field)
    n++;
  g_assert (n + 1 < MAX_SLOTS);
  slots[n] = slot;
}

static void
lay_out (Layout *layout, const IsoField *fields, gsize base)
{
  char *value_bytes = (char *) layout->value_bits + base;

  for (const IsoField *field = fields; field->kind != ISO_FIELD_END; field++)
    {
      Slot slot = { field, base + field->offset };
      gboolean is_text = holds_text (field);

      if (field->kind == ISO_FIELD_GROUP)
        for (guint i = 0; i < MAX (field->count, 1); i++)
          lay_out (layout, field->members, slot.offset + i * field->size);
      else if (field->kind == ISO_FIELD_SPARE)
        layout->spare_offset = slot.offset;
      else if (field->length_offset)
        memset (value_bytes + field->length_offset, 0xff, sizeof (guint));
      else if (!is_text)
        memset (value_bytes + field->offset, 0xff, iso_field_get_stride (field));

      if (field->presence_offset)
        memset (value_bytes + field->presence_offset, 0xff, sizeof (gboolean));
      if (is_text || field->length_offset || field->kind == ISO_FIELD_IMAGE)
        add_slot (layout->owned, slot);
      if (field->kind == ISO_FIELD_REFERENCE)
        add_slot (layout->references, slot);
    }
}

static const Layout *
get_layout (const IsoRecordType *type)
{
  static Layout layouts[ISO_N_RECORD_TYPES];
  static gsize is_done;

  if (g_once_init_enter (&is_done))
    {
      for (int i = 0; i < ISO_N_RECORD_TYPES; i++)
        lay_out (&layouts[i], iso_record_types[i].fields, 0);
      g_once_init_leave (&is_done, TRUE);
    }
  return &layouts[type - iso_record_types];
}

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define FOREACH_SLOT(slot, slots) for (const Slot *slot = (slots); (slot)->field; (slot)++)

static gpointer *
locate (gconstpointer record, const Slot *slot)
{
  return G_STRUCT_MEMBER_P (record, slot->offset);
}

static gsize
count_list_bytes (gconstpointer record, const Slot *slot)
{
  return G_STRUCT_MEMBER (guint, record, slot->field->length_offset) * iso_field_get_stride (slot->field);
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
  FOREACH_SLOT (slot, get_layout (type)->owned)
    {
      gpointer *pointer = locate (box->record, slot);

      if (slot->field->length_offset)
        *pointer = g_memdup2 (*pointer, count_list_bytes (source, slot));
      else if (*pointer)
        *pointer = slot->field->kind == ISO_FIELD_IMAGE ? (gpointer) iso_image_file_ref (*pointer)
                                                        : g_strdup (*pointer);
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

  FOREACH_SLOT (slot, get_layout (box->type)->owned)
    if (slot->field->kind == ISO_FIELD_IMAGE)
      g_clear_pointer ((IsoImageFile **) locate (box->record, slot), iso_image_file_unref);
    else
      g_free (*locate (box->record, slot));
}

void
iso_record_unref (gconstpointer record)
{
  if (record)
    g_atomic_rc_box_release_full (get_box (record), clear_box);
}

IsoRecord
iso_record_get (const IsoRecordType *type, gconstpointer record)
{
  IsoRecord copy;

  memset (&copy, 0, sizeof copy);
  if (record || type->defaults)
    memcpy (&copy, record ? record : type->defaults, type->size);
  return copy;
}

IsoTraits
iso_record_get_traits (const IsoRecordType *type, gconstpointer record)
{
  return ISO_ALWAYS | (type->get_traits ? type->get_traits (record) : 0);
}

/* Word @index of @record, without its pointers and padding. A record holds pointers, and so is whole words
 * long. */
static inline gsize
read_values (const Layout *layout, gconstpointer record, gsize index)
{
  gsize word;

  memcpy (&word, (const gsize *) record + index, sizeof word);
  return word & layout->value_bits[index];
}

gboolean
iso_record_equal (const IsoRecordType *type, gconstpointer a, gconstpointer b)
{
  const Layout *layout = get_layout (type);

  if (a == b || !a || !b)
    return a == b;
  for (gsize i = 0; i < type->size / sizeof (gsize); i++)
    if (read_values (layout, a, i) != read_values (layout, b, i))
      return FALSE;
  FOREACH_SLOT (slot, layout->owned)
    {
      gconstpointer of_a = *locate (a, slot), of_b = *locate (b, slot);
      gsize n_bytes = slot->field->length_offset ? count_list_bytes (a, slot) : 0;

      if (of_a != of_b
          && (slot->field->length_offset ? n_bytes && memcmp (of_a, of_b, n_bytes) != 0
                                         : g_strcmp0 (of_a, of_b) != 0))
        return FALSE;
    }
  return TRUE;
}

guint
iso_record_hash (const IsoRecordType *type, gconstpointer record)
{
  const Layout *layout = get_layout (type);
  guint64 hash = 0;

  for (gsize i = 0; i < type->size / sizeof (gsize); i++)
    hash = (hash ^ hash >> 32) * 1000003 + read_values (layout, record, i);
  FOREACH_SLOT (slot, layout->owned)
    if (holds_text (slot->field) && *locate (record, slot))
      hash = hash * 1000003 + g_str_hash (*locate (record, slot));
  return (guint) (hash ^ hash >> 32);
}

gboolean *
iso_record_find_spare (const IsoRecordType *type, gpointer record)
{
  gsize offset = get_layout (type)->spare_offset;

  return offset ? G_STRUCT_MEMBER_P (record, offset) : NULL;
}

void
iso_record_foreach_reference (const IsoRecordType *type, gpointer record, IsoReferenceFunc func,
                              gpointer data)
{
  FOREACH_SLOT (slot, get_layout (type)->references)
    if (G_STRUCT_MEMBER (guint32, record, slot->offset))
      func (slot->field->table, G_STRUCT_MEMBER_P (record, slot->offset), data);
}

int
iso_field_get_integer (const IsoField *field, gconstpointer place)
{
  if (field->size == sizeof (guint8))
    return *(const guint8 *) place;
  return field->size == sizeof (guint16) ? *(const guint16 *) place : *(const int *) place;
}

void
iso_field_set_integer (const IsoField *field, gpointer place, int value)
{
  if (field->size == sizeof (guint8))
    *(guint8 *) place = (guint8) value;
  else if (field->size == sizeof (guint16))
    *(guint16 *) place = (guint16) value;
  else
    *(int *) place = value;
}
