#pragma once

#include <adwaita.h>

#define ISO_TYPE_APPLICATION (iso_application_get_type ())
G_DECLARE_FINAL_TYPE (IsoApplication, iso_application, ISO, APPLICATION, AdwApplication)

/* Also binds the translations. */
IsoApplication *iso_application_new (void);

/* The settings of data/app/org.isofacet.Isofacet.gschema.xml. */
GSettings *iso_application_get_settings (IsoApplication *self);

#define ISO_APPLICATION_DEFAULT (ISO_APPLICATION (g_application_get_default ()))
