#include "iso-recovery.h"
#include "iso-stamp-store.h"
#include "iso-test.h"
#include <glib/gstdio.h>

static void
test_stamps_are_numbered_from_the_highest (void)
{
  g_autoptr (IsoMap) clip = iso_map_new ((IsoGrid){ 48, 24, 12 });
  g_autoptr (IsoMap) loaded = NULL;
  g_autoptr (GArray) ids = NULL;
  g_autofree char *first = iso_stamp_store_dup_path (1);

  g_assert_true (iso_stamp_store_add (clip, NULL) && iso_stamp_store_add (clip, NULL));
  g_assert_cmpint (g_remove (first), ==, 0);
  g_assert_true (iso_stamp_store_add (clip, NULL));
  ids = iso_stamp_store_list ();
  loaded = iso_stamp_store_load (3, NULL);
  g_assert_cmpuint (ids->len, ==, 2);
  g_assert_cmpint (iso_map_get_grid (loaded).tile_width, ==, 48);
}

static void
test_a_copy_is_offered_once_its_owner_is_gone (void)
{
  g_autoptr (IsoMap) map = iso_map_new (ISO_GRID_DEFAULT);
  g_autoptr (IsoDocument) document = iso_document_new (map);
  g_autoptr (GPtrArray) while_held = NULL;
  g_autoptr (GPtrArray) afterwards = NULL;
  IsoRecovery *recovery = iso_recovery_new ();
  IsoOrigin origin = { (char *) "/maps/inn.tmx", .is_imported = TRUE };

  iso_recovery_follow (recovery, document, &origin);
  iso_document_mark_saved (document, NULL);
  iso_recovery_flush (recovery);
  while_held = iso_recovery_list_abandoned ();
  g_assert_finalize_object (recovery);
  afterwards = iso_recovery_list_abandoned ();
  g_assert_cmpuint (while_held->len, ==, 0);
  g_assert_cmpuint (afterwards->len, ==, 1);
  g_assert_cmpstr (iso_recovery_get_origin (afterwards->pdata[0])->path, ==, origin.path);
  g_assert_true (iso_recovery_get_origin (afterwards->pdata[0])->is_imported);
}

int
main (int argc, char **argv)
{
  g_autoptr (IsoTestFolder) home = iso_test_folder_new ();

  /* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks, which fails the sanitizer's run. */
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_STATE_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/storage/stamps-are-numbered-from-the-highest",
                   test_stamps_are_numbered_from_the_highest);
  g_test_add_func ("/storage/a-copy-is-offered-once-its-owner-is-gone",
                   test_a_copy_is_offered_once_its_owner_is_gone);
  return g_test_run ();
}
