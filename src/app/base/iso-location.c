#include "iso-location.h"

char *
iso_location_dup_folder (IsoLocation location)
{
  static const struct
  {
    const char *built, *installed;
  } folders[] = {
    [ISO_LOCATION_SCHEMAS] = { "data/app", ISO_DATADIR "/glib-2.0/schemas" },
    [ISO_LOCATION_TRANSLATIONS] = { "po", ISO_LOCALEDIR },
  };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program)
    {
      /* The editor and its tests are all built two folders down. */
      g_autofree char *build = g_canonicalize_filename ("../../..", program);
      g_autofree char *mark =
          g_build_filename (build, folders[ISO_LOCATION_SCHEMAS].built, "gschemas.compiled", NULL);

      if (g_file_test (mark, G_FILE_TEST_IS_REGULAR))
        return g_build_filename (build, folders[location].built, NULL);
    }
  return g_strdup (folders[location].installed);
}
