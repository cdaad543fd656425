#include "iso-selection-edit.h"
#include "iso-cell-sets.h"
#include "iso-error.h"
#include "iso-layers.h"
#include "iso-rewrite.h"
#include "iso-selection-private.h"
#include "iso-skin.h"
#include "iso-survey.h"
#include <glib/gi18n-lib.h>

static IsoSelection *
dup_editable (IsoDocument *self, GError **error)
{
  return iso_selection_dup_editable (iso_document_get_selection (self), iso_document_get_map (self), error);
}

static const IsoCells *
get_part (const IsoSelection *selection, const IsoMap *map, guint layer)
{
  return iso_selection_get_layer_cells (selection, iso_map_get_layer (map, layer)->id);
}

static gboolean
commit_selecting (IsoDocument *self, IsoDraft *draft, const IsoSelection *selection, const char *label,
                  const char *merge_key, GError **error)
{
  g_autoptr (IsoMap) map = iso_draft_commit (draft, error);

  if (map)
    iso_document_push (self, map, selection, label, merge_key);
  return map != NULL;
}

static gboolean
delete_selection (IsoDocument *self, const char *label, GError **error)
{
  g_autoptr (IsoSelection) selection = dup_editable (self, error);
  g_autoptr (IsoSelection) nothing = iso_selection_new_empty ();
  const IsoMap *map = iso_document_get_map (self);
  g_autoptr (IsoDraft) draft = iso_draft_new (map);

  if (selection == NULL)
    return FALSE;
  iso_draft_delete_selection (draft, selection);
  return commit_selecting (self, draft, nothing, label, NULL, error);
}

gboolean
iso_document_delete_selection (IsoDocument *self, GError **error)
{
  return delete_selection (self, _ ("Delete"), error);
}

IsoMap *
iso_document_copy_selection (IsoDocument *self, GError **error)
{
  const IsoMap *map = iso_document_get_map (self);
  g_autoptr (IsoSelection) visible =
      iso_selection_filter (iso_document_get_selection (self), map, ISO_KEEP_VISIBLE);
  g_autoptr (IsoMap) clip = iso_map_copy_selection (map, visible, error);

  if (clip && iso_cell_box_is_empty (iso_clip_get_bounds (clip)))
    {
      g_set_error_literal (error, ISO_ERROR, ISO_ERROR_INVALID, _ ("Nothing is selected."));
      return NULL;
    }
  return g_steal_pointer (&clip);
}

IsoMap *
iso_document_cut_selection (IsoDocument *self, GError **error)
{
  g_autoptr (IsoMap) clip = iso_document_copy_selection (self, error);

  return clip && delete_selection (self, _ ("Cut"), error) ? g_steal_pointer (&clip) : NULL;
}

static gboolean
place_selection (IsoDocument *self, IsoPlacement placement, const char *label, const char *merge_key,
                 GError **error)
{
  g_auto (IsoEdit) edit = iso_edit_begin (iso_document_get_map (self));

  iso_edit_place_selection (&edit, iso_document_get_selection (self), placement);
  return commit_selecting (self, edit.draft, edit.selection, label, merge_key, error);
}

gboolean
iso_document_move_selection (IsoDocument *self, int dx, int dy, int dz, GError **error)
{
  return place_selection (self, (IsoPlacement){ .shift = { dx, dy, dz } }, _ ("Move"), "move-selection",
                          error);
}

gboolean
iso_document_orient_selection (IsoDocument *self, IsoOrientation how, GError **error)
{
  g_autoptr (IsoSelection) selection = dup_editable (self, error);

  return selection
         && place_selection (
             self,
             iso_placement_about (iso_selection_get_bounds (selection, iso_document_get_map (self)), how),
             how.mirrored ? _ ("Mirror") : _ ("Turn"), NULL, error);
}

static void
add_shadow (IsoCell cell, guint16 value, gpointer shadow)
{
  iso_cells_set (shadow, (IsoCell){ cell.x, cell.y, 0 }, 1);
}

/* What is above the top of @storey, in its columns and in those of its stairwells. */
static IsoSelection *
select_above (const IsoMap *map, const IsoCells *storey)
{
  IsoCellBox bounds = iso_cells_get_bounds (storey);
  g_autoptr (IsoSurvey) survey = iso_survey_new (map);
  g_autoptr (IsoCells) stairwells =
      iso_survey_find_stairwells (survey, iso_cell_box_at_level (bounds, bounds.min.z));
  g_autoptr (IsoCells) shadow = iso_cells_new ();
  g_autoptr (IsoCells) above = iso_cells_new ();
  IsoCellBox columns = { iso_cell_offset (bounds.min, 0, 0, bounds.max.z + 1 - bounds.min.z),
                         { bounds.max.x, bounds.max.y, ISO_MAX_Z } };
  g_autoptr (IsoSelection) candidates = iso_selection_new_box (map, columns);
  IsoCellBox filled = iso_selection_get_bounds (candidates, map);

  iso_cells_foreach (storey, bounds, add_shadow, shadow);
  iso_cells_foreach (stairwells, bounds, add_shadow, shadow);
  /* One level more than is filled, for the objects on top. */
  for (int z = columns.min.z; !iso_cell_box_is_empty (filled) && z <= filled.max.z + 1; z++)
    iso_cells_add_shifted (above, shadow, 0, 0, z);
  return iso_selection_new_cells (map, above);
}

static void
open_stairwell (IsoCell cell, guint16 value, gpointer draft)
{
  iso_draft_remove_faces (draft, cell, ISO_FACES_BOTTOM | ISO_FACES_RAMPS);
}

gboolean
iso_document_duplicate_storey (IsoDocument *self, GError **error)
{
  const IsoMap *map = iso_document_get_map (self);
  g_autoptr (IsoSelection) storey = dup_editable (self, error);
  g_autoptr (IsoDraft) draft = iso_draft_new (map);
  g_autoptr (IsoSelection) above = NULL;
  g_autoptr (IsoSelection) copy = NULL;
  g_autoptr (IsoSurvey) survey = NULL;
  g_autoptr (IsoCells) stairwells = NULL;
  IsoCellBox bounds;
  IsoPlacement up = { 0 };

  if (storey == NULL)
    return FALSE;
  bounds = iso_selection_get_bounds (storey, map);
  up.shift.z = bounds.max.z - bounds.min.z + 1;

  if (iso_cells_count (iso_selection_get_cells (storey)) > 0)
    {
      above = select_above (map, iso_selection_get_cells (storey));
      iso_selection_unref (iso_draft_move_selection (draft, map, above, up));
    }
  copy = iso_draft_repeat_selection (draft, map, storey, up);

  survey = iso_survey_new (iso_draft_get_map (draft));
  stairwells = iso_survey_find_stairwells (survey, iso_cell_box_at_level (bounds, bounds.max.z + 1));
  iso_cells_foreach (stairwells, ISO_CELL_BOX_WORLD, open_stairwell, draft);
  return commit_selecting (self, draft, copy, _ ("Duplicate Storey"), NULL, error);
}

typedef struct
{
  const IsoMap *map;
  const IsoSelection *selection;
  IsoFaceState state;
  const guint16 *tile_faces; /* By tile number. */
} FaceCount;

static void
count_faces (const IsoChunk *selected, gpointer data)
{
  FaceCount *count = data;
  IsoFaces faces[ISO_CHUNK_SIZE][ISO_CHUNK_SIZE] = { 0 };

  for (guint layer = 0; layer < iso_map_get_n_layers (count->map); layer++)
    {
      const IsoCells *part = get_part (count->selection, count->map, layer);
      const IsoChunk *mask = part ? iso_cells_get_chunk (part, selected->origin) : NULL;
      const IsoChunk *chunk =
          mask ? iso_cells_get_chunk (iso_map_get_cells (count->map, layer), mask->origin) : NULL;

      for (int y = 0; chunk && y < ISO_CHUNK_SIZE; y++)
        for (int x = 0; x < ISO_CHUNK_SIZE; x++)
          faces[y][x] |= mask->values[y][x] ? count->tile_faces[chunk->values[y][x]] : 0;
    }

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      {
        count->state.in_all &= selected->values[y][x] ? faces[y][x] : ISO_FACES_ALL;
        count->state.in_some |= faces[y][x];
      }
}

IsoFaceState
iso_document_get_selected_faces (IsoDocument *self)
{
  const IsoMap *map = iso_document_get_map (self);
  guint n_tiles = iso_map_get_last_id (map, ISO_TABLE_TILES);
  g_autofree guint16 *tile_faces = g_new0 (guint16, n_tiles + 1);
  FaceCount count = { map, iso_document_get_selection (self), { ISO_FACES_ALL, 0 }, tile_faces };

  for (guint number = 1; number <= n_tiles; number++)
    tile_faces[number] = iso_map_get_tile (map, number) ? iso_map_get_tile (map, number)->faces : 0;
  iso_cells_visit (iso_selection_get_cells (count.selection), NULL, count_faces, &count);
  count.state.in_all &= count.state.in_some;
  return count.state;
}

static void
rewrite_selection (IsoDraft *draft, const IsoSelection *selection, IsoTileFunc func, gconstpointer data)
{
  const IsoMap *map = iso_draft_get_map (draft);

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    if (get_part (selection, map, layer))
      iso_draft_rewrite_cells (draft, layer, get_part (selection, map, layer), func, data);
}

/* The same, but in only one layer of each cell, which is @preferred if it can be. */
static void
rewrite_selection_once (IsoDraft *draft, const IsoSelection *selection, guint preferred, IsoTileFunc func,
                        gconstpointer data)
{
  const IsoMap *map = iso_draft_get_map (draft);
  guint n_layers = iso_map_get_n_layers (map);
  g_autoptr (IsoCells) left = iso_cells_copy (iso_selection_get_cells (selection));

  for (guint i = 0; i < n_layers; i++)
    {
      guint layer = (preferred + i) % n_layers;
      const IsoCells *part = get_part (selection, map, layer);
      g_autoptr (IsoCells) cells = part ? iso_cells_copy_masked (left, part) : NULL;

      if (cells == NULL)
        continue;
      iso_draft_rewrite_cells (draft, layer, cells, func, data);
      iso_cells_subtract (left, cells);
    }
}

static void
add_missing_faces (IsoTile *tile, gconstpointer data)
{
  const IsoSkin *skin = data;

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (skin->faces & ~tile->faces, face))
      iso_tile_add_faces (tile, iso_face_bit (face),
                          tile->faces ? iso_tile_guess_material (tile, face) : skin->material);
}

gboolean
iso_document_edit_selected_faces (IsoDocument *self, IsoFaces add, IsoFaces remove, guint layer,
                                  IsoMaterialId material, const char *merge_key, GError **error)
{
  g_autoptr (IsoSelection) selection = dup_editable (self, error);
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_document_get_map_before_run (self, merge_key));

  if (selection == NULL)
    return FALSE;
  rewrite_selection_once (draft, selection, layer, add_missing_faces, &(IsoSkin){ add, material });
  rewrite_selection (draft, selection, iso_rewrite_remove_faces, &(IsoSkin){ remove });
  return iso_document_commit_merged (self, draft, _ ("Change Faces"), merge_key, error);
}

static gboolean
commit_rewriting (IsoDocument *self, IsoTileFunc func, gconstpointer data, const char *label,
                  const char *merge_key, GError **error)
{
  g_autoptr (IsoSelection) selection = dup_editable (self, error);
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_document_get_map_before_run (self, merge_key));

  if (selection == NULL)
    return FALSE;
  rewrite_selection (draft, selection, func, data);
  return iso_document_commit_merged (self, draft, label, merge_key, error);
}

gboolean
iso_document_edit_selected_tiles (IsoDocument *self, IsoTileFunc func, gconstpointer data,
                                  const char *merge_key, GError **error)
{
  return commit_rewriting (self, iso_rewrite_detached, &(IsoTileEdit){ func, data }, _ ("Edit Cells"),
                           merge_key, error);
}

gboolean
iso_document_paint_selection (IsoDocument *self, IsoFaces faces, IsoMaterialId material, GError **error)
{
  return commit_rewriting (self, iso_rewrite_paint_faces, &(IsoSkin){ faces, material }, _ ("Paint Material"),
                           NULL, error);
}

typedef struct
{
  IsoDraft *draft;
  IsoFaces walls;
  guint from, to;
} WallMove;

static void
move_walls (IsoCell cell, guint16 value, gpointer data)
{
  const WallMove *move = data;
  const IsoTile *tile = iso_map_get_tile_at (iso_draft_get_map (move->draft), move->from, cell);
  IsoTile walls = { .faces = tile && !iso_faces_are_sealed (tile->faces) ? tile->faces & move->walls : 0 };

  if (!walls.faces)
    return;
  walls.material = tile->material;
  memcpy (walls.face_materials, tile->face_materials, sizeof walls.face_materials);
  /* Where nothing stays behind to hold the tile's data, that goes along. */
  if (walls.faces == tile->faces && !tile->sprite)
    walls = *tile;
  iso_draft_rewrite_cell (move->draft, move->to, cell, iso_rewrite_overlay, &walls);
  iso_draft_rewrite_cell (move->draft, move->from, cell, iso_rewrite_remove_faces, &(IsoSkin){ walls.faces });
}

gboolean
iso_document_move_selected_walls (IsoDocument *self, IsoFaces walls, guint layer, GError **error)
{
  const IsoMap *map = iso_document_get_map (self);
  g_autoptr (IsoSelection) selection = dup_editable (self, error);
  g_autoptr (IsoDraft) draft = iso_draft_new (map);

  if (selection == NULL)
    return FALSE;
  for (guint from = 0; from < iso_map_get_n_layers (map) && iso_draft_check_layer (draft, layer); from++)
    if (from != layer && get_part (selection, map, from))
      iso_cells_foreach (get_part (selection, map, from), ISO_CELL_BOX_WORLD, move_walls,
                         &(WallMove){ draft, walls, from, layer });
  return iso_document_commit (self, draft, _ ("Move Walls"), error);
}

gboolean
iso_document_style_selection (IsoDocument *self, IsoStyleId style, GError **error)
{
  IsoReskin reskin = { iso_document_get_map (self), iso_map_get_style (iso_document_get_map (self), style) };

  g_return_val_if_fail (reskin.style != NULL, FALSE);

  return commit_rewriting (self, iso_rewrite_reskin, &reskin, _ ("Apply Style"), NULL, error);
}
