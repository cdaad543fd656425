/* How the cost of a TMX export follows the size of each thing that makes tiles. */
#include "bench.h"
#include "iso-test-save.h"
#include "iso-tiled.h"

#include <math.h>
#include <time.h>

/* How much worse than in proportion still counts as noise. */
#define SLACK 1.5

typedef void (*FillFunc) (IsoDraft *draft, int size);

typedef struct
{
  const char *title;
  FillFunc fill;
  int small, large;
  int power; /* The work is the size to this power. */
} Work;

static IsoSpriteId
add_sprite (IsoDraft *draft, int side)
{
  g_autoptr (IsoImage) image = iso_image_new (side, side);
  IsoSprite sprite = { "Sprite",
                       { { .rect = { 0, 0, side, side }, .anchor_x = side / 2.0, .anchor_y = side } } };

  for (int i = 0; i < side * side; i++)
    image->pixels[i] = 0xff000000U | (i % side & 255) << 8 | (i / side & 255);
  sprite.pictures[0].sheet = iso_test_add_sheet (draft, "art", image, side, side);
  return iso_draft_add_sprite (draft, &sprite);
}

static void
fill_big_sprite (IsoDraft *draft, int side)
{
  iso_draft_put_tile (draft, 0, (IsoCell){ 0 }, &(IsoTile){ .sprite = add_sprite (draft, side) });
}

static void
fill_plain_box (IsoDraft *draft, int side)
{
  iso_draft_add_object (
      draft, &(IsoObject){ .kind = ISO_OBJECT_BOX, .size = { side, side, 1 }, .material = ISO_TEST_BRICK });
}

static void
fill_textured_box (IsoDraft *draft, int side)
{
  IsoMaterial material = *iso_map_get_material (iso_draft_get_map (draft), ISO_TEST_BRICK);

  material.sheet = iso_map_get_sprite (iso_draft_get_map (draft), add_sprite (draft, 32))->pictures[0].sheet;
  iso_draft_set_material (draft, ISO_TEST_BRICK, &material);
  fill_plain_box (draft, side);
}

static void
fill_translucent_layers (IsoDraft *draft, int count)
{
  IsoTileNumber cube = iso_draft_intern_tile (draft, &(IsoTile){ .faces = ISO_FACES_CUBE });
  IsoLayer layer = ISO_LAYER_INIT ("Glass");

  layer.opacity = 0.5;
  for (int i = 0; i < count; i++)
    iso_draft_fill (draft, iso_draft_add_layer (draft, &layer), (IsoCellBox){ { 0 }, { 3, 3, 0 } }, cube);
}

/* No two are of one size. */
static void
add_stretched_objects (IsoDraft *draft, int count, double side, IsoLayerId layer)
{
  IsoObject object = { .kind = ISO_OBJECT_SPRITE, .sprite = add_sprite (draft, 64), .layer = layer };

  for (int i = 0; i < count; i++)
    {
      object.position = (IsoPoint){ i % 100 + 0.5, floor (i / 100.0) + 0.5, 0 };
      object.picture_width = side * (1 + i % 100 / 100.0);
      object.picture_height = side * (1 + i % 101 / 100.0);
      iso_draft_add_object (draft, &object);
    }
}

static void
fill_tile_objects (IsoDraft *draft, int count)
{
  IsoLayer layer = ISO_LAYER_INIT ("Over");
  guint index;

  layer.over = TRUE;
  index = iso_draft_add_layer (draft, &layer);
  add_stretched_objects (draft, count, 48, iso_map_get_layer (iso_draft_get_map (draft), index)->id);
}

static void
fill_loose_sprites (IsoDraft *draft, int count)
{
  add_stretched_objects (draft, count, 20, 0);
}

static void
fill_distinct_tiles (IsoDraft *draft, int count)
{
  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("Paint %d", i);

      iso_test_put (draft, (IsoCell){ i % 100, i / 100, 0 }, ISO_FACES_CUBE,
                    iso_draft_add_material (draft, &(IsoMaterial){ name, 0xff000000U | i * 500 }));
    }
}

static void
fill_giants (IsoDraft *draft, int count)
{
  add_stretched_objects (draft, count, 8000, 0);
}

/* In milliseconds of processor time, over all threads. */
static double
time_export (FillFunc fill, int size, gboolean is_refused)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "map.tmx", NULL);
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = NULL;
  clock_t start;

  fill (draft, size);
  map = iso_test_commit (draft);
  start = clock ();
  g_assert_cmpint (iso_test_save (&iso_format_tmx, map, path, NULL, NULL), ==, !is_refused);
  return (double) (clock () - start) * 1000 / CLOCKS_PER_SEC;
}

int
main (void)
{
  static const Work works[] = {
    { "Pixels a side of one sprite", fill_big_sprite, 1024, 4096, 2 },
    { "Cells a side of a plain box", fill_plain_box, 25, 100, 2 },
    { "Cells a side of a textured box", fill_textured_box, 25, 100, 2 },
    { "Translucent layers", fill_translucent_layers, 400, 4000, 1 },
    { "Stretched tile objects", fill_tile_objects, 1000, 10000, 1 },
    { "Stretched sprites among the cells", fill_loose_sprites, 1000, 10000, 1 },
    { "Distinct tiles", fill_distinct_tiles, 3000, 30000, 1 },
  };

  bench_heading ("Processor time of a TMX export");
  for (const Work *work = works; work < works + G_N_ELEMENTS (works); work++)
    {
      double small = time_export (work->fill, work->small, FALSE);
      double large = time_export (work->fill, work->large, FALSE);
      double growth = pow ((double) work->large / work->small, work->power);

      bench_report (large, "ms", 0, "%s: %d", work->title, work->large);
      bench_report (large / small, "x", SLACK * growth, "  against %d", work->small);
    }
  bench_report (time_export (fill_giants, 5, TRUE), "ms", 1000, "Refusing too many tiles");
  bench_report (time_export (fill_giants, 100, TRUE), "ms", 1000, "Refusing too many pixels");
  return 0;
}
