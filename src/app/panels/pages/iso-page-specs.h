/* The pages of the sidebar. */
#pragma once

#include "iso-page.h"

/* iso-art-pages.c */
extern const IsoPageSpec iso_page_materials, iso_page_styles, iso_page_sprites, iso_page_tile_types,
    iso_page_sheets;
/* Each in a file of its own. */
extern const IsoPageSpec iso_page_layers, iso_page_objects, iso_page_stamps;

/* Adds the selection to the stamps, which all maps share, and takes it up. */
void iso_stamps_keep_selection (IsoWorkspace *workspace);
