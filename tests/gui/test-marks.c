/* What the canvas draws over the map: pins, their tags, and washes. */
#include "desk.h"

#define AT(x, y, z) ((IsoPoint){ (x), (y), (z) })
#define MARKER_INK 0xff9141acU
#define ACTION_INK 0xffc64600U
#define START_INK 0xff1b8553U

static void
show (Desk *desk, IsoDraft *draft)
{
  g_autoptr (IsoMap) map = iso_test_commit (draft);

  iso_document_replace (desk->document, map);
  iso_map_view_set_zoom (desk->view, 1);
  iso_map_view_center_on (desk->view, AT (0, 0, 0));
  desk_settle ();
}

/* How much of the canvas has @color. */
static guint
count_ink (Desk *desk, IsoColor color)
{
  g_autoptr (IsoImage) shown = NULL;
  guint count = 0;

  screen_move (0, 0);
  desk_settle ();
  shown = desk_capture (GTK_WIDGET (desk->view));
  for (int i = 0; i < shown->width * shown->height; i++)
    count += shown->pixels[i] == color;
  return count;
}

static void
test_floors_hide_pins (Desk *desk, gconstpointer data)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();

  iso_test_fill (draft, (IsoCellBox){ { -4, -4, 0 }, { 4, 4, 0 } }, ISO_FACES_BOTTOM, ISO_TEST_SAND);
  iso_draft_add_object (draft, &(IsoObject){ "Cellar", ISO_OBJECT_MARKER, AT (0.5, 0.5, 0) });
  show (desk, draft);
  g_assert_cmpuint (count_ink (desk, MARKER_INK), >, 200);

  desk_press ("Page_Up");
  desk_press ("p");
  desk_drag (desk, AT (-3.5, -3.5, 1), AT (4.5, 4.5, 1), BUTTON_LEFT);
  g_assert_cmpuint (count_ink (desk, MARKER_INK), ==, 0);
  desk_press ("r");
  desk_click (desk, AT (0.5, 0.5, 0.1), BUTTON_LEFT);
  g_assert_cmpuint (iso_workspace_get_object (desk->workspace), ==, 0);
  desk_press ("Escape");

  desk_press ("Page_Down");
  desk_press ("Shift_L+c");
  g_assert_cmpuint (count_ink (desk, MARKER_INK), >, 200);
  desk_press ("Shift_L+c");
  g_assert_cmpuint (count_ink (desk, MARKER_INK), ==, 0);
  desk_press ("Control_L+z");
  g_assert_cmpuint (count_ink (desk, MARKER_INK), >, 200);
}

static void
test_tags_keep_apart (Desk *desk, gconstpointer data)
{
  static const IsoObjectKind kinds[] = { ISO_OBJECT_MARKER, ISO_OBJECT_ACTION, ISO_OBJECT_START };
  static const IsoColor inks[] = { MARKER_INK, ACTION_INK, START_INK };
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  guint alone = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      iso_draft_add_object (draft, &(IsoObject){ "A rather long name", kinds[i], AT (0.5, 0.5, 0) });
      show (desk, draft);
      alone = i == 0 ? count_ink (desk, inks[0]) : alone;
    }
  desk_photograph ("tags");
  for (gsize i = 0; i < G_N_ELEMENTS (inks); i++)
    g_assert_cmpuint (count_ink (desk, inks[i]), >, alone * 9 / 10);

  /* The second tag is 44 pixels above the pins' foot, and a level is 32. */
  desk_press ("r");
  desk_click (desk, AT (2.5, -1.5, 44 / 32.0), BUTTON_LEFT);
  g_assert_cmpuint (iso_workspace_get_object (desk->workspace), ==, 0);
  desk_click (desk, AT (0.75, 0.25, 44 / 32.0), BUTTON_LEFT);
  g_assert_cmpuint (iso_workspace_get_object (desk->workspace), ==, 2);
}

static void
edit_at_random (Desk *desk, GRand *random)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (desk_get_map (desk));
  IsoCell cell = { g_rand_int_range (random, -3, 3), g_rand_int_range (random, -3, 3), 2 };
  IsoObjectId id = g_rand_int_range (random, 1, 20);
  int kind = g_rand_int_range (random, 0, 5);

  if (kind == 0)
    iso_test_put (draft, cell, ISO_FACES_CUBE, ISO_TEST_SAND);
  else if (kind == 1)
    iso_draft_set_object (draft, id, &(IsoObject){ "Moved", ISO_OBJECT_MARKER, AT (cell.x, cell.y, 0) });
  if (kind < 2)
    g_assert_true (iso_document_commit (desk->document, draft, "Edit", NULL));
  else if (kind == 2)
    iso_document_undo (desk->document);
  else
    iso_workspace_select_object (desk->workspace, id);
  desk_settle ();
}

static void
test_edits_leave_what_a_fresh_layout_gives (Desk *desk, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();

  for (int i = 0; i < 150; i++)
    iso_draft_add_object (draft, &(IsoObject){ "Pin", ISO_OBJECT_MARKER,
                                               AT (g_rand_double_range (random, -5, 3),
                                                   g_rand_double_range (random, -5, 3), 0) });
  show (desk, draft);
  for (int i = 0; i < 40; i++)
    {
      g_autoptr (IsoImage) edited = NULL;
      g_autoptr (IsoImage) fresh = NULL;

      edit_at_random (desk, random);
      edited = desk_capture (GTK_WIDGET (desk->view));
      /* This has the canvas forget all that it knows. */
      iso_workspace_notify_images (desk->workspace);
      desk_settle ();
      fresh = desk_capture (GTK_WIDGET (desk->view));
      g_assert_true (iso_image_equal (edited, fresh));
    }
}

static IsoColor
get_color_at (Desk *desk, IsoPoint point)
{
  g_autoptr (IsoImage) shown = desk_capture (GTK_WIDGET (desk->view));
  graphene_point_t at = iso_map_view_project (desk->view, point);

  return shown->pixels[(int) at.y * shown->width + (int) at.x];
}

/* Three blocked cells lie behind a fence, a fence with an area number, and a wall. A fourth
 * is in the open. */
static void
test_washes_show_through_fences (Desk *desk, gconstpointer data)
{
  g_autoptr (IsoDraft) draft = iso_test_draft_new ();
  g_autoptr (IsoImage) rail = iso_image_new (4, 4);
  IsoTile fence = { .faces = iso_face_bit (ISO_FACE_WALL_NW) };
  IsoColor plain, wall, washed;

  rail->pixels[0] = ISO_COLOR_WHITE;
  fence.material = iso_draft_add_material (
      draft, &(IsoMaterial){ "fence", ISO_COLOR_WHITE, iso_test_add_sheet (draft, "fence", rail, 4, 4) });
  for (int y = 0; y < 12; y += 3)
    iso_draft_put_tile (draft, 0, (IsoCell){ 0, y - 4, 0 },
                        &(IsoTile){ .faces = ISO_FACES_BOTTOM, .material = ISO_TEST_SAND, .blocked = TRUE });
  iso_draft_put_tile (draft, 0, (IsoCell){ 1, -4, 0 }, &fence);
  fence.area = 1;
  iso_draft_put_tile (draft, 0, (IsoCell){ 1, -1, 0 }, &fence);
  iso_test_put (draft, (IsoCell){ 1, 2, 0 }, fence.faces, ISO_TEST_BRICK);
  show (desk, draft);
  plain = get_color_at (desk, AT (0.7, 5.3, 0));
  wall = get_color_at (desk, AT (0.7, 2.3, 0));
  g_assert_cmphex (wall, !=, plain);

  desk_press ("Control_L+b");
  washed = get_color_at (desk, AT (0.7, 5.3, 0));
  g_assert_cmphex (washed, !=, plain);
  g_assert_cmphex (get_color_at (desk, AT (0.7, -3.7, 0)), ==, washed);
  g_assert_cmphex (get_color_at (desk, AT (0.7, -0.7, 0)), ==, washed);
  g_assert_cmphex (get_color_at (desk, AT (0.7, 2.3, 0)), ==, wall);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  desk_add_test ("/marks/floors-hide-pins", test_floors_hide_pins);
  desk_add_test ("/marks/tags-keep-apart", test_tags_keep_apart);
  desk_add_test ("/marks/edits-leave-what-a-fresh-layout-gives", test_edits_leave_what_a_fresh_layout_gives);
  desk_add_test ("/marks/washes-show-through-fences", test_washes_show_through_fences);
  return desk_run_tests ();
}
