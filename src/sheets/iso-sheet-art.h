/* Makes materials and sprites of a sheet's cells. */
#pragma once

#include "iso-draft.h"
#include "iso-sheet-cells.h"

/* Some cells of a sheet that is in a draft, and has its image. */
typedef struct
{
  IsoSheetId sheet;
  gconstpointer cells; /* A set of their indices, which @get_nth gives in rising order. */
  guint n_cells;
  guint (*get_nth) (gconstpointer cells, guint nth);
} IsoSheetChoice;

typedef enum
{
  ISO_CUT_EACH,   /* A sprite of each cell. */
  ISO_CUT_BLOCK,  /* One sprite of the block round the cells. */
  ISO_CUT_TURNS,  /* One sprite, with a cell for each turn. */
  ISO_CUT_FRAMES, /* One sprite, whose frames are a row, or whose turns are up to four rows of frames. */
} IsoSpriteCut;

/* Both skip cells with nothing in them, and use again a record that is already there. They return the first
 * record, or 0 if there is none. */
IsoMaterialId iso_draft_add_cell_materials (IsoDraft *self, IsoSheetChoice choice);
/* If @fit, a cell of the sheet is scaled to be as wide as one of the map. */
IsoSpriteId iso_draft_add_cell_sprites (IsoDraft *self, IsoSheetChoice choice, IsoSpriteCut cut,
                                        gboolean fit);

/* The smallest rectangle of the image that holds the chosen cells, and the first of them. */
IsoImageRect iso_sheet_choice_get_block (IsoSheetChoice self, const IsoMap *map, IsoSheetCell *first);

/* A picture that stands on a cell as isometric art usually does: in the middle, on its lower edge. */
IsoPicture iso_picture_stand (IsoSheetId sheet, IsoImageRect rect, int tile_width, IsoGrid grid);

/* The sheet whose image is at the same path as @file, or 0. */
IsoSheetId iso_map_find_sheet_of_file (const IsoMap *self, const IsoImageFile *file);
/* The file's name without its folder or extension. */
char *iso_image_file_dup_title (const IsoImageFile *self);
/* Gives the sheet of @file, which is added with one cell if need be, and sets @rect to all of its image. */
IsoSheetId iso_draft_add_whole_image (IsoDraft *self, IsoImageFile *file, IsoImageRect *rect);
IsoSpriteId iso_draft_add_image_sprite (IsoDraft *self, IsoImageFile *file);
