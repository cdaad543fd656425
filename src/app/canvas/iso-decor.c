#include "iso-decor.h"

#include "iso-grid-lines.h"
#include "iso-lookout.h"
#include "iso-object-marks.h"
#include "iso-wash.h"
#include <math.h>

#define LINE_REACH 4
#define AXIS_TAG_DISTANCE 110
#define FAINT 0x80ffffffU /* A mask that halves a colour's alpha. */

typedef enum
{
  SIGHTING_UNKNOWN,
  SIGHTING_SEEN,
  SIGHTING_HIDDEN,
} Sighting;

struct IsoDecor
{
  IsoMapView *view;
  IsoOverlays *overlays;
  IsoDecorState state; /* It points to the next three. */
  IsoMap *map, *real_map;
  IsoSelection *selection;

  /* Worked out when the first patch needs them. */
  gboolean is_measured;
  IsoCamera camera;
  GArray *marks;         /* Of IsoMark, in the order of their ids. */
  GByteArray *sightings; /* By the real map's object ids. They outlast a change of the ghost. */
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

/* What the ghost adds or moves always shows, and its cells hide nothing, so that a hover blinks no marks. */
static gboolean
is_in_sight (IsoDecor *self, IsoLookout *lookout, IsoObjectId id)
{
  const IsoObject *object = iso_map_get_object (self->map, id);

  if (object != iso_map_get_object (self->real_map, id))
    return TRUE;
  while (self->sightings->len <= id)
    g_byte_array_append (self->sightings, &(guint8){ SIGHTING_UNKNOWN }, 1);
  if (self->sightings->data[id] == SIGHTING_UNKNOWN)
    self->sightings->data[id] = iso_lookout_sees (lookout, object) ? SIGHTING_SEEN : SIGHTING_HIDDEN;
  return self->sightings->data[id] == SIGHTING_SEEN;
}

/* What is selected or stranded shows through anything. */
static void
list_marks (IsoDecor *self, const IsoView *view)
{
  double unit = iso_map_view_get_device_scale (self->view);
  g_autoptr (IsoTagLayout) tags = iso_tag_layout_new (unit);
  g_autoptr (IsoLookout) lookout = NULL;
  guint n_selected;

  g_array_set_size (self->marks, 0);
  iso_selection_get_objects (self->selection, &n_selected);
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (self->map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (self->map, id);
      IsoMark mark = { id, get_mark_flags (self, id) };

      if (!object || (!mark.flags && !iso_object_has_pin (object))
          || (object->position.z >= view->max_level + 1
              && !(view->fade_above && mark.flags & ISO_MARK_SELECTED)))
        continue;
      if (!lookout)
        lookout = iso_lookout_new (self->real_map,
                                   (IsoCut){ view->max_level, view->fade_above, view->drop_near_walls },
                                   iso_camera_get_ray (view->camera, (IsoScreenPoint){ 0 }).direction);
      if (mark.flags || is_in_sight (self, lookout, id))
        {
          iso_mark_place (&mark, object, view->camera, unit, tags,
                          n_selected == 1 && mark.flags & ISO_MARK_SELECTED);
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
  if (self->camera.turn != view->camera.turn)
    g_byte_array_set_size (self->sightings, 0);
  self->is_measured = TRUE;
  self->camera = view->camera;
  self->selection_bounds = bound_selection (self);
  list_marks (self, view);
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
draw_marks (IsoDecor *self, const IsoSketch *sketch,
            void (*draw) (const IsoMark *, const IsoObject *, const IsoSketch *))
{
  for (guint i = 0; i < self->marks->len; i++)
    {
      const IsoMark *mark = &g_array_index (self->marks, IsoMark, i);

      if (iso_sketch_meets (sketch, mark->bounds))
        draw (mark, iso_map_get_object (self->map, mark->id), sketch);
    }
}

static void
draw_lines (IsoDecor *self, const IsoSketch *sketch)
{
  if (self->state.switches & ISO_SWITCH_AXES)
    draw_axes (sketch);
  draw_frame (sketch, iso_cells_get_bounds (iso_selection_get_cells (self->selection)), ISO_INK_ACCENT);
  draw_frame (sketch, self->state.outline, self->state.is_warning ? ISO_INK_WARNING : ISO_INK_ACCENT);
  draw_frame (sketch, self->state.cursor, 0xffff7800);
  draw_marks (self, sketch, iso_mark_draw);
  draw_marks (self, sketch, iso_mark_draw_tag);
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
  self->marks = g_array_new (FALSE, FALSE, sizeof (IsoMark));
  self->sightings = g_byte_array_new ();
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
  g_array_unref (self->marks);
  g_byte_array_unref (self->sightings);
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

/* An edit can hide a mark, or move its tag, from a long way off. */
static void
renew_marks (IsoDecor *self)
{
  g_autoptr (GArray) old = g_array_copy (self->marks);
  IsoScreenRect area = { 0 };

  measure (self);
  for (guint i = 0, j = 0; i < old->len || j < self->marks->len;)
    {
      IsoMark before = i < old->len ? g_array_index (old, IsoMark, i) : (IsoMark){ G_MAXUINT32 };
      IsoMark after =
          j < self->marks->len ? g_array_index (self->marks, IsoMark, j) : (IsoMark){ G_MAXUINT32 };

      if (before.id != after.id || !iso_screen_rect_equal (before.tag, after.tag))
        area = iso_screen_rect_union (area, before.id < after.id ? before.bounds : after.bounds);
      i += before.id <= after.id;
      j += after.id <= before.id;
    }
  damage (self, area);
}

void
iso_decor_set_state (IsoDecor *self, const IsoDecorState *state)
{
  const IsoDecorState *old = &self->state;
  G_GNUC_UNUSED g_autoptr (IsoMap) old_map = self->map;
  g_autoptr (IsoMap) old_real_map = self->real_map;
  g_autoptr (IsoSelection) old_selection = self->selection;
  gboolean reselects = state->selection != old_selection || state->shows_handles != old->shows_handles;

  if (state->level != old->level || state->switches != old->switches || state->is_dark != old->is_dark)
    iso_decor_invalidate (self);
  damage_frame (self, old->outline, state->outline, old->is_warning != state->is_warning);
  damage_frame (self, old->cursor, state->cursor, FALSE);
  damage_objects (self, state->map);
  if (reselects)
    damage_selection (self);

  self->state = *state;
  self->map = iso_map_ref (state->map);
  self->selection = iso_selection_ref (state->selection);
  self->real_map = iso_map_ref (state->real_map);
  if (self->real_map != old_real_map)
    {
      g_byte_array_set_size (self->sightings, 0);
      self->is_measured = FALSE;
    }
  if (reselects)
    damage_selection (self);
  if (!self->is_measured)
    renew_marks (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

void
iso_decor_invalidate (IsoDecor *self)
{
  g_byte_array_set_size (self->sightings, 0);
  self->is_measured = FALSE;
  iso_patch_painter_redecorate (iso_map_view_get_painter (self->view), NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

IsoObjectId
iso_decor_find_tag (IsoDecor *self, double x, double y)
{
  IsoScreenRect viewport = iso_map_view_get_viewport (self->view);
  double unit = iso_map_view_get_device_scale (self->view);
  IsoScreenRect pixel = { viewport.x + (gint64) floor (x * unit), viewport.y + (gint64) floor (y * unit), 1,
                          1 };

  measure (self);
  for (guint i = self->marks->len; i-- > 0;)
    {
      const IsoMark *mark = &g_array_index (self->marks, IsoMark, i);

      if (iso_screen_rect_meets (mark->tag, pixel)
          && iso_map_get_object (self->map, mark->id) == iso_map_get_object (self->real_map, mark->id))
        return mark->id;
    }
  return 0;
}
