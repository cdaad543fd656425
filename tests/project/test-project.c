/* The files round the code: desktop data, the schema, the manual's loader, the art and the translations. */
#include "iso-format.h"
#include "iso-test.h"

#define PYTHON "/usr/bin/python3"
#define BUILT(name) g_test_get_filename (G_TEST_BUILT, name, NULL)
#define CLI BUILT ("src/cli/isofacet-cli")

static const char *const samples[] = { "data/samples/castle.json", "data/samples/inn.json",
                                       "data/samples/puzzles.json", "data/samples/village.json",
                                       "tests/fuzz/seeds/map-everything.json" };

static void
test_desktop_data (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  const char *desktop = BUILT ("data/desktop/org.isofacet.Isofacet.desktop"),
             *packages = iso_test_path (folder, "mime/packages");
  g_autofree char *data_dirs = g_strconcat ("XDG_DATA_DIRS=", folder, ":/usr/share", NULL);
  g_auto (IsoTestRun) info = iso_test_run (NULL, ISO_COMMAND (CLI, "info", "--json", samples[0]));
  g_autofree char *padding = g_strnfill (5000, '1');
  g_autofree char *sorted =
      g_strconcat ("{\"format\": \"isofacet\", \"layers\": [{\"blocks\": [], \"name\": \"", padding,
                   "\"}], \"version\": 1}", NULL);
  g_autofree char *late =
      g_strdup_printf ("{\"version\": 1, \"properties\": \"%.3000s\", \"format\": \"isofacet\"}", padding);
  const struct
  {
    const char *text;
    gboolean is_map;
  } files[] = {
    { iso_test_read (g_test_get_filename (G_TEST_DIST, samples[0], NULL)), TRUE },
    { "{\"format\":\"isofacet\",\"version\":1,\"layers\":[]}", TRUE },
    { "\xef\xbb\xbf{\r\n\t\"version\" : 1,\r\n\t\"format\" : \"isofacet\"\r\n}", TRUE },
    { sorted, TRUE },
    { late, TRUE },
    { "{}", FALSE },
    { "{\"name\": \"isofacet\", \"version\": 1, \"format\": \"other\"}", FALSE },
    { info.out, FALSE },
  };

  if (!g_file_test (desktop, G_FILE_TEST_EXISTS))
    {
      g_test_skip ("The editor is not built");
      return;
    }
  iso_test_run_well (NULL, ISO_COMMAND ("desktop-file-validate", desktop));
  iso_test_run_well (NULL, ISO_COMMAND ("appstreamcli", "validate", "--no-net",
                                        BUILT ("data/desktop/org.isofacet.Isofacet.metainfo.xml")));
  iso_test_run_well (NULL, ISO_COMMAND ("xmllint", "--noout", "data/icons/org.isofacet.Isofacet.svg"));
  iso_test_run_well (NULL,
                     ISO_COMMAND ("install", "-D", "-t", packages, "data/desktop/org.isofacet.Isofacet.xml"));
  iso_test_run_well (folder, ISO_COMMAND ("update-mime-database", "mime"));
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_auto (IsoTestRun) typed =
          iso_test_run (NULL, ISO_COMMAND ("env", data_dirs, "gio", "info", "-a", "standard::content-type",
                                           iso_test_write (folder, "a.json", files[i].text)));

      iso_assert_contains (typed.out, files[i].is_map ? "application/x-isofacet+json" : "application/json");
    }
}

static int
validate (const char *path)
{
  g_auto (IsoTestRun) run = iso_test_run (
      NULL, ISO_COMMAND (PYTHON, "-m", "jsonschema", "-i", path, "data/schema/isofacet.schema.json"));

  g_test_message ("%s: %.300s", path, run.err);
  return run.status;
}

static void
test_maps_fit_the_schema (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  const char *saved = iso_test_path (folder, "saved.json");

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      iso_test_run_well (NULL, ISO_COMMAND (CLI, "convert", samples[i], saved));
      g_assert_cmpint (validate (g_str_has_prefix (samples[i], "data") ? samples[i] : saved), ==, 0);
    }
  g_assert_cmpint (validate (iso_test_write (folder, "bad.json",
                                             "{\"format\": \"isofacet\", \"version\": 1, \"layers\": [], "
                                             "\"tiles\": [{\"id\": 1, \"faces\": 1024}]}")),
                   !=, 0);
}

/* The first block of @language in a page of the manual. */
static char *
extract_code (const char *page, const char *language)
{
  g_autofree char *fence = g_strconcat ("```", language, "\n", NULL);
  const char *code =
      strstr (iso_test_read (g_test_get_filename (G_TEST_DIST, page, NULL)), fence) + strlen (fence);

  return g_strndup (code, strstr (code, "```") - code);
}

static void
test_the_manuals_loader (void)
{
  g_autoptr (IsoTestFolder) folder = iso_test_folder_new ();
  g_autofree char *code = extract_code ("docs/game-code.md", "python"),
                  *example = extract_code ("docs/format.md", "json");
  const char *loader = iso_test_write (folder, "load.py", code);
  const char *maps[] = { iso_test_write (folder, "example.json", example), samples[0], samples[1] };

  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_auto (IsoTestRun) loaded = iso_test_run (NULL, ISO_COMMAND (PYTHON, loader, maps[i]));
      g_auto (IsoTestRun) info = iso_test_run (NULL, ISO_COMMAND (CLI, "info", maps[i]));
      g_auto (GStrv) lines = g_strsplit (loaded.out, "\n", -1);
      g_autofree char *count = g_strdup_printf ("Cells: %u\n", g_strv_length (lines) - 1);

      g_assert_cmpint (loaded.status, ==, 0);
      iso_assert_contains (info.out, count);
      if (i == 0)
        iso_assert_contains (loaded.out, "Ground (1, 0, 0) {'bottom': 'turf', 'wall_se': 'gate'}");
    }
}

static void
test_the_art_is_what_its_script_makes (void)
{
  iso_test_run_well (NULL, ISO_COMMAND (PYTHON, "-B", "build-aux/art/generate.py", CLI, "data", "--check"));
}

static void
test_all_text_is_translated (void)
{
  iso_test_run_well (NULL, ISO_COMMAND (PYTHON, "build-aux/check-translations"));
}

/* What bash offers for @word, after @command unless that is NULL. */
static GStrv
complete (const char *command, const char *word)
{
  static const char script[] = ". data/completion/isofacet-cli; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); "
                               "_isofacet_cli \"$1\"; printf %s \"${COMPREPLY[*]}\"";
  g_auto (IsoTestRun) run = iso_test_run (
      NULL, ISO_COMMAND ("bash", "-c", script, "bash", CLI, command ? command : word, command ? word : NULL));

  return g_strsplit (run.out, " ", -1);
}

static void
assert_documented (const char *name)
{
  static const char *const pages[] = { "data/man/isofacet-cli.1", "docs/command-line.md" };
  g_autofree char *pattern = g_strconcat ("\\Q", name, "\\E(?![\\w-])", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autoptr (GString) text =
          g_string_new (iso_test_read (g_test_get_filename (G_TEST_DIST, pages[i], NULL)));

      g_string_replace (text, "\\-", "-", 0);
      if (!g_regex_match_simple (pattern, text->str, 0, 0))
        g_error ("%s does not mention %s", pages[i], name);
    }
}

static void
test_every_option_is_documented_and_completed (void)
{
  g_auto (GStrv) commands = complete (NULL, "");
  g_auto (GStrv) of_convert = complete ("convert", "--");
  guint n_options = 0;

  /* The first words are --help and --version, and then --help again. */
  for (char **command = commands + 2; *command; command++)
    {
      g_auto (GStrv) options = complete (*command, "--");

      for (char **option = options + 1; *option; option++, n_options++)
        assert_documented (*option);
    }
  g_assert_cmpuint (n_options, >, 10);

  for (const IsoFormat *const *format = iso_format_list (); *format; format++)
    {
      g_autofree char *extension = g_strconcat (".", (*format)->extensions[0], NULL);

      if ((*format)->write)
        assert_documented (extension);
      for (const IsoFormatOption *option = (*format)->options; option && option->name; option++)
        {
          g_autofree char *flag = g_strconcat ("--", option->name, NULL);

          g_assert_true (g_strv_contains ((const char *const *) of_convert, flag));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/project/desktop-data", test_desktop_data);
  g_test_add_func ("/project/maps-fit-the-schema", test_maps_fit_the_schema);
  g_test_add_func ("/project/the-manuals-loader", test_the_manuals_loader);
  g_test_add_func ("/project/the-art-is-what-its-script-makes", test_the_art_is_what_its_script_makes);
  g_test_add_func ("/project/all-text-is-translated", test_all_text_is_translated);
  g_test_add_func ("/project/every-option-is-documented-and-completed",
                   test_every_option_is_documented_and_completed);
  return g_test_run ();
}
