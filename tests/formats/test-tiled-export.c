/* What a TMX export does to the files round it, and that whatever it writes opens again. */
#include "iso-export-plan.h"
#include "iso-image-loader.h"
#include "iso-png.h"
#include "iso-test-save.h"
#include "iso-test.h"
#include "iso-tiled.h"

#include <glib/gstdio.h>

#define PICK(random, ...)                                                                                    \
  ((const double[]){ __VA_ARGS__ })[g_rand_int_range (                                                       \
      random, 0, sizeof ((const double[]){ __VA_ARGS__ }) / sizeof (double))]

/* With @has_second_page, it has a tile object too, which needs an image of its own. */
static IsoMap *
make_cube (IsoMaterialId material, gboolean has_second_page)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  IsoLayer over = ISO_LAYER_INIT ("Over");
  IsoObject object = { .kind = ISO_OBJECT_SPRITE };

  iso_test_put (draft, (IsoCell){ 0 }, ISO_FACES_CUBE, material);
  if (has_second_page)
    {
      g_autoptr (IsoImage) image = iso_image_new (material, 2);
      IsoSprite sprite = { "s",
                           { { iso_test_add_sheet (draft, "art", image, 1, 1), { 0, 0, material, 2 } } } };
      guint layer;

      over.over = TRUE;
      layer = iso_draft_add_layer (draft, &over);
      object.layer = iso_map_get_layer (iso_draft_get_map (draft), layer)->id;
      object.sprite = iso_draft_add_sprite (draft, &sprite);
      object.picture_width = 10 * material;
      iso_draft_add_object (draft, &object);
    }
  return iso_test_commit (draft);
}

static gboolean
export_cube (const char *folder, IsoMaterialId material, gboolean has_second_page)
{
  g_autoptr (IsoMap) map = make_cube (material, has_second_page);
  g_autoptr (GError) error = NULL;

  if (iso_test_save (&iso_format_tmx, map, iso_test_path (folder, "a&b.tmx"), NULL, &error))
    return TRUE;
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  iso_assert_contains (error->message, "a&b-tiles.png");
  return FALSE;
}

/* A checksum of a file, which lasts as long as the test does. */
static const char *
sum_up (const char *folder, const char *name)
{
  g_autoptr (IsoSource) source = iso_source_open (iso_test_path (folder, name), NULL);
  char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, source->bytes);

  g_test_queue_free (checksum);
  return checksum;
}

/* Saves the image again, as a paint program does. */
static void
rewrite_image (const char *folder)
{
  const char *path = iso_test_path (folder, "a&b-tiles.png");
  g_autoptr (IsoImage) image = iso_image_load (path, NULL);
  g_autoptr (GBytes) png = iso_png_encode_image (image);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (png, NULL), g_bytes_get_size (png), NULL));
}

static void
test_the_images_keep_their_names (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  const char *before = "";

  for (IsoMaterialId material = 1; material <= 4; material++)
    {
      g_assert_true (export_cube (folder, material, material % 2));
      iso_assert_contains (iso_test_read (iso_test_path (folder, "a&b.tmx")), "\"a&amp;b-tiles.png\"");
      g_assert_cmpstr (sum_up (folder, "a&b-tiles.png"), !=, before);
      before = sum_up (folder, "a&b-tiles.png");
      g_assert_true (g_file_test (iso_test_path (folder, "a&b-tiles2.png"), G_FILE_TEST_EXISTS));
    }
  g_assert_no_errno (g_unlink (iso_test_path (folder, "a&b.tmx")));
  g_assert_true (export_cube (folder, ISO_TEST_ROCK, FALSE));
}

static void
test_an_image_from_before_the_seal_is_replaced (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autofree char *old = NULL;

  g_assert_true (export_cube (folder, ISO_TEST_GRASS, FALSE));
  rewrite_image (folder);
  old = g_strdup_printf ("<property name=\"isofacet:map\"/><property name=\"isofacet:image\" value=\"%s\"/>"
                         "<image source=\"a&amp;b-tiles.png\"/>",
                         sum_up (folder, "a&b-tiles.png"));
  iso_test_write (folder, "a&b.tmx", old);
  g_assert_true (export_cube (folder, ISO_TEST_BRICK, FALSE));
}

static void
test_an_image_that_is_the_users_needs_agreement (void)
{
  /* A file that is written after the first export, and what it holds. With no text, the image is edited. */
  static const char *const changes[][2] = {
    { "a&b-tiles.png", NULL },
    { "a&b-tiles.png", "the user's own" },
    { "imported.json", "{\"image\": \"a&b-tiles.png\"}" },
    { "copy.tmx", "<property name=\"isofacet:map\"/><image source=\"./a&amp;b-tiles.png\"/>" },
    { "a&b.tmx", "<image source=\"a&amp;b-tiles.png\"/>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
      g_autoptr (IsoMap) map = make_cube (ISO_TEST_BRICK, FALSE);
      g_autoptr (IsoOutput) output = iso_output_new (iso_test_path (folder, "a&b.tmx"));
      g_auto (GStrv) clashes = NULL;
      const char *image, *text;

      g_assert_true (export_cube (folder, ISO_TEST_GRASS, FALSE));
      if (changes[i][1])
        iso_test_write (folder, changes[i][0], changes[i][1]);
      else
        rewrite_image (folder);
      image = sum_up (folder, "a&b-tiles.png");
      text = sum_up (folder, "a&b.tmx");
      g_assert_false (export_cube (folder, ISO_TEST_BRICK, FALSE));
      g_assert_cmpstr (sum_up (folder, "a&b-tiles.png"), ==, image);
      g_assert_cmpstr (sum_up (folder, "a&b.tmx"), ==, text);

      g_assert_true (iso_export_plan_write (&(IsoExportPlan){ &iso_format_tmx }, map, output, NULL, NULL));
      clashes = iso_output_list_clashes (output);
      g_assert_cmpuint (g_strv_length (clashes), ==, 1);
      iso_output_accept_clashes (output);
      g_assert_true (iso_output_commit (output, NULL));
      g_assert_cmpstr (sum_up (folder, "a&b-tiles.png"), !=, image);
    }
}

static void
test_an_edit_during_the_export_is_kept (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) map = make_cube (ISO_TEST_BRICK, FALSE);
  g_autoptr (IsoOutput) output = iso_output_new (iso_test_path (folder, "a&b.tmx"));
  const char *image;

  g_assert_true (export_cube (folder, ISO_TEST_GRASS, FALSE));
  g_assert_true (iso_export_plan_write (&(IsoExportPlan){ &iso_format_tmx }, map, output, NULL, NULL));
  image = iso_test_write (folder, "a&b-tiles.png", "edited");
  g_assert_false (iso_output_commit (output, NULL));
  g_assert_cmpstr (iso_test_read (image), ==, "edited");
}

static void
test_the_maps_own_sheet_is_never_replaced (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autoptr (IsoMap) cube = make_cube (ISO_TEST_BRICK, FALSE), map = NULL;
  g_autoptr (IsoDraft) draft = iso_draft_new (cube);
  g_autoptr (IsoImageFile) file = iso_image_file_new (iso_test_path (folder, "link.png"));
  g_autoptr (IsoOutput) output = iso_output_new (iso_test_path (folder, "a&b.tmx"));
  g_autoptr (GError) error = NULL;

  g_assert_true (export_cube (folder, ISO_TEST_GRASS, FALSE));
  g_assert_no_errno (symlink ("a&b-tiles.png", iso_test_path (folder, "link.png")));
  iso_draft_add_sheet (draft, &(IsoSheet){ "tiles", file });
  map = iso_test_commit (draft);
  iso_output_accept_clashes (output);
  g_assert_false (iso_export_plan_write (&(IsoExportPlan){ &iso_format_tmx }, map, output, NULL, &error));
  iso_assert_contains (error->message, "one of the map’s sheets");
}

static double
pick_coordinate (GRand *random)
{
  return PICK (random, -1e6, -999999.875, -32769, -0.001, 0, 0, 0.5, 3, 32768, 654321.123, 1e6);
}

static IsoPoint
pick_point (GRand *random)
{
  double x = pick_coordinate (random), y = pick_coordinate (random);

  return (IsoPoint){ x, y, pick_coordinate (random) };
}

static void
add_extreme_object (IsoDraft *draft, GRand *random, IsoSpriteId sprite)
{
  const IsoMap *map = iso_draft_get_map (draft);
  IsoObject object = { .kind = g_rand_int_range (random, 0, ISO_N_OBJECT_KINDS) };
  IsoPoint points[3];

  object.position = pick_point (random);
  if (object.kind == ISO_OBJECT_BOX || object.kind == ISO_OBJECT_MARKER)
    object.size = g_rand_boolean (random) ? pick_point (random) : (IsoPoint){ -0.5, 0, 2 };
  if (object.kind == ISO_OBJECT_MARKER)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
        points[i] = pick_point (random);
      object.shape = g_rand_int_range (random, 0, ISO_N_SHAPES);
      object.points = points;
      object.n_points = g_rand_int_range (random, 0, G_N_ELEMENTS (points) + 1);
    }
  if (object.kind == ISO_OBJECT_ACTION)
    {
      object.effect = ISO_EFFECT_TELEPORT;
      object.target = pick_point (random);
    }
  if (object.kind == ISO_OBJECT_SPRITE)
    {
      object.sprite = sprite;
      object.layer = iso_map_get_layer (map, g_rand_int_range (random, 0, iso_map_get_n_layers (map)))->id;
      object.picture_width = PICK (random, 0, 0, 0, 0.001, 700, 1e6);
      object.picture_height = PICK (random, 0, 0, 0, 0.001, 3, 1e6);
    }
  iso_draft_add_object (draft, &object);
}

static void
add_extreme_layer (IsoDraft *draft, GRand *random, IsoSpriteId sprite)
{
  IsoLayer settings = ISO_LAYER_INIT ("Layer");
  guint layer;

  settings.over = g_rand_boolean (random);
  settings.lowered = PICK (random, 0, 0, 1);
  settings.visible = PICK (random, 0, 1, 1);
  settings.opacity = PICK (random, 0, 0.001, 0.5, 1, 1);
  settings.offset_x = g_rand_boolean (random) ? 0 : pick_coordinate (random);
  settings.offset_y = g_rand_boolean (random) ? 0 : pick_coordinate (random);
  layer = iso_draft_add_layer (draft, &settings);
  for (int n = g_rand_int_range (random, 0, 3); n > 0; n--)
    {
      IsoCell cell;

      cell.x = PICK (random, ISO_MIN_XY, -1, 0, ISO_MAX_XY);
      cell.y = PICK (random, ISO_MIN_XY, -1, 0, ISO_MAX_XY);
      cell.z = PICK (random, ISO_MIN_Z, 0, ISO_MAX_Z);
      iso_draft_put_tile (draft, layer, cell,
                          &(IsoTile){ .faces = 1, .sprite = PICK (random, 0, 0, sprite) });
    }
}

/* Each is as extreme as a map file allows. A grid is so along one or two of its sizes,
 * which keeps it quick. */
static IsoMap *
make_extreme_map (GRand *random)
{
  static const IsoGrid grids[] = { { 64, 32, 32 },  { 1, 1, 1 },     { 8193, 1, 1 },
                                   { 16384, 2, 1 }, { 16383, 1, 1 }, { 1, 16383, 1 },
                                   { 2, 2, 16384 }, { 3, 1, 16383 }, { 16384, 16384, 16384 } };
  g_autoptr (IsoMap) empty = iso_map_new (grids[g_rand_int_range (random, 0, G_N_ELEMENTS (grids))]);
  g_autoptr (IsoDraft) draft = iso_draft_new (empty);
  g_autoptr (IsoImage) image = iso_image_new (1, 1);
  IsoSprite sprite = { "Sprite", { { .rect = { 0, 0, 1, 1 } } } };
  IsoSpriteId id;

  image->pixels[0] = ISO_COLOR_WHITE;
  sprite.pictures[0].sheet = iso_test_add_sheet (draft, "dot", image, 1, 1);
  sprite.pictures[0].anchor_x = PICK (random, 0, 0, 0.5, -1e6, 1e6);
  sprite.pictures[0].anchor_y = PICK (random, 0, 0, 0.5, -1e6, 1e6);
  id = iso_draft_add_sprite (draft, &sprite);
  for (int n = g_rand_int_range (random, 1, 4); n > 0; n--)
    add_extreme_layer (draft, random, id);
  for (int n = g_rand_int_range (random, 0, 5); n > 0; n--)
    add_extreme_object (draft, random, id);
  return iso_test_commit (draft);
}

/* Returns FALSE if @map is refused, which must be for a limit and leave nothing. */
static gboolean
export_and_open (const IsoMap *map)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  const char *path = iso_test_path (folder, "out.tmx");
  const char *before = iso_test_path (folder, "before.json"), *after = iso_test_path (folder, "after.json");
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoMap) back = NULL;

  if (!iso_test_save (&iso_format_tmx, map, path, NULL, &error))
    {
      g_assert_error (error, ISO_ERROR, ISO_ERROR_LIMIT);
      g_assert_cmpuint (iso_test_count_files (folder), ==, 0);
      return FALSE;
    }
  back = iso_format_load (path, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (iso_test_save (&iso_format_native, map, before, NULL, NULL));
  g_assert_true (iso_test_save (&iso_format_native, back, after, NULL, NULL));
  g_assert_cmpstr (iso_test_read (after), ==, iso_test_read (before));
  return TRUE;
}

static void
test_extremes_open_again_unchanged (void)
{
  guint n_maps = g_test_thorough () ? 3000 : 80, n_opened = 0;

  for (guint seed = 1; seed <= n_maps; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (IsoMap) map = make_extreme_map (random);

      g_test_message ("Seed %u", seed);
      n_opened += export_and_open (map);
    }
  g_test_message ("%u of %u opened", n_opened, n_maps);
  g_assert_cmpuint (n_opened, >, n_maps / 3);
}

/* What needs no large image is not refused. */
static void
test_a_far_marker_on_a_wide_grid_opens_again (void)
{
  g_autoptr (IsoMap) empty = iso_map_new ((IsoGrid){ 8193, 32, 32 });
  g_autoptr (IsoDraft) draft = iso_draft_new (empty);
  g_autoptr (IsoMap) map = NULL;

  iso_draft_add_layer (draft, &ISO_LAYER_INIT ("Ground"));
  iso_test_put (draft, (IsoCell){ 0 }, 1, 0);
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_MARKER, .position = { 1e6, -1e6, 0 } });
  map = iso_test_commit (draft);
  g_assert_true (export_and_open (map));
}

static void
test_the_most_layers_and_levels_open_again (void)
{
  g_autoptr (IsoMap) empty = iso_map_new ((IsoGrid){ 2, 2, 1000 });
  g_autoptr (IsoDraft) draft = iso_draft_new (empty);
  g_autoptr (IsoMap) map = NULL;

  for (int i = 0; i < ISO_MAX_LAYERS; i++)
    {
      IsoLayer layer = ISO_LAYER_INIT ("Layer");

      layer.over = i < ISO_MAX_LAYERS - 2;
      iso_draft_put_tile (draft, iso_draft_add_layer (draft, &layer), (IsoCell){ 0, 0, ISO_MIN_Z + i / 2 },
                          &(IsoTile){ .faces = 1 });
    }
  map = iso_test_commit (draft);
  g_assert_true (export_and_open (map));
}

static void
test_too_many_tiles_are_refused (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = NULL;

  iso_draft_add_layer (draft, &ISO_LAYER_INIT ("Second"));
  for (int i = 0; i < 256 * 256; i++)
    {
      IsoCell cell = { i % 256, i / 256, 0 };

      iso_draft_put_tile (draft, 0, cell, &(IsoTile){ .faces = 1 + cell.x });
      iso_draft_put_tile (draft, 1, cell, &(IsoTile){ .faces = 1 + cell.y });
    }
  map = iso_test_commit (draft);
  g_assert_false (export_and_open (map));
}

/* Each tile that holds the one with the long text repeats it. */
static void
test_too_much_to_read_is_refused (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autofree char *text = g_strnfill (1 << 20, 'x');
  g_autofree char *properties = g_strdup_printf ("{\"story\": \"%s\"}", text);
  IsoTileNumber number = iso_draft_intern_tile (draft, &(IsoTile){ .faces = 1, .properties = properties });
  g_autoptr (IsoMap) map = NULL;

  iso_draft_fill (draft, iso_draft_add_layer (draft, &ISO_LAYER_INIT ("Second")),
                  (IsoCellBox){ { 0 }, { 499, 0, 0 } }, number);
  for (int x = 0; x < 500; x++)
    iso_test_put (draft, (IsoCell){ x, 0, 0 }, 1 + x, ISO_TEST_BRICK);
  map = iso_test_commit (draft);
  g_assert_false (export_and_open (map));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiled-export/the-images-keep-their-names", test_the_images_keep_their_names);
  g_test_add_func ("/tiled-export/an-image-from-before-the-seal-is-replaced",
                   test_an_image_from_before_the_seal_is_replaced);
  g_test_add_func ("/tiled-export/an-image-that-is-the-users-needs-agreement",
                   test_an_image_that_is_the_users_needs_agreement);
  g_test_add_func ("/tiled-export/an-edit-during-the-export-is-kept", test_an_edit_during_the_export_is_kept);
  g_test_add_func ("/tiled-export/the-maps-own-sheet-is-never-replaced",
                   test_the_maps_own_sheet_is_never_replaced);
  g_test_add_func ("/tiled-export/extremes-open-again-unchanged", test_extremes_open_again_unchanged);
  g_test_add_func ("/tiled-export/a-far-marker-on-a-wide-grid-opens-again",
                   test_a_far_marker_on_a_wide_grid_opens_again);
  g_test_add_func ("/tiled-export/the-most-layers-and-levels-open-again",
                   test_the_most_layers_and_levels_open_again);
  g_test_add_func ("/tiled-export/too-many-tiles-are-refused", test_too_many_tiles_are_refused);
  g_test_add_func ("/tiled-export/too-much-to-read-is-refused", test_too_much_to_read_is_refused);
  return g_test_run ();
}
