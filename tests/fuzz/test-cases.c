/* The fuzzer's seeds, which must all be read, and the small inputs that once found a fault. */
#include "exercise.h"

static void
test_folder (gconstpointer name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "tests", "fuzz", name, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint n_cases = 0;

  for (const char *entry; (entry = g_dir_read_name (folder)); n_cases++)
    {
      g_autofree char *file = g_build_filename (path, entry, NULL);
      g_autofree char *data = NULL;
      gsize size;

      g_test_message ("%s", entry);
      g_assert_true (g_file_get_contents (file, &data, &size, NULL));
      g_assert_true (exercise_reader (data, size) || g_str_equal (name, "cases"));
    }
  g_assert_cmpuint (n_cases, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/fuzz/seeds", "seeds", test_folder);
  g_test_add_data_func ("/fuzz/cases", "cases", test_folder);
  return g_test_run ();
}
