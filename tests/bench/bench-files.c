/* The command line against Tiled's, on the same cells. Arguments: isofacet-cli, then more maps to render. */
#include "bench.h"
#include "iso-format.h"

#include <glib/gstdio.h>

#define N_RUNS 3

typedef struct
{
  double time, megabytes;
} Cost;

typedef struct
{
  const char *cli;
  IsoTestFolder *folder;
} Bench;

/* GNU time reads the memory, since a child of this program would start with this program's peak. */
static Cost
run (Bench *self, int n_runs, const char *const *command)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) timed = NULL;
  BenchTimer timer;
  Cost cost = { 0 };

  g_strv_builder_add_many (builder, "time", "--format=%M", NULL);
  g_strv_builder_addv (builder, (const char **) command);
  timed = g_strv_builder_end (builder);
  BENCH_REPEAT (timer, n_runs)
    {
      g_auto (IsoTestRun) result = iso_test_run (self->folder, (const char *const *) timed);
      const char *last_line = strrchr (g_strchomp (result.err), '\n');

      if (result.status != 0)
        g_error ("%s failed: %s", command[0], result.err);
      cost.megabytes = g_ascii_strtod (last_line ? last_line : result.err, NULL) * 1024 / 1e6;
    }
  cost.time = bench_median (&timer);
  return cost;
}

static double
weigh (Bench *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return (double) status.st_size / 1000;
}

static void
save_both (Bench *self, IsoTestMap kind, int size, gboolean textured)
{
  g_autoptr (IsoMap) map = bench_generate (kind, size, textured);

  g_free (bench_save (map, self->folder, "map.json"));
  g_free (bench_save (map, self->folder, "map.tmx"));
}

static void
compare_pictures (Bench *self, const char *name, const char *ours, const char *theirs, const char *scale,
                  double factor)
{
  Cost own = run (self, N_RUNS, ISO_COMMAND (self->cli, "render", ours, "--scale", scale, "-o", "ours.png"));
  Cost tiled = run (self, N_RUNS,
                    ISO_COMMAND ("tmxrasterizer", "--no-smoothing", "--scale", scale, theirs, "tiled.png"));

  bench_compare (own.time, tiled.time, "ms", factor, "%s", name);
  bench_compare (own.megabytes, tiled.megabytes, "MB", 0, "  memory");
  bench_compare (weigh (self, "ours.png"), weigh (self, "tiled.png"), "kB", factor == 8 ? 0.5 : 0, "  file");
}

static void
bench_pictures (Bench *self)
{
  bench_heading ("PNG pictures");
  for (int textured = 0; textured < 2; textured++)
    for (IsoTestMap kind = 0; kind < ISO_TEST_N_MAPS; kind++)
      {
        g_autofree char *name =
            g_strdup_printf ("%s 128%s", iso_test_map_get_name (kind), textured ? ", textured" : "");

        save_both (self, kind, 128, textured);
        compare_pictures (self, name, "map.json", "map.tmx", "1",
                          kind == ISO_TEST_MAP_TOWN || kind == ISO_TEST_MAP_HILLS ? 8 : 0);
      }
}

static void
bench_large_town (Bench *self)
{
  static const char *const formats[] = { "out.json", "out.tmx", "out.glb", "out.vox" };
  g_autofree char *tiled_copy = g_build_filename (self->folder, "tiled.tmx", NULL);
  Cost own, tiled;

  bench_heading ("Town 1024");
  save_both (self, ISO_TEST_MAP_TOWN, 1024, FALSE);
  compare_pictures (self, "PNG at 1/16", "map.json", "map.tmx", "0.0625", 5);
  own = run (self, 1, ISO_COMMAND (self->cli, "render", "map.json", "-o", "ours.png"));
  bench_report (own.time, "ms", 0, "PNG at full size");
  bench_report (own.megabytes, "MB", 300, "  memory");
  own = run (self, N_RUNS, ISO_COMMAND (self->cli, "convert", "map.json", "out.json"));
  tiled = run (self, N_RUNS, ISO_COMMAND ("tiled", "--export-map", "tmx", "map.tmx", tiled_copy));
  /* The copy uses map-tiles.png, and an export does not replace an image that another map uses. */
  g_assert_no_errno (g_remove (tiled_copy));
  bench_compare (own.time, tiled.time, "ms", 3, "Open and save");
  bench_compare (own.megabytes, tiled.megabytes, "MB", 1, "  memory");

  bench_heading ("A million cells (town 752)");
  save_both (self, ISO_TEST_MAP_TOWN, 752, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      const char *extension = strchr (formats[i], '.');

      bench_report (run (self, N_RUNS, ISO_COMMAND (self->cli, "convert", "map.json", formats[i])).time, "ms",
                    2000, "Export %s", extension);
      if (iso_format_for_output (formats[i])->read)
        bench_report (run (self, N_RUNS, ISO_COMMAND (self->cli, "info", formats[i])).time, "ms", 2000,
                      "Open %s", extension);
    }
}

static void
bench_growth (Bench *self)
{
  static const char *const works[][5] = {
    { "convert", "map.json", "out.json" },
    { "convert", "map.json", "out.tmx" },
    { "convert", "map.json", "out.glb" },
    { "convert", "map.json", "out.vox" },
    { "info", "map.tmx" },
    { "render", "map.json", "--scale=0.0625", "-o", "out.png" },
  };
  Cost small[G_N_ELEMENTS (works)];

  bench_heading ("Ten times the cells (town 2048 against 648)");
  for (int is_large = 0; is_large < 2; is_large++)
    {
      save_both (self, ISO_TEST_MAP_TOWN, is_large ? 2048 : 648, FALSE);
      for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
        {
          const char *const *work = works[i];
          Cost cost =
              run (self, N_RUNS, ISO_COMMAND (self->cli, work[0], work[1], work[2], work[3], work[4]));

          if (!is_large)
            small[i] = cost;
          else
            {
              bench_report (cost.time / small[i].time, "x", 12, "%s %s %s", work[0], work[1],
                            work[2] ? work[2] : "");
              bench_report (cost.megabytes / small[i].megabytes, "x", 12, "  memory");
            }
        }
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autofree char *cli = g_canonicalize_filename (argv[1], NULL);
  Bench bench = { cli, folder };

  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_setenv ("HOME", folder, TRUE);
  bench_heading ("PNG of the same TMX in both");
  for (int i = 2; i < argc; i++)
    {
      g_autoptr (IsoMap) map =
          g_str_has_suffix (argv[i], ".tmx") ? NULL : iso_format_load (argv[i], NULL, NULL, NULL);
      g_autofree char *path =
          map ? bench_save (map, folder, "map.tmx") : g_canonicalize_filename (argv[i], NULL);
      g_autofree char *name = g_path_get_basename (argv[i]);

      compare_pictures (&bench, name, path, path, "1", 3);
    }
  bench_pictures (&bench);
  bench_large_town (&bench);
  bench_growth (&bench);
  return 0;
}
