/* Stamps are kept in the user's data folder, as maps whose names are their numbers. */
#include "iso-map-text.h"
#include "iso-page-specs.h"
#include "iso-placement.h"
#include "iso-selection-edit.h"
#include "iso-source.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

G_DECLARE_FINAL_TYPE (IsoStampShelf, iso_stamp_shelf, ISO, STAMP_SHELF, IsoShelf)

struct _IsoStampShelf
{
  IsoShelf parent_instance;
};

G_DEFINE_FINAL_TYPE (IsoStampShelf, iso_stamp_shelf, ISO_TYPE_SHELF)

/* That of the folder if @id is 0. */
static char *
dup_path (guint32 id)
{
  g_autofree char *name = id ? g_strdup_printf ("%u.json", id) : NULL;

  return g_build_filename (g_get_user_data_dir (), "isofacet", "stamps", name, NULL);
}

static GtkBitset *
list_stamps (void)
{
  g_autofree char *path = dup_path (0);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GtkBitset *ids = gtk_bitset_new_empty ();

  for (const char *name; folder && (name = g_dir_read_name (folder));)
    {
      char *end;
      guint64 id = g_ascii_strtoull (name, &end, 10);

      if (id > 0 && id < G_MAXINT && g_str_equal (end, ".json"))
        gtk_bitset_add (ids, id);
    }
  return ids;
}

static IsoMap *
load_stamp (guint32 id, GError **error)
{
  g_autofree char *path = dup_path (id);
  g_autoptr (IsoSource) source = iso_source_open (path, error);

  return source ? iso_map_from_text (iso_source_get_text (source), source->name, error) : NULL;
}

void
iso_stamps_keep_selection (IsoWorkspace *workspace)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoMap) clip = iso_document_copy_selection (iso_workspace_get_document (workspace), &error);
  g_autoptr (GtkBitset) ids = list_stamps ();
  g_autofree char *text = clip ? iso_map_to_text (clip) : NULL;
  g_autofree char *folder = dup_path (0);
  g_autofree char *path = dup_path (gtk_bitset_get_maximum (ids) + 1);

  g_mkdir_with_parents (folder, 0700);
  if (clip && g_file_set_contents (path, text, -1, &error))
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
  g_autoptr (IsoMap) clip = load_stamp (id, NULL);
  g_autoptr (IsoMap) empty = iso_map_new (ISO_GRID_DEFAULT);
  g_autofree char *name = g_strdup_printf (_ ("Stamp %u"), id);

  iso_swatch_show_map (iso_shelf_name_card (cell, name), clip ? clip : empty);
}

static void
update (IsoShelf *shelf, const IsoMap *seen)
{
  g_autoptr (GtkBitset) ids = seen ? NULL : list_stamps ();

  if (ids)
    iso_shelf_set_ids (shelf, ids);
}

static void
iso_stamp_shelf_class_init (IsoStampShelfClass *class)
{
  ISO_SHELF_CLASS (class)->create_cell = iso_shelf_create_card;
  ISO_SHELF_CLASS (class)->show_cell = show_cell;
  ISO_SHELF_CLASS (class)->update = update;
}

static void
iso_stamp_shelf_init (IsoStampShelf *self)
{
  /* Another window may have added one. */
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}

static IsoShelf *
create_shelf (IsoWorkspace *workspace)
{
  return iso_shelf_new (iso_stamp_shelf_get_type (), workspace, FALSE);
}

static void
choose (IsoPage *page, guint32 id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IsoMap) clip = load_stamp (id, &error);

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
  g_autofree char *path = dup_path (id);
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
  N_ ("Stamps"), "iso-stamp-symbolic",
  NULL,          N_ ("Select something and press + to keep it for use in any map."),
  create_shelf,  NULL,
  choose,        commands
};
