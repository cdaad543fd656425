#include "iso-cell-sets.h"
#include "iso-layers.h"
#include "iso-objects.h"
#include "iso-operation-private.h"
#include "iso-rewrite.h"
#include "iso-selection-private.h"
#include "iso-transfer.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  IsoDraft *draft;
  const IsoMap *source;
  const IsoSelection *content;
  IsoPlacement placement;
  IsoTransfer *transfer; /* NULL where the draft was made from @source. */
  int layer;             /* Where all cells go, or -1 for the layers that match. */
  gboolean moves;        /* The objects themselves are put down, and not copies. */
  gboolean is_copy;      /* The draft is a clip. */

  IsoTileNumber *numbers; /* By the source's tile number. 0 where it is not known yet. */
  IsoCells *target;       /* The layer being written. */
  IsoCells *written;
  IsoSelection *result;
} Placing;

static IsoCell
place_cell (IsoCell cell, IsoPlacement placement)
{
  return iso_cell_offset (iso_cell_orient (cell, placement.orientation), placement.shift.x, placement.shift.y,
                          placement.shift.z);
}

static IsoPoint
place_point (IsoPoint point, IsoPlacement placement)
{
  return iso_point_shift (iso_point_orient (point, placement.orientation),
                          (IsoPoint){ placement.shift.x, placement.shift.y, placement.shift.z });
}

/* A point on a cell's border would be turned into the next cell. */
static IsoPoint
place_point_in_cell (IsoPoint point, IsoPlacement placement)
{
  IsoPoint placed = place_point (point, placement);
  IsoCell cell = place_cell (iso_point_get_cell (point), placement);

  return iso_cell_equal (iso_point_get_cell (placed), cell)
             ? placed
             : (IsoPoint){ cell.x + 0.5, cell.y + 0.5, placed.z };
}

static IsoCellBox
place_box (IsoCellBox box, IsoPlacement placement)
{
  return iso_cell_box_is_empty (box)
             ? box
             : iso_cell_box_span (place_cell (box.min, placement), place_cell (box.max, placement));
}

IsoPlacement
iso_placement_about (IsoCellBox box, IsoOrientation how)
{
  IsoCellBox turned = iso_cell_box_orient (box, how);
  /* Division rounds toward zero, so the half cell that one turn loses, the next one wins back. */
  int slide = ((box.max.x - box.min.x) - (turned.max.x - turned.min.x)) / 2;

  return (IsoPlacement){ how, { box.min.x + slide - turned.min.x, box.min.y - slide - turned.min.y, 0 } };
}

static IsoPlacement
chain_placements (IsoPlacement first, IsoPlacement second)
{
  IsoPoint shift = place_point ((IsoPoint){ first.shift.x, first.shift.y, first.shift.z }, second);

  return (IsoPlacement){ iso_orientation_then (first.orientation, second.orientation),
                         iso_point_get_cell (shift) };
}

static gboolean
is_turned (IsoPlacement placement)
{
  return !iso_orientation_equal (placement.orientation, ISO_ORIENTATION_NONE);
}

static IsoTileNumber
place_tile (Placing *job, IsoTileNumber source_number)
{
  IsoTileNumber number =
      job->transfer ? iso_transfer_record (job->transfer, ISO_TABLE_TILES, source_number) : source_number;
  const IsoTile *found =
      iso_map_get_tile (job->transfer ? iso_draft_get_map (job->draft) : job->source, number);
  IsoTile tile;

  if (found == NULL || !is_turned (job->placement))
    return number;
  tile = *found;
  iso_tile_orient (&tile, job->placement.orientation);
  return iso_draft_intern_tile (job->draft, &tile);
}

static void
place_chunk (const IsoChunk *chunk, gpointer data)
{
  Placing *job = data;
  IsoCellBox square = iso_chunk_box (chunk->origin);
  IsoCell corner = place_box (square, job->placement).min;
  IsoCell first = place_cell (chunk->origin, job->placement);
  IsoCell next_x = place_cell (iso_cell_offset (chunk->origin, 1, 0, 0), job->placement);
  IsoCell next_y = place_cell (iso_cell_offset (chunk->origin, 0, 1, 0), job->placement);
  IsoChunk placed = { 0 };

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; chunk->filled[y] >> x; x++)
      {
        IsoTileNumber number = chunk->values[y][x];
        IsoCell cell = iso_cell_offset (first, x * (next_x.x - first.x) + y * (next_y.x - first.x),
                                        x * (next_x.y - first.y) + y * (next_y.y - first.y), 0);

        if (number && job->numbers[number] == 0)
          {
            /* A new tile is stored at once, or a full table could give its number away. */
            job->numbers[number] = place_tile (job, number);
            iso_cells_set (job->target, cell, job->numbers[number]);
          }
        placed.values[cell.y - corner.y][cell.x - corner.x] = job->numbers[number];
      }
  iso_cells_add_square (job->target, corner, placed.values);
  iso_cells_add_square (job->written, corner, placed.values);
}

static int
find_layer_by_name (const IsoMap *map, const char *name, guint first)
{
  for (guint layer = first; layer < iso_map_get_n_layers (map); layer++)
    if (g_strcmp0 (iso_map_get_layer (map, layer)->name, name) == 0)
      return layer;
  return -1;
}

/* The draft's layer for the contents of the source's @layer, or -1 past the limit. */
static int
get_target_layer (Placing *job, guint layer)
{
  IsoLayer settings = *iso_map_get_layer (job->source, layer);
  int found;

  if (job->transfer == NULL)
    return layer;
  if (job->layer >= 0)
    return job->layer;

  /* Layers may share a name, so the nth of a name goes in the nth. */
  found = -1;
  for (guint i = 0; i <= layer; i++)
    if (g_strcmp0 (iso_map_get_layer (job->source, i)->name, settings.name) == 0
        && iso_selection_get_layer_cells (job->content, iso_map_get_layer (job->source, i)->id))
      {
        found = find_layer_by_name (iso_draft_get_map (job->draft), settings.name, found + 1);
        if (found < 0)
          break;
      }
  settings.locked = FALSE;
  settings.visible = TRUE;
  return found >= 0 ? found : iso_draft_add_layer (job->draft, &settings);
}

static void
place_layer (Placing *job, guint layer, const IsoCells *mask)
{
  int target = get_target_layer (job, layer);
  g_autoptr (IsoCells) cells = NULL;
  g_autoptr (IsoCells) written = iso_cells_new ();

  if (target < 0 || !iso_draft_check_layer (job->draft, target))
    return;
  cells = iso_cells_copy_masked (iso_map_get_cells (job->source, layer), mask);
  job->target = iso_draft_edit_cells (job->draft, target);
  job->written = written;
  iso_cells_visit (cells, NULL, place_chunk, job);
  iso_selection_add_cells (job->result, iso_map_get_layer (iso_draft_get_map (job->draft), target)->id,
                           written);
}

static void
place_extent (IsoObject *object, IsoPlacement placement)
{
  IsoPoint size = iso_point_orient (object->size, placement.orientation);
  IsoPoint to_lowest_corner = { MIN (size.x, 0), MIN (size.y, 0), 0 };

  object->position = place_point (object->position, placement);
  if (!is_turned (placement))
    return;
  object->position = iso_point_shift (object->position, to_lowest_corner);
  object->size = (IsoPoint){ ABS (size.x) + 0.0, ABS (size.y) + 0.0, size.z };
}

/* Gives @object the draft's ids for the records and the layer that it names. */
static void
transfer_object (Placing *job, IsoObject *object)
{
  const IsoMap *map = iso_draft_get_map (job->draft);
  int layer = object->layer ? iso_map_find_layer (job->source, object->layer) : -1;

  iso_transfer_references (job->transfer, ISO_TABLE_OBJECTS, object);
  if (layer >= 0)
    {
      IsoLayer named = *iso_map_get_layer (job->source, layer);

      layer = find_layer_by_name (map, named.name, 0);
      /* A clip keeps the layer, though empty, so that its name is still known when it is pasted. */
      if (layer < 0 && job->is_copy)
        layer = iso_draft_add_layer (job->draft, &ISO_LAYER_INIT (named.name));
    }
  object->layer = layer < 0 ? 0 : iso_map_get_layer (map, layer)->id;
}

static void
place_object (Placing *job, IsoObjectId id, IsoCellBox bounds)
{
  IsoObject object = *iso_map_get_object (job->source, id);
  IsoOrientation how = job->placement.orientation;
  g_autofree IsoPoint *points = g_new (IsoPoint, object.n_points);

  if (object.kind == ISO_OBJECT_START && !job->moves && iso_map_find_start (iso_draft_get_map (job->draft)))
    return;

  if (object.kind == ISO_OBJECT_ACTION || object.kind == ISO_OBJECT_START)
    object.position = place_point_in_cell (object.position, job->placement);
  else
    place_extent (&object, job->placement);
  if (object.effect == ISO_EFFECT_TELEPORT
      && iso_cell_box_contains (bounds, iso_point_get_cell (object.target)))
    object.target = place_point_in_cell (object.target, job->placement);
  for (guint i = 0; i < object.n_points; i++)
    points[i] = place_point (object.points[i], (IsoPlacement){ how });
  object.points = points;
  if (object.has_facing)
    object.facing = iso_side_orient (object.facing, how);
  if (object.kind == ISO_OBJECT_SPRITE)
    object.sprite_orientation = iso_orientation_then (object.sprite_orientation, how);
  if (job->transfer)
    transfer_object (job, &object);

  if (!job->is_copy && !iso_draft_check_object (job->draft, &object))
    return;
  if (job->moves)
    iso_draft_set_object (job->draft, id, &object);
  else
    id = iso_draft_add_object (job->draft, &object);
  if (id)
    iso_selection_add_object (job->result, id);
}

static IsoSelection *
place (Placing *job)
{
  IsoCellBox bounds = iso_selection_get_bounds (job->content, job->source);
  IsoCellBox reach = bounds;
  g_autofree IsoTileNumber *numbers =
      g_new0 (IsoTileNumber, iso_map_get_last_id (job->source, ISO_TABLE_TILES) + 1);
  guint n_objects;
  const IsoObjectId *objects = iso_selection_get_objects (job->content, &n_objects);

  job->numbers = numbers;
  job->result = iso_selection_new_empty ();
  if (iso_cell_box_is_empty (bounds)
      || !iso_draft_check_in_world (job->draft, place_box (bounds, job->placement)))
    return job->result;

  for (guint layer = 0; layer < iso_map_get_n_layers (job->source); layer++)
    {
      const IsoCells *mask =
          iso_selection_get_layer_cells (job->content, iso_map_get_layer (job->source, layer)->id);

      if (mask)
        place_layer (job, layer, mask);
    }

  /* A teleport goes along if it leads to the selection, or onto its top. */
  reach.max.z++;
  for (guint i = 0; i < n_objects; i++)
    place_object (job, objects[i], reach);
  return job->result;
}

static void
delete_cells (IsoDraft *self, const IsoSelection *selection)
{
  const IsoMap *map = iso_draft_get_map (self);

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    {
      const IsoCells *cells = iso_selection_get_layer_cells (selection, iso_map_get_layer (map, layer)->id);

      if (cells)
        iso_cells_subtract (iso_draft_edit_cells (self, layer), cells);
    }
}

void
iso_draft_delete_selection (IsoDraft *self, const IsoSelection *selection)
{
  guint n_objects;
  const IsoObjectId *objects = iso_selection_get_objects (selection, &n_objects);

  delete_cells (self, selection);
  for (guint i = 0; i < n_objects; i++)
    iso_draft_remove_record (self, ISO_TABLE_OBJECTS, objects[i]);
}

IsoSelection *
iso_draft_move_selection (IsoDraft *self, const IsoMap *base, const IsoSelection *selection,
                          IsoPlacement placement)
{
  delete_cells (self, selection);
  return place (&(Placing){ self, base, selection, placement, .moves = TRUE });
}

IsoSelection *
iso_draft_repeat_selection (IsoDraft *self, const IsoMap *base, const IsoSelection *selection,
                            IsoPlacement placement)
{
  return place (&(Placing){ self, base, selection, placement });
}

static IsoSelection *
paste (IsoDraft *draft, const IsoFloat *state)
{
  g_autoptr (IsoTransfer) transfer = iso_transfer_new (state->clip, draft);
  guint n_filled = 0;

  for (guint layer = 0; layer < iso_map_get_n_layers (state->clip); layer++)
    n_filled += iso_cells_count (iso_map_get_cells (state->clip, layer)) > 0;
  return place (&(Placing){ draft, state->clip, state->content, state->placement, transfer,
                            n_filled > 1 ? -1 : (int) state->layer });
}

/* Always starts again from the base, so that nothing that the content has passed over is lost. */
static void
put_down (IsoEdit *edit, IsoFloat state)
{
  g_autoptr (IsoSelection) placed = NULL;
  g_autoptr (IsoMap) result = NULL;

  iso_draft_free (edit->draft);
  edit->draft = iso_draft_new (state.base);
  if (state.clip)
    placed = paste (edit->draft, &state);
  else if (is_turned (state.placement) || !iso_cell_equal (state.placement.shift, (IsoCell){ 0 }))
    placed = iso_draft_move_selection (edit->draft, state.base, state.content, state.placement);
  else
    placed = iso_selection_filter (state.content, state.base, ISO_KEEP_EXISTING);

  /* The selection must know the very map that it floats over. A second commit gives the same one. */
  state.result = result = iso_draft_commit (edit->draft, NULL);
  if (result == NULL)
    return;
  iso_selection_set_float (placed, &state);
  edit->outline = iso_selection_get_bounds (placed, result);
  iso_edit_select (edit, g_steal_pointer (&placed));
}

void
iso_edit_place_selection (IsoEdit *self, const IsoSelection *selection, IsoPlacement placement)
{
  const IsoFloat *floating = iso_selection_get_float (selection, self->map);
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoSelection) content =
      floating ? NULL : iso_selection_dup_editable (selection, self->map, &error);
  IsoFloat state = floating ? *floating : (IsoFloat){ (IsoMap *) self->map, .content = content };

  state.placement = chain_placements (state.placement, placement);
  if (error)
    iso_edit_refuse (self, error->message);
  else
    put_down (self, state);
}

void
iso_operate_move (IsoEdit *edit, const IsoArguments *args)
{
  edit->label = _ ("Move");
  iso_edit_place_selection (edit, args->selection, (IsoPlacement){ .shift = args->by });
}

/* A clip of one layer goes in the given layer. The layers of any other go in those of the same names, which
 * are added where they are missing. */
void
iso_operate_paste (IsoEdit *edit, const IsoArguments *args)
{
  IsoPlacement placement = { iso_arguments_get_orientation (args) };
  IsoCellBox box = place_box (iso_clip_get_bounds (args->clip), placement);
  g_autoptr (IsoSelection) content = iso_selection_new_whole (args->clip);

  if (iso_cell_box_is_empty (box))
    return;
  placement.shift = (IsoCell){ args->at.x - box.min.x - (box.max.x - box.min.x) / 2,
                               args->at.y - box.min.y - (box.max.y - box.min.y) / 2, args->at.z - box.min.z };
  put_down (edit, (IsoFloat){ (IsoMap *) edit->map, (IsoMap *) args->clip, args->layer, content, placement });
}

IsoCellBox
iso_clip_get_bounds (const IsoMap *clip)
{
  g_autoptr (IsoSelection) content = NULL;

  if (iso_map_count_cells (clip) > 0)
    return iso_map_get_bounds (clip);
  content = iso_selection_new_whole (clip);
  return iso_selection_get_bounds (content, clip);
}

IsoMap *
iso_map_copy_selection (const IsoMap *self, const IsoSelection *selection, GError **error)
{
  g_autoptr (IsoMap) empty = iso_map_new (iso_map_get_grid (self));
  g_autoptr (IsoDraft) draft = iso_draft_new (empty);
  g_autoptr (IsoTransfer) transfer = iso_transfer_new (self, draft);

  iso_selection_unref (
      place (&(Placing){ draft, self, selection, .transfer = transfer, .layer = -1, .is_copy = TRUE }));
  return iso_draft_commit (draft, error);
}
