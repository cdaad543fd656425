/* The reachability check against a plain search of every place with every setting of the gates, against Play
 * itself, and on maps with far too many settings for that. */
#include "iso-reach.h"
#include "iso-test.h"
#include "iso-world.h"

#define N_GATES 4
#define N_SETTINGS (1 << N_GATES)
#define SIZE 5
#define N_LEVELS 3
#define SITE ((IsoCellBox){ { 0, 0, 0 }, { SIZE - 1, SIZE - 1, N_LEVELS } })
#define WALL 2 /* On the north-west, across a way along x. */

static IsoLayerId
get_id (IsoDraft *draft, int layer)
{
  return iso_map_get_layer (iso_draft_get_map (draft), layer)->id;
}

static void
add_object (IsoDraft *draft, IsoObjectKind kind, IsoCell cell)
{
  iso_draft_add_object (draft, &(IsoObject){ .kind = kind, .position = iso_cell_get_foot (cell) });
}

static IsoCell
pick_cell (GRand *rand)
{
  return (IsoCell){ g_rand_int_range (rand, 0, SIZE), g_rand_int_range (rand, 0, SIZE),
                    g_rand_int_range (rand, 0, N_LEVELS) };
}

/* A @tame site has a whole ground floor and only thin faces, so that Play never has to rescue the walker. */
static IsoMap *
make_site (GRand *rand, gboolean is_tame)
{
  static const IsoFaces kinds[] = { 1, 1, 1, 3, 5, 2, 4, 7, 543, 512, 32, 128 };
  static const IsoEffect effects[] = { ISO_EFFECT_OPEN, ISO_EFFECT_OPEN,     ISO_EFFECT_SHUT,
                                       ISO_EFFECT_SHUT, ISO_EFFECT_TELEPORT, ISO_EFFECT_MESSAGE };
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  IsoCell start = { 2, 2, N_LEVELS - 1 };

  for (int layer = 0; layer <= N_GATES; layer++)
    {
      if (layer > 0)
        iso_draft_add_layer (draft, &(IsoLayer){ "gate", .open = g_rand_boolean (rand) });
      ISO_FOREACH_CELL (cell, SITE)
        {
          gboolean is_floored = layer == 0 && (iso_cell_equal (cell, start) || (is_tame && cell.z == 0));
          IsoTile tile = { .faces = kinds[g_rand_int_range (rand, 0, is_tame ? 8 : G_N_ELEMENTS (kinds))],
                           .blocked = !is_tame && !is_floored && g_rand_int_range (rand, 0, 20) == 0 };

          tile.faces = is_floored ? (tile.faces & 6) | 1 : tile.faces;
          if (is_floored || (cell.z < N_LEVELS && g_rand_double (rand) < (layer ? 0.12 : 0.5)))
            iso_draft_put_tile (draft, layer, cell, &tile);
        }
    }
  add_object (draft, ISO_OBJECT_START, start);
  for (int i = 0; i < 12; i++)
    {
      IsoCell cell = pick_cell (rand);

      for (int n = g_rand_int_range (rand, 1, 4); n > 0; n--)
        {
          IsoObject action = { .kind = ISO_OBJECT_ACTION, .position = iso_cell_get_foot (cell) };

          action.trigger = g_rand_int_range (rand, 0, ISO_N_TRIGGERS);
          action.has_facing = g_rand_int_range (rand, 0, 3) == 0;
          action.facing = g_rand_int_range (rand, 0, ISO_N_SIDES);
          action.effect = effects[g_rand_int_range (rand, 0, G_N_ELEMENTS (effects))];
          action.target = iso_cell_get_foot (pick_cell (rand));
          action.layer = get_id (draft, g_rand_int_range (rand, 1, N_GATES + 1));
          iso_draft_add_object (draft, &action);
        }
    }
  ISO_FOREACH_CELL (cell, SITE)
    add_object (draft, ISO_OBJECT_MARKER, cell);
  return iso_test_commit (draft);
}

typedef struct
{
  IsoCell cell;
  guint open; /* A bit for each gate. */
} State;

typedef struct
{
  const IsoMap *map;
  IsoGround *grounds[N_SETTINGS];
  guint saved;
  gboolean stood[N_SETTINGS][N_LEVELS + 1][SIZE][SIZE], visited[N_LEVELS + 1][SIZE][SIZE];
} Oracle;

/* Returns FALSE if the walker is sent where it cannot stand. Sets @fires if any action has @trigger. */
static gboolean
fire (Oracle *self, State *state, IsoTrigger trigger, IsoSide facing, gboolean *fires, gboolean *is_aloft)
{
  IsoCell here = state->cell, target = here, landing;
  gboolean is_placed = TRUE;

  for (IsoObjectId id = 1; id <= iso_map_get_last_id (self->map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *action = iso_map_get_object (self->map, id);
      IsoGround *ground = self->grounds[state->open];

      if (action->kind != ISO_OBJECT_ACTION || action->trigger != trigger
          || !iso_cell_equal (here, iso_ground_find_cell (self->grounds[self->saved], action->position)))
        continue;
      *fires = TRUE;
      if (action->has_facing && action->facing != facing)
        continue;
      if (action->effect == ISO_EFFECT_OPEN)
        state->open |= 1U << (iso_map_find_layer (self->map, action->layer) - 1);
      if (action->effect == ISO_EFFECT_SHUT)
        state->open &= ~(1U << (iso_map_find_layer (self->map, action->layer) - 1));
      if (action->effect != ISO_EFFECT_TELEPORT)
        continue;
      state->cell = target = iso_ground_find_cell (ground, action->target);
      is_placed = iso_ground_drop (ground, &state->cell) == ISO_LANDING_FIRM
                  && iso_ground_is_place (ground, state->cell);
    }
  /* If the gates moved the landing after a teleport into the air, the walker falls from there after all. */
  landing = target;
  iso_ground_drop (self->grounds[state->open], &landing);
  *is_aloft = target.z != state->cell.z && landing.z != state->cell.z;
  state->cell.z = *is_aloft ? target.z + 1 : state->cell.z;
  return is_placed;
}

static void stand (Oracle *self, State state);

/* Fires the actions of the cell, and falls a level at a time. Teleports may keep a
 * walker falling for ever. */
static void
fire_and_fall (Oracle *self, State state, IsoTrigger trigger, IsoSide facing)
{
  for (int i = 0; i < 200 && state.cell.z >= 0; i++, state.cell.z--, trigger = ISO_TRIGGER_ENTER)
    {
      IsoCell here = state.cell, landing;
      gboolean fires = FALSE, is_aloft, is_placed = fire (self, &state, trigger, facing, &fires, &is_aloft);

      self->visited[here.z][here.y][here.x] |= fires;
      landing = state.cell;
      if (!is_placed)
        return;
      if (!is_aloft && iso_ground_drop (self->grounds[state.open], &landing) != ISO_LANDING_VOID
          && landing.z == state.cell.z)
        {
          stand (self, state);
          return;
        }
    }
}

static void
stand (Oracle *self, State state)
{
  IsoGround *ground = self->grounds[state.open];
  IsoCell cell = state.cell, to;

  if (self->stood[state.open][cell.z][cell.y][cell.x])
    return;
  self->stood[state.open][cell.z][cell.y][cell.x] = self->visited[cell.z][cell.y][cell.x] = TRUE;
  for (IsoSide side = 0; side < ISO_N_SIDES; side++)
    {
      fire_and_fall (self, state, ISO_TRIGGER_KEY, side);
      if (iso_ground_step (ground, cell, side, &to))
        fire_and_fall (self, (State){ to, state.open }, ISO_TRIGGER_ENTER, side);
      else if (iso_ground_fall (ground, cell, side, &to))
        {
          to.z = cell.z + iso_footing_is_high_at (iso_ground_get_footing (ground, cell), side);
          fire_and_fall (self, (State){ to, state.open }, ISO_TRIGGER_ENTER, side);
        }
    }
}

static void
consult (Oracle *self)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (self->map);
  IsoCell start;

  for (guint open = 0; open < N_SETTINGS; open++)
    {
      g_autoptr (IsoMap) map = NULL;

      for (guint gate = 0; gate < N_GATES; gate++)
        {
          IsoLayer layer = *iso_map_get_layer (self->map, gate + 1);

          self->saved |= (guint) layer.open << gate;
          layer.open = open >> gate & 1;
          iso_draft_set_layer (draft, gate + 1, &layer);
        }
      map = iso_test_commit (draft);
      self->grounds[open] = iso_ground_new (map);
    }
  start = iso_ground_find_cell (self->grounds[self->saved], iso_map_get_object (self->map, 1)->position);
  if (iso_ground_is_place (self->grounds[self->saved], start))
    stand (self, (State){ start, self->saved });
}

static gboolean
is_stranded (const IsoReach *reach, IsoObjectId id)
{
  for (guint i = 0; i < reach->stranded->len; i++)
    if (g_array_index (reach->stranded, IsoObjectId, i) == id)
      return TRUE;
  return FALSE;
}

static void
test_agrees_with_a_plain_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_opened_up = 0;

  for (int i = 0; i < (g_test_thorough () ? 40000 : 600); i++)
    {
      g_autoptr (IsoMap) map = make_site (rand, i % 3 == 0);
      g_autoptr (IsoReach) reach = iso_reach_compute (map, NULL), counted = iso_reach_count (map);
      Oracle oracle = { map };

      consult (&oracle);
      g_assert_true (reach->is_complete);
      g_assert_cmpuint (counted->n_unreachable, ==, iso_map_count_cells (reach->unreachable));
      ISO_FOREACH_CELL (cell, SITE)
        {
          gboolean is_place = iso_ground_is_place (oracle.grounds[oracle.saved], cell);

          g_assert_cmpint (iso_map_get_tile_at (reach->unreachable, 0, cell) != NULL, ==,
                           is_place && !oracle.visited[cell.z][cell.y][cell.x]);
          n_opened_up += !is_place && oracle.visited[cell.z][cell.y][cell.x];
        }
      for (IsoObjectId id = 2; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
        {
          IsoCell cell =
              iso_ground_find_cell (oracle.grounds[oracle.saved], iso_map_get_object (map, id)->position);

          g_assert_cmpint (is_stranded (reach, id), ==, !oracle.visited[cell.z][cell.y][cell.x]);
        }
      for (guint open = 0; open < N_SETTINGS; open++)
        iso_ground_free (oracle.grounds[open]);
    }
  g_assert_cmpuint (n_opened_up, >, 300);
}

static void
test_play_goes_nowhere_else (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint n_moves = 0;

  for (int i = 0; i < (g_test_thorough () ? 1000 : 25); i++)
    {
      g_autoptr (IsoMap) map = make_site (rand, TRUE);
      g_autoptr (IsoReach) reach = iso_reach_compute (map, NULL);
      g_autoptr (IsoWorld) world = iso_world_new (map, (IsoPoint){ 0 });
      IsoObjectId first_marker = iso_map_get_last_id (map, ISO_TABLE_OBJECTS) - iso_cell_box_count (SITE) + 1;
      IsoCell last = { 0 };

      for (int move = 0; move < 60; move++)
        {
          guint32 keys = g_rand_int (rand);
          IsoCell cell;

          iso_world_step (world,
                          keys % 3 ? &(IsoControls){ keys & 8 ? 1 : -1, keys & 16 ? 1 : -1, .by_cells = TRUE }
                                   : &(IsoControls){ .acts = TRUE });
          for (int step = 0; step < 300 && !iso_world_is_at_rest (world); step++)
            iso_world_step (world, &(IsoControls){ 0 });
          if (!iso_world_is_at_rest (world))
            break;
          cell = iso_point_get_cell (iso_walker_get_feet (iso_world_get_walker (world)));
          cell.z = (int) (iso_walker_get_feet (iso_world_get_walker (world)).z + 0.5);
          g_assert_false (is_stranded (reach, first_marker + (cell.z * SIZE + cell.y) * SIZE + cell.x));
          n_moves += !iso_cell_equal (cell, last);
          last = cell;
        }
    }
  g_assert_cmpuint (n_moves, >, 200);
}

/* The maps below are a hall along y, with corridors off it along x. Gates are layers from 1. */
static IsoDraft *
begin_hall (int n_gates, int n_corridors, int length)
{
  IsoDraft *draft = iso_test_draft_new ();

  for (int i = 0; i < n_gates; i++)
    iso_draft_add_layer (draft, &ISO_LAYER_INIT ("gate"));
  iso_test_fill (draft, (IsoCellBox){ { 0, 0, 0 }, { 0, 2 * n_corridors, 0 } }, 1, ISO_TEST_ROAD);
  for (int i = 0; i < n_corridors; i++)
    iso_test_fill (draft, (IsoCellBox){ { 1, 2 * i, 0 }, { length, 2 * i, 0 } }, 1, ISO_TEST_ROAD);
  add_object (draft, ISO_OBJECT_START, (IsoCell){ 0 });
  return draft;
}

static void
add_door (IsoDraft *draft, int gate, int x, int corridor)
{
  iso_draft_put_tile (draft, gate, (IsoCell){ x, 2 * corridor, 0 }, &(IsoTile){ .faces = WALL });
}

/* A gap that is floored while the gate is shut. */
static void
add_bridge (IsoDraft *draft, int gate, int x, int corridor)
{
  iso_draft_put_tile (draft, 0, (IsoCell){ x, 2 * corridor, 0 }, NULL);
  iso_draft_put_tile (draft, gate, (IsoCell){ x, 2 * corridor, 0 }, &(IsoTile){ .faces = 1 });
}

/* It opens @gate, or shuts its negative. */
static void
add_action (IsoDraft *draft, IsoTrigger trigger, int gate, int x, int y)
{
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_ACTION,
                                             .position = { x + 0.5, y + 0.5, 0 },
                                             .trigger = trigger,
                                             .effect = gate > 0 ? ISO_EFFECT_OPEN : ISO_EFFECT_SHUT,
                                             .layer = get_id (draft, ABS (gate)) });
}

/* A marker that needs one gate both open and shut. Only a search of everything can rule it out. */
static void
add_false_hope (IsoDraft *draft, int corridor)
{
  int gate = iso_draft_add_layer (draft, &ISO_LAYER_INIT ("hope"));

  iso_test_fill (draft, (IsoCellBox){ { 1, 2 * corridor, 0 }, { 4, 2 * corridor, 0 } }, 1, ISO_TEST_ROAD);
  add_door (draft, gate, 1, corridor);
  add_bridge (draft, gate, 3, corridor);
  add_action (draft, ISO_TRIGGER_KEY, gate, 0, 2 * corridor);
  add_object (draft, ISO_OBJECT_MARKER, (IsoCell){ 4, 2 * corridor, 0 });
}

static guint
count_stranded (IsoDraft *draft)
{
  g_autoptr (IsoMap) map = iso_test_commit (draft);
  g_autoptr (IsoReach) reach = iso_reach_compute (map, NULL);

  g_assert_true (reach->is_complete);
  return reach->stranded->len;
}

static void
assert_all_is_reached (IsoDraft *draft, int n_corridors)
{
  g_assert_cmpuint (count_stranded (draft), ==, 0);
  add_false_hope (draft, n_corridors);
  g_assert_cmpuint (count_stranded (draft), ==, 1);
}

static void
test_lever_behind_its_gate (void)
{
  g_autoptr (IsoDraft) draft = begin_hall (1, 1, 4);

  add_door (draft, 1, 2, 0);
  add_action (draft, ISO_TRIGGER_KEY, 1, 4, 0);
  g_assert_cmpuint (count_stranded (draft), ==, 1);
  add_action (draft, ISO_TRIGGER_KEY, 1, 1, 0);
  g_assert_cmpuint (count_stranded (draft), ==, 0);
}

static void
test_drawbridge_and_trapdoor (void)
{
  g_autoptr (IsoDraft) draft = begin_hall (1, 1, 4);

  add_bridge (draft, 1, 2, 0);
  add_action (draft, ISO_TRIGGER_KEY, 1, 4, 0);
  g_assert_cmpuint (count_stranded (draft), ==, 0);
  iso_draft_set_layer (draft, 1, &(IsoLayer){ "bridge", .open = TRUE });
  g_assert_cmpuint (count_stranded (draft), ==, 1);
  add_action (draft, ISO_TRIGGER_KEY, -1, 0, 0);
  g_assert_cmpuint (count_stranded (draft), ==, 0);
  /* Now it gives way under whoever steps on it, far above a cellar. */
  add_action (draft, ISO_TRIGGER_ENTER, 1, 2, 0);
  iso_test_put (draft, (IsoCell){ 2, 0, -501 }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  add_object (draft, ISO_OBJECT_MARKER, (IsoCell){ 2, 0, -500 });
  g_assert_cmpuint (count_stranded (draft), ==, 1);
}

static void
test_no_way_back_to_the_door (void)
{
  g_autoptr (IsoDraft) draft = begin_hall (2, 2, 4);

  add_door (draft, 1, 1, 0);
  add_object (draft, ISO_OBJECT_MARKER, (IsoCell){ 4, 0, 0 });
  add_action (draft, ISO_TRIGGER_KEY, 1, 4, 2);
  add_door (draft, 2, 2, 1);
  add_action (draft, ISO_TRIGGER_KEY, 2, 1, 2);
  g_assert_cmpuint (count_stranded (draft), ==, 0);
  add_action (draft, ISO_TRIGGER_ENTER, -2, 3, 2);
  g_assert_cmpuint (count_stranded (draft), ==, 1);
}

static void
test_a_long_chain (void)
{
  enum
  {
    N = 1000
  };
  g_autoptr (IsoDraft) draft = begin_hall (N, 1, 3 * N);

  for (int i = 1; i <= N; i++)
    {
      add_action (draft, ISO_TRIGGER_KEY, i, 3 * i - 2, 0);
      add_door (draft, i, 3 * i - 1, 0);
      /* Every other door shuts behind the walker. */
      add_action (draft, i % 2 ? ISO_TRIGGER_KEY : ISO_TRIGGER_ENTER, -i, 3 * i, 0);
    }
  assert_all_is_reached (draft, 1);
}

static void
test_many_switches (void)
{
  enum
  {
    N = 60
  };
  g_autoptr (IsoDraft) draft = begin_hall (2 * N, N, 8);

  /* Each corridor has a door and a bridge on the same lever, and one more of each beyond them. */
  for (int i = 0; i < N; i++)
    for (int depth = 0; depth < 2; depth++)
      {
        int gate = 1 + i + depth * N, x = 4 * depth;

        add_action (draft, ISO_TRIGGER_KEY, gate, x, 2 * i);
        add_door (draft, gate, x + 1, i);
        add_action (draft, ISO_TRIGGER_KEY, -gate, x + 2, 2 * i);
        add_bridge (draft, gate, x + 3, i);
        add_object (draft, ISO_OBJECT_MARKER, (IsoCell){ x + 4, 2 * i, 0 });
      }
  assert_all_is_reached (draft, N);
}

static void
test_levers_that_trade_doors (void)
{
  enum
  {
    N = 40
  };
  g_autoptr (IsoDraft) draft = begin_hall (2 * N, 2 * N, 2);

  for (int i = 0; i < 2 * N; i++)
    {
      add_action (draft, ISO_TRIGGER_KEY, 1 + i, 0, 2 * i);
      add_action (draft, ISO_TRIGGER_KEY, -(1 + (i + N) % (2 * N)), 0, 2 * i);
      add_door (draft, 1 + i, 1, i);
      add_object (draft, ISO_OBJECT_MARKER, (IsoCell){ 2, 2 * i, 0 });
    }
  assert_all_is_reached (draft, 2 * N);
}

/* Rooms of one cell, each with a lever for the doors on its south-east and its south-west. */
static void
test_a_grid_of_doors (void)
{
  enum
  {
    N = 12
  };
  g_autoptr (IsoDraft) draft = begin_hall (N * N, 0, 0);

  ISO_FOREACH_CELL (cell, ((IsoCellBox){ { 0, 0, 0 }, { N - 1, N - 1, 0 } }))
    {
      int gate = 1 + cell.y * N + cell.x;

      cell.x -= N;
      iso_test_put (draft, cell, 1, ISO_TEST_ROAD);
      iso_draft_put_tile (draft, gate, cell, &(IsoTile){ .faces = WALL | 16 });
      add_action (draft, ISO_TRIGGER_KEY, gate, cell.x, cell.y);
      cell.x += N;
    }
  assert_all_is_reached (draft, 0);
}

/* Chinese rings: each gate can be worked only while the one before is open and all before that are shut. */
static IsoDraft *
make_rings (int n_rings)
{
  IsoDraft *draft = begin_hall (n_rings, n_rings + 1, n_rings + 2);

  for (int ring = 0; ring <= n_rings; ring++)
    {
      for (int gate = 1; gate <= ring; gate++)
        (gate == ring ? add_door : add_bridge) (draft, gate, gate, ring);
      add_action (draft, ISO_TRIGGER_KEY, MIN (ring + 1, n_rings), n_rings + 1, 2 * ring);
      add_action (draft, ISO_TRIGGER_KEY, -MIN (ring + 1, n_rings), n_rings + 2, 2 * ring);
    }
  return draft;
}

static void
test_a_hard_puzzle_meets_the_limit (void)
{
  g_autoptr (IsoDraft) small = make_rings (8), large = make_rings (40);
  g_autoptr (IsoMap) map = iso_test_commit (large);
  g_autoptr (IsoReach) reach = iso_reach_compute (map, NULL);

  g_assert_cmpuint (count_stranded (small), ==, 0);
  g_assert_false (reach->is_complete);
  g_assert_cmpuint (reach->stranded->len, >, 0);
  g_assert_cmpuint (reach->stranded->len, <, 70);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gates/agrees-with-a-plain-search", test_agrees_with_a_plain_search);
  g_test_add_func ("/gates/play-goes-nowhere-else", test_play_goes_nowhere_else);
  g_test_add_func ("/gates/lever-behind-its-gate", test_lever_behind_its_gate);
  g_test_add_func ("/gates/drawbridge-and-trapdoor", test_drawbridge_and_trapdoor);
  g_test_add_func ("/gates/no-way-back-to-the-door", test_no_way_back_to_the_door);
  g_test_add_func ("/gates/a-long-chain", test_a_long_chain);
  g_test_add_func ("/gates/many-switches", test_many_switches);
  g_test_add_func ("/gates/levers-that-trade-doors", test_levers_that_trade_doors);
  g_test_add_func ("/gates/a-grid-of-doors", test_a_grid_of_doors);
  g_test_add_func ("/gates/a-hard-puzzle-meets-the-limit", test_a_hard_puzzle_meets_the_limit);
  return g_test_run ();
}
