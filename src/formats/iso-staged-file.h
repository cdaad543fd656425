/* New contents for one file, written aside until they take its place. Only iso-output.c uses it. */
#pragma once

#include "iso-file-version.h"
#include <gio/gio.h>

/* Dropping the last reference removes every temporary file. */
G_DECLARE_FINAL_TYPE (IsoStagedFile, iso_staged_file, ISO, STAGED_FILE, GOutputStream)

/* @path is also what messages call it. */
IsoStagedFile *iso_staged_file_new (const char *path, GError **error);
/* The file that it will replace, with links followed. */
const char *iso_staged_file_get_target (IsoStagedFile *self);
/* Ends the writing, and waits until the contents are on the disk. A second call does nothing. */
gboolean iso_staged_file_finish (IsoStagedFile *self, GError **error);
/* Known once it is finished. */
IsoFileVersion iso_staged_file_get_version (IsoStagedFile *self);

/* Moves the finished file into place, in one step. With @revocable the old one is kept for a while. */
gboolean iso_staged_file_install (IsoStagedFile *self, gboolean revocable, GError **error);
/* Puts back what was there before a revocable install. */
void iso_staged_file_revoke (IsoStagedFile *self);
