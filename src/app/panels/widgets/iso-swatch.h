/* The thumbnail of a record. It is rendered when it first shows, so rows out of sight cost nothing. */
#pragma once

#include "iso-thumbnail.h"
#include <gtk/gtk.h>

#define ISO_TYPE_SWATCH (iso_swatch_get_type ())
G_DECLARE_FINAL_TYPE (IsoSwatch, iso_swatch, ISO, SWATCH, GtkWidget)

GtkWidget *iso_swatch_new (int size);

/* Shows a material, sprite, style or tile. It is blank where @map has no such record. */
void iso_swatch_show_record (IsoSwatch *self, const IsoMap *map, IsoTableKind table, guint32 id, int turn);
void iso_swatch_show_tile (IsoSwatch *self, const IsoMap *map, const IsoTile *tile, int turn);
void iso_swatch_show_map (IsoSwatch *self, const IsoMap *map);

/* What it shows, at the screen's resolution. NULL while it is blank. */
const IsoThumbnail *iso_swatch_get_thumbnail (IsoSwatch *self);
