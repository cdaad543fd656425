/* Our own drawing of 1080p frames, and play, with no window. */
#include "bench.h"
#include "iso-route.h"
#include "iso-screen-cache.h"
#include "iso-world.h"

#define N_FRAMES 41

static IsoScreenRect
look_at (const IsoView *view, IsoPoint point)
{
  IsoScreenPoint middle = iso_camera_project (view->camera, point);

  return (IsoScreenRect){ (gint64) middle.x - 960, (gint64) middle.y - 540, 1920, 1080 };
}

static double
time_cold_frame (const IsoMap *map, double scale)
{
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (map));
  double middle = iso_map_get_bounds (map).max.x / 2.0;
  BenchTimer timer;

  view.camera.scale = scale;
  BENCH_REPEAT (timer, N_FRAMES)
    {
      g_autoptr (IsoScreenCache) cache = iso_screen_cache_new (NULL);

      iso_screen_cache_update (cache, map, &view,
                               look_at (&view, (IsoPoint){ middle + timer.n_runs, middle, 0 }), 0);
    }
  return bench_median (&timer);
}

static void
bench_cold_frames (void)
{
  bench_heading ("A frame at 100% with a cold cache");
  for (IsoTestMap kind = 0; kind < ISO_TEST_N_MAPS; kind++)
    {
      g_autoptr (IsoMap) plain = bench_generate (kind, 256, FALSE),
                         textured = bench_generate (kind, 256, TRUE);
      double time = time_cold_frame (plain, 1);

      bench_report (time, "ms", 8, "%s", iso_test_map_get_name (kind));
      bench_report (time_cold_frame (textured, 1) / time, "x", 1.5, "  textured, against plain");
    }
}

static void
bench_town_frames (const IsoMap *town)
{
  g_autoptr (IsoScreenCache) cache = iso_screen_cache_new (NULL);
  g_autoptr (IsoDraft) draft = iso_draft_new (town);
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (town));
  IsoScreenRect viewport = look_at (&view, (IsoPoint){ 500, 500, 0 });
  BenchTimer timer;

  bench_heading ("Frames of town 1024");
  iso_screen_cache_update (cache, town, &view, viewport, 0);
  BENCH_REPEAT (timer, N_FRAMES)
    {
      g_autoptr (IsoMap) painted = NULL;

      iso_renderer_pick (iso_screen_cache_get_renderer (cache), town, &view,
                         (IsoPixel){ viewport.x + 900, viewport.y + 500 });
      iso_test_put (draft, (IsoCell){ 490 + timer.n_runs / 2, 496 + timer.n_runs % 2, 0 }, ISO_FACES_CUBE,
                    ISO_TEST_SAND);
      painted = iso_test_commit (draft);
      iso_screen_cache_update (cache, painted, &view, viewport, 0);
    }
  bench_report (bench_median (&timer), "ms", 4, "Hover or paint");
  BENCH_REPEAT (timer, N_FRAMES)
    {
      viewport.x += ISO_PATCH_SIZE;
      iso_screen_cache_update (cache, town, &view, viewport, 0);
    }
  bench_report (bench_median (&timer), "ms", 4, "Pan by %d pixels", ISO_PATCH_SIZE);
  for (int shrink = 4; shrink <= 32; shrink *= 2)
    bench_report (time_cold_frame (town, 1.0 / shrink), "ms", 0, "Cold, at 1/%d", shrink);
}

static IsoMap *
make_warehouse (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();

  iso_test_fill (draft, (IsoCellBox){ { -40, -40, 0 }, { 60, 60, 0 } }, ISO_FACES_BOTTOM, ISO_TEST_ROAD);
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_START, .position = { -0.5, 0.5, 0 } });
  for (int x = 0; x < 25; x++)
    for (int y = -20; y < 20; y++)
      iso_draft_add_object (draft, &(IsoObject){ .position = { x * 0.7, y + 0.25, 0 },
                                                 .size = { 0.6, 0.6, 0.6 },
                                                 .material = ISO_TEST_BRICK,
                                                 .pushable = TRUE });
  return iso_test_commit (draft);
}

static void
bench_play (const IsoMap *town)
{
  g_autoptr (IsoMap) map = make_warehouse ();
  g_autoptr (IsoWorld) world = iso_world_new (map, (IsoPoint){ 0 });
  g_autoptr (IsoScreenCache) cache = iso_screen_cache_new (NULL);
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (map));
  BenchTimer timer;

  bench_heading ("Play");
  BENCH_REPEAT (timer, BENCH_MAX_RUNS)
    {
      g_autoptr (GArray) pushed = NULL;
      IsoFigure figure = { 0 };

      iso_world_step (world, &(IsoControls){ 1, 1 });
      figure.position = iso_walker_get_feet (iso_world_get_walker (world));
      pushed = iso_world_list_pushed_boxes (world);
      view.figure = &figure;
      view.moved = (const IsoMovedObject *) pushed->data;
      view.n_moved = pushed->len;
      iso_screen_cache_update (cache, iso_world_get_map (world), &view, look_at (&view, figure.position), 0);
    }
  g_assert_cmpuint (view.n_moved, >, 1);
  bench_report (bench_median (&timer), "ms", 8, "A step and its frame, pushing among 1,000 boxes");
  BENCH_REPEAT (timer, 5)
    {
      g_autoptr (IsoGround) ground = iso_ground_new (town);
      g_autoptr (GArray) route = iso_route_find (ground, (IsoCell){ 0 }, (IsoCell){ 1023, 1023, 0 });

      g_assert_nonnull (route);
    }
  bench_report (bench_median (&timer), "ms", 100, "A route across town 1024");
  BENCH_REPEAT (timer, 3)
    {
      g_autoptr (IsoGround) ground = iso_ground_new (town);

      g_assert_null (iso_route_find (ground, (IsoCell){ 0 }, (IsoCell){ 4, 4, 1 }));
    }
  bench_report (bench_median (&timer), "ms", 100, "Finding that there is none");
}

int
main (void)
{
  g_autoptr (IsoMap) town = bench_generate (ISO_TEST_MAP_TOWN, 1024, FALSE);

  bench_cold_frames ();
  bench_town_frames (town);
  bench_play (town);
  return 0;
}
