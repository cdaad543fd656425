#include "iso-reach.h"

#include "iso-draft.h"
#include "iso-maze.h"

typedef struct
{
  IsoGround *ground;
  IsoMaze *maze; /* NULL where the walker has nowhere to begin. */
  gboolean *reached;
  IsoReach *result;
  IsoDraft *marks;        /* Or NULL. */
  GHashTable *mark_tiles; /* Their numbers, by the heights of a place. */
} Tally;

static gboolean
has_reached (const Tally *self, IsoCell cell, int stance)
{
  return self->maze && self->reached[iso_pages_get_number (self->maze->rooms_by_stance[stance], cell)];
}

/* A walker passes through a teleport, or a trigger in the air, without ever standing there. */
static gboolean
has_entered (const Tally *self, IsoCell cell)
{
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    if (has_reached (self, cell, side))
      return TRUE;
  return FALSE;
}

static void
mark_place (Tally *self, IsoCell place)
{
  IsoFooting heights = iso_ground_get_footing (self->ground, place) & ISO_FOOTING_HEIGHTS;
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->mark_tiles, GUINT_TO_POINTER (heights)));

  if (!number)
    {
      IsoTile tile = iso_footing_make_tile (heights);

      number = iso_draft_add_tile (self->marks, &tile);
      g_hash_table_insert (self->mark_tiles, GUINT_TO_POINTER (heights), GUINT_TO_POINTER (number));
    }
  iso_cells_set (iso_draft_edit_cells (self->marks, 0), place, number);
}

/* Those that were stood in are counted by their rooms, since gates may have made more of them. */
static void
count_place (IsoCell place, gpointer data)
{
  Tally *self = data;

  if (has_reached (self, place, ISO_STANDING))
    return;
  self->result->n_places++;
  if (has_entered (self, place))
    return;
  self->result->n_unreachable++;
  if (self->marks)
    mark_place (self, place);
}

static void
list_stranded (Tally *self, const IsoMap *map)
{
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);
      IsoCell cell;

      if (!object || (object->kind != ISO_OBJECT_ACTION && object->kind != ISO_OBJECT_MARKER))
        continue;
      cell = iso_ground_find_cell (self->ground, object->position);
      if (!has_reached (self, cell, ISO_STANDING) && !has_entered (self, cell))
        g_array_append_val (self->result->stranded, id);
    }
}

static gboolean
explore (IsoReach *result, const IsoMap *map, IsoPoint start, IsoDraft *marks, GCancellable *cancellable)
{
  g_autoptr (IsoMoves) moves = iso_moves_new (map);
  g_autoptr (IsoMaze) maze = NULL;
  g_autofree gboolean *reached = NULL;
  g_autoptr (GHashTable) mark_tiles = g_hash_table_new (NULL, NULL);
  IsoGround *ground = iso_moves_get_ground (moves);
  IsoCell place = iso_ground_find_cell (ground, start);
  Tally tally;

  result->start_is_placed = iso_ground_land (ground, &place);
  if (result->start_is_placed)
    {
      maze = iso_maze_new (moves, place, cancellable);
      reached = iso_maze_search (maze, iso_moves_get_sets (moves), iso_moves_get_first_setting (moves),
                                 &result->is_complete, cancellable);
      for (guint room = 0; room < maze->rooms->len; room++)
        result->n_places += reached[room] ? g_array_index (maze->rooms, IsoRoom, room).n_cells : 0;
    }
  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;
  tally = (Tally){ ground, maze, reached, result, marks, mark_tiles };
  iso_ground_foreach_place (ground, ISO_CELL_BOX_WORLD, count_place, &tally);
  list_stranded (&tally, map);
  return TRUE;
}

static IsoReach *
compute (const IsoMap *map, IsoDraft *marks, GCancellable *cancellable)
{
  const IsoObject *start = iso_map_get_object (map, iso_map_find_start (map));
  g_autoptr (IsoReach) result = g_new (IsoReach, 1);

  *result = (IsoReach){ .has_start = start != NULL,
                        .is_complete = TRUE,
                        .stranded = g_array_new (FALSE, FALSE, sizeof (IsoObjectId)) };
  return !start || explore (result, map, start->position, marks, cancellable) ? g_steal_pointer (&result)
                                                                              : NULL;
}

IsoReach *
iso_reach_compute (const IsoMap *map, GCancellable *cancellable)
{
  g_autoptr (IsoMap) empty = iso_map_new (iso_map_get_grid (map));
  g_autoptr (IsoDraft) draft = iso_draft_new (empty);
  IsoReach *result;

  iso_draft_add_layer (draft, &ISO_LAYER_INIT ("unreachable"));
  result = compute (map, draft, cancellable);
  if (result)
    result->unreachable = iso_draft_commit (draft, NULL);
  return result;
}

IsoReach *
iso_reach_count (const IsoMap *map)
{
  return compute (map, NULL, NULL);
}

void
iso_reach_free (IsoReach *self)
{
  g_clear_pointer (&self->unreachable, iso_map_unref);
  g_array_unref (self->stranded);
  g_free (self);
}

static void
compute_in_thread (GTask *task, gpointer source, gpointer map, GCancellable *cancellable)
{
  IsoReach *reach = iso_reach_compute (map, cancellable);

  if (reach)
    g_task_return_pointer (task, reach, (GDestroyNotify) iso_reach_free);
  else
    g_task_return_error_if_cancelled (task);
}

void
iso_reach_compute_async (const IsoMap *map, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, iso_map_ref (map), (GDestroyNotify) iso_map_unref);
  g_task_run_in_thread (task, compute_in_thread);
}

IsoReach *
iso_reach_compute_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
