#include "iso-job.h"

#include <glib/gi18n-lib.h>

#define MAX_WARNINGS 100

gboolean
iso_job_advance (IsoJob *self, double fraction, GError **error)
{
  if (!self)
    return TRUE;
  if (self->progress)
    self->progress (CLAMP (fraction, 0, 1), self->progress_data);
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

void
iso_job_warn (IsoJob *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  if (!self || !self->warnings || self->warnings->len > MAX_WARNINGS)
    return;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_ptr_array_find_with_equal_func (self->warnings, message, g_str_equal, NULL))
    g_ptr_array_add (self->warnings, self->warnings->len < MAX_WARNINGS
                                         ? g_utf8_make_valid (message, -1)
                                         : g_strdup (_ ("Further warnings are left out.")));
}
