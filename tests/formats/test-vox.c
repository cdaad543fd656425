#include "iso-test-save.h"
#include "iso-test.h"
#include "iso-vox-palette.h"
#include "iso-vox.h"

#include <string.h>

#define INTS(...) (gint32[]){ __VA_ARGS__ }, sizeof ((gint32[]){ __VA_ARGS__ })
#define VOXEL(x, y, z, color) ((x) | (y) << 8 | (z) << 16 | (color) << 24)

static GString *
new_file (void)
{
  return g_string_new_len ("VOX \x96\0\0\0MAIN\0\0\0\0\0\0\0\0", 20);
}

static void
add_chunk (GString *file, const char *id, const void *content, gsize size)
{
  g_string_append (file, id);
  g_string_append_len (file, (const char *) ((gint32[]){ (gint32) size, 0 }), 8);
  g_string_append_len (file, content, (gssize) size);
  memcpy (file->str + 16, &(gint32){ (gint32) file->len - 20 }, 4);
}

static void
add_pair (GString *content, const char *key, const char *value)
{
  for (const char *text = key; text; text = text == key ? value : NULL)
    {
      g_string_append_len (content, (const char *) &(gint32){ (gint32) strlen (text) }, 4);
      g_string_append (content, text);
    }
}

static void
add_transform (GString *file, gint32 id, gint32 child, const char *rotation, const char *translation,
               gboolean hidden)
{
  g_autoptr (GString) content = g_string_new_len ((const char *) INTS (id, 1));

  add_pair (content, "_hidden", hidden ? "1" : "0");
  g_string_insert_len (content, -1, (const char *) INTS (child, -1, -1, 1, 2));
  add_pair (content, "_r", rotation);
  add_pair (content, "_t", translation);
  add_chunk (file, "nTRN", content->str, content->len);
}

/* Four voxels long, three deep and two high, with colour 1 at its origin and 2 at the far corner. */
static GString *
new_model_file (void)
{
  GString *file = new_file ();

  add_chunk (file, "SIZE", INTS (4, 3, 2));
  add_chunk (file, "XYZI", INTS (2, VOXEL (0, 0, 0, 1), VOXEL (3, 2, 1, 2)));
  return file;
}

static IsoMap *
read_file (const GString *file, gsize length, GError **error)
{
  g_autoptr (IsoSource) source = iso_source_new ("test.vox", file->str, length);

  return iso_vox_import (source, NULL, error);
}

static IsoColor
get_color (const IsoMap *map, guint layer, IsoCell cell)
{
  const IsoTile *tile = iso_map_get_tile_at (map, layer, cell);

  g_assert_nonnull (tile);
  g_assert_cmpuint (tile->faces, ==, ISO_FACES_CUBE);
  return iso_map_get_color (map, tile->material);
}

static void
test_reverses_y (void)
{
  g_autoptr (GString) file = new_model_file ();
  g_autoptr (IsoMap) map = NULL;

  add_chunk (file, "WHAT", INTS (1, 2, 3));
  map = read_file (file, file->len, NULL);
  g_assert_cmphex (get_color (map, 0, (IsoCell){ 0, 2, 0 }), ==, 0xffffffff);
  g_assert_cmphex (get_color (map, 0, (IsoCell){ 3, 0, 1 }), ==, 0xffffffcc);
}

static void
test_default_palette (void)
{
  const IsoColor expected[][2] = { { 7, 0xffffccff },   { 37, 0xffccffff },  { 215, 0xff000033 },
                                   { 216, 0xffee0000 }, { 218, 0xffbb0000 }, { 235, 0xff001100 },
                                   { 241, 0xff000077 }, { 255, 0xff111111 } };

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmphex (iso_vox_get_default_color ((guint8) expected[i][0]), ==, expected[i][1]);
}

static void
add_material (GString *file, gint32 id, const char *type, const char *key, const char *value)
{
  g_autoptr (GString) content = g_string_new_len ((const char *) INTS (id, 2));

  add_pair (content, "_type", type);
  add_pair (content, key, value);
  add_chunk (file, "MATL", content->str, content->len);
}

static void
test_only_materials_are_translucent (void)
{
  static const guint alphas[] = { 0xff, 0xff, 0x40, 0x80, 0xcc, 0xff, 0x01, 0xbf };
  g_autoptr (GString) file = new_file ();
  g_autoptr (IsoMap) map = NULL;
  gint32 voxels[1 + G_N_ELEMENTS (alphas)] = { G_N_ELEMENTS (alphas) }, palette[ISO_VOX_N_COLORS];

  for (gint32 i = 0; i < voxels[0]; i++)
    voxels[1 + i] = VOXEL (i, 0, 0, i);
  /* An alpha of 1, and as red the number of the entry. */
  for (gint32 entry = 0; entry < ISO_VOX_N_COLORS; entry++)
    palette[entry] = 1 << 24 | entry;
  add_chunk (file, "SIZE", INTS (voxels[0], 1, 1));
  add_chunk (file, "XYZI", voxels, sizeof voxels);
  add_material (file, 2, "_glass", "_trans", "0.75");
  add_chunk (file, "RGBA", palette, sizeof palette);
  add_material (file, 3, "_blend", "_alpha", "0.5");
  add_material (file, 4, "_glass", "_weight", "0.2");
  add_material (file, 5, "_metal", "_alpha", "0.5");
  add_material (file, 6, "_glass", "_trans", "1e999");
  add_material (file, 257, "_glass", "_trans", "0.5");
  add_chunk (file, "MATT", INTS (7, 2, 0x3e800000 /* 0.25 */, 0));
  map = read_file (file, file->len, NULL);
  for (int i = 0; i < voxels[0]; i++)
    g_assert_cmphex (get_color (map, 0, (IsoCell){ i, 0, 0 }), ==, alphas[i] << 24 | (guint8) (i - 1) << 16);
}

static void
test_scene_graph (void)
{
  g_autoptr (GString) file = new_model_file ();
  g_autoptr (IsoMap) map = NULL;

  /* The root turns (x, y) to (-y, x), and with it the shift of 10 along x beneath it. */
  add_transform (file, 0, 1, "17", "0 0 1", FALSE);
  add_chunk (file, "nGRP", INTS (1, 0, 2, 2, 3));
  add_transform (file, 2, 4, "4", "10 0 0", FALSE);
  add_transform (file, 3, 4, "4", "0 0 5", TRUE);
  add_chunk (file, "nSHP", INTS (4, 0, 1, 0, 0));
  map = read_file (file, file->len, NULL);

  /* The first voxel's middle is (-1.5, -0.5, -0.5) from the pivot, so it lands on (0.5, 8.5, 0.5). */
  g_assert_cmphex (get_color (map, 0, (IsoCell){ 0, -9, 0 }), ==, 0xffffffff);
  g_assert_cmphex (get_color (map, 0, (IsoCell){ -2, -12, 1 }), ==, 0xffffffcc);
  g_assert_false (iso_map_get_layer (map, 1)->visible);
  g_assert_cmpuint (iso_cells_count (iso_map_get_cells (map, 1)), ==, 2);
}

static void
assert_refused (GString *file, IsoError code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_file (file, file->len, &error));
  g_assert_error (error, ISO_ERROR, (int) code);
  g_assert_true (g_str_has_prefix (error->message, "test.vox: "));
  g_assert_nonnull (strstr (error->message, cause));
  g_string_free (file, TRUE);
}

static void
test_refuses_bad_graphs (void)
{
  GString *file = new_model_file ();

  add_transform (file, 0, 0, "4", "0 0 0", FALSE);
  assert_refused (file, ISO_ERROR_LIMIT, "refers to itself");

  file = new_model_file ();
  for (int id = 0; id < 60; id++)
    add_chunk (file, "nGRP", INTS (id, 0, 2, id + 1, id + 1));
  add_chunk (file, "nSHP", INTS (60, 0, 1, 0, 0));
  assert_refused (file, ISO_ERROR_LIMIT, "too many");

  file = new_model_file ();
  add_chunk (file, "nSHP", INTS (0, 0, 1, -7, 0));
  assert_refused (file, ISO_ERROR_INVALID, "not there");

  file = new_model_file ();
  add_transform (file, 0, 1, "5", "0 0 0", FALSE);
  assert_refused (file, ISO_ERROR_INVALID, "at byte 68: a node’s rotation");

  file = new_model_file ();
  add_transform (file, 0, 1, "4", "0 0 2147483647", FALSE);
  add_chunk (file, "nSHP", INTS (1, 0, 1, 0, 0));
  assert_refused (file, ISO_ERROR_LIMIT, "outside the world");
}

static void
test_refuses_every_truncation (void)
{
  g_autoptr (GString) file = new_model_file ();

  add_chunk (file, "nSHP", INTS (0, 0, 1, 0, 0));
  for (gsize length = 0; length < file->len; length++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_file (file, length, &error));
      g_assert_error (error, ISO_ERROR, ISO_ERROR_INVALID);
    }
}

static IsoMap *
round_trip (const IsoMap *map)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "map.vox", NULL);

  g_assert_true (iso_test_save (&iso_format_vox, map, path, NULL, NULL));
  return iso_format_load (path, NULL, NULL, NULL);
}

static void
test_round_trip (void)
{
  const IsoCell cells[] = { { -300, 7, -2 }, { -299, 8, -2 }, { -44, 7, 0 }, { 700, -513, 300 } };
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = NULL;
  g_autoptr (IsoMap) back = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    iso_test_put (draft, cells[i], ISO_FACES_CUBE, i + 1);
  map = iso_test_commit (draft);
  back = round_trip (map);
  g_assert_cmpuint (iso_map_count_cells (back), ==, G_N_ELEMENTS (cells));
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    g_assert_cmphex (get_color (back, 0, cells[i]), ==, iso_map_get_color (map, i + 1));
}

static void
test_every_alpha_comes_back (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoMap) map = NULL, back = NULL;

  for (guint alpha = 1; alpha <= 0xff; alpha++)
    iso_test_put (draft, (IsoCell){ (int) alpha, 0, 0 }, ISO_FACES_CUBE,
                  iso_draft_add_material (draft, &(IsoMaterial){ "glass", alpha << 24 | 0x80c0ff }));
  map = iso_test_commit (draft);
  back = round_trip (map);
  for (guint alpha = 1; alpha <= 0xff; alpha++)
    g_assert_cmphex (get_color (back, 0, (IsoCell){ (int) alpha, 0, 0 }), ==, alpha << 24 | 0x80c0ff);
}

static void
test_a_far_map_moves_into_the_world (void)
{
  static const struct
  {
    IsoCell from, to, new_from;
    const char *warning;
  } cases[] = {
    { { -1000, -1000, -1000 }, { 999, 999, 999 }, { -1000, -1000, -1000 }, NULL },
    { { 5000, 3, 1 }, { 5000, 4, 1 }, { 0, 3, 1 }, "moved by -5000, 0, 0" },
    { { 2, -32768, 1000 }, { 3, -30769, 1023 }, { 2, -1000, -12 }, "moved by 0, 31768, -1012" },
    { { 0, 0, 0 }, { 2000, 0, 0 }, { -1000, 0, 0 }, "lies outside" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IsoDraft) draft = iso_test_draft_new ();
      g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (IsoMap) map = NULL, back = NULL;

      iso_test_put (draft, cases[i].from, ISO_FACES_CUBE, ISO_TEST_ROCK);
      iso_test_put (draft, cases[i].to, ISO_FACES_CUBE, ISO_TEST_SAND);
      map = iso_test_commit (draft);
      back = round_trip (map);
      g_assert_cmpuint (iso_map_count_cells (back), ==, 2);
      g_assert_cmphex (get_color (back, 0, cases[i].new_from), ==, iso_map_get_color (map, ISO_TEST_ROCK));
      iso_format_list_losses (&iso_format_vox, map, &(IsoJob){ .warnings = losses });
      if (cases[i].warning)
        iso_assert_contains ((char *) losses->pdata[losses->len - 1], cases[i].warning);
      else
        g_assert_cmpuint (losses->len, ==, 0);
    }
}

static void
test_many_colors_get_near_ones (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (IsoMap) map = NULL;
  g_autoptr (IsoMap) back = NULL;

  for (int i = 0; i < 512; i++)
    iso_test_put (draft, (IsoCell){ i, 0, 0 }, ISO_FACES_CUBE,
                  iso_draft_add_material (draft, &(IsoMaterial){ "shade", 0xff000000 | i / 2 << 8 | i % 2 }));
  map = iso_test_commit (draft);
  iso_format_list_losses (&iso_format_vox, map, &(IsoJob){ .warnings = losses });
  g_assert_cmpuint (losses->len, ==, 1);
  back = round_trip (map);
  for (int i = 0; i < 512; i++)
    g_assert_cmpint (ABS ((int) (get_color (back, 0, (IsoCell){ i, 0, 0 }) >> 8 & 0xff) - i / 2), <=, 1);
}

static void
test_corpus (void)
{
  /* The visible voxels. In test.vox, 1,600 more fall on cells that are taken. */
  static const struct
  {
    const char *name;
    guint64 n_visible;
  } files[] = {
    { "bevy_vox_scene/deer.vox", 355 }, { "bevy_vox_scene/test.vox", 16188 },
    { "dot_vox/axes.vox", 12452 },      { "dot_vox/placeholder.vox", 4 },
    { "mmmm/obj_house1.vox", 69542 },   { "mmmm/scene_store3.vox", 14928 },
    { "mmmm/scene_sumo.vox", 21910 },
  };
  g_autofree char *folder = iso_test_find_shared ("corpus/vox");

  for (gsize i = 0; folder && i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i].name, NULL);
      g_autoptr (IsoMap) map = iso_format_load (path, NULL, NULL, NULL);
      guint64 n_visible = 0;

      g_assert_nonnull (map);
      for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
        n_visible +=
            iso_map_get_layer (map, layer)->visible ? iso_cells_count (iso_map_get_cells (map, layer)) : 0;
      g_assert_cmpuint (n_visible, ==, files[i].n_visible);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/vox/reverses-y", test_reverses_y);
  g_test_add_func ("/vox/default-palette", test_default_palette);
  g_test_add_func ("/vox/scene-graph", test_scene_graph);
  g_test_add_func ("/vox/refuses-bad-graphs", test_refuses_bad_graphs);
  g_test_add_func ("/vox/refuses-every-truncation", test_refuses_every_truncation);
  g_test_add_func ("/vox/round-trip", test_round_trip);
  g_test_add_func ("/vox/only-materials-are-translucent", test_only_materials_are_translucent);
  g_test_add_func ("/vox/every-alpha-comes-back", test_every_alpha_comes_back);
  g_test_add_func ("/vox/a-far-map-moves-into-the-world", test_a_far_map_moves_into_the_world);
  g_test_add_func ("/vox/many-colors-get-near-ones", test_many_colors_get_near_ones);
  g_test_add_func ("/vox/corpus", test_corpus);
  return g_test_run ();
}
