#include "iso-record-button.h"

#include "iso-accessible.h"
#include "iso-record-names.h"
#include "iso-record-shelf.h"
#include <glib/gi18n-lib.h>

#define SWATCH_SIZE 22

struct _IsoRecordButton
{
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkBox *face;
  GtkLabel *label;
  IsoSwatch *swatch;
  IsoShelf *shelf; /* NULL until it is first dropped down. */
  IsoWorkspace *workspace;
  IsoTableKind table;
  const char *title, *none_label;
  guint32 id;
};

G_DEFINE_FINAL_TYPE (IsoRecordButton, iso_record_button, ADW_TYPE_BIN)

static void
pick (IsoRecordButton *self, guint id)
{
  gtk_menu_button_popdown (self->button);
  g_signal_emit_by_name (self, "chosen", id);
}

/* A click picks at once. The arrow keys, which need the focus, only move, until Enter. */
static void
on_chosen (IsoRecordButton *self, guint id)
{
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self->shelf)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    pick (self, id);
}

static void
build_popover (IsoRecordButton *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search"), NULL);

  self->shelf = iso_record_shelf_new (self->workspace, self->table, self->none_label);
  iso_shelf_describe (self->shelf, self->title, NULL);
  iso_accessible_set_name (search, _ ("Search"));
  gtk_widget_set_size_request (GTK_WIDGET (self->shelf), 280, 220);
  gtk_box_append (GTK_BOX (box), search);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->shelf));
  gtk_menu_button_set_popover (self->button, g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));

  g_signal_connect_swapped (self->shelf, "chosen", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->shelf, "opened", G_CALLBACK (pick), self);
  iso_shelf_attach_search (self->shelf, GTK_SEARCH_ENTRY (search));
  g_signal_connect_swapped (search, "stop-search", G_CALLBACK (gtk_menu_button_popdown), self->button);
}

static void
prepare_popover (GtkMenuButton *button, gpointer data)
{
  IsoRecordButton *self = data;

  if (!self->shelf)
    build_popover (self);
  gtk_editable_set_text (GTK_EDITABLE (gtk_widget_get_prev_sibling (GTK_WIDGET (self->shelf))), "");
  iso_shelf_set_current (self->shelf, self->id);
}

/* GTK 4.8 leaks a popover that is still open when its button goes, and this one holds the whole map. */
static void
iso_record_button_unmap (GtkWidget *widget)
{
  gtk_menu_button_popdown (ISO_RECORD_BUTTON (widget)->button);
  GTK_WIDGET_CLASS (iso_record_button_parent_class)->unmap (widget);
}

static void
iso_record_button_finalize (GObject *object)
{
  g_object_unref (ISO_RECORD_BUTTON (object)->workspace);
  G_OBJECT_CLASS (iso_record_button_parent_class)->finalize (object);
}

static void
iso_record_button_class_init (IsoRecordButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = iso_record_button_finalize;
  widget_class->unmap = iso_record_button_unmap;
  g_signal_new ("chosen", ISO_TYPE_RECORD_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/isofacet/Isofacet/ui/iso-record-button.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoRecordButton, button);
  gtk_widget_class_bind_template_child (widget_class, IsoRecordButton, face);
  gtk_widget_class_bind_template_child (widget_class, IsoRecordButton, label);
}

static void
iso_record_button_init (IsoRecordButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->swatch = ISO_SWATCH (iso_swatch_new (SWATCH_SIZE));
  /* A menu button would centre its child at its least width. */
  gtk_widget_set_halign (gtk_widget_get_parent (GTK_WIDGET (self->face)), GTK_ALIGN_FILL);
  gtk_box_prepend (self->face, GTK_WIDGET (self->swatch));
  gtk_menu_button_set_create_popup_func (self->button, prepare_popover, self, NULL);
}

GtkWidget *
iso_record_button_new (IsoWorkspace *workspace, IsoTableKind table, const char *title, const char *none_label)
{
  IsoRecordButton *self = g_object_new (ISO_TYPE_RECORD_BUTTON, NULL);

  self->workspace = g_object_ref (workspace);
  self->table = table;
  self->title = title;
  self->none_label = none_label;
  iso_accessible_set_name (GTK_WIDGET (self->button), title);
  return GTK_WIDGET (self);
}

void
iso_record_button_show (IsoRecordButton *self, guint32 id)
{
  const IsoMap *map = iso_workspace_get_map (self->workspace);
  const char *name = iso_map_get_record_title (map, self->table, id);

  self->id = id;
  gtk_label_set_text (self->label, name ? name : self->none_label);
  gtk_widget_set_opacity (GTK_WIDGET (self->label), name ? 1 : 0.55);
  gtk_widget_set_visible (GTK_WIDGET (self->swatch), name && self->table != ISO_TABLE_SHEETS);
  iso_swatch_show_record (self->swatch, map, self->table, id, 0);
}
