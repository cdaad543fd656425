/* The renderer against the reference, pixel by pixel. */
#include "reference.h"
#include "scenes.h"
#include <math.h>

/* No pixel's centre is on an edge of this grid, so that every pixel has one right answer. */
#define SMALL_GRID ((IsoGrid){ 16, 8, 8 })
#define AROUND_ORIGIN ((IsoCellBox){ { -2, -1, -1 }, { 0, 1, 1 } })

static void
assert_same_hit (IsoHit picked, IsoHit expected)
{
  g_assert_cmpint (picked.kind, ==, expected.kind);
  g_assert_cmpuint (picked.object, ==, expected.object);
  if (expected.kind != ISO_HIT_FACE && expected.kind != ISO_HIT_SPRITE)
    return;
  g_assert_true (iso_cell_equal (picked.cell, expected.cell));
  g_assert_cmpuint (picked.layer, ==, expected.layer);
  g_assert_cmpint (picked.face, ==, expected.face);
  g_assert_cmpint (picked.is_ramp_side, ==, expected.is_ramp_side);
}

/* Returns the share of the drawn pixels that differ. Picks are checked where @picks. */
static double
compare_view (const IsoMap *map, const IsoView *view, IsoScreenRect rect, gboolean picks)
{
  g_autoptr (IsoRenderer) renderer = iso_renderer_new_serial ();
  g_autofree guint32 *pixels = scene_draw (map, view, rect);
  guint n_drawn = 0, n_wrong = 0;

  for (gint64 i = 0; i < rect.width * rect.height; i++)
    {
      IsoPixel pixel = { rect.x + i % rect.width, rect.y + i / rect.width };
      IsoHit hit;
      guint32 expected = reference_shade (map, view, pixel, &hit);

      n_drawn += expected != 0;
      n_wrong += expected != pixels[i];
      if (picks)
        assert_same_hit (iso_renderer_pick (renderer, map, view, pixel), hit);
    }
  return (double) n_wrong / MAX (n_drawn, 1);
}

/* The worse of @flat and the same with shading and outlines, which at odd turns has grid lines too. */
static double
compare (const IsoMap *map, const IsoView *flat, IsoScreenRect rect, gboolean picks)
{
  IsoView view = *flat;

  /* Narrower shaded cells show each texture's mean colour, which the reference does not. */
  view.flat = view.camera.grid.tile_width * view.camera.scale < 10;
  view.grid_color = view.camera.turn % 2 ? 0xa02040c0 : 0;
  return fmax (compare_view (map, flat, rect, picks), compare_view (map, &view, rect, FALSE));
}

static double
compare_whole (IsoDraft *draft, int turn, double scale, gboolean picks)
{
  g_autoptr (IsoMap) map = iso_test_commit (draft);
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  IsoView view = scene_get_flat_view (map, turn, scale);
  IsoScreenRect rect = iso_renderer_estimate_bounds (renderer, map, &view);

  g_assert_false (iso_screen_rect_is_empty (rect));
  return compare (map, &view, (IsoScreenRect){ rect.x - 2, rect.y - 2, rect.width + 4, rect.height + 4 },
                  picks);
}

static void
test_every_mask (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint mask = 1; mask <= ISO_FACES_ALL; mask++)
    {
      g_autoptr (IsoDraft) draft =
          scene_new (mask, SMALL_GRID, (IsoCellBox){ { -1, -1, -1 }, { 1, 1, 0 } }, 0);
      IsoTile tile = scene_make_tile (rand, iso_draft_get_map (draft), mask);
      g_autoptr (IsoMap) map = NULL;

      iso_draft_put_tile (draft, 0, (IsoCell){ 0 }, &tile);
      map = iso_test_commit (draft);
      for (int turn = 0; turn < 4; turn++)
        {
          IsoView view = scene_get_flat_view (map, turn, 1);

          g_assert_cmpfloat (
              compare (map, &view, iso_camera_bound_cells (view.camera, (IsoCellBox){ 0 }), FALSE), ==, 0);
        }
    }
}

static void
test_scenes (gconstpointer parts)
{
  for (guint32 seed = 0; seed < 8; seed++)
    {
      g_autoptr (IsoDraft) draft = scene_new (seed, SMALL_GRID, AROUND_ORIGIN, GPOINTER_TO_UINT (parts));

      g_assert_cmpfloat (compare_whole (draft, (int) seed % 4,
                                        GPOINTER_TO_UINT (parts) & SCENE_BOXES || seed >= 6 ? 2 : 1, TRUE),
                         ==, 0);
    }
}

/* Where a centre is exactly on the line in which two faces cross, either may show. */
static void
test_other_grids (void)
{
  static const IsoGrid grids[] = { { 15, 7, 9 }, { 14, 8, 3 },   { 21, 13, 30 },
                                   { 9, 9, 9 },  { 26, 15, 15 }, { 4, 2, 2 } };

  for (guint i = 0; i < 4 * G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (IsoDraft) cubes = scene_new (i, grids[i / 4], AROUND_ORIGIN, SCENE_TEXTURES);
      g_autoptr (IsoDraft) mixed = scene_new (i, grids[i / 4], AROUND_ORIGIN, SCENE_TEXTURES);

      ISO_FOREACH_CELL (cell, AROUND_ORIGIN)
        iso_test_put (cubes, cell, (cell.x + 2 * cell.y + cell.z + i) % 3 ? ISO_FACES_CUBE : 0,
                      1 + (cell.x + cell.y + 9) % 7);
      g_assert_cmpfloat (compare_whole (cubes, (int) i % 4, 1, FALSE), ==, 0);
      g_assert_cmpfloat (compare_whole (mixed, (int) i % 4, 1, FALSE), <, 0.01);
    }
}

/* From this high up, all four slopes show. */
static void
test_every_slope (void)
{
  for (int i = 0; i < 4 * ISO_N_SIDES; i++)
    {
      g_autoptr (IsoDraft) draft = scene_new (i, (IsoGrid){ 32, 16, 6 }, ISO_CELL_BOX_EMPTY, 0);

      iso_test_put (draft, (IsoCell){ 0 }, iso_face_bit (iso_side_ramp (i / 4)), 0);
      g_assert_cmpfloat (compare_whole (draft, i % 4, 1, TRUE), ==, 0);
    }
}

/* Cells that are larger than a cutout may be are drawn piece by piece. */
static void
test_huge_scale (void)
{
  g_autoptr (IsoDraft) draft =
      scene_new (5, SMALL_GRID, AROUND_ORIGIN, SCENE_TEXTURES | SCENE_BOXES | SCENE_SPRITES);
  g_autoptr (IsoMap) map = iso_test_commit (draft);
  IsoView view = scene_get_flat_view (map, 1, 64);

  g_assert_cmpfloat (compare (map, &view, (IsoScreenRect){ -900, -100, 1800, 3 }, FALSE), ==, 0);
}

static void
test_level_limits (void)
{
  g_autoptr (IsoDraft) draft = scene_new (3, SMALL_GRID, AROUND_ORIGIN, SCENE_CUBES);
  g_autoptr (IsoMap) map = iso_test_commit (draft);
  IsoView view = scene_get_flat_view (map, 0, 1);

  view.min_level = view.max_level = 0;
  g_assert_cmpfloat (compare (map, &view, iso_camera_bound_cells (view.camera, AROUND_ORIGIN), TRUE), ==, 0);
}

/* So deep that it is drawn in slivers, with boxes that come in no order and often coincide. They are faint,
 * so that even the farthest counts. */
static void
test_deep_glass (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (IsoDraft) draft = scene_new (6, SMALL_GRID, AROUND_ORIGIN, SCENE_GLASS);

  for (int i = 0; i < 150; i++)
    {
      double depth = g_rand_int_range (rand, 4, 120) / 4.0;
      IsoMaterialId glass = iso_draft_add_material (
          draft, &(IsoMaterial){ "glass", (g_rand_int (rand) & 0xffffff) | 0x08000000 });

      iso_test_put (draft, (IsoCell){ i / 4 + i % 2, i / 4 + i / 2 % 2, i / 4 }, ISO_FACES_CUBE, glass);
      iso_draft_add_object (
          draft,
          &(IsoObject){ .position = { depth, depth, depth }, .size = { 2, 1.5, 1 }, .material = glass });
    }
  g_assert_cmpfloat (compare_whole (draft, 0, 2, FALSE), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reference/every-mask", test_every_mask);
  g_test_add_data_func ("/reference/textures", GUINT_TO_POINTER (SCENE_TEXTURES), test_scenes);
  g_test_add_data_func ("/reference/buried-cubes", GUINT_TO_POINTER (SCENE_CUBES | SCENE_GLASS), test_scenes);
  g_test_add_data_func ("/reference/layers-and-glass",
                        GUINT_TO_POINTER (SCENE_TEXTURES | SCENE_GLASS | SCENE_LAYERS), test_scenes);
  g_test_add_data_func ("/reference/boxes", GUINT_TO_POINTER (SCENE_TEXTURES | SCENE_GLASS | SCENE_BOXES),
                        test_scenes);
  g_test_add_data_func ("/reference/sprites", GUINT_TO_POINTER (SCENE_SPRITES | SCENE_LAYERS), test_scenes);
  g_test_add_data_func ("/reference/lowered", GUINT_TO_POINTER (SCENE_TEXTURES | SCENE_LOWERED), test_scenes);
  g_test_add_func ("/reference/other-grids", test_other_grids);
  g_test_add_func ("/reference/every-slope", test_every_slope);
  g_test_add_func ("/reference/huge-scale", test_huge_scale);
  g_test_add_func ("/reference/level-limits", test_level_limits);
  g_test_add_func ("/reference/deep-glass", test_deep_glass);
  return g_test_run ();
}
