#include "iso-page-specs.h"
#include "iso-palette-target.h"
#include "iso-record-forms.h"
#include "iso-selection-edit.h"
#include "iso-sheet-art.h"
#include "iso-sheet-dialog.h"
#include "iso-sheet-files.h"

#include <glib/gi18n-lib.h>

static const IsoTile *
get_brush (IsoWorkspace *workspace)
{
  return iso_toolbox_get_brush (iso_workspace_get_toolbox (workspace));
}

static void
add_sheet (IsoPage *page, guint32 id)
{
  iso_sheet_dialog_choose (iso_page_get_workspace (page), GTK_WIDGET (page));
}

static guint32
get_material (IsoWorkspace *workspace)
{
  return iso_tile_get_shown_material (get_brush (workspace));
}

static void
choose_material (IsoPage *page, guint32 id)
{
  iso_palette_set_material (iso_page_get_workspace (page), id);
}

static void
add_material (IsoPage *page, IsoMaterial material)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_page_get_map (page));
  IsoMaterialId id;

  material.spare = FALSE;
  id = iso_draft_add_material (draft, &material);
  iso_page_commit_new (page, draft, _ ("Add Material"), id);
  if (id)
    iso_toolbox_set_material (iso_page_get_toolbox (page), ISO_FACES_ALL, id);
}

static void
new_material (IsoPage *page, guint32 id)
{
  add_material (page, (IsoMaterial){ _ ("Material"), ISO_COLOR_DEFAULT });
}

static void
duplicate_material (IsoPage *page, guint32 id)
{
  add_material (page, *iso_map_get_material (iso_page_get_map (page), id));
}

static const IsoPageCommand material_commands[] = {
  { "add", N_ ("New Plain Material"), "list-add-symbolic", new_material },
  { "add-sheet", N_ ("Add Spritesheet…"), NULL, add_sheet },
  { "edit", N_ ("Edit or Replace…"), "document-edit-symbolic", iso_page_inspect, ISO_FOR_CURRENT },
  { "duplicate", N_ ("Duplicate"), NULL, duplicate_material, ISO_FOR_CURRENT },
  { "delete", N_ ("Delete"), NULL, iso_page_delete_record, ISO_FOR_CURRENT },
  { NULL },
};

const IsoPageSpec iso_page_materials = {
  N_ ("Materials"),
  "iso-material-symbolic",
  material_commands,
  .search_hint = N_ ("Search Materials"),
  .get_current = get_material,
  .choose = choose_material,
  .form = &iso_form_material,
  .table = ISO_TABLE_MATERIALS,
  .delete_label = N_ ("Delete Material"),
};

static guint32
get_style (IsoWorkspace *workspace)
{
  return iso_toolbox_get_style (iso_workspace_get_toolbox (workspace));
}

static void
choose_style (IsoPage *page, guint32 id)
{
  IsoWorkspace *workspace = iso_page_get_workspace (page);
  g_autoptr (GError) error = NULL;

  iso_toolbox_set_style (iso_page_get_toolbox (page), id);
  if (id && iso_palette_edits_selection (workspace))
    iso_document_style_selection (iso_workspace_get_document (workspace), id, &error);
  iso_workspace_report (workspace, error);
}

/* It starts from the brush's materials, and the current style's door and window. */
static void
new_style (IsoPage *page, guint32 id)
{
  const IsoTile *brush = get_brush (iso_page_get_workspace (page));
  const IsoStyle *current = iso_map_get_style (iso_page_get_map (page), id);
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_page_get_map (page));
  IsoStyleId added =
      iso_draft_add_style (draft, &(IsoStyle){ _ ("Style"), iso_tile_get_material (brush, ISO_FACE_BOTTOM),
                                               iso_tile_get_material (brush, ISO_FACE_WALL_NW),
                                               iso_tile_get_material (brush, ISO_FACE_RAMP_NW),
                                               iso_tile_get_material (brush, ISO_FACE_TOP),
                                               current ? current->door : 0, current ? current->window : 0 });

  iso_page_commit_new (page, draft, _ ("Add Style"), added);
  iso_toolbox_set_style (iso_page_get_toolbox (page), added);
}

static const IsoPageCommand style_commands[] = {
  { "add", N_ ("New Style"), "list-add-symbolic", new_style },
  { "edit", N_ ("Edit…"), "document-edit-symbolic", iso_page_inspect, ISO_FOR_CURRENT },
  { "delete", N_ ("Delete"), NULL, iso_page_delete_record, ISO_FOR_CURRENT },
  { NULL },
};

const IsoPageSpec iso_page_styles = {
  N_ ("Room Styles"),
  "iso-style-symbolic",
  style_commands,
  .search_hint = N_ ("Search Room Styles"),
  .none_label = N_ ("As the Brush"),
  .get_current = get_style,
  .choose = choose_style,
  .form = &iso_form_style,
  .table = ISO_TABLE_STYLES,
  .delete_label = N_ ("Delete Style"),
};

static guint32
get_sprite (IsoWorkspace *workspace)
{
  return iso_toolbox_get_sprite (iso_workspace_get_toolbox (workspace));
}

static void
choose_sprite (IsoPage *page, guint32 id)
{
  iso_palette_take_up_sprite (iso_page_get_workspace (page), id);
}

static void
on_sprite_image_loaded (IsoWorkspace *workspace, GtkWidget *parent, IsoImageFile *file, gpointer data)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_workspace_get_map (workspace));
  IsoSpriteId id = iso_draft_add_image_sprite (draft, file);

  if (iso_workspace_commit (workspace, draft, _ ("Add Sprites"), NULL))
    iso_palette_take_up_sprite (workspace, id);
}

static void
add_sprites (IsoPage *page, guint32 id)
{
  iso_sheet_file_choose (iso_page_get_workspace (page), GTK_WIDGET (page), _ ("Add Images as Sprites"), TRUE,
                         on_sprite_image_loaded, NULL);
}

static const IsoPageCommand sprite_commands[] = {
  { "add", N_ ("Add Images as Sprites…"), "list-add-symbolic", add_sprites },
  { "add-sheet", N_ ("Add Spritesheet…"), NULL, add_sheet },
  { "edit", N_ ("Edit or Replace…"), "document-edit-symbolic", iso_page_inspect, ISO_FOR_CURRENT },
  { "delete", N_ ("Delete"), NULL, iso_page_delete_record, ISO_FOR_CURRENT },
  { NULL },
};

const IsoPageSpec iso_page_sprites = {
  N_ ("Sprites"),
  "iso-sprite-symbolic",
  sprite_commands,
  .search_hint = N_ ("Search Sprites"),
  .get_current = get_sprite,
  .choose = choose_sprite,
  .form = &iso_form_sprite,
  .table = ISO_TABLE_SPRITES,
  .delete_label = N_ ("Delete Sprite"),
};

static guint32
get_type (IsoWorkspace *workspace)
{
  return get_brush (workspace)->name ? get_brush (workspace)->number : get_brush (workspace)->type;
}

static void
choose_type (IsoPage *page, guint32 id)
{
  IsoToolbox *toolbox = iso_page_get_toolbox (page);

  iso_toolbox_set_brush (toolbox, iso_map_get_tile (iso_page_get_map (page), id));
  if (!iso_toolbox_has_trait (toolbox, ISO_TRAIT_PAINTS_TILES))
    iso_toolbox_set_tool (toolbox, ISO_TOOL_PAINT);
}

static void
new_type (IsoPage *page, guint32 id)
{
  g_autoptr (IsoDraft) draft = iso_draft_new (iso_page_get_map (page));
  IsoTile tile = iso_palette_get_tile (iso_page_get_workspace (page));
  IsoTileNumber number = iso_draft_add_tile_type (draft, &tile, _ ("Tile Type"));

  iso_page_commit_new (page, draft, _ ("Add Tile Type"), number);
  if (iso_map_get_tile (iso_page_get_map (page), number))
    choose_type (page, number);
}

static const IsoPageCommand type_commands[] = {
  { "add", N_ ("Save the Brush as a Tile Type"), "list-add-symbolic", new_type },
  { "edit", N_ ("Edit…"), "document-edit-symbolic", iso_page_inspect, ISO_FOR_CURRENT },
  { "delete", N_ ("Delete"), NULL, iso_page_delete_record, ISO_FOR_CURRENT },
  { NULL },
};

const IsoPageSpec iso_page_tile_types = {
  N_ ("Tile Types"),
  "iso-tile-symbolic",
  type_commands,
  .search_hint = N_ ("Search Tile Types"),
  .empty_hint =
      N_ ("Press + to save the brush under a name. Editing a type changes every cell that uses it."),
  .get_current = get_type,
  .choose = choose_type,
  .form = &iso_form_tile_type,
  .table = ISO_TABLE_TILES,
  .delete_label = N_ ("Delete Tile Type"),
};

static void
edit_sheet (IsoPage *page, guint32 id)
{
  iso_sheet_dialog_edit (iso_page_get_workspace (page), GTK_WIDGET (page), id, NULL);
}

static void
relink_sheet (IsoPage *page, guint32 id)
{
  iso_sheet_relink (iso_page_get_workspace (page), GTK_WIDGET (page), id);
}

static const IsoPageCommand sheet_commands[] = {
  { "add", N_ ("Add Spritesheet…"), "list-add-symbolic", add_sheet },
  { "edit", N_ ("Edit or Pick Cells…"), "document-edit-symbolic", edit_sheet, ISO_FOR_CURRENT },
  { "relink", N_ ("Relink…"), NULL, relink_sheet, ISO_FOR_CURRENT },
  { "delete", N_ ("Delete"), NULL, iso_page_delete_record, ISO_FOR_CURRENT },
  { NULL },
};

const IsoPageSpec iso_page_sheets = {
  N_ ("Sheets"),
  "iso-sheet-symbolic",
  sheet_commands,
  .search_hint = N_ ("Search Sheets"),
  .empty_hint = N_ ("Press +, or drop an image on the window."),
  .table = ISO_TABLE_SHEETS,
  .delete_label = N_ ("Delete Sheet"),
};
