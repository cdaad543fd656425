#include "iso-job-dialog.h"

#include "iso-alert.h"
#include <glib/gi18n-lib.h>

#define POLL_MILLISECONDS 100
/* Work that takes fewer polls than this shows nothing. */
#define QUIET_POLLS 4
#define PROGRESS_STEPS 1000

typedef struct
{
  GtkWindow *parent; /* NULL once it is closed. */
  gulong parent_handler;
  char *title;
  IsoJobFunc work;
  IsoJobDoneFunc done;
  gpointer data;
  GDestroyNotify free_data;
  IsoJob job;
  int progress; /* Atomic. */
  guint poll, n_polls;
  GtkWindow *dialog;
  GtkProgressBar *bar;
} Running;

static void
note_progress (double fraction, gpointer data)
{
  g_atomic_int_set (&((Running *) data)->progress, (int) (fraction * PROGRESS_STEPS));
}

static void
show_dialog (Running *self)
{
  AdwMessageDialog *dialog = iso_alert_new (self->parent, self->title, NULL, NULL);

  self->bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  g_set_weak_pointer (&self->dialog, GTK_WINDOW (dialog));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, self->title, -1);
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (self->bar));
  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (g_cancellable_cancel), self->job.cancellable,
                           G_CONNECT_SWAPPED);
  gtk_window_present (self->dialog);
}

static gboolean
poll_progress (gpointer data)
{
  Running *self = data;

  if (++self->n_polls == QUIET_POLLS && self->parent)
    show_dialog (self);
  if (self->dialog && !g_cancellable_is_cancelled (self->job.cancellable))
    gtk_progress_bar_set_fraction (self->bar, (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS);
  return G_SOURCE_CONTINUE;
}

static void
on_parent_closed (Running *self)
{
  g_clear_signal_handler (&self->parent_handler, self->parent);
  self->parent = NULL;
  g_cancellable_cancel (self->job.cancellable);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Running *self = data;
  GError *error = NULL;

  if (self->work (&self->job, self->data, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Running *self = data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  g_source_remove (self->poll);
  if (self->dialog)
    gtk_window_destroy (self->dialog);
  g_clear_weak_pointer (&self->dialog);
  if (self->parent)
    {
      g_clear_signal_handler (&self->parent_handler, self->parent);
      self->done (self->parent, self->job.warnings, error, self->data);
    }
  if (self->free_data)
    self->free_data (self->data);
  g_object_unref (self->job.cancellable);
  g_ptr_array_unref (self->job.warnings);
  g_free (self->title);
  g_application_release (g_application_get_default ());
}

void
iso_job_dialog_run (GtkWindow *parent, const char *title, IsoJobFunc work, IsoJobDoneFunc done, gpointer data,
                    GDestroyNotify free_data)
{
  Running *self = g_new (Running, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, self);

  *self = (Running){ parent,
                     g_signal_connect_swapped (parent, "unrealize", G_CALLBACK (on_parent_closed), self),
                     g_strdup (title),
                     work,
                     done,
                     data,
                     free_data,
                     { g_cancellable_new (), note_progress, self, g_ptr_array_new_with_free_func (g_free) },
                     .poll = g_timeout_add (POLL_MILLISECONDS, poll_progress, self) };
  /* The program stays until the work has cleared up after itself. */
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
}
