/* The forms of the things that a map holds. Each takes the id of one. */
#pragma once

#include "iso-form.h"

/* iso-art-forms.c */
extern const IsoFormSpec iso_form_material, iso_form_sprite, iso_form_style;
/* iso-tile-forms.c. The second is for what the palette edits, and takes no id. */
extern const IsoFormSpec iso_form_tile_type, iso_form_brush;
/* iso-scene-forms.c. A layer goes by its IsoLayerId, and the map takes no id. */
extern const IsoFormSpec iso_form_layer, iso_form_object, iso_form_map;
