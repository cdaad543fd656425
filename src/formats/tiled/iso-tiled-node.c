#include "iso-tiled-node.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static void
free_node (gpointer data)
{
  IsoTiledNode *self = data;

  if (self->text)
    g_string_free (self->text, TRUE);
  g_free (self->attributes);
  g_free (self);
}

IsoTiledReading *
iso_tiled_reading_new (IsoJob *job)
{
  IsoTiledReading *self = g_new0 (IsoTiledReading, 1);

  self->job = job;
  self->strings = g_string_chunk_new (1 << 16);
  self->nodes = g_ptr_array_new_with_free_func (free_node);
  self->sources = g_ptr_array_new_with_free_func ((GDestroyNotify) iso_source_free);
  self->roots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
iso_tiled_reading_free (IsoTiledReading *self)
{
  g_clear_error (&self->error);
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->nodes);
  g_ptr_array_unref (self->sources);
  g_hash_table_unref (self->roots);
  g_free (self);
}

void
iso_tiled_reading_forgive (IsoTiledReading *self)
{
  if (!self->error || g_error_matches (self->error, ISO_ERROR, ISO_ERROR_LIMIT)
      || g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  iso_job_warn (self->job, "%s", self->error->message);
  g_clear_error (&self->error);
}

IsoTiledNode *
iso_tiled_node_new (IsoTiledReading *reading, const IsoSource *source, IsoTiledNode *parent, const char *name)
{
  IsoTiledNode *self = g_new (IsoTiledNode, 1);

  *self = (IsoTiledNode){ .reading = reading, .source = source, .name = name, .parent = parent };
  g_ptr_array_add (reading->nodes, self);
  if (parent)
    {
      *(parent->last_child ? &parent->last_child->next : &parent->first_child) = self;
      parent->last_child = self;
    }
  iso_tiled_node_spend (self, ISO_TILED_NODE_BYTES);
  return self;
}

void
iso_tiled_node_add_attribute (IsoTiledNode *self, const char *name, const char *value, gssize length)
{
  gsize size = length < 0 ? strlen (value) : (gsize) length;
  guint at = 2 * self->n_attributes;

  if (!iso_tiled_node_spend (self, strlen (name) + size + ISO_TILED_ATTRIBUTE_BYTES))
    return;
  /* The array grows by four pairs at a time. */
  if (self->n_attributes++ % 4 == 0)
    self->attributes = g_renew (const char *, self->attributes, at + 8);
  self->attributes[at] = g_string_chunk_insert (self->reading->strings, name);
  self->attributes[at + 1] = g_string_chunk_insert_len (self->reading->strings, value, size);
}

void
iso_tiled_node_add_text (IsoTiledNode *self, const char *text, gsize length)
{
  if (!iso_tiled_node_spend (self, length + (self->text ? 0 : 160)))
    return;
  if (!self->text)
    self->text = g_string_sized_new (length);
  g_string_append_len (self->text, text, length);
}

static char *
dup_key_path (const IsoTiledNode *self)
{
  GString *path = g_string_new (NULL);

  for (; self; self = self->parent)
    if (self->key)
      {
        g_string_prepend (path, path->len ? "." : "");
        g_string_prepend (path, self->key);
      }
  return g_string_free (path, FALSE);
}

gboolean
iso_tiled_node_fail (const IsoTiledNode *self, IsoError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  g_autofree char *path = NULL;
  va_list arguments;

  if (self->reading->error)
    return FALSE;
  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  path = dup_key_path (self);
  return iso_source_fail (self->source, self->line, &self->reading->error, code, "%s%s%s", path,
                          *path ? ": " : "", cause);
}

gboolean
iso_tiled_node_spend (const IsoTiledNode *self, guint64 bytes)
{
  self->reading->bytes_spent += bytes;
  if (self->reading->bytes_spent > ISO_TILED_MAX_BYTES)
    iso_tiled_node_fail (self, ISO_ERROR_LIMIT,
                         _ ("The map, with its tilesets and templates, needs more than %u MB to read."),
                         (guint) (ISO_TILED_MAX_BYTES >> 20));
  return !self->reading->error;
}

gboolean
iso_tiled_node_is (const IsoTiledNode *self, const char *name)
{
  return g_str_equal (self->name, name);
}

gboolean
iso_tiled_node_require (const IsoTiledNode *self, const char *attribute)
{
  return iso_tiled_node_get_string (self, attribute, NULL)
         || iso_tiled_node_fail (self, ISO_ERROR_INVALID, _ ("This %s has no “%s”."), self->name, attribute);
}

const IsoTiledNode *
iso_tiled_node_get_child (const IsoTiledNode *self, const char *name)
{
  ISO_TILED_FOREACH_CHILD (child, self)
    /* A template or a tileset is searched again and again, so the search itself has a price. */
    if (iso_tiled_node_spend (child, 2) && iso_tiled_node_is (child, name))
      return child;
  return NULL;
}

const char *
iso_tiled_node_get_string (const IsoTiledNode *self, const char *attribute, const char *fallback)
{
  for (guint i = 0; self && i < self->n_attributes; i++)
    if (g_str_equal (self->attributes[2 * i], attribute))
      return self->attributes[2 * i + 1];
  return fallback;
}

const char *
iso_tiled_node_get_text (const IsoTiledNode *self)
{
  return self && self->text ? self->text->str : "";
}

gboolean
iso_tiled_parse_number (const char *text, double *number)
{
  char *end;

  *number = g_ascii_strtod (text, &end);
  return end != text && end[strspn (end, " \t\r\n")] == '\0' && isfinite (*number);
}

/* Fails with a sentence about @attribute that goes on as @complaint does. */
static void
reject (const IsoTiledNode *self, const char *attribute, IsoError code, const char *complaint)
{
  const char *value = iso_tiled_node_get_string (self, attribute, "");
  g_autofree char *shown = g_utf8_make_valid (value, MIN (strlen (value), 40));

  /* Translators: an attribute, its value, and a sentence such as “It must be a number.” */
  iso_tiled_node_fail (self, code, _ ("“%s” is “%s”. %s"), attribute, shown, complaint);
}

double
iso_tiled_node_get_number (const IsoTiledNode *self, const char *attribute, double fallback, double min,
                           double max)
{
  const char *text = iso_tiled_node_get_string (self, attribute, NULL);
  g_autofree char *complaint = NULL;
  double number;

  if (!text || !iso_tiled_node_spend (self, strlen (text)))
    return fallback;
  if (!iso_tiled_parse_number (text, &number))
    {
      reject (self, attribute, ISO_ERROR_INVALID, _ ("It must be a number."));
      return fallback;
    }
  if (number >= min && number <= max)
    return number;
  complaint = g_strdup_printf (_ ("It must be from %.0f to %.0f."), min, max);
  reject (self, attribute, number > max ? ISO_ERROR_LIMIT : ISO_ERROR_INVALID, complaint);
  return fallback;
}

gint64
iso_tiled_node_get_integer (const IsoTiledNode *self, const char *attribute, gint64 fallback, gint64 min,
                            gint64 max)
{
  double number = iso_tiled_node_get_number (self, attribute, fallback, min, max);

  if (number == floor (number))
    return (gint64) number;
  reject (self, attribute, ISO_ERROR_INVALID, _ ("It must be a whole number."));
  return fallback;
}

gboolean
iso_tiled_node_get_boolean (const IsoTiledNode *self, const char *attribute, gboolean fallback)
{
  const char *text = iso_tiled_node_get_string (self, attribute, NULL);

  if (!text)
    return fallback;
  if (g_str_equal (text, "1") || g_ascii_strcasecmp (text, "true") == 0)
    return TRUE;
  if (!g_str_equal (text, "0") && g_ascii_strcasecmp (text, "false") != 0)
    reject (self, attribute, ISO_ERROR_INVALID, _ ("It must be 1, 0, true or false."));
  return FALSE;
}

IsoColor
iso_tiled_node_get_color (const IsoTiledNode *self, const char *attribute, IsoColor fallback)
{
  const char *text = iso_tiled_node_get_string (self, attribute, "");
  const char *digits = text + (*text == '#');
  gsize length = strspn (digits, "0123456789abcdefABCDEF");

  if (!*text)
    return fallback;
  /* Tiled puts the alpha first. */
  if (!digits[length] && (length == 6 || length == 8))
    return (IsoColor) g_ascii_strtoull (digits, NULL, 16) | (length == 6 ? 0xff000000U : 0);
  reject (self, attribute, ISO_ERROR_INVALID, _ ("It must be a colour, as #rrggbb or #aarrggbb."));
  return fallback;
}

const char *
iso_tiled_node_get_class (const IsoTiledNode *self)
{
  const char *name = iso_tiled_node_get_string (self, "class", "");

  if (!*name)
    name = iso_tiled_node_get_string (self, "type", "");
  return *name ? name : NULL;
}
