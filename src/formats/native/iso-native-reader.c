#include "iso-native-reader.h"

#include "iso-json-cursor.h"
#include <glib/gi18n-lib.h>

#define CELLS_BETWEEN_CHECKS (1 << 21)

void
iso_native_reader_init (IsoNativeReader *self, const IsoSource *source, IsoJob *job, GError **error)
{
  g_autoptr (IsoMap) empty = iso_map_new (ISO_GRID_DEFAULT);

  *self = (IsoNativeReader){ source, job, iso_draft_new (empty), iso_image_loader_new (job), .error = error };
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    self->loose_names[table] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->layer_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->tile_numbers = g_hash_table_new (NULL, NULL);
}

void
iso_native_reader_clear (IsoNativeReader *self)
{
  g_clear_pointer (&self->draft, iso_draft_free);
  g_clear_pointer (&self->images, iso_image_loader_free);
  for (IsoTableKind table = 0; table < ISO_N_TABLES; table++)
    g_clear_pointer (&self->loose_names[table], g_hash_table_unref);
  g_clear_pointer (&self->layer_names, g_hash_table_unref);
  g_clear_pointer (&self->tile_numbers, g_hash_table_unref);
}

void
iso_native_reader_enter (IsoNativeReader *self, const char *key, gsize index)
{
  g_assert (self->depth < G_N_ELEMENTS (self->path));
  self->path[self->depth++] = (IsoPathStep){ key, index };
}

gboolean
iso_native_reader_leave (IsoNativeReader *self, gboolean result)
{
  self->depth--;
  return result;
}

/* Where the value at the key path starts in the text. */
static const char *
find_place (const IsoNativeReader *self)
{
  const char *at = iso_json_find_root (iso_source_get_text (self->source));

  for (guint i = 0; i < self->depth; i++)
    {
      IsoPathStep step = self->path[i];
      const char *inner =
          step.key ? iso_json_find_member (at, step.key) : iso_json_find_item (at, step.index);

      at = inner ? inner : at;
    }
  return at;
}

/* Such as "tiles[3].faces: ", or nothing at the top. Without @with_indices, "tiles[].faces: ". */
static char *
describe_path (const IsoNativeReader *self, gboolean with_indices)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->depth; i++)
    if (self->path[i].key)
      g_string_append_printf (text, "%s%s", i > 0 ? "." : "", self->path[i].key);
    else if (with_indices)
      g_string_append_printf (text, "[%" G_GSIZE_FORMAT "]", self->path[i].index);
    else
      g_string_append (text, "[]");
  return g_string_free (g_string_append (text, self->depth > 0 ? ": " : ""), FALSE);
}

gboolean
iso_native_reader_fail (IsoNativeReader *self, IsoError code, const char *format, ...)
{
  g_autofree char *path = describe_path (self, TRUE);
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return iso_source_fail (self->source, iso_source_find_line (self->source, find_place (self)), self->error,
                          code, "%s%s", path, cause);
}

gboolean
iso_native_reader_expect (IsoNativeReader *self, const char *expected)
{
  g_autofree char *found = iso_json_dup_excerpt (find_place (self));

  /* Translators: the first is such as "a string", and the second is what the file holds. */
  return iso_native_reader_fail (self, ISO_ERROR_INVALID, _ ("Expected %s, but found %s"), expected, found);
}

gboolean
iso_native_reader_expect_range (IsoNativeReader *self, gint64 min, gint64 max)
{
  g_autofree char *expected = g_strdup_printf (_ ("a whole number from %d to %d"), (int) min, (int) max);

  return iso_native_reader_expect (self, expected);
}

gboolean
iso_native_reader_miss_key (IsoNativeReader *self, const char *key)
{
  return iso_native_reader_fail (self, ISO_ERROR_INVALID, _ ("The key “%s” is missing."), key);
}

gboolean
iso_native_reader_check_draft (IsoNativeReader *self)
{
  const GError *error = iso_draft_get_error (self->draft);

  return !error || iso_native_reader_fail (self, error->code, "%s", error->message);
}

gboolean
iso_native_reader_mind_cells (IsoNativeReader *self, const char *place, gsize n_cells)
{
  /* A short row can take as much memory as a whole chunk of cells. */
  self->n_unchecked_cells += n_cells + ISO_CHUNK_SIZE;
  if (self->n_unchecked_cells < CELLS_BETWEEN_CHECKS)
    return TRUE;
  self->n_unchecked_cells = 0;
  iso_draft_check_cells (self->draft);
  return iso_native_reader_check_draft (self)
         && iso_job_advance (self->job,
                             (double) (place - iso_source_get_text (self->source))
                                 / g_bytes_get_size (self->source->bytes),
                             self->error);
}

void
iso_native_reader_warn_of_key (IsoNativeReader *self, const char *key)
{
  g_autofree char *path = describe_path (self, FALSE);
  g_autofree char *warning = g_strdup_printf (_ ("The key “%s” is unknown. It is kept as it is."), key);

  iso_job_warn (self->job, "%s: %s%s", self->source->name, path, warning);
}

gboolean
iso_native_reader_build (IsoNativeReader *self, const char *text, gsize length, json_object **value)
{
  g_autoptr (IsoSource) part = iso_source_new (self->source->name, text, length);

  return iso_json_parse (part, NULL, value, self->error);
}

gboolean
iso_native_reader_build_member (IsoNativeReader *self, const char *key, json_object **value)
{
  const char *at = iso_json_find_member (find_place (self), key);

  return iso_native_reader_build (self, at, iso_json_skip_value (at) - at, value);
}

static char *
loosen (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_strstrip (g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT));
}

void
iso_native_reader_add_name (IsoNativeReader *self, IsoTableKind table, const char *name, guint32 id)
{
  char *loose = loosen (name);

  g_hash_table_insert (self->loose_names[table], loose,
                       GUINT_TO_POINTER (g_hash_table_contains (self->loose_names[table], loose) ? 0 : id));
}

guint32
iso_native_reader_find_name (IsoNativeReader *self, IsoTableKind table, const char *name)
{
  guint32 id = iso_map_find_record (iso_draft_get_map (self->draft), table, name);
  g_autofree char *loose = id ? NULL : loosen (name);

  return id ? id : GPOINTER_TO_UINT (g_hash_table_lookup (self->loose_names[table], loose));
}

IsoMap *
iso_native_reader_finish (IsoNativeReader *self)
{
  IsoMap *map = iso_job_advance (self->job, 1, self->error) ? iso_draft_commit (self->draft, NULL) : NULL;

  if (!map && !(self->error && *self->error))
    iso_native_reader_check_draft (self);
  return map;
}
