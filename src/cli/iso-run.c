#include "iso-run.h"

#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_DELAY (300 * G_TIME_SPAN_MILLISECOND)

struct IsoRun
{
  const IsoSubcommand *subcommand;
  GStrv arguments;
  const char *const *operands;
  IsoJob job;
  const char *label;
  gint64 next_report;
  gboolean shows_progress;
};

/* The signal that asked the program to stop, or 0. */
static volatile sig_atomic_t interruption;

static void
note_interruption (int number)
{
  interruption = number;
}

/* While a job runs, a signal cancels it, so that it removes its temporary files. A second one ends the
 * program. */
static void
catch_interruptions (gboolean catches)
{
  static const int numbers[] = { SIGINT, SIGTERM, SIGHUP };
  struct sigaction action = { .sa_handler = catches ? note_interruption : SIG_DFL,
                              .sa_flags = SA_RESETHAND | SA_RESTART },
                   old;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
      sigaction (numbers[i], &action, NULL);
}

IsoExit
iso_run_subcommand (const IsoSubcommand *subcommand, char **arguments)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  IsoRun self = { subcommand, g_strdupv (arguments), .job = { cancellable, .warnings = warnings } };
  IsoExit status = subcommand->run (&self);

  if (fflush (stdout) != 0 || ferror (stdout))
    status = iso_run_fail (&self, _ ("The results could not be written."));
  g_strfreev (self.arguments);
  if (interruption)
    raise (interruption);
  return status;
}

static void G_GNUC_PRINTF (1, 0) print_message (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);

  fprintf (stderr, "isofacet-cli: %s\n", message);
}

IsoExit
iso_run_fail (IsoRun *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_message (format, arguments);
  va_end (arguments);
  return ISO_EXIT_FAILURE;
}

IsoExit
iso_run_fail_usage (IsoRun *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_message (format, arguments);
  va_end (arguments);
  fprintf (stderr, _ ("Try “isofacet-cli %s --help”.\n"), self->subcommand->name);
  return ISO_EXIT_USAGE;
}

gboolean
iso_run_parse (IsoRun *self, const GOptionEntry *options, guint n_operands)
{
  g_autoptr (GOptionContext) context = g_option_context_new (self->subcommand->operands);
  g_autofree char *name = g_strconcat ("isofacet-cli ", self->subcommand->name, NULL);
  g_autoptr (GError) error = NULL;

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (self->subcommand->summary));
  if (options)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &self->arguments, &error))
    return !iso_run_fail_usage (self, "%s", error->message);
  self->operands = (const char *const *) self->arguments + 1;
  self->operands += g_strcmp0 (self->operands[0], "--") == 0;
  return g_strv_length ((GStrv) self->operands) == n_operands
         || !iso_run_fail_usage (self, _ ("Usage: %s %s"), name, self->subcommand->operands);
}

const char *
iso_run_get_operand (const IsoRun *self, guint index)
{
  return self->operands[index];
}

gboolean
iso_run_parse_integers (IsoRun *self, const char *option, const char *text, const char *form, gint64 *values)
{
  g_auto (GStrv) names = g_strsplit (form, ",", -1);
  g_auto (GStrv) parts = g_strsplit (text ? text : "", ",", -1);
  gboolean is_sound = g_strv_length (parts) == g_strv_length (names);

  for (guint i = 0; is_sound && parts[i]; i++)
    is_sound = g_ascii_string_to_signed (g_strstrip (parts[i]), 10, -G_GINT64_CONSTANT (999999999999999),
                                         G_GINT64_CONSTANT (999999999999999), &values[i], NULL);
  return is_sound || !iso_run_fail_usage (self, _ ("%s needs %s, in whole numbers."), option, form);
}

static void
report_progress (double fraction, gpointer data)
{
  IsoRun *self = data;

  if (interruption)
    g_cancellable_cancel (self->job.cancellable);
  if (g_get_monotonic_time () < self->next_report)
    return;
  self->next_report = g_get_monotonic_time () + PROGRESS_DELAY / 3;
  self->shows_progress = TRUE;
  fprintf (stderr, "\r%s %3d%%", self->label, (int) (100 * fraction));
}

IsoJob *
iso_run_begin_job (IsoRun *self, const char *label)
{
  self->label = label;
  self->next_report = isatty (STDERR_FILENO) ? g_get_monotonic_time () + PROGRESS_DELAY : G_MAXINT64;
  self->job.progress = report_progress;
  self->job.progress_data = self;
  catch_interruptions (TRUE);
  return &self->job;
}

void
iso_run_end_job (IsoRun *self)
{
  catch_interruptions (FALSE);
  if (self->shows_progress)
    fputs ("\r\033[K", stderr);
  self->shows_progress = FALSE;
  for (guint i = 0; i < self->job.warnings->len; i++)
    iso_run_fail (self, _ ("warning: %s"), (const char *) self->job.warnings->pdata[i]);
  g_ptr_array_set_size (self->job.warnings, 0);
}

IsoMap *
iso_run_load (IsoRun *self, const char *path, const IsoFormat **format)
{
  g_autoptr (GError) error = NULL;
  IsoMap *map = iso_format_load (path, format, iso_run_begin_job (self, _ ("Reading")), &error);

  iso_run_end_job (self);
  if (!map)
    iso_run_fail (self, "%s", error->message);
  return map;
}
