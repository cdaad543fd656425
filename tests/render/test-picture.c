/* What must hold of any picture, wherever and however large it is drawn. */
#include "iso-screen-cache.h"
#include "iso-thumbnail.h"
#include "scenes.h"

#define EVERYTHING (SCENE_TEXTURES | SCENE_GLASS | SCENE_LAYERS | SCENE_BOXES | SCENE_SPRITES)

static void
test_sliding_only_translates (void)
{
  g_autofree guint32 *first = NULL;

  for (int offset = -ISO_CHUNK_SIZE - 3; offset <= ISO_CHUNK_SIZE; offset++)
    {
      IsoCellBox box = { { offset, 2 * offset, offset / 4 }, { offset + 3, 2 * offset + 3, offset / 4 + 2 } };
      g_autoptr (IsoDraft) draft = scene_new (7, (IsoGrid){ 16, 8, 8 }, box, EVERYTHING | SCENE_LOWERED);
      g_autoptr (IsoMap) map = iso_test_commit (draft);
      IsoView view = scene_get_flat_view (map, 3, 1);
      IsoScreenRect rect = iso_camera_bound_cells (view.camera, box);
      g_autofree guint32 *pixels = scene_draw (map, &view, rect);

      if (first)
        g_assert_cmpmem (pixels, rect.width * rect.height * 4, first, rect.width * rect.height * 4);
      else
        first = g_steal_pointer (&pixels);
    }
}

static void
test_no_seams_at_any_scale (void)
{
  static const IsoGrid grids[] = { { 64, 32, 32 }, { 63, 31, 29 }, { 55, 32, 32 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 90; i++)
    {
      g_autoptr (IsoDraft) draft = iso_test_draft_new ();
      g_autoptr (IsoMap) map = NULL;
      g_autofree guint32 *pixels = NULL;
      IsoView view;

      iso_draft_set_settings (draft, &(IsoMapSettings){ grids[i % 3] });
      iso_test_fill (draft, (IsoCellBox){ { -300, -300, 0 }, { 300, 300, 0 } }, ISO_FACES_BOTTOM,
                     ISO_TEST_GRASS);
      map = iso_test_commit (draft);
      view = scene_get_flat_view (map, (int) i % 4, 0.02 * (1 << i % 8) * g_rand_double_range (rand, 1, 2));
      pixels = scene_draw (
          map, &view,
          (IsoScreenRect){ g_rand_int_range (rand, -80, 0), g_rand_int_range (rand, -50, 0), 80, 50 });
      for (int j = 0; j < 80 * 50; j++)
        g_assert_cmphex (pixels[j], ==, iso_map_get_color (map, ISO_TEST_GRASS));
    }
}

static void
test_odd_sizes_do_not_drift (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  g_autoptr (IsoMap) map = NULL;
  IsoScreenRect bounds;
  IsoView view;

  iso_draft_set_settings (draft, &(IsoMapSettings){ { 63, 31, 29 } });
  iso_test_fill (draft, (IsoCellBox){ { 0, 0, 0 }, { 499, 0, 0 } }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  map = iso_test_commit (draft);
  view = scene_get_flat_view (map, 0, 1);
  bounds = iso_renderer_find_bounds (renderer, map, &view);
  g_assert_cmpint (bounds.x + bounds.width, ==, 500 * 63 / 2);
  g_assert_cmpint (
      iso_renderer_pick (renderer, map, &view, (IsoPixel){ 500 * 63 / 2 - 1, 500 * 31 / 2 - 10 }).cell.x, ==,
      499);
}

static void
test_bounds_are_tight (void)
{
  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autoptr (IsoDraft) draft =
          scene_new (seed, ISO_GRID_DEFAULT, (IsoCellBox){ { 14, -2, 0 }, { 17, 1, 1 } }, EVERYTHING);
      g_autoptr (IsoMap) map = iso_test_commit (draft);
      g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
      IsoView view = scene_get_flat_view (map, (int) seed % 4, seed < 8 ? 1 : 0.37 * (seed - 7));
      IsoScreenRect found = iso_renderer_find_bounds (renderer, map, &view), drawn = { 0 };
      IsoScreenRect wide = { found.x - 70, found.y - 70, found.width + 140, found.height + 140 };
      g_autofree guint32 *pixels = scene_draw (map, &view, wide);

      for (gint64 i = 0; i < wide.width * wide.height; i++)
        if (pixels[i])
          drawn = iso_screen_rect_union (
              drawn, (IsoScreenRect){ wide.x + i % wide.width, wide.y + i / wide.width, 1, 1 });
      g_assert_true (iso_screen_rect_equal (found, drawn));
    }
}

/* One cell alone, so that each mask, cut and sprite makes an edge. */
static void
test_close_bounds_hold_the_picture (void)
{
  static const IsoGrid grids[] = { { 64, 32, 32 }, { 63, 31, 45 }, { 40, 40, 7 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();

  for (guint32 i = 0; i < 300; i++)
    {
      g_autoptr (IsoDraft) draft = scene_new (i, grids[i % 3], ISO_CELL_BOX_EMPTY, SCENE_GLASS);
      IsoTile tile = scene_make_tile (rand, iso_draft_get_map (draft),
                                      1U << i % 10 | (i % 7 ? 0 : g_rand_int (rand) & ISO_FACES_ALL));
      IsoLayer layer = ISO_LAYER_INIT ("layer");
      g_autoptr (IsoMap) map = NULL;
      g_autofree guint32 *pixels = NULL;
      IsoScreenRect wide, close, drawn = { 0 };
      IsoView view;

      tile.sprite = MAX (0, g_rand_int_range (rand, -3, 3));
      tile.sprite_orientation.mirrored = g_rand_boolean (rand);
      layer.lowered = g_rand_int_range (rand, 0, 3) == 0;
      layer.offset_x = g_rand_double_range (rand, -9, 9);
      iso_draft_set_layer (draft, 0, &layer);
      iso_draft_put_tile (draft, 0, (IsoCell){ 3, -2, 1 }, &tile);
      map = iso_test_commit (draft);
      view = scene_get_flat_view (map, g_rand_int_range (rand, 0, 4), g_rand_double_range (rand, 0.3, 2.5));
      wide = iso_renderer_estimate_bounds (renderer, map, &view);
      close = iso_renderer_bound_closely (renderer, map, &view);
      pixels = scene_draw (map, &view, wide);
      for (gint64 j = 0; j < wide.width * wide.height; j++)
        if (pixels[j])
          drawn = iso_screen_rect_union (
              drawn, (IsoScreenRect){ wide.x + j % wide.width, wide.y + j / wide.width, 1, 1 });
      g_assert_true (iso_screen_rect_equal (iso_renderer_find_bounds (renderer, map, &view), drawn));
      if (layer.lowered || iso_screen_rect_is_empty (drawn))
        continue;
      g_assert_cmpint (close.width, <=, drawn.width + 2 * ISO_BOUNDS_SLACK);
      g_assert_cmpint (close.height, <=, drawn.height + 2 * ISO_BOUNDS_SLACK);
    }
}

static void
test_snapped_scales_are_stable (void)
{
  static const IsoGrid grids[] = { { 64, 32, 32 }, { 63, 31, 29 }, { 1, 1, 1 }, { 16384, 3, 9000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    for (int step = -40; step < 20; step++)
      {
        double scale = iso_camera_step_scale (grids[i], 1, step),
               snapped = iso_camera_snap_scale (grids[i], scale * 1.07);

        g_assert_cmpfloat (scale, <=, iso_camera_step_scale (grids[i], 1, step + 1));
        g_assert_cmpfloat (snapped, >, scale * 0.95);
        g_assert_cmpfloat_with_epsilon (iso_camera_snap_scale (grids[i], snapped), snapped, snapped * 0.1);
      }
}

static void
assert_cache_is_fresh (IsoScreenCache *cache, const IsoMap *map, const IsoView *view, IsoScreenRect viewport)
{
  static const guint32 blank[ISO_PATCH_SIZE * ISO_PATCH_SIZE];
  IsoPatch *const *patches;
  guint n_patches;

  g_assert_true (iso_screen_cache_update (cache, map, view, viewport, 0));
  patches = iso_screen_cache_get_patches (cache, &n_patches);
  g_assert_cmpuint (n_patches, >, 0);
  for (guint i = 0; i < n_patches; i++)
    {
      g_autofree guint32 *fresh = scene_draw (map, view, patches[i]->rect);

      g_assert_cmpmem (patches[i]->pixels ? g_bytes_get_data (patches[i]->pixels, NULL) : blank, sizeof blank,
                       fresh, sizeof blank);
    }
}

static void
change_something (IsoDraft *draft, IsoView *view, GRand *rand)
{
  const IsoMap *map = iso_draft_get_map (draft);
  IsoCell cell = { g_rand_int_range (rand, -5, 5), g_rand_int_range (rand, -5, 5),
                   g_rand_int_range (rand, -1, 3) };
  IsoTile tile = scene_make_tile (rand, map, g_rand_int (rand) & ISO_FACES_ALL);
  IsoObject box = *iso_map_get_object (map, 2);
  IsoLayer layer = *iso_map_get_layer (map, 3);

  tile.sprite = g_rand_int_range (rand, 0, 3);
  box.position.x += g_rand_double_range (rand, -1, 1);
  layer.over = !layer.over;
  switch (g_rand_int_range (rand, 0, 14))
    {
    case 0:
      iso_draft_set_object (draft, 2, &box);
      break;
    case 1:
      iso_draft_set_tile (draft, g_rand_int_range (rand, 1, 30), &tile);
      break;
    case 2:
      iso_draft_set_material (draft, 1, &(IsoMaterial){ "new", g_rand_int (rand) });
      break;
    case 3:
      iso_draft_set_layer (draft, 3, &layer);
      break;
    case 4:
      view->drop_near_walls = !view->drop_near_walls;
      break;
    case 5:
      view->max_level = cell.z;
      view->fade_above = g_rand_boolean (rand);
      break;
    default:
      iso_draft_put_tile (draft, g_rand_int_range (rand, 0, 2), cell, g_rand_boolean (rand) ? &tile : NULL);
    }
}

static void
test_cache_follows_changes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (IsoDraft) draft =
      scene_new (4, ISO_GRID_DEFAULT, (IsoCellBox){ { -4, -4, 0 }, { 3, 3, 1 } }, EVERYTHING | SCENE_LOWERED);
  g_autoptr (IsoScreenCache) cache = iso_screen_cache_new (NULL);
  IsoView view = ISO_VIEW_INIT (ISO_GRID_DEFAULT);

  for (int i = 0; i < 120; i++)
    {
      IsoMovedObject moved = { 1 + i / 3 % 5, { i % 4, 1, 2 } };
      IsoFigure figure = { i % 2, { i % 5 - 2, 0.5, 0 } };
      g_autoptr (IsoMap) map = NULL;

      change_something (draft, &view, rand);
      map = iso_test_commit (draft);
      view.camera = (IsoCamera){ ISO_GRID_DEFAULT, i / 30, i < 90 ? 0.5 : 0.41 };
      view.moved = &moved;
      view.n_moved = i % 7 > 2;
      view.figure = i % 9 > 3 ? &figure : NULL;
      assert_cache_is_fresh (cache, map, &view,
                             (IsoScreenRect){ -200 + 220 * (i % 11 == 0), -100, 230, 200 });
    }
}

static void
test_cache_keeps_what_did_not_change (void)
{
  g_autoptr (IsoMap) map = iso_test_generate (ISO_TEST_MAP_FLAT, 64, 1, FALSE), edited = NULL;
  g_autoptr (IsoDraft) draft = iso_draft_new (map);
  g_autoptr (IsoScreenCache) cache = iso_screen_cache_new (NULL);
  IsoView view = ISO_VIEW_INIT (ISO_GRID_DEFAULT);
  IsoScreenRect viewport = { -512, 512, 1024, 768 };
  IsoPatch *const *patches;
  guint n_patches, n_redrawn = 0;

  iso_screen_cache_update (cache, map, &view, viewport, 0);
  patches = iso_screen_cache_get_patches (cache, &n_patches);
  for (guint i = 0; i < n_patches; i++)
    patches[i]->upload = cache;
  iso_test_put (draft, (IsoCell){ 30, 26, 0 }, ISO_FACES_CUBE, ISO_TEST_BRICK);
  edited = iso_test_commit (draft);
  iso_screen_cache_update (cache, edited, &view, viewport, 0);
  patches = iso_screen_cache_get_patches (cache, &n_patches);
  for (guint i = 0; i < n_patches; i++)
    n_redrawn += patches[i]->upload == NULL;
  /* The cell may lie across the corner of four patches. */
  g_assert_true (n_redrawn >= 1 && n_redrawn <= 4 && n_patches > 8);
}

static void
test_hidden_figure_is_a_silhouette (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = NULL;
  g_autofree guint32 *pixel = NULL;
  IsoView view;

  iso_test_fill (draft, (IsoCellBox){ { 1, 1, 0 }, { 1, 1, 2 } }, ISO_FACES_CUBE, ISO_TEST_BRICK);
  map = iso_test_commit (draft);
  view = scene_get_flat_view (map, 0, 1);
  view.figure = &(IsoFigure){ 0, { 0.5, 0.5, 0 } };
  pixel = scene_draw (map, &view, (IsoScreenRect){ 2, 8, 1, 1 });
  g_assert_cmphex (*pixel, !=, iso_map_get_color (map, ISO_TEST_BRICK));
  g_assert_cmphex (*pixel, !=, ISO_COLOR_DEFAULT);
}

static void
test_near_walls_drop (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  g_autoptr (IsoMap) map = NULL;
  IsoView view;

  iso_test_put (draft, (IsoCell){ 0 }, ISO_FACES_BOTTOM | ISO_FACES_WALLS, ISO_TEST_BRICK);
  iso_test_put (draft, (IsoCell){ 0, 0, 1 }, ISO_FACES_WALLS, ISO_TEST_BRICK);
  map = iso_test_commit (draft);
  view = scene_get_flat_view (map, 0, 1);
  g_assert_cmpint (iso_renderer_pick (renderer, map, &view, (IsoPixel){ 3, 12 }).face, ==, ISO_FACE_WALL_SE);
  view.drop_near_walls = TRUE;
  g_assert_cmpint (iso_renderer_pick (renderer, map, &view, (IsoPixel){ 3, 12 }).face, ==, ISO_FACE_BOTTOM);
  g_assert_cmpint (iso_renderer_pick (renderer, map, &view, (IsoPixel){ 3, -8 }).face, ==, ISO_FACE_WALL_NE);
}

static void
test_thumbnail_picks_faces (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = iso_test_commit (draft);
  g_autoptr (IsoThumbnail) thumbnail = iso_thumbnail_new_for_material (map, ISO_TEST_BRICK, 96);
  IsoPixel top = iso_screen_point_get_pixel (iso_thumbnail_project (thumbnail, (IsoPoint){ 0.5, 0.5, 1 }));

  g_assert_cmpint (iso_thumbnail_pick (thumbnail, top).face, ==, ISO_FACE_TOP);
  g_assert_cmpint (iso_thumbnail_pick (thumbnail, (IsoPixel){ 0, 0 }).kind, ==, ISO_HIT_NOTHING);
}

/* A sprite on a sheet with no image, and another that lies outside its sheet's image. */
static IsoDraft *
draft_with_missing_art (int height, IsoSpriteId sprites[2])
{
  IsoDraft *draft = iso_test_draft_new ();
  g_autoptr (IsoImageFile) file = iso_image_file_new ("/nowhere/gone.png");
  g_autoptr (IsoImage) small = iso_image_new (8, 8);
  IsoSheetId sheets[] = { iso_draft_add_sheet (draft, &(IsoSheet){ "gone", file, 64, height }),
                          iso_test_add_sheet (draft, "small", small, 8, 8) };

  for (int i = 0; i < 2; i++)
    sprites[i] = iso_draft_add_sprite (
        draft, &(IsoSprite){ "lost", { { sheets[i], { 64 * i, 0, 64, height }, 0, 32, height - 16 } } });
  return draft;
}

static void
test_missing_floors_tile_the_ground (void)
{
  IsoSpriteId sprites[2];
  g_autoptr (IsoDraft) draft = draft_with_missing_art (32, sprites);
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  g_autoptr (IsoMap) map = NULL;
  g_autofree guint32 *pixels = NULL;
  IsoScreenRect bounds;
  IsoView view;

  ISO_FOREACH_CELL (cell, ((IsoCellBox){ { 0, 0, 0 }, { 1, 1, 0 } }))
    iso_draft_put_tile (draft, 0, cell, &(IsoTile){ .sprite = sprites[cell.x] });
  map = iso_test_commit (draft);
  view = scene_get_flat_view (map, 0, 1);
  bounds = iso_renderer_find_bounds (renderer, map, &view);
  g_assert_true (iso_screen_rect_equal (bounds, (IsoScreenRect){ -63, 0, 126, 64 }));
  pixels = scene_draw (map, &view, bounds);
  for (gint64 i = 0; i < bounds.width * bounds.height; i++)
    {
      IsoPixel pixel = { bounds.x + i % bounds.width, bounds.y + i / bounds.width };
      IsoRay ray = iso_camera_get_ray (view.camera, (IsoScreenPoint){ pixel.x + 0.5, pixel.y + 0.5 });
      IsoCell under = iso_point_get_cell (iso_ray_at_height (ray, 0));
      IsoHit hit = iso_renderer_pick (renderer, map, &view, pixel);
      gboolean is_filled = iso_map_get_tile_at (map, 0, under) != NULL;

      g_assert_cmpuint (pixels[i] >> 24, ==, is_filled ? 255 : 0);
      g_assert_true (!is_filled || (hit.kind == ISO_HIT_SPRITE && iso_cell_equal (hit.cell, under)));
    }
  /* The same spot of cells 0,0 and 1,0, and of 0,0 and 0,1. */
  g_assert_cmphex (pixels[8 * 126 + 63], !=, pixels[24 * 126 + 95]);
  g_assert_cmphex (pixels[8 * 126 + 63], ==, pixels[24 * 126 + 31]);
}

static void
test_missing_pictures_show_everywhere (void)
{
  IsoSpriteId sprites[2];
  g_autoptr (IsoDraft) draft = draft_with_missing_art (256, sprites);
  g_autoptr (IsoMap) empty = iso_test_commit (draft), map = NULL;
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  g_autoptr (IsoThumbnail) thumbnail = iso_thumbnail_new_for_sprite (empty, sprites[1], 0, 48);
  g_autofree guint32 *walker = NULL, *object = NULL;
  IsoView view = scene_get_flat_view (empty, 0, 1);
  IsoScreenRect bounds;

  g_assert_cmpint (iso_thumbnail_pick (thumbnail, (IsoPixel){ 24, 24 }).kind, ==, ISO_HIT_SPRITE);
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_SPRITE, .sprite = sprites[0] });
  map = iso_test_commit (draft);
  g_assert_cmpint (iso_renderer_pick (renderer, map, &view, (IsoPixel){ 0, -20 }).kind, ==, ISO_HIT_OBJECT);
  /* However tall the picture, it hides little of what is behind it. */
  bounds = iso_renderer_find_bounds (renderer, map, &view);
  g_assert_cmpint (bounds.height, <, 48);
  object = scene_draw (map, &view, bounds);
  view.figure = &(IsoFigure){ sprites[0], .facing = ISO_SIDE_SE };
  walker = scene_draw (empty, &view, bounds);
  g_assert_cmpmem (walker, bounds.width * bounds.height * 4, object, bounds.width * bounds.height * 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/sliding-only-translates", test_sliding_only_translates);
  g_test_add_func ("/picture/no-seams-at-any-scale", test_no_seams_at_any_scale);
  g_test_add_func ("/picture/odd-sizes-do-not-drift", test_odd_sizes_do_not_drift);
  g_test_add_func ("/picture/bounds-are-tight", test_bounds_are_tight);
  g_test_add_func ("/picture/close-bounds-hold-the-picture", test_close_bounds_hold_the_picture);
  g_test_add_func ("/picture/snapped-scales-are-stable", test_snapped_scales_are_stable);
  g_test_add_func ("/picture/cache-follows-changes", test_cache_follows_changes);
  g_test_add_func ("/picture/cache-keeps-what-did-not-change", test_cache_keeps_what_did_not_change);
  g_test_add_func ("/picture/hidden-figure-is-a-silhouette", test_hidden_figure_is_a_silhouette);
  g_test_add_func ("/picture/near-walls-drop", test_near_walls_drop);
  g_test_add_func ("/picture/thumbnail-picks-faces", test_thumbnail_picks_faces);
  g_test_add_func ("/picture/missing-floors-tile-the-ground", test_missing_floors_tile_the_ground);
  g_test_add_func ("/picture/missing-pictures-show-everywhere", test_missing_pictures_show_everywhere);
  return g_test_run ();
}
