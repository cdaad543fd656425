#include "iso-sheet-cells.h"

IsoSheetSize
iso_sheet_get_size (const IsoSheet *self, const IsoImage *image)
{
  int n_columns = (image->width - self->margin + self->spacing) / (self->cell_width + self->spacing);
  int n_rows = (image->height - self->margin + self->spacing) / (self->cell_height + self->spacing);

  return n_columns > 0 && n_rows > 0 ? (IsoSheetSize){ n_columns, n_rows } : (IsoSheetSize){ 0, 0 };
}

IsoColor
iso_sheet_get_mean_color (const IsoSheet *self, const IsoImage *image, IsoImageRect rect)
{
  guint64 red = 0, green = 0, blue = 0, weight = 0;

  for (int y = rect.y; y < rect.y + rect.height; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++)
      {
        IsoColor color = image->pixels[(gsize) y * image->width + x];
        guint alpha = color == self->color_key ? 0 : iso_color_get_alpha (color);

        red += ((color >> 16) & 0xff) * alpha;
        green += ((color >> 8) & 0xff) * alpha;
        blue += (color & 0xff) * alpha;
        weight += alpha;
      }
  return weight ? 0xff000000 | red / weight << 16 | green / weight << 8 | blue / weight : 0;
}
