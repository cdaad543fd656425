/* What the user has chosen to export, in the dialog or on the command line. */
#pragma once

#include "iso-format.h"

typedef enum
{
  ISO_EXPORT_WHOLE_MAP,
  ISO_EXPORT_AS_SHOWN,
  ISO_EXPORT_SELECTION,
} IsoExportExtent;

/* A plain value. `{ format }` is the whole map, with every option at its initial value. */
struct IsoExportPlan
{
  const IsoFormat *format;

  /* These are for formats that draw. */
  IsoExportExtent extent;
  IsoView shown;             /* The editor's cut. A selection takes only its dropped walls. */
  const IsoCells *selection; /* Borrowed. With no cells, a selection is the whole map. */

  /* The options that have been set. They outlast a change of format. */
  struct
  {
    const char *name;
    IsoFormatValue value;
  } options[ISO_MAX_FORMAT_OPTIONS];
};

/* The format must have the option @name. */
IsoFormatValue iso_export_plan_get (const IsoExportPlan *self, const char *name);
/* @name is not copied. */
void iso_export_plan_set (IsoExportPlan *self, const char *name, IsoFormatValue value);
/* That of the option that is on and splits the export into several files, or NULL if there is none. */
const char *iso_export_plan_get_split_notice (const IsoExportPlan *self);

/* The view of the plan's extent, to which a format that draws applies its options. */
IsoView iso_export_plan_get_extent (const IsoExportPlan *self, const IsoMap *map);

/* It does not commit. */
gboolean iso_export_plan_write (const IsoExportPlan *self, const IsoMap *map, IsoOutput *output, IsoJob *job,
                                GError **error);
