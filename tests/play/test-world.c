#include "iso-test.h"
#include "iso-world.h"

#include <math.h>

/* Along +x, in the unturned view. */
#define FORWARD ((IsoControls){ 1, 1 })
#define SLACK 1e-5

static IsoPoint
get_feet (const IsoWorld *world)
{
  return iso_walker_get_feet (iso_world_get_walker (world));
}

static void
run (IsoWorld *world, IsoControls controls, int n_steps)
{
  while (n_steps-- > 0)
    iso_world_step (world, &controls);
}

static IsoDraft *
new_corridor (int length)
{
  IsoDraft *draft = iso_test_draft_new ();

  iso_test_fill (draft, (IsoCellBox){ { 0 }, { length - 1 } }, ISO_FACES_BOTTOM, ISO_TEST_ROAD);
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_START, .position = { 0.5, 0.5, 0 } });
  return draft;
}

static IsoWorld *
start (IsoDraft *draft)
{
  g_autoptr (IsoMap) map = iso_test_commit (draft);
  IsoWorld *world = iso_world_new (map, (IsoPoint){ 0 });

  run (world, (IsoControls){ 0 }, 30);
  return world;
}

static void
add_crate (IsoDraft *draft, double x, double z)
{
  iso_draft_add_object (
      draft, &(IsoObject){ .position = { x, 0.25, z }, .size = { 0.5, 0.5, 0.5 }, .pushable = TRUE });
}

static IsoPoint
get_pushed (const IsoWorld *world, guint index)
{
  g_autoptr (GArray) boxes = iso_world_list_pushed_boxes (world);

  g_assert_cmpuint (index, <, boxes->len);
  return g_array_index (boxes, IsoMovedObject, index).position;
}

/* Whether a face passes through the walker. */
static gboolean
is_in_something (const IsoWorld *world)
{
  const IsoExtent *body = &iso_world_get_walker (world)->body->extent;
  IsoCellBox cells = {
    iso_point_get_cell ((IsoPoint){ body->min[0] + SLACK, body->min[1] + SLACK, body->min[2] + SLACK }),
    iso_point_get_cell ((IsoPoint){ body->max[0] - SLACK, body->max[1] - SLACK, body->max[2] - SLACK })
  };

  ISO_FOREACH_CELL (cell, cells)
    {
      IsoFaces faces = iso_test_get_faces (iso_world_get_map (world), cell);
      IsoFaces crossed = (cell.z > cells.min.z ? 1 : 0) | (cell.z < cells.max.z ? 512 : 0)
                         | (cell.x > cells.min.x ? 2 : 0) | (cell.x < cells.max.x ? 8 : 0)
                         | (cell.y > cells.min.y ? 4 : 0) | (cell.y < cells.max.y ? 16 : 0);
      double slopes[] = { cell.x + 1 - body->min[0], cell.y + 1 - body->min[1], body->max[1] - cell.y,
                          body->max[0] - cell.x };

      for (int ramp = 0; ramp < 4; ramp++)
        if (faces & 32 << ramp && cell.z + MIN (1, slopes[ramp]) > body->min[2] + SLACK)
          return TRUE;
      if (faces & crossed)
        return TRUE;
    }
  return FALSE;
}

/* Returns a digest of the whole walk. */
static guint
walk_at_random (IsoTestMap kind, guint32 seed, int n_steps)
{
  g_autoptr (IsoMap) map = iso_test_generate (kind, 14, seed, FALSE);
  g_autoptr (IsoWorld) world = iso_world_new (map, (IsoPoint){ 7, 7, 0 });
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  IsoControls controls = { 0 };
  guint digest = 0;

  for (int i = 0; i < n_steps; i++)
    {
      IsoPoint before = get_feet (world), after;
      gboolean was_grounded = iso_world_get_walker (world)->body->is_grounded;

      if (g_rand_int_range (rand, 0, 20) == 0)
        controls = (IsoControls){ g_rand_int_range (rand, -1, 2), g_rand_int_range (rand, -1, 2),
                                  (int) seed % 4, seed % 3 == 0, g_rand_int_range (rand, 0, 4) == 0 };
      iso_world_step (world, &controls);
      after = get_feet (world);
      g_assert_false (is_in_something (world));
      g_assert_cmpfloat (after.z - before.z, <, 0.13);
      g_assert_cmpfloat (before.z - after.z, <, was_grounded ? 0.13 : 0.41);
      g_assert_true (after.x > 0 && after.y > 0 && after.x < 14 && after.y < 14 && after.z > -SLACK);
      digest = digest * 31 + g_double_hash (&(double){ after.x * 1e6 })
               + g_double_hash (&(double){ after.y * 1e6 }) + g_double_hash (&(double){ after.z * 1e6 + 1 });
    }
  return digest;
}

static void
test_random_walks_stay_outside_solids (void)
{
  for (guint32 seed = 0; seed < 60; seed++)
    walk_at_random (seed % ISO_TEST_N_MAPS, seed, 3000);
}

/* The figure was recorded from this walk, and is the same on any processor. */
static void
test_a_recorded_walk_replays (void)
{
  g_assert_cmpuint (walk_at_random (ISO_TEST_MAP_HILLS, 1, 2000), ==, 3949373905U);
  g_assert_cmpuint (walk_at_random (ISO_TEST_MAP_HILLS, 1, 2000), !=,
                    walk_at_random (ISO_TEST_MAP_HILLS, 2, 2000));
}

static void
collect (IsoCell place, gpointer places)
{
  g_array_append_val (places, place);
}

static void
test_every_step_can_be_walked (void)
{
  guint n_steps = 0;

  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autoptr (IsoMap) map = iso_test_generate (seed < 9 ? ISO_TEST_MAP_NOISE : ISO_TEST_MAP_HILLS,
                                                  seed < 9 ? 40 : 12, seed, FALSE);
      g_autoptr (IsoGround) ground = iso_ground_new (map);
      g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (IsoCell));

      iso_ground_foreach_place (ground, ISO_CELL_BOX_WORLD, collect, places);
      for (guint i = 0; i < places->len * ISO_N_SIDES; i++)
        {
          IsoCell from = g_array_index (places, IsoCell, i / ISO_N_SIDES), to;
          g_autoptr (IsoDraft) draft = NULL;
          g_autoptr (IsoWorld) world = NULL;

          if (!iso_ground_step (ground, from, i % ISO_N_SIDES, &to))
            continue;
          draft = iso_draft_new (map);
          iso_draft_add_object (
              draft, &(IsoObject){ .kind = ISO_OBJECT_START, .position = iso_cell_get_foot (from) });
          world = start (draft);
          g_assert_true (iso_world_walk_to (world, iso_cell_get_foot (to)));
          run (world, (IsoControls){ 0 }, 20);
          g_assert_true (iso_world_is_at_rest (world));
          g_assert_true (
              iso_cell_equal (iso_point_get_cell ((IsoPoint){ get_feet (world).x, get_feet (world).y,
                                                              get_feet (world).z + SLACK }),
                              to));
          n_steps++;
        }
    }
  g_assert_cmpuint (n_steps, >, 1000);
}

static void
test_a_ramp_is_entered_only_from_its_foot (void)
{
  for (IsoSide high = 0; high < ISO_N_SIDES; high++)
    for (int level = 0; level <= 1; level++)
      {
        g_autoptr (IsoDraft) draft = new_corridor (3);
        g_autoptr (IsoWorld) world = NULL;
        double highest = 0;

        iso_test_put (draft, (IsoCell){ 1, 0, level }, iso_face_bit (iso_side_ramp (high)), ISO_TEST_ROCK);
        world = start (draft);
        for (int i = 0; i < 90; i++)
          {
            run (world, FORWARD, 1);
            highest = MAX (highest, get_feet (world).z);
          }
        g_assert_cmpfloat_with_epsilon (highest, high == ISO_SIDE_SE && level == 0, SLACK);
        g_assert_true ((get_feet (world).x > 2) == (high == ISO_SIDE_SE || level == 1));
      }
}

static void
test_blocked_cells_and_the_void_stop_it (void)
{
  g_autoptr (IsoDraft) draft = new_corridor (4);
  g_autoptr (IsoWorld) world = NULL;

  iso_draft_put_tile (draft, 0, (IsoCell){ 2 }, &(IsoTile){ .faces = 1, .blocked = TRUE });
  world = start (draft);
  run (world, (IsoControls){ 1, 0, .jumps = TRUE }, 200);
  g_assert_cmpfloat_with_epsilon (get_feet (world).x, 2 - ISO_WALKER_WIDTH / 2, SLACK);
  g_assert_cmpfloat_with_epsilon (get_feet (world).y, ISO_WALKER_WIDTH / 2, SLACK);
}

static void
test_boxes_push_stack_and_fall (void)
{
  g_autoptr (IsoDraft) draft = new_corridor (5);
  g_autoptr (IsoWorld) world = NULL;

  iso_test_put (draft, (IsoCell){ 5, 0, -2 }, 1, ISO_TEST_ROCK);
  iso_test_put (draft, (IsoCell){ 5, 0, 0 }, 8, ISO_TEST_ROCK);
  add_crate (draft, 1, 0);
  add_crate (draft, 2, 0);
  add_crate (draft, 2, 3);
  world = start (draft);
  run (world, (IsoControls){ 0 }, 60);
  g_assert_cmpfloat_with_epsilon (get_pushed (world, 0).z, 0.5, SLACK);
  run (world, FORWARD, 40);
  g_assert_cmpfloat_with_epsilon (get_pushed (world, 1).x, get_feet (world).x + ISO_WALKER_WIDTH / 2 + 0.5,
                                  SLACK);
  g_assert_cmpfloat_with_epsilon (get_pushed (world, 2).x, get_pushed (world, 1).x, SLACK);
  run (world, FORWARD, 22);
  run (world, (IsoControls){ 0 }, 90);
  g_assert_cmpfloat_with_epsilon (get_pushed (world, 1).z, -2, SLACK);
}

static void
test_a_box_can_be_stood_on (void)
{
  g_autoptr (IsoDraft) draft = new_corridor (2);
  g_autoptr (IsoWorld) world = NULL;

  iso_test_put (draft, (IsoCell){ 2 }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  world = start (draft);
  run (world, (IsoControls){ 1, 1, .jumps = TRUE }, 120);
  g_assert_cmpfloat (get_feet (world).x, <, 2);
  iso_world_free (world);
  add_crate (draft, 1, 0);
  world = start (draft);
  run (world, FORWARD, 40);
  run (world, (IsoControls){ 1, 1, .jumps = TRUE }, 120);
  run (world, (IsoControls){ 0 }, 60);
  g_assert_cmpfloat_with_epsilon (get_feet (world).z, 1, SLACK);
}

static void
test_areas_gates_and_teleports (void)
{
  g_autoptr (IsoDraft) draft = new_corridor (6);
  g_autoptr (IsoWorld) world = NULL;
  g_autofree char *message = NULL;
  IsoLayer wall = ISO_LAYER_INIT ("wall");

  wall.lower_in_areas = (int[]){ 7 };
  wall.n_lower_in_areas = 1;
  iso_draft_add_layer (draft, &wall);
  iso_draft_put_tile (draft, 0, (IsoCell){ 2 }, &(IsoTile){ .faces = 1, .area = 7 });
  iso_draft_put_tile (draft, 1, (IsoCell){ 2 }, &(IsoTile){ .faces = 8 });
  iso_test_put (draft, (IsoCell){ 2, 0, 2 }, 1, ISO_TEST_SLATE);
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_ACTION,
                                             .position = { 2.5, 0.5, 0 },
                                             .has_facing = TRUE,
                                             .facing = ISO_SIDE_SE,
                                             .effect = ISO_EFFECT_OPEN,
                                             .text = "Creak",
                                             .layer = iso_map_get_layer (iso_draft_get_map (draft), 1)->id });
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_ACTION,
                                             .position = { 4.5, 0.5, 0 },
                                             .trigger = ISO_TRIGGER_ENTER,
                                             .effect = ISO_EFFECT_TELEPORT,
                                             .target = { 2.5, 0.5, 2 } });
  world = start (draft);
  g_assert_false (iso_map_get_layer (iso_world_get_map (world), 1)->lowered);
  run (world, FORWARD, 90);
  g_assert_true (iso_map_get_layer (iso_world_get_map (world), 1)->lowered);
  g_assert_cmpint (iso_world_get_cut_level (world), ==, 0);
  run (world, (IsoControls){ -1, -1, .acts = TRUE }, 1);
  g_assert_null (iso_world_take_message (world));
  run (world, (IsoControls){ 1, 1, .acts = TRUE }, 1);
  message = iso_world_take_message (world);
  g_assert_cmpstr (message, ==, "Creak");
  run (world, FORWARD, 21);
  g_assert_cmpfloat_with_epsilon (get_feet (world).z, 2, SLACK);
  g_assert_false (iso_map_get_layer (iso_world_get_map (world), 1)->lowered);
  g_assert_false (iso_map_get_layer (iso_draft_get_map (draft), 1)->open);
}

static void
test_edits_show_up_live (void)
{
  g_autoptr (IsoDraft) draft = new_corridor (6);
  g_autoptr (IsoWorld) world = NULL;
  g_autoptr (IsoMap) edited = NULL;
  IsoPoint pushed;

  add_crate (draft, 1, 0);
  world = start (draft);
  run (world, FORWARD, 32);
  pushed = get_pushed (world, 0);
  iso_test_put (draft, (IsoCell){ 2 }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  edited = iso_test_commit (draft);
  iso_world_set_map (world, edited);
  g_assert_cmpfloat (get_pushed (world, 0).x, ==, pushed.x);
  g_assert_cmpfloat_with_epsilon (get_feet (world).z, 1, SLACK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/world/random-walks-stay-outside-solids", test_random_walks_stay_outside_solids);
  g_test_add_func ("/world/a-recorded-walk-replays", test_a_recorded_walk_replays);
  g_test_add_func ("/world/every-step-can-be-walked", test_every_step_can_be_walked);
  g_test_add_func ("/world/a-ramp-is-entered-only-from-its-foot", test_a_ramp_is_entered_only_from_its_foot);
  g_test_add_func ("/world/blocked-cells-and-the-void-stop-it", test_blocked_cells_and_the_void_stop_it);
  g_test_add_func ("/world/boxes-push-stack-and-fall", test_boxes_push_stack_and_fall);
  g_test_add_func ("/world/a-box-can-be-stood-on", test_a_box_can_be_stood_on);
  g_test_add_func ("/world/areas-gates-and-teleports", test_areas_gates_and_teleports);
  g_test_add_func ("/world/edits-show-up-live", test_edits_show_up_live);
  return g_test_run ();
}
