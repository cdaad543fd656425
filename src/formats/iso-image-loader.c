#include "iso-image-loader.h"

#include "iso-tiff-alpha.h"
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

struct IsoImageLoader
{
  IsoJob *job;
  GHashTable *by_path;
  GPtrArray *files;
  gint64 pixels_left;
};

typedef struct
{
  gint64 max_pixels;
  int width, height;
  gboolean too_large;
} SizeCheck;

static void
check_size (GdkPixbufLoader *loader, int width, int height, SizeCheck *check)
{
  check->width = width;
  check->height = height;
  check->too_large = MAX (width, height) > ISO_MAX_IMAGE_SIDE || (gint64) width * height > check->max_pixels;
  /* This is how a loader is told to stop. */
  if (check->too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
refuse_size (const SizeCheck *check, const char *name, GError **error)
{
  if (check->max_pixels < ISO_MAX_IMAGE_PIXELS
      && (gint64) check->width * check->height <= ISO_MAX_IMAGE_PIXELS
      && MAX (check->width, check->height) <= ISO_MAX_IMAGE_SIDE)
    g_set_error (error, ISO_ERROR, ISO_ERROR_LIMIT,
                 _ ("%s: The map’s images pass the limit of %d pixels in all."), name,
                 ISO_MAX_MAP_IMAGE_PIXELS);
  else
    g_set_error (error, ISO_ERROR, ISO_ERROR_LIMIT,
                 _ ("%s: The image is too large, at %d × %d. The limit is %d pixels, and %d on a side."),
                 name, check->width, check->height, ISO_MAX_IMAGE_PIXELS, ISO_MAX_IMAGE_SIDE);
}

static IsoImage *
convert (GdkPixbuf *pixbuf, gboolean is_premultiplied)
{
  IsoImage *image = iso_image_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  IsoColor *to = image->pixels;

  for (int y = 0; y < image->height; y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < image->width; x++, from += n_channels)
        *to++ = (n_channels == 4 ? from[3] : 0xffU) << 24 | from[0] << 16 | from[1] << 8 | from[2];
    }
  if (is_premultiplied)
    iso_tiff_alpha_divide (image);
  return image;
}

/* gdk-pixbuf hands over as much of a half-written PNG, JPEG or BMP as there is, with no error. */
static gboolean
is_cut_short (GdkPixbufLoader *loader, GBytes *bytes)
{
  g_autofree char *format = gdk_pixbuf_format_get_name (gdk_pixbuf_loader_get_format (loader));
  gsize size, at = 2;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (g_str_equal (format, "png"))
    return !memmem (data, size, "\0\0\0\0IEND", 8);
  if (g_str_equal (format, "bmp"))
    return size < (data[2] | data[3] << 8 | data[4] << 16 | (gsize) data[5] << 24);
  if (!g_str_equal (format, "jpeg"))
    return FALSE;
  /* The segments before the first scan may hold a thumbnail, with an end mark of its own. */
  while (at + 4 < size && data[at + 1] != 0xda)
    at += data[at + 1] == 0xff ? 1 : 2 + (data[at + 2] << 8 | data[at + 3]);
  return at >= size || !memmem (data + at, size - at, "\xff\xd9", 2);
}

static IsoImage *
decode (GBytes *bytes, const char *name, gint64 max_pixels, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) cause = NULL;
  SizeCheck check = { MIN (max_pixels, ISO_MAX_IMAGE_PIXELS) };
  gboolean whole, is_premultiplied;
  g_autoptr (GBytes) prepared = iso_tiff_alpha_prepare (bytes, &is_premultiplied);

  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &check);
  whole = g_bytes_get_size (bytes) > 0 && gdk_pixbuf_loader_write_bytes (loader, prepared, &cause);
  whole &= gdk_pixbuf_loader_close (loader, cause ? NULL : &cause);

  if (check.too_large)
    refuse_size (&check, name, error);
  else if (whole && is_cut_short (loader, bytes))
    g_set_error (error, ISO_ERROR, ISO_ERROR_INVALID, _ ("%s: The image is cut short."), name);
  else if (whole && gdk_pixbuf_loader_get_pixbuf (loader))
    return convert (gdk_pixbuf_loader_get_pixbuf (loader), is_premultiplied);
  else
    g_set_error (error, ISO_ERROR, ISO_ERROR_INVALID, _ ("%s: The image cannot be read. %s"), name,
                 cause ? cause->message : "");
  return NULL;
}

IsoImage *
iso_image_decode (GBytes *bytes, const char *name, GError **error)
{
  return decode (bytes, name, ISO_MAX_IMAGE_PIXELS, error);
}

static IsoImage *
load (const char *path, gint64 max_pixels, GError **error)
{
  g_autoptr (IsoSource) source = iso_source_open (path, error);

  return source ? decode (source->bytes, source->name, max_pixels, error) : NULL;
}

IsoImage *
iso_image_load (const char *path, GError **error)
{
  return load (path, ISO_MAX_IMAGE_PIXELS, error);
}

/* Returns how many pixels it read, or 0. */
static gint64
fill (IsoImageFile *file, gint64 max_pixels, GError **error)
{
  GBytes *built_in = iso_image_file_get_built_in_bytes (file);
  const char *path = iso_image_file_get_path (file);
  GError *problem = NULL;
  g_autoptr (IsoImage) image =
      built_in ? decode (built_in, path, max_pixels, &problem) : load (path, max_pixels, &problem);

  if (problem)
    {
      iso_image_file_set_problem (file, problem->message);
      g_propagate_error (error, problem);
      return 0;
    }
  iso_image_file_set_image (file, image);
  return (gint64) image->width * image->height;
}

gboolean
iso_image_file_reload (IsoImageFile *file, GError **error)
{
  return fill (file, ISO_MAX_IMAGE_PIXELS, error) > 0;
}

IsoImageLoader *
iso_image_loader_new (IsoJob *job)
{
  IsoImageLoader *self = g_new (IsoImageLoader, 1);

  *self = (IsoImageLoader){ job, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) iso_image_file_unref),
                            ISO_MAX_MAP_IMAGE_PIXELS };
  return self;
}

void
iso_image_loader_free (IsoImageLoader *self)
{
  g_hash_table_unref (self->by_path);
  g_ptr_array_unref (self->files);
  g_free (self);
}

static IsoImageFile *
adopt (IsoImageLoader *self, IsoImageFile *file)
{
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (self->files, file);
  if (self->job && g_cancellable_is_cancelled (self->job->cancellable))
    return file;

  self->pixels_left -= fill (file, self->pixels_left, &error);
  if (error)
    iso_job_warn (self->job, "%s", error->message);
  return file;
}

static IsoImageFile *
make_file (const char *path, gboolean built_in)
{
  g_autoptr (GBytes) bytes =
      built_in ? g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL) : NULL;
  g_autofree char *name = bytes ? g_strconcat (ISO_BUILT_IN_FOLDER, strrchr (path, '/'), NULL) : NULL;

  return bytes ? iso_image_file_new_built_in (name, bytes) : iso_image_file_new (path);
}

IsoImageFile *
iso_image_loader_open (IsoImageLoader *self, const IsoSource *source, const char *reference)
{
  g_autofree char *path = iso_source_resolve (source, reference);
  IsoImageFile *file = g_hash_table_lookup (self->by_path, path);

  if (!file)
    {
      file = adopt (self, make_file (path, source->built_in));
      g_hash_table_insert (self->by_path, g_steal_pointer (&path), file);
    }
  return file;
}

IsoImageFile *
iso_image_loader_open_embedded (IsoImageLoader *self, const char *name, GBytes *bytes)
{
  return adopt (self, iso_image_file_new_built_in (name, bytes));
}
