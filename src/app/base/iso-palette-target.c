#include "iso-palette-target.h"

#include "iso-selection-properties.h"
#include <glib/gi18n-lib.h>

gboolean
iso_palette_edits_selection (IsoWorkspace *workspace)
{
  return iso_toolbox_edits_selection (iso_workspace_get_toolbox (workspace));
}

IsoFaceState
iso_palette_get_faces (IsoWorkspace *workspace)
{
  IsoFaces faces = iso_toolbox_get_brush (iso_workspace_get_toolbox (workspace))->faces;

  if (iso_palette_edits_selection (workspace))
    return iso_document_get_selected_faces (iso_workspace_get_document (workspace));
  return (IsoFaceState){ faces, faces };
}

static const IsoCells *
get_selected_cells (IsoWorkspace *workspace, guint layer)
{
  return iso_selection_get_layer_cells (iso_document_get_selection (iso_workspace_get_document (workspace)),
                                        iso_map_get_layer (iso_workspace_get_map (workspace), layer)->id);
}

typedef struct
{
  const IsoMap *map;
  guint layer;
  const IsoTile *tile;
} TileSearch;

static gboolean
is_searching (IsoCellBox bounds, gpointer data)
{
  return ((TileSearch *) data)->tile == NULL;
}

static void
search_chunk (const IsoChunk *chunk, gpointer data)
{
  TileSearch *search = data;

  ISO_FOREACH_CELL (cell, chunk->bounds)
    if (!search->tile && chunk->values[cell.y - chunk->origin.y][cell.x - chunk->origin.x])
      search->tile = iso_map_get_tile_at (search->map, search->layer, cell);
}

IsoTile
iso_palette_get_tile (IsoWorkspace *workspace)
{
  const IsoTile *brush = iso_toolbox_get_brush (iso_workspace_get_toolbox (workspace));
  TileSearch search = { iso_workspace_get_map (workspace) };

  if (!iso_palette_edits_selection (workspace))
    return *brush;
  for (; search.layer < iso_map_get_n_layers (search.map) && !search.tile; search.layer++)
    if (get_selected_cells (workspace, search.layer))
      iso_cells_visit (get_selected_cells (workspace, search.layer), is_searching, search_chunk, &search);
  return search.tile ? *search.tile : (IsoTile){ .material = brush->material };
}

void
iso_palette_edit_faces (IsoWorkspace *workspace, IsoFaces add, IsoFaces remove, const char *merge_key)
{
  IsoToolbox *toolbox = iso_workspace_get_toolbox (workspace);
  const IsoTile *brush = iso_toolbox_get_brush (toolbox);
  g_autoptr (GError) error = NULL;

  if (iso_palette_edits_selection (workspace))
    iso_document_edit_selected_faces (iso_workspace_get_document (workspace), add, remove,
                                      iso_toolbox_get_layer (toolbox), brush->material, merge_key, &error);
  else
    iso_toolbox_set_faces (toolbox, (brush->faces & ~remove) | add);
  iso_workspace_report (workspace, error);
}

void
iso_palette_set_material (IsoWorkspace *workspace, IsoMaterialId material)
{
  g_autoptr (GError) error = NULL;

  iso_toolbox_set_material (iso_workspace_get_toolbox (workspace), ISO_FACES_ALL, material);
  if (iso_palette_edits_selection (workspace))
    iso_document_paint_selection (iso_workspace_get_document (workspace), ISO_FACES_ALL, material, &error);
  iso_workspace_report (workspace, error);
  iso_palette_take_up_brush (workspace);
}

static IsoMaterialId
find_plain_material (const IsoMap *map, IsoColor color)
{
  for (IsoMaterialId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_MATERIALS); id++)
    {
      const IsoMaterial *material = iso_map_get_material (map, id);

      if (material && !material->sheet && !material->passable && material->color == color)
        return id;
    }
  return 0;
}

void
iso_palette_set_color (IsoWorkspace *workspace, IsoColor color, const char *name)
{
  IsoMaterialId id = find_plain_material (iso_workspace_get_map (workspace), color);

  if (!id)
    {
      g_autoptr (IsoDraft) draft = iso_draft_new (iso_workspace_get_map (workspace));

      id = iso_draft_add_material (draft, &(IsoMaterial){ .name = name, .color = color, .spare = TRUE });
      if (!iso_workspace_commit (workspace, draft, _ ("Add Colour"), NULL))
        return;
    }
  iso_palette_set_material (workspace, id);
}

/* The name of a tile type that some selected cell holds, turned or not, or NULL. */
static char *
dup_selected_type_name (IsoWorkspace *workspace)
{
  const IsoMap *map = iso_workspace_get_map (workspace);
  g_autoptr (GPtrArray) tiles =
      iso_selection_list_tiles (iso_document_get_selection (iso_workspace_get_document (workspace)), map);

  for (guint i = 0; i < tiles->len; i++)
    {
      const IsoTile *tile = tiles->pdata[i];

      if (tile->name || tile->type)
        return g_strdup (tile->name ? tile->name
                                    : iso_map_get_record_name (map, ISO_TABLE_TILES, tile->type));
    }
  return NULL;
}

/* Games go by the names of tile types, and nothing else on screen shows that cells have lost theirs. */
static void
report_edit (IsoWorkspace *workspace, const char *type_before, const GError *error)
{
  g_autofree char *type = type_before ? dup_selected_type_name (workspace) : NULL;

  iso_workspace_report (workspace, error);
  if (g_strcmp0 (type, type_before) != 0)
    iso_workspace_toast (workspace,
                         _ ("These cells are no longer of the tile type “%s”. To change the type itself, "
                            "edit it under Tile Types."),
                         type_before);
}

void
iso_palette_rewrite (IsoWorkspace *workspace, IsoTileFunc func, gconstpointer data, const char *merge_key)
{
  IsoToolbox *toolbox = iso_workspace_get_toolbox (workspace);
  IsoTile brush = *iso_toolbox_get_brush (toolbox);
  g_autoptr (GError) error = NULL;
  g_autofree char *type = NULL;

  if (!iso_palette_edits_selection (workspace))
    {
      iso_rewrite_detached (&brush, &(IsoTileEdit){ func, data });
      iso_toolbox_set_brush (toolbox, &brush);
      return;
    }
  type = dup_selected_type_name (workspace);
  iso_document_edit_selected_tiles (iso_workspace_get_document (workspace), func, data, merge_key, &error);
  report_edit (workspace, type, error);
}

char *
iso_palette_dup_properties (IsoWorkspace *workspace, GStrv *others)
{
  if (iso_palette_edits_selection (workspace))
    return iso_selection_dup_shared_properties (
        iso_document_get_selection (iso_workspace_get_document (workspace)),
        iso_workspace_get_map (workspace), others);
  *others = NULL;
  return g_strdup (iso_toolbox_get_brush (iso_workspace_get_toolbox (workspace))->properties);
}

void
iso_palette_set_shared_properties (IsoWorkspace *workspace, const char *properties)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *type = dup_selected_type_name (workspace);

  iso_document_set_shared_properties (iso_workspace_get_document (workspace), properties, &error);
  report_edit (workspace, type, error);
}

void
iso_palette_take_up_brush (IsoWorkspace *workspace)
{
  IsoToolbox *toolbox = iso_workspace_get_toolbox (workspace);

  if (iso_toolbox_has_trait (toolbox, ISO_TRAIT_IGNORES_BRUSH))
    iso_toolbox_set_tool (toolbox, ISO_TOOL_PAINT);
}

void
iso_palette_take_up_sprite (IsoWorkspace *workspace, IsoSpriteId sprite)
{
  iso_toolbox_set_sprite (iso_workspace_get_toolbox (workspace), sprite);
  iso_toolbox_set_tool (iso_workspace_get_toolbox (workspace), ISO_TOOL_SPRITE);
}
