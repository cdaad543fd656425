/* Tells one state of a file on disk from another. */
#pragma once

#include <glib.h>

/* All zeros where there is no file. */
typedef struct
{
  guint64 inode;
  gint64 size;
  guint64 modified; /* In nanoseconds. */
} IsoFileStamp;

IsoFileStamp iso_file_stamp_from_path (const char *path);
IsoFileStamp iso_file_stamp_from_fd (int fd);
gboolean iso_file_stamp_exists (IsoFileStamp self);
gboolean iso_file_stamp_equal (IsoFileStamp a, IsoFileStamp b);
