#include "iso-sidebar.h"

#include "iso-page-specs.h"
#include "iso-palette.h"
#include "iso-presets.h"
#include "iso-record-forms.h"
#include "iso-sheet-dialog.h"
#include <glib/gi18n-lib.h>

typedef enum
{
  PAGE_MATERIALS,
  PAGE_STYLES,
  PAGE_SPRITES,
  PAGE_TILE_TYPES,
  PAGE_STAMPS,
  PAGE_LAYERS,
  PAGE_OBJECTS,
  PAGE_SHEETS,
  N_PAGES,
} Page;

static const IsoPageSpec *const specs[N_PAGES] = { &iso_page_materials,  &iso_page_styles, &iso_page_sprites,
                                                   &iso_page_tile_types, &iso_page_stamps, &iso_page_layers,
                                                   &iso_page_objects,    &iso_page_sheets };

G_DECLARE_FINAL_TYPE (IsoSidebar, iso_sidebar, ISO, SIDEBAR, GtkBox)

struct _IsoSidebar
{
  GtkBox parent_instance;
  GtkBox *tabs;
  GtkStack *stack;
  IsoInspector *inspector;
  IsoWorkspace *workspace;
  GtkWidget *pages[N_PAGES]; /* Each is built when it is first shown. */
  Page page;
};

G_DEFINE_FINAL_TYPE (IsoSidebar, iso_sidebar, GTK_TYPE_BOX)

static void
turn_to (IsoSidebar *self, Page page)
{
  if (!self->pages[page])
    gtk_stack_add_child (self->stack,
                         self->pages[page] = iso_page_new (self->workspace, self->inspector, specs[page]));
  self->page = page;
  gtk_stack_set_visible_child (self->stack, self->pages[page]);
  iso_inspector_close (self->inspector);
  iso_commands_update (iso_workspace_get_commands (self->workspace));
}

static void
show_page (gpointer owner, int page)
{
  iso_workspace_set_switches (((IsoSidebar *) owner)->workspace, ISO_SWITCH_SIDEBAR, TRUE);
  turn_to (owner, page);
}

static gboolean
is_page_shown (gpointer owner, int page)
{
  IsoSidebar *self = owner;
  const IsoFormSpec *form = iso_inspector_get_spec (self->inspector);

  if (form == &iso_form_brush || form == &iso_form_map)
    return FALSE;
  return (Page) page == (form == &iso_form_object ? PAGE_OBJECTS : self->page);
}

static void
inspect (gpointer owner, int is_map)
{
  IsoSidebar *self = owner;
  const IsoFormSpec *spec = is_map ? &iso_form_map : &iso_form_brush;

  iso_workspace_set_switches (self->workspace, ISO_SWITCH_SIDEBAR, TRUE);
  if (!is_map && iso_inspector_get_spec (self->inspector) == spec)
    iso_inspector_close (self->inspector);
  else
    iso_inspector_open (self->inspector, self->workspace, spec, 0);
}

static void
edit_current (gpointer owner, int argument)
{
  IsoSidebar *self = owner;

  show_page (self, self->page);
  gtk_widget_activate_action (gtk_stack_get_visible_child (self->stack), "page.edit", NULL);
  if (iso_inspector_get_spec (self->inspector))
    iso_inspector_focus (self->inspector);
}

static void
add_sheet (gpointer owner, int argument)
{
  iso_sheet_dialog_choose (((IsoSidebar *) owner)->workspace, owner);
}

static void
keep_stamp (gpointer owner, int argument)
{
  iso_stamps_keep_selection (((IsoSidebar *) owner)->workspace);
}

static gboolean
has_selection (gpointer owner, int argument)
{
  return !iso_selection_is_empty (
      iso_document_get_selection (iso_workspace_get_document (((IsoSidebar *) owner)->workspace)));
}

#define SHOW(name, label, key, page)                                                                         \
  {                                                                                                          \
    name, label, key, ISO_SECTION_MAP, show_page, NULL, is_page_shown, page                                  \
  }

/* The pages come first, in order. */
static const IsoCommand commands[] = {
  SHOW ("show-materials", N_ ("Materials"), "<Alt>1", PAGE_MATERIALS),
  SHOW ("show-styles", N_ ("Room Styles"), "<Alt>2", PAGE_STYLES),
  SHOW ("show-sprites", N_ ("Sprites"), "<Alt>3", PAGE_SPRITES),
  SHOW ("show-tile-types", N_ ("Tile Types"), "<Alt>4", PAGE_TILE_TYPES),
  SHOW ("show-stamps", N_ ("Stamps"), "<Alt>5", PAGE_STAMPS),
  SHOW ("show-layers", N_ ("Layers"), "<Alt>6", PAGE_LAYERS),
  SHOW ("show-objects", N_ ("Objects"), "<Alt>7", PAGE_OBJECTS),
  SHOW ("show-sheets", N_ ("Sheets"), "<Alt>8", PAGE_SHEETS),
  { "edit-current", N_ ("Edit the Page’s Chosen Item"), "F2", ISO_SECTION_MAP, edit_current,
    .starts_group = TRUE },
  { "add-sheet", N_ ("Add Spritesheet…"), "<Control>i", ISO_SECTION_MAP, add_sheet },
  { "map-settings", N_ ("Map Settings"), NULL, ISO_SECTION_MAP, inspect, .argument = TRUE },
  { "edit-brush", N_ ("Tile Details"), "<Alt>Return", ISO_SECTION_BRUSH, inspect, .starts_group = TRUE },
  { "keep-stamp", N_ ("Keep as Stamp"), "<Control>k", ISO_SECTION_SELECTION, keep_stamp, has_selection,
    .excuse = N_ ("Nothing is selected.") },
};

/* A tool brings up the page that it draws from, but leaves the layers and the sheets in view. */
static void
follow_tool (IsoSidebar *self, IsoToolboxChange change)
{
  static const Page pages[] = { [ISO_SUPPLY_MATERIALS] = PAGE_MATERIALS,
                                [ISO_SUPPLY_STYLES] = PAGE_STYLES,
                                [ISO_SUPPLY_SPRITES] = PAGE_SPRITES,
                                [ISO_SUPPLY_STAMPS] = PAGE_STAMPS };
  IsoToolbox *toolbox = iso_workspace_get_toolbox (self->workspace);
  IsoSupply supply = iso_tool_get (iso_toolbox_get_tool (toolbox))->supply;

  if (!(change & ISO_TOOLBOX_TOOL) || !supply || pages[supply] == self->page
      || iso_toolbox_is_pasting (toolbox))
    return;
  if (iso_toolbox_has_trait (toolbox, ISO_TRAIT_NEEDS_SUPPLY)
      || (self->page != PAGE_LAYERS && (self->page != PAGE_TILE_TYPES || supply == ISO_SUPPLY_STYLES)))
    turn_to (self, pages[supply]);
}

/* An object that is picked on the canvas opens for editing. */
static void
follow_selection (IsoSidebar *self)
{
  IsoObjectId id = iso_workspace_get_object (self->workspace);
  gboolean is_alone = iso_cells_count (iso_selection_get_cells (
                          iso_document_get_selection (iso_workspace_get_document (self->workspace))))
                      == 0;

  if (id && is_alone
      && (self->page != PAGE_OBJECTS
          || iso_toolbox_has_trait (iso_workspace_get_toolbox (self->workspace), ISO_TRAIT_HAS_HANDLES)))
    iso_inspector_open (self->inspector, self->workspace, &iso_form_object, id);
  else if (iso_inspector_get_spec (self->inspector) == &iso_form_object)
    iso_inspector_close (self->inspector);
}

static void
iso_sidebar_finalize (GObject *object)
{
  g_object_unref (ISO_SIDEBAR (object)->workspace);
  G_OBJECT_CLASS (iso_sidebar_parent_class)->finalize (object);
}

static void
iso_sidebar_class_init (IsoSidebarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = iso_sidebar_finalize;
  g_type_ensure (ISO_TYPE_INSPECTOR);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/isofacet/Isofacet/ui/iso-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, IsoSidebar, tabs);
  gtk_widget_class_bind_template_child (widget_class, IsoSidebar, stack);
  gtk_widget_class_bind_template_child (widget_class, IsoSidebar, inspector);
}

static void
iso_sidebar_init (IsoSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
iso_sidebar_new (IsoWorkspace *workspace)
{
  IsoSidebar *self = g_object_new (iso_sidebar_get_type (), NULL);
  IsoCommands *table = iso_workspace_get_commands (workspace);
  IsoDocument *document = iso_workspace_get_document (workspace);

  self->workspace = g_object_ref (workspace);
  iso_presets_add_commands (workspace);
  iso_commands_add (table, commands, G_N_ELEMENTS (commands), self);
  gtk_box_prepend (GTK_BOX (self), iso_palette_new (workspace));
  for (Page page = 0; page < N_PAGES; page++)
    gtk_box_append (self->tabs,
                    iso_commands_create_button (table, commands[page].name, specs[page]->icon_name));
  g_signal_connect_object (iso_workspace_get_toolbox (workspace), "changed", G_CALLBACK (follow_tool), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (follow_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (iso_inspector_close), self->inspector,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->inspector, "notify::visible", G_CALLBACK (iso_commands_update), table,
                           G_CONNECT_SWAPPED);
  turn_to (self, PAGE_MATERIALS);
  return GTK_WIDGET (self);
}
