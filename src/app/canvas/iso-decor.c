#include "iso-decor.h"

#include "iso-grid-lines.h"
#include "iso-object-marks.h"
#include "iso-wash.h"
#include <math.h>

#define LINE_REACH 4
#define AXIS_TAG_DISTANCE 110
#define FAINT 0x80ffffffU /* A mask that halves a colour's alpha. */

typedef struct
{
  IsoScreenRect bounds;
  IsoObjectId id;
  IsoMarkFlags flags;
} Mark;

struct IsoDecor
{
  IsoMapView *view;
  IsoOverlays *overlays;
  IsoDecorState state; /* It points to the next two. */
  IsoMap *map;
  IsoSelection *selection;

  /* Worked out when the first patch needs them. */
  gboolean is_measured;
  IsoCamera camera;
  GArray *marks;
  IsoScreenRect selection_bounds;
};

static IsoScreenRect
bound_cells (IsoDecor *self, IsoCellBox box)
{
  if (iso_cell_box_is_empty (box))
    return (IsoScreenRect){ 0 };
  return iso_screen_rect_grow (iso_camera_bound_cells (iso_map_view_get_view (self->view)->camera, box),
                               LINE_REACH * iso_map_view_get_device_scale (self->view));
}

static IsoScreenRect
bound_mark (IsoDecor *self, const IsoObject *object)
{
  return iso_object_bound_mark (object, iso_map_view_get_view (self->view)->camera,
                                iso_map_view_get_device_scale (self->view));
}

static IsoScreenRect
bound_selection (IsoDecor *self)
{
  IsoView view = *iso_map_view_get_view (self->view);
  IsoRenderer *renderer = iso_patch_painter_get_renderer (iso_map_view_get_painter (self->view));

  view.mask = iso_selection_get_cells (self->selection);
  if (iso_cells_count (view.mask) == 0)
    return (IsoScreenRect){ 0 };
  /* Sprites reach outside their cells. */
  return iso_screen_rect_union (bound_cells (self, iso_cells_get_bounds (view.mask)),
                                iso_renderer_estimate_bounds (renderer, self->map, &view));
}

static IsoMarkFlags
get_mark_flags (IsoDecor *self, IsoObjectId id)
{
  IsoMarkFlags flags = iso_overlays_is_stranded (self->overlays, id) ? ISO_MARK_STRANDED : 0;

  if (iso_selection_has_object (self->selection, id))
    flags |= ISO_MARK_SELECTED | (self->state.shows_handles ? ISO_MARK_HANDLES : 0);
  return flags;
}

static void
list_marks (IsoDecor *self, int max_level)
{
  g_array_set_size (self->marks, 0);
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (self->map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (self->map, id);
      Mark mark = { .id = id, .flags = get_mark_flags (self, id) };

      if (object && object->position.z < max_level + 1 && iso_object_needs_mark (object, mark.flags))
        {
          mark.bounds = bound_mark (self, object);
          g_array_append_val (self->marks, mark);
        }
    }
}

static void
measure (IsoDecor *self)
{
  const IsoView *view = iso_map_view_get_view (self->view);

  if (self->is_measured && iso_camera_equal (self->camera, view->camera))
    return;
  self->is_measured = TRUE;
  self->camera = view->camera;
  self->selection_bounds = bound_selection (self);
  list_marks (self, view->max_level);
}

static void
draw_axes (const IsoSketch *sketch)
{
  static const struct
  {
    IsoPoint way;
    const char *name;
    IsoColor color;
  } axes[] = { { { 1, 0, 0 }, "x", 0xffc01c28 },
               { { 0, 1, 0 }, "y", 0xff1b8553 },
               { { 0, 0, 1 }, "z", 0xff1c71d8 } };
  IsoScreenPoint origin = iso_sketch_project (sketch, (IsoPoint){ 0, 0, 0 });
  double reach = AXIS_TAG_DISTANCE * sketch->unit;

  for (gsize i = 0; i < G_N_ELEMENTS (axes); i++)
    {
      IsoPoint way = axes[i].way;
      IsoScreenPoint step = iso_camera_project (sketch->camera, way);
      double cells = reach / hypot (step.x, step.y);

      iso_sketch_line (sketch, (IsoPoint){ 0, 0, 0 },
                       (IsoPoint){ way.x * ISO_MAX_XY, way.y * ISO_MAX_XY, way.z * ISO_MAX_Z });
      iso_sketch_stroke (sketch, axes[i].color, 1.5);
      if (iso_sketch_meets (sketch, iso_screen_rect_grow ((IsoScreenRect){ 0 }, 2 * reach)))
        iso_sketch_tag (sketch, (IsoScreenPoint){ origin.x + step.x * cells, origin.y + step.y * cells },
                        axes[i].name, axes[i].color);
    }
}

/* The base is bold and the rest faint, so that the eye can tell which cells a frame stands on. */
static void
draw_frame (const IsoSketch *sketch, IsoCellBox box, IsoColor color)
{
  if (iso_cell_box_is_empty (box))
    return;
  iso_sketch_cells (sketch, box);
  iso_sketch_stroke (sketch, color & FAINT, 1);
  iso_sketch_rectangle (sketch, (IsoPoint){ box.min.x, box.min.y, box.min.z },
                        (IsoPoint){ box.max.x + 1, box.max.y + 1, box.min.z });
  iso_sketch_stroke (sketch, color, 2);
}

static void
draw_lines (IsoDecor *self, const IsoSketch *sketch)
{
  if (self->state.sight & ISO_SIGHT_AXES)
    draw_axes (sketch);
  draw_frame (sketch, iso_cells_get_bounds (iso_selection_get_cells (self->selection)), ISO_INK_ACCENT);
  draw_frame (sketch, self->state.outline, self->state.is_warning ? ISO_INK_WARNING : ISO_INK_ACCENT);
  draw_frame (sketch, self->state.cursor, 0xffff7800);
  for (guint i = 0; i < self->marks->len; i++)
    {
      const Mark *mark = &g_array_index (self->marks, Mark, i);

      if (iso_sketch_meets (sketch, mark->bounds))
        iso_object_draw_mark (iso_map_get_object (self->map, mark->id), mark->flags, sketch);
    }
}

static void
decorate (cairo_surface_t *patch, IsoScreenRect rect, gpointer data)
{
  IsoDecor *self = data;
  const IsoView *view = iso_map_view_get_view (self->view);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (patch);
  IsoSketch sketch = { cairo_create (patch), view->camera, rect, iso_map_view_get_device_scale (self->view) };

  measure (self);
  if (self->state.sight & ISO_SIGHT_GRID)
    iso_grid_lines_draw (&sketch, pixels, self->state.level,
                         self->state.is_dark ? ISO_COLOR_WHITE : 0xff000000);
  iso_overlays_draw (self->overlays, view, rect, pixels);
  if (iso_sketch_meets (&sketch, self->selection_bounds))
    iso_wash_cells (iso_patch_painter_get_renderer (iso_map_view_get_painter (self->view)), self->map, view,
                    iso_selection_get_cells (self->selection), ISO_INK_ACCENT, rect, pixels);
  cairo_surface_mark_dirty (patch);
  draw_lines (self, &sketch);
  cairo_destroy (sketch.cr);
}

IsoDecor *
iso_decor_new (IsoMapView *view, IsoOverlays *overlays)
{
  IsoDecor *self = g_new0 (IsoDecor, 1);

  self->view = view;
  self->overlays = overlays;
  self->map = iso_map_ref (iso_map_view_get_map (view));
  self->selection = iso_selection_new_empty ();
  self->state.outline = self->state.cursor = ISO_CELL_BOX_EMPTY;
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  iso_patch_painter_set_decorator (iso_map_view_get_painter (view), decorate, self);
  return self;
}

void
iso_decor_free (IsoDecor *self)
{
  iso_patch_painter_set_decorator (iso_map_view_get_painter (self->view), NULL, NULL);
  iso_map_unref (self->map);
  iso_selection_unref (self->selection);
  g_array_unref (self->marks);
  g_free (self);
}

static void
damage (IsoDecor *self, IsoScreenRect area)
{
  iso_patch_painter_redecorate (iso_map_view_get_painter (self->view), &area);
}

static void
damage_frame (IsoDecor *self, IsoCellBox before, IsoCellBox after, gboolean is_recolored)
{
  if (is_recolored || !iso_cell_equal (before.min, after.min) || !iso_cell_equal (before.max, after.max))
    {
      damage (self, bound_cells (self, before));
      damage (self, bound_cells (self, after));
    }
}

static void
damage_selection (IsoDecor *self)
{
  IsoScreenRect area = bound_selection (self);
  guint n_objects;
  const IsoObjectId *ids = iso_selection_get_objects (self->selection, &n_objects);

  for (guint i = 0; i < n_objects; i++)
    if (iso_map_get_object (self->map, ids[i]))
      area = iso_screen_rect_union (area, bound_mark (self, iso_map_get_object (self->map, ids[i])));
  damage (self, area);
  self->is_measured = FALSE;
}

static void
damage_objects (IsoDecor *self, const IsoMap *after)
{
  const IsoMap *versions[] = { self->map, after };
  IsoScreenRect area = { 0 };
  IsoObjectId id = 0;

  while ((id = iso_map_next_change (self->map, after, ISO_TABLE_OBJECTS, id)))
    for (int i = 0; i < 2; i++)
      if (iso_map_get_object (versions[i], id))
        {
          area = iso_screen_rect_union (area, bound_mark (self, iso_map_get_object (versions[i], id)));
          self->is_measured = FALSE;
        }
  damage (self, area);
}

void
iso_decor_set_state (IsoDecor *self, const IsoDecorState *state)
{
  const IsoDecorState *old = &self->state;
  G_GNUC_UNUSED g_autoptr (IsoMap) old_map = self->map;
  g_autoptr (IsoSelection) old_selection = self->selection;
  gboolean reselects = state->selection != old_selection || state->shows_handles != old->shows_handles;

  if (state->level != old->level || state->sight != old->sight || state->is_dark != old->is_dark)
    iso_decor_invalidate (self);
  damage_frame (self, old->outline, state->outline, old->is_warning != state->is_warning);
  damage_frame (self, old->cursor, state->cursor, FALSE);
  damage_objects (self, state->map);
  if (reselects)
    damage_selection (self);

  self->state = *state;
  self->map = iso_map_ref (state->map);
  self->selection = iso_selection_ref (state->selection);
  if (reselects)
    damage_selection (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

void
iso_decor_invalidate (IsoDecor *self)
{
  self->is_measured = FALSE;
  iso_patch_painter_redecorate (iso_map_view_get_painter (self->view), NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}
