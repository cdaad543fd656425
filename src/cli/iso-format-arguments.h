/* The options that formats declare, as they are typed on the command line. */
#pragma once

#include "iso-export-plan.h"
#include "iso-run.h"

/* Start from zeros, but for any entries of the command's own. */
typedef struct
{
  GOptionEntry entries[ISO_MAX_FORMAT_OPTIONS + 1]; /* For iso_run_parse(). */
  struct
  {
    gboolean is_on;
    char *text;
  } typed[ISO_MAX_FORMAT_OPTIONS]; /* What it finds for each entry. */
  char *descriptions[ISO_MAX_FORMAT_OPTIONS];
} IsoFormatArguments;

/* Adds an entry for each option of @format whose name is new. @is_one_of_many has the help say which formats
 * an option is for. */
void iso_format_arguments_offer (IsoFormatArguments *self, const IsoFormat *format, gboolean is_one_of_many);
/* Sets the options that were typed in @plan. If one is bad, or is not of the plan's format, it says why. */
IsoExit iso_format_arguments_read (const IsoFormatArguments *self, IsoRun *run, IsoExportPlan *plan);
void iso_format_arguments_clear (IsoFormatArguments *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IsoFormatArguments, iso_format_arguments_clear)
