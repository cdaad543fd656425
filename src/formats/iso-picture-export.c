#include "iso-picture-export.h"

#include "iso-error.h"
#include "iso-png.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  IsoJob *job;
  guint n_done, n_pictures;
} Progress;

static void
report (double fraction, gpointer data)
{
  Progress *progress = data;

  iso_job_advance (progress->job, (progress->n_done + fraction) / progress->n_pictures, NULL);
}

static gboolean
write_picture (const IsoPictureExport *self, const IsoMap *map, GOutputStream *stream, Progress *progress,
               GError **error)
{
  return stream
         && iso_png_write_map (stream, map, &self->view,
                               iso_screen_rect_is_empty (self->rect) ? NULL : &self->rect, report, progress,
                               progress->job ? progress->job->cancellable : NULL, error);
}

static void
mark_level (const IsoChunk *chunk, gpointer data)
{
  gboolean *filled = data;

  filled[chunk->origin.z - ISO_MIN_Z] = TRUE;
}

static GArray *
list_levels (const IsoMap *map, const IsoView *view)
{
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (int));
  IsoCellBox within = view->mask ? iso_cells_get_bounds (view->mask) : ISO_CELL_BOX_WORLD;
  gboolean filled[ISO_N_LEVELS] = { FALSE };

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    if (iso_map_get_layer (map, layer)->visible)
      iso_cells_foreach_chunk (iso_map_get_cells (map, layer), within, mark_level, filled);
  for (int level = MAX (view->min_level, ISO_MIN_Z); level <= MIN (view->max_level, ISO_MAX_Z); level++)
    if (filled[level - ISO_MIN_Z])
      g_array_append_val (levels, level);
  return levels;
}

static gboolean
write_levels (const IsoPictureExport *self, const IsoMap *map, IsoOutput *output, IsoJob *job, GError **error)
{
  g_autoptr (GArray) levels = list_levels (map, &self->view);
  g_autofree char *stem = iso_output_dup_stem (output);
  Progress progress = { job, 0, levels->len };
  IsoPictureExport one = *self;

  if (levels->len == 0)
    {
      g_set_error_literal (error, ISO_ERROR, ISO_ERROR_INVALID, _ ("No level holds anything to draw."));
      return FALSE;
    }
  if (iso_screen_rect_is_empty (one.rect) && !iso_png_find_frame (map, &self->view, &one.rect, error))
    return FALSE;

  for (; progress.n_done < levels->len; progress.n_done++)
    {
      int level = g_array_index (levels, int, progress.n_done);
      g_autofree char *name =
          g_strdup_printf ("%s-level-%s%d.png", stem, level < 0 ? "minus-" : "", ABS (level));

      /* The last picture also shows the objects that stand above the highest cells. */
      one.view.max_level = progress.n_done + 1 < levels->len ? level : self->view.max_level;
      if (!write_picture (&one, map, iso_output_open_beside (output, name, error), &progress, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
iso_picture_export_write (const IsoPictureExport *self, const IsoMap *map, IsoOutput *output, IsoJob *job,
                          GError **error)
{
  Progress progress = { job, 0, 1 };
  gboolean written = self->each_level
                         ? write_levels (self, map, output, job, error)
                         : write_picture (self, map, iso_output_open (output, error), &progress, error);

  return written && iso_job_advance (job, 1, error);
}
