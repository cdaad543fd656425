/* A copy is NAME.json, the map, beside NAME.lock, which is locked and says where the map came from. */
#include "iso-recovery.h"

#include "iso-map-text.h"
#include "iso-path.h"
#include "iso-source.h"
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define DELAY_SECONDS 5
#define ORIGIN_FORM "(^aybtxt)"

struct _IsoRecovery
{
  GObject parent_instance;
  char *map_path, *lock_path;
  IsoDocument *document;
  const IsoOrigin *origin;
  IsoOrigin found_origin;
  guint timer;
  gboolean has_failed;

  GMutex mutex; /* It is held while the files change, and guards the rest. */
  int lock;     /* -1 while there are no files. */
  int latest;   /* Atomic. Counts requests, so that a late one changes nothing. */
};

/* What the files should hold: a map, or nothing. */
typedef struct
{
  int number;
  IsoMap *map;
  char *origin;
} Request;

G_DEFINE_FINAL_TYPE (IsoRecovery, iso_recovery, G_TYPE_OBJECT)

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "isofacet", "recovery", NULL);
}

static gboolean
take_lock (IsoRecovery *self, int flags)
{
  self->lock = g_open (self->lock_path, O_RDWR | O_CLOEXEC | flags, 0600);
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | (flags ? 0 : LOCK_NB)) != 0)
    {
      close (self->lock);
      self->lock = -1;
    }
  return self->lock >= 0;
}

static gboolean
write_files (IsoRecovery *self, const Request *request, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *text = iso_map_to_text (request->map);

  g_mkdir_with_parents (folder, 0700);
  if ((self->lock < 0 && !take_lock (self, O_CREAT))
      || pwrite (self->lock, request->origin, strlen (request->origin) + 1, 0) < 0)
    return iso_path_fail_with_errno (self->lock_path, error, errno);
  return g_file_set_contents_full (self->map_path, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

static gboolean
carry_out (IsoRecovery *self, const Request *request, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (request->number != g_atomic_int_get (&self->latest))
    return TRUE;
  if (request->map)
    return write_files (self, request, error);
  if (self->lock >= 0)
    {
      g_unlink (self->map_path);
      g_unlink (self->lock_path);
      close (self->lock);
      self->lock = -1;
    }
  return TRUE;
}

static Request *
request_new (IsoRecovery *self)
{
  Request *request = g_new0 (Request, 1);
  const IsoOrigin *origin = self->origin;

  g_clear_handle_id (&self->timer, g_source_remove);
  request->number = g_atomic_int_add (&self->latest, 1) + 1;
  if (self->document && iso_document_is_modified (self->document))
    {
      g_autoptr (GVariant) described =
          g_variant_new (ORIGIN_FORM, origin->path ? origin->path : "", origin->is_imported,
                         origin->version.inode, origin->version.size, origin->version.modified);

      request->map = iso_map_ref (iso_document_get_map (self->document));
      request->origin = g_variant_print (described, FALSE);
    }
  return request;
}

static void
request_free (Request *request)
{
  g_clear_pointer (&request->map, iso_map_unref);
  g_free (request->origin);
  g_free (request);
}

static void
carry_out_in_thread (GTask *task, gpointer self, gpointer request, GCancellable *cancellable)
{
  GError *error = NULL;

  if (carry_out (self, request, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_carried_out (GObject *object, GAsyncResult *result, gpointer data)
{
  IsoRecovery *self = ISO_RECOVERY (object);
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->has_failed)
    g_signal_emit_by_name (self, "failed", error->message);
  self->has_failed = error != NULL;
}

static void
update_in_background (gpointer data)
{
  IsoRecovery *self = data;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_carried_out, NULL);

  g_task_set_task_data (task, request_new (self), (GDestroyNotify) request_free);
  g_task_run_in_thread (task, carry_out_in_thread);
}

static void
on_document_changed (IsoRecovery *self)
{
  if (!iso_document_is_modified (self->document))
    update_in_background (self);
  else if (!self->timer)
    self->timer = g_timeout_add_once (DELAY_SECONDS * 1000, update_in_background, self);
}

void
iso_recovery_follow (IsoRecovery *self, IsoDocument *document, const IsoOrigin *origin)
{
  self->document = g_object_ref (document);
  self->origin = origin;
  g_signal_connect_object (document, "notify::modified", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
}

void
iso_recovery_flush (IsoRecovery *self)
{
  Request *request = request_new (self);

  carry_out (self, request, NULL);
  request_free (request);
}

void
iso_recovery_discard (IsoRecovery *self)
{
  if (self->document)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->document);
  iso_recovery_flush (self);
}

static void
iso_recovery_finalize (GObject *object)
{
  IsoRecovery *self = ISO_RECOVERY (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->document);
  if (self->lock >= 0)
    close (self->lock);
  g_mutex_clear (&self->mutex);
  g_free (self->found_origin.path);
  g_free (self->map_path);
  g_free (self->lock_path);
  G_OBJECT_CLASS (iso_recovery_parent_class)->finalize (object);
}

static void
iso_recovery_class_init (IsoRecoveryClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_recovery_finalize;
  g_signal_new ("failed", ISO_TYPE_RECOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
iso_recovery_init (IsoRecovery *self)
{
  g_mutex_init (&self->mutex);
  self->lock = -1;
}

static IsoRecovery *
make_recovery (const char *name)
{
  IsoRecovery *self = g_object_new (ISO_TYPE_RECOVERY, NULL);
  g_autofree char *folder = dup_folder ();

  self->map_path = g_strconcat (folder, "/", name, ".json", NULL);
  self->lock_path = g_strconcat (folder, "/", name, ".lock", NULL);
  return self;
}

IsoRecovery *
iso_recovery_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return make_recovery (name);
}

/* A map whose origin cannot be read comes back as an untitled one. */
static void
read_origin (IsoRecovery *self)
{
  IsoOrigin *origin = &self->found_origin;
  g_autofree char *text = NULL;
  g_autoptr (GVariant) described = g_file_get_contents (self->lock_path, &text, NULL, NULL)
                                       ? g_variant_parse (G_VARIANT_TYPE ("(aybtxt)"), text, NULL, NULL, NULL)
                                       : NULL;

  if (described)
    g_variant_get (described, ORIGIN_FORM, &origin->path, &origin->is_imported, &origin->version.inode,
                   &origin->version.size, &origin->version.modified);
  if (origin->path && !*origin->path)
    g_clear_pointer (&origin->path, g_free);
}

GPtrArray *
iso_recovery_list_abandoned (void)
{
  g_autofree char *path = dup_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  for (const char *entry; folder && (entry = g_dir_read_name (folder));)
    {
      g_autofree char *name = iso_path_dup_stem (entry);
      g_autoptr (IsoRecovery) recovery = g_str_has_suffix (entry, ".json") ? make_recovery (name) : NULL;

      if (!recovery || !take_lock (recovery, 0) || !g_file_test (recovery->map_path, G_FILE_TEST_EXISTS))
        continue;
      read_origin (recovery);
      g_ptr_array_add (found, g_steal_pointer (&recovery));
    }
  return found;
}

const IsoOrigin *
iso_recovery_get_origin (IsoRecovery *self)
{
  return &self->found_origin;
}

IsoMap *
iso_recovery_read (IsoRecovery *self, GError **error)
{
  g_autoptr (IsoSource) source = iso_source_open (self->map_path, error);

  return source ? iso_map_from_text (iso_source_get_text (source), source->name, error) : NULL;
}
