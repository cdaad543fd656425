/* The commands of isofacet-cli, and what they share. Each is one row of the table in main.c. */
#pragma once

#include "iso-format.h"

typedef enum
{
  ISO_EXIT_SUCCESS,
  ISO_EXIT_FAILURE, /* Bad input, or a negative answer. */
  ISO_EXIT_USAGE,
} IsoExit;

/* One run of a command. */
typedef struct IsoRun IsoRun;

typedef struct
{
  const char *name;
  const char *operands; /* For help: "IN OUT". */
  const char *summary;  /* Marked with N_(). */
  IsoExit (*run) (IsoRun *run);
} IsoSubcommand;

extern const IsoSubcommand iso_subcommand_render, iso_subcommand_convert, iso_subcommand_info,
    iso_subcommand_check, iso_subcommand_path;

/* Runs @subcommand, whose name is the first of the arguments. */
IsoExit iso_run_subcommand (const IsoSubcommand *subcommand, char **arguments);

/* Reads the options, with descriptions marked with N_(), and exactly @n_operands file names. It answers
 * --help. On bad usage it says why and returns FALSE. @options may be NULL. */
gboolean iso_run_parse (IsoRun *self, const GOptionEntry *options, guint n_operands);
const char *iso_run_get_operand (const IsoRun *self, guint index);
/* Reads @text, the value of @option, as whole numbers between commas, one for each name in @form ("X,Y,Z").
 * On bad usage, which includes a NULL @text, it says why and returns FALSE. */
gboolean iso_run_parse_integers (IsoRun *self, const char *option, const char *text, const char *form,
                                 gint64 *values);

/* A job that Ctrl+C cancels, and that shows @label and its progress on a terminal. It belongs to the run. */
IsoJob *iso_run_begin_job (IsoRun *self, const char *label);
/* Clears the progress line and prints the job's warnings. */
void iso_run_end_job (IsoRun *self);
/* Reads a map in any format, with progress and warnings. On failure it says why and returns NULL. */
IsoMap *iso_run_load (IsoRun *self, const char *path, const IsoFormat **format);

/* Each prints a line to standard error, after the program's name, and returns the status that it is named
 * for. */
IsoExit iso_run_fail (IsoRun *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
IsoExit iso_run_fail_usage (IsoRun *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
