#include "iso-record-shelf.h"

#include "iso-record-names.h"
#include "iso-record-row.h"

struct _IsoRecordShelf
{
  IsoShelf parent_instance;
  IsoTableKind table;
  const char *none_label;
  int turn;
};

G_DEFINE_FINAL_TYPE (IsoRecordShelf, iso_record_shelf, ISO_TYPE_SHELF)

static gboolean
has_rows (IsoTableKind table)
{
  return table == ISO_TABLE_SHEETS || table == ISO_TABLE_OBJECTS;
}

static const char *
get_name (IsoRecordShelf *self, const IsoMap *map, guint32 id)
{
  return id ? iso_map_get_record_title (map, self->table, id) : self->none_label;
}

static GtkWidget *
iso_record_shelf_create_cell (IsoShelf *shelf)
{
  return has_rows (ISO_RECORD_SHELF (shelf)->table) ? iso_record_row_new () : iso_shelf_create_card (shelf);
}

static void
iso_record_shelf_show_cell (IsoShelf *shelf, GtkWidget *cell, guint32 id)
{
  IsoRecordShelf *self = ISO_RECORD_SHELF (shelf);
  const IsoMap *map = iso_workspace_get_map (iso_shelf_get_workspace (shelf));
  const char *name = get_name (self, map, id);

  /* A shelf that is out of sight lags behind the map. */
  if (!name)
    return;
  if (has_rows (self->table))
    iso_record_row_show (cell, name, map, self->table, id);
  else
    iso_swatch_show_record (iso_shelf_name_card (cell, name), map, self->table, id, self->turn);
}

static void
sift (IsoRecordShelf *self, const IsoMap *map, guint32 id, GtkBitset *ids)
{
  const char *name = get_name (self, map, id);

  if (name && iso_shelf_matches (ISO_SHELF (self), name))
    gtk_bitset_add (ids, id);
}

static void
iso_record_shelf_update (IsoShelf *shelf, const IsoMap *seen)
{
  IsoRecordShelf *self = ISO_RECORD_SHELF (shelf);
  const IsoMap *map = iso_workspace_get_map (iso_shelf_get_workspace (shelf));
  g_autoptr (GtkBitset) ids = seen ? gtk_bitset_copy (iso_shelf_get_ids (shelf)) : gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) changed = gtk_bitset_new_empty ();

  for (guint32 id = 0; !seen && id <= iso_map_get_last_id (map, self->table); id++)
    sift (self, map, id, ids);
  for (guint32 id = 0; seen && (id = iso_map_next_change (seen, map, self->table, id));)
    {
      gtk_bitset_add (changed, id);
      gtk_bitset_remove (ids, id);
      sift (self, map, id, ids);
    }

  gboolean all_changed = !seen || iso_map_art_differs (seen, map);

  if (all_changed || !gtk_bitset_is_empty (changed))
    {
      iso_shelf_refresh (shelf, all_changed ? NULL : changed);
      iso_shelf_set_ids (shelf, ids);
    }
}

static void
follow_turn (IsoRecordShelf *self)
{
  int turn = iso_workspace_get_turn (iso_shelf_get_workspace (ISO_SHELF (self)));

  if (turn == self->turn)
    return;
  self->turn = turn;
  iso_shelf_refresh (ISO_SHELF (self), NULL);
}

static void
iso_record_shelf_class_init (IsoRecordShelfClass *class)
{
  ISO_SHELF_CLASS (class)->create_cell = iso_record_shelf_create_cell;
  ISO_SHELF_CLASS (class)->show_cell = iso_record_shelf_show_cell;
  ISO_SHELF_CLASS (class)->update = iso_record_shelf_update;
}

static void
iso_record_shelf_init (IsoRecordShelf *self)
{
}

IsoShelf *
iso_record_shelf_new (IsoWorkspace *workspace, IsoTableKind table, const char *none_label)
{
  IsoRecordShelf *self =
      ISO_RECORD_SHELF (iso_shelf_new (ISO_TYPE_RECORD_SHELF, workspace, has_rows (table)));

  self->table = table;
  self->none_label = none_label;
  if (table == ISO_TABLE_SPRITES || table == ISO_TABLE_TILES)
    {
      g_signal_connect_object (workspace, "view-changed", G_CALLBACK (follow_turn), self, G_CONNECT_SWAPPED);
      follow_turn (self);
    }
  return ISO_SHELF (self);
}
