#include "iso-error.h"
#include "iso-test.h"

static const IsoCell origin = { 0, 0, 0 };

static void
test_leaves_its_base_alone (void)
{
  g_autoptr (IsoMap) base = iso_test_generate (ISO_TEST_MAP_TOWN, 32, 1, FALSE);
  g_autoptr (IsoMap) twin = iso_test_generate (ISO_TEST_MAP_TOWN, 32, 1, FALSE);
  g_autoptr (IsoDraft) draft = iso_draft_new (base);
  g_autoptr (IsoMap) changed = NULL;

  iso_test_put (draft, origin, 527, ISO_TEST_ROCK);
  iso_draft_set_material (draft, ISO_TEST_BRICK, &(IsoMaterial){ "clay", 0xff102030 });
  changed = iso_test_commit (draft);
  iso_draft_remove_layer (draft, 0);

  iso_test_assert_same_cells (base, twin);
  g_assert_cmpuint (iso_test_get_faces (changed, origin), ==, 527);
  g_assert_cmpuint (iso_map_next_change (base, changed, ISO_TABLE_MATERIALS, 0), ==, ISO_TEST_BRICK);
  g_assert_cmpuint (iso_map_next_change (base, changed, ISO_TABLE_MATERIALS, ISO_TEST_BRICK), ==, 0);
  g_assert_cmpuint (iso_map_find_record (base, ISO_TABLE_MATERIALS, "clay"), ==, 0);
  g_assert_cmpuint (iso_map_find_record (changed, ISO_TABLE_MATERIALS, "clay"), ==, ISO_TEST_BRICK);
  g_assert_cmpuint (iso_map_find_record (changed, ISO_TABLE_MATERIALS, "brick"), ==, 0);
}

static void
test_no_change_gives_the_base (void)
{
  g_autoptr (IsoMap) base = iso_test_generate (ISO_TEST_MAP_FLAT, 8, 1, FALSE);
  g_autoptr (IsoDraft) draft = iso_draft_new (base);
  g_autoptr (IsoMap) result = NULL;

  iso_draft_put_tile (draft, 0, origin, NULL);
  iso_draft_put_tile (draft, 0, origin, iso_map_get_tile_at (base, 0, origin));
  iso_draft_set_material (draft, 1, &(IsoMaterial){ "other" });
  iso_draft_set_material (draft, 1, iso_map_get_material (base, 1));
  iso_draft_set_layer (draft, 0, iso_map_get_layer (base, 0));
  result = iso_test_commit (draft);
  g_assert_true (result == base);
}

static void
test_names_are_unique (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);

  for (int i = 0; i < 1000; i++)
    iso_draft_add_material (draft, &(IsoMaterial){ "brick" });
  g_assert_cmpstr (iso_map_get_material (map, ISO_TEST_N_MATERIALS + 1)->name, ==, "brick 2");
  for (IsoMaterialId id = 1; id <= 1000 + ISO_TEST_N_MATERIALS; id++)
    g_assert_cmpuint (iso_map_find_record (map, ISO_TABLE_MATERIALS, iso_map_get_material (map, id)->name),
                      ==, id);
}

static void
test_layers_keep_their_ids (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  const IsoMap *map = iso_draft_get_map (draft);
  IsoLayerId gate = iso_map_get_layer (map, iso_draft_add_layer (draft, &ISO_LAYER_INIT ("Gate")))->id;
  IsoObjectId lever = iso_draft_add_object (draft, &(IsoObject){ .kind = ISO_OBJECT_ACTION, .layer = gate });

  iso_test_put (draft, origin, 1, ISO_TEST_GRASS);
  iso_draft_move_layer (draft, 1, 0);
  g_assert_cmpint (iso_map_find_layer (map, gate), ==, 0);
  g_assert_nonnull (iso_map_get_tile_at (map, 1, origin));
  iso_draft_remove_layer (draft, 0);
  g_assert_cmpint (iso_map_find_layer (map, gate), ==, -1);
  g_assert_cmpuint (iso_map_get_object (map, lever)->layer, ==, 0);
}

static void
assert_refused (IsoDraft *draft)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (iso_draft_commit (draft, &error));
  g_assert_error (error, ISO_ERROR, ISO_ERROR_LIMIT);
  iso_draft_free (draft);
}

static void
test_limits (void)
{
  IsoDraft *draft = iso_test_draft_new ();

  iso_test_fill (draft, ISO_CELL_BOX_WORLD, 1, ISO_TEST_GRASS);
  assert_refused (draft);

  draft = iso_test_draft_new ();
  iso_test_put (draft, (IsoCell){ 0, 0, ISO_MAX_Z + 1 }, 1, ISO_TEST_GRASS);
  assert_refused (draft);

  draft = iso_test_draft_new ();
  iso_draft_set_settings (draft, &(IsoMapSettings){ { 64, 0, 32 } });
  assert_refused (draft);

  draft = iso_test_draft_new ();
  for (int i = 0; i < ISO_MAX_OBJECTS; i++)
    iso_draft_add_object (draft, &(IsoObject){ 0 });
  g_assert_null (iso_draft_get_error (draft));
  g_assert_cmpuint (iso_draft_add_object (draft, &(IsoObject){ 0 }), ==, 0);
  assert_refused (draft);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/leaves-its-base-alone", test_leaves_its_base_alone);
  g_test_add_func ("/draft/no-change-gives-the-base", test_no_change_gives_the_base);
  g_test_add_func ("/draft/names-are-unique", test_names_are_unique);
  g_test_add_func ("/draft/layers-keep-their-ids", test_layers_keep_their_ids);
  g_test_add_func ("/draft/limits", test_limits);
  return g_test_run ();
}
