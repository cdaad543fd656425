/* The one way that files are written: all or nothing.
 *
 * What is written goes to temporary files. A commit moves them into place, the main file last; an output
 * that is freed without one leaves no trace. Symbolic links are followed and permissions are kept. Messages
 * name the file. Any thread may use an output, but only one at a time. */
#pragma once

#include "iso-file-version.h"
#include <gio/gio.h>

typedef struct IsoOutput IsoOutput;

/* The user has agreed to replace the main file, @path, and no other. Nothing is touched yet. */
IsoOutput *iso_output_new (const char *path);
void iso_output_free (IsoOutput *self);
/* The main file's absolute path, symbolic links not followed. */
const char *iso_output_get_path (const IsoOutput *self);
/* Its name without folder or extension, in UTF-8, for naming the files that go with it. */
char *iso_output_dup_stem (const IsoOutput *self);

/* Each returns a stream that belongs to the output. It is valid until the next file is opened or added, and
 * must not be closed. It is not buffered. A read-only file, or one that is not a regular file, is refused. */
GOutputStream *iso_output_open (IsoOutput *self, GError **error);
/* A further file in the main file's folder, called exactly @name, whose slashes are replaced. If it exists,
 * the commit needs the user's agreement: see iso_output_list_clashes(). */
GOutputStream *iso_output_open_beside (IsoOutput *self, const char *name, GError **error);
/* The absolute path that such a file has. */
char *iso_output_dup_path_beside (const IsoOutput *self, const char *name);
/* Lets a further file replace the one with @version unasked, unless that changes before the commit. It is for
 * a file that is known to hold none of the user's work. */
void iso_output_allow_replacing (IsoOutput *self, IsoFileVersion version);

/* Adds a file that the main file refers to, such as an image. It never replaces anything: a file called @name
 * that holds the same bytes is used as it is, and if it holds others, a number is added to the name. @name
 * may start with one folder, which is made. Returns the path to refer to it by, relative to the main file. */
char *iso_output_add_asset (IsoOutput *self, const char *name, GBytes *bytes, GError **error);
/* The path by which the main file can refer to the file at the absolute @path: relative, with slashes. */
char *iso_output_dup_reference (const IsoOutput *self, const char *path);

/* The paths of the existing files, other than the main one, that a commit would replace. */
GStrv iso_output_list_clashes (const IsoOutput *self);
/* Records that the user agreed to replace those. Until then a commit with clashes fails with
 * G_IO_ERROR_EXISTS, and may be tried again. */
void iso_output_accept_clashes (IsoOutput *self);
/* Makes the commit fail with G_IO_ERROR_WRONG_ETAG if the main file exists with another version. */
void iso_output_expect (IsoOutput *self, IsoFileVersion version);

gboolean iso_output_commit (IsoOutput *self, GError **error);
/* The version of the main file as it was committed. */
IsoFileVersion iso_output_get_version (const IsoOutput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IsoOutput, iso_output_free)
