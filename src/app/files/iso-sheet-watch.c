#include "iso-sheet-watch.h"

#include "iso-image-loader.h"
#include "iso-monitor.h"
#include "iso-path.h"

/* A paint program writes its file in several steps. */
#define SETTLE_MILLISECONDS 200

typedef struct
{
  IsoWorkspace *workspace;
  IsoImageFile *file;
  const char *path; /* The file's, when the watch began. */
  GFileMonitor *monitor;
  guint timer;
} Watch;

struct IsoSheetWatch
{
  IsoWorkspace *workspace;
  IsoMap *seen;
  /* By IsoImageFile. They stay after a sheet is deleted, since an undo brings it back. */
  GHashTable *watches;
};

static void
reload_in_thread (GTask *task, gpointer workspace, gpointer file, GCancellable *cancellable)
{
  g_task_return_boolean (task, iso_image_file_reload (file, NULL));
}

static void
on_reloaded (GObject *workspace, GAsyncResult *result, gpointer data)
{
  iso_workspace_notify_images (ISO_WORKSPACE (workspace));
}

static void
reload (gpointer data)
{
  Watch *watch = data;
  g_autoptr (GTask) task = g_task_new (watch->workspace, NULL, on_reloaded, NULL);

  watch->timer = 0;
  g_task_set_task_data (task, iso_image_file_ref (watch->file), (GDestroyNotify) iso_image_file_unref);
  g_task_run_in_thread (task, reload_in_thread);
}

static void
on_changed (Watch *watch)
{
  g_clear_handle_id (&watch->timer, g_source_remove);
  watch->timer = g_timeout_add_once (SETTLE_MILLISECONDS, reload, watch);
}

static Watch *
watch_new (IsoWorkspace *workspace, IsoImageFile *image)
{
  g_autofree char *target = iso_path_follow (iso_image_file_get_path (image));
  g_autoptr (GFile) file = g_file_new_for_path (target);
  Watch *watch = g_new (Watch, 1);

  *watch = (Watch){ workspace, iso_image_file_ref (image), iso_image_file_get_path (image),
                    iso_monitor_new (file, G_CALLBACK (on_changed), watch) };
  return watch;
}

static void
watch_free (gpointer data)
{
  Watch *watch = data;

  iso_monitor_free (watch->monitor, watch);
  g_clear_handle_id (&watch->timer, g_source_remove);
  iso_image_file_unref (watch->file);
  g_free (watch);
}

static void
watch_sheet (IsoSheetWatch *self, const IsoSheet *sheet)
{
  const Watch *old = sheet ? g_hash_table_lookup (self->watches, sheet->file) : NULL;
  g_autofree char *problem = NULL;
  Watch *watch;

  if (!sheet || iso_image_file_get_built_in_bytes (sheet->file)
      || (old && g_str_equal (old->path, iso_image_file_get_path (sheet->file))))
    return;
  watch = watch_new (self->workspace, sheet->file);
  /* It was missed at its old path. */
  if (old && (problem = iso_image_file_dup_problem (sheet->file)))
    on_changed (watch);
  g_hash_table_insert (self->watches, sheet->file, watch);
}

static void
follow_moved_files (IsoSheetWatch *self)
{
  const IsoMap *map = iso_workspace_get_map (self->workspace);

  for (IsoSheetId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_SHEETS); id++)
    watch_sheet (self, iso_map_get_sheet (map, id));
}

static void
follow_sheets (IsoSheetWatch *self)
{
  const IsoMap *map = iso_workspace_get_map (self->workspace);
  g_autoptr (IsoMap) seen = self->seen;

  self->seen = iso_map_new_with_art (map);
  for (IsoSheetId id = 0; (id = iso_map_next_change (seen, map, ISO_TABLE_SHEETS, id));)
    watch_sheet (self, iso_map_get_sheet (map, id));
}

static void
start_over (IsoSheetWatch *self)
{
  g_hash_table_remove_all (self->watches);
  g_clear_pointer (&self->seen, iso_map_unref);
  self->seen = iso_map_new (ISO_GRID_DEFAULT);
}

void
iso_sheet_watch_free (IsoSheetWatch *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_signal_handlers_disconnect_by_data (iso_workspace_get_document (self->workspace), self);
  g_hash_table_unref (self->watches);
  iso_map_unref (self->seen);
  g_free (self);
}

IsoSheetWatch *
iso_sheet_watch_new (IsoWorkspace *workspace)
{
  IsoSheetWatch *self = g_new (IsoSheetWatch, 1);

  *self = (IsoSheetWatch){ workspace, NULL, g_hash_table_new_full (NULL, NULL, NULL, watch_free) };
  start_over (self);
  g_signal_connect_swapped (workspace, "images-changed", G_CALLBACK (follow_moved_files), self);
  g_signal_connect_swapped (iso_workspace_get_document (workspace), "replaced", G_CALLBACK (start_over),
                            self);
  g_signal_connect_swapped (iso_workspace_get_document (workspace), "changed", G_CALLBACK (follow_sheets),
                            self);
  return self;
}
