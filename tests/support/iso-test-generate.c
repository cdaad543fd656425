/* Large maps, made from a seed. */
#include "iso-test.h"

#include <math.h>

#define STREET_SPACING 16
#define TEXTURE_SIZE 32

typedef struct
{
  IsoDraft *draft;
  GRand *random;
  int size;
  IsoTileNumber numbers[ISO_FACES_ALL + 1][ISO_TEST_N_MATERIALS + 1];
} Builder;

static void
put (Builder *builder, IsoCell cell, IsoFaces faces, IsoMaterialId material)
{
  IsoTileNumber *number = &builder->numbers[faces][material];

  if (!*number)
    *number = iso_draft_intern_tile (builder->draft, &(IsoTile){ .faces = faces, .material = material });
  iso_cells_set (iso_draft_edit_cells (builder->draft, 0), cell, *number);
}

static IsoCellBox
get_ground (const Builder *builder)
{
  return (IsoCellBox){ { 0, 0, 0 }, { builder->size - 1, builder->size - 1, 0 } };
}

static void
build_flat (Builder *builder)
{
  IsoCellBox ground = get_ground (builder);

  ISO_FOREACH_CELL (cell, ground)
    {
      int patch = (cell.x / 6 + cell.y / 5 + (g_rand_int_range (builder->random, 0, 10) == 0)) % 4;

      put (builder, cell, ISO_FACES_BOTTOM, patch < 2 ? ISO_TEST_GRASS : ISO_TEST_GRASS + patch - 1);
    }
}

static void
build_house (Builder *builder, int x, int y)
{
  int width = g_rand_int_range (builder->random, 5, 13);
  int depth = 2 * g_rand_int_range (builder->random, 2, 5);
  int eaves = g_rand_int_range (builder->random, 2, 5);
  IsoMaterialId material = g_rand_boolean (builder->random) ? ISO_TEST_BRICK : ISO_TEST_PLASTER;
  IsoCellBox body = { { x, y, 0 }, { x + width - 1, y + depth - 1, eaves + depth / 2 } };

  ISO_FOREACH_CELL (cell, body)
    {
      int to_front = body.max.y - cell.y;
      int roof = eaves + MIN (cell.y - y, to_front);
      IsoFaces storey = ISO_FACES_BOTTOM;

      for (IsoSide side = 0; side < ISO_N_SIDES; side++)
        if (!iso_cell_box_contains (body, iso_cell_neighbour (cell, side)))
          storey |= iso_face_bit (iso_side_wall (side));
      if (cell.z < roof)
        put (builder, cell, cell.z < eaves ? storey : ISO_FACES_CUBE, material);
      else if (cell.z == roof)
        put (builder, cell, iso_face_bit (to_front < depth / 2 ? ISO_FACE_RAMP_NE : ISO_FACE_RAMP_SW),
             ISO_TEST_SLATE);
    }
}

static void
build_town (Builder *builder)
{
  IsoCellBox ground = get_ground (builder);

  ISO_FOREACH_CELL (cell, ground)
    put (builder, cell, ISO_FACES_BOTTOM,
         MIN (cell.x % STREET_SPACING, cell.y % STREET_SPACING) < 2 ? ISO_TEST_ROAD : ISO_TEST_GRASS);
  for (int y = 0; y + STREET_SPACING <= builder->size; y += STREET_SPACING)
    for (int x = 0; x + STREET_SPACING <= builder->size; x += STREET_SPACING)
      build_house (builder, x + 3, y + 3);
}

static int
get_hill_height (IsoCell cell, double phase)
{
  return (int) (8.5 + 3.7 * (sin (cell.x / 16.0 + phase) + cos (cell.y / 13.0 + cell.x / 40.0 + 2 * phase)));
}

static void
build_hills (Builder *builder)
{
  IsoCellBox ground = get_ground (builder);
  double phase = g_rand_double_range (builder->random, 0, 2 * G_PI);

  ISO_FOREACH_CELL (cell, ground)
    {
      int height = get_hill_height (cell, phase);
      IsoFaces ramps = 0;

      for (int z = 0; z < height; z++)
        put (builder, iso_cell_offset (cell, 0, 0, z), ISO_FACES_CUBE,
             z + 1 < height ? ISO_TEST_ROCK : ISO_TEST_GRASS);
      for (IsoSide side = 0; side < ISO_N_SIDES; side++)
        if (get_hill_height (iso_cell_neighbour (cell, side), phase) > height)
          ramps |= iso_face_bit (iso_side_ramp (side));
      put (builder, iso_cell_offset (cell, 0, 0, height), ramps, ISO_TEST_GRASS);
    }
}

static void
build_noise (Builder *builder)
{
  IsoCellBox space = get_ground (builder);

  space.max.z = 3;
  ISO_FOREACH_CELL (cell, space)
    if (g_rand_boolean (builder->random))
      {
        IsoFaces faces = (IsoFaces) g_rand_int_range (builder->random, 1, ISO_FACES_ALL + 1);

        put (builder, cell, faces, g_rand_int_range (builder->random, 1, ISO_TEST_N_MATERIALS + 1));
      }
}

/* Each material becomes speckles of four shades of its colour. */
static void
add_textures (Builder *builder)
{
  const IsoMap *map = iso_draft_get_map (builder->draft);
  g_autoptr (IsoImage) image = iso_image_new (TEXTURE_SIZE * ISO_TEST_N_MATERIALS, TEXTURE_SIZE);
  IsoSheetId sheet;

  for (int i = 0; i < image->width * image->height; i++)
    image->pixels[i] = iso_map_get_color (map, 1 + i % image->width / TEXTURE_SIZE)
                       - 0x0a0a0a * g_rand_int_range (builder->random, 0, 4);
  sheet = iso_test_add_sheet (builder->draft, "speckles", image, TEXTURE_SIZE, TEXTURE_SIZE);
  for (IsoMaterialId id = 1; id <= ISO_TEST_N_MATERIALS; id++)
    {
      IsoMaterial material = *iso_map_get_material (map, id);

      material.sheet = sheet;
      material.column = (int) id - 1;
      iso_draft_set_material (builder->draft, id, &material);
    }
}

static const struct
{
  const char *name;
  void (*build) (Builder *builder);
} kinds[ISO_TEST_N_MAPS] = {
  { "flat", build_flat }, { "town", build_town }, { "hills", build_hills }, { "noise", build_noise }
};

const char *
iso_test_map_get_name (IsoTestMap kind)
{
  return kinds[kind].name;
}

IsoMap *
iso_test_generate (IsoTestMap kind, int size, guint32 seed, gboolean textured)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Builder builder = { draft, random, size };

  kinds[kind].build (&builder);
  if (textured)
    add_textures (&builder);
  return iso_test_commit (draft);
}
