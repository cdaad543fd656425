#include "iso-file-version.h"

#include <sys/stat.h>

static IsoFileVersion
from_status (const struct stat *status)
{
  return (IsoFileVersion){ status->st_ino, status->st_size,
                           (guint64) status->st_mtim.tv_sec * 1000000000 + status->st_mtim.tv_nsec };
}

IsoFileVersion
iso_file_version_from_path (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 ? from_status (&status) : (IsoFileVersion){ 0 };
}

IsoFileVersion
iso_file_version_from_fd (int fd)
{
  struct stat status;

  return fstat (fd, &status) == 0 ? from_status (&status) : (IsoFileVersion){ 0 };
}

gboolean
iso_file_version_exists (IsoFileVersion self)
{
  return !iso_file_version_equal (self, (IsoFileVersion){ 0 });
}

gboolean
iso_file_version_equal (IsoFileVersion a, IsoFileVersion b)
{
  return a.inode == b.inode && a.size == b.size && a.modified == b.modified;
}
