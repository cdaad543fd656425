#include "iso-picture-export.h"
#include "iso-run.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  char *output, *scale, *turn, *view, *max_level, *background;
  gboolean flat, grid, each_level;
} Options;

static void
clear_options (Options *self)
{
  char *texts[] = { self->output, self->scale, self->turn, self->view, self->max_level, self->background };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

/* It takes a fraction, such as 1/16, too. */
static gboolean
parse_scale (IsoRun *run, const char *text, double *scale)
{
  char *end;

  *scale = g_ascii_strtod (text, &end);
  if (*end == '/')
    *scale /= g_ascii_strtod (end + 1, &end);
  return (!*end && *scale > 0 && *scale <= G_MAXDOUBLE)
         || !iso_run_fail_usage (run, _ ("--scale needs a positive number, such as 0.5."));
}

static gboolean
parse_background (IsoRun *run, const char *text, IsoColor *color)
{
  g_autofree char *marked = g_strconcat (*text == '#' ? "" : "#", text, NULL);

  if (g_ascii_strcasecmp (text, "white") == 0 || g_ascii_strcasecmp (text, "black") == 0)
    *color = g_ascii_tolower (*text) == 'w' ? ISO_COLOR_WHITE : 0xff000000;
  else if (!iso_color_parse (marked, color) || iso_color_get_alpha (*color) < 255)
    return !iso_run_fail_usage (run, _ ("--background needs an opaque colour, such as “#87ceeb”."));
  return TRUE;
}

static gboolean
parse_picture (IsoRun *run, const Options *options, IsoPictureExport *picture)
{
  gint64 turn = 0, max_level = ISO_MAX_Z, rect[4] = { 0 };

  if (!options->output)
    return !iso_run_fail_usage (run, _ ("Name the picture with -o OUT.png."));
  if ((options->scale && !parse_scale (run, options->scale, &picture->view.camera.scale))
      || (options->background && !parse_background (run, options->background, &picture->view.background))
      || (options->turn && !iso_run_parse_integers (run, "--turn", options->turn, "N", &turn))
      || (options->max_level
          && !iso_run_parse_integers (run, "--max-level", options->max_level, "Z", &max_level))
      || (options->view && !iso_run_parse_integers (run, "--view", options->view, "X,Y,W,H", rect)))
    return FALSE;
  picture->rect = (IsoScreenRect){ rect[0], rect[1], rect[2], rect[3] };
  if (turn < 0 || turn > 3)
    return !iso_run_fail_usage (run, _ ("--turn needs 0, 1, 2 or 3."));
  if (options->view && iso_screen_rect_is_empty (picture->rect))
    return !iso_run_fail_usage (run, _ ("--view needs a positive width and height."));
  picture->view.camera.turn = (int) turn;
  picture->view.max_level = (int) CLAMP (max_level, ISO_MIN_Z - 1, ISO_MAX_Z);
  picture->view.flat = options->flat;
  picture->view.grid_color = options->grid ? ISO_PICTURE_GRID_COLOR : 0;
  picture->each_level = options->each_level;
  return TRUE;
}

static IsoExit
write_picture (IsoRun *run, const IsoPictureExport *picture, const IsoMap *map, const char *path)
{
  g_autoptr (IsoOutput) output = iso_output_new (path);
  g_autoptr (GError) error = NULL;
  gboolean is_written;

  iso_output_accept_clashes (output);
  is_written = iso_picture_export_write (picture, map, output, iso_run_begin_job (run, _ ("Drawing")), &error)
               && iso_output_commit (output, &error);
  iso_run_end_job (run);
  return is_written ? ISO_EXIT_SUCCESS : iso_run_fail (run, "%s", error->message);
}

static IsoExit
render (IsoRun *run)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, N_ ("The PNG file to write"), "OUT.png" },
    { "scale", 0, 0, G_OPTION_ARG_STRING, &options.scale, N_ ("Any positive factor (default 1)"), "S" },
    { "turn", 0, 0, G_OPTION_ARG_STRING, &options.turn, N_ ("0 to 3 quarter turns"), "N" },
    { "view", 0, 0, G_OPTION_ARG_STRING, &options.view,
      N_ ("Draw this rectangle, in output pixels from the world’s origin"), "X,Y,W,H" },
    { "max-level", 0, 0, G_OPTION_ARG_STRING, &options.max_level,
      N_ ("Leave out everything above this level"), "Z" },
    { "flat", 0, 0, G_OPTION_ARG_NONE, &options.flat,
      N_ ("Use the materials’ own colours, with no shading or outlines") },
    { "background", 0, 0, G_OPTION_ARG_STRING, &options.background, N_ ("An opaque background, as #rrggbb"),
      "COLOR" },
    { "grid", 0, 0, G_OPTION_ARG_NONE, &options.grid, N_ ("Draw grid lines on floors") },
    { "each-level", 0, 0, G_OPTION_ARG_NONE, &options.each_level,
      N_ ("Write one picture a level, as OUT-level-0.png and so on") },
    { NULL },
  };
  IsoPictureExport picture = { ISO_VIEW_INIT (ISO_GRID_DEFAULT) };
  g_autoptr (IsoMap) map = NULL;

  if (!iso_run_parse (run, entries, 1) || !parse_picture (run, &options, &picture))
    return ISO_EXIT_USAGE;
  if (picture.view.camera.scale > ISO_MAX_SCALE)
    return iso_run_fail (run, _ ("The scale is past the limit of %d."), (int) ISO_MAX_SCALE);
  if (iso_file_version_exists (iso_file_version_from_path (options.output))
      && iso_file_version_equal (iso_file_version_from_path (options.output),
                                 iso_file_version_from_path (iso_run_get_operand (run, 0))))
    return iso_run_fail (run, _ ("%s: The picture would replace the map itself."), options.output);
  map = iso_run_load (run, iso_run_get_operand (run, 0), NULL);
  if (!map)
    return ISO_EXIT_FAILURE;
  picture.view.camera.grid = iso_map_get_grid (map);
  return write_picture (run, &picture, map, options.output);
}

const IsoSubcommand iso_subcommand_render = { "render", "MAP -o OUT.png", N_ ("Draw a map as a PNG picture"),
                                              render };
