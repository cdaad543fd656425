/* A file that has been read into memory. */
#pragma once

#include "iso-error.h"
#include "iso-file-version.h"

#define ISO_MAX_FILE_SIZE (G_GINT64_CONSTANT (1) << 30)

typedef struct
{
  GBytes *bytes;     /* Always followed by a NUL, which its size leaves out. */
  char *name;        /* What messages call it: the path as it was given, in UTF-8. */
  char *path;        /* Absolute, with links followed, or that of a resource. NULL for bytes from no file. */
  gboolean built_in; /* Whether @path is that of a resource. */
  IsoFileVersion version; /* Of the file that was read. */
} IsoSource;

/* Refuses, without waiting, whatever is not a regular file of at most ISO_MAX_FILE_SIZE bytes. Its messages
 * name the file. */
IsoSource *iso_source_open (const char *path, GError **error);
IsoSource *iso_source_open_resource (const char *path, GError **error);
/* A copy of @data, which names other files only by absolute paths. */
IsoSource *iso_source_new (const char *name, const void *data, gsize size);
void iso_source_free (IsoSource *self);

/* Its bytes, up to the NUL that follows them. */
const char *iso_source_get_text (const IsoSource *self);
/* The line, from 1, of a @place in that text. */
guint iso_source_find_line (const IsoSource *self, const char *place);

/* The absolute path that @reference, as written in this file, leads to. Backslashes count as slashes. */
char *iso_source_resolve (const IsoSource *self, const char *reference);

/* Sets an ISO_ERROR that reads "NAME:LINE: cause", or "NAME: cause" if @line is 0. Returns FALSE. */
gboolean iso_source_fail (const IsoSource *self, guint line, GError **error, IsoError code,
                          const char *format, ...) G_GNUC_PRINTF (5, 6);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoSource, iso_source_free)
