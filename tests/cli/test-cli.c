/* The program itself, as a script would run it. */
#include "iso-test.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/stat.h>

#define PROGRAM g_test_get_filename (G_TEST_BUILT, "src/cli/isofacet-cli", NULL)
#define SAMPLE(name) g_test_get_filename (G_TEST_DIST, "data/samples", name, NULL)
#define RUN(folder, ...) iso_test_run (folder, ISO_COMMAND (PROGRAM, __VA_ARGS__))

static const char stairs[] = "[[[1, 257, 0], [1, 1, 0]], [[0, 0, 1]]]";

static void
expect (IsoTestRun run, int status, const char *out, const char *err)
{
  if (run.status != status)
    g_error ("The status is %d and not %d: %s", run.status, status, run.err);
  iso_assert_contains (run.out, out);
  iso_assert_contains (run.err, err);
  g_assert_true (*err || !*run.err);
  iso_test_run_clear (&run);
}

static void
assert_png_size (const char *path, guint32 width, guint32 height)
{
  guint32 size[2];

  memcpy (size, iso_test_read (path) + 16, sizeof size);
  g_assert_cmpuint (GUINT32_FROM_BE (size[0]), ==, width);
  g_assert_cmpuint (GUINT32_FROM_BE (size[1]), ==, height);
}

static void
test_render (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  const char *out = iso_test_path (folder, "café 1.PNG");

  iso_test_write (folder, "-cubes", "[[[543, 543]], [[543]]]");
  expect (RUN (folder, "render", "-o", out, "--", "-cubes"), 0, "", "");
  assert_png_size (out, 96, 112);
  expect (RUN (folder, "render", "./-cubes", "-o", out, "--scale=2", "--turn", "2", "--max-level", "0",
               "--flat", "--background", "#FFFFFF"),
          0, "", "");
  assert_png_size (out, 192, 160);
  expect (RUN (folder, "render", "./-cubes", "-o", out, "--view", "-64,-10,128,30"), 0, "", "");
  assert_png_size (out, 128, 30);
  expect (RUN (folder, "render", "./-cubes", "-o", out, "--scale", "1e5"), 1, "", "limit");
  expect (RUN (folder, "render", "./-cubes", "-o", "./-cubes"), 1, "", "replace the map");
  assert_png_size (out, 128, 30);
  expect (RUN (folder, "convert", "./-cubes", out, "--scale=2", "--max-level=0"), 0, "", "");
  assert_png_size (out, 192, 160);
  expect (RUN (folder, "convert", "./-cubes", "a.glb", "--flat"), 2, "", "--flat does not apply to .glb");
  g_assert_cmpuint (iso_test_count_files (folder), ==, 2);
}

static void
test_bad_usage (void)
{
  static const char *const options[] = {
    "--scale=0",    "--scale=nan",        "--scale=1,5",   "--turn=4", "--view=0,0,0,5",
    "--view=1,2,3", "--background=#1234", "--max-level=x", "--what",   "extra"
  };
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    expect (RUN (folder, "render", SAMPLE ("inn.json"), "-o", "a.png", options[i]), 2, "", "--help");
  expect (RUN (folder, "render", SAMPLE ("inn.json")), 2, "", "-o");
  expect (RUN (folder, "convert", SAMPLE ("inn.json"), "a.doc"), 2, "", "a.doc");
  expect (RUN (folder, "path", SAMPLE ("inn.json"), "--from", "0,0,0"), 2, "", "--to");
  expect (RUN (folder, "paint"), 2, "", "paint");
  expect (RUN (folder, "--help"), 0, ".glb", "");
  g_assert_cmpuint (iso_test_count_files (folder), ==, 0);
}

static void
test_convert_and_info (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();

  iso_test_write (folder, "in.txt", stairs);
  expect (RUN (folder, "convert", "in.txt", "a.TMX"), 0, "", "");
  expect (RUN (folder, "convert", "a.TMX", "a.json"), 0, "", "");
  expect (RUN (folder, "info", "a.json", "--json"), 0, "\"cells\": 5,", "");
  expect (RUN (folder, "info", "a.json"), 0, "0,0,0 to 2,1,1", "");
  expect (RUN (folder, "convert", "a.json", "a.vox"), 0, "", "become whole cubes");
  expect (RUN (folder, "info", "missing.json"), 1, "", "missing.json: No such file");
  g_assert_cmpint (mkfifo (iso_test_path (folder, "pipe"), 0666), ==, 0);
  expect (RUN (folder, "info", "pipe"), 1, "", "pipe: ");
  expect (RUN (folder, "info", "/dev/zero"), 1, "", "/dev/zero: ");
}

static void
test_check_and_path (void)
{
  static const char *const samples[] = { "inn.json", "castle.json", "village.json", "puzzles.json" };
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (GString) inn = g_string_new (iso_test_read (SAMPLE ("inn.json")));

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    expect (RUN (NULL, "check", SAMPLE (samples[i])), 0, "No faults", "");
  expect (RUN (folder, "check", iso_test_write (folder, "moved.json", inn->str)), 1, "", "is missing");
  g_string_replace (inn, "\"objects\": [",
                    "\"objects\": [{ \"kind\": \"marker\", \"name\": \"Moon\", \"position\": [0, 0, 90] },",
                    1);
  expect (RUN (folder, "check", iso_test_write (folder, "moon.json", inn->str)), 1, "",
          "objects[0]: The marker “Moon” at 0,0,90 cannot be reached");

  iso_test_write (folder, "stairs", stairs);
  expect (RUN (folder, "check", "stairs"), 0, "no start", "");
  expect (RUN (folder, "path", "stairs", "--from", "1,1,0", "--to=2,0,1"), 0,
          "1,1,0\n0,1,0\n0,0,0\n1,0,0\n2,0,1\n", "");
  expect (RUN (folder, "path", "stairs", "--from", "1,1,0", "--to", "-5,0,0"), 1, "", "-5,0,0");
}

static void
test_check_works_gates_and_path_does_not (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (GString) map = g_string_new (
      "{'format': 'isofacet', 'version': 1, 'tiles': [{'id': 1, 'faces': 1}], 'layers': ["
      "{'blocks': [{'x': 0, 'y': 0, 'z': 0, 'rows': ['1 0 1']}]},"
      "{'name': 'Bridge', 'open': true, 'blocks': [{'x': 1, 'y': 0, 'z': 0, 'rows': ['1']}]}], 'objects': ["
      "{'kind': 'start', 'position': [0.5, 0.5, 0]}, {'kind': 'marker', 'position': [2.5, 0.5, 0]},"
      "{'kind': 'action', 'position': [0.4, 0.5, 0], 'effect': 'shut', 'layer': 'Bridge'}]}");

  g_strdelimit (map->str, "'", '"');
  expect (RUN (folder, "check", iso_test_write (folder, "near", map->str)), 0, "Places: 3, of which 0", "");
  expect (RUN (folder, "path", "near", "--from=0,0,0", "--to=2,0,0"), 1, "", "There is no path");
  g_string_replace (map, "0.4", "2.4", 1);
  expect (RUN (folder, "check", iso_test_write (folder, "far", map->str)), 1, "Places: 2, of which 1",
          "objects[2]: The action at 2,0,0 cannot be reached");
}

static const char *
write_large_map (const char *folder)
{
  g_autoptr (GString) text = g_string_new ("[[1]");

  for (int y = 0; y < 200; y++)
    for (int x = 0; x < 400; x++)
      g_string_append_printf (text,
                              x == 0     ? ",[%d"
                              : x == 399 ? ",%d]"
                                         : ",%d",
                              (x * 7 + y * y) % 5 * 100 + 1);
  return iso_test_write (folder, "large", g_string_append (text, "]")->str);
}

static void
test_a_killed_save_leaves_a_whole_file (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  const char *large = write_large_map (folder), *out = iso_test_path (folder, "out.json"), *whole;
  gint64 start = g_get_monotonic_time (), duration;

  expect (RUN (folder, "convert", large, out), 0, "", "");
  duration = g_get_monotonic_time () - start;
  whole = iso_test_read (out);
  for (int i = 0; i < 30; i++)
    {
      g_autoptr (GSubprocess) process = NULL;

      iso_test_write (folder, "out.json", "old");
      process = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, PROGRAM, "convert", large, out, NULL);
      g_usleep (duration * i / 25);
      g_subprocess_force_exit (process);
      g_subprocess_wait (process, NULL, NULL);
      g_assert_true (g_str_equal (iso_test_read (out), "old") || g_str_equal (iso_test_read (out), whole));
    }
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void
test_a_full_disk_harms_nothing (void)
{
  static const char *const names[] = { "out.json", "out.tmx", "out.glb", "out.vox", "out.png" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
      const char *large = write_large_map (folder), *out = iso_test_write (folder, names[i], "old");
      const char *option = g_str_has_suffix (out, ".png") ? "--scale=0.125" : NULL;

      expect (iso_test_run (folder,
                            ISO_COMMAND ("prlimit", "--fsize=3000", PROGRAM, "convert", large, out, option)),
              1, "", "File too large");
      g_assert_cmpstr (iso_test_read (out), ==, "old");
      g_assert_cmpuint (iso_test_count_files (folder), ==, 2);
    }
}

static void
test_read_only_places_are_refused (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  const char *in = iso_test_write (folder, "in", stairs), *out = iso_test_write (folder, "out.json", "old");
  /* Root ignores permissions unless it gives up the right to. */
  const char *const *command = ISO_COMMAND ("setpriv", "--bounding-set=-dac_override",
                                            "--inh-caps=-dac_override", PROGRAM, "convert", in, out)
                               + (geteuid () == 0 ? 0 : 3);

  g_chmod (out, 0444);
  expect (iso_test_run (folder, command), 1, "", "out.json: ");
  g_chmod (out, 0644);
  g_chmod (folder, 0555);
  expect (iso_test_run (folder, command), 1, "", "out.json: ");
  g_chmod (folder, 0755);
  g_assert_cmpstr (iso_test_read (out), ==, "old");
  expect (iso_test_run (folder, command), 0, "", "");
}

static void
test_an_idle_action_draws_a_warning (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  const char *map = iso_test_write (
      folder, "a.json",
      "{\"format\": \"isofacet\", \"version\": 1, \"layers\": [], "
      "\"objects\": [{\"kind\": \"action\", \"position\": [0, 0, 0], \"effect\": \"open\"}]}");
  g_auto (IsoTestRun) run = RUN (NULL, "check", map);

  iso_assert_contains (run.err, "objects[0]: The action names no layer");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/render", test_render);
  g_test_add_func ("/cli/bad-usage", test_bad_usage);
  g_test_add_func ("/cli/convert-and-info", test_convert_and_info);
  g_test_add_func ("/cli/check-and-path", test_check_and_path);
  g_test_add_func ("/cli/check-works-gates-and-path-does-not", test_check_works_gates_and_path_does_not);
  g_test_add_func ("/cli/a-killed-save-leaves-a-whole-file", test_a_killed_save_leaves_a_whole_file);
  g_test_add_func ("/cli/a-full-disk-harms-nothing", test_a_full_disk_harms_nothing);
  g_test_add_func ("/cli/read-only-places-are-refused", test_read_only_places_are_refused);
  g_test_add_func ("/cli/an-idle-action-draws-a-warning", test_an_idle_action_draws_a_warning);
  return g_test_run ();
}
