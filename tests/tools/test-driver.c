/* What must hold of every tool, under random use. */
#include "iso-selection-edit.h"
#include "rig.h"

static IsoPointer
aim_at_random (Rig *rig, GRand *rand)
{
  IsoCell cell = { g_rand_int_range (rand, -2, 10), g_rand_int_range (rand, -2, 10),
                   g_rand_int_range (rand, 0, 3) };

  return g_rand_boolean (rand)
             ? rig_aim_at_wall (rig, cell, g_rand_int_range (rand, 0, 4))
             : rig_aim (rig, cell.x + g_rand_double (rand), cell.y + g_rand_double (rand), cell.z);
}

static void
choose_at_random (Rig *rig, GRand *rand, IsoToolId tool)
{
  IsoOptionId option = g_rand_int_range (rand, 0, ISO_N_OPTIONS);
  g_autoptr (IsoMap) clip = tool == ISO_TOOL_STAMP ? iso_document_copy_selection (rig->document, NULL) : NULL;

  iso_toolbox_set_tool (rig->toolbox, tool);
  iso_toolbox_set_option (rig->toolbox, option, g_rand_int_range (rand, 0, 3));
  iso_toolbox_set_faces (rig->toolbox,
                         g_rand_boolean (rand) ? ISO_FACES_CUBE : g_rand_int_range (rand, 0, 1024));
  if (clip)
    (g_rand_boolean (rand) ? iso_toolbox_paste : iso_toolbox_set_stamp) (rig->toolbox, clip);
  iso_toolbox_orient (rig->toolbox, (IsoOrientation){ g_rand_int_range (rand, 0, 4), g_rand_boolean (rand) },
                      NULL);
  rig->modifiers = g_rand_int_range (rand, 0, 4) ? 0 : ISO_MODIFIER_SHIFT;
}

/* @witness, unless it is NULL, gets the same input, but is never asked for a ghost on the way. */
static void
begin_stroke (Rig *rig, GRand *rand, IsoDriver *witness)
{
  IsoPointer pointer = aim_at_random (rig, rand);
  IsoButton button = g_rand_int_range (rand, 0, 5) ? ISO_BUTTON_USE : ISO_BUTTON_ERASE;

  iso_driver_move (rig->driver, &pointer);
  iso_driver_get_ghost (rig->driver);
  iso_driver_press (rig->driver, &pointer, button);
  if (witness)
    iso_driver_press (witness, &pointer, button);
  for (int i = g_rand_int_range (rand, 0, 3); i > 0; i--)
    {
      iso_driver_get_ghost (rig->driver);
      pointer = aim_at_random (rig, rand);
      iso_driver_move (rig->driver, &pointer);
      if (witness)
        iso_driver_move (witness, &pointer);
    }
}

static void
assert_same_map (const IsoMap *a, const IsoMap *b)
{
  iso_test_assert_same_cells (a, b);
  g_assert_cmpuint (iso_map_get_last_id (a, ISO_TABLE_OBJECTS), ==,
                    iso_map_get_last_id (b, ISO_TABLE_OBJECTS));
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (a, ISO_TABLE_OBJECTS); id++)
    {
      const IsoObject *first = iso_map_get_object (a, id), *second = iso_map_get_object (b, id);

      g_assert_true (!first == !second);
      if (first && second)
        {
          g_assert_cmpmem (&first->position, sizeof (IsoPoint), &second->position, sizeof (IsoPoint));
          g_assert_cmpmem (&first->size, sizeof (IsoPoint), &second->size, sizeof (IsoPoint));
        }
    }
}

static void
assert_same_ghost (const IsoGhost *a, const IsoGhost *b)
{
  assert_same_map (a->map, b->map);
  g_assert_cmpmem (&a->outline, sizeof a->outline, &b->outline, sizeof b->outline);
  g_assert_cmpuint (iso_cells_count (iso_selection_get_cells (a->selection)), ==,
                    iso_cells_count (iso_selection_get_cells (b->selection)));
  g_assert_cmpstr (a->size, ==, b->size);
  g_assert_cmpstr (a->refusal, ==, b->refusal);
}

/* The driver commits the ghost that it has kept, so both are held against a driver that has kept none. */
static void
test_the_ghost_is_the_result (Rig *rig, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_changes[ISO_N_TOOLS] = { 0 };

  for (int i = 0; i < 120 * ISO_N_TOOLS; i++)
    {
      g_autoptr (IsoMap) before = NULL, expected = NULL;
      g_autoptr (IsoDriver) witness = iso_driver_new (rig->toolbox);
      gboolean picks = i % ISO_N_TOOLS == ISO_TOOL_PICK, changes;
      guint step;

      if (i % (6 * ISO_N_TOOLS) == 0)
        {
          iso_document_go_to_step (rig->document, 0);
          rig_span (rig, ISO_TOOL_ROOM, 0, 0, 7, 7);
        }
      choose_at_random (rig, rand, i % ISO_N_TOOLS);
      before = iso_map_ref (rig_get_map (rig));
      step = iso_document_get_current_step (rig->document);
      /* Picking a tile up starts no stroke, so the witness's ghost is to be the map as it is. */
      begin_stroke (rig, rand, picks ? NULL : witness);
      if (!picks)
        assert_same_ghost (iso_driver_get_ghost (rig->driver), iso_driver_get_ghost (witness));
      expected = iso_map_ref (iso_driver_get_ghost (witness)->map);
      changes = expected != before;
      g_assert_true (rig_get_map (rig) == before);
      iso_driver_release (rig->driver);
      assert_same_map (rig_get_map (rig), expected);
      g_assert_cmpuint (iso_document_get_current_step (rig->document), ==, step + changes);
      n_changes[i % ISO_N_TOOLS] += changes;
    }
  for (IsoToolId tool = ISO_TOOL_PAINT; tool < ISO_N_TOOLS; tool++)
    g_assert_true ((n_changes[tool] > 0) == (tool != ISO_TOOL_PICK));
}

static void
test_a_hover_shows_what_a_click_does (Rig *rig, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 40 * ISO_N_TOOLS; i++)
    {
      g_autoptr (IsoMap) ghost = NULL;
      IsoPointer pointer;

      if (i % ISO_N_TOOLS == 0)
        rig_span (rig, ISO_TOOL_ROOM, 0, 0, 7, 7);
      choose_at_random (rig, rand, i % ISO_N_TOOLS);
      pointer = aim_at_random (rig, rand);
      iso_driver_leave (rig->driver);
      iso_driver_move (rig->driver, &pointer);
      ghost = iso_map_ref (iso_driver_get_ghost (rig->driver)->map);
      iso_driver_press (rig->driver, &pointer, ISO_BUTTON_USE);
      iso_driver_release (rig->driver);
      iso_test_assert_same_cells (ghost, rig_get_map (rig));
    }
}

/* Small moves are the ones for which the driver keeps its ghost. */
static void
test_a_hover_is_never_stale (Rig *rig, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 3, 3);
  for (int i = 0; i < 8 * ISO_N_TOOLS; i++)
    {
      double x = g_rand_double_range (rand, -1, 4), y = g_rand_double_range (rand, -1, 4);

      choose_at_random (rig, rand, i % ISO_N_TOOLS);
      for (int step = 0; step < 30; step++)
        {
          g_autoptr (IsoDriver) witness = iso_driver_new (rig->toolbox);
          IsoPointer pointer;

          x += g_rand_double_range (rand, -0.3, 0.3);
          y += g_rand_double_range (rand, -0.3, 0.3);
          rig->modifiers ^= step % 7 ? 0 : ISO_MODIFIER_SHIFT;
          pointer = rig_aim (rig, x, y, 0);
          iso_driver_move (rig->driver, &pointer);
          iso_driver_get_ghost (rig->driver);
          if (step % 10 == 0)
            iso_toolbox_set_level (rig->toolbox, g_rand_int_range (rand, 0, 2));
          iso_driver_move (witness, &pointer);
          assert_same_ghost (iso_driver_get_ghost (rig->driver), iso_driver_get_ghost (witness));
        }
    }
}

static void
test_keys_in_mid_drag (Rig *rig, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 60 * ISO_N_TOOLS; i++)
    {
      g_autoptr (IsoMap) interrupted = NULL;
      int key = g_rand_int_range (rand, 0, 8);
      gboolean ends;

      rig_span (rig, ISO_TOOL_ROOM, i % 5, 0, 7, 7);
      choose_at_random (rig, rand, i % ISO_N_TOOLS);
      begin_stroke (rig, rand, NULL);
      ends = key != 1 || iso_document_can_undo (rig->document);
      if (key == 0)
        iso_driver_escape (rig->driver);
      else if (key == 1)
        iso_document_undo (rig->document);
      else if (key == 2)
        iso_toolbox_set_tool (rig->toolbox, (iso_toolbox_get_tool (rig->toolbox) + 1) % ISO_N_TOOLS);
      else if (key == 3)
        iso_document_replace (rig->document, rig_get_map (rig));
      else
        {
          ends = FALSE;
          iso_toolbox_set_level (rig->toolbox, key % 2);
          iso_toolbox_orient (rig->toolbox, iso_orientation_from_turns (1), NULL);
          iso_document_mark_saved (rig->document, rig_get_map (rig));
        }
      interrupted = iso_map_ref (rig_get_map (rig));
      iso_driver_get_ghost (rig->driver);
      iso_driver_release (rig->driver);
      g_assert_true (!ends || rig_get_map (rig) == interrupted);
      g_assert_false (iso_driver_is_dragging (rig->driver));
    }
}

static void
count_signal (guint *count)
{
  ++*count;
}

static void
test_building_out_of_sight_is_announced (Rig *rig, gconstpointer data)
{
  guint count = 0;

  g_signal_connect_swapped (rig->driver, "built-above", G_CALLBACK (count_signal), &count);
  iso_driver_set_cut (rig->driver, (IsoCut){ .max_level = 0 });
  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 3, 3);
  g_assert_cmpuint (count, ==, 0);
  rig_click (rig, ISO_TOOL_ROOF, rig_aim (rig, 1.5, 1.5, 0));
  g_assert_cmpuint (count, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/driver/the-ghost-is-the-result", Rig, NULL, rig_set_up, test_the_ghost_is_the_result,
              rig_tear_down);
  g_test_add ("/driver/a-hover-shows-what-a-click-does", Rig, NULL, rig_set_up,
              test_a_hover_shows_what_a_click_does, rig_tear_down);
  g_test_add ("/driver/a-hover-is-never-stale", Rig, NULL, rig_set_up, test_a_hover_is_never_stale,
              rig_tear_down);
  g_test_add ("/driver/keys-in-mid-drag", Rig, NULL, rig_set_up, test_keys_in_mid_drag, rig_tear_down);
  g_test_add ("/driver/building-out-of-sight-is-announced", Rig, NULL, rig_set_up,
              test_building_out_of_sight_is_announced, rig_tear_down);
  return g_test_run ();
}
