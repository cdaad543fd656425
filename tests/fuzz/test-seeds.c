/* The fuzzer's seeds, which must all be read, and every way of cutting each one short. */
#include "exercise.h"

static void
test_seeds (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "tests/fuzz/seeds", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint n_seeds = 0;

  for (const char *entry; (entry = g_dir_read_name (folder)); n_seeds++)
    {
      g_autofree char *file = g_build_filename (path, entry, NULL);
      g_autofree char *data = NULL;
      gsize size;

      g_test_message ("%s", entry);
      g_assert_true (g_file_get_contents (file, &data, &size, NULL));
      g_assert_true (exercise_reader (data, size));
      /* The last byte may be a line break. */
      for (gsize length = 0; length < size - 1; length++)
        g_assert_false (exercise_reader (data, length));
    }
  g_assert_cmpuint (n_seeds, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fuzz/seeds", test_seeds);
  return g_test_run ();
}
