/* Shares a list of jobs out among the processor's cores. */
#pragma once

#include <glib.h>

#define ISO_MAX_WORKERS 8

/* Does job number @job. Calls with the same @worker never overlap. FALSE stops further jobs from starting. */
typedef gboolean (*IsoParallelFunc) (guint job, guint worker, gpointer data);

/* From 1 to ISO_MAX_WORKERS. */
guint iso_parallel_count_workers (void);
/* Starts the jobs in order, and returns when all that were started are done. The caller works too. */
void iso_parallel_run (guint n_jobs, guint n_workers, IsoParallelFunc func, gpointer data);
