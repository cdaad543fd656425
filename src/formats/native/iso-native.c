/* The map file as a whole. docs/format.md describes it. */
#include "iso-format.h"
#include "iso-map-text.h"
#include "iso-native-blocks.h"
#include "iso-native-records.h"
#include "iso-usage.h"

#include <glib/gi18n-lib.h>

#define FLUSH_SIZE (256 << 10)

static gboolean
read_signature_key (IsoNativeReader *reader, json_object *root, const IsoField *field, int *value)
{
  json_object *member;

  if (!json_object_is_type (root, json_type_object) || !iso_native_find_member (root, field->key, &member))
    return iso_source_fail (reader->source, 0, reader->error, ISO_ERROR_INVALID,
                            _ ("This is not an Isofacet map: the key “%s” is missing."), field->key);
  return iso_native_read_member (reader, field, root, value);
}

static gboolean
check_signature (IsoNativeReader *reader, json_object *root)
{
  static const IsoWord names[] = { { ISO_FORMAT_NAME }, { NULL } };
  int format = 0, version = 0;

  if (!read_signature_key (reader, root,
                           &(IsoField){ "format", ISO_FIELD_WORD, .words = names, .required = TRUE }, &format)
      || !read_signature_key (reader, root,
                              &(IsoField){ "version", ISO_FIELD_INTEGER, .size = sizeof version, .min = 1,
                                           .max = G_MAXINT, .required = TRUE },
                              &version))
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
  /* Each refers only to those before it. */
  static const int order[] = { ISO_TABLE_SHEETS, ISO_TABLE_MATERIALS, ISO_TABLE_SPRITES, ISO_TABLE_STYLES,
                               ISO_TABLE_TILES,  ISO_RECORD_LAYER,    ISO_TABLE_OBJECTS };
  const IsoRecordType *type = &iso_record_types[ISO_RECORD_SETTINGS];
  IsoRecord record = iso_record_get (type, NULL);
  g_auto (IsoNativeReader) reader = { 0 };
  g_autoptr (json_object) root = NULL;

  iso_native_reader_init (&reader, source, job, error);
  if (!iso_json_parse (source, is_blocks, &root, error) || !check_signature (&reader, root)
      || !iso_native_read_fields (&reader, type->fields, root, &record))
    return NULL;
  iso_draft_set_settings (reader.draft, &record.settings);
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    if (!iso_native_read_records (&reader, root, &iso_record_types[order[i]]))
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
write_table (IsoNativeWriter *writer, IsoTableKind table)
{
  const IsoRecordType *type = &iso_record_types[table];
  gboolean is_first = TRUE;

  /* Games' loaders count on these two. */
  if (table != ISO_TABLE_MATERIALS && table != ISO_TABLE_TILES
      && iso_map_count_records (writer->map, table) == 0)
    return;
  iso_native_write_key (writer, type->key, "\n  ");
  g_string_append_c (writer->text, '[');
  for (guint32 id = 1; id <= iso_map_get_last_id (writer->map, table); id++)
    {
      gconstpointer found = iso_map_get_record (writer->map, table, id);
      IsoRecord record = iso_record_get (type, found);

      if (!found)
        continue;
      /* The reader takes a copy only of a type that is there. */
      if (table == ISO_TABLE_TILES
          && (record.name || !iso_map_get_record_name (writer->map, table, record.tile.type)))
        {
          record.tile.type = 0;
          record.tile.type_orientation = ISO_ORIENTATION_NONE;
        }
      g_string_append (writer->text, is_first ? "\n    {" : ",\n    {");
      iso_native_write_record (writer, type, &record, " ");
      g_string_append (writer->text, " }");
      is_first = FALSE;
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
      const char *name = layer->name;

      g_hash_table_insert (
          writer->layer_name_counts, (gpointer) name,
          GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (writer->layer_name_counts, name)) + 1));
      g_string_append (writer->text, self->layer > 0 ? ",\n    {" : "\n    {");
      iso_native_write_record (writer, &iso_record_types[ISO_RECORD_LAYER], layer, "\n      ");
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
  iso_native_write_record (&self.writer, &iso_record_types[ISO_RECORD_SETTINGS], iso_map_get_settings (map),
                           "\n  ");
  for (IsoTableKind table = 0; table <= ISO_TABLE_TILES; table++)
    write_table (&self.writer, table);
  if (output && !omits_cells && !self.writer.error)
    self.stream = iso_output_open (output, &self.writer.error);
  write_layers (&self);
  write_table (&self.writer, ISO_TABLE_OBJECTS);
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
