/* What the user has chosen to export. */
#pragma once

#include "iso-document.h"
#include "iso-format.h"
#include "iso-picture-export.h"

typedef enum
{
  ISO_EXPORT_WHOLE_MAP,
  ISO_EXPORT_AS_SHOWN,
  ISO_EXPORT_SELECTION,
} IsoExportExtent;

struct IsoExportPlan
{
  const IsoFormat *format; /* NULL for a picture, which is what the rest is for. */
  IsoExportExtent extent;
  IsoView
      shown; /* The editor's cut, of which a selection takes only the dropped walls. It points to nothing. */
  double scale;
  int turn;
  IsoColor background;
  gboolean grid_lines, each_level;
};

/* It borrows the cells of @selection. An empty selection gives the whole map. */
IsoPictureExport iso_export_plan_get_picture (const IsoExportPlan *self, const IsoMap *map,
                                              const IsoSelection *selection);
