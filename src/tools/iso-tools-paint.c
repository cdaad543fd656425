/* The tools that put the brush into cells. */
#include "iso-stroke.h"

static gboolean
is_erasing (const IsoStroke *stroke)
{
  return stroke->erases || iso_tile_is_blank (iso_toolbox_get_brush (stroke->toolbox));
}

static void
run_brush (const IsoStroke *stroke, IsoEdit *edit, const char *operation, IsoArguments *args)
{
  args->size = iso_stroke_get_option (stroke, ISO_OPTION_BRUSH_SIZE);
  args->add = iso_stroke_get_last (stroke)->modifiers & ISO_MODIFIER_SHIFT
              || iso_stroke_get_option (stroke, ISO_OPTION_FACE_MODE);
  iso_stroke_run (stroke, edit, operation, args);
  iso_stroke_explain_miss (stroke, edit, edit->outline.min.z);
}

void
iso_apply_paint (const IsoStroke *stroke, IsoEdit *edit)
{
  gboolean is_on_faces = iso_stroke_get_option (stroke, ISO_OPTION_FACE_MODE);
  IsoPlane plane = is_on_faces ? iso_stroke_get_face_plane (stroke) : iso_stroke_get_level_plane (stroke);
  IsoArguments args = iso_stroke_span (stroke, plane);
  g_autoptr (GArray) path = iso_stroke_trace (stroke, plane);

  args.via = path;
  args.axis = plane.normal.x != 0 ? ISO_FACING_X : plane.normal.y != 0 ? ISO_FACING_Y : ISO_FACING_Z;
  if (is_on_faces && is_erasing (stroke))
    iso_erase_surfaces (stroke, edit);
  else
    run_brush (stroke, edit, "paint", &args);
}

/* To erase on faces is to erase what was hit, and not what lies before it. */
static IsoPlane
choose_plane (const IsoStroke *stroke)
{
  IsoPlane plane = iso_stroke_get_plane (stroke);

  if (is_erasing (stroke) && iso_stroke_get_option (stroke, ISO_OPTION_FACE_MODE)
      && stroke->trail->hit.kind == ISO_HIT_FACE)
    plane.cell = stroke->trail->hit.cell;
  return plane;
}

void
iso_apply_line (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoArguments args = iso_stroke_span (stroke, choose_plane (stroke));

  edit->shows_size = stroke->is_pressed;
  run_brush (stroke, edit, "paint", &args);
}

void
iso_apply_box (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoArguments args = iso_stroke_span (stroke, choose_plane (stroke));

  args.height = iso_stroke_get_option (stroke, ISO_OPTION_BOX_HEIGHT);
  args.hollow = iso_stroke_get_option (stroke, ISO_OPTION_BOX_HOLLOW);
  edit->shows_size = stroke->is_pressed;
  run_brush (stroke, edit, "box", &args);
}

void
iso_apply_fill (const IsoStroke *stroke, IsoEdit *edit)
{
  IsoArguments args = iso_stroke_span (stroke, iso_stroke_get_level_plane (stroke));

  if (iso_stroke_get_option (stroke, ISO_OPTION_FACE_MODE) && stroke->trail->hit.kind == ISO_HIT_FACE)
    args.at = stroke->trail->hit.cell;
  run_brush (stroke, edit, "fill", &args);
}

/* The toolbox does the picking up, since that does not change the map. */
void
iso_apply_pick (const IsoStroke *stroke, IsoEdit *edit)
{
  const IsoHit *hit = &iso_stroke_get_last (stroke)->hit;

  if (iso_hit_is_on_cell (hit))
    edit->outline = (IsoCellBox){ hit->cell, hit->cell };
}
