/* What a map is skinned with: sheets, materials, sprites and room styles.
 *
 * These, like tiles, layers and objects, are plain records. To change one, copy the struct, set its
 * fields and hand it to a draft, which copies all that it points to. iso-fields.c describes each member. In
 * any record, `properties` is the user's own data and `extras` an object of the keys that the reader did not
 * know: JSON text, or NULL. A `spare` record is on offer from the starter art, and is saved only once it is
 * used or edited. */
#pragma once

#include "iso-image.h"

/* Ids count from 1, and 0 is "none". They are never saved, and never change while a map is open. */
typedef guint32 IsoSheetId;
typedef guint32 IsoMaterialId;
typedef guint32 IsoSpriteId;
typedef guint32 IsoStyleId;

typedef struct
{
  const char *name;
  IsoImageFile *file;
  int cell_width, cell_height, margin, spacing;
  IsoColor color_key; /* Pixels of this opaque colour are holes. 0 for no key. */
  const char *extras;
  gboolean spare;
} IsoSheet;

typedef struct
{
  const char *name;
  IsoColor color; /* A textured material uses it only while its image is missing. */
  IsoSheetId sheet;
  int column, row;
  gboolean passable;
  const char *extras;
  gboolean spare;
} IsoMaterial;

typedef struct
{
  IsoSheetId sheet; /* 0 where the sprite has no such picture. */
  IsoImageRect rect;
  IsoFlips flips;
  /* The point of the flipped picture that stands on the middle of the cell's floor. */
  double anchor_x, anchor_y;
  const char *extras; /* Those of a sprite's first picture are the sprite's. */
} IsoPicture;

typedef struct
{
  const char *name;
  IsoPicture pictures[4]; /* By turn. The first stands in for any that is missing. A figure faces SE in it. */
  IsoPicture low;         /* Shown in a lowered layer. */
  gboolean flat;
  int tile_width; /* The grid that it was drawn for: it is scaled to the map's. 0 is never to scale it. */
  int n_frames; /* Above 1, further frames follow each picture to its right. The first frame stands still. */
  gboolean spare;
  const char *extras;
} IsoSprite;

typedef struct
{
  const char *name;
  IsoMaterialId floor, wall, ramp, roof, door, window;
  const char *extras;
  gboolean spare;
} IsoStyle;

/* A file may give a sheet no cell size. This is @self, with the whole image as its cell in that case. */
IsoSheet iso_sheet_with_cells (const IsoSheet *self);
IsoImageRect iso_sheet_get_cell_rect (const IsoSheet *self, int column, int row);
/* iso_image_cut() of the sheet's image, with the colour key applied. NULL if the image is missing or too
 * small. */
IsoImage *iso_sheet_cut (const IsoSheet *self, IsoImageRect rect, IsoFlips flips);

/* The size of its rectangle once that is flipped, at 0, 0. */
IsoImageRect iso_picture_get_size (const IsoPicture *self);
/* The picture for @turn quarter turns. */
const IsoPicture *iso_sprite_get_picture (const IsoSprite *self, int turn);
