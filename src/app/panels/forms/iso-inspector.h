/* Holds the form of whatever is being edited, under a bar with a way back. It is visible while it has one. */
#pragma once

#include "iso-form.h"

#define ISO_TYPE_INSPECTOR (iso_inspector_get_type ())
G_DECLARE_FINAL_TYPE (IsoInspector, iso_inspector, ISO, INSPECTOR, GtkBox)

void iso_inspector_open (IsoInspector *self, IsoWorkspace *workspace, const IsoFormSpec *spec, guint32 id);
/* Puts the cursor in the first field, for something that was just made and wants a name. */
void iso_inspector_focus (IsoInspector *self);
void iso_inspector_close (IsoInspector *self);
/* NULL while it is closed. */
const IsoFormSpec *iso_inspector_get_spec (IsoInspector *self);
