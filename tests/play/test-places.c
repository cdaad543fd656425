/* Places, steps and routes against the rules as docs/geometry.md words them, and a plain breadth-first
 * search. */
#include "iso-reach.h"
#include "iso-route.h"
#include "iso-test.h"

#define SIZE 7
#define LEVELS 4
#define DOOR (ISO_TEST_N_MATERIALS + 1)
#define SITE ((IsoCellBox){ { -3, -3, 0 }, { SIZE - 4, SIZE - 4, LEVELS - 1 } })

typedef struct
{
  guint faces;
  gboolean blocked, top_blocked;
} Content;

static Content
look (const IsoMap *map, IsoCell cell)
{
  Content content = { 0 };

  for (guint layer = 0; layer < iso_map_get_n_layers (map); layer++)
    {
      const IsoTile *tile =
          iso_map_get_layer (map, layer)->open ? NULL : iso_map_get_tile_at (map, layer, cell);

      for (IsoFace face = 0; tile && face < ISO_N_FACES; face++)
        if (iso_faces_has (tile->faces, face)
            && !(iso_faces_has (ISO_FACES_WALLS, face) && iso_tile_get_material (tile, face) == DOOR))
          content.faces |= 1U << face;
      content.blocked |= tile && tile->blocked;
      content.top_blocked |= tile && tile->blocked && tile->faces & 512;
    }
  return content;
}

static gboolean
is_place (const IsoMap *map, IsoCell cell)
{
  Content own = look (map, cell), below = look (map, iso_cell_offset (cell, 0, 0, -1)),
          above = look (map, iso_cell_offset (cell, 0, 0, 1));

  if (own.blocked || (own.faces & 542) == 542)
    return FALSE;
  if (!(own.faces & 480))
    return own.faces & 1 || (below.faces & 512 && !below.top_blocked);
  return (own.faces & 288) != 288 && (own.faces & 192) != 192 && !(own.faces & 512) && !(above.faces & 481);
}

/* The height that @cell gives to the grid point @x, @y. */
static int
measure_corner (const IsoMap *map, IsoCell cell, int x, int y)
{
  return cell.z + ((look (map, cell).faces & ((x == cell.x ? 32 : 256) | (y == cell.y ? 64 : 128))) != 0);
}

static gboolean
is_step (const IsoMap *map, IsoCell a, IsoCell b)
{
  int x = MAX (a.x, b.x), y = MAX (a.y, b.y), dx = a.y != b.y, dy = a.x != b.x;
  int first = measure_corner (map, a, x, y), second = measure_corner (map, a, x + dx, y + dy);
  guint toward = b.x > a.x   ? 8
                 : b.x < a.x ? 2
                 : b.y > a.y ? 16
                             : 4,
        back = toward < 8 ? toward << 2 : toward >> 2;

  if (ABS (a.x - b.x) + ABS (a.y - b.y) != 1 || !is_place (map, a) || !is_place (map, b)
      || first != measure_corner (map, b, x, y) || second != measure_corner (map, b, x + dx, y + dy))
    return FALSE;
  for (int z = MIN (first, second); z <= MAX (first, second); z++)
    if (look (map, (IsoCell){ a.x, a.y, z }).faces & toward
        || look (map, (IsoCell){ b.x, b.y, z }).faces & back)
      return FALSE;
  return TRUE;
}

/* Holds each place's distance from @from, plus one. */
static IsoCells *
search_breadth_first (const IsoMap *map, IsoCell from)
{
  IsoCells *distances = iso_cells_new ();
  g_autoptr (GArray) queue = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (IsoCell)), from);

  iso_cells_set (distances, from, is_place (map, from));
  for (guint i = 0; i < queue->len; i++)
    {
      IsoCell at = g_array_index (queue, IsoCell, i);
      IsoCellBox near = { { at.x - 1, at.y - 1, 0 }, { at.x + 1, at.y + 1, LEVELS } };

      ISO_FOREACH_CELL (next, near)
        if (!iso_cells_get (distances, next) && is_step (map, at, next))
          {
            iso_cells_set (distances, next, iso_cells_get (distances, at) + 1);
            g_array_append_val (queue, next);
          }
    }
  return distances;
}

static IsoMap *
make_site (GRand *rand)
{
  static const IsoFaces kinds[] = { 1, 1, 1, 1, 1, 32, 64, 128, 256, 33, 96, 543, 3, 17, 512, 288 };
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  IsoLayer gate = ISO_LAYER_INIT ("gate");

  gate.open = TRUE;
  iso_draft_add_material (draft, &(IsoMaterial){ "door", .passable = TRUE });
  iso_draft_add_layer (draft, &(IsoLayer){ "hidden" });
  iso_draft_add_layer (draft, &gate);
  for (guint layer = 0; layer < 3; layer++)
    ISO_FOREACH_CELL (cell, SITE)
      if (g_rand_double (rand) < (layer > 0 ? 0.06 : cell.z == 0 ? 0.95 : 0.3))
        iso_draft_put_tile (draft, layer, cell,
                            &(IsoTile){ .faces = kinds[g_rand_int_range (rand, 0, G_N_ELEMENTS (kinds))],
                                        .material = g_rand_int_range (rand, 0, 4) ? 1 : DOOR,
                                        .blocked = g_rand_int_range (rand, 0, 25) == 0 });
  return iso_test_commit (draft);
}

static void
test_routes_are_shortest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_climbs = 0;

  for (int i = 0; i < 150; i++)
    {
      g_autoptr (IsoMap) map = make_site (rand);
      g_autoptr (IsoGround) ground = iso_ground_new (map);
      IsoCell from = { 0 };
      g_autoptr (IsoCells) distances = search_breadth_first (map, from);

      ISO_FOREACH_CELL (to, SITE)
        {
          g_autoptr (GArray) route = iso_route_find (ground, from, to);

          g_assert_cmpint (!!iso_ground_is_place (ground, to), ==, !!is_place (map, to));
          g_assert_cmpuint (route ? route->len : 0, ==, iso_cells_get (distances, to));
          for (guint j = 1; route && j < route->len; j++)
            g_assert_true (
                is_step (map, g_array_index (route, IsoCell, j - 1), g_array_index (route, IsoCell, j)));
          n_climbs += route && to.z > 0;
        }
    }
  g_assert_cmpuint (n_climbs, >, 20);
}

static guint64
count_unreachable (IsoDraft *draft)
{
  g_autoptr (IsoMap) map = iso_test_commit (draft);
  g_autoptr (IsoReach) reach = iso_reach_compute (map, NULL);

  g_assert_true (reach->start_is_placed);
  return iso_map_count_cells (reach->unreachable) + 100 * reach->stranded->len;
}

static void
test_reach_follows_falls_gates_and_teleports (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  int gate = iso_draft_add_layer (draft, &ISO_LAYER_INIT ("gate"));

  iso_test_put (draft, (IsoCell){ 0, 0, 3 }, 1, ISO_TEST_ROCK);
  iso_test_fill (draft, (IsoCellBox){ { 1, 0, 0 }, { 4, 0, 0 } }, 1, ISO_TEST_ROCK);
  iso_test_put (draft, (IsoCell){ 40, 0, 0 }, ISO_FACES_CUBE, ISO_TEST_ROCK);
  iso_draft_put_tile (draft, gate, (IsoCell){ 3, 0, 0 }, &(IsoTile){ .faces = 2 });
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_START, .position = { 0.5, 0.5, 3 } });
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_MARKER, .position = { 40.5, 0.5, 1 } });
  g_assert_cmpuint (count_unreachable (draft), ==, 103);
  iso_draft_add_object (draft,
                        &(IsoObject){ .kind = ISO_OBJECT_ACTION,
                                      .position = { 1.5, 0.5, 0 },
                                      .effect = ISO_EFFECT_OPEN,
                                      .layer = iso_map_get_layer (iso_draft_get_map (draft), gate)->id });
  g_assert_cmpuint (count_unreachable (draft), ==, 101);
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_ACTION,
                                             .position = { 4.5, 0.5, 0 },
                                             .effect = ISO_EFFECT_TELEPORT,
                                             .target = { 40.5, 0.5, 5 } });
  g_assert_cmpuint (count_unreachable (draft), ==, 0);
  iso_draft_add_object (draft, &(IsoObject){ .position = { 3, 0.6, 0 }, .size = { -0.6, -0.2, 0.7 } });
  g_assert_cmpuint (count_unreachable (draft), ==, 203);
}

static void
test_tall_and_wide_boxes_stop_a_fall (void)
{
  const IsoPoint sizes[] = { { 1, 1, 500 }, { -100, 20, 70 }, { 3000, -40, 70 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (IsoDraft) draft = iso_test_draft_new ();
      g_autoptr (IsoGround) ground = NULL;
      g_autoptr (IsoMap) map = NULL;
      IsoCell over = iso_point_get_cell ((IsoPoint){ 0.99 * sizes[i].x, 0.99 * sizes[i].y, 999 });
      IsoCell beside = iso_cell_offset (over, 0, sizes[i].y > 0 ? 1 : -1, 0);

      iso_test_put (draft, (IsoCell){ beside.x, beside.y, 0 }, ISO_FACES_BOTTOM, ISO_TEST_ROCK);
      iso_test_put (draft, (IsoCell){ 0, 0, 900 }, 2, ISO_TEST_ROCK);
      iso_draft_add_object (draft, &(IsoObject){ .size = sizes[i] });
      map = iso_test_commit (draft);
      ground = iso_ground_new (map);
      g_assert_cmpint (iso_ground_drop (ground, &over), ==, ISO_LANDING_FIRM);
      g_assert_cmpint (over.z, ==, sizes[i].z - 1);
      g_assert_true (iso_ground_land (ground, &beside));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/places/routes-are-shortest", test_routes_are_shortest);
  g_test_add_func ("/places/reach-follows-falls-gates-and-teleports",
                   test_reach_follows_falls_gates_and_teleports);
  g_test_add_func ("/places/tall-and-wide-boxes-stop-a-fall", test_tall_and_wide_boxes_stop_a_fall);
  return g_test_run ();
}
