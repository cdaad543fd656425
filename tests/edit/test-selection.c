#include "iso-operation.h"
#include "iso-selection-edit.h"
#include "iso-test.h"

static void
select_box (IsoDocument *document, IsoCellBox box)
{
  g_autoptr (IsoSelection) selection = iso_selection_new_box (iso_document_get_map (document), box);

  iso_document_set_selection (document, selection);
}

static IsoDocument *
open_draft (IsoDraft *draft)
{
  g_autoptr (IsoMap) map = iso_test_commit (draft);

  return iso_document_new (map);
}

static void
test_turns_and_mirrors_come_back (void)
{
  const IsoOrientation ways[] = {
    { 1, FALSE }, { 3, FALSE }, ISO_ORIENTATION_MIRROR_X, ISO_ORIENTATION_MIRROR_Y
  };
  g_autoptr (IsoMap) noise = iso_test_generate (ISO_TEST_MAP_NOISE, 20, 2, FALSE);
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < 40; i++)
    {
      g_autoptr (IsoDraft) draft = iso_draft_new (noise);
      IsoObject box = { .position = { 3.1, 2.3, 0 }, .size = { 0.5, 0.2, 1 } };
      IsoObjectId id = iso_draft_add_object (draft, &box);
      g_autoptr (IsoDocument) document = open_draft (draft);

      select_box (
          document,
          (IsoCellBox){ { 2, 1, 0 }, { g_rand_int_range (rand, 5, 19), g_rand_int_range (rand, 5, 19), 2 } });
      for (int n = 0; n < (ways[i % 4].mirrored ? 2 : 4); n++)
        {
          g_assert_true (iso_document_orient_selection (document, ways[i % 4], NULL));
          g_assert_true (n > 0
                         || !iso_cells_equal (iso_map_get_cells (noise, 0),
                                              iso_map_get_cells (iso_document_get_map (document), 0)));
        }
      iso_test_assert_same_cells (noise, iso_document_get_map (document));
      g_assert_cmpfloat (iso_map_get_object (iso_document_get_map (document), id)->position.x, ==,
                         box.position.x);
      g_assert_cmpfloat (iso_map_get_object (iso_document_get_map (document), id)->size.y, ==, box.size.y);
    }
}

static void
test_faces_and_materials_turn_along (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoDocument) document = NULL;
  const IsoTile *turned;

  iso_draft_put_tile (draft, 0, (IsoCell){ 4, 4, 0 },
                      &(IsoTile){ .faces = 2 | 64 | 1,
                                  .material = ISO_TEST_SAND,
                                  .face_materials = { [ISO_FACE_WALL_NW] = ISO_TEST_BRICK } });
  document = open_draft (draft);
  select_box (document, ISO_CELL_BOX_WORLD);
  iso_document_orient_selection (document, iso_orientation_from_turns (1), NULL);
  turned = iso_map_get_tile_at (iso_document_get_map (document), 0, (IsoCell){ 4, 4, 0 });
  g_assert_cmpuint (turned->faces, ==, 4 | 256 | 1);
  g_assert_cmpuint (iso_tile_get_material (turned, ISO_FACE_WALL_NE), ==, ISO_TEST_BRICK);
}

static void
test_moving_over_cells_leaves_them (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoDocument) document = NULL;

  for (int x = 0; x < 6; x++)
    iso_test_put (draft, (IsoCell){ x }, 10 + x, ISO_TEST_ROCK);
  document = open_draft (draft);
  select_box (document, (IsoCellBox){ { 0 }, { 1 } });
  for (int i = 0; i < 6; i++)
    iso_document_move_selection (document, 1, 0, 0, NULL);
  for (int x = 0; x < 8; x++)
    g_assert_cmpuint (iso_test_get_faces (iso_document_get_map (document), (IsoCell){ x }), ==,
                      x < 2 ? 0 : 10 + x % 6);
  g_assert_false (iso_document_move_selection (document, 2 * ISO_MAX_XY, 0, 0, NULL));
}

static void
test_paste_brings_its_materials (void)
{
  g_autoptr (IsoMap) town = iso_test_generate (ISO_TEST_MAP_TOWN, 16, 1, TRUE),
                     empty = iso_map_new (ISO_GRID_DEFAULT), clip = NULL;
  g_autoptr (IsoDocument) source = iso_document_new (town), target = iso_document_new (empty);
  g_auto (IsoEdit) edit = iso_edit_begin (iso_document_get_map (target));

  select_box (source, ISO_CELL_BOX_WORLD);
  clip = iso_document_cut_selection (source, NULL);
  g_assert_cmpuint (iso_map_count_cells (iso_document_get_map (source)), ==, 0);
  g_assert_true (iso_operation_run (iso_operation_find ("paste"), &edit,
                                    &(IsoArguments){ .clip = clip, .at = { 7, 7 } }, NULL));
  iso_test_assert_same_cells (town, iso_draft_get_map (edit.draft));
  g_assert_cmpuint (iso_map_count_records (iso_draft_get_map (edit.draft), ISO_TABLE_SHEETS), ==, 1);
}

static void
test_mixed_faces_are_edited_together (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoDocument) document = NULL;

  iso_test_put (draft, (IsoCell){ 0 }, 1 | 2, ISO_TEST_ROCK);
  iso_test_put (draft, (IsoCell){ 1 }, 1 | 4, ISO_TEST_ROCK);
  document = open_draft (draft);
  select_box (document, ISO_CELL_BOX_WORLD);
  g_assert_cmpuint (iso_document_get_selected_faces (document).in_all, ==, 1);
  g_assert_cmpuint (iso_document_get_selected_faces (document).in_some, ==, 7);
  iso_document_edit_selected_faces (document, 512, 2, 0, 0, NULL, NULL);
  g_assert_cmpuint (iso_test_get_faces (iso_document_get_map (document), (IsoCell){ 0 }), ==, 513);
  g_assert_cmpuint (iso_test_get_faces (iso_document_get_map (document), (IsoCell){ 1 }), ==, 517);
}

static void
test_a_new_storey_lifts_the_roof (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoDocument) document = NULL;

  iso_test_fill (draft, (IsoCellBox){ { 0 }, { 2, 0, 0 } }, 1 | 4, ISO_TEST_BRICK);
  iso_test_put (draft, (IsoCell){ 1 }, 1 | 32, ISO_TEST_BRICK);
  iso_test_put (draft, (IsoCell){ 0, 0, 1 }, 64, ISO_TEST_SLATE);
  document = open_draft (draft);
  select_box (document, (IsoCellBox){ { 0 }, { 2, 0, 0 } });
  g_assert_true (iso_document_duplicate_storey (document, NULL));
  g_assert_cmpuint (iso_test_get_faces (iso_document_get_map (document), (IsoCell){ 0, 0, 1 }), ==, 1 | 4);
  g_assert_cmpuint (iso_test_get_faces (iso_document_get_map (document), (IsoCell){ 1, 0, 1 }), ==, 0);
  g_assert_cmpuint (iso_test_get_faces (iso_document_get_map (document), (IsoCell){ 0, 0, 2 }), ==, 64);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/selection/turns-and-mirrors-come-back", test_turns_and_mirrors_come_back);
  g_test_add_func ("/selection/faces-and-materials-turn-along", test_faces_and_materials_turn_along);
  g_test_add_func ("/selection/moving-over-cells-leaves-them", test_moving_over_cells_leaves_them);
  g_test_add_func ("/selection/paste-brings-its-materials", test_paste_brings_its_materials);
  g_test_add_func ("/selection/mixed-faces-are-edited-together", test_mixed_faces_are_edited_together);
  g_test_add_func ("/selection/a-new-storey-lifts-the-roof", test_a_new_storey_lifts_the_roof);
  return g_test_run ();
}
