#include "iso-page-specs.h"
#include "iso-selection-edit.h"
#include "iso-stamp-store.h"

#include <glib/gi18n-lib.h>

void
iso_stamps_keep_selection (IsoWorkspace *workspace)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoMap) clip = iso_document_copy_selection (iso_workspace_get_document (workspace), &error);

  if (clip && iso_stamp_store_add (clip, &error))
    {
      iso_document_set_selection (iso_workspace_get_document (workspace), NULL);
      iso_toolbox_set_stamp (iso_workspace_get_toolbox (workspace), clip);
      iso_workspace_notify_images (workspace);
    }
  iso_workspace_report (workspace, error);
}

static void
show_cell (IsoShelf *shelf, GtkWidget *cell, guint32 id)
{
  g_autoptr (IsoMap) clip = iso_stamp_store_load (id, NULL);
  g_autoptr (IsoMap) empty = iso_map_new (ISO_GRID_DEFAULT);
  g_autofree char *name = g_strdup_printf (_ ("Stamp %u"), id);

  iso_swatch_show_map (iso_shelf_name_card (cell, name), clip ? clip : empty);
}

static void
update (IsoShelf *shelf, const IsoMap *seen)
{
  g_autoptr (GArray) stored = seen ? NULL : iso_stamp_store_list ();
  g_autoptr (GtkBitset) ids = gtk_bitset_new_empty ();

  if (!stored)
    return;
  for (guint i = 0; i < stored->len; i++)
    gtk_bitset_add (ids, g_array_index (stored, guint32, i));
  iso_shelf_set_ids (shelf, ids);
}

static IsoShelf *
create_shelf (IsoWorkspace *workspace)
{
  static const IsoShelfKind kind = { iso_shelf_create_card, show_cell, update };
  IsoShelf *shelf = iso_shelf_new (&kind, workspace, FALSE, NULL);

  /* Another window may have added one. */
  g_signal_connect (shelf, "map", G_CALLBACK (update), NULL);
  return shelf;
}

static void
choose (IsoPage *page, guint32 id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoMap) clip = iso_stamp_store_load (id, &error);

  if (clip)
    iso_toolbox_set_stamp (iso_page_get_toolbox (page), clip);
  iso_workspace_report (iso_page_get_workspace (page), error);
}

static void
add (IsoPage *page, guint32 id)
{
  iso_stamps_keep_selection (iso_page_get_workspace (page));
}

/* No undo reaches outside the map, so it goes to the trash. */
static void
delete_stamp (IsoPage *page, guint32 id)
{
  g_autofree char *path = iso_stamp_store_dup_path (id);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_file_trash (file, NULL, &error);
  iso_workspace_report (iso_page_get_workspace (page), error);
  update (iso_page_get_shelf (page), NULL);
}

static const IsoPageCommand commands[] = {
  { "add", N_ ("Keep as Stamp"), "list-add-symbolic", add },
  { "edit", N_ ("Use"), NULL, choose, ISO_FOR_CURRENT },
  { "delete", N_ ("Move to Trash"), NULL, delete_stamp, ISO_FOR_CURRENT },
  { NULL },
};

const IsoPageSpec iso_page_stamps = {
  N_ ("Stamps"),    "iso-stamp-symbolic",
  commands,         .empty_hint = N_ ("Select something and press + to keep it for use in any map."),
  .choose = choose, .create_shelf = create_shelf,
};
