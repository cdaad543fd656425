/* A button that shows a material, sprite or sheet, and drops down a searchable shelf of the others.
 *
 * "chosen" (guint id) asks for a change; the button shows only what it is told. */
#pragma once

#include "iso-workspace.h"

#define ISO_TYPE_RECORD_BUTTON (iso_record_button_get_type ())
G_DECLARE_FINAL_TYPE (IsoRecordButton, iso_record_button, ISO, RECORD_BUTTON, AdwBin)

/* Both strings are translated. @none_label names the choice of 0. */
GtkWidget *iso_record_button_new (IsoWorkspace *workspace, IsoTableKind table, const char *title,
                                  const char *none_label);
void iso_record_button_show (IsoRecordButton *self, guint32 id);
