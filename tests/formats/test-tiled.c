#include "iso-image-loader.h"
#include "iso-map-text.h"
#include "iso-renderer.h"
#include "iso-test.h"
#include "iso-tiled.h"
#include "iso-usage.h"

#include <stdio.h>

#define SEED(name) g_test_get_filename (G_TEST_DIST, "tests/fuzz/seeds", name, NULL)
/* Qt rounds its blending differently. */
#define TOLERANCE 3

static IsoMap *
load (const char *path)
{
  g_autoptr (GError) error = NULL;
  IsoMap *map = iso_format_load (path, NULL, NULL, &error);

  g_assert_no_error (error);
  return map;
}

static gboolean
is_close (IsoColor a, IsoColor b)
{
  for (int shift = 0; shift < 32; shift += 8)
    if (ABS ((int) (a >> shift & 255) * (int) (shift < 24 ? a >> 24 : 255)
             - (int) (b >> shift & 255) * (int) (shift < 24 ? b >> 24 : 255))
        > TOLERANCE * 255)
      return FALSE;
  return TRUE;
}

/* The share of the drawn pixels of @theirs that are the same in @ours, at @x, @y in it or within @slack of
 * that. */
static double
measure_match (const IsoImage *theirs, const IsoImage *ours, int x, int y, int slack)
{
  guint n_drawn = 0, n_matched = 0;

  for (int j = 0; j < theirs->height; j++)
    for (int i = 0; i < theirs->width; i++)
      {
        IsoColor color = theirs->pixels[j * theirs->width + i];
        const IsoColor *own = &ours->pixels[(y + j) * ours->width + x + i];
        gboolean matches = FALSE;

        if (color >> 24 == 0 && *own >> 24 == 0)
          continue;
        for (int k = 0; k < (2 * slack + 1) * (2 * slack + 1) && !matches; k++)
          matches = is_close (color,
                              own[(k / (2 * slack + 1) - slack) * ours->width + k % (2 * slack + 1) - slack]);
        n_drawn++;
        n_matched += matches;
      }
  g_assert_cmpuint (n_drawn, >, 0);
  return (double) n_matched / n_drawn;
}

static int
read_attribute (const char *text, const char *name)
{
  g_autofree char *pattern = g_strdup_printf ("[ \"]%s(=\"|\": ?|\" type=\"int\" value=\")(-?\\d+)", name);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 2) : NULL;

  return digits ? (int) g_ascii_strtoll (digits, NULL, 10) : 0;
}

/* Compares the picture that Tiled draws of @path with ours of @map. Tiled widens it for the layers' offsets.
 */
static double
compare_with_tiled (const char *path, const IsoMap *map, gboolean tiles_only)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) imported = load (path);
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_autoptr (IsoDraft) draft = iso_draft_new (map ? map : imported);
  g_autoptr (IsoImage) theirs = NULL, ours = NULL;
  g_autoptr (IsoMap) shown = NULL;
  g_autoptr (GRegex) others = g_regex_new ("<(objectgroup|imagelayer)[^>]* name=\"([^\"]*)", 0, 0, NULL);
  g_autoptr (GMatchInfo) other = NULL;
  g_auto (GStrv) arguments = NULL;
  const char *text = iso_test_read (path), *picture = iso_test_path (folder, "tiled.png");
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (imported));
  IsoGrid grid = view.camera.grid;
  IsoScreenPoint corner = iso_camera_project (
      view.camera, (IsoPoint){ read_attribute (text, "origin_x"), read_attribute (text, "origin_y"), 0 });
  double left = 0, top = map ? read_attribute (text, "offsety") : 0;

  g_strv_builder_add_many (command, "env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                           NULL);
  for (guint i = 0; i < iso_map_get_n_layers (imported); i++)
    {
      left = MIN (left, iso_map_get_layer (imported, i)->offset_x);
      top = MIN (top, iso_map_get_layer (imported, i)->offset_y);
    }
  for (g_regex_match (others, text, 0, &other); tiles_only && g_match_info_matches (other);
       g_match_info_next (other, NULL))
    {
      g_autofree char *name = g_match_info_fetch (other, 2);

      g_strv_builder_add_many (command, "--hide-layer", name, NULL);
    }
  for (IsoObjectId id = 1; tiles_only && id <= iso_map_get_last_id (imported, ISO_TABLE_OBJECTS); id++)
    iso_draft_remove_record (draft, ISO_TABLE_OBJECTS, id);
  g_strv_builder_add_many (command, path, picture, NULL);
  arguments = g_strv_builder_end (command);
  iso_test_run_well (NULL, (const char *const *) arguments);
  theirs = iso_image_load (picture, NULL);
  shown = iso_test_commit (draft);
  ours = iso_renderer_draw_image (
      renderer, shown, &view,
      (IsoScreenRect){ (gint64) (corner.x + left)
                           - read_attribute (strstr (text, "<map"), "height") * grid.tile_width / 2 - 1,
                       (gint64) (corner.y + top) - 1, theirs->width + 2, theirs->height + 2 });
  return measure_match (theirs, ours, 1, 1, (grid.tile_width | grid.tile_height) & 1);
}

static void
test_a_finite_map_is_read_whole (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (IsoMap) map =
      iso_format_load (SEED ("tiled-finite.tmx"), NULL, &(IsoJob){ .warnings = warnings }, NULL);
  g_autofree char *text = iso_map_to_text (map);
  const IsoTile *flipped = iso_map_get_tile_at (map, 0, (IsoCell){ 0, 1, 0 });

  for (guint layer = 1; layer < 4; layer++)
    g_assert_true (iso_cells_equal (iso_map_get_cells (map, 0), iso_map_get_cells (map, layer)));
  g_assert_cmpuint (iso_map_get_sprite (map, flipped->sprite)->pictures[0].flips, ==, ISO_FLIP_HORIZONTAL);
  g_assert_cmpfloat (iso_map_get_layer (map, 0)->opacity, ==, 0.5);
  g_assert_cmpfloat (iso_map_get_layer (map, 1)->offset_y, ==, -2);
  g_assert_true (iso_map_get_layer (map, 1)->over && !iso_map_get_layer (map, 2)->visible);
  iso_assert_contains (text, "\"title\": \"Café\", \"count\": 3");
  iso_assert_contains (text, "\"shape\": \"polygon\"");
  g_assert_cmpuint (warnings->len, >=, 2);
}

static void
test_an_infinite_map_keeps_its_place (void)
{
  g_autoptr (IsoMap) map = load (SEED ("tiled-infinite.tmj"));

  g_assert_nonnull (iso_map_get_tile_at (map, 0, (IsoCell){ -16, 0, 0 }));
  g_assert_nonnull (iso_map_get_tile_at (map, 0, (IsoCell){ 0, -16, 0 }));
  g_assert_null (iso_map_get_tile_at (map, 0, (IsoCell){ -14, 0, 0 }));
}

static void
test_damaged_files_are_refused_by_name (void)
{
  static const char *const faults[][3] = {
    { "\"isometric\"", "\"hexagonal\"", "a.tmx:3: The map’s orientation is “hexagonal”" },
    { "\"csv\">1,", "\"csv\">x,", "a.tmx:10" },
    { "\"csv\">1,", "\"csv\">", "a.tmx:10" },
    { "\"zlib\">", "\"zlib\">AAAA", "a.tmx:12" },
    { "</map>", "", "a.tmx:" },
    { "SYSTEM \"http://example.invalid/map.dtd\"", "[<!ENTITY a \"b\">]", "a.tmx" },
    { "name=\"art\"", "source=\"a.tmx\"", "refers to itself" },
    { "\"zlib\" width=\"3\" height=\"2\"", "\"zlib\" width=\"2000000000\" height=\"2000000000\"",
      "a.tmx:12" },
  };
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) text = g_string_new (iso_test_read (SEED ("tiled-finite.tmx")));
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, faults[i][0], faults[i][1], 1), ==, 1);
      g_string_replace (text, "Café", i == 5 ? "&a;" : "Café", 1);
      g_assert_null (iso_format_load (iso_test_write (folder, "a.tmx", text->str), NULL, NULL, &error));
      iso_assert_contains (error->message, faults[i][2]);
    }
}

static void
assert_export_is_faithful (const IsoMap *map, const char *name)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  const char *path = iso_test_path (folder, "out.tmx");
  g_autoptr (IsoMap) back = NULL;
  double match;

  g_assert_true (iso_format_save (&iso_format_tmx, map, path, NULL, NULL));
  back = load (path);
  iso_test_assert_same_cells (map, back);
  g_assert_cmpuint (iso_map_count_records (back, ISO_TABLE_OBJECTS), ==,
                    iso_map_count_records (map, ISO_TABLE_OBJECTS));
  match = compare_with_tiled (path, map, FALSE);
  g_test_message ("%s: %.3f%%", name, 100 * match);
  g_assert_cmpfloat (match, >=, 0.995);
}

static void
test_tiled_draws_exports_as_we_do (void)
{
  static const char *const samples[] = { "inn.json", "castle.json", "village.json", "puzzles.json" };

  for (IsoTestMap kind = 0; kind < ISO_TEST_N_MAPS; kind++)
    {
      g_autoptr (IsoMap) map = iso_test_generate (kind, 14, 3, kind % 2);

      assert_export_is_faithful (map, iso_test_map_get_name (kind));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (IsoMap) map = load (g_test_get_filename (G_TEST_DIST, "data/samples", samples[i], NULL));

      assert_export_is_faithful (map, samples[i]);
    }
}

static void
test_the_corpus_matches_tiled (void)
{
  g_autofree char *folder = iso_test_find_shared ("corpus/tiled");
  g_auto (IsoTestRun) found =
      folder ? iso_test_run (NULL, ISO_COMMAND ("find", folder, "-name", "*.tm[xj]")) : (IsoTestRun){ 0 };
  g_auto (GStrv) paths = g_strsplit (folder ? g_strchomp (found.out) : "", "\n", -1);

  for (char **path = paths; *path; path++)
    {
      const char *text = iso_test_read (*path);
      gboolean is_isometric =
          g_regex_match_simple ("<map[^>]*\"isometric\"|\"orientation\": ?\"isometric\"", text, 0, 0);
      g_autoptr (IsoMap) map = iso_format_load (*path, NULL, NULL, NULL);
      double match = map && strstr (text, "<map") && !strstr (text, "infinite=\"1\"")
                         ? compare_with_tiled (*path, NULL, TRUE)
                         : 1;

      g_test_message ("%s: %.3f%%", strrchr (*path, '/') + 1, 100 * match);
      g_assert_true ((map != NULL) == is_isometric);
      g_assert_cmpfloat (match, >=, 0.995);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiled/a-finite-map-is-read-whole", test_a_finite_map_is_read_whole);
  g_test_add_func ("/tiled/an-infinite-map-keeps-its-place", test_an_infinite_map_keeps_its_place);
  g_test_add_func ("/tiled/damaged-files-are-refused-by-name", test_damaged_files_are_refused_by_name);
  g_test_add_func ("/tiled/tiled-draws-exports-as-we-do", test_tiled_draws_exports_as_we_do);
  g_test_add_func ("/tiled/the-corpus-matches-tiled", test_the_corpus_matches_tiled);
  return g_test_run ();
}
