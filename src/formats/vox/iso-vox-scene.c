#include "iso-vox-scene.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define MAX_PARTS 1000000

/* The bytes that are left of a chunk. After a problem, every read gives zeros. */
typedef struct
{
  const guint8 *next;
  gsize left;
  const char *problem;
} Cursor;

/* The values of a dictionary that matter here. One that it does not have points nowhere. */
typedef struct
{
  Cursor name, hidden, rotation, translation, type;
  Cursor transparency[3]; /* Under its newest name first. */
} Attributes;

static void
complain (Cursor *cursor, const char *problem)
{
  cursor->problem = cursor->problem ? cursor->problem : problem;
  cursor->left = 0;
}

/* Splits off the next @size bytes. */
static Cursor
take (Cursor *cursor, guint64 size)
{
  Cursor part = { cursor->next, size };

  if (size > cursor->left)
    {
      complain (cursor, _ ("a chunk is cut short"));
      return *cursor;
    }
  cursor->next += size;
  cursor->left -= size;
  return part;
}

static gint32
take_int (Cursor *cursor)
{
  Cursor part = take (cursor, sizeof (gint32));
  gint32 value = 0;

  memcpy (&value, part.next, part.left);
  return GINT32_FROM_LE (value);
}

static Cursor
take_string (Cursor *cursor)
{
  return take (cursor, (guint32) take_int (cursor));
}

static gboolean
spells (Cursor text, const char *word)
{
  return text.next && text.left == strlen (word) && memcmp (text.next, word, text.left) == 0;
}

static Attributes
take_attributes (Cursor *cursor)
{
  static const char *const keys[] = {
    "_name", "_hidden", "_r", "_t", "_type", "_trans", "_alpha", "_weight"
  };
  Attributes found = { 0 };
  Cursor *values[] = { &found.name, &found.hidden,          &found.rotation,        &found.translation,
                       &found.type, &found.transparency[0], &found.transparency[1], &found.transparency[2] };

  for (gint32 left = take_int (cursor); left > 0 && !cursor->problem; left--)
    {
      Cursor key = take_string (cursor);
      Cursor value = take_string (cursor);

      for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
        if (spells (key, keys[i]) && !values[i]->next)
          *values[i] = value;
    }
  return found;
}

static char *
dup_text (Cursor value)
{
  return value.next ? g_utf8_make_valid ((const char *) value.next, (gssize) value.left) : NULL;
}

/* Two bits each give the axis of the first and second rows, and three more the signs. */
static gboolean
parse_rotation (Cursor value, IsoVoxTransform *transform)
{
  g_autofree char *text = dup_text (value);
  gint64 bits;

  if (!g_ascii_string_to_signed (text, 10, 0, G_MAXUINT8, &bits, NULL))
    return FALSE;
  transform->axes[0] = (int) (bits & 3);
  transform->axes[1] = (int) (bits >> 2 & 3);
  transform->axes[2] = 3 - transform->axes[0] - transform->axes[1];
  for (int i = 0; i < 3; i++)
    transform->signs[i] = bits >> (4 + i) & 1 ? -1 : 1;
  return transform->axes[0] < 3 && transform->axes[1] < 3 && transform->axes[0] != transform->axes[1];
}

static gboolean
parse_translation (Cursor value, IsoVoxTransform *transform)
{
  g_autofree char *whole = dup_text (value);
  const char *text = whole;

  for (int i = 0; i < 3; i++)
    {
      char *end;

      transform->offset[i] = g_ascii_strtoll (text, &end, 10);
      if (end == text || transform->offset[i] != (gint32) transform->offset[i])
        return FALSE;
      text = end;
    }
  return text[strspn (text, " ")] == '\0';
}

static void
free_node (gpointer data)
{
  IsoVoxNode *node = data;

  g_array_unref (node->children);
  g_free (node);
}

static IsoVoxNode *
take_node (IsoVoxScene *self, Cursor *cursor)
{
  IsoVoxNode *node = g_new (IsoVoxNode, 1);
  gsize offset = cursor->next - (const guint8 *) g_bytes_get_data (self->source->bytes, NULL);
  gint32 id = take_int (cursor);
  Attributes attributes = take_attributes (cursor);

  *node = (IsoVoxNode){ offset,           spells (attributes.hidden, "1"),       -1,
                        ISO_VOX_IDENTITY, g_array_new (FALSE, FALSE, sizeof id), -1 };
  if (!g_hash_table_insert (self->nodes, GINT_TO_POINTER (id), node))
    complain (cursor, _ ("two nodes have the same id"));
  return node;
}

static void
take_child (IsoVoxNode *node, Cursor *cursor)
{
  gint32 id = take_int (cursor);

  g_array_append_val (node->children, id);
}

static void
read_transform (IsoVoxScene *self, Cursor *cursor)
{
  IsoVoxNode *node = take_node (self, cursor);
  Attributes frame = { 0 };
  gint32 n_frames;

  take_child (node, cursor);
  take_int (cursor); /* Reserved. */
  node->layer = take_int (cursor);
  n_frames = take_int (cursor);
  self->is_animated |= n_frames > 1;
  if (n_frames > 0)
    frame = take_attributes (cursor);
  if (frame.rotation.next && !parse_rotation (frame.rotation, &node->transform))
    complain (cursor, _ ("a node’s rotation is not valid"));
  if (frame.translation.next && !parse_translation (frame.translation, &node->transform))
    complain (cursor, _ ("a node’s translation is not three whole numbers"));
}

static void
read_group (IsoVoxScene *self, Cursor *cursor)
{
  IsoVoxNode *node = take_node (self, cursor);

  for (gint32 left = take_int (cursor); left > 0 && !cursor->problem; left--)
    take_child (node, cursor);
}

static void
read_shape (IsoVoxScene *self, Cursor *cursor)
{
  IsoVoxNode *node = take_node (self, cursor);
  gint32 n_frames = take_int (cursor);

  self->is_animated |= n_frames > 1;
  if (n_frames > 0)
    node->model = (guint32) take_int (cursor);
}

static void
read_size (IsoVoxScene *self, Cursor *cursor)
{
  IsoVoxModel model = { 0 };

  for (int i = 0; i < 3; i++)
    if ((model.size[i] = take_int (cursor)) < 0 || model.size[i] > G_MAXINT16)
      complain (cursor, _ ("a model’s size is not valid"));
  g_array_append_val (self->models, model);
}

static void
read_voxels (IsoVoxScene *self, Cursor *cursor)
{
  IsoVoxModel *model =
      self->models->len ? &g_array_index (self->models, IsoVoxModel, self->models->len - 1) : NULL;
  Cursor voxels = take (cursor, (guint32) take_int (cursor) * (guint64) sizeof (IsoVoxel));

  if (!model || model->voxels)
    {
      complain (cursor, _ ("voxels come with no size before them"));
      return;
    }
  model->voxels = (const IsoVoxel *) voxels.next;
  model->n_voxels = voxels.left / sizeof (IsoVoxel);
  for (guint32 i = 0; i < model->n_voxels; i++)
    if (model->voxels[i].x >= model->size[0] || model->voxels[i].y >= model->size[1]
        || model->voxels[i].z >= model->size[2])
      {
        complain (cursor, _ ("a voxel lies outside its model"));
        return;
      }
}

/* MagicaVoxel ignores the palette's alpha, so writers leave anything there. */
static void
read_palette (IsoVoxScene *self, Cursor *cursor)
{
  /* The last entry is colour 0, which some writers leave out. */
  for (int index = 1; index < ISO_VOX_N_COLORS || (index == ISO_VOX_N_COLORS && cursor->left > 0); index++)
    {
      IsoColor *color = &self->colors[index % ISO_VOX_N_COLORS];

      *color = (*color & 0xff000000) | GUINT32_SWAP_LE_BE ((guint32) take_int (cursor)) >> 8;
    }
}

static void
free_layer (gpointer data)
{
  IsoVoxLayer *layer = data;

  g_free (layer->name);
  g_free (layer);
}

static void
read_layer (IsoVoxScene *self, Cursor *cursor)
{
  gint32 id = take_int (cursor);
  Attributes attributes = take_attributes (cursor);
  IsoVoxLayer layer = { dup_text (attributes.name), spells (attributes.hidden, "1") };

  g_hash_table_insert (self->layers, GINT_TO_POINTER (id), g_memdup2 (&layer, sizeof layer));
}

/* The clearest glass keeps a trace of its colour, since none at all would be a hole. */
static void
make_glass (IsoVoxScene *self, gint32 id, double transparency)
{
  IsoColor *color = &self->colors[(guint32) id % ISO_VOX_N_COLORS];

  if (id >= 0 && id <= ISO_VOX_N_COLORS && transparency > 0)
    *color = (*color & 0xffffff) | (IsoColor) MAX (lround (0xff * (1 - MIN (transparency, 1))), 1) << 24;
}

static void
read_material (IsoVoxScene *self, Cursor *cursor)
{
  gint32 id = take_int (cursor);
  Attributes attributes = take_attributes (cursor);
  gboolean is_glass = spells (attributes.type, "_glass");
  g_autofree char *transparency = dup_text (attributes.transparency[attributes.transparency[0].next ? 0 : 1]);

  /* A weight is how much of its own type a material has. */
  if (!transparency && is_glass)
    transparency = dup_text (attributes.transparency[2]);
  if (transparency && (is_glass || spells (attributes.type, "_blend")))
    make_glass (self, id, g_ascii_strtod (transparency, NULL));
  self->has_finishes |= attributes.type.next && !is_glass && !spells (attributes.type, "_diffuse");
}

/* As versions before 0.99 wrote it. */
static void
read_old_material (IsoVoxScene *self, Cursor *cursor)
{
  const gint32 diffuse = 0, glass = 2;
  gint32 id = take_int (cursor);
  gint32 type = take_int (cursor);
  gint32 bits = take_int (cursor);
  float weight;

  memcpy (&weight, &bits, sizeof weight);
  if (type == glass)
    make_glass (self, id, weight);
  self->has_finishes |= type != diffuse && type != glass;
}

static const struct
{
  const char *id;
  void (*read) (IsoVoxScene *self, Cursor *cursor);
} chunk_readers[] = {
  { "SIZE", read_size },      { "XYZI", read_voxels },   { "RGBA", read_palette },
  { "nTRN", read_transform }, { "nGRP", read_group },    { "nSHP", read_shape },
  { "LAYR", read_layer },     { "MATL", read_material }, { "MATT", read_old_material },
};

static void
read_chunk (IsoVoxScene *self, Cursor *cursor)
{
  Cursor id = take (cursor, 4);
  guint32 size = take_int (cursor);
  guint32 children_size = take_int (cursor);
  Cursor content = take (cursor, size);

  if (spells (id, "MAIN"))
    {
      /* Its children are read as the chunks that follow it, and whatever trails them is not read. */
      if (children_size > 0)
        *cursor = take (cursor, children_size);
      return;
    }
  take (cursor, children_size);
  for (gsize i = 0; i < G_N_ELEMENTS (chunk_readers); i++)
    if (spells (id, chunk_readers[i].id))
      chunk_readers[i].read (self, &content);
  if (content.problem)
    complain (cursor, content.problem);
}

static gboolean
read_chunks (IsoVoxScene *self, GError **error)
{
  gsize size;
  const guint8 *start = g_bytes_get_data (self->source->bytes, &size);
  Cursor cursor = { start, size };

  take (&cursor, 8); /* The magic number and the version. */
  do
    {
      gsize offset = cursor.next - start;

      read_chunk (self, &cursor);
      if (cursor.problem)
        return iso_vox_scene_fail (self, offset, error, ISO_ERROR_INVALID, cursor.problem);
      if (self->models->len + g_hash_table_size (self->nodes) + g_hash_table_size (self->layers) > MAX_PARTS)
        return iso_vox_scene_fail (self, offset, error, ISO_ERROR_LIMIT,
                                   _ ("there are more than a million models and nodes"));
    }
  while (cursor.left > 0);
  for (guint i = 0; i < MAX (self->models->len, 1); i++)
    if (i == self->models->len || !g_array_index (self->models, IsoVoxModel, i).voxels)
      return iso_vox_scene_fail (self, size, error, ISO_ERROR_INVALID, _ ("a model’s voxels are missing"));
  return TRUE;
}

IsoVoxScene *
iso_vox_scene_parse (const IsoSource *source, GError **error)
{
  g_autoptr (IsoVoxScene) self = g_new0 (IsoVoxScene, 1);

  self->source = source;
  self->models = g_array_new (FALSE, FALSE, sizeof (IsoVoxModel));
  self->nodes = g_hash_table_new_full (NULL, NULL, NULL, free_node);
  self->layers = g_hash_table_new_full (NULL, NULL, NULL, free_layer);
  for (guint index = 0; index < ISO_VOX_N_COLORS; index++)
    self->colors[index] = iso_vox_get_default_color ((guint8) index);
  return read_chunks (self, error) ? g_steal_pointer (&self) : NULL;
}

void
iso_vox_scene_free (IsoVoxScene *self)
{
  g_array_unref (self->models);
  g_hash_table_unref (self->nodes);
  g_hash_table_unref (self->layers);
  g_free (self);
}

gboolean
iso_vox_scene_fail (const IsoVoxScene *self, gsize offset, GError **error, IsoError code, const char *cause)
{
  /* Translators: a place in a binary file, and what is wrong there. */
  return iso_source_fail (self->source, 0, error, code, _ ("at byte %lu: %s"), (gulong) offset, cause);
}
