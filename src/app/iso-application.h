#pragma once

#include "iso-window.h"

#define ISO_TYPE_APPLICATION (iso_application_get_type ())
G_DECLARE_FINAL_TYPE (IsoApplication, iso_application, ISO, APPLICATION, AdwApplication)

/* Also binds the translations. */
IsoApplication *iso_application_new (void);

/* It holds an empty map, and is not yet presented. */
IsoWindow *iso_application_add_window (IsoApplication *self);
