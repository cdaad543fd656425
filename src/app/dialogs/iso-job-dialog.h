/* Runs long work off the main thread. If it lasts, a modal dialog shows its progress and offers to cancel. */
#pragma once

#include "iso-job.h"
#include <gtk/gtk.h>

/* Runs on a worker thread. */
typedef gboolean (*IsoJobFunc) (IsoJob *job, gpointer data, GError **error);
/* Runs on the main thread. @error is NULL on success, and G_IO_ERROR_CANCELLED after Cancel. */
typedef void (*IsoJobDoneFunc) (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data);

/* @title says what is going on: "Exporting “inn.glb”". If @parent is closed first, the job is cancelled and
 * @done is not called. Either way @free_data, unless NULL, is called last, on the main thread. */
void iso_job_dialog_run (GtkWindow *parent, const char *title, IsoJobFunc work, IsoJobDoneFunc done,
                         gpointer data, GDestroyNotify free_data);
