#include "iso-object-marks.h"

#include "iso-handles.h"
#include "iso-objects.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define HANDLE_RADIUS 4.5
#define ELLIPSE_SEGMENTS 48
/* Where a cell is narrower than this, tags would hide the map, and dots stand in for them. */
#define MIN_TAGGED_WIDTH 40

static gboolean
is_teleport (const IsoObject *object)
{
  return object->kind == ISO_OBJECT_ACTION && object->effect == ISO_EFFECT_TELEPORT;
}

static IsoPoint
get_vertex (const IsoObject *object, guint index)
{
  return iso_point_shift (object->position, object->points[index % object->n_points]);
}

IsoScreenRect
iso_object_bound_mark (const IsoObject *object, IsoCamera camera)
{
  IsoCell target = iso_point_get_cell (object->target);
  IsoPoint min, max;

  iso_object_get_extent (object, &min, &max);
  for (guint i = 0; i < object->n_points; i++)
    {
      IsoPoint vertex = get_vertex (object, i);

      min = (IsoPoint){ MIN (min.x, vertex.x), MIN (min.y, vertex.y), MIN (min.z, vertex.z) };
      max = (IsoPoint){ MAX (max.x, vertex.x), MAX (max.y, vertex.y), MAX (max.z, vertex.z) };
    }
  return iso_screen_rect_union (
      iso_camera_bound_extent (camera, (IsoPoint){ min.x - 1, min.y - 1, min.z - 1 },
                               (IsoPoint){ max.x + 1, max.y + 1, max.z + 1 }),
      is_teleport (object) ? iso_camera_bound_cells (camera, (IsoCellBox){ target, target })
                           : (IsoScreenRect){ 0 });
}

static IsoColor
choose_color (const IsoObject *object, IsoMarkFlags flags)
{
  if (flags & ISO_MARK_SELECTED)
    return ISO_INK_ACCENT;
  if (flags & ISO_MARK_STRANDED)
    return ISO_INK_WARNING;
  if (object->kind == ISO_OBJECT_START)
    return 0xff1b8553;
  return object->kind == ISO_OBJECT_ACTION ? 0xffc64600 : 0xff9141ac;
}

static const char *
get_caption (const IsoObject *object)
{
  if (object->name && *object->name)
    return object->name;
  if (object->kind == ISO_OBJECT_START)
    return C_ ("object", "Start");
  return object->kind == ISO_OBJECT_ACTION ? C_ ("object", "Action") : C_ ("object", "Marker");
}

static void
trace_floor (const IsoSketch *sketch, IsoPoint point)
{
  IsoCell cell = iso_point_get_cell (point);

  iso_sketch_rectangle (sketch, (IsoPoint){ cell.x + 0.1, cell.y + 0.1, point.z },
                        (IsoPoint){ cell.x + 0.9, cell.y + 0.9, point.z });
}

static void
trace_facing (const IsoSketch *sketch, IsoPoint at, IsoSide facing)
{
  IsoCell way = iso_cell_neighbour ((IsoCell){ 0, 0, 0 }, facing);
  IsoPoint tip = { at.x + 0.36 * way.x, at.y + 0.36 * way.y, at.z };

  iso_sketch_line (sketch, at, tip);
  for (int side = -1; side <= 1; side += 2)
    iso_sketch_line (
        sketch, tip,
        (IsoPoint){ tip.x - 0.18 * (way.x + side * way.y), tip.y - 0.18 * (way.y + side * way.x), at.z });
}

static IsoPoint
get_ellipse_point (IsoPoint min, IsoPoint max, int segment)
{
  double angle = 2 * G_PI * segment / ELLIPSE_SEGMENTS;

  return (IsoPoint){ min.x + (max.x - min.x) * (1 + cos (angle)) / 2,
                     min.y + (max.y - min.y) * (1 + sin (angle)) / 2, min.z };
}

static void
trace_shape (const IsoSketch *sketch, const IsoObject *object)
{
  IsoPoint min, max;

  iso_object_get_extent (object, &min, &max);
  if (object->kind == ISO_OBJECT_ACTION || object->kind == ISO_OBJECT_START
      || object->kind == ISO_OBJECT_SPRITE)
    trace_floor (sketch, object->position);
  else if (object->kind == ISO_OBJECT_BOX || object->shape == ISO_SHAPE_RECTANGLE)
    iso_sketch_box (sketch, min, max);
  else if (object->shape == ISO_SHAPE_ELLIPSE)
    for (int i = 0; i < ELLIPSE_SEGMENTS; i++)
      iso_sketch_line (sketch, get_ellipse_point (min, max, i), get_ellipse_point (min, max, i + 1));
  else
    for (guint i = 0; i + (object->shape != ISO_SHAPE_POLYGON) < object->n_points; i++)
      iso_sketch_line (sketch, get_vertex (object, i), get_vertex (object, i + 1));

  if (object->has_facing)
    trace_facing (sketch, object->position, object->facing);
}

static gboolean
is_near_patch (const IsoSketch *sketch, IsoScreenPoint at)
{
  double reach = ISO_MARK_MARGIN * sketch->unit;

  return at.x > -reach && at.y > -reach && at.x < sketch->rect.width + reach
         && at.y < sketch->rect.height + reach;
}

static void
draw_square (const IsoSketch *sketch, IsoScreenPoint at, double radius, IsoColor color)
{
  double side = round (radius * sketch->unit);

  iso_sketch_set_color (sketch, color);
  cairo_rectangle (sketch->cr, round (at.x) - side, round (at.y) - side, 2 * side, 2 * side);
  cairo_fill (sketch->cr);
}

static void
draw_handles (const IsoSketch *sketch, const IsoObject *object)
{
  for (IsoHandle handle = 0; handle < ISO_N_HANDLES; handle++)
    {
      IsoScreenPoint at = iso_sketch_project (sketch, iso_object_get_handle (object, handle));

      if (is_near_patch (sketch, at))
        {
          draw_square (sketch, at, HANDLE_RADIUS, ISO_INK_ACCENT);
          draw_square (sketch, at, HANDLE_RADIUS - 2, ISO_COLOR_WHITE);
        }
    }
}

static gboolean
is_large (IsoCamera camera, double unit, IsoMarkFlags flags)
{
  return camera.grid.tile_width * camera.scale >= MIN_TAGGED_WIDTH * unit || flags & ISO_MARK_HANDLES;
}

void
iso_mark_place (IsoMark *self, IsoObjectId id, IsoCamera camera, double unit, IsoTagLayout *tags,
                gboolean insists)
{
  if (iso_object_has_pin (self->object) && is_large (camera, unit, self->flags))
    self->tag = iso_tag_layout_place (tags, id, iso_camera_project (camera, self->object->position),
                                      get_caption (self->object), insists);
}

static IsoScreenPoint
get_tag_middle (const IsoMark *self, const IsoSketch *sketch)
{
  return (IsoScreenPoint){ (double) (self->tag.x - sketch->rect.x) + (double) self->tag.width / 2,
                           (double) (self->tag.y - sketch->rect.y) + (double) self->tag.height / 2 };
}

void
iso_mark_draw_tag (const IsoMark *self, const IsoSketch *sketch)
{
  if (!iso_screen_rect_is_empty (self->tag) && is_near_patch (sketch, get_tag_middle (self, sketch)))
    iso_sketch_tag (sketch, get_tag_middle (self, sketch), get_caption (self->object),
                    choose_color (self->object, self->flags));
}

void
iso_mark_draw (const IsoMark *self, const IsoSketch *sketch)
{
  const IsoObject *object = self->object;
  IsoMarkFlags flags = self->flags;
  IsoColor color = choose_color (object, flags);
  IsoScreenPoint foot = iso_sketch_project (sketch, object->position), head = get_tag_middle (self, sketch);
  gboolean shows_shape = is_large (sketch->camera, sketch->unit, flags);

  if (shows_shape || object->shape != ISO_SHAPE_POINT)
    {
      trace_shape (sketch, object);
      if (is_teleport (object) && flags & ISO_MARK_SELECTED)
        {
          iso_sketch_line (sketch, object->position, object->target);
          trace_floor (sketch, object->target);
        }
      iso_sketch_stroke (sketch, color, 1.5);
    }
  if (!iso_screen_rect_is_empty (self->tag) && is_near_patch (sketch, foot))
    {
      cairo_move_to (sketch->cr, head.x, foot.y);
      cairo_line_to (sketch->cr, head.x, head.y);
      iso_sketch_stroke (sketch, color, 2);
    }
  else if ((iso_object_has_pin (object) || !shows_shape) && is_near_patch (sketch, foot))
    draw_square (sketch, foot, shows_shape ? 3 : 2, color);
  if (flags & ISO_MARK_HANDLES && iso_object_has_handles (object))
    draw_handles (sketch, object);
}
