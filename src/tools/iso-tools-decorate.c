/* The tools that change how cells look: materials, styles and sprites. */
#include "iso-flood.h"
#include "iso-layers.h"
#include "iso-pages.h"
#include "iso-rewrite.h"
#include "iso-skin.h"
#include "iso-stroke.h"

#include <glib/gi18n-lib.h>

static void
remove_sprite (IsoTile *tile, gconstpointer data)
{
  gboolean had_sprite = tile->sprite != 0;

  iso_rewrite_sprite (tile, &(IsoTile){ 0 });
  tile->blocked = tile->blocked && !had_sprite;
}

void
iso_erase_surfaces (const IsoStroke *stroke, IsoResult *result)
{
  result->label = _ ("Erase");
  iso_result_excuse (result, _ ("There is nothing here to erase."));
  for (const IsoPointer *pointer = stroke->trail; pointer <= iso_stroke_get_last (stroke); pointer++)
    {
      const IsoHit *hit = &pointer->hit;

      if (!iso_hit_is_on_cell (hit) || !iso_draft_check_layer (result->draft, hit->layer))
        continue;
      result->outline = (IsoCellBox){ hit->cell, hit->cell };
      iso_draft_rewrite_cell (result->draft, hit->layer, hit->cell,
                              hit->kind == ISO_HIT_SPRITE ? remove_sprite : iso_rewrite_remove_faces,
                              &(IsoSkin){ iso_face_bit (hit->face) });
    }
}

/* Changes those of some faces that have one material. */
typedef struct
{
  IsoFaces faces;
  gboolean is_ramp_side;
  IsoMaterialId from, to;
} Repaint;

static IsoFaces
find_matching_faces (const IsoTile *tile, const Repaint *repaint)
{
  IsoFaces found = 0;

  for (IsoFace face = 0; tile && face < ISO_N_FACES; face++)
    if (iso_faces_has (tile->faces & repaint->faces, face)
        && (repaint->is_ramp_side ? iso_tile_get_ramp_side_material (tile, face)
                                  : iso_tile_get_material (tile, face))
               == repaint->from)
      found |= iso_face_bit (face);
  return found;
}

static void
repaint_tile (IsoTile *tile, gconstpointer data)
{
  const Repaint *repaint = data;

  if (!repaint->is_ramp_side)
    iso_tile_add_faces (tile, find_matching_faces (tile, repaint), repaint->to);
  else if (repaint->from != repaint->to)
    {
      iso_tile_detach (tile);
      tile->ramp_sides = repaint->to;
    }
}

typedef struct
{
  const IsoMap *map;
  const IsoCells *cells;
  const Repaint *repaint;
} Matcher;

enum
{
  MATCHES = 1,
  REACHED = 2,
};

static void
match_page (IsoPage *page, IsoCell origin, gpointer data)
{
  const Matcher *matcher = data;
  const IsoChunk *chunk = iso_cells_get_chunk (matcher->cells, origin);
  guint16 number = 0, verdict = 0;

  for (int y = 0; chunk && y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      {
        if (chunk->values[y][x] != number)
          verdict = find_matching_faces (iso_map_get_tile (matcher->map, number = chunk->values[y][x]),
                                         matcher->repaint)
                        ? MATCHES
                        : 0;
        page->values[y][x] = verdict;
      }
}

/* Floors join side by side unless a wall parts them, walls also above one another, and slopes also a step up
 * or down. */
static IsoCells *
flood_faces (const IsoStroke *stroke, const IsoHit *hit, const Repaint *repaint)
{
  Matcher matcher = { stroke->map, iso_map_get_cells (stroke->map, hit->layer), repaint };
  g_autoptr (IsoSurvey) survey = iso_survey_new (stroke->map);
  g_autoptr (IsoPages) pages = iso_pages_new (match_page, &matcher);
  g_autoptr (GArray) frontier = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (IsoCell)), hit->cell);
  int climb = repaint->faces & (ISO_FACES_WALLS | ISO_FACES_RAMPS) ? 1 : 0;
  IsoCells *cells = iso_cells_new ();

  for (guint n_cells = 0; frontier->len > 0 && n_cells <= ISO_MAX_STROKE_CELLS; n_cells++)
    {
      IsoCell cell = g_array_index (frontier, IsoCell, --frontier->len);

      iso_cells_set (cells, cell, 1);
      for (int dz = -climb; dz <= climb; dz++)
        for (IsoSide side = 0; side <= ISO_N_SIDES; side++)
          {
            IsoCell next = iso_cell_offset (iso_cell_neighbour (cell, side), 0, 0, dz);
            guint16 *state = iso_pages_at (pages, next);

            if (*state != MATCHES
                || (repaint->faces == ISO_FACES_BOTTOM && side < ISO_N_SIDES
                    && iso_survey_has_wall (survey, cell, side)))
              continue;
            *state = REACHED;
            g_array_append_val (frontier, next);
          }
    }
  return cells;
}

static void
paint_face (const IsoStroke *stroke, IsoResult *result, const IsoHit *hit, gboolean floods)
{
  const IsoTile *tile = iso_map_get_tile_at (stroke->map, hit->layer, hit->cell),
                *brush = iso_toolbox_get_brush (stroke->toolbox);
  IsoMaterialId (*get_material) (const IsoTile *, IsoFace) =
      hit->is_ramp_side ? iso_tile_get_ramp_side_material : iso_tile_get_material;
  Repaint repaint = { iso_face_bit (hit->face), hit->is_ramp_side, get_material (tile, hit->face),
                      get_material (brush, hit->face) };
  g_autoptr (IsoCells) cells = NULL;

  result->outline = (IsoCellBox){ hit->cell, hit->cell };
  if (!floods)
    {
      iso_draft_rewrite_cell (result->draft, hit->layer, hit->cell, repaint_tile, &repaint);
      return;
    }
  repaint.faces = repaint.faces & ISO_FACES_WALLS   ? ISO_FACES_WALLS
                  : repaint.faces & ISO_FACES_RAMPS ? ISO_FACES_RAMPS
                                                    : repaint.faces;
  cells = flood_faces (stroke, hit, &repaint);
  result->outline = iso_cells_get_bounds (cells);
  if (iso_draft_check_size (result->draft, iso_cells_count (cells)))
    iso_draft_rewrite_cells (result->draft, hit->layer, cells, repaint_tile, &repaint);
}

void
iso_apply_material (const IsoStroke *stroke, IsoResult *result)
{
  const IsoPointer *last = iso_stroke_get_last (stroke);
  gboolean floods =
      iso_stroke_get_option (stroke, ISO_OPTION_MATERIAL_FLOOD) != !!(last->modifiers & ISO_MODIFIER_SHIFT);

  if (stroke->erases)
    iso_erase_surfaces (stroke, result);
  for (const IsoPointer *pointer = floods ? last : stroke->trail; pointer <= last && !stroke->erases;
       pointer++)
    if (pointer->hit.kind == ISO_HIT_FACE && iso_draft_check_layer (result->draft, pointer->hit.layer))
      paint_face (stroke, result, &pointer->hit, floods);
  if (!stroke->erases && iso_cell_box_is_empty (result->outline))
    iso_result_excuse (result, _ ("Point at a floor, a wall or a ramp."));
}

typedef struct
{
  IsoDraft *draft;
  IsoSurvey *survey;
  const IsoCells *room;
  const IsoStyle *style;
} Styling;

/* A wall that stands only in the next cell is still one of this room's. */
static void
style_borrowed_walls (IsoCell cell, guint16 value, gpointer data)
{
  const Styling *styling = data;

  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      IsoCell next = iso_cell_neighbour (cell, side);
      IsoFace wall = iso_side_wall (iso_side_opposite (side));
      const IsoTile *holder = iso_cells_get (styling->room, next)
                                  ? NULL
                                  : iso_survey_get_tile (styling->survey, next, iso_face_bit (wall));

      if (holder && !iso_survey_get_tile (styling->survey, cell, iso_side_wall_bit (side)))
        iso_draft_rewrite_holders (
            styling->draft, next, iso_face_bit (wall), iso_rewrite_paint_faces,
            &(IsoSkin){ iso_face_bit (wall),
                        iso_map_restyle_wall (iso_survey_get_map (styling->survey),
                                              iso_tile_get_material (holder, wall), styling->style) });
    }
}

/* A floor that is the top of a cube belongs to the room too. */
static void
style_floor_beneath (IsoCell cell, guint16 value, gpointer data)
{
  const Styling *styling = data;

  if (!iso_survey_get_tile (styling->survey, cell, ISO_FACES_BOTTOM) && styling->style->floor)
    iso_draft_rewrite_holders (styling->draft, iso_cell_offset (cell, 0, 0, -1), ISO_FACES_TOP,
                               iso_rewrite_paint_faces, &(IsoSkin){ ISO_FACES_TOP, styling->style->floor });
}

/* The room that a surface faces or, from outside, that it belongs to. */
static IsoCells *
find_room (IsoSurvey *survey, const IsoHit *hit)
{
  IsoCell front = iso_hit_get_front_cell (hit);
  g_autoptr (IsoCells) faced = iso_hit_is_wall (hit) ? iso_survey_find_enclosure (survey, front) : NULL;
  IsoCell cell = faced || hit->face == ISO_FACE_TOP ? front : hit->cell;

  return iso_hit_is_on_cell (hit) && iso_survey_drop_to_floor (survey, &cell)
             ? iso_survey_find_room (survey, cell)
             : NULL;
}

IsoCells *
iso_stroke_find_room (const IsoStroke *self)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (self->map);

  return find_room (survey, &iso_stroke_get_last (self)->hit);
}

void
iso_apply_style (const IsoStroke *stroke, IsoResult *result)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (stroke->map);
  g_autoptr (IsoCells) room = iso_stroke_find_room (stroke);
  IsoStyle style = iso_stroke_get_style (stroke);
  Styling styling = { result->draft, survey, room, &style };
  const IsoLayer *pointed = iso_map_get_layer (stroke->map, iso_stroke_get_last (stroke)->hit.layer);

  if (!room)
    {
      iso_result_refuse (result, _ ("Point into a room."));
      return;
    }
  result->outline = iso_cells_get_bounds (room);
  if (stroke->erases)
    return;
  if (pointed->locked)
    iso_result_excuse (result, _ ("The layer “%s” is locked."), pointed->name);
  for (guint layer = 0; layer < iso_map_get_n_layers (stroke->map); layer++)
    if (iso_layer_is_editable (iso_map_get_layer (stroke->map, layer)))
      iso_draft_rewrite_cells (result->draft, layer, room, iso_rewrite_reskin,
                               &(IsoReskin){ stroke->map, &style });
  iso_cells_foreach (room, result->outline, style_borrowed_walls, &styling);
  iso_cells_foreach (room, iso_cell_box_at_level (result->outline, result->outline.min.z),
                     style_floor_beneath, &styling);
}

static void
add_sprite (IsoTile *tile, gconstpointer data)
{
  const IsoTile *placed = data;
  gboolean stays_blocked = tile->blocked && !tile->sprite;

  iso_rewrite_sprite (tile, placed);
  if (tile->blocked != (stays_blocked || placed->blocked))
    iso_tile_detach (tile);
  tile->blocked = stays_blocked || placed->blocked;
}

void
iso_apply_sprite (const IsoStroke *stroke, IsoResult *result)
{
  IsoTile placed = { .sprite = iso_toolbox_get_sprite (stroke->toolbox),
                     .sprite_orientation = iso_toolbox_get_orientation (stroke->toolbox) };
  const IsoSprite *sprite = iso_map_get_sprite (stroke->map, placed.sprite);
  const IsoHit *hit = &stroke->trail->hit;
  gboolean is_whole_tile = iso_stroke_get_option (stroke, ISO_OPTION_SPRITE_USE) == ISO_SPRITE_AS_TILE;
  gboolean is_on_sprite = hit->kind == ISO_HIT_SPRITE;
  /* A sprite is no surface to stand another on, but one that is pointed at can be erased. */
  IsoPlane plane = (is_whole_tile || is_on_sprite) && !stroke->erases ? iso_stroke_get_level_plane (stroke)
                                                                      : iso_stroke_get_surface_plane (stroke);
  guint layer = is_on_sprite && stroke->erases ? hit->layer : stroke->layer;
  g_autoptr (IsoCells) cells = NULL;

  if (is_on_sprite && !is_whole_tile && !stroke->erases)
    plane = (IsoPlane){ iso_ray_at_height (stroke->trail->ray, hit->cell.z),
                        { 0, 0, 1 },
                        iso_point_get_cell (iso_ray_at_height (stroke->trail->ray, hit->cell.z)) };
  cells = iso_stroke_trace (stroke, plane, 1, FALSE, &result->outline);
  placed.blocked = sprite && !sprite->flat && iso_stroke_get_option (stroke, ISO_OPTION_SPRITE_BLOCKS);
  if (!sprite && !stroke->erases)
    iso_result_refuse (result, _ ("Choose a sprite first."));
  else if (iso_draft_check_layer (result->draft, layer))
    iso_draft_rewrite_cells (result->draft, layer, cells,
                             stroke->erases  ? remove_sprite
                             : is_whole_tile ? iso_rewrite_replace
                                             : add_sprite,
                             &placed);
}
