#include "iso-art.h"

#include "iso-coords.h"

IsoSheet
iso_sheet_with_cells (const IsoSheet *self)
{
  g_autoptr (IsoImage) image = self->file ? iso_image_file_dup_image (self->file) : NULL;
  IsoSheet sheet = *self;

  if (!sheet.cell_width)
    sheet.cell_width = image ? image->width : ISO_GRID_DEFAULT.level_height;
  if (!sheet.cell_height)
    sheet.cell_height = image ? image->height : ISO_GRID_DEFAULT.level_height;
  return sheet;
}

/* A cell that is too far out to measure is outside every image anyway. */
static int
locate_cell (const IsoSheet *self, int index, int cell_size)
{
  gint64 offset = self->margin + index * ((gint64) cell_size + self->spacing);

  return (int) CLAMP (offset, -1, G_MAXINT);
}

IsoImageRect
iso_sheet_get_cell_rect (const IsoSheet *self, int column, int row)
{
  return (IsoImageRect){ locate_cell (self, column, self->cell_width),
                         locate_cell (self, row, self->cell_height), self->cell_width, self->cell_height };
}

IsoImage *
iso_sheet_cut (const IsoSheet *self, IsoImageRect rect, IsoFlips flips)
{
  g_autoptr (IsoImage) whole = self->file ? iso_image_file_dup_image (self->file) : NULL;
  IsoImage *cut = whole ? iso_image_cut (whole, rect, flips) : NULL;

  if (cut && self->color_key)
    for (gsize i = 0; i < (gsize) cut->width * cut->height; i++)
      if (cut->pixels[i] == self->color_key)
        cut->pixels[i] = 0;
  return cut;
}

const IsoPicture *
iso_sprite_get_picture (const IsoSprite *self, int turn)
{
  return self->pictures[turn & 3].sheet ? &self->pictures[turn & 3] : &self->pictures[0];
}

IsoImageRect
iso_picture_get_size (const IsoPicture *self)
{
  IsoImageRect rect = self->rect;

  return self->flips & ISO_FLIP_DIAGONAL ? (IsoImageRect){ 0, 0, rect.height, rect.width }
                                         : (IsoImageRect){ 0, 0, rect.width, rect.height };
}
