#include "iso-image-loader.h"
#include "iso-map-text.h"
#include "iso-png.h"
#include "iso-renderer.h"
#include "iso-test-save.h"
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

/* Has Tiled write @path again as @name in @folder, in @format: "tmx" or "json". Returns the new path. */
static const char *
convert_with_tiled (const char *path, const char *format, const char *folder, const char *name)
{
  const char *copy = iso_test_path (folder, name);
  g_autofree char *home = g_strconcat ("HOME=", folder, NULL);

  iso_test_run_well (NULL, ISO_COMMAND ("env", "QT_QPA_PLATFORM=offscreen", home, "tiled", "--export-map",
                                        format, path, copy));
  return copy;
}

/* The cells that Tiled's picture of the TMX @text is framed round: an infinite map's chunks. */
static IsoCellBox
find_frame (const char *text)
{
  const char *map = strstr (text, "<map");
  IsoCell origin = { read_attribute (text, "origin_x"), read_attribute (text, "origin_y") };
  IsoCellBox frame = ISO_CELL_BOX_EMPTY;

  if (!read_attribute (map, "infinite"))
    return (IsoCellBox){ origin, iso_cell_offset (origin, read_attribute (map, "width") - 1,
                                                  read_attribute (map, "height") - 1, 0) };
  for (const char *at = strstr (map, "<chunk"); at; at = strstr (at + 1, "<chunk"))
    frame = iso_cell_box_union (
        frame, iso_chunk_box ((IsoCell){ read_attribute (at, "x"), read_attribute (at, "y") }));
  return frame;
}

static gboolean
reframe_tag (const GMatchInfo *match, GString *result, gpointer data)
{
  const IsoCellBox *frame = data;
  g_autofree char *tag = g_match_info_fetch (match, 0);
  g_autofree char *start = g_match_info_fetch (match, 1);

  if (start && *start)
    g_string_append_printf (result, "%s height=\"%d\"", start, frame->max.y - frame->min.y + 1);
  else
    g_string_append_printf (result, "<chunk x=\"%d\" y=\"%d\"", read_attribute (tag, "x") - frame->min.x,
                            read_attribute (tag, "y") - frame->min.y);
  return FALSE;
}

/* Tiled 1.8 cuts off most of an infinite map, unless its chunks start at 0,0 and its height is theirs. So
 * this writes a copy of the TMX @text of which that is true. */
static const char *
reframe (const char *folder, const char *text, IsoCellBox frame)
{
  g_autoptr (GRegex) tags =
      g_regex_new ("(<map[^>]*) height=\"\\d+\"|<chunk x=\"[^\"]*\" y=\"[^\"]*\"", 0, 0, NULL);
  g_autofree char *moved = g_regex_replace_eval (tags, text, -1, 0, 0, reframe_tag, &frame, NULL);

  return iso_test_write (folder, "framed.tmx", moved);
}

/* Compares the picture that Tiled draws of @path with ours of @map. Tiled widens it
 * for the layers' offsets. */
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
  /* Tiled's own TMX of any other file gives its frame, which then owes nothing to our reader. */
  const char *text = iso_test_read (map ? path : convert_with_tiled (path, "tmx", folder, "copy.tmx"));
  const char *picture = iso_test_path (folder, "tiled.png");
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (imported));
  IsoGrid grid = view.camera.grid;
  IsoCellBox frame = find_frame (text);
  IsoScreenPoint corner = iso_camera_project (view.camera, (IsoPoint){ frame.min.x, frame.min.y, 0 });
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
  g_strv_builder_add_many (command, read_attribute (text, "infinite") ? reframe (folder, text, frame) : path,
                           picture, NULL);
  arguments = g_strv_builder_end (command);
  iso_test_run_well (NULL, (const char *const *) arguments);
  theirs = iso_image_load (picture, NULL);
  shown = iso_test_commit (draft);
  ours = iso_renderer_draw_image (
      renderer, shown, &view,
      (IsoScreenRect){ (gint64) (corner.x + left) - (frame.max.y - frame.min.y + 1) * grid.tile_width / 2 - 1,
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
    { "x=\"1\" y=\"-1\"", "x=\"-1000000\"", "a.tmx:5: The tiles’ offset is too large" },
    { "offsety=\"-2\"", "offsety=\"-1000001\"", "a.tmx:12: The layer’s offset" },
    { "x=\"1\" y=\"1\"", "x=\"2000002\"", "a.tmx:18: The object is outside" },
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

  g_assert_true (iso_test_save (&iso_format_tmx, map, path, NULL, NULL));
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

/* No two of its pixels that are near each other are alike, so any slip shows. */
static IsoImage *
make_noise (int width, int height)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  IsoImage *image = iso_image_new (width, height);

  for (int i = 0; i < width * height; i++)
    image->pixels[i] = g_rand_int (random) | 0xff000000U;
  return image;
}

/* A tile draws only the part of a large picture that it shows, and the inside of a plain box shares tiles. */
static void
test_large_sprites_and_boxes_are_cut_true (void)
{
  g_autoptr (IsoImage) noise = make_noise (400, 360);

  for (IsoFlips flips = 0; flips < 8; flips++)
    {
      g_autoptr (IsoDraft) draft = iso_test_draft_new ();
      IsoSheetId sheet = iso_test_add_sheet (draft, "noise", noise, 400, 360);
      IsoSprite sprite = { "large",
                           { { sheet, { 7, 3, 390, 340 }, flips, 170, 300 } },
                           .flat = flips % 3 == 1,
                           .tile_width = flips == 5 ? 48 : 0 };
      IsoObject object = { .kind = ISO_OBJECT_SPRITE,
                           .position = { 14.3, 2.1, 0.2 },
                           .sprite = iso_draft_add_sprite (draft, &sprite),
                           .sprite_orientation = { 0, flips & 1 },
                           .picture_width = flips & 2 ? 451 : 0,
                           .picture_height = flips & 4 ? 301 : 0 };
      IsoObject box = { .kind = ISO_OBJECT_BOX,
                        .position = { -9.5, 12.25, 0 },
                        .size = { 11, 8.5, 7.3 },
                        .material = ISO_TEST_BRICK,
                        .wireframe = flips == 7 };
      g_autoptr (IsoMap) map = NULL;

      iso_test_fill (draft, (IsoCellBox){ { 0 }, { 15, 15, 0 } }, 1, ISO_TEST_GRASS);
      iso_draft_put_tile (draft, 0, (IsoCell){ 8, 12, 0 },
                          &(IsoTile){ .sprite = object.sprite, .sprite_orientation = { 0, !(flips & 1) } });
      iso_draft_add_object (draft, &object);
      iso_draft_add_object (draft, &box);
      map = iso_test_commit (draft);
      assert_export_is_faithful (map, "large");
    }
}

static void
test_every_form_is_drawn_as_tiled_does (void)
{
  static const char form[] =
      "<map orientation=\"isometric\" width=\"4\" height=\"3\" tilewidth=\"16\" tileheight=\"8\" "
      "infinite=\"%d\">"
      "<tileset firstgid=\"1\" name=\"t\" tilewidth=\"16\" tileheight=\"12\" margin=\"1\" spacing=\"2\">"
      "<tileoffset x=\"2\" y=\"3\"/><image source=\"t.png\"/></tileset>"
      "<layer name=\"a\" width=\"4\" height=\"3\"><data encoding=\"csv\">%s</data></layer>"
      "<layer name=\"b\" width=\"4\" height=\"3\" offsetx=\"-3\" offsety=\"-5\"><data "
      "encoding=\"csv\">%s</data>"
      "</layer></map>";
  static const char *const cells[][2] = {
    { "1,2,3,4,2147483649,0,1073741826,3,4,3,2,1", "0,0,0,0,0,4,0,0,0,0,0,2" },
    { "<chunk x=\"-18\" y=\"-1\" width=\"3\" height=\"2\">1,2,3,2147483649,0,4</chunk>",
      "<chunk x=\"5\" y=\"20\" width=\"2\" height=\"2\">4,1073741826,2,1</chunk>" },
  };
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoImage) noise = make_noise (36, 28);
  g_autoptr (GBytes) png = iso_png_encode_image (noise);

  g_assert_true (g_file_set_contents (iso_test_path (folder, "t.png"), g_bytes_get_data (png, NULL),
                                      g_bytes_get_size (png), NULL));
  for (int infinite = 0; infinite < 2; infinite++)
    {
      g_autofree char *text = g_strdup_printf (form, infinite, cells[infinite][0], cells[infinite][1]);
      const char *xml = iso_test_write (folder, "m.tmx", text);
      const char *json = convert_with_tiled (xml, "json", folder, "m.tmj");

      g_assert_cmpfloat (compare_with_tiled (xml, NULL, TRUE), ==, 1);
      g_assert_cmpfloat (compare_with_tiled (json, NULL, TRUE), ==, 1);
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
      double match;

      g_assert_true ((map != NULL) == is_isometric);
      if (!map)
        continue;
      match = compare_with_tiled (*path, NULL, TRUE);
      g_test_message ("%s: %.3f%%", strrchr (*path, '/') + 1, 100 * match);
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
  g_test_add_func ("/tiled/large-sprites-and-boxes-are-cut-true", test_large_sprites_and_boxes_are_cut_true);
  g_test_add_func ("/tiled/every-form-is-drawn-as-tiled-does", test_every_form_is_drawn_as_tiled_does);
  g_test_add_func ("/tiled/the-corpus-matches-tiled", test_the_corpus_matches_tiled);
  return g_test_run ();
}
