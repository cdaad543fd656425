/* Where the program's own files are: in the build folder while it runs from there, or else installed. */
#pragma once

#include <glib.h>

typedef enum
{
  ISO_LOCATION_SCHEMAS,
  ISO_LOCATION_TRANSLATIONS,
} IsoLocation;

char *iso_location_dup_folder (IsoLocation location);
