#include "iso-test.h"
#include "iso-usage.h"

static void
test_equal_tiles_share_a_number (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  IsoTile plain = { .faces = 3, .material = ISO_TEST_BRICK };
  IsoTile by_face = { .faces = 3,
                      .material = ISO_TEST_SAND,
                      .ramp_sides = ISO_TEST_ROAD,
                      .face_materials = { ISO_TEST_BRICK, ISO_TEST_BRICK, ISO_TEST_ROCK } };
  IsoTileNumber number = iso_draft_intern_tile (draft, &by_face);
  const IsoTile *stored = iso_map_get_tile (iso_draft_get_map (draft), number);

  g_assert_cmpuint (iso_draft_intern_tile (draft, &plain), ==, number);
  g_assert_cmpuint (stored->material, ==, ISO_TEST_BRICK);
  g_assert_cmpuint (stored->ramp_sides, ==, 0);
  g_assert_cmpmem (stored->face_materials, sizeof plain.face_materials, plain.face_materials,
                   sizeof plain.face_materials);
  g_assert_cmpuint (iso_draft_intern_tile (draft, &(IsoTile){ .material = ISO_TEST_BRICK }), ==, 0);
}

static void
test_adding_faces_keeps_the_others (void)
{
  IsoTile tile = { "Lawn", .faces = ISO_FACES_BOTTOM, .material = ISO_TEST_GRASS };

  iso_tile_add_faces (&tile, ISO_FACES_BOTTOM, ISO_TEST_GRASS);
  g_assert_cmpstr (tile.name, ==, "Lawn");
  iso_tile_add_faces (&tile, iso_face_bit (ISO_FACE_WALL_SE), ISO_TEST_BRICK);
  g_assert_null (tile.name);
  g_assert_cmpuint (iso_tile_get_material (&tile, ISO_FACE_BOTTOM), ==, ISO_TEST_GRASS);
  g_assert_cmpuint (iso_tile_get_material (&tile, ISO_FACE_WALL_SE), ==, ISO_TEST_BRICK);
}

static IsoTileNumber
turn_tile (IsoDraft *draft, IsoTileNumber number)
{
  IsoTile tile = *iso_map_get_tile (iso_draft_get_map (draft), number);

  iso_tile_orient (&tile, iso_orientation_from_turns (1));
  return iso_draft_intern_tile (draft, &tile);
}

static void
test_turned_copies_follow_their_type (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);
  IsoTile fence = { "Fence", .faces = iso_face_bit (ISO_FACE_WALL_NW), .material = ISO_TEST_BRICK };
  IsoTileNumber lawn =
      iso_draft_add_tile (draft, &(IsoTile){ "Lawn", .faces = 1, .material = ISO_TEST_GRASS });
  IsoTileNumber type = iso_draft_add_tile (draft, &fence);
  IsoTileNumber turned = turn_tile (draft, type);

  g_assert_cmpuint (turn_tile (draft, lawn), ==, lawn);
  g_assert_cmpuint (turn_tile (draft, turn_tile (draft, turn_tile (draft, turned))), ==, type);

  fence.faces |= iso_face_bit (ISO_FACE_WALL_NE);
  iso_draft_set_tile (draft, type, &fence);
  g_assert_cmpuint (iso_map_get_tile (map, turned)->faces, ==,
                    iso_face_bit (ISO_FACE_WALL_NE) | iso_face_bit (ISO_FACE_WALL_SE));

  fence.name = NULL;
  iso_draft_set_tile (draft, type, &fence);
  g_assert_cmpuint (iso_map_get_tile (map, turned)->type, ==, 0);
}

static void
test_a_full_table_makes_room (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);

  for (int i = 0; i < ISO_MAX_TILES; i++)
    iso_draft_put_tile (draft, 0, (IsoCell){ i % 256, i / 256, 0 }, &(IsoTile){ .faces = 1, .area = i + 1 });
  iso_draft_put_tile (draft, 0, (IsoCell){ 5, 0, 0 }, NULL);
  iso_test_put (draft, (IsoCell){ 0, 0, 1 }, 527, ISO_TEST_ROCK);
  g_assert_null (iso_draft_get_error (draft));
  g_assert_cmpuint (iso_map_get_tile_at (map, 0, (IsoCell){ 0, 0, 1 })->id, ==, ISO_MAX_TILES + 1);
  g_assert_cmpint (iso_map_get_tile_at (map, 0, (IsoCell){ 6, 0, 0 })->area, ==, 7);

  iso_test_put (draft, (IsoCell){ 0, 0, 2 }, 543, ISO_TEST_ROCK);
  g_assert_nonnull (iso_draft_get_error (draft));
}

static void
test_ids_stay_within_an_int (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  IsoTileNumber added;

  iso_draft_add_tile (draft, &(IsoTile){ .id = 1, .faces = 1 });
  iso_draft_add_tile (draft, &(IsoTile){ .id = G_MAXINT32, .faces = 2 });
  added = iso_draft_intern_tile (draft, &(IsoTile){ .faces = 4 });
  g_assert_cmpuint (iso_map_get_tile (iso_draft_get_map (draft), added)->id, ==, 2);
}

static void
test_pruning (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  IsoMaterialId used = iso_draft_add_material (draft, &(IsoMaterial){ "used", .spare = TRUE });
  IsoMaterialId unused = iso_draft_add_material (draft, &(IsoMaterial){ "unused", .spare = TRUE });
  IsoTileNumber named = iso_draft_add_tile (draft, &(IsoTile){ "Named", .faces = 1 });
  IsoTileNumber leftover = iso_draft_add_tile (draft, &(IsoTile){ .faces = 2, .material = unused });
  g_autoptr (IsoMap) map = NULL;
  g_autoptr (IsoMap) pruned = NULL;

  iso_test_put (draft, (IsoCell){ 0, 0, 0 }, 1, used);
  map = iso_test_commit (draft);
  pruned = iso_map_prune (map);
  g_assert_nonnull (iso_map_get_material (pruned, ISO_TEST_ROCK));
  g_assert_nonnull (iso_map_get_material (pruned, used));
  g_assert_nonnull (iso_map_get_tile (pruned, named));
  g_assert_null (iso_map_get_material (pruned, unused));
  g_assert_null (iso_map_get_tile (pruned, leftover));
  g_assert_nonnull (iso_map_get_tile (map, leftover));
}

static void
test_the_shown_material_is_on_a_face (void)
{
  IsoTile tile = { .faces = ISO_FACES_BOTTOM, .material = 1, .face_materials = { [ISO_FACE_BOTTOM] = 2 } };

  g_assert_cmpuint (iso_tile_get_shown_material (&tile), ==, 2);
  tile.faces = ISO_FACES_CUBE;
  g_assert_cmpuint (iso_tile_get_shown_material (&tile), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiles/equal-tiles-share-a-number", test_equal_tiles_share_a_number);
  g_test_add_func ("/tiles/adding-faces-keeps-the-others", test_adding_faces_keeps_the_others);
  g_test_add_func ("/tiles/turned-copies-follow-their-type", test_turned_copies_follow_their_type);
  g_test_add_func ("/tiles/a-full-table-makes-room", test_a_full_table_makes_room);
  g_test_add_func ("/tiles/ids-stay-within-an-int", test_ids_stay_within_an_int);
  g_test_add_func ("/tiles/pruning", test_pruning);
  g_test_add_func ("/tiles/the-shown-material-is-on-a-face", test_the_shown_material_is_on_a_face);
  return g_test_run ();
}
