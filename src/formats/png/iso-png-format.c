/* Pictures as a row of the table of formats. */
#include "iso-error.h"
#include "iso-export-plan.h"
#include "iso-png.h"
#include <glib/gi18n-lib.h>

#define GRID_COLOR 0x90000000U

static const IsoFormatChoice turns[] = {
  { "0", N_ ("None") },
  { "1", N_ ("A quarter") },
  { "2", N_ ("A half") },
  { "3", N_ ("Three quarters") },
  { NULL },
};

static const IsoFormatOption options[] = {
  { "scale", ISO_VALUE_SCALE, N_ ("Any positive factor (default 1)"), "S", .label = N_ ("Scale (%)"),
    .tooltip = N_ ("Scale in percent"), .initial.scale = 1, .least = 0.001, .most = 64 },
  { "turn", ISO_VALUE_CHOICE, N_ ("0 to 3 quarter turns"), "N", .label = N_ ("Turn"),
    .tooltip = N_ ("Which way the map is turned"), .choices = turns },
  { "view", ISO_VALUE_RECT, N_ ("Draw this rectangle, in output pixels from the world’s origin"), "X,Y,W,H" },
  { "max-level", ISO_VALUE_NUMBER, N_ ("Leave out everything above this level"), "Z",
    .initial.number = ISO_MAX_Z, .least = ISO_MIN_Z - 1, .most = ISO_MAX_Z },
  { "flat", ISO_VALUE_SWITCH, N_ ("Use the materials’ own colours, with no shading or outlines") },
  { "background", ISO_VALUE_COLOR, N_ ("An opaque background, as #rrggbb"), "COLOR",
    .label = N_ ("Background"), .tooltip = N_ ("Fill the background"),
    .color_tooltip = N_ ("Background colour") },
  { "grid", ISO_VALUE_SWITCH, N_ ("Draw grid lines on floors"), .label = N_ ("Grid Lines"),
    .tooltip = N_ ("Draw grid lines for tabletop play") },
  { "each-level", ISO_VALUE_SWITCH, N_ ("Write one picture a level, as OUT-level-0.png and so on"),
    .label = N_ ("One Image a Level"), .tooltip = N_ ("Write one image for each level"),
    .split_notice = N_ ("Exported a picture of each level") },
  { NULL },
};

static IsoView
get_view (const IsoMap *map, const IsoExportPlan *plan)
{
  IsoView view = iso_export_plan_get_extent (plan, map);

  view.camera.scale = iso_export_plan_get (plan, "scale").scale;
  view.camera.turn = iso_export_plan_get (plan, "turn").number;
  view.max_level = MIN (view.max_level, iso_export_plan_get (plan, "max-level").number);
  view.flat = iso_export_plan_get (plan, "flat").is_on;
  view.background = iso_export_plan_get (plan, "background").color;
  view.grid_color = iso_export_plan_get (plan, "grid").is_on ? GRID_COLOR : 0;
  return view;
}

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

/* One picture for each level that holds something, showing it and what is beneath, all in one frame. */
static gboolean
write_levels (const IsoMap *map, const IsoView *view, IsoScreenRect frame, IsoOutput *output, IsoJob *job,
              GError **error)
{
  g_autoptr (GArray) levels = list_levels (map, view);
  g_autofree char *stem = iso_output_dup_stem (output);
  Progress progress = { job, 0, levels->len };
  IsoJob part = { job ? job->cancellable : NULL, report, &progress };
  IsoView cut = *view;

  if (levels->len == 0)
    {
      g_set_error_literal (error, ISO_ERROR, ISO_ERROR_INVALID, _ ("No level holds anything to draw."));
      return FALSE;
    }
  if (iso_screen_rect_is_empty (frame) && !iso_png_find_frame (map, view, &frame, error))
    return FALSE;

  for (; progress.n_done < levels->len; progress.n_done++)
    {
      int level = g_array_index (levels, int, progress.n_done);
      g_autofree char *name =
          g_strdup_printf ("%s-level-%s%d.png", stem, level < 0 ? "minus-" : "", ABS (level));
      GOutputStream *stream = iso_output_open_beside (output, name, error);

      /* The last picture also shows the objects that stand above the highest cells. */
      cut.max_level = progress.n_done + 1 < levels->len ? level : view->max_level;
      if (!stream || !iso_png_write_map (stream, map, &cut, frame, &part, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_png (const IsoMap *map, const IsoExportPlan *plan, IsoOutput *output, IsoJob *job, GError **error)
{
  IsoView view = get_view (map, plan);
  IsoScreenRect frame = iso_export_plan_get (plan, "view").rect;
  GOutputStream *stream;

  if (iso_export_plan_get (plan, "each-level").is_on)
    return write_levels (map, &view, frame, output, job, error);
  stream = iso_output_open (output, error);
  return stream && iso_png_write_map (stream, map, &view, frame, job, error);
}

const IsoFormat iso_format_png = {
  .id = "png",
  .title = N_ ("PNG picture"),
  .extensions = { "png" },
  .write = write_png,
  .options = options,
  .get_view = get_view,
  .find_frame = iso_png_find_frame,
};
