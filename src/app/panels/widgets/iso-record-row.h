/* A sheet or an object in a list: an icon, its name, and a word on its state. */
#pragma once

#include "iso-map.h"
#include <gtk/gtk.h>

GtkWidget *iso_record_row_new (void);
void iso_record_row_show (GtkWidget *row, const char *name, const IsoMap *map, IsoTableKind table,
                          guint32 id);
