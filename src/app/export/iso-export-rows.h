/* The export dialog's rows for the options that formats declare. */
#pragma once

#include "iso-export-plan.h"
#include <adwaita.h>

typedef struct
{
  const IsoFormat *format;
  const IsoFormatOption *option;
  GtkWidget *row;
  gpointer control;       /* Its switch or spin button, if it has one. */
  GtkColorChooser *color; /* Or NULL. */
} IsoExportRow;

/* A row, with floating widgets, for an @option of the plan's format that has a label. It calls @changed with
 * @owner first. */
IsoExportRow iso_export_row_create (const IsoExportPlan *plan, const IsoFormatOption *option,
                                    GCallback changed, gpointer owner);
IsoFormatValue iso_export_row_read (const IsoExportRow *self);

/* A combo row's labels stop at 20 characters, however much room there is. This lifts that limit. */
void iso_export_show_choices_whole (AdwComboRow *row);
