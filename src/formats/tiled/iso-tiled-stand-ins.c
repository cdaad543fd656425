/* Stands in for the tilesets, templates and tiles that a map names and that cannot be had. Each becomes a
 * sheet whose image is missing: it draws as a placeholder, fails a check, survives a save and can be
 * relinked. */
#include "iso-tiled-tilesets-private.h"

#include "iso-path.h"
#include <glib/gi18n-lib.h>

IsoImageRect
iso_tiled_tilesets_guess_rect (IsoTiledTilesets *self, const IsoTiledTileset *tileset)
{
  IsoGrid grid = self->import->camera.grid;

  if (!tileset || !tileset->tile_width || !tileset->tile_height)
    return (IsoImageRect){ 0, 0, grid.tile_width, grid.tile_height };
  return (IsoImageRect){ 0, 0, MIN (tileset->tile_width, ISO_MAX_IMAGE_SIDE),
                         MIN (tileset->tile_height, ISO_MAX_IMAGE_SIDE) };
}

/* @problem is the warning that the first use of @path draws. */
static const IsoTiledTileset *
ensure_stand_in (IsoTiledTilesets *self, const IsoTiledNode *node, const char *path, IsoImageRect cell,
                 const char *problem)
{
  IsoTiledTileset *tileset = g_hash_table_lookup (self->stand_ins, path);
  g_autoptr (IsoImageFile) file = NULL;
  g_autofree char *stem = NULL;

  if (tileset)
    return tileset;
  file = iso_image_file_new (path);
  iso_image_file_set_problem (file, problem);
  iso_job_warn (node->reading->job, "%s", problem);
  stem = iso_path_dup_stem (path);
  tileset = iso_tiled_tilesets_add (self, node, g_string_chunk_insert (node->reading->strings, stem));
  tileset->is_stand_in = tileset->image_is_missing = TRUE;
  tileset->columns = ISO_MAX_IMAGE_SIDE / cell.width;
  tileset->sheet = iso_draft_add_sheet (self->import->draft, &(IsoSheet){ .name = tileset->name,
                                                                          .file = file,
                                                                          .cell_width = cell.width,
                                                                          .cell_height = cell.height });
  g_hash_table_insert (self->stand_ins, g_strdup (path), tileset);
  iso_tiled_import_check_draft (self->import, node);
  return tileset;
}

const IsoTiledTileset *
iso_tiled_tilesets_get_stand_in (IsoTiledTilesets *self, const IsoTiledNode *node, const char *attribute)
{
  const char *reference = iso_tiled_node_get_string (node, attribute, "");
  g_autofree char *path = iso_source_resolve (node->source, reference);
  g_autofree char *problem =
      g_strdup_printf (_ ("“%s” cannot be read, so placeholders stand in for what it holds."), reference);

  if (node->reading->error)
    return NULL;
  return ensure_stand_in (self, node, path, iso_tiled_tilesets_guess_rect (self, NULL), problem);
}

/* A sheet needs a path, and nothing tells what these images were called. The names are data in saved maps, so
 * they are not translated. */
IsoPicture
iso_tiled_tilesets_get_lost_picture (IsoTiledTilesets *self, IsoTiledTile tile)
{
  const IsoTiledTileset *tileset = tile.tileset;
  IsoImageRect rect = iso_tiled_tilesets_guess_rect (self, tileset);
  g_autofree char *name = g_strdup_printf ("%s %u (missing).png", tileset->name, tile.id);
  g_autofree char *path = iso_source_resolve (tileset->node->source, g_strdelimit (name, "/\\", '_'));
  g_autofree char *problem = g_strdup_printf (
      _ ("The tileset “%s” has no image for tile %u, so a placeholder stands in."), tileset->name, tile.id);

  return (IsoPicture){ ensure_stand_in (self, tileset->node, path, rect, problem)->sheet, rect };
}

const IsoTiledTileset *
iso_tiled_tilesets_get_strays (IsoTiledTilesets *self, const IsoTiledNode *place, guint32 number)
{
  g_autofree char *path = iso_source_resolve (place->source, "Tiles (missing).png");
  g_autofree char *problem = g_strdup_printf (
      _ ("Tile %u is in none of the tilesets. Placeholders stand in for it and any others."), number);

  return ensure_stand_in (self, place, path, iso_tiled_tilesets_guess_rect (self, NULL), problem);
}
