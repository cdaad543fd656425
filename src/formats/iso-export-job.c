#include "iso-export-job.h"

#include "iso-error.h"
#include "iso-renderer.h"
#include <glib/gi18n-lib.h>

#define MAX_CLIPBOARD_MEGAPIXELS 100

IsoExportJob *
iso_export_job_new (const IsoExportPlan *plan, const IsoMap *map)
{
  IsoExportJob *self = g_new (IsoExportJob, 1);

  *self = (IsoExportJob){ *plan, iso_map_ref (map), iso_cells_copy (plan->selection) };
  self->plan.selection = self->selection;
  return self;
}

void
iso_export_job_free (IsoExportJob *self)
{
  iso_map_unref (self->map);
  iso_cells_free (self->selection);
  g_clear_pointer (&self->output, iso_output_free);
  g_clear_pointer (&self->written, g_hash_table_unref);
  g_clear_pointer (&self->checksums, g_hash_table_unref);
  g_clear_pointer (&self->pixels, g_bytes_unref);
  g_free (self);
}

void
iso_export_job_aim (IsoExportJob *self, const char *path, gboolean is_first, GHashTable *written)
{
  self->output = iso_output_new (path);
  self->is_first = is_first;
  self->written = g_hash_table_ref (written);
  self->checksums = g_hash_table_new_similar (written);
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
take_checksums (IsoExportJob *self, gboolean includes_main)
{
  g_auto (GStrv) clashes = iso_output_list_clashes (self->output);
  const char *path = iso_output_get_path (self->output);

  g_hash_table_remove_all (self->checksums);
  for (char **clash = clashes; *clash; clash++)
    g_hash_table_insert (self->checksums, g_strdup (*clash), dup_checksum (*clash));
  if (includes_main && !iso_export_plan_get_split_notice (&self->plan)
      && g_file_test (path, G_FILE_TEST_EXISTS))
    g_hash_table_insert (self->checksums, g_strdup (path), dup_checksum (path));
}

gboolean
iso_export_job_write (IsoExportJob *self, IsoJob *job, GError **error)
{
  if (!iso_export_plan_write (&self->plan, self->map, self->output, job, error))
    return FALSE;
  take_checksums (self, !self->is_first);
  return TRUE;
}

gboolean
iso_export_job_commit (IsoExportJob *self, GError **error)
{
  iso_output_accept_clashes (self->output);
  if (!iso_output_commit (self->output, error))
    return FALSE;
  take_checksums (self, TRUE);
  return TRUE;
}

GPtrArray *
iso_export_job_list_edited (const IsoExportJob *self)
{
  g_autoptr (GList) paths = g_list_sort (g_hash_table_get_keys (self->checksums), (GCompareFunc) strcmp);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (GList *link = paths; link; link = link->next)
    if (g_strcmp0 (g_hash_table_lookup (self->checksums, link->data),
                   g_hash_table_lookup (self->written, link->data))
        != 0)
      g_ptr_array_add (names, g_filename_display_basename (link->data));
  return names;
}

static void
note_checksum (gpointer path, gpointer checksum, gpointer written)
{
  if (*(const char *) checksum)
    g_hash_table_insert (written, g_strdup (path), g_strdup (checksum));
}

void
iso_export_job_note_written (const IsoExportJob *self)
{
  g_hash_table_foreach (self->checksums, note_checksum, self->written);
}

gboolean
iso_export_job_measure (IsoExportJob *self)
{
  IsoView view = self->plan.format->get_view (self->map, &self->plan);

  return self->plan.format->find_frame (self->map, &view, &self->frame, NULL);
}

gboolean
iso_export_job_draw (IsoExportJob *self, IsoJob *job, GError **error)
{
  IsoView view = self->plan.format->get_view (self->map, &self->plan);
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  IsoScreenRect rect = iso_renderer_bound_closely (renderer, self->map, &view);
  guint32 *pixels;

  if ((double) rect.width * (double) rect.height > MAX_CLIPBOARD_MEGAPIXELS * 1e6)
    {
      g_set_error (error, ISO_ERROR, ISO_ERROR_LIMIT,
                   _ ("The clipboard takes pictures of up to %d million pixels. Select a part of the map, "
                      "choose a smaller scale, or export to a file."),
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
  self->frame = rect;
  self->pixels = g_bytes_new_take (pixels, rect.width * rect.height * sizeof *pixels);
  return iso_job_advance (job, 1, error);
}
