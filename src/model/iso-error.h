#pragma once

#include <glib.h>

#define ISO_ERROR (iso_error_quark ())

typedef enum
{
  ISO_ERROR_INVALID,     /* The data is damaged, or the request makes no sense. */
  ISO_ERROR_LIMIT,       /* It is past a limit of iso-limits.h. */
  ISO_ERROR_UNSUPPORTED, /* It is sound, but not something that Isofacet reads or does. */
} IsoError;

GQuark iso_error_quark (void);
