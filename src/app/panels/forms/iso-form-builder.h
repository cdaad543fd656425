/* Fills a form with the controls that its spec and its record's fields call for. */
#pragma once

#include "iso-form.h"

GtkWidget *iso_form_build (IsoWorkspace *workspace, const IsoFormSpec *spec, guint32 id);
