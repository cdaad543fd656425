#include "iso-shelf.h"

#include "iso-accessible.h"
#include "iso-id-list.h"
#include <glib/gi18n-lib.h>

#define CARD_PICTURE_SIZE 44
#define CARDS_IN_A_ROW 4

struct _IsoShelf
{
  AdwBin parent_instance;
  const IsoShelfKind *kind;
  gpointer data;
  IsoWorkspace *workspace;
  IsoMap *seen;
  IsoIdList *list;
  GtkWidget *view;
  GtkScrolledWindow *scroller;
  GtkLabel *placeholder;
  GPtrArray *bound; /* The GtkListItems that have an id. */
  const char *empty_hint;
  char *needle;
  guint reveal_tick;
};

G_DEFINE_FINAL_TYPE (IsoShelf, iso_shelf, ADW_TYPE_BIN)

static void
catch_up (IsoShelf *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (IsoMap) seen = self->seen;

  self->seen = iso_map_ref (iso_workspace_get_map (self->workspace));
  self->kind->update (self, seen);
}

static void
forget_map (IsoShelf *self)
{
  g_clear_pointer (&self->seen, iso_map_unref);
}

static void
start_afresh (IsoShelf *self)
{
  forget_map (self);
  catch_up (self);
}

static void
on_right_click (IsoShelf *self, int n_press, double x, double y, GtkEventController *click)
{
  GtkWidget *cell = gtk_event_controller_get_widget (click);

  g_signal_emit_by_name (self, "menu", iso_shelf_get_cell_id (self, cell), cell);
}

/* The row that GTK wraps round a cell exists only by now. */
static void
on_cell_realized (GtkWidget *cell)
{
  gtk_widget_set_focus_on_click (gtk_widget_get_parent (cell), FALSE);
}

static void
on_setup (IsoShelf *self, GtkListItem *item)
{
  GtkWidget *cell = self->kind->create_cell (self);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_right_click), self);
  gtk_widget_add_controller (cell, GTK_EVENT_CONTROLLER (click));
  g_signal_connect (cell, "realize", G_CALLBACK (on_cell_realized), NULL);
  gtk_list_item_set_child (item, cell);
}

static guint32
get_id (GtkListItem *item)
{
  return iso_id_list_get_item_id (gtk_list_item_get_item (item));
}

static void
show_item (IsoShelf *self, GtkListItem *item)
{
  self->kind->show_cell (self, gtk_list_item_get_child (item), get_id (item));
}

static void
on_bind (IsoShelf *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  show_item (self, item);
}

static void
on_unbind (IsoShelf *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
on_chosen (IsoShelf *self, guint id)
{
  g_signal_emit_by_name (self, "chosen", id);
}

static void
on_activate (IsoShelf *self, guint position)
{
  g_signal_emit_by_name (self, "opened", gtk_bitset_get_nth (iso_shelf_get_ids (self), position));
}

static void
iso_shelf_dispose (GObject *object)
{
  IsoShelf *self = ISO_SHELF (object);

  /* The cells go first, while what they refer to is whole. */
  adw_bin_set_child (ADW_BIN (object), NULL);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (iso_shelf_parent_class)->dispose (object);
}

static void
iso_shelf_finalize (GObject *object)
{
  IsoShelf *self = ISO_SHELF (object);

  forget_map (self);
  g_free (self->data);
  g_object_unref (self->list);
  g_ptr_array_unref (self->bound);
  g_free (self->needle);
  G_OBJECT_CLASS (iso_shelf_parent_class)->finalize (object);
}

static void
iso_shelf_class_init (IsoShelfClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = iso_shelf_dispose;
  G_OBJECT_CLASS (class)->finalize = iso_shelf_finalize;
  g_signal_new ("chosen", ISO_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  g_signal_new ("opened", ISO_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  g_signal_new ("menu", ISO_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT,
                GTK_TYPE_WIDGET);
  g_signal_new ("changed", ISO_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "shelf");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/isofacet/Isofacet/ui/iso-shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoShelf, scroller);
  gtk_widget_class_bind_template_child (widget_class, IsoShelf, placeholder);
}

static void
iso_shelf_init (IsoShelf *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->list = g_object_new (ISO_TYPE_ID_LIST, NULL);
  self->bound = g_ptr_array_new ();
  g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (on_chosen), self);
  g_signal_connect_after (self, "map", G_CALLBACK (catch_up), NULL);
}

IsoShelf *
iso_shelf_new (const IsoShelfKind *kind, IsoWorkspace *workspace, gboolean as_rows, gpointer data)
{
  IsoShelf *self = g_object_new (ISO_TYPE_SHELF, NULL);
  IsoDocument *document = iso_workspace_get_document (workspace);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->kind = kind;
  self->data = data;
  self->workspace = g_object_ref (workspace);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), self);
  self->view = g_object_new (as_rows ? GTK_TYPE_LIST_VIEW : GTK_TYPE_GRID_VIEW, "model", self->list,
                             "factory", factory, NULL);
  if (!as_rows)
    g_object_set (self->view, "min-columns", CARDS_IN_A_ROW, "max-columns", CARDS_IN_A_ROW, NULL);
  gtk_scrolled_window_set_child (self->scroller, self->view);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activate), self);

  g_signal_connect_object (document, "replaced", G_CALLBACK (forget_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (catch_up), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "images-changed", G_CALLBACK (start_afresh), self, G_CONNECT_SWAPPED);
  return self;
}

gpointer
iso_shelf_get_data (IsoShelf *self)
{
  return self->data;
}

IsoWorkspace *
iso_shelf_get_workspace (IsoShelf *self)
{
  return self->workspace;
}

const GtkBitset *
iso_shelf_get_ids (IsoShelf *self)
{
  return iso_id_list_get_ids (self->list);
}

void
iso_shelf_set_ids (IsoShelf *self, const GtkBitset *ids)
{
  iso_id_list_set_ids (self->list, ids);
  gtk_label_set_text (self->placeholder, self->needle ? _ ("No results found") : self->empty_hint);
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder), gtk_bitset_is_empty (ids));
  g_signal_emit_by_name (self, "changed");
}

void
iso_shelf_refresh (IsoShelf *self, const GtkBitset *ids)
{
  for (guint i = 0; i < self->bound->len; i++)
    if (!ids || gtk_bitset_contains (ids, get_id (self->bound->pdata[i])))
      show_item (self, self->bound->pdata[i]);
}

gboolean
iso_shelf_matches (IsoShelf *self, const char *name)
{
  g_autofree char *folded = self->needle ? g_utf8_casefold (name, -1) : NULL;

  return !self->needle || strstr (folded, self->needle);
}

guint32
iso_shelf_get_cell_id (IsoShelf *self, GtkWidget *cell)
{
  for (guint i = 0; i < self->bound->len; i++)
    if (gtk_list_item_get_child (self->bound->pdata[i]) == cell)
      return get_id (self->bound->pdata[i]);
  return 0;
}

GtkWidget *
iso_shelf_create_card (IsoShelf *self)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 0.5, "text-overflow",
                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  gtk_box_append (GTK_BOX (card), iso_swatch_new (CARD_PICTURE_SIZE));
  gtk_box_append (GTK_BOX (card), label);
  return card;
}

IsoSwatch *
iso_shelf_name_card (GtkWidget *card, const char *name)
{
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_last_child (card)), name);
  iso_accessible_set_name (card, name);
  return ISO_SWATCH (gtk_widget_get_first_child (card));
}

void
iso_shelf_describe (IsoShelf *self, const char *title, const char *empty_hint)
{
  self->empty_hint = empty_hint;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
on_search_changed (IsoShelf *self, GtkEditable *entry)
{
  g_autofree char *needle = g_strstrip (g_utf8_casefold (gtk_editable_get_text (entry), -1));

  if (g_strcmp0 (*needle ? needle : NULL, self->needle) == 0)
    return;
  g_free (self->needle);
  self->needle = *needle ? g_steal_pointer (&needle) : NULL;
  start_afresh (self);
}

static void
on_search_activate (IsoShelf *self, GtkEditable *entry)
{
  on_search_changed (self, entry);
  if (self->needle && !gtk_bitset_is_empty (iso_shelf_get_ids (self)))
    gtk_selection_model_select_item (GTK_SELECTION_MODEL (self->list), 0, TRUE);
}

void
iso_shelf_attach_search (IsoShelf *self, GtkSearchEntry *entry)
{
  g_signal_connect_object (entry, "search-changed", G_CALLBACK (on_search_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (entry, "activate", G_CALLBACK (on_search_activate), self, G_CONNECT_SWAPPED);
}

guint32
iso_shelf_get_current (IsoShelf *self)
{
  guint32 id = iso_id_list_get_current (self->list);

  return gtk_bitset_contains (iso_shelf_get_ids (self), id) ? id : 0;
}

/* A view cannot scroll before it has a size. */
static gboolean
reveal_current (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  IsoShelf *self = ISO_SHELF (widget);
  guint position = iso_id_list_find (self->list, iso_id_list_get_current (self->list));

  if (position != GTK_INVALID_LIST_POSITION && gtk_widget_get_mapped (widget))
    {
      if (gtk_widget_get_width (self->view) == 0)
        return G_SOURCE_CONTINUE;
      gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
    }
  self->reveal_tick = 0;
  return G_SOURCE_REMOVE;
}

void
iso_shelf_set_current (IsoShelf *self, guint32 id)
{
  if (id != iso_id_list_get_current (self->list) && !self->reveal_tick)
    self->reveal_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_current, NULL, NULL);
  iso_id_list_set_current (self->list, id);
}
