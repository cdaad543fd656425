#include "iso-layers.h"
#include "iso-records.h"
#include "iso-test.h"

#define ORIGIN ((IsoCell){ 0 })

static void
test_a_type_changes_its_cells (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);
  IsoTileNumber number =
      iso_draft_add_tile_type (draft, &(IsoTile){ .faces = 1 | 2, .material = ISO_TEST_SAND }, "Nook");
  IsoTile type = *iso_map_get_tile (map, number), turned = type;

  iso_tile_orient (&turned, iso_orientation_from_turns (1));
  iso_draft_put_tile (draft, 0, ORIGIN, &type);
  iso_draft_put_tile (draft, 0, (IsoCell){ 1 }, &turned);
  type.blocked = TRUE;
  iso_draft_set_tile (draft, number, &type);
  g_assert_true (iso_map_get_tile_at (map, 0, ORIGIN)->blocked
                 && iso_map_get_tile_at (map, 0, (IsoCell){ 1 })->blocked);
  g_assert_cmpstr (
      iso_map_get_tile (map, iso_draft_add_tile_type (draft, iso_map_get_tile (map, number), "Nook"))->name,
      ==, "Nook 2");
  iso_draft_delete_record (draft, ISO_TABLE_TILES, number);
  g_assert_null (iso_map_get_tile_at (map, 0, ORIGIN)->name);
  g_assert_cmpuint (iso_test_get_faces (map, (IsoCell){ 1 }), ==, 1 | 4);
}

static void
test_materials_are_replaced_everywhere (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);
  IsoStyleId style = iso_draft_add_style (draft, &(IsoStyle){ "hut", .wall = ISO_TEST_BRICK });
  IsoObjectId box = iso_draft_add_object (draft, &(IsoObject){ .material = ISO_TEST_BRICK });

  iso_test_put (draft, ORIGIN, 3, ISO_TEST_BRICK);
  iso_draft_replace_record (draft, ISO_TABLE_MATERIALS, ISO_TEST_BRICK, ISO_TEST_ROCK);
  iso_draft_delete_record (draft, ISO_TABLE_MATERIALS, ISO_TEST_BRICK);
  g_assert_null (iso_map_get_material (map, ISO_TEST_BRICK));
  g_assert_cmpuint (iso_map_get_tile_at (map, 0, ORIGIN)->material, ==, ISO_TEST_ROCK);
  g_assert_cmpuint (iso_map_get_style (map, style)->wall, ==, ISO_TEST_ROCK);
  g_assert_cmpuint (iso_map_get_object (map, box)->material, ==, ISO_TEST_ROCK);
}

static void
test_deleting_a_sheet_leaves_no_reference (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoImage) image = iso_image_new (4, 4);
  const IsoMap *map = iso_draft_get_map (draft);
  IsoSheetId sheet = iso_test_add_sheet (draft, "art", image, 2, 2);
  IsoMaterialId material = iso_draft_add_material (draft, &(IsoMaterial){ "wood", ISO_COLOR_WHITE, sheet });
  IsoSpriteId sprite = iso_draft_add_sprite (draft, &(IsoSprite){ "tree", { { sheet, { 0, 0, 2, 2 } } } });

  iso_draft_put_tile (draft, 0, ORIGIN, &(IsoTile){ .sprite = sprite });
  iso_draft_put_tile (draft, 0, (IsoCell){ 1 },
                      &(IsoTile){ .faces = 1, .material = material, .sprite = sprite });
  iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_SPRITE, .sprite = sprite });
  iso_draft_delete_record (draft, ISO_TABLE_SHEETS, sheet);
  g_assert_cmpuint (iso_map_get_material (map, material)->sheet, ==, 0);
  g_assert_null (iso_map_get_tile_at (map, 0, ORIGIN));
  g_assert_cmpuint (iso_map_get_tile_at (map, 0, (IsoCell){ 1 })->sprite, ==, 0);
  g_assert_cmpuint (iso_map_count_records (map, ISO_TABLE_OBJECTS), ==, 0);
}

static void
test_merged_layers_keep_both_faces (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);

  iso_draft_insert_layer (draft, 1);
  iso_test_put (draft, ORIGIN, 1, ISO_TEST_GRASS);
  iso_draft_put_tile (draft, 1, ORIGIN, &(IsoTile){ .faces = 2, .material = ISO_TEST_BRICK });
  iso_draft_merge_layer_down (draft, 1);
  g_assert_cmpuint (iso_map_get_n_layers (map), ==, 1);
  g_assert_cmpuint (iso_test_get_faces (map, ORIGIN), ==, 3);
  g_assert_cmpuint (iso_tile_get_material (iso_map_get_tile_at (map, 0, ORIGIN), ISO_FACE_BOTTOM), ==,
                    ISO_TEST_GRASS);
  g_assert_no_error (iso_draft_get_error (draft));
  iso_draft_delete_layer (draft, 0);
  g_assert_nonnull (iso_draft_get_error (draft));
}

static void
test_a_face_with_no_material_takes_no_other (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);

  iso_test_put (draft, ORIGIN, 1, ISO_TEST_GRASS);
  iso_draft_insert_layer (draft, 1);
  iso_draft_put_tile (draft, 1, ORIGIN, &(IsoTile){ .faces = 2 });
  iso_draft_merge_layer_down (draft, 1);
  iso_draft_put_tile (
      draft, 0, (IsoCell){ 1 },
      &(IsoTile){ .faces = 3, .material = ISO_TEST_GRASS, .face_materials = { 0, ISO_TEST_BRICK } });
  iso_draft_delete_record (draft, ISO_TABLE_MATERIALS, ISO_TEST_BRICK);
  for (int x = 0; x < 2; x++)
    {
      const IsoTile *tile = iso_map_get_tile_at (map, 0, (IsoCell){ x });

      g_assert_cmpuint (iso_tile_get_material (tile, ISO_FACE_BOTTOM), ==, ISO_TEST_GRASS);
      g_assert_cmpuint (iso_tile_get_material (tile, ISO_FACE_WALL_NW), ==, 0);
    }
}

static void
test_lifting_keeps_the_picture (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);
  IsoLayer layer = ISO_LAYER_INIT ("upstairs");

  layer.over = TRUE;
  layer.offset_y = -64;
  iso_draft_set_layer (draft, 0, &layer);
  iso_test_put (draft, ORIGIN, 1, ISO_TEST_GRASS);
  iso_draft_lift_layer (draft, 0, iso_map_guess_layer_lift (map, 0));
  g_assert_cmpuint (iso_test_get_faces (map, (IsoCell){ 0, 0, 2 }), ==, 1);
  g_assert_cmpfloat (iso_map_get_layer (map, 0)->offset_y, ==, 0);
  g_assert_false (iso_map_get_layer (map, 0)->over);
  iso_draft_lift_layer (draft, 0, iso_map_guess_layer_lift (map, 0));
  g_assert_cmpuint (iso_test_get_faces (map, (IsoCell){ 1, 1, 3 }), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/records/a-type-changes-its-cells", test_a_type_changes_its_cells);
  g_test_add_func ("/records/materials-are-replaced-everywhere", test_materials_are_replaced_everywhere);
  g_test_add_func ("/records/deleting-a-sheet-leaves-no-reference",
                   test_deleting_a_sheet_leaves_no_reference);
  g_test_add_func ("/records/merged-layers-keep-both-faces", test_merged_layers_keep_both_faces);
  g_test_add_func ("/records/a-face-with-no-material-takes-no-other",
                   test_a_face_with_no_material_takes_no_other);
  g_test_add_func ("/records/lifting-keeps-the-picture", test_lifting_keeps_the_picture);
  return g_test_run ();
}
