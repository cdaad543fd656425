#include "iso-staged-file.h"

#include "iso-path.h"
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define OPEN_FILES "/proc/self/fd"

struct _IsoStagedFile
{
  GOutputStream parent_instance;
  char *path;
  char *target;
  char *folder;
  int fd;          /* -1 once it is finished. */
  char *temporary; /* NULL while the file has no name, and once it is installed. */
  char *backup;
  gboolean replaces;
  IsoFileVersion version;
};

G_DEFINE_FINAL_TYPE (IsoStagedFile, iso_staged_file, G_TYPE_OUTPUT_STREAM)

static gboolean
fail (IsoStagedFile *self, GError **error)
{
  return iso_path_fail_with_errno (self->path, error, errno);
}

static char *
make_temporary_path (IsoStagedFile *self)
{
  g_autofree char *unique = g_uuid_string_random ();

  return g_strdup_printf ("%s/.isofacet-%s.tmp", self->folder, unique);
}

static void
discard (char *path)
{
  g_unlink (path);
  g_free (path);
}

/* Root is allowed to write anything, but a file that is marked read-only is meant to stay as it is. */
static gboolean
is_writable (const char *path, const struct stat *status)
{
  return (status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) && access (path, W_OK) == 0;
}

static gboolean
check_target (IsoStagedFile *self, struct stat *status, GError **error)
{
  struct stat folder;

  self->replaces = stat (self->path, status) == 0;
  if (!self->replaces && errno != ENOENT)
    return fail (self, error);
  if (self->replaces && !iso_path_check_regular (self->path, status->st_mode, error))
    return FALSE;
  if (self->replaces && !is_writable (self->target, status))
    return iso_path_fail (self->path, error, G_IO_ERROR_PERMISSION_DENIED,
                          _ ("Permission denied: the file is read-only."));
  if (stat (self->folder, &folder) != 0 || g_str_has_suffix (self->path, "/"))
    return iso_path_fail (self->path, error, G_IO_ERROR_NOT_FOUND, _ ("The folder does not exist."));
  return is_writable (self->folder, &folder)
         || iso_path_fail (self->path, error, G_IO_ERROR_PERMISSION_DENIED,
                           _ ("Permission denied: the folder is read-only."));
}

/* A file with no name leaves nothing behind if the program is killed, but not every file system has them. */
static gboolean
create (IsoStagedFile *self, mode_t mode, GError **error)
{
#ifdef O_TMPFILE
  if (access (OPEN_FILES, X_OK) == 0
      && (self->fd = open (self->folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)) >= 0)
    return TRUE;
#endif
  self->temporary = make_temporary_path (self);
  self->fd = open (self->temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
  return self->fd >= 0 || fail (self, error);
}

/* Only root can give a file away, and some file systems have no modes: neither is a reason not to save. */
static void
copy_permissions (IsoStagedFile *self, const struct stat *old)
{
  if (fchown (self->fd, old->st_uid, old->st_gid) != 0 && fchown (self->fd, -1, old->st_gid) != 0)
    g_debug ("Cannot keep the owner of %s", self->path);
  fchmod (self->fd, old->st_mode & ALLPERMS);
}

IsoStagedFile *
iso_staged_file_new (const char *path, GError **error)
{
  g_autoptr (IsoStagedFile) self = g_object_new (iso_staged_file_get_type (), NULL);
  struct stat old;

  self->path = g_strdup (path);
  self->target = iso_path_follow (path);
  self->folder = g_path_get_dirname (self->target);
  if (!check_target (self, &old, error) || !create (self, self->replaces ? 0600 : 0666, error))
    return NULL;
  if (self->replaces)
    copy_permissions (self, &old);
  return g_steal_pointer (&self);
}

const char *
iso_staged_file_get_target (IsoStagedFile *self)
{
  return self->target;
}

IsoFileVersion
iso_staged_file_get_version (IsoStagedFile *self)
{
  return self->version;
}

static gboolean
give_name (IsoStagedFile *self)
{
  g_autofree char *handle = g_strdup_printf (OPEN_FILES "/%d", self->fd);

  self->temporary = make_temporary_path (self);
  return linkat (AT_FDCWD, handle, AT_FDCWD, self->temporary, AT_SYMLINK_FOLLOW) == 0;
}

gboolean
iso_staged_file_finish (IsoStagedFile *self, GError **error)
{
  if (self->fd < 0)
    return TRUE;
  if (g_fsync (self->fd) != 0 || (!self->temporary && !give_name (self)))
    return fail (self, error);
  self->version = iso_file_version_from_fd (self->fd);
  return close (g_steal_fd (&self->fd)) == 0 || fail (self, error);
}

static void
sync_folder (IsoStagedFile *self)
{
  int fd = open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }
}

gboolean
iso_staged_file_install (IsoStagedFile *self, gboolean revocable, GError **error)
{
  if (revocable && self->replaces)
    {
      self->backup = make_temporary_path (self);
      if (link (self->target, self->backup) != 0)
        g_clear_pointer (&self->backup, g_free);
    }
  if (g_rename (self->temporary, self->target) != 0)
    return fail (self, error);
  g_clear_pointer (&self->temporary, g_free);
  sync_folder (self);
  return TRUE;
}

void
iso_staged_file_revoke (IsoStagedFile *self)
{
  if (self->backup)
    g_rename (self->backup, self->target);
  else if (!self->replaces)
    g_unlink (self->target);
}

static gssize
iso_staged_file_write (GOutputStream *stream, const void *buffer, gsize count, GCancellable *cancellable,
                       GError **error)
{
  IsoStagedFile *self = ISO_STAGED_FILE (stream);
  gssize written;

  do
    written = write (self->fd, buffer, count);
  while (written < 0 && errno == EINTR);
  if (written < 0)
    fail (self, error);
  return written;
}

static void
iso_staged_file_finalize (GObject *object)
{
  IsoStagedFile *self = ISO_STAGED_FILE (object);

  if (self->fd >= 0)
    close (self->fd);
  g_clear_pointer (&self->temporary, discard);
  g_clear_pointer (&self->backup, discard);
  g_free (self->path);
  g_free (self->target);
  g_free (self->folder);
  G_OBJECT_CLASS (iso_staged_file_parent_class)->finalize (object);
}

static void
iso_staged_file_class_init (IsoStagedFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = iso_staged_file_finalize;
  G_OUTPUT_STREAM_CLASS (klass)->write_fn = iso_staged_file_write;
}

static void
iso_staged_file_init (IsoStagedFile *self)
{
  self->fd = -1;
}
