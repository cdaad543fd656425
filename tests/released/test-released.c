/* Maps that released versions saved open whole, and look and walk as they did then, also after another save.
 * The answers are those of the released program: see `record`. Never record them again. */
#include "iso-json.h"
#include "iso-test.h"
#include <gdk-pixbuf/gdk-pixbuf.h>

#define CLI g_test_get_filename (G_TEST_BUILT, "src/cli/isofacet-cli", NULL)

/* The columns of answers.tsv. */
enum
{
  MAP,
  COMMAND,
  OPTIONS,
  ANSWER,
  N_COLUMNS,
};

static char *
hash_picture (const char *path)
{
  g_autoptr (GdkPixbuf) read = gdk_pixbuf_new_from_file (path, NULL);
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_add_alpha (read, FALSE, 0, 0, 0);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *size =
      g_strdup_printf ("%dx%d", gdk_pixbuf_get_width (read), gdk_pixbuf_get_height (read));
  guint length;
  guchar *pixels = gdk_pixbuf_get_pixels_with_length (picture, &length);

  for (guint i = 0; i < length; i += 4)
    if (pixels[i + 3] == 0)
      memset (&pixels[i], 0, 4);
  g_checksum_update (sum, (const guchar *) size, -1);
  g_checksum_update (sum, pixels, length);
  return g_strdup (g_checksum_get_string (sum));
}

static void
assert_answer (const char *folder, const char *map, char **row)
{
  gboolean draws = g_str_equal (row[COMMAND], "render");
  g_autofree char *line =
      g_strjoin (" ", "cli", row[COMMAND], map, row[OPTIONS], draws ? "-o out.png" : NULL, NULL);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_auto (IsoTestRun) run = { 0 };
  g_autofree char *answer = NULL;
  guint n_lines = 0;

  g_test_message ("%s", line);
  g_free (words[0]);
  words[0] = g_strdup (CLI);
  run = iso_test_run (folder, (const char *const *) words);
  if (g_str_equal (row[COMMAND], "info"))
    {
      iso_assert_contains (run.out, row[ANSWER]);
      return;
    }
  for (const char *at = run.out; *at; at++)
    n_lines += *at == '\n';
  g_assert_cmpint (run.status, ==, !draws && n_lines == 0);
  answer = draws ? hash_picture (iso_test_path (folder, "out.png")) : g_strdup_printf ("%u", n_lines);
  g_assert_cmpstr (answer, ==, row[ANSWER]);
}

/* All that @old holds, @new holds in the same place. It may hold more. */
static void
assert_holds (json_object *new, json_object *old, const char *key)
{
  json_object_iter member;

  if (json_object_is_type (old, json_type_object))
    json_object_object_foreachC (old, member)
        assert_holds (json_object_object_get (new, member.key), member.val, member.key);
  else if (json_object_is_type (old, json_type_array) && json_object_is_type (new, json_type_array))
    for (gsize i = 0; i < MAX (json_object_array_length (old), json_object_array_length (new)); i++)
      assert_holds (json_object_array_get_idx (new, i), json_object_array_get_idx (old, i), key);
  else if (!json_object_equal (new, old))
    g_error ("“%s” was %s, and is now %s", key, iso_json_peek_text (old), iso_json_peek_text (new));
}

static void
save_again (const char *folder, const char *map)
{
  g_autoptr (json_object) old = NULL;
  g_autoptr (json_object) new = NULL;

  iso_test_run_well (folder, ISO_COMMAND (CLI, "convert", map, "again.json"));
  if (!g_str_has_suffix (map, ".json"))
    return;
  old = iso_json_from_text (iso_test_read (iso_test_path (folder, map)));
  new = iso_json_from_text (iso_test_read (iso_test_path (folder, "again.json")));
  g_assert_true (json_object_is_type (old, json_type_object));
  assert_holds (new, old, map);
}

static void
test_release (gconstpointer name)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autofree char *source = g_test_build_filename (G_TEST_DIST, "tests/released", name, ".", NULL);
  g_auto (GStrv) lines = NULL;
  g_autofree char *saved = NULL;

  iso_test_run_well (NULL, ISO_COMMAND ("cp", "-r", "--no-preserve=mode", source, folder));
  lines = g_strsplit (iso_test_read (iso_test_path (folder, "answers.tsv")), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 1);
  for (char **line = lines; **line; line++)
    {
      g_auto (GStrv) row = g_strsplit (*line, "\t", -1);

      g_assert_cmpuint (g_strv_length (row), ==, N_COLUMNS);
      if (g_strcmp0 (saved, row[MAP]) != 0)
        {
          g_free (saved);
          save_again (folder, saved = g_strdup (row[MAP]));
        }
      assert_answer (folder, row[MAP], row);
      assert_answer (folder, "again.json", row);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/released/version-1", "version-1", test_release);
  return g_test_run ();
}
