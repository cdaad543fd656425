#include "iso-export-job.h"

#include "iso-alert.h"
#include "iso-job-dialog.h"
#include "iso-renderer.h"
#include <glib/gi18n-lib.h>

#define MAX_CLIPBOARD_MEGAPIXELS 100

/* Reference-counted. */
typedef struct
{
  IsoWorkspace *workspace;
  IsoExportPlan plan;
  IsoMap *map;
  IsoSelection *selection;
  IsoOutput *output;
  gboolean is_agreed;
  GHashTable *written;
  GHashTable *checksums; /* Like @written, for the worker: of the files that are in the way, and then of the
                            new ones. */
  GdkTexture *picture;
} Export;

static Export *
export_new (IsoWorkspace *workspace, const IsoExportPlan *plan)
{
  Export *self = g_rc_box_new0 (Export);

  self->workspace = g_object_ref (workspace);
  self->plan = *plan;
  self->map = iso_map_ref (iso_workspace_get_map (workspace));
  self->selection = iso_selection_ref (iso_document_get_selection (iso_workspace_get_document (workspace)));
  return self;
}

static void
export_clear (gpointer data)
{
  Export *self = data;

  g_object_unref (self->workspace);
  iso_map_unref (self->map);
  iso_selection_unref (self->selection);
  g_clear_pointer (&self->output, iso_output_free);
  g_clear_pointer (&self->written, g_hash_table_unref);
  g_clear_pointer (&self->checksums, g_hash_table_unref);
  g_clear_object (&self->picture);
}

static void
export_unref (gpointer self)
{
  g_rc_box_release_full (self, export_clear);
}

static void
run_step (Export *self, GtkWindow *parent, IsoJobFunc work, IsoJobDoneFunc done)
{
  g_autofree char *name = g_filename_display_basename (iso_output_get_path (self->output));
  g_autofree char *title = g_strdup_printf (_ ("Exporting “%s”"), name);

  iso_job_dialog_run (parent, title, work, done, g_rc_box_acquire (self), export_unref);
}

/* It is empty for a file that cannot be read. */
static char *
dup_checksum (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  guchar buffer[1 << 16];
  gssize size = -1;

  while (stream
         && (size = g_input_stream_read (G_INPUT_STREAM (stream), buffer, sizeof buffer, NULL, NULL)) > 0)
    g_checksum_update (checksum, buffer, size);
  return g_strdup (size == 0 ? g_checksum_get_string (checksum) : "");
}

/* Of the files that stand where the output's own go. */
static void
take_checksums (Export *self, gboolean includes_main)
{
  g_auto (GStrv) clashes = iso_output_list_clashes (self->output);
  const char *path = iso_output_get_path (self->output);
  gboolean has_main = self->plan.format || !self->plan.each_level;

  g_hash_table_remove_all (self->checksums);
  for (char **clash = clashes; *clash; clash++)
    g_hash_table_insert (self->checksums, g_strdup (*clash), dup_checksum (*clash));
  if (includes_main && has_main && g_file_test (path, G_FILE_TEST_EXISTS))
    g_hash_table_insert (self->checksums, g_strdup (path), dup_checksum (path));
}

static gboolean
commit (IsoJob *job, gpointer data, GError **error)
{
  Export *self = data;

  iso_output_accept_clashes (self->output);
  if (!iso_output_commit (self->output, error))
    return FALSE;
  take_checksums (self, TRUE);
  return TRUE;
}

static void
report (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Export *self = data;
  g_autofree char *name = g_filename_display_basename (iso_output_get_path (self->output));

  if (error)
    iso_alert_error (parent, _ ("Could Not Export"), error);
  else if (!self->plan.format && self->plan.each_level)
    iso_workspace_toast (self->workspace, _ ("Exported a picture of each level"));
  else
    iso_workspace_toast (self->workspace, _ ("Exported “%s”"), name);
}

static void
note_written (gpointer path, gpointer checksum, gpointer written)
{
  if (*(const char *) checksum)
    g_hash_table_insert (written, g_strdup (path), g_strdup (checksum));
}

static void
on_committed (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Export *self = data;

  if (!error)
    g_hash_table_foreach (self->checksums, note_written, self->written);
  report (parent, warnings, error, self);
}

static void
accept_clashes (gpointer parent, gpointer data)
{
  run_step (data, parent, commit, on_committed);
}

static void
ask_about_clashes (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Export *self = data;
  g_autoptr (GList) paths = g_list_sort (g_hash_table_get_keys (self->checksums), (GCompareFunc) strcmp);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (GList *link = paths; link; link = link->next)
    if (g_strcmp0 (g_hash_table_lookup (self->checksums, link->data),
                   g_hash_table_lookup (self->written, link->data))
        != 0)
      g_ptr_array_add (names, g_filename_display_basename (link->data));
  if (error)
    report (parent, warnings, error, self);
  else if (names->len == 0)
    accept_clashes (parent, self);
  else
    iso_alert_confirm (
        iso_alert_new (parent, _ ("Replace Existing Files?"),
                       self->is_agreed ? _ ("The export would replace these files:")
                                       : _ ("These files are not as the last export left them:"),
                       names),
        _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE, accept_clashes, g_rc_box_acquire (self), export_unref);
}

static gboolean
write_files (IsoJob *job, gpointer data, GError **error)
{
  Export *self = data;
  IsoPictureExport picture = iso_export_plan_get_picture (&self->plan, self->map, self->selection);

  if (!(self->plan.format ? iso_format_write (self->plan.format, self->map, self->output, job, error)
                          : iso_picture_export_write (&picture, self->map, self->output, job, error)))
    return FALSE;
  take_checksums (self, !self->is_agreed);
  return TRUE;
}

void
iso_export_job_write (GtkWindow *parent, IsoWorkspace *workspace, const IsoExportPlan *plan, const char *path,
                      gboolean is_agreed, GHashTable *written)
{
  Export *self = export_new (workspace, plan);

  self->output = iso_output_new (path);
  self->is_agreed = is_agreed;
  self->written = g_hash_table_ref (written);
  self->checksums = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  run_step (self, parent, write_files, ask_about_clashes);
  export_unref (self);
}

static gboolean
draw_picture (IsoJob *job, gpointer data, GError **error)
{
  Export *self = data;
  IsoView view = iso_export_plan_get_picture (&self->plan, self->map, self->selection).view;
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  IsoScreenRect rect = iso_renderer_bound_closely (renderer, self->map, &view);
  g_autoptr (GBytes) bytes = NULL;
  guint32 *pixels;

  if ((double) rect.width * (double) rect.height > MAX_CLIPBOARD_MEGAPIXELS * 1e6)
    {
      g_set_error (error, ISO_ERROR, ISO_ERROR_LIMIT,
                   _ ("The clipboard takes pictures of up to %d million pixels. Select a part of the map, "
                      "choose a smaller "
                      "scale, or export to a file."),
                   MAX_CLIPBOARD_MEGAPIXELS);
      return FALSE;
    }
  rect = iso_renderer_find_bounds (renderer, self->map, &view);
  if (iso_screen_rect_is_empty (rect))
    {
      g_set_error (error, ISO_ERROR, ISO_ERROR_INVALID, _ ("There is nothing in the picture."));
      return FALSE;
    }
  pixels = g_new (guint32, rect.width * rect.height);
  iso_renderer_draw (renderer, self->map, &view, rect, pixels, rect.width);
  bytes = g_bytes_new_take (pixels, rect.width * rect.height * sizeof *pixels);
  self->picture = gdk_memory_texture_new ((int) rect.width, (int) rect.height, GDK_MEMORY_DEFAULT, bytes,
                                          rect.width * sizeof *pixels);
  return iso_job_advance (job, 1, error);
}

static void
offer_picture (GtkWindow *parent, GPtrArray *warnings, const GError *error, gpointer data)
{
  Export *self = data;

  if (error)
    {
      iso_alert_error (parent, _ ("Could Not Copy the Picture"), error);
      return;
    }
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (parent)), self->picture);
  iso_workspace_toast (self->workspace, _ ("Copied a picture of %d × %d pixels"),
                       gdk_texture_get_width (self->picture), gdk_texture_get_height (self->picture));
}

void
iso_export_job_copy (GtkWindow *parent, IsoWorkspace *workspace, const IsoExportPlan *plan)
{
  iso_job_dialog_run (parent, _ ("Copying the Picture"), draw_picture, offer_picture,
                      export_new (workspace, plan), export_unref);
}
