#include "iso-sheet-outlines.h"

#define MIN_CELL 8
#define MAX_GUTTER 4
#define MAX_SAMPLES 512
/* Anything fainter is the fringe of a shadow. */
#define MIN_SOLID_ALPHA 16
/* How far a seam may be from the narrowest place near it, toward an average one. */
#define MAX_MISS 0.3
/* How much narrower than average those places must be. */
#define MIN_WAIST 0.1
/* How much better the seams of a doubled cell must be. */
#define CLEARLY_BETTER 1.3
#define MAX_SOLID_CORNERS 0.25

typedef struct
{
  const IsoImage *image;
  IsoColor hole; /* Or 0. */
} Outlines;

/* The columns or the rows of an image. */
typedef struct
{
  int length;
  int *solid; /* How many pixels of each line are solid. */
  int *cut;   /* How many of those continue from the line before, so that a seam there would cut them. */
} Axis;

static void
axis_clear (Axis *self)
{
  g_free (self->solid);
  g_free (self->cut);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Axis, axis_clear)

static gboolean
is_solid (const Outlines *self, gsize index)
{
  IsoColor color = self->image->pixels[index];

  return iso_color_get_alpha (color) >= MIN_SOLID_ALPHA && color != self->hole;
}

static Axis
measure (const Outlines *self, int length, gsize line_stride, int breadth, gsize pixel_stride)
{
  Axis axis = { length, g_new0 (int, length), g_new0 (int, length) };

  for (int i = 0; i < length; i++)
    for (int j = 0; j < breadth; j += (breadth / MAX_SAMPLES) | 1)
      {
        gsize index = i * line_stride + j * pixel_stride;

        axis.solid[i] += is_solid (self, index);
        axis.cut[i] += i > 0 && is_solid (self, index) && is_solid (self, index - line_stride);
      }
  return axis;
}

static gboolean
is_blank (const Axis *self, int from, int to)
{
  while (from < to && !self->solid[from])
    from++;
  return from >= to;
}

/* How much less the seams cut than an average line does, up to 1. It is 0 unless they run where the pictures
 * are narrowest, as those of the true size and its multiples do. */
static double
rate_seams (const Axis *self, int start, int pitch, int n_cells)
{
  double at_seams = 0, narrowest = 0, average = 0;

  for (int seam = start + pitch; seam < start + n_cells * pitch; seam += pitch)
    {
      int least = G_MAXINT;

      for (int i = seam - pitch / 2; i < MIN (seam + (pitch + 1) / 2, self->length); i++)
        {
          least = MIN (least, self->cut[i]);
          average += (double) self->cut[i] / pitch;
        }
      narrowest += least;
      at_seams += self->cut[seam];
    }
  if (average - narrowest <= MIN_WAIST * average || at_seams - narrowest > MAX_MISS * (average - narrowest))
    return 0;
  return 1 - at_seams / average;
}

/* How many cells fill the axis with nothing between them, or 0. */
static int
count_cells (const Axis *self, int cell, int margin, int spacing)
{
  int pitch = cell + spacing, n_cells = (self->length - margin + spacing) / pitch;
  int rest = self->length - (margin + n_cells * pitch - spacing);

  /* Some exporters round a large sheet up by a pixel. */
  if (rest != margin && rest != spacing && !(rest == 1 && !spacing && self->length > MAX_SAMPLES))
    return 0;
  for (int i = 1; i < n_cells; i++)
    if (!is_blank (self, margin + i * pitch - spacing, margin + i * pitch))
      return 0;
  return is_blank (self, 0, margin) ? n_cells : 0;
}

static double
rate_cell (const Axis *self, int cell, int margin, int spacing)
{
  return rate_seams (self, margin, cell + spacing, count_cells (self, cell, margin, spacing));
}

/* The smallest cell whose seams are narrow, or 0. */
static int
find_cell (const Axis *self, int margin, int spacing)
{
  int cell = MIN_CELL;

  while (cell * 2 <= self->length && rate_cell (self, cell, margin, spacing) <= 0)
    cell++;
  if (cell * 2 > self->length)
    return 0;
  /* Half pictures, such as slabs among cubes, leave a waist in the middle of the cell. */
  while (rate_cell (self, 2 * cell + spacing, margin, spacing)
         > CLEARLY_BETTER * rate_cell (self, cell, margin, spacing))
    cell = 2 * cell + spacing;
  return cell;
}

/* Pictures stand at the foot of their cells, so rows that alternate with blank ones are twice as high. */
static int
add_headroom (const Axis *rows, int height)
{
  if (rows->length % (2 * height) != 0)
    return height;
  for (int top = 0; top < rows->length; top += 2 * height)
    if (!is_blank (rows, top, top + height))
      return height;
  return add_headroom (rows, 2 * height);
}

/* Square textures fill their cells to the corners. */
static gboolean
has_open_corners (const Outlines *self, const IsoSheet *sheet)
{
  const IsoImage *image = self->image;
  int n_pictures = 0, n_solid = 0;

  for (int y = sheet->margin; y + sheet->cell_height <= image->height;
       y += sheet->cell_height + sheet->spacing)
    for (int x = sheet->margin; x + sheet->cell_width <= image->width;
         x += sheet->cell_width + sheet->spacing)
      {
        gsize first = (gsize) y * image->width + x, right = sheet->cell_width - 1,
              down = (gsize) (sheet->cell_height - 1) * image->width;
        gboolean holds_picture = FALSE;

        for (gsize row = 0; row <= down && !holds_picture; row += image->width)
          holds_picture = is_solid (self, first + row + right / 2);
        n_pictures += holds_picture;
        n_solid += is_solid (self, first) + is_solid (self, first + right) + is_solid (self, first + down)
                   + is_solid (self, first + down + right);
      }
  return n_solid < MAX_SOLID_CORNERS * 4 * n_pictures;
}

/* Returns how many cells it finds. An axis with no seams has one. */
static int
try_layout (const Axis *columns, const Axis *rows, int margin, int spacing, IsoSheet *sheet)
{
  int width = find_cell (columns, margin, spacing), height = find_cell (rows, margin, spacing);

  if (height && !spacing)
    height = add_headroom (rows, height);
  *sheet = (IsoSheet){ .cell_width = width ? width : columns->length - 2 * margin,
                       .cell_height = height ? height : rows->length - 2 * margin,
                       .margin = margin,
                       .spacing = spacing };
  if (MIN (sheet->cell_width, sheet->cell_height) < MIN_CELL)
    return 0;
  return count_cells (columns, sheet->cell_width, margin, spacing)
         * count_cells (rows, sheet->cell_height, margin, spacing);
}

gboolean
iso_sheet_guess_from_outlines (const IsoImage *image, IsoColor color_key, IsoSheet *sheet)
{
  /* Where the first corner is transparent, the key's colour is just a colour. */
  Outlines self = { image, iso_color_get_alpha (image->pixels[0]) ? color_key : 0 };
  g_auto (Axis) columns = measure (&self, image->width, 1, image->height, image->width);
  g_auto (Axis) rows = measure (&self, image->height, image->width, image->width, 1);
  int best = 1;

  for (int spacing = 0; spacing <= MAX_GUTTER; spacing++)
    for (int margin = 0; margin <= spacing; margin++)
      {
        IsoSheet layout;
        int n_cells = try_layout (&columns, &rows, margin, spacing, &layout);
        /* On a tie, packed cells are likeliest, and then those with as much margin as spacing. */
        gboolean is_better =
            n_cells > best || (n_cells == best && best > 1 && sheet->spacing > 0 && margin == spacing);

        if (is_better && has_open_corners (&self, &layout))
          {
            best = n_cells;
            *sheet = layout;
          }
      }
  return best > 1;
}
