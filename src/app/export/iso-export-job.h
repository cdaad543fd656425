/* Carries out an export of a workspace's map, off the main thread, and says how it went. */
#pragma once

#include "iso-export-plan.h"
#include "iso-workspace.h"

/* The user has agreed to replace @path and the paths in the set @agreed. It asks about any other, and adds
 * those. */
void iso_export_job_write (GtkWindow *parent, IsoWorkspace *workspace, const IsoExportPlan *plan,
                           const char *path, GHashTable *agreed);
/* Puts the picture on the clipboard. */
void iso_export_job_copy (GtkWindow *parent, IsoWorkspace *workspace, const IsoExportPlan *plan);
