#include "bench.h"

#include "iso-test-save.h"
#include <stdlib.h>

void
bench_restart (BenchTimer *self)
{
  self->n_runs = 0;
  bench_resume (self);
}

void
bench_resume (BenchTimer *self)
{
  self->start = g_get_monotonic_time ();
}

void
bench_lap (BenchTimer *self)
{
  self->times[self->n_runs++] = (double) (g_get_monotonic_time () - self->start) / 1000;
  bench_resume (self);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_median (BenchTimer *self)
{
  qsort (self->times, self->n_runs, sizeof (double), compare_times);
  return self->times[self->n_runs / 2];
}

void
bench_heading (const char *text)
{
  g_print ("\n%s\n", text);
}

static void print_start (double value, const char *unit, const char *format, va_list arguments)
    G_GNUC_PRINTF (3, 0);

static void
print_start (double value, const char *unit, const char *format, va_list arguments)
{
  g_autofree char *what = g_strdup_vprintf (format, arguments);

  g_print ("  %-54s %9.*f %-2s", what, value < 10 ? 2 : 0, value, unit);
}

void
bench_report (double value, const char *unit, double limit, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_start (value, unit, format, arguments);
  va_end (arguments);
  if (limit > 0)
    g_print ("  target %g: %s", limit, value <= limit ? "met" : "MISSED");
  g_print ("\n");
}

void
bench_compare (double ours, double tiled, const char *unit, double factor, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_start (ours, unit, format, arguments);
  va_end (arguments);
  g_print ("  Tiled %6.0f  ratio %5.1f", tiled, tiled / ours);
  if (factor > 0)
    g_print ("  target %g: %s", factor, tiled / ours >= factor ? "met" : "MISSED");
  g_print ("\n");
}

IsoMap *
bench_generate (IsoTestMap kind, int size, gboolean textured)
{
  const char *seed = g_getenv ("ISO_BENCH_SEED");

  return iso_test_generate (kind, size, seed ? (guint32) g_ascii_strtoull (seed, NULL, 10) : 1, textured);
}

char *
bench_save (const IsoMap *map, const char *folder, const char *name)
{
  char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  iso_test_save (iso_format_for_output (path), map, path, NULL, &error);
  g_assert_no_error (error);
  return path;
}
