/* What is typed into the sidebar is in the map at once, and costs nothing else. */
#include "desk.h"
#include "iso-format.h"

static const char map_text[] =
    "{ \"format\": \"isofacet\", \"version\": 1, \"materials\": [{ \"name\": \"turf\", \"color\": "
    "\"#5d9b45\" }],"
    " \"tiles\": [{ \"id\": 1, \"faces\": 1, \"area\": 7 },"
    " { \"id\": 2, \"faces\": 513, \"face_materials\": { \"top\": \"turf\" }, \"properties\": { \"loot\": "
    "\"key\" } },"
    " { \"id\": 3, \"faces\": 1, \"name\": \"Trap\", \"properties\": { \"damage\": 5 } }],"
    " \"layers\": [{ \"blocks\": [{ \"x\": 0, \"y\": 0, \"z\": 0, \"rows\": [\"1 2 3\"] }] }] }";

static const char *
open_selected (Desk *desk)
{
  const char *path = iso_test_write (desk->folder, "map.json", map_text);

  desk_open (desk, path);
  desk_press ("Control_L+a");
  desk_press ("Alt_L+Return");
  return path;
}

static const IsoTile *
get_tile (const IsoMap *map, int x)
{
  return iso_map_get_tile_at (map, 0, (IsoCell){ x });
}

static IsoMap *
save (Desk *desk, const char *path)
{
  g_assert_true (iso_document_is_modified (desk->document));
  desk_press ("Control_L+s");
  desk_wait_until (!iso_document_is_modified (desk->document));
  return iso_format_load (path, NULL, NULL, NULL);
}

static void
type_into (GtkWidget *field, const char *text)
{
  gtk_widget_grab_focus (field);
  desk_press ("Control_L+a");
  desk_type (text);
}

static void
test_a_property_joins_a_mixed_selection (Desk *desk, gconstpointer data)
{
  const char *path = open_selected (desk);
  g_autoptr (IsoMap) saved = NULL;

  gtk_widget_activate (desk_find ("Add Property"));
  desk_wait_until (GTK_IS_TEXT (gtk_window_get_focus (desk_get_front ())));
  desk_type ("looted");
  desk_press ("Tab");
  desk_type ("false");
  desk_photograph ("mixed-properties");
  saved = save (desk, path);
  g_assert_cmpstr (get_tile (saved, 0)->properties, ==, "{ \"looted\": false }");
  g_assert_cmpstr (get_tile (saved, 1)->properties, ==, "{ \"loot\": \"key\", \"looted\": false }");
  g_assert_cmpstr (get_tile (saved, 2)->properties, ==, "{ \"damage\": 5, \"looted\": false }");
  /* Those three, and the tile type. */
  g_assert_cmpuint (iso_map_count_records (saved, ISO_TABLE_TILES), ==, 4);
}

static void
test_a_number_needs_no_enter (Desk *desk, gconstpointer data)
{
  const char *path = open_selected (desk);
  g_autoptr (IsoMap) saved = NULL;

  /* Passing through the field changes nothing, though it shows only the first cell's area. */
  gtk_widget_grab_focus (desk_find ("GtkSpinButton"));
  gtk_widget_grab_focus (desk_find ("mask"));
  desk_settle ();
  g_assert_false (iso_document_is_modified (desk->document));

  type_into (desk_find ("GtkSpinButton"), "7");
  g_assert_cmpint (get_tile (desk_get_map (desk), 2)->area, ==, 7);
  desk_type ("2");
  saved = save (desk, path);
  for (int x = 0; x < 3; x++)
    g_assert_cmpint (get_tile (saved, x)->area, ==, 72);
}

static void
test_a_mask_needs_no_enter (Desk *desk, gconstpointer data)
{
  const char *path = open_selected (desk);
  g_autoptr (IsoMap) saved = NULL;

  type_into (desk_find ("mask"), "527");
  saved = save (desk, path);
  g_assert_cmpuint (get_tile (saved, 0)->faces, ==, 527);
  /* Neither 5 nor 52 has a top. */
  g_assert_cmpuint (iso_tile_get_material (get_tile (saved, 1), ISO_FACE_TOP), ==, 1);
}

static void
test_an_anchor_needs_no_enter (Desk *desk, gconstpointer data)
{
  desk_press ("s");
  desk_press ("Alt_L+3");
  desk_press ("F2");
  type_into (desk_find ("Anchor X"), "-0.5");
  g_assert_cmpfloat (
      iso_map_get_sprite (desk_get_map (desk), iso_toolbox_get_sprite (desk->toolbox))->pictures[0].anchor_x,
      ==, -0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desk_add_test ("/forms/a-property-joins-a-mixed-selection", test_a_property_joins_a_mixed_selection);
  desk_add_test ("/forms/a-number-needs-no-enter", test_a_number_needs_no_enter);
  desk_add_test ("/forms/a-mask-needs-no-enter", test_a_mask_needs_no_enter);
  desk_add_test ("/forms/an-anchor-needs-no-enter", test_an_anchor_needs_no_enter);
  return desk_run_tests ();
}
