/* The rule of which folder may use which, as build-aux/check-includes holds it. */
#include "iso-test.h"

#define CHECK                                                                                                \
  ISO_COMMAND ("/usr/bin/python3", g_test_get_filename (G_TEST_DIST, "build-aux/check-includes", NULL))

static void
test_the_source_keeps_the_rule (void)
{
  iso_test_run_well (NULL, CHECK);
}

static void
test_planted_includes_are_found (void)
{
  static const struct
  {
    const char *file, *text, *complaint;
  } plants[] = {
    { "src/model/a.c", "#include \"iso-document.h\"", "src/model may not use src/edit" },
    { "src/sheets/a.c", "#include \"iso-renderer.h\"", "src/sheets may not use src/render" },
    { "src/edit/a.c", "#include \"private/iso-secret.h\"", "iso-secret.h, which is private" },
    { "src/cli/a.c", "#include <iso-tiled.h>", "iso-tiled.h, which is private" },
    { "src/tools/a.c", "#include <gtk/gtk.h>", "only src/app may use GTK" },
    { "src/app/files/a.c", "#include \"../iso-window.h\"", "src/app/files may not use src/app" },
    { "src/app/attic/a.c", "", "attic/a.c is in a folder with no row" },
    { "src/app/base/iso-accessible.c", "#include \"iso-commands.h\"", "in a circle" },
  };
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();

  iso_test_run_well (NULL, ISO_COMMAND ("cp", "-r", "src", folder));
  iso_test_run_well (folder, ISO_COMMAND ("install", "-D", "/dev/null", "src/model/private/iso-secret.h"));
  iso_test_run_well (folder, ISO_COMMAND ("mkdir", "src/app/attic"));
  for (gsize i = 0; i < G_N_ELEMENTS (plants); i++)
    iso_test_write (folder, plants[i].file, plants[i].text);

  g_auto (IsoTestRun) run = iso_test_run (folder, CHECK);

  g_assert_cmpint (run.status, ==, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (plants); i++)
    iso_assert_contains (run.err, plants[i].complaint);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/includes/the-source-keeps-the-rule", test_the_source_keeps_the_rule);
  g_test_add_func ("/includes/planted-includes-are-found", test_planted_includes_are_found);
  return g_test_run ();
}
