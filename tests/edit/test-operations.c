/* The table of operations, called as a script would call it. */
#include "iso-operation.h"
#include "iso-test.h"
#include <math.h>

enum
{
  DOOR = ISO_TEST_N_MATERIALS + 1,
};

static IsoMap *
make_map (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();

  iso_draft_add_material (draft, &(IsoMaterial){ "door", .passable = TRUE });
  iso_draft_add_style (
      draft, &(IsoStyle){ "house", ISO_TEST_SAND, ISO_TEST_BRICK, ISO_TEST_ROCK, ISO_TEST_SLATE, DOOR });
  iso_draft_add_sprite (draft, &(IsoSprite){ "tree" });
  return iso_test_commit (draft);
}

/* Replaces @map with the result, and returns NULL, or else returns the error. */
static const char *
call (IsoMap **map, const IsoOperation *operation, const IsoArguments *args)
{
  g_autoptr (IsoMap) before = *map;
  g_auto (IsoEdit) edit = iso_edit_begin (before);
  g_autoptr (GError) error = NULL;

  *map = iso_operation_run (operation, &edit, args, &error) ? iso_test_commit (edit.draft)
                                                            : iso_map_ref (before);
  return error ? g_intern_string (error->message) : NULL;
}

/* Calls an operation on `map` with its defaults, after some assignments to `a`. */
#define SAYS(message, name, ...)                                                                             \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    IsoArguments a = iso_operation_get_defaults (iso_operation_find (name));                                 \
    __VA_ARGS__;                                                                                             \
    g_assert_cmpstr (call (&map, iso_operation_find (name), &a), ==, message);                               \
  }                                                                                                          \
  G_STMT_END
#define CALL(...) SAYS (NULL, __VA_ARGS__)
#define CELL(...) ((IsoCell){ __VA_ARGS__ })
#define POINT(...) ((IsoPoint){ __VA_ARGS__ })

static IsoMaterialId
get_material (const IsoMap *map, IsoCell cell, IsoFace face)
{
  const IsoTile *tile = iso_map_get_tile_at (map, 0, cell);

  return tile && iso_faces_has (tile->faces, face) ? iso_tile_get_material (tile, face) : 0;
}

#define assert_face(x, y, z, face, material)                                                                 \
  g_assert_cmpuint (get_material (map, CELL (x, y, z), ISO_FACE_##face), ==, material)

static void
test_building (void)
{
  g_autoptr (IsoMap) map = make_map ();

  CALL ("room", a.from = CELL (0), a.to = CELL (6, 4), a.style = 1, a.storeys = 2);
  assert_face (3, 4, 1, WALL_SW, ISO_TEST_BRICK);
  /* From outside, where the cell has no wall of its own. */
  CALL ("door", a.at = CELL (3, 5), a.side = ISO_SIDE_NE);
  assert_face (3, 4, 0, WALL_SW, DOOR);
  CALL ("ramp", a.from = a.to = CELL (2, 2), a.style = 1);
  assert_face (2, 2, 0, RAMP_NW, ISO_TEST_ROCK);
  assert_face (2, 2, 1, BOTTOM, 0);
  CALL ("roof", a.at = CELL (1, 1), a.style = 1);
  assert_face (3, 0, 2, RAMP_SW, ISO_TEST_SLATE);
  CALL ("roof_over", a.from = CELL (20, 0, 3), a.to = CELL (22, 2, 3), a.style = 1, a.shape = ISO_ROOF_FLAT);
  assert_face (21, 1, 3, BOTTOM, ISO_TEST_SLATE);
  CALL ("material", a.at = CELL (0), a.face = ISO_FACE_BOTTOM, a.material = ISO_TEST_ROAD, a.flood = TRUE);
  assert_face (6, 4, 0, BOTTOM, ISO_TEST_ROAD);
  CALL ("style", a.at = CELL (1, 1), a.style = 1);
  assert_face (6, 4, 0, BOTTOM, ISO_TEST_SAND);
  CALL ("wall", a.from = CELL (4, 0), a.to = CELL (4, 4), a.side = ISO_SIDE_SE,
        a.material = ISO_TEST_PLASTER);
  CALL ("fill", a.at = CELL (5, 0), a.material = ISO_TEST_GRASS);
  assert_face (6, 4, 0, BOTTOM, ISO_TEST_GRASS);
  assert_face (4, 4, 0, BOTTOM, ISO_TEST_SAND);
}

static void
test_ground_and_objects (void)
{
  g_autoptr (IsoMap) map = make_map (), clip = NULL;
  g_autoptr (IsoSelection) all = NULL;

  CALL ("box", a.from = CELL (0), a.to = CELL (8, 8), a.material = ISO_TEST_GRASS);
  CALL ("paint", a.from = CELL (0), a.to = CELL (0, 8), a.material = ISO_TEST_ROAD);
  assert_face (0, 5, 0, BOTTOM, ISO_TEST_ROAD);
  CALL ("terrain", a.at = CELL (5, 5), a.size = 3);
  assert_face (6, 5, 0, TOP, ISO_TEST_GRASS);
  CALL ("strip", a.at = CELL (0, 1), a.face = ISO_FACE_BOTTOM);
  assert_face (0, 1, 0, BOTTOM, 0);
  CALL ("sprite", a.at = CELL (1, 1), a.sprite = 1);
  g_assert_true (iso_map_get_tile_at (map, 0, CELL (1, 1))->blocked);
  clip = iso_map_ref (map);
  all = iso_selection_new_box (map, ISO_CELL_BOX_WORLD);
  CALL ("move", a.selection = all, a.by = CELL (0, 0, 4));
  assert_face (0, 5, 4, BOTTOM, ISO_TEST_ROAD);
  CALL ("paste", a.clip = clip, a.at = CELL (24, 4));
  assert_face (20, 5, 0, BOTTOM, ISO_TEST_ROAD);

  CALL ("object", a.position = POINT (1, 1), a.extent = POINT (1, 1, 1));
  CALL ("resize_object", a.object = 1, a.position = POINT (1, 1), a.extent = POINT (2, 1, 1));
  CALL ("move_object", a.object = 1, a.position = POINT (3, 1));
  g_assert_cmpfloat (iso_map_get_object (map, 1)->position.x + iso_map_get_object (map, 1)->size.x, ==, 5);
  CALL ("delete_object", a.object = 1);
  g_assert_null (iso_map_get_object (map, 1));
}

static void
test_errors (void)
{
  g_autoptr (IsoMap) map = make_map ();

  g_assert_null (iso_operation_find ("moat"));
  SAYS ("door: side: It must be given.", "door", a.at = CELL (0));
  SAYS ("room: storeys: 0 is not between 1 and 32.", "room", a.from = a.to = CELL (0), a.storeys = 0);
  SAYS ("fill: material: The map has none with the number 99.", "fill", a.at = CELL (0), a.material = 99);
  SAYS ("box: to: That would reach past the edge of the world.", "box", a.from = CELL (0),
        a.to = CELL (40000));
  CALL ("room", a.from = a.to = CELL (0, 0, ISO_MAX_Z));
  SAYS ("roof: That would reach past the edge of the world.", "roof", a.at = CELL (0, 0, ISO_MAX_Z));
}

/* Mostly from @min to @max. */
static int
throw_number (GRand *rand, int min, int max)
{
  const int wild[] = { min - 1, max + 1, -1, 65536, G_MAXINT, G_MININT + 1, ISO_MISSING };

  return g_rand_int_range (rand, 0, 30) ? g_rand_int_range (rand, min, MIN (max, min + 9) + 1)
                                        : wild[g_rand_int_range (rand, 0, G_N_ELEMENTS (wild))];
}

static IsoCell
throw_cell (GRand *rand, IsoCell near)
{
  return CELL (throw_number (rand, near.x - 1, near.x + 6), throw_number (rand, near.y - 1, near.y + 6),
               throw_number (rand, near.z, near.z + 2));
}

/* @args has its pointers set already. */
static void
throw_argument (GRand *rand, const IsoParameter *parameter, IsoCell near, IsoArguments *args)
{
  gpointer field = iso_parameter_get_field (parameter, args);
  IsoCell cell = throw_cell (
      rand,
      g_str_equal (parameter->name, "extent") || parameter->kind == ISO_PARAMETER_SHIFT ? CELL (0) : near);

  if (parameter->kind < ISO_PARAMETER_CELL)
    *(int *) field =
        throw_number (rand, parameter->min, parameter->kind < ISO_PARAMETER_LAYER ? parameter->max : 1);
  else if (parameter->kind < ISO_PARAMETER_POINT)
    *(IsoCell *) field = cell;
  else if (parameter->kind == ISO_PARAMETER_POINT)
    *(IsoPoint *) field = POINT (cell.x, cell.y, g_rand_int_range (rand, 0, 9) ? (double) cell.z : NAN);
  else if (g_rand_int_range (rand, 0, 3) == 0)
    *(gpointer *) field = NULL;
}

/* A room and a box in the first layer, and a locked copy of the room's corner in the second. */
static IsoMap *
make_scene (IsoCell near)
{
  g_autoptr (IsoMap) map = make_map ();
  g_autoptr (IsoDraft) draft = NULL;

  CALL ("room", a.from = near, a.to = iso_cell_offset (near, 5, 5, 0), a.style = 1);
  CALL ("object", a.position = iso_cell_get_foot (near));
  draft = iso_draft_new (map);
  iso_draft_add_layer (draft, &(IsoLayer){ "locked", .visible = TRUE, .locked = TRUE });
  iso_draft_put_tile (draft, 1, near, iso_map_get_tile_at (map, 0, near));
  return iso_test_commit (draft);
}

static void
assert_sound (const IsoMap *map, const IsoMap *scene)
{
  g_assert_true (iso_cells_equal (iso_map_get_cells (map, 1), iso_map_get_cells (scene, 1)));
  for (guint number = 1; number <= iso_map_get_last_id (map, ISO_TABLE_TILES); number++)
    {
      const IsoTile *tile = iso_map_get_tile (map, number);

      g_assert_true (!tile || (tile->faces <= ISO_FACES_ALL && tile->material <= DOOR && tile->sprite <= 1));
    }
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *object = iso_map_get_object (map, id);

      g_assert_true (!object
                     || (isfinite (object->position.z + object->size.z)
                         && iso_cell_is_in_world (iso_point_get_cell (object->position))));
    }
}

static void
test_wild_arguments (gconstpointer data)
{
  static const IsoCell places[] = { { 0 },
                                    { ISO_MIN_XY, ISO_MIN_XY, ISO_MIN_Z },
                                    { ISO_MAX_XY - 5, ISO_MAX_XY - 5, ISO_MAX_Z } };
  const IsoOperation *operation = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_refused = 0, n_changed = 0;

  for (guint i = 0; i < 600; i++)
    {
      IsoCell near = places[i % G_N_ELEMENTS (places)], stop = throw_cell (rand, near);
      g_autoptr (IsoMap) scene = make_scene (near), map = iso_map_ref (scene);
      g_autoptr (IsoMap) clip = i % 2 ? make_map () : iso_test_generate (ISO_TEST_MAP_FLAT, 3, 1, FALSE);
      g_autoptr (IsoSelection) selection =
          i % 5 ? iso_selection_new_box (map, ISO_CELL_BOX_WORLD) : iso_selection_new_objects (&i, 1);
      g_autoptr (GArray) path = g_array_append_val (g_array_new (FALSE, FALSE, sizeof stop), stop);
      IsoTile tile = { .faces = throw_number (rand, 0, ISO_FACES_ALL),
                       .material = throw_number (rand, 0, DOOR) };
      IsoArguments args = { .via = path, .tile = &tile, .clip = clip, .selection = selection };
      const char *error;

      for (const IsoParameter *const *p = operation->required; *p; p++)
        throw_argument (rand, *p, near, &args);
      for (const IsoParameter *const *p = operation->optional; *p; p++)
        throw_argument (rand, *p, near, &args);
      error = call (&map, operation, &args);
      g_assert_true (!error || g_str_has_prefix (error, operation->name));
      assert_sound (map, scene);
      n_refused += error != NULL;
      n_changed += map != scene;
    }
  g_assert_cmpuint (MIN (n_refused, n_changed), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/operations/building", test_building);
  g_test_add_func ("/operations/ground-and-objects", test_ground_and_objects);
  g_test_add_func ("/operations/errors", test_errors);
  for (const IsoOperation *operation = iso_operation_list (); operation->name; operation++)
    {
      g_autofree char *path = g_strconcat ("/operations/wild/", operation->name, NULL);

      g_test_add_data_func (path, operation, test_wild_arguments);
    }
  return g_test_run ();
}
