#include "iso-accessible.h"
#include "iso-layers.h"
#include "iso-page-specs.h"
#include "iso-record-forms.h"
#include "iso-selection-edit.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  gsize offset; /* Of its gboolean in an IsoLayer. */
  gboolean usual;
  const char *icons[2], *labels[2]; /* While it is off, and on. A label says what a click does. */
} Switch;

static const Switch switches[] = {
  { offsetof (IsoLayer, lowered),
    FALSE,
    { "iso-lower-symbolic", "iso-lower-symbolic" },
    { N_ ("Lower Layer"), N_ ("Raise Layer") } },
  { offsetof (IsoLayer, locked),
    FALSE,
    { "changes-allow-symbolic", "changes-prevent-symbolic" },
    { N_ ("Lock Layer"), N_ ("Unlock Layer") } },
  { offsetof (IsoLayer, visible),
    TRUE,
    { "view-conceal-symbolic", "view-reveal-symbolic" },
    { N_ ("Show Layer"), N_ ("Hide Layer") } },
};

/* The last layer is listed first, so a row's id counts down from the top of the stack. This also turns an
 * index into an id. */
static guint
find_index (const IsoMap *map, guint32 id)
{
  return iso_map_get_n_layers (map) - id;
}

static void
flip (IsoWorkspace *workspace, guint index, const Switch *which)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_workspace_get_map (workspace));
  IsoLayer layer = *iso_map_get_layer (iso_workspace_get_map (workspace), index);
  gboolean was_on = G_STRUCT_MEMBER (gboolean, &layer, which->offset) != FALSE;

  G_STRUCT_MEMBER (gboolean, &layer, which->offset) = !was_on;
  iso_draft_set_layer (draft, index, &layer);
  iso_workspace_commit (workspace, draft, _ (which->labels[was_on]), NULL);
}

static void
on_switch_clicked (GtkWidget *button, gpointer which)
{
  IsoShelf *shelf = ISO_SHELF (gtk_widget_get_ancestor (button, ISO_TYPE_SHELF));
  IsoWorkspace *workspace = iso_shelf_get_workspace (shelf);
  guint32 id = iso_shelf_get_cell_id (shelf, gtk_widget_get_parent (button));

  flip (workspace, find_index (iso_workspace_get_map (workspace), id), which);
}

static GtkWidget *
create_cell (IsoShelf *shelf)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (row, "layer-row");
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                                "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

      g_signal_connect (button, "clicked", G_CALLBACK (on_switch_clicked), (gpointer) &switches[i]);
      gtk_box_append (GTK_BOX (row), button);
    }
  return row;
}

static void
show_cell (IsoShelf *shelf, GtkWidget *cell, guint32 id)
{
  const IsoMap *map = iso_workspace_get_map (iso_shelf_get_workspace (shelf));
  const IsoLayer *layer =
      id <= iso_map_get_n_layers (map) ? iso_map_get_layer (map, find_index (map, id)) : NULL;
  GtkWidget *child = gtk_widget_get_first_child (cell);

  if (!layer)
    return;
  gtk_inscription_set_text (GTK_INSCRIPTION (child), layer->name);
  iso_accessible_set_name (cell, layer->name);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      gboolean is_on = G_STRUCT_MEMBER (gboolean, layer, switches[i].offset) != FALSE;

      child = gtk_widget_get_next_sibling (child);
      gtk_button_set_icon_name (GTK_BUTTON (child), switches[i].icons[is_on]);
      iso_accessible_set_name (child, _ (switches[i].labels[is_on]));
      (is_on == switches[i].usual ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (child,
                                                                                             "unusual");
    }
}

static gboolean
has_same_layers (const IsoMap *a, const IsoMap *b)
{
  gboolean same = iso_map_get_n_layers (a) == iso_map_get_n_layers (b);

  for (guint i = 0; same && i < iso_map_get_n_layers (a); i++)
    same = iso_map_get_layer (a, i) == iso_map_get_layer (b, i);
  return same;
}

static void
update (IsoShelf *shelf, const IsoMap *seen)
{
  const IsoMap *map = iso_workspace_get_map (iso_shelf_get_workspace (shelf));
  g_autoptr (GtkBitset) ids = gtk_bitset_new_empty ();

  if (seen && has_same_layers (seen, map))
    return;
  for (guint i = 0; i < iso_map_get_n_layers (map); i++)
    if (iso_shelf_matches (shelf, iso_map_get_layer (map, i)->name))
      gtk_bitset_add (ids, find_index (map, i));
  iso_shelf_refresh (shelf, NULL);
  iso_shelf_set_ids (shelf, ids);
}

static IsoShelf *
create_shelf (IsoWorkspace *workspace)
{
  static const IsoShelfKind kind = { create_cell, show_cell, update };

  return iso_shelf_new (&kind, workspace, TRUE, NULL);
}

static guint32
get_current (IsoWorkspace *workspace)
{
  return find_index (iso_workspace_get_map (workspace),
                     iso_toolbox_get_layer (iso_workspace_get_toolbox (workspace)));
}

static void
choose (IsoPage *page, guint32 id)
{
  iso_toolbox_set_layer (iso_page_get_toolbox (page), find_index (iso_page_get_map (page), id));
}

static void
add (IsoPage *page, guint32 id)
{
  guint index = iso_toolbox_get_layer (iso_page_get_toolbox (page)) + 1;
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_page_get_map (page));

  iso_draft_insert_layer (draft, index);
  if (iso_draft_get_error (draft))
    {
      iso_workspace_report (iso_page_get_workspace (page), iso_draft_get_error (draft));
      return;
    }
  iso_page_commit_new (page, draft, _ ("Add Layer"),
                       iso_map_get_layer (iso_draft_get_map (draft), index)->id);
  iso_toolbox_set_layer (iso_page_get_toolbox (page), index);
}

static void
edit (IsoPage *page, guint32 id)
{
  const IsoMap *map = iso_page_get_map (page);

  iso_page_inspect (page, iso_map_get_layer (map, find_index (map, id))->id);
}

static void
change (IsoPage *page, guint32 id, const char *label, void (*func) (IsoDraft *draft, guint layer))
{
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_page_get_map (page));

  func (draft, find_index (iso_page_get_map (page), id));
  iso_workspace_commit (iso_page_get_workspace (page), draft, label, NULL);
}

static void
swap_with_next (IsoDraft *draft, guint layer)
{
  iso_draft_move_layer (draft, layer, layer + 1);
}

static void
move_up (IsoPage *page, guint32 id)
{
  change (page, id, _ ("Reorder Layers"), swap_with_next);
}

static void
move_down (IsoPage *page, guint32 id)
{
  move_up (page, id + 1);
}

static void
merge_down (IsoPage *page, guint32 id)
{
  change (page, id, _ ("Merge Down"), iso_draft_merge_layer_down);
}

static void
lift_by_guess (IsoDraft *draft, guint layer)
{
  iso_draft_lift_layer (draft, layer, iso_map_guess_layer_lift (iso_draft_get_map (draft), layer));
}

static void
lift (IsoPage *page, guint32 id)
{
  change (page, id, _ ("Lift to a Real Level"), lift_by_guess);
}

static void
take_near_walls (IsoPage *page, guint32 id)
{
  IsoWorkspace *workspace = iso_page_get_workspace (page);
  IsoFaces near = iso_faces_orient (iso_face_bit (ISO_FACE_WALL_SE) | iso_face_bit (ISO_FACE_WALL_SW),
                                    iso_orientation_from_turns (-iso_workspace_get_turn (workspace)));
  g_autoptr (GError) error = NULL;

  iso_document_move_selected_walls (iso_workspace_get_document (workspace), near,
                                    find_index (iso_page_get_map (page), id), &error);
  iso_workspace_report (workspace, error);
}

static void
delete_layer (IsoPage *page, guint32 id)
{
  change (page, id, _ ("Delete Layer"), iso_draft_delete_layer);
}

static gboolean
has_layer_above (IsoWorkspace *workspace, guint32 id)
{
  return id > 1;
}

static gboolean
has_layer_below (IsoWorkspace *workspace, guint32 id)
{
  return id < iso_map_get_n_layers (iso_workspace_get_map (workspace));
}

static const IsoPageCommand commands[] = {
  { "add", N_ ("Add Layer"), "list-add-symbolic", add },
  { "edit", N_ ("Name and Settings…"), "document-edit-symbolic", edit, ISO_FOR_CURRENT },
  { "move-up", N_ ("Move Up"), NULL, move_up, ISO_FOR_CURRENT, has_layer_above },
  { "move-down", N_ ("Move Down"), NULL, move_down, ISO_FOR_CURRENT, has_layer_below },
  { "merge-down", N_ ("Merge Down"), NULL, merge_down, ISO_FOR_CURRENT, has_layer_below },
  { "take-walls", N_ ("Take the Selection’s Near Walls"), NULL, take_near_walls, ISO_FOR_CURRENT },
  { "lift", N_ ("Lift to a Real Level"), NULL, lift, ISO_FOR_CURRENT },
  { "delete", N_ ("Delete"), NULL, delete_layer, ISO_FOR_CURRENT },
  { NULL },
};

const IsoPageSpec iso_page_layers = {
  N_ ("Layers"),
  "iso-layers-symbolic",
  commands,
  .search_hint = N_ ("Search Layers"),
  .get_current = get_current,
  .choose = choose,
  .form = &iso_form_layer,
  .create_shelf = create_shelf,
};
