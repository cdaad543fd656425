#include "iso-record-shelf.h"

#include "iso-record-names.h"
#include "iso-record-row.h"

typedef struct
{
  IsoTableKind table;
  const char *none_label;
  int turn;
} Listing;

static gboolean
has_rows (IsoTableKind table)
{
  return table == ISO_TABLE_SHEETS || table == ISO_TABLE_OBJECTS;
}

static const char *
get_name (const Listing *listing, const IsoMap *map, guint32 id)
{
  return id ? iso_map_get_record_title (map, listing->table, id) : listing->none_label;
}

static GtkWidget *
create_cell (IsoShelf *shelf)
{
  const Listing *listing = iso_shelf_get_data (shelf);

  return has_rows (listing->table) ? iso_record_row_new () : iso_shelf_create_card (shelf);
}

static void
show_cell (IsoShelf *shelf, GtkWidget *cell, guint32 id)
{
  const Listing *listing = iso_shelf_get_data (shelf);
  const IsoMap *map = iso_workspace_get_map (iso_shelf_get_workspace (shelf));
  const char *name = get_name (listing, map, id);

  /* A shelf that is out of sight lags behind the map. */
  if (!name)
    return;
  if (has_rows (listing->table))
    iso_record_row_show (cell, name, map, listing->table, id);
  else
    iso_swatch_show_record (iso_shelf_name_card (cell, name), map, listing->table, id, listing->turn);
}

static void
sift (IsoShelf *shelf, const IsoMap *map, guint32 id, GtkBitset *ids)
{
  const char *name = get_name (iso_shelf_get_data (shelf), map, id);

  if (name && iso_shelf_matches (shelf, name))
    gtk_bitset_add (ids, id);
}

static void
update (IsoShelf *shelf, const IsoMap *seen)
{
  const Listing *listing = iso_shelf_get_data (shelf);
  const IsoMap *map = iso_workspace_get_map (iso_shelf_get_workspace (shelf));
  g_autoptr (GtkBitset) ids = seen ? gtk_bitset_copy (iso_shelf_get_ids (shelf)) : gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) changed = gtk_bitset_new_empty ();

  for (guint32 id = 0; !seen && id <= iso_map_get_last_id (map, listing->table); id++)
    sift (shelf, map, id, ids);
  for (guint32 id = 0; seen && (id = iso_map_next_change (seen, map, listing->table, id));)
    {
      gtk_bitset_add (changed, id);
      gtk_bitset_remove (ids, id);
      sift (shelf, map, id, ids);
    }

  gboolean all_changed = !seen || iso_map_art_differs (seen, map);

  if (all_changed || !gtk_bitset_is_empty (changed))
    {
      iso_shelf_refresh (shelf, all_changed ? NULL : changed);
      iso_shelf_set_ids (shelf, ids);
    }
}

static void
follow_turn (IsoShelf *shelf)
{
  Listing *listing = iso_shelf_get_data (shelf);
  int turn = iso_workspace_get_turn (iso_shelf_get_workspace (shelf));

  if (turn == listing->turn)
    return;
  listing->turn = turn;
  iso_shelf_refresh (shelf, NULL);
}

IsoShelf *
iso_record_shelf_new (IsoWorkspace *workspace, IsoTableKind table, const char *none_label)
{
  static const IsoShelfKind kind = { create_cell, show_cell, update };
  Listing listing = { table, none_label };
  IsoShelf *shelf = iso_shelf_new (&kind, workspace, has_rows (table), g_memdup2 (&listing, sizeof listing));

  if (table == ISO_TABLE_SPRITES || table == ISO_TABLE_TILES)
    {
      g_signal_connect_object (workspace, "view-changed", G_CALLBACK (follow_turn), shelf, G_CONNECT_SWAPPED);
      follow_turn (shelf);
    }
  return shelf;
}
