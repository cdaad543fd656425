#include "iso-format.h"
#include "iso-json-parse.h"
#include "iso-map-text.h"
#include "iso-test.h"

static const char plain[] =
    "{\n"
    "  \"format\": \"isofacet\",\n"
    "  \"version\": 1,\n"
    "  \"materials\": [{ \"name\": \"café\", \"color\": \"#6aa84f\" }],\n"
    "  \"tiles\": [{ \"id\": 1, \"faces\": 527, \"material\": \"café\" }, { \"id\": 2, \"faces\": 1 }],\n"
    "  \"layers\": [{ \"name\": \"a\", \"blocks\": [{ \"x\": 0, \"y\": 0, \"z\": 0, \"rows\": [\"1 2\", \"0 "
    "1\"] }] }],\n"
    "  \"objects\": [{ \"kind\": \"start\", \"position\": [0.5, 0.5, 0], \"facing\": \"se\" }]\n"
    "}\n";

static IsoMap *
read_text (const char *text, gssize length, GPtrArray *warnings, GError **error)
{
  g_autoptr (IsoSource) source = iso_source_new ("m.json", text, length < 0 ? strlen (text) : (gsize) length);

  return iso_format_read (source, NULL, &(IsoJob){ .warnings = warnings }, error);
}

static char *
rewrite (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoMap) map = read_text (text, -1, NULL, &error);

  g_assert_no_error (error);
  return iso_map_to_text (map);
}

static char *
vary (const char *from, const char *to)
{
  GString *text = g_string_new (plain);

  g_assert_cmpuint (g_string_replace (text, from, to, 0), >, 0);
  return g_string_free (text, FALSE);
}

static void
test_ordinary_variations_read_the_same (void)
{
  static const char *const changes[][2] = {
    { "{\n  \"format", "\xef\xbb\xbf{\n  \"format" },
    { "\n", "\r\n" },
    { ": ", "\t:\n " },
    { "527", "527.0" },
    { "527", "5.27e2" },
    { "#6aa84f", "#6AA84FFF" },
    { "\"se\"", "\"SE\"" },
    { "\"faces\"", "\"Faces\"" },
    { "\"blocks\"", "\"BLOCKS\"" },
    { "\"material\": \"café\"", "\"material\": \"Cafe\\u0301\"" },
    { "\"1 2\"", "\"  1\\t 2.0 \"" },
    { "\"0 1\"", "[0, 1.0, 0]" },
    { "\"x\": 0, \"y\": 0, \"z\": 0, \"rows\": [\"1 2\", \"0 1\"]",
      "\"rows\": [\"1 2\", \"0 1\"], \"z\": 0, \"y\": -0, \"x\": 0" },
    { "[{ \"x\"", "[{ \"x\": 1, \"y\": 0, \"z\": 0, \"rows\": [\"1\", \"2\"] }, { \"x\"" },
    { "\"faces\": 1 }", "\"faces\": 1, \"name\": null }" },
  };
  g_autofree char *expected = rewrite (plain);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *text = vary (changes[i][0], changes[i][1]);
      g_autofree char *result = rewrite (text);

      g_assert_cmpstr (result, ==, expected);
    }
}

static void
test_wrong_files_are_refused_by_name (void)
{
  static const char *const faults[][3] = {
    { "527", "1024", "m.json:5: tiles[0].faces: Expected a whole number from 0 to 1023, but found 1024" },
    { "527", "5.7", "tiles[0].faces" },
    { "527", "\"527\"", "tiles[0].faces" },
    { "527", "NaN", "m.json:5: NaN" },
    { "527", "1e999", "out of range" },
    { "\"0 1\"", "\"0 9\"", "m.json:6: layers[0].blocks[0].rows[1]: Unknown tile id 9" },
    { "\"0 1\"", "\"0,1\"", "rows[1]: Expected tile ids" },
    { "\"0 1\"", "\"0 -1\"", "Unknown tile id -1" },
    { "\"0 1\"", "[0, true]", "rows[1][1]" },
    { "\"id\": 2", "\"id\": 1", "tiles[1]: The tile id 1 is repeated" },
    { "\"material\": \"café\"", "\"material\": \"tea\"", "Unknown material “tea”" },
    { "\"faces\": 1 }", "\"faces\": 1, \"face_materials\": { \"wall\": \"café\" } }", "face “wall”" },
    { "\"faces\": 1 }", "\"faces\": 1, \"faces\": 2 }", "Duplicate key" },
    { "\"faces\": 1 }", "\"faces\": 1, }", "trailing comma" },
    { "\"version\": 1", "\"version\": 2", "newer" },
    { "\"version\": 1,", "\"version\": 1, // note", "m.json:3: JSON does not allow comments" },
    { "  \"tiles\"", "<<<<<<< HEAD\n  \"tiles\"", "m.json:5: This is a merge conflict" },
    { "\"x\": 0", "\"x\": 32767", "limit" },
    { "\"z\": 0", "\"z\": 1024", "blocks[0].z" },
    { "\"start\"", "\"box\"", "objects[0]: The key “size” is missing" },
    { "[0.5, 0.5, 0]", "[0.5, 0.5]", "objects[0].position" },
    { "#6aa84f", "green", "materials[0].color" },
    { "isofacet", "other", "format" },
    { "527", "527.", "m.json:5: Expected a digit" },
    { "527", "5e", "m.json:5: Expected a digit" },
    { "527", "-01", "leading zero" },
    { "\"0 1\"", "[0+1]", "m.json:6: Expected a comma or ]" },
    { "\"a\"", "\"a\\q\"", "m.json:6: Invalid escape" },
    { "\"a\"", "\"\\ud83d\"", "surrogate" },
    { "\"a\"", "\"\\ude00\"", "surrogate" },
    { "\"0 1\"", "\"0\\q1\"", "rows[1]" },
    { "\"1 2\",", "\"1 2\"", "m.json:6: Expected a comma or ]" },
    { "\"x\":", "\"x\"", "m.json:6: Expected a colon" },
    { "é", "\xe9", "UTF-8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *text = vary (faults[i][0], faults[i][1]);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (text, -1, NULL, &error));
      iso_assert_contains (error->message, faults[i][2]);
    }
}

static void
test_cut_wide_and_deep_text_is_refused (void)
{
  gsize size;
  g_autofree char *wide = g_convert (plain, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autofree char *deep = g_strnfill (100000, '[');
  g_autoptr (GError) error = NULL;

  for (gsize length = 0; length < strlen (plain) - 1; length++)
    g_assert_null (read_text (plain, length, NULL, NULL));
  g_assert_null (read_text (wide, size, NULL, &error));
  iso_assert_contains (error->message, "UTF-16");
  g_clear_error (&error);
  g_assert_null (read_text (deep, -1, NULL, &error));
  g_assert_error (error, ISO_ERROR, ISO_ERROR_LIMIT);
}

/* Each line of the file that holds a whole record is in the form in which it is written. */
static void
test_every_key_survives (void)
{
  const char *text =
      iso_test_read (g_test_get_filename (G_TEST_DIST, "tests/fuzz/seeds/map-everything.json", NULL));
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (IsoMap) map = read_text (text, -1, warnings, NULL);
  g_autofree char *saved = iso_map_to_text (map);
  g_autofree char *again = rewrite (saved);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_assert_cmpuint (warnings->len, ==, 5);
  g_assert_cmpstr (again, ==, saved);
  for (char **line = lines; *line; line++)
    if (g_str_has_prefix (*line, "    { ") && !strstr (*line, "blocks") && !strstr (*line, "properties"))
      iso_assert_contains (saved, *line);
  iso_assert_contains (saved, "\"mood\": \"calm\"");
  iso_assert_contains (saved, "\"list\": [ 1, 2.50, null ]");
  iso_assert_contains (saved, "\"copy_of\": 1, \"copy_turn\": 1");
  iso_assert_contains (
      saved,
      "\"lower_in_areas\": [2, -5],\n      \"open\": true,\n      \"over\": true,\n      \"opacity\": 0.5");
  iso_assert_contains (saved, "\"depth\": 4");
}

/* The value at the JSON pointer @where in @text, on one line. */
static char *
dup_value (const char *text, const char *where)
{
  g_autoptr (json_object) root = iso_json_from_text (text);
  json_object *value;

  g_assert_cmpint (json_pointer_get (root, where, &value), ==, 0);
  return iso_json_to_text (value);
}

/* Data that is shaped like the format itself, in each place where a file can hold the user's own. */
static void
test_own_data_survives_anywhere (void)
{
  static const char *const values[] = {
    "{ \"layers\": { \"blocks\": [ \"stone\", \"dirt\" ] } }",
    "[ { \"blocks\": [ 1 ] } ]",
    "{ \"blocks\": { \"rows\": [ \"1\" ] } }",
    "{ \"layers\": [ { \"blocks\": [ [ 2.50 ] ] } ] }",
    "\"a\\\"]\"",
  };
  static const struct
  {
    const char *after, *key, *object;
  } places[] = {
    { "\"version\": 1,", "properties", "" },
    { "\"version\": 1,", "mine", "" },
    { "\"version\": 1,", "Layers", "" },
    { "\"level_height\": 7,", "mine", "/grid" },
    { "\"cell_width\": 3,", "mine", "/sheets/0" },
    { "\"sound\": \"soft\",", "layers", "/materials/0" },
    { "\"tree\",", "mine", "/sprites/0" },
    { "\"rect\": [4, 0, 4, 4],", "mine", "/sprites/0/turns/1" },
    { "\"rect\": [0, 2, 4, 2],", "mine", "/sprites/0/low" },
    { "\"hut\",", "mine", "/styles/0" },
    { "\"id\": 7,", "properties", "/tiles/1" },
    { "\"depth\": 4,", "properties", "/layers/0" },
    { "\"depth\": 4,", "Blocks", "/layers/0" },
    { "\"z\": -1,", "note", "/layers/0/blocks/0" },
    { "\"z\": -1,", "Rows", "/layers/0/blocks/0" },
    { "\"x\": -2,", "note", "/layers/0/blocks/3" },
    { "\"pushable\": true,", "mine", "/objects/0" },
  };
  g_autoptr (GString) seed = g_string_new (
      iso_test_read (g_test_get_filename (G_TEST_DIST, "tests/fuzz/seeds/map-everything.json", NULL)));

  g_string_replace (seed, "\"properties\": { \"title", "\"other\": { \"title", 1);
  g_string_replace (seed, "\"level_height\": 7", "\"level_height\": 7, \"last\": 0", 1);
  g_string_replace (seed, "\"soft\"", "\"soft\", \"last\": 0", 1);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (values); j++)
      {
        g_autoptr (GString) text = g_string_new (seed->str);
        g_autofree char *member =
            g_strdup_printf ("%s \"%s\": %s,", places[i].after, places[i].key, values[j]);
        g_autofree char *where = g_strdup_printf ("%s/%s", places[i].object, places[i].key);
        g_autofree char *saved = NULL, *again = NULL, *found = NULL;

        g_assert_cmpuint (g_string_replace (text, places[i].after, member, 1), ==, 1);
        saved = rewrite (text->str);
        again = rewrite (saved);
        found = dup_value (saved, where);
        g_assert_cmpstr (found, ==, values[j]);
        g_assert_cmpstr (again, ==, saved);
      }
}

static void
test_keys_of_blocks_stay_at_their_corner (void)
{
  g_autofree char *text =
      vary ("[{ \"x\"", "[{ \"x\": 5, \"y\": 0, \"z\": 0, \"rows\": [\"1\"], \"b\": 2 }, "
                        "{ \"x\": 0, \"y\": 0, \"z\": 0, \"rows\": [], \"a\": 1 }, { \"c\": 3, \"x\"");
  g_autofree char *saved = rewrite (text);

  iso_assert_contains (saved,
                       "{ \"x\": 0, \"y\": 0, \"z\": 0, \"a\": 1, \"rows\": [\n          \"1 2 0 0 0 1\",");
  iso_assert_contains (saved, "{ \"x\": 0, \"y\": 0, \"z\": 0, \"c\": 3, \"rows\": [] },");
  iso_assert_contains (saved, "{ \"x\": 5, \"y\": 0, \"z\": 0, \"b\": 2, \"rows\": [] }\n");
}

/* Tiled's class values and lists can hold any keys too. */
static void
test_tiled_properties_are_not_cells (void)
{
  g_autoptr (IsoMap) map = read_text (
      "{ \"type\": \"map\", \"orientation\": \"isometric\", \"width\": 1, \"height\": 1, \"tilewidth\": 64, "
      "\"tileheight\": 32,"
      " \"tilesets\": [], \"layers\": [], \"properties\": [{ \"name\": \"soil\", \"type\": \"class\","
      " \"value\": { \"layers\": { \"data\": \"clay\" } } }] }",
      -1, NULL, NULL);

  g_assert_cmpstr (iso_map_get_properties (map), ==, "{ \"soil\": { \"layers\": { \"data\": \"clay\" } } }");
}

static void
test_generated_maps_come_back (void)
{
  for (IsoTestMap kind = 0; kind < ISO_TEST_N_MAPS; kind++)
    {
      g_autoptr (IsoMap) map = iso_test_generate (kind, 70, 9, TRUE);
      g_autofree char *text = iso_map_to_text (map);
      g_autoptr (IsoMap) read = iso_map_from_text (text, "text", NULL);
      g_autofree char *again = iso_map_to_text (read);

      iso_test_assert_same_cells (map, read);
      g_assert_true (g_str_equal (text, again));
    }
}

/* A file may leave out the cell size of a sheet that only sprites use. */
static void
test_any_sheet_can_texture_a_material (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoImage) image = iso_image_new (6, 4);
  IsoSheetId sheet = iso_test_add_sheet (draft, "uncut", image, 0, 0);
  g_autoptr (IsoMap) map = NULL;
  g_autoptr (IsoImage) texture = NULL;
  g_autofree char *text = NULL;
  g_autofree char *again = NULL;

  iso_draft_set_material (draft, ISO_TEST_SAND, &(IsoMaterial){ "sand", ISO_COLOR_WHITE, sheet });
  map = iso_test_commit (draft);
  text = iso_map_to_text (map);
  again = rewrite (text);
  texture = iso_map_cut_texture (map, ISO_TEST_SAND);
  g_assert_cmpstr (again, ==, text);
  g_assert_true (iso_image_equal (texture, image));
}

static void
test_one_cell_changes_one_line (void)
{
  g_autoptr (IsoMap) map = read_text (plain, -1, NULL, NULL);
  g_autofree char *before = iso_map_to_text (map);
  g_auto (GStrv) old_lines = g_strsplit (before, "\n", -1);

  for (int i = 2; i < 32; i += 7)
    {
      g_autoptr (IsoDraft) draft = iso_draft_new (map);
      g_autoptr (IsoMap) painted = NULL;
      g_autofree char *after = NULL;
      g_auto (GStrv) lines = NULL;
      guint n_changed = 0;

      iso_cells_set (iso_draft_edit_cells (draft, 0), (IsoCell){ i, 33 - i, 0 }, 1);
      painted = iso_test_commit (draft);
      after = iso_map_to_text (painted);
      lines = g_strsplit (after, "\n", -1);
      g_assert_cmpuint (g_strv_length (lines), ==, g_strv_length (old_lines));
      for (guint j = 0; lines[j]; j++)
        n_changed += !g_str_equal (lines[j], old_lines[j]);
      g_assert_cmpuint (n_changed, ==, 1);
    }
}

static void
test_arrays_of_masks_open (void)
{
  g_autoptr (IsoMap) rows = read_text ("[[527, 1], [], [0, 32]]", -1, NULL, NULL),
                     levels = read_text ("[[], [[0], [0, 0, 5]]]", -1, NULL, NULL);

  g_assert_cmpuint (iso_test_get_faces (rows, (IsoCell){ 1, 2, 0 }), ==, 32);
  g_assert_cmpuint (iso_test_get_faces (levels, (IsoCell){ 2, 1, 1 }), ==, 5);
  g_assert_null (read_text ("[[1024]]", -1, NULL, NULL));
  g_assert_null (read_text ("[[1], [[1]]]", -1, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/native/ordinary-variations-read-the-same", test_ordinary_variations_read_the_same);
  g_test_add_func ("/native/wrong-files-are-refused-by-name", test_wrong_files_are_refused_by_name);
  g_test_add_func ("/native/cut-wide-and-deep-text-is-refused", test_cut_wide_and_deep_text_is_refused);
  g_test_add_func ("/native/every-key-survives", test_every_key_survives);
  g_test_add_func ("/native/own-data-survives-anywhere", test_own_data_survives_anywhere);
  g_test_add_func ("/native/keys-of-blocks-stay-at-their-corner", test_keys_of_blocks_stay_at_their_corner);
  g_test_add_func ("/native/tiled-properties-are-not-cells", test_tiled_properties_are_not_cells);
  g_test_add_func ("/native/generated-maps-come-back", test_generated_maps_come_back);
  g_test_add_func ("/native/any-sheet-can-texture-a-material", test_any_sheet_can_texture_a_material);
  g_test_add_func ("/native/one-cell-changes-one-line", test_one_cell_changes_one_line);
  g_test_add_func ("/native/arrays-of-masks-open", test_arrays_of_masks_open);
  return g_test_run ();
}
