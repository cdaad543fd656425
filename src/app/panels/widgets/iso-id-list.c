#include "iso-id-list.h"

/* An item is a bare object, with its id under this key. */
#define ID_KEY "iso-id"

struct _IsoIdList
{
  GObject parent_instance;
  GtkBitset *ids;
  GHashTable *items; /* By id. A view recognises a row by its item. */
  guint32 current;
};

static void list_model_init (GListModelInterface *iface);
static void selection_model_init (GtkSelectionModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (IsoIdList, iso_id_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL, selection_model_init))

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return gtk_bitset_get_size (ISO_ID_LIST (model)->ids);
}

static gpointer
get_item (GListModel *model, guint position)
{
  IsoIdList *self = ISO_ID_LIST (model);
  gpointer id = GUINT_TO_POINTER (gtk_bitset_get_nth (self->ids, position));
  GObject *item = g_hash_table_lookup (self->items, id);

  if (position >= get_n_items (model))
    return NULL;
  if (!item)
    {
      item = g_object_new (G_TYPE_OBJECT, NULL);
      g_object_set_data (item, ID_KEY, id);
      g_hash_table_insert (self->items, id, item);
    }
  return g_object_ref (item);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  IsoIdList *self = ISO_ID_LIST (model);

  return position == iso_id_list_find (self, self->current);
}

static gboolean
select_item (GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
  IsoIdList *self = ISO_ID_LIST (model);

  iso_id_list_set_current (self, gtk_bitset_get_nth (self->ids, position));
  g_signal_emit_by_name (self, "chosen", self->current);
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->select_item = select_item;
}

static void
iso_id_list_finalize (GObject *object)
{
  IsoIdList *self = ISO_ID_LIST (object);

  gtk_bitset_unref (self->ids);
  g_hash_table_unref (self->items);
  G_OBJECT_CLASS (iso_id_list_parent_class)->finalize (object);
}

static void
iso_id_list_class_init (IsoIdListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = iso_id_list_finalize;
  g_signal_new ("chosen", ISO_TYPE_ID_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
}

static void
iso_id_list_init (IsoIdList *self)
{
  self->ids = gtk_bitset_new_empty ();
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

guint32
iso_id_list_get_item_id (GObject *item)
{
  return GPOINTER_TO_UINT (g_object_get_data (item, ID_KEY));
}

const GtkBitset *
iso_id_list_get_ids (IsoIdList *self)
{
  return self->ids;
}

static guint
count_before (IsoIdList *self, guint32 id)
{
  return id == 0 ? 0 : gtk_bitset_get_size_in_range (self->ids, 0, id - 1);
}

void
iso_id_list_set_ids (IsoIdList *self, const GtkBitset *ids)
{
  g_autoptr (GtkBitset) changes = gtk_bitset_copy (self->ids);

  gtk_bitset_difference (changes, ids);
  if (gtk_bitset_is_empty (changes))
    return;

  guint first = gtk_bitset_get_minimum (changes), last = gtk_bitset_get_maximum (changes);
  guint n_removed = gtk_bitset_get_size_in_range (self->ids, first, last);

  gtk_bitset_difference (self->ids, changes);
  g_list_model_items_changed (G_LIST_MODEL (self), count_before (self, first), n_removed,
                              gtk_bitset_get_size_in_range (self->ids, first, last));
}

guint
iso_id_list_find (IsoIdList *self, guint32 id)
{
  return gtk_bitset_contains (self->ids, id) ? count_before (self, id) : GTK_INVALID_LIST_POSITION;
}

guint32
iso_id_list_get_current (IsoIdList *self)
{
  return self->current;
}

void
iso_id_list_set_current (IsoIdList *self, guint32 id)
{
  guint positions[] = { iso_id_list_find (self, self->current), iso_id_list_find (self, id) };

  if (id == self->current)
    return;
  self->current = id;
  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    if (positions[i] != GTK_INVALID_LIST_POSITION)
      gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), positions[i], 1);
}
