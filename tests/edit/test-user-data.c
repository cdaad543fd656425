/* Edits keep the user's properties and names, and leave nothing behind in the file. */
#include "iso-layers.h"
#include "iso-operation.h"
#include "iso-records.h"
#include "iso-selection-edit.h"
#include "iso-selection-properties.h"
#include "iso-test.h"
#include "iso-usage.h"

#define ORIGIN ((IsoCell){ 0 })
#define LOOT "{ \"loot\": \"key\" }"

static void
put (IsoDraft *draft, guint layer, int x, IsoTile tile)
{
  iso_draft_fill (draft, layer, (IsoCellBox){ { x }, { x } }, iso_draft_add_tile (draft, &tile));
}

/* As the editor opens a map, with all its cells selected. */
static IsoDocument *
open_selected (IsoDraft *draft)
{
  g_autoptr (IsoMap) map = (iso_draft_spare_used_tiles (draft), iso_test_commit (draft));
  g_autoptr (IsoSelection) all = iso_selection_new_box (map, ISO_CELL_BOX_WORLD);
  IsoDocument *document = iso_document_new (map);

  iso_document_set_selection (document, all);
  return document;
}

static const char *
get_properties (IsoDocument *document, int x)
{
  return iso_map_get_tile_at (iso_document_get_map (document), 0, (IsoCell){ x })->properties;
}

static guint
count_saved_tiles (const IsoMap *map)
{
  g_autoptr (IsoMap) saved = iso_map_prune (map);

  return iso_map_count_records (saved, ISO_TABLE_TILES);
}

static void
test_a_mixed_selection_keeps_what_differs (void)
{
  static const char *const keystrokes[] = {
    "{ \"zone\": 1, \"l\": \"\" }",
    "{ \"zone\": 1, \"loot\": \"\" }",
    "{ \"zone\": 1, \"looted\": \"\" }",
    "{ \"zone\": 1, \"looted\": true }",
    "{ \"looted\": true }",
  };
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoDocument) document = NULL;
  g_autofree char *shared = NULL;
  g_auto (GStrv) others = NULL;

  put (draft, 0, 0, (IsoTile){ .faces = 1, .properties = "{ \"zone\": 1 }" });
  put (draft, 0, 1, (IsoTile){ .faces = 1, .properties = "{ \"loot\": \"key\", \"zone\": 1 }" });
  put (draft, 0, 2, (IsoTile){ .faces = 1, .properties = "{ \"zone\": 1, \"loot\": 2.50, \"hp\": null }" });
  iso_draft_add_tile (draft, &(IsoTile){ .faces = 2, .properties = "{ \"unused\": true }" });
  document = open_selected (draft);
  shared = iso_selection_dup_shared_properties (iso_document_get_selection (document),
                                                iso_document_get_map (document), &others);
  g_assert_cmpstr (shared, ==, "{ \"zone\": 1 }");
  g_assert_cmpstrv (others, ((const char *[]){ "loot", "hp", NULL }));

  for (gsize i = 0; i < G_N_ELEMENTS (keystrokes); i++)
    g_assert_true (iso_document_set_shared_properties (document, keystrokes[i], NULL));
  g_assert_cmpstr (get_properties (document, 0), ==, "{ \"looted\": true }");
  g_assert_cmpstr (get_properties (document, 1), ==, "{ \"loot\": \"key\", \"looted\": true }");
  g_assert_cmpstr (get_properties (document, 2), ==, "{ \"loot\": 2.50, \"hp\": null, \"looted\": true }");
  g_assert_cmpuint (iso_document_get_n_steps (document), ==, 2);
  /* The three in use, with the next three ids, and the one that the file held unused. */
  g_assert_cmpuint (count_saved_tiles (iso_document_get_map (document)), ==, 4);
  g_assert_cmpuint (iso_map_get_tile_at (iso_document_get_map (document), 0, (IsoCell){ 2 })->id, ==, 7);

  g_assert_true (iso_document_set_shared_properties (document, shared, NULL));
  g_assert_false (iso_document_is_modified (document));
}

static void
test_properties_without_names_are_not_mixed (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoDocument) uniform = NULL;
  g_autoptr (IsoDocument) mixed = NULL;

  put (draft, 0, 0, (IsoTile){ .faces = 1, .properties = "[ 1 ]" });
  uniform = open_selected (draft);
  g_assert_true (iso_document_set_shared_properties (uniform, "[ 2 ]", NULL));
  g_assert_cmpstr (get_properties (uniform, 0), ==, "[ 2 ]");

  put (draft, 0, 1, (IsoTile){ .faces = 1, .properties = LOOT });
  mixed = open_selected (draft);
  g_assert_false (iso_document_set_shared_properties (mixed, LOOT, NULL));
  g_assert_false (iso_document_is_modified (mixed));
}

static void
test_replaced_tiles_leave_the_file (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoDocument) document = NULL;
  g_autoptr (IsoDraft) deleting = NULL;
  IsoTileNumber type = iso_draft_add_tile_type (draft, &(IsoTile){ .faces = 1, .properties = LOOT }, "Chest");

  put (draft, 0, 0, (IsoTile){ .faces = 1, .properties = LOOT });
  document = open_selected (draft);
  for (IsoFace face = 1; face < ISO_N_FACES; face++)
    iso_document_edit_selected_faces (document, iso_face_bit (face), 0, 0, 0, NULL, NULL);
  g_assert_cmpstr (get_properties (document, 0), ==, LOOT);
  g_assert_cmpuint (count_saved_tiles (iso_document_get_map (document)), ==, 2);

  deleting = iso_draft_new (iso_document_get_map (document));
  iso_draft_delete_record (deleting, ISO_TABLE_TILES, type);
  g_assert_cmpuint (count_saved_tiles (iso_draft_get_map (deleting)), ==, 1);
}

static void
test_walls_take_their_data_along (void)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoDocument) document = NULL;

  iso_draft_insert_layer (draft, 1);
  put (draft, 1, 0, (IsoTile){ .faces = 2, .properties = LOOT });
  document = open_selected (draft);
  iso_document_move_selected_walls (document, 2, 0, NULL);
  g_assert_cmpstr (get_properties (document, 0), ==, LOOT);
}

/* A floor with data, under a wall with other data in a layer of its own. */
static IsoDraft *
draft_two_layers (void)
{
  IsoDraft *draft = iso_test_draft_new ();
  IsoLayer floor = ISO_LAYER_INIT ("Floor"), walls = ISO_LAYER_INIT ("Walls");

  floor.properties = "{ \"music\": \"inn\" }";
  floor.block_extras = "[ { \"x\": 0, \"y\": 0, \"z\": 0, \"a\": 1 } ]";
  walls.properties = "{ \"sound\": \"stone\", \"music\": \"inn\" }";
  walls.extras = "{ \"depth\": 4 }";
  walls.block_extras = "[ { \"x\": 1, \"y\": 0, \"z\": 0, \"b\": 2 } ]";
  iso_draft_set_layer (draft, 0, &floor);
  iso_draft_add_layer (draft, &walls);
  put (draft, 0, 0, (IsoTile){ .faces = 1, .area = 1, .properties = LOOT });
  put (draft, 1, 0, (IsoTile){ .faces = 2, .properties = "{ \"hp\": 5 }", .extras = "{ \"cost\": 3 }" });
  return draft;
}

static void
test_merging_keeps_the_data_of_both (void)
{
  g_autoptr (IsoDraft) draft = draft_two_layers ();
  g_autoptr (IsoMap) map = (iso_draft_merge_layer_down (draft, 1), iso_test_commit (draft));
  const IsoTile *tile = iso_map_get_tile_at (map, 0, ORIGIN);
  const IsoLayer *layer = iso_map_get_layer (map, 0);

  g_assert_cmpstr (tile->properties, ==, "{ \"loot\": \"key\", \"hp\": 5 }");
  g_assert_cmpstr (tile->extras, ==, "{ \"cost\": 3 }");
  g_assert_cmpint (tile->area, ==, 1);
  g_assert_cmpstr (layer->properties, ==, "{ \"music\": \"inn\", \"sound\": \"stone\" }");
  g_assert_cmpstr (layer->extras, ==, "{ \"depth\": 4 }");
  iso_assert_contains (layer->block_extras, "\"a\": 1 } , { \"x\": 1");
}

static void
assert_merge_is_refused (IsoDraft *draft, const char *cause)
{
  iso_draft_merge_layer_down (draft, 1);
  g_assert_nonnull (iso_draft_get_error (draft));
  iso_assert_contains (iso_draft_get_error (draft)->message, cause);
  iso_draft_free (draft);
}

static void
test_merging_refuses_to_lose_anything (void)
{
  static const struct
  {
    IsoTile tile;
    const char *cause;
  } tiles[] = {
    { { .faces = 2, .properties = "{ \"loot\": \"gem\" }" }, "0, 0, 0 have different values for “loot”" },
    { { .faces = 2, .properties = "[ 1 ]" }, "“properties”" },
    { { .faces = 2, .area = 2 }, "areas" },
  };
  const struct
  {
    IsoLayer layer;
    const char *cause;
  } layers[] = {
    { { .visible = TRUE, .opacity = 1, .tint = ISO_COLOR_WHITE, .properties = "{ \"music\": 1 }" },
      "“music”" },
    { { .visible = TRUE, .opacity = 1, .tint = ISO_COLOR_WHITE, .open = TRUE }, "Open Gate" },
    { { .visible = TRUE, .opacity = 1, .tint = ISO_COLOR_WHITE, .offset_y = -32 }, "Offset" },
    { { .visible = TRUE, .lower_in_areas = (const int[]){ 1 }, .n_lower_in_areas = 1 }, "Areas" },
    { { .visible = FALSE }, "Hide" },
  };
  IsoDraft *draft;

  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    {
      put (draft = draft_two_layers (), 1, 0, tiles[i].tile);
      assert_merge_is_refused (draft, tiles[i].cause);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      iso_draft_set_layer (draft = draft_two_layers (), 1, &layers[i].layer);
      assert_merge_is_refused (draft, layers[i].cause);
    }
  for (guint gate = 0; gate < 2; gate++)
    {
      draft = draft_two_layers ();
      iso_draft_add_object (draft,
                            &(IsoObject){ .kind = ISO_OBJECT_ACTION,
                                          .effect = ISO_EFFECT_OPEN,
                                          .layer = iso_map_get_layer (iso_draft_get_map (draft), gate)->id });
      assert_merge_is_refused (draft, gate ? "“Walls”" : "“Floor”");
    }
}

static IsoMap *
make_map_with_trap (const char *properties)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  IsoTile turned;

  put (draft, 0, 0, (IsoTile){ "Trap", .faces = 3, .properties = properties });
  turned = *iso_map_get_tile_at (iso_draft_get_map (draft), 0, ORIGIN);
  iso_tile_orient (&turned, iso_orientation_from_turns (1));
  iso_draft_put_tile (draft, 0, (IsoCell){ 1 }, &turned);
  return iso_test_commit (draft);
}

static IsoMap *
paste (const IsoMap *map, const IsoMap *clip, IsoCell at)
{
  g_auto (IsoEdit) edit = iso_edit_begin (map);

  iso_operation_run (iso_operation_find ("paste"), &edit, &(IsoArguments){ .clip = clip, .at = at }, NULL);
  return iso_test_commit (edit.draft);
}

static void
test_tile_types_keep_names_of_their_own (void)
{
  g_autoptr (IsoMap) map = make_map_with_trap (NULL), clip = make_map_with_trap (LOOT);
  g_autoptr (IsoMap) once = paste (map, clip, (IsoCell){ 0, 1 }),
                     twice = paste (once, clip, (IsoCell){ 0, 2 });
  g_autoptr (IsoDraft) draft = NULL;
  const IsoTile *pasted;
  IsoTile renamed;

  pasted = iso_map_get_tile_at (twice, 0, (IsoCell){ 0, 2 });
  g_assert_cmpstr (pasted->name, ==, "Trap 2");
  g_assert_cmpstr (pasted->properties, ==, LOOT);
  g_assert_true (pasted == iso_map_get_tile_at (twice, 0, (IsoCell){ 0, 1 }));
  g_assert_cmpuint (iso_map_get_tile_at (twice, 0, (IsoCell){ 1, 2 })->type, ==, pasted->number);

  draft = iso_draft_new (twice);
  renamed = *pasted;
  renamed.name = "Trap";
  iso_draft_set_tile (draft, renamed.number, &renamed);
  g_assert_cmpstr (iso_map_get_tile (iso_draft_get_map (draft), renamed.number)->name, ==, "Trap 2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/user-data/a-mixed-selection-keeps-what-differs",
                   test_a_mixed_selection_keeps_what_differs);
  g_test_add_func ("/user-data/properties-without-names-are-not-mixed",
                   test_properties_without_names_are_not_mixed);
  g_test_add_func ("/user-data/replaced-tiles-leave-the-file", test_replaced_tiles_leave_the_file);
  g_test_add_func ("/user-data/walls-take-their-data-along", test_walls_take_their_data_along);
  g_test_add_func ("/user-data/merging-keeps-the-data-of-both", test_merging_keeps_the_data_of_both);
  g_test_add_func ("/user-data/merging-refuses-to-lose-anything", test_merging_refuses_to_lose_anything);
  g_test_add_func ("/user-data/tile-types-keep-names-of-their-own", test_tile_types_keep_names_of_their_own);
  return g_test_run ();
}
