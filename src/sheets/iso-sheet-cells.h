/* The cells that a sheet's layout cuts its image into. */
#pragma once

#include "iso-art.h"

typedef struct
{
  int column, row;
} IsoSheetCell;

typedef struct
{
  int n_columns, n_rows;
} IsoSheetSize;

/* Only whole cells count. */
IsoSheetSize iso_sheet_get_size (const IsoSheet *self, const IsoImage *image);

/* A cell's index runs in reading order. */
static inline guint
iso_sheet_cell_to_index (IsoSheetCell cell, IsoSheetSize size)
{
  return cell.row * size.n_columns + cell.column;
}

static inline IsoSheetCell
iso_sheet_cell_from_index (guint index, IsoSheetSize size)
{
  return (IsoSheetCell){ index % size.n_columns, index / size.n_columns };
}

/* The mean colour of what is visible in @rect, which is inside @image. 0 if nothing is. */
IsoColor iso_sheet_get_mean_color (const IsoSheet *self, const IsoImage *image, IsoImageRect rect);
