#include "iso-reach.h"

#include "iso-actions.h"
#include "iso-pages.h"

#define VISITS_BETWEEN_CHECKS 4096

typedef struct
{
  IsoGround *ground;
  IsoPages *reached;
  GArray *frontier;
  IsoReach *result;
} Flood;

static void
arrive (Flood *self, IsoCell place)
{
  guint16 *reached = iso_pages_at (self->reached, place);

  if (!*reached)
    g_array_append_val (self->frontier, place);
  *reached = TRUE;
}

/* Returns whether a walker that is put at @point comes down on a place. */
static gboolean
drop_in (Flood *self, IsoPoint point)
{
  IsoCell cell = iso_ground_find_cell (self->ground, point);
  gboolean lands =
      iso_ground_drop (self->ground, &cell) == ISO_LANDING_FIRM && iso_ground_is_place (self->ground, cell);

  if (lands)
    arrive (self, cell);
  return lands;
}

static gboolean
spread (Flood *self, const IsoMap *map, GCancellable *cancellable)
{
  g_autoptr (IsoActions) actions = iso_actions_new (map, self->ground);

  for (guint n_visits = 0; self->frontier->len > 0; n_visits++)
    {
      IsoCell place = g_array_index (self->frontier, IsoCell, self->frontier->len - 1), next;
      const GPtrArray *here = iso_actions_get (actions, place);

      if (n_visits % VISITS_BETWEEN_CHECKS == 0 && g_cancellable_is_cancelled (cancellable))
        return FALSE;
      g_array_set_size (self->frontier, self->frontier->len - 1);
      for (IsoSide side = 0; side < ISO_N_SIDES; side++)
        if (iso_ground_step (self->ground, place, side, &next)
            || iso_ground_fall (self->ground, place, side, &next))
          arrive (self, next);
      for (guint i = 0; here && i < here->len; i++)
        if (((const IsoObject *) here->pdata[i])->effect == ISO_EFFECT_TELEPORT)
          drop_in (self, ((const IsoObject *) here->pdata[i])->target);
    }
  return TRUE;
}

static void
count_place (IsoCell place, gpointer data)
{
  Flood *self = data;

  self->result->n_places++;
  if (!*iso_pages_at (self->reached, place))
    iso_cells_set (self->result->unreachable, place,
                   1 + (iso_ground_get_faces (self->ground, place) & ISO_FACES_RAMPS) / ISO_REACH_RAMP_UNIT);
}

static void
list_stranded (Flood *self, const IsoMap *map)
{
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);

      if (object && (object->kind == ISO_OBJECT_ACTION || object->kind == ISO_OBJECT_MARKER)
          && !*iso_pages_at (self->reached, iso_ground_find_cell (self->ground, object->position)))
        g_array_append_val (self->result->stranded, id);
    }
}

IsoReach *
iso_reach_compute (const IsoMap *map, GCancellable *cancellable)
{
  const IsoObject *start = iso_map_get_object (map, iso_map_find_start (map));
  g_autoptr (IsoReach) result = g_new0 (IsoReach, 1);
  g_autoptr (IsoGround) ground = iso_ground_new_with_gates_open (map);
  g_autoptr (IsoPages) reached = iso_pages_new (NULL, NULL);
  g_autoptr (GArray) frontier = g_array_new (FALSE, FALSE, sizeof (IsoCell));
  Flood flood = { ground, reached, frontier, result };

  result->unreachable = iso_cells_new ();
  result->stranded = g_array_new (FALSE, FALSE, sizeof (IsoObjectId));
  result->has_start = start != NULL;
  if (!start)
    return g_steal_pointer (&result);
  result->start_is_placed = drop_in (&flood, start->position);
  if (!spread (&flood, map, cancellable))
    return NULL;
  iso_ground_foreach_place (ground, ISO_CELL_BOX_WORLD, count_place, &flood);
  result->n_unreachable = iso_cells_count (result->unreachable);
  list_stranded (&flood, map);
  return g_steal_pointer (&result);
}

void
iso_reach_free (IsoReach *self)
{
  iso_cells_free (self->unreachable);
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
