/* Asks what to export, and shows the picture, or what the format cannot hold.
 *
 * Signals, after which it closes: "export" (const IsoExportPlan *), "copy" (const IsoExportPlan *). */
#pragma once

#include "iso-document.h"
#include "iso-export-plan.h"
#include <adwaita.h>

#define ISO_TYPE_EXPORT_DIALOG (iso_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IsoExportDialog, iso_export_dialog, ISO, EXPORT_DIALOG, AdwWindow)

/* It starts from @plan, and is not yet presented. */
GtkWindow *iso_export_dialog_new (GtkWindow *parent, IsoDocument *document, const IsoExportPlan *plan);
