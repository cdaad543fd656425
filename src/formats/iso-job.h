/* What long work reports to whoever started it. Start from `{ 0 }` and set what you want to hear about.
 * Every function that takes a job also takes NULL. */
#pragma once

#include <gio/gio.h>

/* Called on the thread that works, with a fraction from 0 to 1. */
typedef void (*IsoProgressFunc) (double fraction, gpointer data);

typedef struct
{
  GCancellable *cancellable;
  IsoProgressFunc progress;
  gpointer progress_data;
  GPtrArray *warnings; /* Of strings, with g_free() as its free function. */
} IsoJob;

/* Reports progress. Returns FALSE, with G_IO_ERROR_CANCELLED, once the job is cancelled. */
gboolean iso_job_advance (IsoJob *self, double fraction, GError **error);

/* Adds a whole, translated sentence to the warnings. It drops repeats, and all past the hundredth. */
void iso_job_warn (IsoJob *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
