#include "iso-file-stamp.h"

#include <sys/stat.h>

static IsoFileStamp
from_status (const struct stat *status)
{
  return (IsoFileStamp){ status->st_ino, status->st_size,
                         (guint64) status->st_mtim.tv_sec * 1000000000 + status->st_mtim.tv_nsec };
}

IsoFileStamp
iso_file_stamp_from_path (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 ? from_status (&status) : (IsoFileStamp){ 0 };
}

IsoFileStamp
iso_file_stamp_from_fd (int fd)
{
  struct stat status;

  return fstat (fd, &status) == 0 ? from_status (&status) : (IsoFileStamp){ 0 };
}

gboolean
iso_file_stamp_exists (IsoFileStamp self)
{
  return !iso_file_stamp_equal (self, (IsoFileStamp){ 0 });
}

gboolean
iso_file_stamp_equal (IsoFileStamp a, IsoFileStamp b)
{
  return a.inode == b.inode && a.size == b.size && a.modified == b.modified;
}
