#include "iso-selection-edit.h"
#include "iso-test.h"

static IsoDocument *
new_document (void)
{
  g_autoptr (IsoMap) map = iso_test_generate (ISO_TEST_MAP_TOWN, 24, 1, FALSE);

  return iso_document_new (map);
}

static void
paint (IsoDocument *document, IsoCellBox box, IsoFaces faces, const char *merge_key)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_document_get_map (document));

  iso_test_fill (draft, box, faces, ISO_TEST_SAND);
  g_assert_true (iso_document_commit_merged (document, draft, "paint", merge_key, NULL));
}

static void
edit_at_random (IsoDocument *document, GRand *rand)
{
  IsoCell corner = { g_rand_int_range (rand, -4, 24), g_rand_int_range (rand, -4, 24),
                     g_rand_int_range (rand, 0, 2) };
  IsoCellBox box = { corner, iso_cell_offset (corner, g_rand_int_range (rand, 0, 9),
                                              g_rand_int_range (rand, 0, 9), 1) };
  g_autoptr (IsoSelection) selection = iso_selection_new_box (iso_document_get_map (document), box);
  int kind = g_rand_int_range (rand, 0, 6);

  iso_document_set_selection (document, selection);
  if (kind == 0)
    iso_document_move_selection (document, 2, -1, 0, NULL);
  else if (kind == 1)
    iso_document_orient_selection (document, (IsoOrientation){ 1, g_rand_boolean (rand) }, NULL);
  else if (kind == 2)
    iso_document_delete_selection (document, NULL);
  else if (kind == 3)
    iso_document_duplicate_storey (document, NULL);
  else
    paint (document, box, g_rand_int_range (rand, 1, 1024), NULL);
}

static void
add_to_digest (IsoCell cell, guint16 number, gpointer data)
{
  guint64 *digest = data;

  *digest = *digest * 1000003 + (guint) (cell.x * 73 + cell.y * 7919 + cell.z * 104729) * number;
}

/* Taken at once, so that an edit which reached back into an older version would show. */
static guint64
digest_cells (IsoDocument *document)
{
  guint64 digest = 0;

  iso_cells_foreach (iso_map_get_cells (iso_document_get_map (document), 0), ISO_CELL_BOX_WORLD,
                     add_to_digest, &digest);
  return digest;
}

static void
test_random_edits_undo_and_redo (void)
{
  g_autoptr (IsoDocument) document = new_document ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint64 digests[201] = { digest_cells (document) };

  for (int i = 0; i < 200; i++)
    {
      edit_at_random (document, rand);
      digests[iso_document_get_current_step (document)] = digest_cells (document);
    }
  g_assert_cmpuint (iso_document_get_n_steps (document), >, 150);
  for (int redoes = FALSE; redoes <= TRUE; redoes++)
    while ((redoes ? iso_document_can_redo : iso_document_can_undo) (document))
      {
        (redoes ? iso_document_redo : iso_document_undo) (document);
        g_assert_cmpuint (digest_cells (document), ==, digests[iso_document_get_current_step (document)]);
      }
}

static void
test_modified_follows_the_saved_version (void)
{
  g_autoptr (IsoDocument) document = new_document ();

  paint (document, (IsoCellBox){ 0 }, 99, NULL);
  g_assert_true (iso_document_is_modified (document));
  iso_document_undo (document);
  g_assert_false (iso_document_is_modified (document));
  iso_document_redo (document);
  iso_document_mark_saved (document, iso_document_get_map (document));
  paint (document, (IsoCellBox){ 0 }, 99, NULL);
  g_assert_false (iso_document_is_modified (document));
  iso_document_undo (document);
  g_assert_true (iso_document_is_modified (document));
}

static void
test_a_file_that_differs_makes_it_modified (void)
{
  g_autoptr (IsoDocument) document = new_document ();

  iso_document_set_file_differs (document, TRUE);
  paint (document, (IsoCellBox){ 0 }, 99, NULL);
  iso_document_undo (document);
  g_assert_true (iso_document_is_modified (document));
  iso_document_set_file_differs (document, FALSE);
  g_assert_false (iso_document_is_modified (document));
  iso_document_set_file_differs (document, TRUE);
  iso_document_mark_saved (document, iso_document_get_map (document));
  g_assert_false (iso_document_is_modified (document));
}

static void
test_a_run_of_edits_is_one_step (void)
{
  g_autoptr (IsoDocument) document = new_document ();

  for (IsoFaces faces = 90; faces < 95; faces++)
    paint (document, (IsoCellBox){ 0 }, faces, "slider");
  g_assert_cmpuint (iso_document_get_n_steps (document), ==, 2);
}

static void
test_history_keeps_to_its_budget (void)
{
  g_autoptr (IsoDocument) document = new_document ();

  iso_document_set_history_budget (document, 1 << 20);
  for (IsoFaces faces = 1; faces <= 40; faces++)
    paint (document, (IsoCellBox){ { 0, 0, 0 }, { 255, 255, 0 } }, faces, NULL);
  g_assert_cmpuint (iso_document_get_n_steps (document), <, 12);
  iso_document_undo (document);
  g_assert_cmpuint (iso_test_get_faces (iso_document_get_map (document), (IsoCell){ 0 }), ==, 39);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/random-edits-undo-and-redo", test_random_edits_undo_and_redo);
  g_test_add_func ("/document/modified-follows-the-saved-version", test_modified_follows_the_saved_version);
  g_test_add_func ("/document/a-run-of-edits-is-one-step", test_a_run_of_edits_is_one_step);
  g_test_add_func ("/document/history-keeps-to-its-budget", test_history_keeps_to_its_budget);
  g_test_add_func ("/document/a-file-that-differs-makes-it-modified",
                   test_a_file_that_differs_makes_it_modified);
  return g_test_run ();
}
