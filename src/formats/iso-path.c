#include "iso-path.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <sys/stat.h>

#define MAX_LINKS 40

/* Follows the links among the folders of @path, but not the file's own. */
static char *
follow_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real = realpath (folder, NULL);

  return real ? g_canonicalize_filename (name, real) : g_canonicalize_filename (path, NULL);
}

char *
iso_path_follow (const char *path)
{
  char *current = follow_folder (path);

  /* realpath() alone would not follow a link to a file that is yet to be written. */
  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);
      g_autofree char *next = NULL;

      if (!target)
        break;
      next = g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
      g_free (current);
      current = follow_folder (next);
    }
  return current;
}

char *
iso_path_dup_real_folder (const char *path)
{
  g_autofree char *target = iso_path_follow (path);

  return g_path_get_dirname (target);
}

char *
iso_path_find_renamed (const char *path, IsoFileVersion version)
{
  g_autofree char *parent = g_strdup (path);
  const char *rest = NULL; /* What follows the name of the first folder that is missing. */
  g_autoptr (GDir) entries = NULL;

  for (char *slash; (slash = strrchr (parent, '/')); *slash = '\0')
    {
      slash[1] = '\0';
      if (g_file_test (parent, G_FILE_TEST_IS_DIR))
        break;
      rest = path + (slash - parent);
    }
  if (!rest)
    return g_strdup (path);

  entries = iso_file_version_exists (version) ? g_dir_open (parent, 0, NULL) : NULL;
  for (const char *name; entries && (name = g_dir_read_name (entries));)
    {
      g_autofree char *candidate = g_strconcat (parent, name, rest, NULL);

      if (iso_file_version_equal (iso_file_version_from_path (candidate), version))
        return iso_path_follow (candidate);
    }
  return NULL;
}

static GString *
relate (const char *from, const char *to, guint *n_ups)
{
  g_auto (GStrv) start = g_strsplit (g_str_equal (from, "/") ? "" : from + 1, "/", -1);
  g_auto (GStrv) end = g_strsplit (to + 1, "/", -1);
  GString *way = g_string_new (NULL);
  guint shared = 0;

  while (start[shared] && end[shared] && end[shared + 1] && g_str_equal (start[shared], end[shared]))
    shared++;
  for (*n_ups = 0; start[shared + *n_ups]; ++*n_ups)
    g_string_append (way, "../");
  for (guint i = shared; end[i]; i++)
    g_string_append_printf (way, i > shared ? "/%s" : "%s", end[i]);
  return way->len ? way : g_string_append_c (way, '.');
}

/* A link inside the project is kept, and one that only leads to the project is not. */
char *
iso_path_relate (const char *from, const char *to)
{
  g_autofree char *real = follow_folder (to);
  guint plain_ups, real_ups;
  g_autoptr (GString) plain_way = relate (from, to, &plain_ups);
  g_autoptr (GString) real_way = relate (from, real, &real_ups);

  return g_strdup (real_ups < plain_ups ? real_way->str : plain_way->str);
}

char *
iso_path_dup_stem (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot && dot > name)
    *dot = '\0';
  return name;
}

gboolean
iso_path_has_extension (const char *path, const char *const *extensions)
{
  const char *dot = strrchr (path, '.');

  for (; dot && *extensions; extensions++)
    if (g_ascii_strcasecmp (dot + 1, *extensions) == 0)
      return TRUE;
  return FALSE;
}

gboolean
iso_path_fail (const char *path, GError **error, GIOErrorEnum code, const char *cause)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, code, "%s: %s", name, cause);
  return FALSE;
}

gboolean
iso_path_fail_with_errno (const char *path, GError **error, int number)
{
  return iso_path_fail (path, error, g_io_error_from_errno (number), g_strerror (number));
}

gboolean
iso_path_check_regular (const char *path, guint mode, GError **error)
{
  if (S_ISDIR (mode))
    return iso_path_fail (path, error, G_IO_ERROR_IS_DIRECTORY, _ ("This is a directory, not a file."));
  return S_ISREG (mode)
         || iso_path_fail (path, error, G_IO_ERROR_NOT_REGULAR_FILE, _ ("This is not a regular file."));
}
