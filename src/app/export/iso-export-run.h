/* Carries out an export of a workspace's map and selection, off the main thread, and says how it went. */
#pragma once

#include "iso-export-plan.h"
#include "iso-workspace.h"

/* It asks before it replaces anyone's work. For the last two arguments, see iso_export_job_aim(). */
void iso_export_run_write (GtkWindow *parent, IsoWorkspace *workspace, IsoExportPlan plan, const char *path,
                           gboolean is_first, GHashTable *written);
/* Puts the picture of a format that draws on the clipboard. */
void iso_export_run_copy (GtkWindow *parent, IsoWorkspace *workspace, IsoExportPlan plan);
