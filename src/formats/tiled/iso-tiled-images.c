#include "iso-tiled-images.h"

#include "iso-path.h"
#include "iso-png.h"
#include "iso-tiled-describe.h"
#include "iso-tiled-markup.h"
#include "iso-tiled-properties.h"
#include <glib/gi18n-lib.h>
#include <zlib.h>

/* A PNG chunk's length, type and CRC. The last chunk of a file has nothing else. */
#define CHUNK_FRAME 12
/* The seal is a text chunk, with this keyword and the SHA-256 of all that comes before it. */
#define SEAL_KEYWORD "Isofacet tiles"
#define SEAL_LENGTH (sizeof SEAL_KEYWORD + 64)

struct IsoTiledImages
{
  IsoOutput *output;
  IsoJob *job;
  char *prefix;
  /* These are read only once an image is in the way. */
  GPtrArray *neighbours; /* Of IsoSource: the other maps and tilesets in the folder that hold the prefix. */
  IsoSource *previous;   /* The export that this one replaces, or NULL. */
};

IsoTiledImages *
iso_tiled_images_new (IsoOutput *output, IsoJob *job)
{
  IsoTiledImages *self = g_new (IsoTiledImages, 1);
  g_autofree char *stem = iso_output_dup_stem (output);
  g_autofree char *clean = iso_tiled_dup_xml_text (stem);
  g_autofree char *wanted = g_strconcat (clean, "-tiles", NULL);
  g_autofree char *path = iso_output_dup_path_beside (output, wanted);

  *self = (IsoTiledImages){ output, job, g_path_get_basename (path) };
  return self;
}

void
iso_tiled_images_free (IsoTiledImages *self)
{
  g_clear_pointer (&self->neighbours, g_ptr_array_unref);
  g_clear_pointer (&self->previous, iso_source_free);
  g_free (self->prefix);
  g_free (self);
}

char *
iso_tiled_images_dup_name (const IsoTiledImages *self, guint index)
{
  return index ? g_strdup_printf ("%s%u.png", self->prefix, index + 1)
               : g_strconcat (self->prefix, ".png", NULL);
}

static char *
dup_real_path (const IsoTiledImages *self, const char *name)
{
  g_autofree char *path = iso_output_dup_path_beside (self->output, name);

  return iso_path_follow (path);
}

gboolean
iso_tiled_images_check_sheets (const IsoTiledImages *self, const IsoMap *map, guint count, GError **error)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = iso_tiled_images_dup_name (self, i);

      g_hash_table_add (paths, dup_real_path (self, name));
    }
  for (IsoSheetId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SHEETS); id++)
    {
      const IsoSheet *sheet = iso_map_get_sheet (map, id);
      g_autofree char *path = NULL;

      if (!sheet)
        continue;
      path = iso_image_file_get_built_in_bytes (sheet->file)
                 ? dup_real_path (self, iso_image_file_get_path (sheet->file))
                 : iso_path_follow (iso_image_file_get_path (sheet->file));
      if (g_hash_table_contains (paths, path))
        return iso_path_fail (path, error, G_IO_ERROR_EXISTS,
                              _ ("The export would replace this image, which is one of the map’s sheets. "
                                 "Choose another name."));
    }
  return TRUE;
}

static void
append_chunk (GByteArray *png, const char *type, const char *data, guint32 length)
{
  guint32 size = GUINT32_TO_BE (length), crc;
  guint start = png->len + sizeof size;

  g_byte_array_append (png, (const guint8 *) &size, sizeof size);
  g_byte_array_append (png, (const guint8 *) type, 4);
  g_byte_array_append (png, (const guint8 *) data, length);
  crc = GUINT32_TO_BE (crc32 (0, png->data + start, png->len - start));
  g_byte_array_append (png, (const guint8 *) &crc, sizeof crc);
}

/* Puts the seal and the last chunk in place of the last @n_dropped bytes of @png. */
static GBytes *
seal (GBytes *png, gsize n_dropped)
{
  gsize size = g_bytes_get_size (png) - n_dropped;
  GByteArray *sealed = g_byte_array_append (g_byte_array_new (), g_bytes_get_data (png, NULL), size);
  g_autofree char *checksum = g_compute_checksum_for_data (G_CHECKSUM_SHA256, sealed->data, size);
  g_autofree char *text = g_strconcat (SEAL_KEYWORD " ", checksum, NULL);

  text[strlen (SEAL_KEYWORD)] = '\0';
  append_chunk (sealed, "tEXt", text, SEAL_LENGTH);
  append_chunk (sealed, "IEND", "", 0);
  return g_byte_array_free_to_bytes (sealed);
}

static gboolean
holds (const IsoSource *source, const char *text)
{
  return source && strstr (iso_source_get_text (source), text);
}

/* An image from before the seal has its checksum in the export that it belongs to. */
static gboolean
is_as_generated (const IsoTiledImages *self, GBytes *png)
{
  gsize tail = SEAL_LENGTH + CHUNK_FRAME + CHUNK_FRAME;
  g_autoptr (GBytes) resealed = g_bytes_get_size (png) > tail ? seal (png, tail) : NULL;
  g_autofree char *checksum = NULL;

  if (resealed && g_bytes_equal (resealed, png))
    return TRUE;
  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, png);
  return holds (self->previous, checksum);
}

/* The file that is being replaced is a neighbour too, unless it is an export: the images of any other Tiled
 * map are the sheets of whatever was imported from it. */
static void
read_neighbours (IsoTiledImages *self)
{
  static const char *const extensions[] = { "json", "tmx", "tmj", "tsx", "tsj", NULL };
  g_autofree char *target = iso_path_follow (iso_output_get_path (self->output));
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *escaped = iso_tiled_dup_attribute_text (self->prefix);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;

  self->neighbours = g_ptr_array_new_with_free_func ((GDestroyNotify) iso_source_free);
  while (entries && (name = g_dir_read_name (entries)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (IsoSource) source =
          iso_path_has_extension (name, extensions) ? iso_source_open (path, NULL) : NULL;

      if (source && g_str_equal (source->path, target) && holds (source, "\"" ISO_TILED_RECORDS "\""))
        {
          g_clear_pointer (&self->previous, iso_source_free);
          self->previous = g_steal_pointer (&source);
        }
      else if (holds (source, self->prefix) || holds (source, escaped))
        g_ptr_array_add (self->neighbours, g_steal_pointer (&source));
    }
}

static const IsoSource *
find_user (const IsoTiledImages *self, const char *name)
{
  g_autofree char *escaped = iso_tiled_dup_attribute_text (name);

  for (int form = 0; form < 4; form++)
    {
      g_autofree char *quoted = g_strconcat (form & 1 ? "\"./" : "\"", form & 2 ? escaped : name, "\"", NULL);

      for (guint i = 0; i < self->neighbours->len; i++)
        if (holds (self->neighbours->pdata[i], quoted))
          return self->neighbours->pdata[i];
    }
  return NULL;
}

static void
judge_old_image (IsoTiledImages *self, const char *name, const IsoSource *old)
{
  const IsoSource *user;

  if (!self->neighbours)
    read_neighbours (self);
  user = find_user (self, name);
  if (user)
    iso_job_warn (self->job, _ ("“%s” is used by “%s”."), name, user->name);
  else if (is_as_generated (self, old->bytes))
    iso_output_allow_replacing (self->output, old->version);
  else
    iso_job_warn (self->job, _ ("“%s” was not made by an export, or has been edited since."), name);
}

gboolean
iso_tiled_images_write (IsoTiledImages *self, guint index, const IsoImage *image, GError **error)
{
  g_autofree char *name = iso_tiled_images_dup_name (self, index);
  g_autofree char *path = iso_output_dup_path_beside (self->output, name);
  g_autoptr (GBytes) plain = iso_png_encode_image (image);
  g_autoptr (GBytes) png = seal (plain, CHUNK_FRAME);
  g_autoptr (IsoSource) old = iso_source_open (path, NULL);
  GOutputStream *stream;

  if (old && g_bytes_equal (old->bytes, png))
    return TRUE;
  if (old)
    judge_old_image (self, name, old);
  stream = iso_output_open_beside (self->output, name, error);
  return stream
         && g_output_stream_write_all (stream, g_bytes_get_data (png, NULL), g_bytes_get_size (png), NULL,
                                       NULL, error);
}
