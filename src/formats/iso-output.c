#include "iso-output.h"

#include "iso-path.h"
#include "iso-source.h"
#include "iso-staged-file.h"
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

struct IsoOutput
{
  char *given_path;
  char *path;
  char *target;           /* The main file, with links followed. */
  char *folder;           /* That of @target, where the further files go. */
  IsoStagedFile *main;    /* Or NULL. */
  IsoStagedFile *current; /* The one being written, or NULL. */
  GPtrArray *further;     /* Of IsoStagedFile, in order. */
  GHashTable *assets;     /* From the path of each, new or not, to its bytes. */
  GPtrArray *new_folders;
  GArray *replaceable; /* Of IsoFileVersion: the files that are no clash. */
  gboolean clashes_accepted;
  gboolean has_expectation;
  IsoFileVersion expected;
};

IsoOutput *
iso_output_new (const char *path)
{
  IsoOutput *self = g_new0 (IsoOutput, 1);

  self->given_path = g_strdup (path);
  self->path = g_canonicalize_filename (path, NULL);
  self->target = iso_path_follow (path);
  self->folder = g_path_get_dirname (self->target);
  self->further = g_ptr_array_new_with_free_func (g_object_unref);
  self->assets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  self->new_folders = g_ptr_array_new_with_free_func (g_free);
  self->replaceable = g_array_new (FALSE, FALSE, sizeof (IsoFileVersion));
  return self;
}

void
iso_output_free (IsoOutput *self)
{
  g_clear_object (&self->main);
  g_ptr_array_unref (self->further);
  /* This removes only those that stayed empty. */
  for (guint i = 0; i < self->new_folders->len; i++)
    g_rmdir (self->new_folders->pdata[i]);
  g_ptr_array_unref (self->new_folders);
  g_array_unref (self->replaceable);
  g_hash_table_unref (self->assets);
  g_free (self->given_path);
  g_free (self->path);
  g_free (self->target);
  g_free (self->folder);
  g_free (self);
}

const char *
iso_output_get_path (const IsoOutput *self)
{
  return self->path;
}

char *
iso_output_dup_stem (const IsoOutput *self)
{
  return iso_path_dup_stem (self->path);
}

char *
iso_output_dup_reference (const IsoOutput *self, const char *path)
{
  return iso_path_relate (self->folder, path);
}

/* One file is open at a time, so that there can be any number of them. */
static IsoStagedFile *
stage (IsoOutput *self, const char *path, GError **error)
{
  if (self->current && !iso_staged_file_finish (self->current, error))
    return NULL;
  return self->current = iso_staged_file_new (path, error);
}

static GOutputStream *
stage_further (IsoOutput *self, const char *path, GError **error)
{
  IsoStagedFile *file = stage (self, path, error);

  if (file)
    g_ptr_array_add (self->further, file);
  return G_OUTPUT_STREAM (file);
}

GOutputStream *
iso_output_open (IsoOutput *self, GError **error)
{
  g_return_val_if_fail (!self->main, NULL);

  self->main = stage (self, self->given_path, error);
  return G_OUTPUT_STREAM (self->main);
}

/* A name that can only be that of an entry of a folder, whatever @text holds. */
static char *
make_entry_name (const char *text)
{
  char *name = g_strdelimit (g_strdup (*text ? text : "_"), "/\\", '_');

  return strspn (name, ".") == strlen (name) ? g_strdelimit (name, ".", '_') : name;
}

char *
iso_output_dup_path_beside (const IsoOutput *self, const char *name)
{
  g_autofree char *entry = make_entry_name (name);

  return g_build_filename (self->folder, entry, NULL);
}

GOutputStream *
iso_output_open_beside (IsoOutput *self, const char *name, GError **error)
{
  g_autofree char *path = iso_output_dup_path_beside (self, name);

  return stage_further (self, path, error);
}

static gboolean
is_taken (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0;
}

static gboolean
file_holds (const char *path, GBytes *bytes)
{
  g_autoptr (IsoSource) source = NULL;

  if ((gsize) iso_file_version_from_path (path).size == g_bytes_get_size (bytes))
    source = iso_source_open (path, NULL);
  return source && g_bytes_equal (source->bytes, bytes);
}

static gboolean
suits_asset (const IsoOutput *self, const char *path, GBytes *bytes)
{
  GBytes *added = g_hash_table_lookup (self->assets, path);

  if (added)
    return g_bytes_equal (added, bytes);
  return !g_str_equal (path, self->target) && (!is_taken (path) || file_holds (path, bytes));
}

/* The first of "a.png", "a-2.png" and so on that is free or already holds @bytes. */
static char *
find_asset_path (const IsoOutput *self, const char *folder, const char *name, GBytes *bytes)
{
  g_autofree char *entry = make_entry_name (name);
  const char *extension = strrchr (entry, '.') ? strrchr (entry, '.') : "";
  g_autofree char *stem = g_strndup (entry, strlen (entry) - strlen (extension));
  char *path = g_build_filename (folder, entry, NULL);

  for (guint number = 2; !suits_asset (self, path, bytes); number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s-%u%s", stem, number, extension);

      g_free (path);
      path = g_build_filename (folder, numbered, NULL);
    }
  return path;
}

static gboolean
write_asset (IsoOutput *self, const char *folder, const char *path, GBytes *bytes, GError **error)
{
  GOutputStream *stream;
  gsize size;
  const void *data = g_bytes_get_data (bytes, &size);

  if (g_mkdir (folder, 0777) == 0)
    g_ptr_array_add (self->new_folders, g_strdup (folder));
  else if (errno != EEXIST)
    return iso_path_fail_with_errno (folder, error, errno);
  stream = stage_further (self, path, error);
  return stream && g_output_stream_write_all (stream, data, size, NULL, NULL, error);
}

char *
iso_output_add_asset (IsoOutput *self, const char *name, GBytes *bytes, GError **error)
{
  const char *slash = strchr (name, '/');
  g_autofree char *folder_name = slash ? g_strndup (name, slash - name) : NULL;
  g_autofree char *folder = slash ? iso_output_dup_path_beside (self, folder_name) : g_strdup (self->folder);
  g_autofree char *path = find_asset_path (self, folder, slash ? slash + 1 : name, bytes);

  if (!g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    {
      iso_path_fail_with_errno (self->given_path, error, ENOENT);
      return NULL;
    }
  if (g_hash_table_insert (self->assets, g_strdup (path), g_bytes_ref (bytes)) && !is_taken (path)
      && !write_asset (self, folder, path, bytes, error))
    return NULL;
  return iso_output_dup_reference (self, path);
}

void
iso_output_allow_replacing (IsoOutput *self, IsoFileVersion version)
{
  g_array_append_val (self->replaceable, version);
}

static gboolean
is_replaceable (const IsoOutput *self, const char *path)
{
  IsoFileVersion version = iso_file_version_from_path (path);

  for (guint i = 0; i < self->replaceable->len; i++)
    if (iso_file_version_equal (version, g_array_index (self->replaceable, IsoFileVersion, i)))
      return TRUE;
  return FALSE;
}

GStrv
iso_output_list_clashes (const IsoOutput *self)
{
  g_autoptr (GStrvBuilder) clashes = g_strv_builder_new ();

  for (guint i = 0; i < self->further->len; i++)
    {
      const char *target = iso_staged_file_get_target (self->further->pdata[i]);
      GBytes *asset = g_hash_table_lookup (self->assets, target);

      /* Another save may have put the same asset there meanwhile. */
      if (is_taken (target) && !is_replaceable (self, target) && !(asset && file_holds (target, asset)))
        g_strv_builder_add (clashes, target);
    }
  return g_strv_builder_end (clashes);
}

void
iso_output_accept_clashes (IsoOutput *self)
{
  self->clashes_accepted = TRUE;
}

void
iso_output_expect (IsoOutput *self, IsoFileVersion version)
{
  self->has_expectation = TRUE;
  self->expected = version;
}

static gboolean
check_agreement (const IsoOutput *self, GError **error)
{
  g_auto (GStrv) clashes = iso_output_list_clashes (self);
  IsoFileVersion version = iso_file_version_from_path (self->target);

  if (clashes[0] && !self->clashes_accepted)
    return iso_path_fail (clashes[0], error, G_IO_ERROR_EXISTS,
                          _ ("The export would replace this file. Move it, or export under another name."));
  if (self->has_expectation && iso_file_version_exists (version)
      && !iso_file_version_equal (version, self->expected))
    return iso_path_fail (self->given_path, error, G_IO_ERROR_WRONG_ETAG,
                          _ ("The file was changed by another program."));
  return TRUE;
}

static gboolean
install (IsoOutput *self, GError **error)
{
  guint n_installed = 0;

  while (n_installed < self->further->len
         && iso_staged_file_install (self->further->pdata[n_installed], TRUE, error))
    n_installed++;
  if (n_installed == self->further->len
      && (!self->main || iso_staged_file_install (self->main, FALSE, error)))
    return TRUE;

  while (n_installed > 0)
    iso_staged_file_revoke (self->further->pdata[--n_installed]);
  return FALSE;
}

gboolean
iso_output_commit (IsoOutput *self, GError **error)
{
  if (self->current && !iso_staged_file_finish (self->current, error))
    return FALSE;
  return check_agreement (self, error) && install (self, error);
}

IsoFileVersion
iso_output_get_version (const IsoOutput *self)
{
  return self->main ? iso_staged_file_get_version (self->main) : (IsoFileVersion){ 0 };
}
