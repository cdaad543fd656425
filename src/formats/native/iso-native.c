/* The map file as a whole. docs/format.md describes it. */
#include "iso-format.h"
#include "iso-map-text.h"
#include "iso-native-blocks.h"
#include "iso-native-records.h"
#include "iso-usage.h"

#include <glib/gi18n-lib.h>

#define FLUSH_SIZE (256 << 10)
#define GRID_SIZE(member)                                                                                    \
  &iso_codec_integer, offsetof (IsoGrid, member), ISO_MEMBER_ALWAYS, 1, ISO_MAX_GRID_SIZE

typedef struct
{
  IsoGrid sizes;
  const char *extras;
} GridEntry;

typedef struct
{
  GridEntry grid;
  const char *properties;
} Heading;

static const IsoMember grid_fields[] = {
  { "tile_width", GRID_SIZE (tile_width) },
  { "tile_height", GRID_SIZE (tile_height) },
  { "level_height", GRID_SIZE (level_height) },
  { NULL },
};

static gboolean
read_grid (IsoNativeReader *reader, const IsoMember *field, json_object *value, gpointer place)
{
  return iso_fields_read (reader, grid_fields, value, place, &((GridEntry *) place)->extras);
}

static void
write_grid (IsoNativeWriter *writer, const IsoMember *field, gconstpointer place)
{
  g_string_append_c (writer->text, '{');
  iso_fields_write (writer, grid_fields, place, place, ((const GridEntry *) place)->extras, " ");
  g_string_append (writer->text, " }");
}

static const IsoCodec grid_codec = { sizeof (GridEntry), read_grid, write_grid };

static const IsoMember map_fields[] = {
  { "format" },
  { "version" },
  { "grid", &grid_codec, offsetof (Heading, grid), ISO_MEMBER_ALWAYS },
  { "properties", &iso_codec_json, offsetof (Heading, properties) },
  { "sheets" },
  { "materials" },
  { "sprites" },
  { "styles" },
  { "tiles" },
  { "layers", .flags = ISO_MEMBER_REQUIRED },
  { "objects" },
  { NULL },
};

/* Each refers only to those before it. Layers come after them, and objects last. */
static const IsoRecordList *const leading_lists[] = { &iso_list_sheets, &iso_list_materials,
                                                      &iso_list_sprites, &iso_list_styles, &iso_list_tiles };

gboolean
iso_native_read_items (IsoNativeReader *reader, json_object *list,
                       gboolean (*read) (IsoNativeReader *reader, json_object *item, gpointer data),
                       gpointer data)
{
  if (!json_object_is_type (list, json_type_array))
    return iso_native_reader_expect (reader, _ ("an array"));
  for (gsize i = 0; i < json_object_array_length (list); i++)
    {
      iso_native_reader_enter (reader, NULL, i);
      if (!iso_native_reader_leave (reader, read (reader, json_object_array_get_idx (list, i), data)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_record (IsoNativeReader *reader, json_object *item, gpointer list)
{
  return ((const IsoRecordList *) list)->read (reader, item);
}

static gboolean
read_list (IsoNativeReader *reader, json_object *root, const IsoRecordList *list)
{
  json_object *items = NULL;
  const char *key = iso_fields_find (root, list->key, &items);

  if (!items)
    return TRUE;
  iso_native_reader_enter (reader, key, 0);
  return iso_native_reader_leave (reader,
                                  iso_native_read_items (reader, items, read_record, (gpointer) list)
                                      && (list != &iso_list_tiles || iso_native_link_tiles (reader, items)));
}

static const char *
get_format_name (int index)
{
  return ISO_FORMAT_NAME;
}

static gboolean
read_signature_key (IsoNativeReader *reader, json_object *root, const IsoMember *field, int *value)
{
  json_object *member = NULL;
  const char *key =
      json_object_is_type (root, json_type_object) ? iso_fields_find (root, field->key, &member) : NULL;

  if (!key)
    return iso_source_fail (reader->source, 0, reader->error, ISO_ERROR_INVALID,
                            _ ("This is not an Isofacet map: the key “%s” is missing."), field->key);
  iso_native_reader_enter (reader, key, 0);
  return iso_native_reader_leave (reader, field->codec->read (reader, field, member, value));
}

static gboolean
check_signature (IsoNativeReader *reader, json_object *root)
{
  int format = 0, version = 0;

  if (!read_signature_key (reader, root,
                           &(IsoMember){ "format", &iso_codec_word, .count = 1, .get_word = get_format_name },
                           &format)
      || !read_signature_key (
          reader, root, &(IsoMember){ "version", &iso_codec_integer, .min = 1, .max = G_MAXINT }, &version))
    return FALSE;
  return version <= ISO_FORMAT_VERSION
         || iso_source_fail (reader->source, 0, reader->error, ISO_ERROR_UNSUPPORTED,
                             _ ("The map is in version %d of the format, which is newer than version %d, the "
                                "last that this Isofacet reads."),
                             version, ISO_FORMAT_VERSION);
}

static gboolean
is_blocks (const char *const *path, guint depth)
{
  return depth == 3 && path[0] && g_ascii_strcasecmp (path[0], "layers") == 0 && !path[1]
         && g_ascii_strcasecmp (path[2], "blocks") == 0;
}

static IsoMap *
read_map (const IsoSource *source, IsoJob *job, GError **error)
{
  static const IsoRecordList layers = { "layers", .read = iso_native_read_layer };
  g_auto (IsoNativeReader) reader = { 0 };
  g_autoptr (json_object) root = NULL;
  Heading heading = { { ISO_GRID_DEFAULT } };
  const char *extras = NULL;

  iso_native_reader_init (&reader, source, job, error);
  if (!iso_json_parse (source, is_blocks, &root, error) || !check_signature (&reader, root)
      || !iso_fields_read (&reader, map_fields, root, &heading, &extras))
    return NULL;
  iso_draft_set_grid (reader.draft, heading.grid.sizes);
  iso_draft_set_properties (reader.draft, heading.properties);
  iso_draft_set_extras (reader.draft, extras, heading.grid.extras);
  for (gsize i = 0; i < G_N_ELEMENTS (leading_lists); i++)
    if (!read_list (&reader, root, leading_lists[i]))
      return NULL;
  if (!read_list (&reader, root, &layers) || !read_list (&reader, root, &iso_list_objects))
    return NULL;
  return iso_native_reader_finish (&reader);
}

typedef struct
{
  IsoNativeWriter writer;
  GOutputStream *stream; /* NULL to keep all the text. */
  IsoJob *job;
  gboolean omits_cells;
  guint layer;
} Writing;

static gboolean
send_text (Writing *self)
{
  GString *text = self->writer.text;

  if (self->stream && !self->writer.error
      && g_output_stream_write_all (self->stream, text->str, text->len, NULL, NULL, &self->writer.error))
    g_string_truncate (text, 0);
  return !self->writer.error;
}

static gboolean
flush (double fraction_done, gpointer data)
{
  Writing *self = data;

  return self->writer.text->len < FLUSH_SIZE
         || (send_text (self)
             && iso_job_advance (self->job,
                                 (self->layer + fraction_done) / iso_map_get_n_layers (self->writer.map),
                                 &self->writer.error));
}

static void
write_list (IsoNativeWriter *writer, const IsoRecordList *list)
{
  gboolean is_first = TRUE;

  if (!list->is_always_written && iso_map_count_records (writer->map, list->table) == 0)
    return;
  iso_native_write_key (writer, list->key, "\n  ");
  g_string_append_c (writer->text, '[');
  for (guint32 id = 1; id <= iso_map_get_last_id (writer->map, list->table); id++)
    {
      gsize start = writer->text->len;

      g_string_append (writer->text, is_first ? "\n    {" : ",\n    {");
      if (list->write (writer, id))
        g_string_append (writer->text, " }");
      else
        g_string_truncate (writer->text, start);
      is_first &= writer->text->len == start;
    }
  g_string_append (writer->text, is_first ? "]" : "\n  ]");
}

static void
write_layers (Writing *self)
{
  IsoNativeWriter *writer = &self->writer;
  g_autoptr (IsoCells) no_cells = iso_cells_new ();

  iso_native_write_key (writer, "layers", "\n  ");
  g_string_append_c (writer->text, '[');
  for (self->layer = 0; self->layer < iso_map_get_n_layers (writer->map) && !writer->error; self->layer++)
    {
      const IsoLayer *layer = iso_map_get_layer (writer->map, self->layer);
      const char *name = layer->name ? layer->name : "";

      g_hash_table_insert (
          writer->layer_name_counts, (gpointer) name,
          GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (writer->layer_name_counts, name)) + 1));
      g_string_append (writer->text, self->layer > 0 ? ",\n    {" : "\n    {");
      iso_native_write_layer_settings (writer, layer, "\n      ");
      if (!self->omits_cells || layer->block_extras)
        {
          iso_native_write_key (writer, "blocks", "\n      ");
          iso_native_write_blocks (
              writer, self->omits_cells ? no_cells : iso_map_get_cells (writer->map, self->layer),
              layer->block_extras, flush, self);
        }
      g_string_append (writer->text, "\n    }");
    }
  g_string_append (writer->text, self->layer > 0 ? "\n  ]" : "]");
}

/* The main file is opened after the images, since an output writes one file at a time. */
static gboolean
write_text (const IsoMap *map, GString *text, IsoOutput *output, gboolean omits_cells, IsoJob *job,
            GError **error)
{
  g_autoptr (GHashTable) layer_name_counts = g_hash_table_new (g_str_hash, g_str_equal);
  Writing self = { { map, output, text, layer_name_counts }, .job = job, .omits_cells = omits_cells };

  g_string_append_printf (text, "{\n  \"format\": \"%s\",\n  \"version\": %d", ISO_FORMAT_NAME,
                          ISO_FORMAT_VERSION);
  iso_fields_write (
      &self.writer, map_fields,
      &(Heading){ { iso_map_get_grid (map), iso_map_get_grid_extras (map) }, iso_map_get_properties (map) },
      &(Heading){ 0 }, iso_map_get_extras (map), "\n  ");
  for (gsize i = 0; i < G_N_ELEMENTS (leading_lists); i++)
    write_list (&self.writer, leading_lists[i]);
  if (output && !omits_cells && !self.writer.error)
    self.stream = iso_output_open (output, &self.writer.error);
  write_layers (&self);
  write_list (&self.writer, &iso_list_objects);
  g_string_append (text, "\n}\n");
  if (send_text (&self))
    return TRUE;
  g_propagate_error (error, self.writer.error);
  return FALSE;
}

static gboolean
write_map (const IsoMap *map, const IsoExportPlan *plan, IsoOutput *output, IsoJob *job, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  return write_text (map, text, output, FALSE, job, error);
}

char *
iso_map_to_text (const IsoMap *map)
{
  g_autoptr (IsoMap) pruned = iso_map_prune (map);
  GString *text = g_string_new (NULL);

  write_text (pruned, text, NULL, FALSE, NULL, NULL);
  return g_string_free (text, FALSE);
}

char *
iso_map_records_to_text (const IsoMap *map, IsoOutput *output, GError **error)
{
  GString *text = g_string_new (NULL);

  return g_string_free (text, !write_text (map, text, output, TRUE, NULL, error));
}

IsoMap *
iso_map_from_text (const char *text, const char *name, GError **error)
{
  g_autoptr (IsoSource) source = iso_source_new (name, text, strlen (text));

  return read_map (source, NULL, error);
}

static gboolean
recognise (const IsoSource *source)
{
  return iso_json_has_key (source, "format");
}

const IsoFormat iso_format_native = {
  .id = "isofacet",
  .title = N_ ("Isofacet map"),
  .extensions = { "json" },
  .recognise = recognise,
  .read = read_map,
  .write = write_map,
};
