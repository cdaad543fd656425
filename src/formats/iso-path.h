/* Paths on disk, as maps and messages need them. */
#pragma once

#include "iso-file-version.h"
#include <gio/gio.h>

/* The absolute path of the file that @path leads to, through any symbolic links. The file need not exist. */
char *iso_path_follow (const char *path);
/* The folder that holds that file, from which the paths inside a map start. */
char *iso_path_dup_real_folder (const char *path);
/* The absolute @path if its folder exists. Otherwise, where the file with that @version is, if one of the
 * folders on the way to it was renamed; or NULL. */
char *iso_path_find_renamed (const char *path, IsoFileVersion version);
/* The way from the folder @from, which holds no symbolic link, to @to. Both are absolute. */
char *iso_path_relate (const char *from, const char *to);
/* The last part of @path without its extension, in UTF-8. */
char *iso_path_dup_stem (const char *path);
/* Whether @path ends in a dot and one of @extensions, in any letter case. */
gboolean iso_path_has_extension (const char *path, const char *const *extensions);

/* Sets a G_IO_ERROR that reads "PATH: cause". Both return FALSE. */
gboolean iso_path_fail (const char *path, GError **error, GIOErrorEnum code, const char *cause);
gboolean iso_path_fail_with_errno (const char *path, GError **error, int number);

/* Refuses a folder, a device, a pipe or a socket, by its st_mode. */
gboolean iso_path_check_regular (const char *path, guint mode, GError **error);
