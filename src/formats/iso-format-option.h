/* An option of a format. Its parsing and help on the command line, and its row in the dialog, follow. */
#pragma once

#include "iso-view.h"

/* How many there may be, over all formats. */
#define ISO_MAX_FORMAT_OPTIONS 32

typedef enum
{
  ISO_VALUE_SWITCH,
  ISO_VALUE_NUMBER, /* A whole one. */
  ISO_VALUE_CHOICE,
  ISO_VALUE_SCALE, /* A positive factor. The dialog shows it in percent. */
  ISO_VALUE_COLOR, /* An opaque one, or 0 for none. */
  ISO_VALUE_RECT,  /* Of pixels, or empty for none. The dialog cannot show it. */
} IsoValueKind;

typedef union
{
  gboolean is_on;
  int number; /* Of a choice, its index. */
  double scale;
  IsoColor color;
  IsoScreenRect rect;
} IsoFormatValue;

typedef struct
{
  const char *word;  /* For the command line. */
  const char *label; /* For the dialog, marked with N_(). */
} IsoFormatChoice;

/* The help, the labels and the notice are marked with N_(). */
typedef struct
{
  /* On the command line, without "--". Formats that use the same name share a value, and must declare it
   * alike. */
  const char *name;
  IsoValueKind kind;
  const char *help;
  const char *form; /* What stands for the value in the help: "X,Y,W,H". */

  const char *label; /* Of its row in the dialog. NULL keeps it to the command line. */
  const char *tooltip;
  const char *color_tooltip; /* A colour has a switch, and a button with this. */

  IsoFormatValue initial;
  double least, most;             /* A number is clamped to these. They limit a scale only in the dialog. */
  const IsoFormatChoice *choices; /* Ending in { NULL }. */
  /* Marks a switch that writes several files in place of the one named, and tells of their export. */
  const char *split_notice;
} IsoFormatOption;
