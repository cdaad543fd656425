#include "iso-decor.h"

#include "iso-grid-lines.h"
#include "iso-wash.h"
#include <math.h>

#define LINE_REACH 4
#define AXIS_TAG_DISTANCE 110
#define FAINT 0x80ffffffU /* A mask that halves a colour's alpha. */

struct IsoDecor
{
  IsoMapView *view;
  IsoOverlays *overlays;
  IsoMarkList *marks;
  IsoDecorState state; /* It points to the next three. */
  IsoMap *map, *real_map;
  IsoSelection *selection;
  IsoScreenRect selection_bounds;
  IsoCamera camera; /* That those bounds are for. It is all zeros while they are out of date. */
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

/* Returns where marks have changed. */
static IsoScreenRect
measure (IsoDecor *self)
{
  const IsoView *view = iso_map_view_get_view (self->view);

  if (!iso_camera_equal (self->camera, view->camera))
    self->selection_bounds = bound_selection (self);
  self->camera = view->camera;
  return iso_mark_list_update (self->marks, &self->state.scene, view,
                               iso_map_view_get_device_scale (self->view));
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
  if (self->state.switches & ISO_SWITCH_AXES)
    draw_axes (sketch);
  draw_frame (sketch, iso_cells_get_bounds (iso_selection_get_cells (self->selection)), ISO_INK_ACCENT);
  draw_frame (sketch, self->state.outline, self->state.is_warning ? ISO_INK_WARNING : ISO_INK_ACCENT);
  draw_frame (sketch, self->state.cursor, 0xffff7800);
  iso_mark_list_draw (self->marks, sketch);
}

static void
decorate (cairo_surface_t *patch, IsoScreenRect rect, gpointer data)
{
  IsoDecor *self = data;
  const IsoView *view = iso_map_view_get_view (self->view);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (patch);
  IsoSketch sketch = { cairo_create (patch), view->camera, rect, iso_map_view_get_device_scale (self->view) };

  measure (self);
  if (self->state.switches & ISO_SWITCH_GRID)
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
  self->real_map = iso_map_ref (self->map);
  self->selection = iso_selection_new_empty ();
  self->state.outline = self->state.cursor = ISO_CELL_BOX_EMPTY;
  self->state.scene = (IsoMarkScene){ self->map, self->real_map, self->selection };
  self->marks = iso_mark_list_new (overlays);
  iso_patch_painter_set_decorator (iso_map_view_get_painter (view), decorate, self);
  return self;
}

void
iso_decor_free (IsoDecor *self)
{
  iso_patch_painter_set_decorator (iso_map_view_get_painter (self->view), NULL, NULL);
  iso_map_unref (self->map);
  iso_selection_unref (self->selection);
  iso_map_unref (self->real_map);
  iso_mark_list_free (self->marks);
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

void
iso_decor_set_state (IsoDecor *self, const IsoDecorState *state)
{
  const IsoDecorState *old = &self->state;
  G_GNUC_UNUSED g_autoptr (IsoMap) old_map = self->map;
  g_autoptr (IsoMap) old_real_map = self->real_map;
  g_autoptr (IsoSelection) old_selection = self->selection;
  gboolean reselects = state->scene.selection != old_selection;

  if (state->level != old->level || state->switches != old->switches || state->is_dark != old->is_dark)
    iso_decor_invalidate (self);
  damage_frame (self, old->outline, state->outline, old->is_warning != state->is_warning);
  damage_frame (self, old->cursor, state->cursor, FALSE);
  iso_mark_list_compare (self->marks, &old->scene, &state->scene);
  if (reselects)
    damage (self, bound_selection (self));

  self->state = *state;
  self->map = iso_map_ref (state->scene.map);
  self->selection = iso_selection_ref (state->scene.selection);
  self->real_map = iso_map_ref (state->scene.real_map);
  if (reselects || self->real_map != old_real_map)
    self->camera = (IsoCamera){ 0 };
  damage (self, measure (self));
  if (reselects)
    damage (self, self->selection_bounds);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

void
iso_decor_invalidate (IsoDecor *self)
{
  iso_mark_list_forget (self->marks);
  self->camera = (IsoCamera){ 0 };
  iso_patch_painter_redecorate (iso_map_view_get_painter (self->view), NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

IsoObjectId
iso_decor_find_tag (IsoDecor *self, double x, double y)
{
  IsoScreenRect viewport = iso_map_view_get_viewport (self->view);
  double unit = iso_map_view_get_device_scale (self->view);

  measure (self);
  return iso_mark_list_find_tag (
      self->marks, &self->state.scene,
      (IsoPixel){ viewport.x + (gint64) floor (x * unit), viewport.y + (gint64) floor (y * unit) });
}
