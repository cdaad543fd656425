#include "iso-parallel.h"

typedef struct
{
  IsoParallelFunc func;
  gpointer data;
  guint n_jobs;
  int next_job, next_worker;
} Batch;

guint
iso_parallel_count_workers (void)
{
  return MIN (g_get_num_processors (), ISO_MAX_WORKERS);
}

static gpointer
take_jobs (gpointer data)
{
  Batch *batch = data;
  guint worker = g_atomic_int_add (&batch->next_worker, 1), job;

  while ((job = g_atomic_int_add (&batch->next_job, 1)) < batch->n_jobs)
    if (!batch->func (job, worker, batch->data))
      g_atomic_int_set (&batch->next_job, batch->n_jobs);
  return NULL;
}

void
iso_parallel_run (guint n_jobs, guint n_workers, IsoParallelFunc func, gpointer data)
{
  Batch batch = { func, data, n_jobs };
  GThread *helpers[ISO_MAX_WORKERS] = { NULL };

  /* Where a thread cannot be started, the others do its share. */
  for (guint i = 1; i < MIN (n_workers, n_jobs); i++)
    helpers[i] = g_thread_try_new ("worker", take_jobs, &batch, NULL);
  take_jobs (&batch);
  for (guint i = 1; i < ISO_MAX_WORKERS; i++)
    if (helpers[i])
      g_thread_join (helpers[i]);
}
