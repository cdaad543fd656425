/* The first guess at a sheet's cells. */
#include "iso-image-loader.h"
#include "iso-sheet-guess.h"
#include "iso-test.h"

#include <math.h>

#define MAGENTA 0xffff00ffU

/* A diamond at the foot of the cell, drawn up into a block of @rise pixels. */
static void
draw_block (IsoImage *image, IsoImageRect cell, int rise, IsoColor color)
{
  for (int x = 0; x < cell.width; x++)
    {
      double half = (cell.width / 2.0 - fabs (x + 0.5 - cell.width / 2.0)) / 2,
             middle = cell.height - cell.width / 4.0;

      for (int y = 0; y < cell.height; y++)
        if (y + 0.5 >= middle - half - rise && y + 0.5 <= middle + half)
          image->pixels[(cell.y + y) * image->width + cell.x + x] = color;
    }
}

static void
expect_guess (const IsoImage *image, const char *name, IsoSheet sheet)
{
  IsoSheet guess = iso_sheet_guess (image);

  if (guess.cell_width != sheet.cell_width || guess.cell_height != sheet.cell_height
      || guess.margin != sheet.margin || guess.spacing != sheet.spacing)
    g_error ("%s, %d × %d: cells of %d × %d (%d, %d) were taken for %d × %d (%d, %d)", name, image->width,
             image->height, sheet.cell_width, sheet.cell_height, sheet.margin, sheet.spacing,
             guess.cell_width, guess.cell_height, guess.margin, guess.spacing);
}

static void
try_blocks (IsoSheet sheet, int n_columns, int n_rows)
{
  g_autoptr (IsoImage) image =
      iso_image_new (2 * sheet.margin + n_columns * (sheet.cell_width + sheet.spacing) - sheet.spacing,
                     2 * sheet.margin + n_rows * (sheet.cell_height + sheet.spacing) - sheet.spacing);

  for (int i = 0; i < image->width * image->height; i++)
    image->pixels[i] = sheet.color_key;
  for (int i = 0; i < n_columns * n_rows; i++)
    draw_block (image, iso_sheet_get_cell_rect (&sheet, i % n_columns, i / n_columns),
                (sheet.cell_height - sheet.cell_width / 2) / (i % 3 == 2 ? 2 : 1),
                0xff204060 + 0x0b0703 * (i % 16));
  expect_guess (image, "blocks", sheet);
}

static void
test_isometric_sheets (void)
{
  static const int cells[][2] = { { 64, 32 }, { 32, 16 },  { 128, 64 }, { 32, 32 },
                                  { 64, 48 }, { 64, 128 }, { 100, 65 } };
  static const int counts[][2] = { { 5, 4 }, { 8, 1 }, { 1, 6 }, { 3, 3 }, { 10, 7 } };
  static const int gutters[][2] = { { 0, 0 }, { 0, 1 }, { 2, 2 } };

  for (gsize cell = 0; cell < G_N_ELEMENTS (cells); cell++)
    for (gsize count = 0; count < G_N_ELEMENTS (counts); count++)
      for (gsize gutter = 0; gutter < G_N_ELEMENTS (gutters); gutter++)
        try_blocks ((IsoSheet){ .cell_width = cells[cell][0],
                                .cell_height = cells[cell][1],
                                .margin = gutters[gutter][0],
                                .spacing = gutters[gutter][1],
                                .color_key = (cell + count) % 3 ? 0 : MAGENTA },
                    counts[count][0], counts[count][1]);
}

static void
try_file (const char *path, IsoSheet sheet)
{
  g_autoptr (IsoImage) image = iso_image_load (path, NULL);

  expect_guess (image, path, sheet);
}

static void
test_square_textures (void)
{
  try_file (g_test_get_filename (G_TEST_DIST, "data/starter/materials.png", NULL),
            (IsoSheet){ .cell_width = 32, .cell_height = 32 });
}

static void
test_corpus (void)
{
  static const struct
  {
    const char *name;
    int width, height, margin, spacing;
  } files[] = {
    { "sheets/craft/texture.png", 16, 16 },
    { "sheets/kenney/roguelikeCity_transparent.png", 16, 16, 0, 1 },
    { "sheets/kenney/tilemap_packed.png", 16, 16 },
    { "sheets/rs-tiled/tilesheet.png", 32, 32 },
    { "sheets/tiled/tmw_desert_spacing.png", 32, 32, 1, 1 },
    { "tiled/excalibur/formats/assets/isometric-blocks/Tilesheet/tilesheet_complete.png", 111, 128 },
    { "tiled/flame/isometric_spritesheet.png", 128, 256 },
    { "tiled/flare/grassland/grassland.png", 64, 128 },
    { "tiled/flare/grassland/grassland_structures.png", 64, 256 },
    { "tiled/flare/grassland/tiled_collision.png", 64, 32 },
    { "tiled/pbge/spritesheet.png", 64, 48 },
    { "tiled/tiled/isometric_grass_and_water.png", 64, 64 },
  };
  g_autofree char *folder = iso_test_find_shared ("corpus");

  for (gsize i = 0; folder && i < G_N_ELEMENTS (files); i++)
    try_file (iso_test_path (folder, files[i].name),
              (IsoSheet){ NULL, NULL, files[i].width, files[i].height, files[i].margin, files[i].spacing });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet-guess/isometric-sheets", test_isometric_sheets);
  g_test_add_func ("/sheet-guess/square-textures", test_square_textures);
  g_test_add_func ("/sheet-guess/corpus", test_corpus);
  return g_test_run ();
}
