#pragma once

#include "iso-export-plan.h"

/* Writes @map to @path with no option set, and commits it. */
static inline gboolean
iso_test_save (const IsoFormat *self, const IsoMap *map, const char *path, IsoJob *job, GError **error)
{
  g_autoptr (IsoOutput) output = iso_output_new (path);

  return iso_export_plan_write (&(IsoExportPlan){ self }, map, output, job, error)
         && iso_output_commit (output, error);
}
