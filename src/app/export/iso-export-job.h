/* Carries out an export of a workspace's map, off the main thread, and says how it went. */
#pragma once

#include "iso-export-plan.h"
#include "iso-workspace.h"

/* @written has, by its path, the checksum of each file as this export last left it, and is kept up to date.
 * The export asks before it replaces any other contents, except at @path if that @is_agreed. */
void iso_export_job_write (GtkWindow *parent, IsoWorkspace *workspace, const IsoExportPlan *plan,
                           const char *path, gboolean is_agreed, GHashTable *written);
/* Puts the picture on the clipboard. */
void iso_export_job_copy (GtkWindow *parent, IsoWorkspace *workspace, const IsoExportPlan *plan);
