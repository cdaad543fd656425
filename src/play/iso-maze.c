#include "iso-maze.h"

typedef struct
{
  guint32 room;
  IsoMove move;
} Lead;

typedef struct
{
  IsoMaze *maze;
  IsoMoves *moves;
  GCancellable *cancellable;
  GArray *frontier; /* Of IsoCell. */
  /* Of Lead. They are followed depth first, and levers last, so that gates are numbered along the ways
   * through them: see iso-gate-sets.h. */
  GArray *leads, *levers;
} Builder;

static void
add_cell (Builder *self, guint32 room, IsoCell cell)
{
  iso_pages_set_number (self->maze->rooms_by_stance[ISO_STANDING], cell, room);
  g_array_index (self->maze->rooms, IsoRoom, room).n_cells++;
  g_array_append_val (self->frontier, cell);
}

static void
fill_room (Builder *self, guint32 room, IsoCell seed)
{
  gboolean is_plain = iso_moves_is_plain (self->moves, seed);

  add_cell (self, room, seed);
  while (self->frontier->len > 0 && !g_cancellable_is_cancelled (self->cancellable))
    {
      IsoCell cell = g_array_index (self->frontier, IsoCell, --self->frontier->len), next;
      gboolean can_act = iso_moves_can_act (self->moves, cell);

      for (IsoSide side = 0; side < ISO_N_SIDES; side++)
        {
          IsoExit kind = iso_moves_find_exit (self->moves, cell, side, &next);
          guint32 beyond = kind == ISO_EXIT_PLAIN
                               ? iso_pages_get_number (self->maze->rooms_by_stance[ISO_STANDING], next)
                               : 0;

          if (kind == ISO_EXIT_PLAIN && is_plain && !beyond)
            add_cell (self, room, next);
          else if (kind != ISO_EXIT_NONE && beyond != room)
            g_array_append_vals (self->leads, &(Lead){ room, { ISO_MOVE_WALK, cell, side } }, 1);
          /* A walker can turn on the spot. */
          if (can_act)
            g_array_append_vals (self->levers, &(Lead){ room, { ISO_MOVE_ACT, cell, side } }, 1);
        }
    }
}

static guint32
ensure_room (Builder *self, IsoStop stop)
{
  IsoPages *rooms = self->maze->rooms_by_stance[stop.stance];
  guint32 room = iso_pages_get_number (rooms, stop.cell);

  if (room)
    return room;
  room = self->maze->rooms->len;
  g_array_set_size (self->maze->rooms, room + 1);
  if (stop.stance == ISO_STANDING)
    fill_room (self, room, stop.cell);
  else
    {
      iso_pages_set_number (rooms, stop.cell, room);
      g_array_append_vals (self->leads, &(Lead){ room, { ISO_MOVE_ENTER, stop.cell, stop.stance } }, 1);
    }
  return room;
}

static void
follow_last (Builder *self, GArray *leads)
{
  Lead lead = g_array_index (leads, Lead, --leads->len);
  const GArray *endings = iso_moves_list_endings (self->moves, lead.move);

  for (guint i = 0; i < endings->len; i++)
    {
      IsoEnding ending = g_array_index (endings, IsoEnding, i);
      IsoPassage passage = { lead.room, ensure_room (self, ending.stop), ending.condition, ending.setting };

      if (passage.to != passage.from || passage.setting != ISO_GATE_SET_FULL)
        g_array_append_val (self->maze->passages, passage);
    }
}

static int
compare_passages (gconstpointer first, gconstpointer second)
{
  const IsoPassage *a = first, *b = second;
  const guint32 keys[][2] = { { a->from, b->from },
                              { a->to == a->from ? 0 : a->to, b->to == b->from ? 0 : b->to },
                              { a->setting, b->setting },
                              { a->condition, b->condition } };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i][0] != keys[i][1])
      return keys[i][0] < keys[i][1] ? -1 : 1;
  return 0;
}

/* Sorts them, drops the repeats, and tells each room where its own are. */
static void
file_passages (IsoMaze *self)
{
  IsoPassage *passages = (IsoPassage *) self->passages->data;
  guint n_kept = 0, next = 0;

  g_array_sort (self->passages, compare_passages);
  g_array_set_size (self->rooms, self->rooms->len + 1);
  for (guint32 room = 0; room < self->rooms->len; room++)
    for (g_array_index (self->rooms, IsoRoom, room).first_passage = n_kept;
         next < self->passages->len && passages[next].from == room; next++)
      if (n_kept == 0 || compare_passages (&passages[n_kept - 1], &passages[next]) != 0)
        passages[n_kept++] = passages[next];
  g_array_set_size (self->passages, n_kept);
}

IsoMaze *
iso_maze_new (IsoMoves *moves, IsoCell start, GCancellable *cancellable)
{
  IsoMaze *self = g_new (IsoMaze, 1);
  g_autoptr (GArray) frontier = g_array_new (FALSE, FALSE, sizeof (IsoCell));
  g_autoptr (GArray) leads = g_array_new (FALSE, FALSE, sizeof (Lead));
  g_autoptr (GArray) levers = g_array_new (FALSE, FALSE, sizeof (Lead));
  Builder builder = { self, moves, cancellable, frontier, leads, levers };

  self->rooms = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (IsoRoom)), ISO_FIRST_ROOM);
  self->passages = g_array_new (FALSE, FALSE, sizeof (IsoPassage));
  for (int stance = 0; stance <= ISO_STANDING; stance++)
    self->rooms_by_stance[stance] = iso_pages_new (NULL, NULL);
  ensure_room (&builder, (IsoStop){ start, ISO_STANDING });
  while (leads->len + levers->len > 0 && !g_cancellable_is_cancelled (cancellable))
    follow_last (&builder, leads->len > 0 ? leads : levers);
  file_passages (self);
  return self;
}

void
iso_maze_free (IsoMaze *self)
{
  for (int stance = 0; stance <= ISO_STANDING; stance++)
    iso_pages_free (self->rooms_by_stance[stance]);
  g_array_unref (self->rooms);
  g_array_unref (self->passages);
  g_free (self);
}
