#include "iso-shell.h"

#include <glib/gi18n-lib.h>

/* The list is made anew each time that it drops down, with the newest step first. */
static void
on_selected (GtkSingleSelection *selection, GParamSpec *pspec, IsoDocument *document)
{
  guint n_steps = g_list_model_get_n_items (G_LIST_MODEL (selection));

  if (n_steps == iso_document_get_n_steps (document))
    iso_document_go_to_step (document, n_steps - 1 - gtk_single_selection_get_selected (selection));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "label",
                                               gtk_string_object_get_string (gtk_list_item_get_item (item)),
                                               "xalign", 0.0F, NULL));
}

static void
prepare (GtkMenuButton *button, gpointer workspace)
{
  IsoDocument *document = iso_workspace_get_document (workspace);
  GtkStringList *labels = gtk_string_list_new (NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  guint n_steps = iso_document_get_n_steps (document);
  GtkSingleSelection *selection;
  GtkWidget *list, *scroller;

  for (guint step = n_steps; step-- > 0;)
    gtk_string_list_append (labels, iso_document_get_step_label (document, step));
  selection = gtk_single_selection_new (G_LIST_MODEL (labels));
  gtk_single_selection_set_selected (selection, n_steps - 1 - iso_document_get_current_step (document));
  g_signal_connect_object (selection, "notify::selected", G_CALLBACK (on_selected), document, 0);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (selection), factory);
  gtk_widget_add_css_class (list, "navigation-sidebar");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Undo History"),
                                  -1);
  scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", 400, "width-request", 200, NULL);
  if (!gtk_menu_button_get_popover (button))
    gtk_menu_button_set_popover (button, gtk_popover_new ());
  gtk_popover_set_child (gtk_menu_button_get_popover (button), scroller);
}

static void
drop_down (gpointer button, int argument)
{
  gtk_menu_button_popup (button);
}

void
iso_history_attach (GtkMenuButton *button, IsoWorkspace *workspace)
{
  static const IsoCommand command = { "history",        N_ ("Undo History"), "<Control>h",
                                      ISO_SECTION_EDIT, drop_down,           .starts_group = TRUE };

  gtk_menu_button_set_create_popup_func (button, prepare, g_object_ref (workspace), g_object_unref);
  iso_commands_add (iso_workspace_get_commands (workspace), &command, 1, button);
}
