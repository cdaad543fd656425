/* One window's exports: the dialog, repeating the last export, and copying a picture. */
#pragma once

#include "iso-map-file.h"

#define ISO_TYPE_EXPORTER (iso_exporter_get_type ())
G_DECLARE_FINAL_TYPE (IsoExporter, iso_exporter, ISO, EXPORTER, GObject)

/* It adds its commands to the file's workspace, so keep it until the window is disposed. */
IsoExporter *iso_exporter_new (IsoMapFile *file);
