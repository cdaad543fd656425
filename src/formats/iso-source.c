#include "iso-source.h"

#include "iso-path.h"
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reads no more than the size that the file had when it was opened, so a file that grows has an end. */
static gboolean
read_contents (IsoSource *self, int fd, GError **error)
{
  g_autofree char *data = NULL;
  gssize size = 0;

  self->version = iso_file_version_from_fd (fd);
  if (self->version.size > ISO_MAX_FILE_SIZE)
    return iso_source_fail (self, 0, error, ISO_ERROR_LIMIT,
                            _ ("The file is larger than the limit of 1 GiB."));
  if (!(data = g_try_malloc (self->version.size + 1)))
    return iso_path_fail_with_errno (self->name, error, ENOMEM);

  while (size < self->version.size)
    {
      gssize n = read (fd, data + size, self->version.size - size);

      if (n < 0 && errno != EINTR)
        return iso_path_fail_with_errno (self->name, error, errno);
      if (n == 0)
        break;
      size += MAX (n, 0);
    }
  data[size] = '\0';
  self->bytes = g_bytes_new_take (g_steal_pointer (&data), size);
  return TRUE;
}

static gboolean
read_file (IsoSource *self, const char *path, GError **error)
{
  struct stat status;
  gboolean done;
  int fd;

  /* Merely opening a device or a pipe can wait, or do something. */
  if (stat (path, &status) != 0)
    return iso_path_fail_with_errno (path, error, errno);
  if (!iso_path_check_regular (path, status.st_mode, error))
    return FALSE;
  if ((fd = open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)) < 0)
    return iso_path_fail_with_errno (path, error, errno);

  done = read_contents (self, fd, error);
  close (fd);
  return done;
}

IsoSource *
iso_source_open (const char *path, GError **error)
{
  g_autoptr (IsoSource) self = g_new0 (IsoSource, 1);

  self->name = g_filename_display_name (path);
  self->path = iso_path_follow (path);
  return read_file (self, path, error) ? g_steal_pointer (&self) : NULL;
}

IsoSource *
iso_source_open_resource (const char *path, GError **error)
{
  g_autoptr (IsoSource) self = g_new0 (IsoSource, 1);

  self->name = g_path_get_basename (path);
  self->path = g_strdup (path);
  self->built_in = TRUE;
  self->bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  return self->bytes ? g_steal_pointer (&self) : NULL;
}

IsoSource *
iso_source_new (const char *name, const void *data, gsize size)
{
  IsoSource *self = g_new0 (IsoSource, 1);
  char *copy = g_malloc0 (size + 1);

  if (size)
    memcpy (copy, data, size);
  self->name = g_strdup (name);
  self->bytes = g_bytes_new_take (copy, size);
  return self;
}

void
iso_source_free (IsoSource *self)
{
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->name);
  g_free (self->path);
  g_free (self);
}

const char *
iso_source_get_text (const IsoSource *self)
{
  return g_bytes_get_size (self->bytes) ? g_bytes_get_data (self->bytes, NULL) : "";
}

guint
iso_source_find_line (const IsoSource *self, const char *place)
{
  guint line = 1;

  for (const char *at = iso_source_get_text (self); at < place; at++)
    line += *at == '\n';
  return line;
}

char *
iso_source_resolve (const IsoSource *self, const char *reference)
{
  g_autofree char *slashed = g_strdelimit (g_strdup (reference), "\\", '/');
  g_autofree char *folder = g_path_get_dirname (self->path ? self->path : "/");

  return g_canonicalize_filename (slashed, folder);
}

gboolean
iso_source_fail (const IsoSource *self, guint line, GError **error, IsoError code, const char *format, ...)
{
  g_autofree char *raw = NULL;
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  raw = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  cause = g_utf8_make_valid (raw, -1);

  if (line)
    g_set_error (error, ISO_ERROR, code, "%s:%u: %s", self->name, line, cause);
  else
    g_set_error (error, ISO_ERROR, code, "%s: %s", self->name, cause);
  return FALSE;
}
