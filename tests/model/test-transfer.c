#include "iso-test.h"
#include "iso-transfer.h"
#include "iso-usage.h"

static IsoMaterialId
bring_brick (const IsoMap *source, IsoDraft *target)
{
  g_autoptr (IsoTransfer) transfer = iso_transfer_new (source, target);

  return iso_transfer_record (transfer, ISO_TABLE_MATERIALS, ISO_TEST_BRICK);
}

static void
test_reuses_what_is_the_same (void)
{
  g_autoptr (IsoMap) plain = iso_test_generate (ISO_TEST_MAP_FLAT, 1, 1, FALSE);
  g_autoptr (IsoMap) textured = iso_test_generate (ISO_TEST_MAP_FLAT, 1, 1, TRUE);
  g_autoptr (IsoDraft) target = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (target);
  IsoMaterialId brought = bring_brick (textured, target);
  g_autoptr (IsoImage) expected = iso_map_cut_texture (textured, ISO_TEST_BRICK);
  g_autoptr (IsoImage) texture = iso_map_cut_texture (map, brought);

  g_assert_cmpstr (iso_map_get_material (map, brought)->name, ==, "brick 2");
  g_assert_true (iso_image_equal (texture, expected));
  g_assert_cmpuint (bring_brick (textured, target), ==, brought);
  g_assert_cmpuint (bring_brick (plain, target), ==, ISO_TEST_BRICK);
  g_assert_cmpuint (iso_map_count_records (map, ISO_TABLE_SHEETS), ==, 1);
}

static void
test_a_library_is_saved_only_if_used (void)
{
  g_autoptr (IsoMap) library = iso_test_generate (ISO_TEST_MAP_FLAT, 1, 1, TRUE);
  g_autoptr (IsoMap) empty = iso_map_new (ISO_GRID_DEFAULT);
  g_autoptr (IsoDraft) draft = iso_draft_new (empty);
  g_autoptr (IsoMap) offered = NULL;
  g_autoptr (IsoMap) saved = NULL;

  iso_draft_add_material (draft, &(IsoMaterial){ "brick", 0xff010203 });
  iso_draft_offer_library (draft, library);
  offered = iso_test_commit (draft);
  saved = iso_map_prune (offered);
  g_assert_cmpuint (iso_map_count_records (offered, ISO_TABLE_MATERIALS), ==, ISO_TEST_N_MATERIALS);
  g_assert_cmphex (iso_map_get_color (offered, 1), ==, 0xff010203);
  g_assert_cmpuint (iso_map_count_records (saved, ISO_TABLE_MATERIALS), ==, 1);
  g_assert_cmpuint (iso_map_count_records (saved, ISO_TABLE_SHEETS), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/transfer/reuses-what-is-the-same", test_reuses_what_is_the_same);
  g_test_add_func ("/transfer/a-library-is-saved-only-if-used", test_a_library_is_saved_only_if_used);
  return g_test_run ();
}
