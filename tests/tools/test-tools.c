#include "rig.h"

enum
{
  FLOOR = 1,
  NW = 2,
  NE = 4,
  SE = 8,
  SW = 16,
};

#define CELL(x, y, z) ((IsoCell){ x, y, z })

static guint64
count_cells (Rig *rig)
{
  return iso_map_count_cells (rig_get_map (rig));
}

static void
test_paint (Rig *rig, gconstpointer data)
{
  rig_span (rig, ISO_TOOL_PAINT, -40, 0, 59, 33);
  g_assert_cmpuint (count_cells (rig), ==, 100);
  g_assert_cmpuint (iso_document_get_n_steps (rig->document), ==, 2);

  iso_toolbox_set_faces (rig->toolbox, NW);
  rig->modifiers = ISO_MODIFIER_SHIFT;
  rig_span (rig, ISO_TOOL_PAINT, -40, 0, -40, 0);
  g_assert_cmpuint (rig_get_faces (rig, -40, 0, 0), ==, FLOOR | NW);
  rig->modifiers = ISO_MODIFIER_ALT;
  rig_span (rig, ISO_TOOL_PAINT, -40, 0, -40, 0);
  g_assert_cmpuint (iso_toolbox_get_brush (rig->toolbox)->faces, ==, FLOOR | NW);

  rig->modifiers = 0;
  iso_toolbox_set_faces (rig->toolbox, 0);
  rig_span (rig, ISO_TOOL_PAINT, -40, 0, 59, 33);
  g_assert_cmpuint (count_cells (rig), ==, 0);
}

static void
test_box (Rig *rig, gconstpointer data)
{
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_BOX_HEIGHT, 3);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_BOX_HOLLOW, TRUE);
  rig_span (rig, ISO_TOOL_BOX, 4, 4, 0, 0);
  g_assert_cmpuint (count_cells (rig), ==, 3 * 16);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_BOX_HOLLOW, FALSE);
  rig_span (rig, ISO_TOOL_BOX, 0, 0, 30000, 30000);
  g_assert_cmpuint (rig->n_refusals, ==, 1);
  rig_drag (rig, ISO_TOOL_BOX, rig_aim (rig, 0.5, 0.5, 0), rig_aim (rig, 4.5, 0.5, 0), ISO_BUTTON_ERASE);
  g_assert_cmpuint (count_cells (rig), ==, 3 * 11);
}

static void
test_fill (Rig *rig, gconstpointer data)
{
  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 3, 3);
  rig_span (rig, ISO_TOOL_ROOM, 4, 0, 6, 3);
  rig_click (rig, ISO_TOOL_FILL, rig_aim (rig, 1.5, 1.5, 0));
  g_assert_cmpuint (rig_get_material (rig, CELL (3, 3, 0), ISO_FACE_BOTTOM), ==, ISO_TEST_GRASS);
  g_assert_cmpuint (rig_get_faces (rig, 3, 3, 0), ==, FLOOR | SE | SW);
  g_assert_cmpuint (rig_get_material (rig, CELL (4, 3, 0), ISO_FACE_BOTTOM), ==, ISO_TEST_SAND);
  rig_click (rig, ISO_TOOL_FILL, rig_aim (rig, 20, 20, 0));
  g_assert_cmpuint (rig->n_refusals, ==, 1);
}

static void
test_rooms_adjoin_and_merge (Rig *rig, gconstpointer data)
{
  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 3, 3);
  g_assert_cmpuint (rig_get_faces (rig, 0, 0, 0), ==, FLOOR | NW | NE);
  rig_click (rig, ISO_TOOL_DOOR, rig_aim_at_wall (rig, CELL (3, 1, 0), ISO_SIDE_SE));
  rig_span (rig, ISO_TOOL_ROOM, 4, 0, 6, 2);
  g_assert_cmpuint (rig_get_material (rig, CELL (4, 1, 0), ISO_FACE_WALL_NW), ==, RIG_DOOR);
  g_assert_cmpuint (rig_get_material (rig, CELL (4, 2, 0), ISO_FACE_WALL_NW), ==, ISO_TEST_BRICK);

  rig_span (rig, ISO_TOOL_ROOM, 0, 3, 1, 7);
  g_assert_cmpuint (rig_get_faces (rig, 1, 3, 0), ==, FLOOR);
  g_assert_cmpuint (rig_get_faces (rig, 1, 4, 0), ==, FLOOR | SE);
  g_assert_cmpuint (rig_get_faces (rig, 2, 3, 0), ==, FLOOR | SW);

  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_ROOM_JOIN, ISO_JOIN_MERGE);
  rig_span (rig, ISO_TOOL_ROOM, 7, 0, 8, 0);
  g_assert_cmpuint (rig_get_faces (rig, 6, 0, 0), ==, FLOOR | NE);
  g_assert_cmpuint (rig_get_faces (rig, 7, 0, 0), ==, FLOOR | NE | SW);
}

static void
test_walls_and_doors (Rig *rig, gconstpointer data)
{
  rig_span (rig, ISO_TOOL_BOX, 0, 0, 4, 4);
  rig_drag (rig, ISO_TOOL_WALL, rig_aim (rig, 2.1, 0.9, 0), rig_aim (rig, 1.8, 4.2, 0), ISO_BUTTON_USE);
  for (int y = 0; y <= 4; y++)
    g_assert_cmpuint (rig_get_faces (rig, 1, y, 0), ==, y >= 1 && y <= 3 ? FLOOR | SE : FLOOR);
  rig_click (rig, ISO_TOOL_DOOR, rig_aim_at_wall (rig, CELL (2, 2, 0), ISO_SIDE_NW));
  g_assert_cmpuint (rig_get_material (rig, CELL (1, 2, 0), ISO_FACE_WALL_SE), ==, RIG_DOOR);
  rig_drag (rig, ISO_TOOL_DOOR, rig_aim_at_wall (rig, CELL (1, 2, 0), ISO_SIDE_SE), rig_aim (rig, 9, 9, 0),
            ISO_BUTTON_ERASE);
  g_assert_cmpuint (rig_get_material (rig, CELL (2, 2, 0), ISO_FACE_WALL_NW), ==, ISO_TEST_BRICK);
  rig_drag (rig, ISO_TOOL_WALL, rig_aim (rig, 2, 0, 0), rig_aim (rig, 2, 5, 0), ISO_BUTTON_ERASE);
  g_assert_cmpuint (rig_get_faces (rig, 2, 2, 0), ==, FLOOR);
}

static void
test_ramps (Rig *rig, gconstpointer data)
{
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_STOREYS, 3);
  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 4, 4);
  rig_click (rig, ISO_TOOL_RAMP, rig_aim (rig, 0.5, 2.5, 2));
  g_assert_cmpuint (rig_get_faces (rig, 0, 2, 1), ==, FLOOR | NW | 64);
  g_assert_cmpuint (rig_get_faces (rig, 0, 2, 2), ==, NW);

  rig_click (rig, ISO_TOOL_RAMP, rig_aim (rig, 0.5, 2.5, 0));
  g_assert_cmpuint (rig->n_refusals, ==, 1);
  rig_span (rig, ISO_TOOL_RAMP, 1, 4, 3, 4);
  g_assert_cmpuint (rig_get_faces (rig, 1, 4, 0), ==, FLOOR | SW | 256);
  g_assert_cmpuint (rig_get_faces (rig, 2, 4, 1) & ISO_FACES_RAMPS, ==, 256);
  g_assert_cmpuint (rig_get_faces (rig, 2, 4, 2), ==, SW);

  rig_drag (rig, ISO_TOOL_RAMP, rig_aim (rig, 0.5, 2.5, 1), rig_aim (rig, 0.5, 2.5, 1), ISO_BUTTON_ERASE);
  g_assert_cmpuint (rig_get_faces (rig, 0, 2, 2), ==, FLOOR | NW);
}

static void
test_ramp_climbs_a_ledge (Rig *rig, gconstpointer data)
{
  rig_span (rig, ISO_TOOL_BOX, 0, 0, 6, 6);
  iso_toolbox_set_faces (rig->toolbox, ISO_FACES_CUBE);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_BOX_HEIGHT, 2);
  rig_span (rig, ISO_TOOL_BOX, 0, 0, 2, 2);
  rig_click (rig, ISO_TOOL_RAMP, rig_aim_at_wall (rig, CELL (1, 2, 0), ISO_SIDE_SW));
  g_assert_cmpuint (rig_get_faces (rig, 1, 4, 0), ==, FLOOR | 64);
  g_assert_cmpuint (rig_get_faces (rig, 1, 3, 1), ==, 64);
  g_assert_cmpuint (rig_get_faces (rig, 1, 3, 0), ==, ISO_FACES_CUBE);
}

static void
test_roofs (Rig *rig, gconstpointer data)
{
  guint64 n_before;

  iso_toolbox_set_style (rig->toolbox, 2);
  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 2, 3);
  rig_span (rig, ISO_TOOL_ROOM, 3, 0, 5, 3);
  n_before = count_cells (rig);
  iso_toolbox_set_style (rig->toolbox, 1);
  rig_click (rig, ISO_TOOL_ROOF, rig_aim_at_wall (rig, CELL (1, 3, 0), ISO_SIDE_SW));
  g_assert_cmpuint (rig_get_faces (rig, 5, 0, 1), ==, 128);
  g_assert_cmpuint (rig_get_faces (rig, 5, 2, 2), ==, 64);
  g_assert_cmpuint (rig_get_material (rig, CELL (5, 2, 1), ISO_FACE_WALL_SE), ==, ISO_TEST_PLASTER);

  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_ROOF_SHAPE, ISO_ROOF_FLAT);
  rig_click (rig, ISO_TOOL_ROOF, rig_aim_at_wall (rig, CELL (1, 3, 0), ISO_SIDE_SW));
  g_assert_cmpuint (count_cells (rig), ==, 2 * n_before);
  rig_drag (rig, ISO_TOOL_ROOF, rig_aim (rig, 0.5, 0.5, 1), rig_aim (rig, 5.5, 3.5, 1), ISO_BUTTON_ERASE);
  g_assert_cmpuint (count_cells (rig), ==, n_before);
}

static void
test_terrain (Rig *rig, gconstpointer data)
{
  g_autoptr (IsoMap) lawn = NULL;

  rig_span (rig, ISO_TOOL_BOX, 0, 0, 8, 8);
  lawn = iso_map_ref (rig_get_map (rig));
  rig_span (rig, ISO_TOOL_TERRAIN, 4, 4, 4, 4);
  g_assert_cmpuint (rig_get_faces (rig, 5, 4, 0), ==, ISO_FACES_CUBE);
  g_assert_cmpuint (rig_get_faces (rig, 6, 4, 0), ==, FLOOR | 32);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_TERRAIN_ACTION, ISO_TERRAIN_FLATTEN);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_TERRAIN_SIZE, 5);
  rig_span (rig, ISO_TOOL_TERRAIN, 2, 2, 6, 6);
  iso_test_assert_same_cells (lawn, rig_get_map (rig));

  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_TERRAIN_ACTION, ISO_TERRAIN_LOWER);
  rig_span (rig, ISO_TOOL_TERRAIN, 4, 4, 4, 4);
  g_assert_cmpuint (rig_get_faces (rig, 4, 4, -1), ==, FLOOR);
  g_assert_cmpuint (rig_get_faces (rig, 2, 4, -1), ==, FLOOR | 32);
  g_assert_cmpuint (rig_get_faces (rig, 1, 4, -1), ==, ISO_FACES_CUBE);
}

static void
test_a_hill_keeps_its_slopes (Rig *rig, gconstpointer data)
{
  rig_span (rig, ISO_TOOL_BOX, -5, -5, 13, 13);
  for (int z = 0; z < 3; z++)
    rig_click (rig, ISO_TOOL_TERRAIN, rig_aim (rig, 4.5, 4.5, z));
  g_assert_cmpuint (rig_get_faces (rig, 5, 4, 2), ==, ISO_FACES_CUBE);
  for (int z = 0; z < 3; z++)
    g_assert_cmpuint (rig_get_faces (rig, 8 - z, 4, z) & ISO_FACES_RAMPS, ==, 32);
}

static void
test_an_archway_is_picked_through_its_hole (Rig *rig, gconstpointer data)
{
  IsoPointer at_wall;

  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 4, 4);
  at_wall = rig_aim_at_wall (rig, CELL (2, 4, 0), ISO_SIDE_SW);
  rig_click (rig, ISO_TOOL_DOOR, at_wall);
  g_assert_cmpuint (rig_get_material (rig, CELL (2, 4, 0), ISO_FACE_WALL_SW), ==, RIG_DOOR);
  at_wall = rig_aim (rig, at_wall.ray.origin.x, at_wall.ray.origin.y, 0);
  rig_drag (rig, ISO_TOOL_DOOR, at_wall, at_wall, ISO_BUTTON_ERASE);
  g_assert_cmpuint (rig_get_material (rig, CELL (2, 4, 0), ISO_FACE_WALL_SW), ==, ISO_TEST_BRICK);
}

static void
test_materials_and_styles (Rig *rig, gconstpointer data)
{
  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 2, 2);
  rig_span (rig, ISO_TOOL_ROOM, 3, 0, 5, 2);
  rig_click (rig, ISO_TOOL_DOOR, rig_aim_at_wall (rig, CELL (5, 1, 0), ISO_SIDE_SE));
  rig_click (rig, ISO_TOOL_MATERIAL, rig_aim_at_wall (rig, CELL (2, 2, 0), ISO_SIDE_SW));
  g_assert_cmpuint (rig_get_material (rig, CELL (2, 2, 0), ISO_FACE_WALL_SW), ==, ISO_TEST_GRASS);
  g_assert_cmpuint (rig_get_material (rig, CELL (2, 2, 0), ISO_FACE_WALL_SE), ==, ISO_TEST_BRICK);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_MATERIAL_FLOOD, TRUE);
  rig_click (rig, ISO_TOOL_MATERIAL, rig_aim (rig, 1.5, 1.5, 0));
  g_assert_cmpuint (rig_get_material (rig, CELL (2, 0, 0), ISO_FACE_BOTTOM), ==, ISO_TEST_GRASS);
  g_assert_cmpuint (rig_get_material (rig, CELL (3, 0, 0), ISO_FACE_BOTTOM), ==, ISO_TEST_SAND);

  iso_toolbox_set_style (rig->toolbox, 2);
  rig_click (rig, ISO_TOOL_STYLE, rig_aim (rig, 4.5, 1.5, 0));
  g_assert_cmpuint (rig_get_material (rig, CELL (3, 0, 0), ISO_FACE_WALL_NW), ==, ISO_TEST_PLASTER);
  g_assert_cmpuint (rig_get_material (rig, CELL (2, 0, 0), ISO_FACE_WALL_SE), ==, ISO_TEST_BRICK);
  g_assert_cmpuint (rig_get_material (rig, CELL (5, 1, 0), ISO_FACE_WALL_SE), ==, RIG_DOOR);
}

static void
test_face_mode (Rig *rig, gconstpointer data)
{
  iso_toolbox_set_faces (rig->toolbox, ISO_FACES_CUBE);
  rig_span (rig, ISO_TOOL_PAINT, 0, 0, 0, 0);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_FACE_MODE, TRUE);
  rig_click (rig, ISO_TOOL_PAINT, rig_aim (rig, 0.5, 0.5, 1));
  rig_click (rig, ISO_TOOL_PAINT, rig_aim_at_wall (rig, CELL (0, 0, 1), ISO_SIDE_SE));
  g_assert_cmpuint (rig_get_faces (rig, 1, 0, 1), ==, ISO_FACES_CUBE);
  rig_click (rig, ISO_TOOL_ERASE, rig_aim_at_wall (rig, CELL (1, 0, 1), ISO_SIDE_SW));
  g_assert_cmpuint (rig_get_faces (rig, 1, 0, 1), ==, ISO_FACES_CUBE & ~SW);
}

static void
test_select_and_move (Rig *rig, gconstpointer data)
{
  rig_span (rig, ISO_TOOL_BOX, -2, -2, 9, 9);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_WALL_HEIGHT, 2);
  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 2, 2);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_SELECT_BY, ISO_SELECT_BY_ROOM);
  rig_click (rig, ISO_TOOL_SELECT, rig_aim (rig, 1.5, 1.5, 0));
  g_assert_cmpuint (iso_cells_count (iso_selection_get_cells (iso_document_get_selection (rig->document))),
                    ==, 9 + 8);
  rig_span (rig, ISO_TOOL_SELECT, 1, 1, 5, 1);
  g_assert_cmpuint (rig_get_faces (rig, 4, 0, 1), ==, NW | NE);
  rig->modifiers = ISO_MODIFIER_CONTROL;
  rig_span (rig, ISO_TOOL_SELECT, 4, 0, 4, 2);
  g_assert_cmpuint (iso_cells_count (iso_selection_get_cells (iso_document_get_selection (rig->document))),
                    ==, 6 + 5);
}

static void
test_objects (Rig *rig, gconstpointer data)
{
  IsoPointer on_box;

  rig_span (rig, ISO_TOOL_BOX, 0, 0, 5, 5);
  rig_drag (rig, ISO_TOOL_OBJECT, rig_aim (rig, 1.2, 1, 0), rig_aim (rig, 2, 3.3, 0), ISO_BUTTON_USE);
  g_assert_cmpfloat (iso_map_get_object (rig_get_map (rig), 1)->size.y, ==, 2.25);
  rig_drag (rig, ISO_TOOL_OBJECT, rig_aim (rig, 2, 3.25, 0), rig_aim (rig, 4, 2, 0), ISO_BUTTON_USE);
  g_assert_cmpfloat (iso_map_get_object (rig_get_map (rig), 1)->size.x, ==, 2.75);
  on_box = rig_aim (rig, 3, 1.5, 0);
  on_box.hit = (IsoHit){ ISO_HIT_OBJECT, .object = 1 };
  rig_drag (rig, ISO_TOOL_OBJECT, on_box, rig_aim (rig, 3, 3.5, 0), ISO_BUTTON_USE);
  g_assert_cmpfloat (iso_map_get_object (rig_get_map (rig), 1)->position.y, ==, 3);

  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_OBJECT_KIND, ISO_OBJECT_START);
  rig_span (rig, ISO_TOOL_OBJECT, 0, 5, 0, 5);
  rig_span (rig, ISO_TOOL_OBJECT, 5, 0, 5, 0);
  g_assert_cmpuint (iso_map_count_records (rig_get_map (rig), ISO_TABLE_OBJECTS), ==, 2);
  g_assert_cmpfloat (iso_map_get_object (rig_get_map (rig), 2)->position.x, ==, 5.5);
}

static void
test_keyboard_alone (Rig *rig, gconstpointer data)
{
  iso_toolbox_set_tool (rig->toolbox, ISO_TOOL_ROOM);
  iso_driver_set_cursor (rig->driver, CELL (0, 0, 0), 0);
  iso_driver_activate (rig->driver, ISO_BUTTON_USE, 0);
  iso_driver_set_cursor (rig->driver, CELL (2, 1, 0), 0);
  iso_driver_activate (rig->driver, ISO_BUTTON_USE, 0);
  g_assert_cmpuint (count_cells (rig), ==, 6);
  iso_toolbox_set_tool (rig->toolbox, ISO_TOOL_DOOR);
  iso_driver_activate (rig->driver, ISO_BUTTON_USE, 0);
  g_assert_cmpuint (rig_get_material (rig, CELL (2, 1, 0), ISO_FACE_WALL_SE), ==, RIG_DOOR);
}

static void
test_locked_layers_refuse (Rig *rig, gconstpointer data)
{
  g_autoptr (IsoDraft) draft = NULL;
  g_autoptr (IsoMap) locked = NULL;
  IsoLayer layer = ISO_LAYER_INIT ("locked");

  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 3, 3);
  draft = iso_draft_new (rig_get_map (rig));
  layer.locked = TRUE;
  iso_draft_set_layer (draft, 0, &layer);
  iso_document_commit (rig->document, draft, "lock", NULL);
  locked = iso_map_ref (rig_get_map (rig));
  for (IsoToolId tool = 0; tool < ISO_TOOL_OBJECT; tool++)
    for (IsoButton button = ISO_BUTTON_USE; button <= ISO_BUTTON_ERASE; button++)
      {
        rig_drag (rig, tool, rig_aim_at_wall (rig, CELL (3, 1, 0), ISO_SIDE_SE), rig_aim (rig, 1.5, 1.5, 0),
                  button);
        rig_drag (rig, tool, rig_aim (rig, 1.5, 1.5, 0), rig_aim (rig, 1.5, 1.5, 0), button);
        g_assert_true (rig_get_map (rig) == locked);
      }
}

static void
test_sprites_block_as_asked (Rig *rig, gconstpointer data)
{
  for (int i = 0; i < 4; i++)
    {
      iso_toolbox_set_option (rig->toolbox, ISO_OPTION_SPRITE_USE, i / 2);
      iso_toolbox_set_option (rig->toolbox, ISO_OPTION_SPRITE_BLOCKS, i % 2);
      rig_span (rig, ISO_TOOL_SPRITE, i, 0, i, 0);
      g_assert_cmpint (iso_map_get_tile_at (rig_get_map (rig), 0, CELL (i, 0, 0))->blocked, ==, i % 2);
    }
}

static void
test_a_box_selects_the_levels_that_show (Rig *rig, gconstpointer data)
{
  static const struct
  {
    int levels;
    gboolean fades;
    guint n_levels;
  } cases[] = { { ISO_LEVELS_UPWARD, TRUE, 3 },
                { ISO_LEVELS_ALL, TRUE, 4 },
                { ISO_LEVELS_WORKING, TRUE, 1 },
                { ISO_LEVELS_UPWARD, FALSE, 1 },
                { ISO_LEVELS_ALL, FALSE, 2 } };

  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_BOX_HEIGHT, 4);
  rig_span (rig, ISO_TOOL_BOX, 0, 0, 1, 1);
  iso_toolbox_set_level (rig->toolbox, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      iso_document_set_selection (rig->document, NULL);
      iso_driver_set_cut (rig->driver, (IsoCut){ 1, cases[i].fades });
      iso_toolbox_set_option (rig->toolbox, ISO_OPTION_SELECT_LEVELS, cases[i].levels);
      rig_drag (rig, ISO_TOOL_SELECT, rig_aim (rig, 0.5, 0.5, 1), rig_aim (rig, 1.5, 1.5, 1), ISO_BUTTON_USE);
      g_assert_cmpuint (
          iso_cells_count (iso_selection_get_cells (iso_document_get_selection (rig->document))), ==,
          4ULL * cases[i].n_levels);
    }
}

/* Puts @object into the map for the length of a click on it. */
static gboolean
can_pick (Rig *rig, IsoObject object)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (rig_get_map (rig));
  IsoObjectId id = iso_draft_add_object (draft, &object);
  gboolean is_picked;

  iso_document_commit (rig->document, draft, "add", NULL);
  iso_document_set_selection (rig->document, NULL);
  rig_click (rig, ISO_TOOL_SELECT,
             rig_aim (rig, object.position.x, object.position.y, (int) object.position.z));
  is_picked = iso_selection_has_object (iso_document_get_selection (rig->document), id);
  iso_document_undo (rig->document);
  return is_picked;
}

static void
test_covered_pins_are_not_picked (Rig *rig, gconstpointer data)
{
  static const IsoObjectKind kinds[] = { ISO_OBJECT_START, ISO_OBJECT_ACTION, ISO_OBJECT_MARKER };

  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_STOREYS, 2);
  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 4, 4);
  for (int pass = 0; pass < 3; pass++)
    {
      gboolean has_roof = pass > 0, is_cut = pass == 2;

      if (pass == 1)
        rig_click (rig, ISO_TOOL_ROOF, rig_aim (rig, 2.5, 2.5, 1));
      iso_driver_set_cut (rig->driver, is_cut ? (IsoCut){ 0 } : ISO_CUT_NONE);
      ISO_FOREACH_CELL (cell, ((IsoCellBox){ { 0, 0, 0 }, { 5, 4, 1 } }))
        g_assert_cmpint (
            can_pick (rig, (IsoObject){ .kind = kinds[cell.y % 3], .position = iso_cell_get_foot (cell) }),
            ==, is_cut ? cell.z == 0 : cell.x == 5 || (cell.z == 1 && !has_roof));
    }
  iso_driver_set_cut (rig->driver, (IsoCut){ ISO_MAX_Z, .drops_near_walls = TRUE });
  g_assert_true (can_pick (rig, (IsoObject){ .kind = ISO_OBJECT_MARKER, .position = { 4.5, 2.5, 0 } }));
  g_assert_false (can_pick (rig, (IsoObject){ .kind = ISO_OBJECT_MARKER, .position = { 1.5, 1.5, 0 } }));
}

static void
test_pins_hide_with_their_layers (Rig *rig, gconstpointer data)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (rig_get_map (rig));
  g_autoptr (IsoSelection) all = NULL;
  int hidden = iso_draft_add_layer (draft, &(IsoLayer){ "hidden" });
  IsoLayerId id = iso_map_get_layer (iso_draft_get_map (draft), hidden)->id;
  /* An action's layer is only what it acts on. */
  const IsoObject objects[] = { { "on a hidden floor", ISO_OBJECT_START, { 0.5, 0.5, 0 } },
                                { "in a hidden layer", ISO_OBJECT_MARKER, { 5.5, 0.5, 0 }, .layer = id },
                                { "a lever", ISO_OBJECT_ACTION, { 9.5, 0.5, 0 }, .layer = id } };

  iso_draft_put_tile (draft, hidden, CELL (0, 0, 0), &(IsoTile){ .faces = FLOOR, .material = ISO_TEST_SAND });
  iso_document_commit (rig->document, draft, "hide", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (objects); i++)
    {
      g_assert_cmpint (can_pick (rig, objects[i]), ==, i == 2);
      iso_draft_add_object (draft, &objects[i]);
    }
  all = iso_selection_new_box (iso_draft_get_map (draft), ISO_CELL_BOX_WORLD);
  for (IsoObjectId object = 1; object <= G_N_ELEMENTS (objects); object++)
    g_assert_cmpint (iso_selection_has_object (all, object), ==, object == 3);
}

#define ADD(name, func) g_test_add ("/tools/" name, Rig, NULL, rig_set_up, func, rig_tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("paint", test_paint);
  ADD ("box", test_box);
  ADD ("fill", test_fill);
  ADD ("rooms-adjoin-and-merge", test_rooms_adjoin_and_merge);
  ADD ("walls-and-doors", test_walls_and_doors);
  ADD ("ramps", test_ramps);
  ADD ("ramp-climbs-a-ledge", test_ramp_climbs_a_ledge);
  ADD ("roofs", test_roofs);
  ADD ("terrain", test_terrain);
  ADD ("a-hill-keeps-its-slopes", test_a_hill_keeps_its_slopes);
  ADD ("an-archway-is-picked-through-its-hole", test_an_archway_is_picked_through_its_hole);
  ADD ("materials-and-styles", test_materials_and_styles);
  ADD ("face-mode", test_face_mode);
  ADD ("select-and-move", test_select_and_move);
  ADD ("objects", test_objects);
  ADD ("keyboard-alone", test_keyboard_alone);
  ADD ("locked-layers-refuse", test_locked_layers_refuse);
  ADD ("sprites-block-as-asked", test_sprites_block_as_asked);
  ADD ("a-box-selects-the-levels-that-show", test_a_box_selects_the_levels_that_show);
  ADD ("covered-pins-are-not-picked", test_covered_pins_are_not_picked);
  ADD ("pins-hide-with-their-layers", test_pins_hide_with_their_layers);
  return g_test_run ();
}
