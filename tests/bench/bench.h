/* What the benchmarks share. build-aux/bench runs them. */
#pragma once

#include "iso-test.h"

#define BENCH_MAX_RUNS 64

typedef struct
{
  double times[BENCH_MAX_RUNS];
  int n_runs;
  gint64 start;
} BenchTimer;

/* Runs the statement after it @n times, and keeps each time in @timer. */
#define BENCH_REPEAT(timer, n) for (bench_restart (&(timer)); (timer).n_runs < (n); bench_lap (&(timer)))
void bench_restart (BenchTimer *self);
/* Keeps the time since the last lap, or since bench_resume(). */
void bench_lap (BenchTimer *self);
void bench_resume (BenchTimer *self);
/* In milliseconds. */
double bench_median (BenchTimer *self);

void bench_heading (const char *text);
/* A @limit above 0 is the target that @value should stay under. */
void bench_report (double value, const char *unit, double limit, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
/* A @factor above 0 is how many times smaller than @tiled the target is. */
void bench_compare (double ours, double tiled, const char *unit, double factor, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

/* A generated map, from the seed in ISO_BENCH_SEED if that is set. */
IsoMap *bench_generate (IsoTestMap kind, int size, gboolean textured);
/* Saves @map in @folder, in the format of the name's extension. Returns the path. */
char *bench_save (const IsoMap *map, const char *folder, const char *name);
