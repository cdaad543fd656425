/* Tools, selections and undo, with no window. */
#include "bench.h"
#include "iso-selection-edit.h"
#include "rig.h"

#define N_BATCHES 11
#define BATCH 50

static void
open_map (Rig *rig, IsoTestMap kind, int size)
{
  g_autoptr (IsoMap) generated = bench_generate (kind, size, FALSE);
  g_autoptr (IsoDraft) draft = iso_draft_new (generated);
  g_autoptr (IsoMap) map = NULL;

  iso_draft_add_sprite (draft, &(IsoSprite){ "tree" });
  iso_draft_add_style (draft,
                       &(IsoStyle){ "house", ISO_TEST_SAND, ISO_TEST_BRICK, ISO_TEST_ROCK, ISO_TEST_SLATE });
  map = iso_test_commit (draft);
  iso_document_replace (rig->document, map);
}

/* In microseconds, or 0 if such a stroke changes nothing. They are timed in batches, one being too quick for
 * the clock. */
static double
time_stroke (Rig *rig, IsoToolId tool, gboolean times_undo)
{
  BenchTimer timer;

  rig_span (rig, tool, 4, 4, 10, 8);
  if (!iso_document_can_undo (rig->document))
    return 0;
  BENCH_REPEAT (timer, N_BATCHES)
    for (int i = 0; i < BATCH; i++)
      {
        iso_document_undo (rig->document);
        if (times_undo)
          iso_document_redo (rig->document);
        else
          rig_span (rig, tool, 4, 4, 10, 8);
      }
  iso_document_undo (rig->document);
  return bench_median (&timer) * 1000 / BATCH;
}

static void
bench_tools (Rig *rig)
{
  double small[ISO_N_TOOLS + 1];

  bench_heading ("A stroke on town 2048, and against town 32");
  for (int is_large = 0; is_large < 2; is_large++)
    {
      open_map (rig, ISO_TEST_MAP_TOWN, is_large ? 2048 : 32);
      iso_toolbox_set_material (rig->toolbox, ISO_FACES_ALL, ISO_TEST_SAND);
      for (int tool = 0; tool <= ISO_N_TOOLS; tool++)
        {
          gboolean is_undo = tool == ISO_N_TOOLS;
          double time = time_stroke (rig, is_undo ? ISO_TOOL_BOX : tool, is_undo);

          if (is_large && time > 0)
            bench_report (time / small[tool], "x", 1.5, "%s: %.1f microseconds",
                          is_undo ? "Undo and redo" : iso_tool_get (tool)->label, time);
          small[tool] = time;
        }
    }
}

static void
bench_million (Rig *rig)
{
  BenchTimer timer;

  bench_heading ("A million cells");
  open_map (rig, ISO_TEST_MAP_TOWN, 752);
  iso_toolbox_set_tool (rig->toolbox, ISO_TOOL_BOX);
  BENCH_REPEAT (timer, 5)
    {
      iso_document_undo (rig->document);
      rig_span (rig, ISO_TOOL_BOX, -100, -100, 899, 899);
    }
  bench_report (bench_median (&timer), "ms", 100, "Fill a box");
  BENCH_REPEAT (timer, 5)
    (timer.n_runs % 2 ? iso_document_redo : iso_document_undo) (rig->document);
  bench_report (bench_median (&timer), "ms", 100, "Undo or redo it");
  BENCH_REPEAT (timer, 5)
    {
      g_autoptr (IsoSelection) all = iso_selection_new_box (rig_get_map (rig), ISO_CELL_BOX_WORLD);

      iso_document_set_selection (rig->document, all);
    }
  bench_report (bench_median (&timer), "ms", 100, "Select all");
  BENCH_REPEAT (timer, 5)
    g_assert_true (iso_document_move_selection (rig->document, 3, 1, 1, NULL));
  bench_report (bench_median (&timer), "ms", 100, "Move");
  BENCH_REPEAT (timer, 5)
    g_assert_true (iso_document_orient_selection (rig->document, iso_orientation_from_turns (1), NULL));
  bench_report (bench_median (&timer), "ms", 100, "Turn");
  BENCH_REPEAT (timer, 5)
    iso_map_unref (iso_document_copy_selection (rig->document, NULL));
  bench_report (bench_median (&timer), "ms", 100, "Copy");
  BENCH_REPEAT (timer, 5)
    g_assert_true (iso_document_paint_selection (rig->document, ISO_FACES_ALL, 1 + timer.n_runs, NULL));
  bench_report (bench_median (&timer), "ms", 100, "Give them a material");
  open_map (rig, ISO_TEST_MAP_FLAT, 1000);
  rig_span (rig, ISO_TOOL_BOX, 0, 0, 999, 999);
  BENCH_REPEAT (timer, 5)
    {
      iso_toolbox_set_material (rig->toolbox, ISO_FACES_ALL, 2 + timer.n_runs);
      rig_span (rig, ISO_TOOL_FILL, 500, 500, 500, 500);
    }
  g_assert_cmpuint (rig_get_material (rig, (IsoCell){ 0 }, ISO_FACE_BOTTOM), ==, 6);
  bench_report (bench_median (&timer), "ms", 100, "Flood fill");
}

int
main (void)
{
  Rig rig;

  rig_set_up (&rig, NULL);
  bench_tools (&rig);
  bench_million (&rig);
  rig_tear_down (&rig, NULL);
  return 0;
}
