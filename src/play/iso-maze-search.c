/* Finds, for each room, the set of combinations of gates with which a walker can be there. In general that is
 * as hard as any puzzle. So a quick, hopeful pass goes first, and the exact search stops as soon as it has
 * reached every room that the hopeful one did. */
#include "iso-maze.h"

/* Each passage may be taken this many times, on average, before that counts toward the limit. */
#define N_FREE_PASSES 64

typedef struct
{
  const IsoMaze *maze;
  IsoGateSets *sets;
  GCancellable *cancellable;
  gboolean *reached;
  gboolean *is_hoped;         /* By passage. */
  guint n_missing;            /* Of the rooms that there is hope for. */
  IsoGateSet *known, *spread; /* By room: all its combinations, and those that its passages were given. */
  /* A stack of the rooms that have gained combinations. Going on from the latest carries all that has been
   * opened so far along, as one walker would, which keeps the sets simple. */
  GArray *gained;
  gint64 n_free_passes;
} Search;

static guint32
get_first_passage (const Search *self, guint32 room)
{
  return g_array_index (self->maze->rooms, IsoRoom, room).first_passage;
}

static void
push_passages (const Search *self, guint32 room, GArray *stack)
{
  for (guint32 i = get_first_passage (self, room); i < get_first_passage (self, room + 1); i++)
    g_array_append_val (stack, i);
}

/* Counts the rooms that could be reached if a gate, once it had been each way, could be either at will. It
 * marks the passages that it takes, and notes their conditions. No others can ever be taken. */
static guint
count_hoped_rooms (const Search *self, IsoGateSet first_setting)
{
  g_autofree gboolean *hoped = g_new0 (gboolean, self->maze->rooms->len);
  g_autofree guint8 *ways = g_new0 (guint8, ISO_MAX_LAYERS);
  g_autoptr (GArray) untried = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) barred = g_array_new (FALSE, FALSE, sizeof (guint32));
  gboolean has_new_ways = FALSE;
  guint n_rooms = 1;

  iso_gate_sets_add_ways (self->sets, first_setting, ways);
  hoped[ISO_FIRST_ROOM] = TRUE;
  push_passages (self, ISO_FIRST_ROOM, untried);
  while (untried->len > 0 && !g_cancellable_is_cancelled (self->cancellable))
    {
      guint32 index = g_array_index (untried, guint32, --untried->len);
      IsoPassage passage = g_array_index (self->maze->passages, IsoPassage, index);

      if (iso_gate_sets_meets_ways (self->sets, passage.condition, ways))
        {
          self->is_hoped[index] = TRUE;
          iso_gate_sets_note_condition (self->sets, passage.condition);
          has_new_ways |= iso_gate_sets_add_ways (self->sets, passage.setting, ways);
          if (!hoped[passage.to])
            push_passages (self, passage.to, untried);
          n_rooms += !hoped[passage.to];
          hoped[passage.to] = TRUE;
        }
      else
        g_array_append_val (barred, index);
      if (untried->len == 0 && has_new_ways)
        {
          g_array_append_vals (untried, barred->data, barred->len);
          g_array_set_size (barred, 0);
          has_new_ways = FALSE;
        }
    }
  return n_rooms;
}

static void
arrive (Search *self, guint32 room, IsoGateSet gates)
{
  IsoGateSet known =
      iso_gate_sets_unite (self->sets, self->known[room], iso_gate_sets_widen (self->sets, gates));

  if (known == self->known[room] || known == ISO_GATE_SET_EMPTY)
    return;
  g_array_append_val (self->gained, room);
  self->n_missing -= !self->reached[room];
  self->reached[room] = TRUE;
  self->known[room] = known;
}

static void
leave (Search *self, guint32 room)
{
  if (self->spread[room] == self->known[room])
    return;
  self->spread[room] = self->known[room];
  for (guint32 i = get_first_passage (self, room); i < get_first_passage (self, room + 1); i++)
    {
      IsoPassage passage = g_array_index (self->maze->passages, IsoPassage, i);
      IsoGateSet allowed;

      /* Widening takes no account of these, so they must not be tested. */
      if (!self->is_hoped[i])
        continue;
      allowed = iso_gate_sets_intersect (self->sets, self->known[room], passage.condition);
      if (--self->n_free_passes < 0)
        iso_gate_sets_count_step (self->sets);
      arrive (self, passage.to, iso_gate_sets_change (self->sets, allowed, passage.setting));
    }
}

gboolean *
iso_maze_search (const IsoMaze *self, IsoGateSets *sets, IsoGateSet first_setting, gboolean *is_complete,
                 GCancellable *cancellable)
{
  g_autofree gboolean *is_hoped = g_new0 (gboolean, self->passages->len);
  g_autofree IsoGateSet *known = g_new0 (IsoGateSet, self->rooms->len);
  g_autofree IsoGateSet *spread = g_new0 (IsoGateSet, self->rooms->len);
  g_autoptr (GArray) gained = g_array_new (FALSE, FALSE, sizeof (guint32));
  Search search = { self,  sets,   cancellable, g_new0 (gboolean, self->rooms->len),         is_hoped, 0,
                    known, spread, gained,      (gint64) N_FREE_PASSES * self->passages->len };

  search.n_missing = count_hoped_rooms (&search, first_setting);
  arrive (&search, ISO_FIRST_ROOM, first_setting);
  while (search.n_missing > 0 && gained->len > 0 && !iso_gate_sets_is_exhausted (sets)
         && !g_cancellable_is_cancelled (cancellable))
    leave (&search, g_array_index (gained, guint32, --gained->len));
  *is_complete = !iso_gate_sets_is_exhausted (sets);
  search.reached[ISO_FIRST_ROOM] = TRUE;
  return search.reached;
}
