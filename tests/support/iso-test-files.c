#include "iso-test.h"

#include <sys/wait.h>

IsoTestRun
iso_test_run (const char *folder, const char *const *command)
{
  g_autoptr (GError) error = NULL;
  IsoTestRun run;

  g_spawn_sync (folder ? folder : g_test_get_dir (G_TEST_DIST), (char **) command, NULL, G_SPAWN_SEARCH_PATH,
                NULL, NULL, &run.out, &run.err, &run.status, &error);
  g_assert_no_error (error);
  run.status = WIFEXITED (run.status) ? WEXITSTATUS (run.status) : -WTERMSIG (run.status);
  return run;
}

void
iso_test_run_clear (IsoTestRun *self)
{
  g_free (self->out);
  g_free (self->err);
}

void
iso_test_run_well (const char *folder, const char *const *command)
{
  g_auto (IsoTestRun) run = iso_test_run (folder, command);

  if (run.status != 0)
    g_error ("%s ended with %d:\n%s%s", command[0], run.status, run.out, run.err);
}

const char *
iso_test_path (const char *folder, const char *name)
{
  char *path = g_build_filename (folder, name, NULL);

  g_test_queue_free (path);
  return path;
}

const char *
iso_test_write (const char *folder, const char *name, const char *text)
{
  const char *path = iso_test_path (folder, name);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
  return path;
}

const char *
iso_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  g_test_queue_free (text);
  return text;
}

guint
iso_test_count_files (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (entries && g_dir_read_name (entries))
    count++;
  return count;
}
