/* convert, and render, which is convert with the format fixed. The options come from the table of formats. */
#include "iso-format-arguments.h"
#include "iso-png.h"

#include <glib/gi18n-lib.h>

static gboolean
is_same_file (const char *a, const char *b)
{
  IsoFileVersion version = iso_file_version_from_path (a);

  return iso_file_version_exists (version)
         && iso_file_version_equal (version, iso_file_version_from_path (b));
}

static IsoExit
write_map (IsoRun *run, const IsoFormat *format, const IsoFormatArguments *arguments, const char *path)
{
  const char *source = iso_run_get_operand (run, 0);
  IsoExportPlan plan = { format };
  IsoExit status = iso_format_arguments_read (arguments, run, &plan);
  g_autoptr (IsoOutput) output = iso_output_new (path);
  g_autoptr (IsoMap) map = NULL;
  g_autoptr (GError) error = NULL;
  IsoJob *job;
  gboolean is_written;

  if (status != ISO_EXIT_SUCCESS)
    return status;
  if (format->get_view && is_same_file (path, source))
    return iso_run_fail (run, _ ("%s: The picture would replace the map itself."), path);
  map = iso_run_load (run, source, NULL);
  if (!map)
    return ISO_EXIT_FAILURE;

  /* Files that take the place of OUT are replaced without a question, as it is. */
  if (iso_export_plan_get_split_notice (&plan))
    iso_output_accept_clashes (output);
  job = iso_run_begin_job (run, format->get_view ? _ ("Drawing") : _ ("Writing"));
  iso_format_list_losses (format, map, job);
  is_written = iso_export_plan_write (&plan, map, output, job, &error) && iso_output_commit (output, &error);
  iso_run_end_job (run);
  return is_written ? ISO_EXIT_SUCCESS : iso_run_fail (run, "%s", error->message);
}

static IsoExit
convert (IsoRun *run)
{
  g_auto (IsoFormatArguments) arguments = { 0 };
  const IsoFormat *format;
  const char *path;

  for (const IsoFormat *const *row = iso_format_list (); *row; row++)
    iso_format_arguments_offer (&arguments, *row, TRUE);
  if (!iso_run_parse (run, arguments.entries, 2))
    return ISO_EXIT_USAGE;
  path = iso_run_get_operand (run, 1);
  format = iso_format_for_output (path);
  if (!format)
    return iso_run_fail_usage (
        run, _ ("%s: The extension names no format that Isofacet writes. “isofacet-cli --help” lists them."),
        path);
  return write_map (run, format, &arguments, path);
}

static IsoExit
render (IsoRun *run)
{
  g_autofree char *path = NULL;
  g_auto (IsoFormatArguments) arguments = {
    .entries = { { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_ ("The PNG file to write"),
                   "OUT.png" } },
  };

  iso_format_arguments_offer (&arguments, &iso_format_png, FALSE);
  if (!iso_run_parse (run, arguments.entries, 1))
    return ISO_EXIT_USAGE;
  if (!path)
    return iso_run_fail_usage (run, _ ("Name the picture with -o OUT.png."));
  return write_map (run, &iso_format_png, &arguments, path);
}

const IsoSubcommand iso_subcommand_convert = { "convert", "IN OUT",
                                               N_ ("Write a map in the format that OUT’s extension names"),
                                               convert };
const IsoSubcommand iso_subcommand_render = { "render", "MAP -o OUT.png", N_ ("Draw a map as a PNG picture"),
                                              render };
