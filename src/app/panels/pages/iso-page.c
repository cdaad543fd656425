#include "iso-page.h"

#include "iso-accessible.h"
#include "iso-icon-button.h"
#include "iso-record-names.h"
#include "iso-record-shelf.h"
#include "iso-records.h"
#include <glib/gi18n-lib.h>

struct _IsoPage
{
  GtkBox parent_instance;
  GtkSearchEntry *search;
  GtkBox *buttons;
  IsoShelf *shelf;
  IsoInspector *inspector;
  const IsoPageSpec *spec;
  GSimpleActionGroup *actions;
  GtkWidget *context_menu;
  guint context_menu_closer;
};

G_DEFINE_FINAL_TYPE (IsoPage, iso_page, GTK_TYPE_BOX)

static void
update_actions (IsoPage *self)
{
  guint32 id = iso_shelf_get_current (self->shelf);

  for (const IsoPageCommand *command = self->spec->commands; command->name; command++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), command->name)),
        (id || command->scope == ISO_FOR_PAGE)
            && (!command->is_enabled || command->is_enabled (iso_page_get_workspace (self), id)));
}

static void
follow_workspace (IsoPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->spec->get_current && !self->context_menu)
    iso_shelf_set_current (self->shelf, self->spec->get_current (iso_page_get_workspace (self)));
  update_actions (self);
}

static void
on_action (IsoPage *self, GVariant *parameter, GAction *action)
{
  for (const IsoPageCommand *command = self->spec->commands; command->name; command++)
    if (g_str_equal (command->name, g_action_get_name (action)))
      command->run (self, iso_shelf_get_current (self->shelf));
}

static void
on_chosen (IsoPage *self, guint id)
{
  if (self->spec->choose)
    self->spec->choose (self, id);
  follow_workspace (self);
}

static void
on_opened (IsoPage *self, guint id)
{
  iso_shelf_set_current (self->shelf, id);
  update_actions (self);
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), "edit", NULL);
}

static GMenuModel *
create_section (IsoPage *self, guint scope)
{
  GMenu *menu = g_menu_new ();

  for (const IsoPageCommand *command = self->spec->commands; command->name; command++)
    if (command->scope == scope)
      {
        g_autofree char *action_name = g_strconcat ("page.", command->name, NULL);

        g_menu_append (menu, _ (command->label), action_name);
      }
  return G_MENU_MODEL (menu);
}

static void
prepare_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button))
    return;
  for (guint scope = ISO_FOR_PAGE; scope <= ISO_FOR_CURRENT; scope++)
    {
      g_autoptr (GMenuModel) section = create_section (data, scope);

      g_menu_append_section (menu, NULL, section);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
drop_context_menu (gpointer data)
{
  IsoPage *self = data;

  self->context_menu_closer = 0;
  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  follow_workspace (self);
}

/* A menu closes before it runs the item that was clicked. */
static void
on_context_menu_closed (IsoPage *self)
{
  if (!self->context_menu_closer)
    self->context_menu_closer = g_idle_add_once (drop_context_menu, self);
}

/* The thing is made current only while its menu is up, since choosing it could change the map. */
static void
on_menu (IsoPage *self, guint id, GtkWidget *cell)
{
  g_autoptr (GMenuModel) menu = create_section (self, ISO_FOR_CURRENT);
  graphene_rect_t bounds;

  if (id == 0 || self->context_menu || !gtk_widget_compute_bounds (cell, GTK_WIDGET (self), &bounds))
    return;
  iso_shelf_set_current (self->shelf, id);
  update_actions (self);
  self->context_menu = gtk_popover_menu_new_from_model (menu);
  gtk_widget_set_parent (self->context_menu, GTK_WIDGET (self));
  gtk_popover_set_pointing_to (
      GTK_POPOVER (self->context_menu),
      &(GdkRectangle){ bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height });
  g_signal_connect_swapped (self->context_menu, "closed", G_CALLBACK (on_context_menu_closed), self);
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

static void
iso_page_dispose (GObject *object)
{
  IsoPage *self = ISO_PAGE (object);

  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  g_clear_handle_id (&self->context_menu_closer, g_source_remove);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (iso_page_parent_class)->dispose (object);
}

static void
iso_page_class_init (IsoPageClass *class)
{
  G_OBJECT_CLASS (class)->dispose = iso_page_dispose;
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (class), GDK_KEY_Delete, 0, "page.delete", NULL);
}

static void
iso_page_init (IsoPage *self)
{
  GtkBox *bar = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  GtkWidget *more = iso_icon_button_new (GTK_TYPE_MENU_BUTTON, "view-more-symbolic", _ ("More"), NULL);

  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "hexpand", TRUE, NULL);
  self->buttons = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_widget_add_css_class (GTK_WIDGET (bar), "page-bar");
  gtk_box_append (bar, GTK_WIDGET (self->search));
  gtk_box_append (bar, GTK_WIDGET (self->buttons));
  gtk_box_append (bar, more);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (bar));
  gtk_menu_button_set_has_frame (GTK_MENU_BUTTON (more), FALSE);
  self->actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (self->actions));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (more), prepare_menu, self, NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_workspace), NULL);
}

static void
add_command (IsoPage *self, const IsoPageCommand *command)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (command->name, NULL);

  g_signal_connect_object (action, "activate", G_CALLBACK (on_action), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  if (command->icon_name)
    {
      g_autofree char *action_name = g_strconcat ("page.", command->name, NULL);
      GtkWidget *button =
          iso_icon_button_new (GTK_TYPE_BUTTON, command->icon_name, _ (command->label), action_name);

      gtk_widget_set_name (button, command->name);
      gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
      gtk_box_append (self->buttons, button);
    }
}

GtkWidget *
iso_page_new (IsoWorkspace *workspace, IsoInspector *inspector, const IsoPageSpec *spec)
{
  IsoPage *self = g_object_new (ISO_TYPE_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  IsoDocument *document = iso_workspace_get_document (workspace);
  GCallback follow = G_CALLBACK (follow_workspace);

  self->inspector = inspector;
  self->spec = spec;
  self->shelf = spec->create_shelf ? spec->create_shelf (workspace)
                                   : iso_record_shelf_new (workspace, spec->table,
                                                           spec->none_label ? _ (spec->none_label) : NULL);
  iso_shelf_describe (self->shelf, _ (spec->title), spec->empty_hint ? _ (spec->empty_hint) : NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->shelf));
  iso_shelf_attach_search (self->shelf, self->search);
  g_object_set (self->search, "placeholder-text", _ (spec->title), NULL);
  iso_accessible_set_name (GTK_WIDGET (self->search),
                           _ (spec->search_hint ? spec->search_hint : spec->title));
  gtk_widget_set_sensitive (GTK_WIDGET (self->search), spec->search_hint != NULL);
  for (const IsoPageCommand *command = spec->commands; command->name; command++)
    add_command (self, command);

  g_signal_connect_swapped (self->shelf, "chosen", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->shelf, "opened", G_CALLBACK (on_opened), self);
  g_signal_connect_swapped (self->shelf, "menu", G_CALLBACK (on_menu), self);
  g_signal_connect_swapped (self->shelf, "changed", follow, self);
  g_signal_connect_object (document, "selection-changed", follow, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (iso_workspace_get_toolbox (workspace), "changed", follow, self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

IsoWorkspace *
iso_page_get_workspace (IsoPage *self)
{
  return iso_shelf_get_workspace (self->shelf);
}

const IsoMap *
iso_page_get_map (IsoPage *self)
{
  return iso_workspace_get_map (iso_page_get_workspace (self));
}

IsoToolbox *
iso_page_get_toolbox (IsoPage *self)
{
  return iso_workspace_get_toolbox (iso_page_get_workspace (self));
}

IsoShelf *
iso_page_get_shelf (IsoPage *self)
{
  return self->shelf;
}

void
iso_page_inspect (IsoPage *self, guint32 id)
{
  gboolean had_focus = gtk_widget_get_state_flags (GTK_WIDGET (self->shelf)) & GTK_STATE_FLAG_FOCUS_WITHIN;

  iso_inspector_open (self->inspector, iso_page_get_workspace (self), self->spec->form, id);
  if (had_focus)
    iso_inspector_focus (self->inspector);
}

void
iso_page_commit_new (IsoPage *self, IsoDraft *draft, const char *label, guint32 id)
{
  if (!iso_workspace_commit (iso_page_get_workspace (self), draft, label, NULL))
    return;
  /* The search might hide it. */
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  iso_inspector_open (self->inspector, iso_page_get_workspace (self), self->spec->form, id);
  iso_inspector_focus (self->inspector);
}

void
iso_page_delete_record (IsoPage *self, guint32 id)
{
  IsoWorkspace *workspace = iso_page_get_workspace (self);
  g_autofree char *name =
      g_strdup (iso_map_get_record_title (iso_page_get_map (self), self->spec->table, id));
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_page_get_map (self));

  iso_draft_delete_record (draft, self->spec->table, id);
  if (iso_workspace_commit (workspace, draft, _ (self->spec->delete_label), NULL))
    iso_workspace_toast (workspace, _ ("Deleted “%s”"), name);
}
