/* The operations that change how cells look: materials, styles and sprites. */
#include "iso-flood.h"
#include "iso-layers.h"
#include "iso-operation-private.h"
#include "iso-pages.h"
#include "iso-rewrite.h"
#include "iso-skin.h"
#include <glib/gi18n-lib.h>

static void
remove_sprite (IsoTile *tile, gconstpointer data)
{
  gboolean had_sprite = tile->sprite != 0;

  iso_rewrite_sprite (tile, &(IsoTile){ 0 });
  tile->blocked = tile->blocked && !had_sprite;
}

void
iso_operate_strip (IsoEdit *edit, const IsoArguments *args)
{
  if (!iso_draft_check_layer (edit->draft, args->layer))
    return;
  edit->outline = (IsoCellBox){ args->at, args->at };
  if (args->face == ISO_MISSING)
    iso_draft_rewrite_cell (edit->draft, args->layer, args->at, remove_sprite, NULL);
  else
    iso_draft_rewrite_cell (edit->draft, args->layer, args->at, iso_rewrite_remove_faces,
                            &(IsoSkin){ iso_face_bit (args->face) });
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
match_page (IsoGridPage *page, IsoCell origin, gpointer data)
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
flood_faces (const IsoMap *map, guint layer, IsoCell start, const Repaint *repaint)
{
  Matcher matcher = { map, iso_map_get_cells (map, layer), repaint };
  g_autoptr (IsoSurvey) survey = iso_survey_new (map);
  g_autoptr (IsoPages) pages = iso_pages_new (match_page, &matcher);
  g_autoptr (GArray) frontier = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (IsoCell)), start);
  int climb = repaint->faces & (ISO_FACES_WALLS | ISO_FACES_RAMPS) ? 1 : 0;
  IsoCells *cells = iso_cells_new ();

  for (guint n_cells = 0; frontier->len > 0 && n_cells <= ISO_MAX_STROKE_CELLS; n_cells++)
    {
      IsoCell cell = g_array_index (frontier, IsoCell, --frontier->len);

      iso_cells_set (cells, cell, 1);
      for (int dz = -climb; dz <= climb; dz++)
        /* The neighbour on ISO_N_SIDES is the cell itself, for straight up and down. */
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

void
iso_operate_material (IsoEdit *edit, const IsoArguments *args)
{
  int layer = iso_map_find_holder (edit->map, args->layer, args->at, args->face);
  IsoMaterialId (*get_material) (const IsoTile *, IsoFace) =
      args->ramp_side ? iso_tile_get_ramp_side_material : iso_tile_get_material;
  Repaint repaint = { iso_face_bit (args->face), args->ramp_side,
                      .to = get_material (args->tile, args->face) };
  g_autoptr (IsoCells) cells = NULL;

  if (layer < 0)
    iso_edit_refuse (edit, _ ("The cell has no such face."));
  if (layer < 0 || !iso_draft_check_layer (edit->draft, layer))
    return;
  repaint.from = get_material (iso_map_get_tile_at (edit->map, layer, args->at), args->face);
  edit->outline = (IsoCellBox){ args->at, args->at };
  if (!args->flood)
    {
      iso_draft_rewrite_cell (edit->draft, layer, args->at, repaint_tile, &repaint);
      return;
    }
  repaint.faces = repaint.faces & ISO_FACES_WALLS   ? ISO_FACES_WALLS
                  : repaint.faces & ISO_FACES_RAMPS ? ISO_FACES_RAMPS
                                                    : repaint.faces;
  cells = flood_faces (edit->map, layer, args->at, &repaint);
  edit->outline = iso_cells_get_bounds (cells);
  if (iso_draft_check_size (edit->draft, iso_cells_count (cells)))
    iso_draft_rewrite_cells (edit->draft, layer, cells, repaint_tile, &repaint);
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
        iso_draft_paint_faces (styling->draft, next, iso_face_bit (wall),
                               iso_map_restyle_wall (iso_survey_get_map (styling->survey),
                                                     iso_tile_get_material (holder, wall), styling->style));
    }
}

/* A floor that is the top of a cube belongs to the room too. */
static void
style_floor_beneath (IsoCell cell, guint16 value, gpointer data)
{
  const Styling *styling = data;

  if (!iso_survey_get_tile (styling->survey, cell, ISO_FACES_BOTTOM) && styling->style->floor)
    iso_draft_paint_faces (styling->draft, iso_cell_offset (cell, 0, 0, -1), ISO_FACES_TOP,
                           styling->style->floor);
}

void
iso_operate_style (IsoEdit *edit, const IsoArguments *args)
{
  g_autoptr (IsoSurvey) survey = iso_survey_new (edit->map);
  g_autoptr (IsoCells) room = iso_survey_find_room (survey, args->at);
  IsoStyle style = iso_arguments_get_style (args, edit->map);
  Styling styling = { edit->draft, survey, room, &style };

  if (!room)
    {
      iso_edit_refuse (edit, _ ("Point into a room."));
      return;
    }
  edit->outline = iso_cells_get_bounds (room);
  for (guint layer = 0; layer < iso_map_get_n_layers (edit->map); layer++)
    if (iso_layer_is_editable (iso_map_get_layer (edit->map, layer)))
      iso_draft_rewrite_cells (edit->draft, layer, room, iso_rewrite_reskin,
                               &(IsoReskin){ edit->map, &style });
  iso_cells_foreach (room, edit->outline, style_borrowed_walls, &styling);
  iso_cells_foreach (room, iso_cell_box_at_level (edit->outline, edit->outline.min.z), style_floor_beneath,
                     &styling);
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
iso_operate_sprite (IsoEdit *edit, const IsoArguments *args)
{
  const IsoSprite *sprite = iso_map_get_sprite (edit->map, args->sprite);
  IsoTile placed = { .sprite = args->sprite,
                     .sprite_orientation = iso_arguments_get_orientation (args),
                     .blocked = sprite && !sprite->flat && args->blocks };
  IsoTileFunc place = args->whole ? iso_rewrite_replace : add_sprite;
  g_autoptr (IsoCells) cells = iso_edit_trace (edit, args, args->at, NULL, FALSE);

  if (!sprite && !args->erase)
    iso_edit_refuse (edit, _ ("Choose a sprite first."));
  else if (iso_draft_check_layer (edit->draft, args->layer)
           && iso_draft_check_size (edit->draft, iso_cells_count (cells)))
    iso_draft_rewrite_cells (edit->draft, args->layer, cells, args->erase ? remove_sprite : place, &placed);
}
