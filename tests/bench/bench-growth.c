/* How time and memory grow with what is hard: deep glass, scattered cells and chains of gates. */
#include "bench.h"
#include "iso-png.h"
#include "iso-reach.h"
#include "iso-renderer.h"
#include "iso-route.h"
#include "iso-world.h"
#include <sys/resource.h>

#define GLASS 0x604080c0U
#define SCATTER_SIDE 1000
#define SCATTER_GAP 32

typedef void (*AddGlass) (IsoDraft *draft, IsoMaterialId glass, int index, double height);

static void
add_cubes (IsoDraft *draft, IsoMaterialId glass, int index, double height)
{
  iso_test_fill (draft, (IsoCellBox){ { index, index, index }, { index + 15, index + 15, index } },
                 ISO_FACES_CUBE, glass);
}

static void
add_layer (IsoDraft *draft, IsoMaterialId glass, int index, double height)
{
  IsoLayer layer = ISO_LAYER_INIT ("glass");

  layer.opacity = 0.5;
  layer.offset_y = 32 * height;
  iso_draft_fill (draft, iso_draft_add_layer (draft, &layer), (IsoCellBox){ { 0, 0, 0 }, { 3, 3, 0 } },
                  iso_draft_intern_tile (draft, &(IsoTile){ .faces = ISO_FACES_CUBE, .material = glass }));
}

static void
add_box (IsoDraft *draft, IsoMaterialId glass, int index, double height)
{
  iso_draft_add_object (draft,
                        &(IsoObject){ .position = { 0, 0, height }, .size = { 4, 4, 1 }, .material = glass });
}

static void
add_sprite (IsoDraft *draft, IsoMaterialId glass, int index, double height)
{
  iso_draft_add_object (
      draft, &(IsoObject){ .kind = ISO_OBJECT_SPRITE, .position = { height, height, 0 }, .sprite = 1 });
}

static double
time_glass (AddGlass add, int depth)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (IsoImage) pane = iso_image_new (256, 256);
  IsoMaterialId glass = iso_draft_add_material (draft, &(IsoMaterial){ "glass", GLASS });
  g_autoptr (IsoMap) map = NULL;
  IsoView view = ISO_VIEW_INIT (ISO_GRID_DEFAULT);
  BenchTimer timer;

  for (int i = 0; i < pane->width * pane->height; i++)
    pane->pixels[i] = GLASS;
  iso_draft_add_sprite (
      draft,
      &(IsoSprite){
          "pane",
          { { iso_test_add_sheet (draft, "pane", pane, 256, 256), { 0, 0, 256, 256 }, 0, 128, 256 } } });
  for (int i = 0; i < depth; i++)
    add (draft, glass, i, g_rand_double (rand));
  map = iso_test_commit (draft);
  BENCH_REPEAT (timer, 3)
    {
      g_autoptr (IsoRenderer) renderer = iso_renderer_new_serial ();

      iso_image_unref (iso_renderer_draw_image (renderer, map, &view,
                                                iso_renderer_estimate_bounds (renderer, map, &view)));
    }
  return bench_median (&timer);
}

static void
bench_glass (void)
{
  static const struct
  {
    const char *name;
    AddGlass add;
    int depth;
  } kinds[] = { { "Cubes", add_cubes, 16 },
                { "Layers", add_layer, 100 },
                { "Boxes", add_box, 100 },
                { "Sprites", add_sprite, 100 } };

  bench_heading ("Translucent depth, on one core");
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      double time = time_glass (kinds[i].add, kinds[i].depth);

      bench_report (time, "ms", 0, "%s, %d deep", kinds[i].name, kinds[i].depth);
      bench_report (time_glass (kinds[i].add, 4 * kinds[i].depth) / time, "x", 6, "  four times as deep");
    }
}

static IsoMap *
scatter_cells (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();

  for (int y = 0; y < SCATTER_SIDE; y++)
    for (int x = 0; x < SCATTER_SIDE; x++)
      iso_test_put (draft, (IsoCell){ x * SCATTER_GAP, y * SCATTER_GAP, 0 }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_START, .position = { 0.5, 0.5, 1 } });
  return iso_test_commit (draft);
}

/* In megabytes. */
static double
measure_peak (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (double) usage.ru_maxrss * 1024 / 1e6;
}

static void
bench_scattered_cells (const char *cli_path)
{
  /* Commands run in the folder, where a relative path would lead nowhere. */
  g_autofree char *cli = g_canonicalize_filename (cli_path, NULL);
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) map = scatter_cells ();
  g_autofree char *path = bench_save (map, folder, "scattered.json");
  BenchTimer timer;

  bench_heading ("A million scattered cells");
  BENCH_REPEAT (timer, 1)
    iso_test_run_well (folder, ISO_COMMAND (cli, "check", path));
  bench_report (bench_median (&timer), "ms", 0, "check, with reading the map");
  bench_report (measure_peak (RUSAGE_CHILDREN), "MB", 2000, "  its memory");
  BENCH_REPEAT (timer, 3)
    {
      g_autoptr (IsoGround) ground = iso_ground_new (map);

      g_assert_null (iso_route_find (ground, (IsoCell){ 0, 0, 1 }, (IsoCell){ SCATTER_GAP, 0, 1 }));
    }
  bench_report (bench_median (&timer), "ms", 100, "Finding that there is no route");
  BENCH_REPEAT (timer, 3)
    iso_world_free (iso_world_new (map, (IsoPoint){ 0 }));
  bench_report (bench_median (&timer), "ms", 100, "Starting Play");
  BENCH_REPEAT (timer, 1)
    iso_reach_free (iso_reach_compute (map, NULL));
  bench_report (bench_median (&timer), "ms", 0, "Marking the unreachable places");
  bench_report (measure_peak (RUSAGE_SELF), "MB", 2000, "  the memory of the map and its marks");
}

/* It reports the process's peak, so it must run first. */
static void
bench_tall_boxes (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = NULL;

  for (int x = 0; x < ISO_MAX_XY; x += ISO_CHUNK_SIZE)
    iso_draft_add_object (draft, &(IsoObject){ .position = { x, 0, 0 }, .size = { 1, 1, 500 } });
  map = iso_test_commit (draft);
  iso_ground_free (iso_ground_new (map));
  bench_heading ("Tall, thin boxes");
  bench_report (measure_peak (RUSAGE_SELF), "MB", 50, "The memory to walk among 2,048");
}

static void
bench_gates (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = NULL;
  BenchTimer timer;

  iso_test_fill (draft, (IsoCellBox){ { 0, 0, 0 }, { ISO_MAX_LAYERS, 0, 0 } }, ISO_FACES_BOTTOM,
                 ISO_TEST_ROAD);
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_START, .position = { 0.5, 0.5, 0 } });
  for (int x = 1; x < ISO_MAX_LAYERS; x++)
    {
      int gate = iso_draft_add_layer (draft, &ISO_LAYER_INIT ("gate"));

      iso_draft_put_tile (draft, gate, (IsoCell){ x, 0, 0 },
                          &(IsoTile){ .faces = iso_face_bit (ISO_FACE_WALL_NW) });
      iso_draft_add_object (draft,
                            &(IsoObject){ .kind = ISO_OBJECT_ACTION,
                                          .position = { x - 0.5, 0.5, 0 },
                                          .effect = ISO_EFFECT_OPEN,
                                          .layer = iso_map_get_layer (iso_draft_get_map (draft), gate)->id });
    }
  map = iso_test_commit (draft);
  bench_heading ("Gates");
  BENCH_REPEAT (timer, 3)
    {
      g_autoptr (IsoReach) reach = iso_reach_count (map);

      g_assert_true (reach->is_complete && reach->n_unreachable == 0);
    }
  bench_report (bench_median (&timer), "ms", 1000, "Checking a chain of %d levers and doors",
                ISO_MAX_LAYERS - 1);
}

static void
bench_refusal (void)
{
  g_autoptr (IsoMap) map = bench_generate (ISO_TEST_MAP_FLAT, 1, FALSE);
  IsoView view = ISO_VIEW_INIT (ISO_GRID_DEFAULT);
  BenchTimer timer;

  view.camera.scale = 5000;
  bench_heading ("Too large a picture");
  BENCH_REPEAT (timer, 3)
    g_assert_false (iso_png_find_frame (map, &view, &(IsoScreenRect){ 0 }, NULL));
  bench_report (bench_median (&timer), "ms", 1000, "Refusing one cell at a scale of 5,000");
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 2);
  bench_tall_boxes ();
  bench_glass ();
  bench_gates ();
  bench_refusal ();
  bench_scattered_cells (argv[1]);
  return 0;
}
