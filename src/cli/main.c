#include "iso-run.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

static const IsoSubcommand *const subcommands[] = { &iso_subcommand_render, &iso_subcommand_convert,
                                                    &iso_subcommand_info, &iso_subcommand_check,
                                                    &iso_subcommand_path };

static void
print_extensions (FILE *stream, const char *heading, gboolean is_written)
{
  fputs (heading, stream);
  for (const IsoFormat *const *format = iso_format_list (); *format; format++)
    if (is_written ? (*format)->write != NULL : (*format)->read != NULL)
      fprintf (stream, "\n  .%-6s %s", (*format)->extensions[0], _ ((*format)->title));
  fputs ("\n\n", stream);
}

static void
print_help (FILE *stream)
{
  fputs (_ ("Usage: isofacet-cli COMMAND [OPTION…] FILE…\n\nCommands:\n"), stream);
  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    fprintf (stream, "  %-8s %s\n", subcommands[i]->name, _ (subcommands[i]->summary));
  fputs ("\n", stream);
  print_extensions (stream, _ ("It reads these formats, and tells them by their content:"), FALSE);
  print_extensions (stream, _ ("It converts to these:"), TRUE);
  fputs (_ ("For a command’s options, try “isofacet-cli COMMAND --help”.\n"), stream);
}

int
main (int argc, char **argv)
{
  const char *name = argc > 1 ? argv[1] : "";

  /* Maps and messages are UTF-8, also where no locale is set, as in many build systems. */
  setlocale (LC_ALL, "");
  if (!g_str_equal (nl_langinfo (CODESET), "UTF-8"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, ISO_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  /* A limit on the size of files then gives an error, as a full disk does. */
  signal (SIGXFSZ, SIG_IGN);

  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    if (g_str_equal (name, subcommands[i]->name))
      return iso_run_subcommand (subcommands[i], argv + 1);
  if (g_str_equal (name, "--version"))
    return puts ("isofacet-cli " ISO_VERSION) < 0;
  if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help"))
    {
      print_help (stdout);
      return ISO_EXIT_SUCCESS;
    }
  if (*name)
    fprintf (stderr, _ ("isofacet-cli: There is no command “%s”.\n\n"), name);
  print_help (stderr);
  return ISO_EXIT_USAGE;
}
