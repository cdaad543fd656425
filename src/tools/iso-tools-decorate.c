/* The tools that change how cells look: materials, styles and sprites. */
#include "iso-flood.h"
#include "iso-stroke.h"

#include <glib/gi18n-lib.h>

static void
run_on_surface (const IsoStroke *stroke, IsoEdit *edit, const char *operation, const IsoHit *hit,
                gboolean floods)
{
  IsoArguments args = {
    .layer = (int) hit->layer, .at = hit->cell, .ramp_side = hit->is_ramp_side, .flood = floods
  };

  args.face = hit->kind == ISO_HIT_FACE ? (int) hit->face : ISO_MISSING;
  iso_stroke_run (stroke, edit, operation, &args);
}

void
iso_erase_surfaces (const IsoStroke *stroke, IsoEdit *edit)
{
  edit->label = _ ("Erase");
  iso_edit_excuse (edit, _ ("There is nothing here to erase."));
  for (const IsoPointer *pointer = stroke->trail; pointer <= iso_stroke_get_last (stroke); pointer++)
    if (iso_hit_is_on_cell (&pointer->hit))
      run_on_surface (stroke, edit, "strip", &pointer->hit, FALSE);
}

void
iso_apply_material (const IsoStroke *stroke, IsoEdit *edit)
{
  const IsoPointer *last = iso_stroke_get_last (stroke);
  gboolean floods =
      iso_stroke_get_option (stroke, ISO_OPTION_MATERIAL_FLOOD) != !!(last->modifiers & ISO_MODIFIER_SHIFT);

  if (stroke->erases)
    iso_erase_surfaces (stroke, edit);
  for (const IsoPointer *pointer = floods ? last : stroke->trail; pointer <= last && !stroke->erases;
       pointer++)
    if (pointer->hit.kind == ISO_HIT_FACE)
      run_on_surface (stroke, edit, "material", &pointer->hit, floods);
  if (!stroke->erases && iso_cell_box_is_empty (edit->outline))
    iso_edit_excuse (edit, _ ("Point at a floor, a wall or a ramp."));
}

/* A cell of the room that a surface faces or, from outside, that it belongs to. */
static IsoCell
aim_into_room (const IsoMap *map, const IsoHit *hit)
{
  IsoCell front = iso_hit_get_front_cell (hit);
  g_autoptr (IsoSurvey) survey = iso_survey_new (map);
  g_autoptr (IsoCells) faced = iso_hit_is_wall (hit) ? iso_survey_find_enclosure (survey, front) : NULL;

  return faced || hit->face == ISO_FACE_TOP ? front : hit->cell;
}

IsoCells *
iso_stroke_find_room (const IsoStroke *self)
{
  const IsoHit *hit = &iso_stroke_get_last (self)->hit;
  g_autoptr (IsoSurvey) survey = iso_survey_new (self->map);

  return iso_hit_is_on_cell (hit) ? iso_survey_find_room (survey, aim_into_room (self->map, hit)) : NULL;
}

void
iso_apply_style (const IsoStroke *stroke, IsoEdit *edit)
{
  const IsoHit *hit = &iso_stroke_get_last (stroke)->hit;
  const IsoLayer *pointed = iso_map_get_layer (stroke->map, hit->layer);
  /* The right button only shows the room. */
  g_autoptr (IsoCells) shown = stroke->erases ? iso_stroke_find_room (stroke) : NULL;

  if (shown)
    edit->outline = iso_cells_get_bounds (shown);
  else if (!iso_hit_is_on_cell (hit))
    iso_edit_refuse (edit, _ ("Point into a room."));
  else
    iso_stroke_run (stroke, edit, "style", &(IsoArguments){ .at = aim_into_room (stroke->map, hit) });
  if (!shown && pointed->locked)
    iso_edit_excuse (edit, _ ("The layer “%s” is locked."), pointed->name);
}

/* A sprite is no surface to stand another on, but one that is pointed at can be erased. */
static IsoPlane
choose_sprite_plane (const IsoStroke *stroke, gboolean is_whole_tile)
{
  IsoPoint foot = iso_ray_at_height (stroke->trail->ray, stroke->trail->hit.cell.z);

  if (!stroke->erases && is_whole_tile)
    return iso_stroke_get_level_plane (stroke);
  if (!stroke->erases && stroke->trail->hit.kind == ISO_HIT_SPRITE)
    return (IsoPlane){ foot, { 0, 0, 1 }, iso_point_get_cell (foot) };
  return iso_stroke_get_surface_plane (stroke);
}

void
iso_apply_sprite (const IsoStroke *stroke, IsoEdit *edit)
{
  gboolean is_whole_tile = iso_stroke_get_option (stroke, ISO_OPTION_SPRITE_USE) == ISO_SPRITE_AS_TILE;
  IsoPlane plane = choose_sprite_plane (stroke, is_whole_tile);
  IsoArguments args = iso_stroke_span (stroke, plane);
  g_autoptr (GArray) path = iso_stroke_trace (stroke, plane);

  if (stroke->erases && stroke->trail->hit.kind == ISO_HIT_SPRITE)
    args.layer = (int) stroke->trail->hit.layer;
  args.via = path;
  args.sprite = (int) iso_toolbox_get_sprite (stroke->toolbox);
  args.whole = is_whole_tile;
  args.blocks = iso_stroke_get_option (stroke, ISO_OPTION_SPRITE_BLOCKS);
  iso_stroke_run (stroke, edit, "sprite", &args);
}
