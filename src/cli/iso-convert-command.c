#include "iso-run.h"

#include <glib/gi18n-lib.h>

static IsoExit
convert (IsoRun *run)
{
  g_autoptr (IsoMap) map = NULL;
  g_autoptr (GError) error = NULL;
  const IsoFormat *format;
  IsoJob *job;
  gboolean is_written;

  if (!iso_run_parse (run, NULL, 2))
    return ISO_EXIT_USAGE;
  format = iso_format_for_output (iso_run_get_operand (run, 1));
  if (!format)
    return iso_run_fail_usage (
        run, _ ("%s: The extension names no format that Isofacet writes. “isofacet-cli --help” lists them."),
        iso_run_get_operand (run, 1));
  map = iso_run_load (run, iso_run_get_operand (run, 0), NULL);
  if (!map)
    return ISO_EXIT_FAILURE;
  job = iso_run_begin_job (run, _ ("Writing"));
  iso_format_list_losses (format, map, job);
  is_written = iso_format_save (format, map, iso_run_get_operand (run, 1), job, &error);
  iso_run_end_job (run);
  return is_written ? ISO_EXIT_SUCCESS : iso_run_fail (run, "%s", error->message);
}

const IsoSubcommand iso_subcommand_convert = { "convert", "IN OUT",
                                               N_ ("Write a map in the format that OUT’s extension names"),
                                               convert };
