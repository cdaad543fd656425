#include "exercise.h"

#include "iso-format.h"
#include "iso-map-text.h"
#include "iso-renderer.h"
#include "iso-world.h"

#define PICTURE_SIZE 48
#define MAX_CELLS 20000

static void
draw (const IsoMap *map, int turn)
{
  g_autoptr (IsoRenderer) renderer = iso_renderer_new_serial ();
  IsoView view = ISO_VIEW_INIT (iso_map_get_grid (map));
  IsoScreenRect bounds;

  view.camera.turn = turn;
  bounds = iso_renderer_estimate_bounds (renderer, map, &view);
  iso_image_unref (
      iso_renderer_draw_image (renderer, map, &view,
                               (IsoScreenRect){ bounds.x + bounds.width / 2, bounds.y + bounds.height / 2,
                                                PICTURE_SIZE, PICTURE_SIZE }));
}

static void
walk (const IsoMap *map)
{
  g_autoptr (IsoWorld) world = iso_world_new (map, (IsoPoint){ 0 });

  for (int i = 0; world && i < 20; i++)
    iso_world_step (world, &(IsoControls){ 1, i / 10, .acts = TRUE });
}

static void
save_and_read_back (const IsoMap *map)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = iso_map_to_text (map);
  g_autoptr (IsoMap) again = iso_map_from_text (text, "saved", &error);
  g_autofree char *second_text = again ? iso_map_to_text (again) : NULL;

  g_assert_no_error (error);
  g_assert_cmpstr (text, ==, second_text);
}

gboolean
exercise_reader (const void *data, gsize size)
{
  g_autoptr (IsoSource) source = iso_source_new ("input", data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoMap) map = iso_format_read (source, NULL, NULL, &error);

  g_assert_true ((map == NULL) == (error != NULL));
  if (error)
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
  if (map && iso_map_count_cells (map) <= MAX_CELLS)
    {
      draw (map, (int) (size % 4));
      walk (map);
      save_and_read_back (map);
    }
  return map != NULL;
}
