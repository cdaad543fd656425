/* Tells one state of a file on disk from another. */
#pragma once

#include <glib.h>

/* All zeros where there is no file. */
typedef struct
{
  guint64 inode;
  gint64 size;
  guint64 modified; /* In nanoseconds. */
} IsoFileVersion;

IsoFileVersion iso_file_version_from_path (const char *path);
IsoFileVersion iso_file_version_from_fd (int fd);
gboolean iso_file_version_exists (IsoFileVersion self);
gboolean iso_file_version_equal (IsoFileVersion a, IsoFileVersion b);
