/* A tool that does nothing says why. */
#include "iso-selection-edit.h"
#include "rig.h"

static void
set_layer (Rig *rig, guint index, IsoLayer layer)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (rig_get_map (rig));

  if (index < iso_map_get_n_layers (rig_get_map (rig)))
    iso_draft_set_layer (draft, index, &layer);
  else
    iso_draft_add_layer (draft, &layer);
  g_assert_true (iso_document_commit (rig->document, draft, "layer", NULL));
}

static void
keep_stamp (Rig *rig)
{
  g_autoptr (IsoMap) clip = NULL;

  rig_span (rig, ISO_TOOL_SELECT, 0, 0, 1, 1);
  clip = iso_document_copy_selection (rig->document, NULL);
  iso_toolbox_set_stamp (rig->toolbox, clip);
}

/* Returns whether it was refused. It speaks if and only if it has no effect, and never before the release. */
static gboolean
try_stroke (Rig *rig, IsoToolId tool, IsoPointer from, IsoPointer to, IsoButton button)
{
  g_autoptr (IsoMap) before = iso_map_ref (rig_get_map (rig));
  gboolean has_effect;

  iso_document_set_selection (rig->document, NULL);
  iso_toolbox_set_tool (rig->toolbox, tool);
  rig->n_refusals = 0;
  iso_driver_move (rig->driver, &from);
  iso_driver_get_ghost (rig->driver);
  g_assert_cmpuint (rig->n_refusals, ==, 0);
  rig_drag (rig, tool, from, to, button);
  has_effect = rig_get_map (rig) != before || iso_toolbox_get_tool (rig->toolbox) != tool
               || !iso_selection_is_empty (iso_document_get_selection (rig->document));
  if (rig->n_refusals != !has_effect)
    g_error ("%s, with button %d, gave %u reasons", iso_tool_get (tool)->name, button, rig->n_refusals);
  g_assert_true (has_effect || g_str_has_suffix (rig->refusal, "."));
  return !has_effect;
}

static void
test_every_tool (Rig *rig, gconstpointer data)
{
  const IsoLayer layers[] = { ISO_LAYER_INIT ("plain"),
                              { "locked", .visible = TRUE, .locked = TRUE },
                              { "hidden" } };
  guint n_refused[ISO_N_TOOLS] = { 0 };

  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 3, 3);
  keep_stamp (rig);
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      guint step;

      set_layer (rig, 0, layers[i]);
      step = iso_document_get_current_step (rig->document);
      for (IsoToolId tool = 0; tool < ISO_N_TOOLS; tool++)
        for (int way = 0; way < 2 * 5; way++)
          {
            IsoPointer floor = rig_aim (rig, 1.5, 1.5, 0), nothing = rig_aim (rig, 20.5, 20.5, 0);
            IsoPointer wall = rig_aim_at_wall (rig, (IsoCell){ 3, 1, 0 }, ISO_SIDE_SE);
            const IsoPointer strokes[5][2] = { { floor, floor },
                                               { wall, wall },
                                               { nothing, nothing },
                                               { floor, wall },
                                               { nothing, rig_aim (rig, 23.5, 22.5, 0) } };
            IsoButton button = way % 2 ? ISO_BUTTON_ERASE : ISO_BUTTON_USE;

            n_refused[tool] += try_stroke (rig, tool, strokes[way / 2][0], strokes[way / 2][1], button);
            /* Doing it again often changes nothing. After erasing, the pointer would hit something else. */
            if (button == ISO_BUTTON_USE && way / 2 != 1 && way / 2 != 3)
              try_stroke (rig, tool, strokes[way / 2][0], strokes[way / 2][1], button);
            iso_document_go_to_step (rig->document, step);
          }
    }
  for (IsoToolId tool = 0; tool < ISO_N_TOOLS; tool++)
    {
      g_assert_nonnull (iso_tool_get (tool)->idle);
      g_assert_cmpuint (n_refused[tool], >, 0);
    }
}

#define assert_says(tool, at, button, words)                                                                 \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_assert_true (try_stroke (rig, ISO_TOOL_##tool, at, at, ISO_BUTTON_##button));                          \
    iso_assert_contains (rig->refusal, words);                                                               \
  }                                                                                                          \
  G_STMT_END

static void
test_the_reasons_fit (Rig *rig, gconstpointer data)
{
  IsoPointer floor, wall, nothing = rig_aim (rig, 20.5, 20.5, 0);

  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 3, 3);
  floor = rig_aim (rig, 1.5, 1.5, 0);
  wall = rig_aim_at_wall (rig, (IsoCell){ 3, 1, 0 }, ISO_SIDE_SE);
  assert_says (MATERIAL, nothing, USE, "Point at a floor");
  assert_says (DOOR, floor, USE, "Point at a wall");
  assert_says (DOOR, wall, ERASE, "no door or window");
  assert_says (STYLE, floor, USE, "already has that style");
  assert_says (STYLE, floor, ERASE, "does not erase");
  assert_says (STAMP, floor, USE, "no stamp");
  assert_says (ROOF, floor, ERASE, "no roof");
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_SELECT_BY, ISO_SELECT_BY_ROOM);
  assert_says (SELECT, nothing, USE, "Point into a room");

  iso_toolbox_set_level (rig->toolbox, 2);
  assert_says (ERASE, floor, USE, "on level 0, but you are working on level 2");
  iso_toolbox_set_level (rig->toolbox, 0);
  set_layer (rig, 1, ISO_LAYER_INIT ("100%s"));
  iso_toolbox_set_layer (rig->toolbox, 1);
  assert_says (ERASE, floor, USE, "you are working in “100%s”");
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_TERRAIN_SIZE, 1);
  assert_says (TERRAIN, floor, ERASE, "you are working in “100%s”");

  set_layer (rig, 0, (IsoLayer){ "house", .visible = TRUE, .locked = TRUE });
  iso_toolbox_set_style (rig->toolbox, 2);
  assert_says (STYLE, floor, USE, "“house” is locked");
  assert_says (SELECT, floor, USE, "“house” is locked");
}

static void
test_terrain (Rig *rig, gconstpointer data)
{
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_TERRAIN_SIZE, 1);
  rig_span (rig, ISO_TOOL_ROOM, 0, 0, 1, 1);
  rig_span (rig, ISO_TOOL_BOX, 10, 10, 14, 14);
  assert_says (TERRAIN, rig_aim (rig, 0.5, 0.5, 0), USE, "Something is built here");
  assert_says (TERRAIN, rig_aim (rig, 30.5, 0.5, 0), ERASE, "no ground here");
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_TERRAIN_ACTION, ISO_TERRAIN_FLATTEN);
  assert_says (TERRAIN, rig_aim (rig, 12.5, 12.5, 0), USE, "already level");

  set_layer (rig, 1, ISO_LAYER_INIT ("houses"));
  iso_toolbox_set_layer (rig->toolbox, 1);
  rig_span (rig, ISO_TOOL_ROOM, 10, 10, 11, 11);
  iso_toolbox_set_layer (rig->toolbox, 0);
  iso_toolbox_set_option (rig->toolbox, ISO_OPTION_TERRAIN_ACTION, ISO_TERRAIN_RAISE);
  assert_says (TERRAIN, rig_aim (rig, 10.5, 10.5, 0), USE, "Something is built here");

  iso_toolbox_set_level (rig->toolbox, ISO_MAX_Z);
  rig_click (rig, ISO_TOOL_PAINT, rig_aim (rig, 50.5, 0.5, ISO_MAX_Z));
  assert_says (TERRAIN, rig_aim (rig, 50.5, 0.5, ISO_MAX_Z), USE, "edge of the world");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/excuses/every-tool", Rig, NULL, rig_set_up, test_every_tool, rig_tear_down);
  g_test_add ("/excuses/the-reasons-fit", Rig, NULL, rig_set_up, test_the_reasons_fit, rig_tear_down);
  g_test_add ("/excuses/terrain", Rig, NULL, rig_set_up, test_terrain, rig_tear_down);
  return g_test_run ();
}
