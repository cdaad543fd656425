/* The entry point for libFuzzer. See build-aux/fuzz. */
#include "exercise.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  exercise_reader (data, size);
  return 0;
}
