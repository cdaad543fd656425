/* Makes sprites and tiles of Tiled's tiles. */
#include "iso-tiled-tilesets-private.h"

#include "iso-tiled-properties.h"
#include <glib/gi18n-lib.h>
#include <math.h>

/* Past this many tiles, only those that the map uses become sprites, which leaves room for them. */
#define MAX_PALETTE_TILES 30000

static char *
dup_name (IsoTiledTilesets *self, IsoTiledTile tile, const IsoPicture *picture)
{
  const IsoSheet *sheet = iso_map_get_sheet (iso_draft_get_map (self->import->draft), picture->sheet);

  if (tile.tileset->sheet || !sheet || sheet->cell_width != picture->rect.width
      || sheet->cell_height != picture->rect.height)
    return g_strdup_printf ("%s %u", tile.tileset->name, tile.id);
  return g_strdup (sheet->name);
}

/* @suffix tells it from the tile's plain sprite. */
static IsoSpriteId
add_sprite (IsoTiledTilesets *self, IsoTiledTile tile, IsoSprite sprite, const char *suffix)
{
  g_autofree char *stem = dup_name (self, tile, &sprite.pictures[0]);
  IsoFlips flips = sprite.pictures[0].flips;
  g_autofree char *name =
      g_strconcat (stem, suffix, flips ? " " : "", flips & ISO_FLIP_DIAGONAL ? "⤡" : "",
                   flips & ISO_FLIP_HORIZONTAL ? "↔" : "", flips & ISO_FLIP_VERTICAL ? "↕" : "", NULL);
  IsoSpriteId id;

  if (MAX (fabs (sprite.pictures[0].anchor_x), fabs (sprite.pictures[0].anchor_y)) > ISO_MAX_FILE_NUMBER)
    iso_tiled_node_fail (tile.tileset->node, ISO_ERROR_LIMIT, _ ("The tiles’ offset is too large."));
  sprite.name = name;
  sprite.n_frames = 1;
  id = iso_draft_add_sprite (self->import->draft, &sprite);
  iso_tiled_import_check_draft (self->import, tile.tileset->node);
  return id;
}

/* How much Tiled enlarges a picture of @width by @height in a cell, and where it then puts its bottom left
 * corner, measured from that of the cell's bounding box in the picture's own pixels. */
static double
fit_to_cell (IsoTiledTilesets *self, const IsoTiledTileset *tileset, int width, int height,
             IsoScreenPoint *corner)
{
  IsoGrid grid = self->import->camera.grid;
  double scale_x = (double) grid.tile_width / width, scale_y = (double) grid.tile_height / height;
  double scale = scale_x;

  *corner = tileset->offset;
  if (!g_str_equal (iso_tiled_node_get_string (tileset->node, "tilerendersize", "tile"), "grid"))
    return 1;
  if (g_str_equal (iso_tiled_node_get_string (tileset->node, "fillmode", "stretch"), "preserve-aspect-fit"))
    {
      scale = MIN (scale_x, scale_y);
      corner->x += (grid.tile_width / scale - width) / 2;
      corner->y -= (grid.tile_height / scale - height) / 2;
    }
  else if (fabs (scale_x - scale_y) * height >= 1)
    iso_job_warn (self->import->reading->job,
                  _ ("Tiled stretches the tiles of “%s” to the grid. Here they keep their proportions."),
                  tileset->name);
  return scale;
}

/* Tiled hangs a picture from the bottom left of the cell's bounding box. */
static IsoSpriteId
add_cell_sprite (IsoTiledTilesets *self, IsoTiledTile tile)
{
  IsoGrid grid = self->import->camera.grid;
  IsoPicture picture = iso_tiled_tilesets_get_picture (self, tile);
  int width = iso_picture_get_size (&picture).width, height = iso_picture_get_size (&picture).height;
  IsoScreenPoint corner;
  double scale = fit_to_cell (self, tile.tileset, width, height, &corner);

  picture.anchor_x = grid.tile_width / 2.0 / scale - corner.x;
  picture.anchor_y = height - grid.tile_height / 2.0 / scale - corner.y;
  return add_sprite (
      self, tile,
      (IsoSprite){ .pictures = { picture },
                   .flat = picture.anchor_y * scale <= grid.tile_height / 2.0,
                   .tile_width = CLAMP (round (grid.tile_width / scale), 1, ISO_MAX_GRID_SIZE) },
      "");
}

static guint32
recall (IsoTiledTilesets *self, const char *key)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->made, key));
}

static guint32
remember (IsoTiledTilesets *self, const char *key, guint32 id)
{
  g_hash_table_insert (self->made, g_strdup (key), GUINT_TO_POINTER (id));
  return id;
}

static char *
dup_key (const char *kind, IsoTiledTile tile)
{
  return g_strdup_printf ("%s %p %u %u", kind, (const void *) tile.tileset, tile.id, tile.flips);
}

static IsoSpriteId
get_cell_sprite (IsoTiledTilesets *self, IsoTiledTile tile)
{
  g_autofree char *key = dup_key ("sprite", tile);
  IsoSpriteId id = recall (self, key);

  return id ? id : remember (self, key, add_cell_sprite (self, tile));
}

IsoSpriteId
iso_tiled_tilesets_get_object_sprite (IsoTiledTilesets *self, IsoTiledTile tile, const IsoPicture *picture)
{
  g_autofree char *kind =
      g_strdup_printf ("object %u %a %a", picture->flips, picture->anchor_x, picture->anchor_y);
  g_autofree char *key = dup_key (kind, tile);
  IsoSprite sprite = { .pictures = { *picture },
                       .tile_width = MIN (self->import->camera.grid.tile_width, ISO_MAX_GRID_SIZE) };
  IsoSpriteId id = recall (self, key);

  /* Translators: it follows the name of a sprite that is made for tile objects, not for cells. */
  return id ? id : remember (self, key, add_sprite (self, tile, sprite, _ (" (object)")));
}

IsoTileNumber
iso_tiled_tilesets_get_cell_tile (IsoTiledTilesets *self, IsoTiledTile tile)
{
  g_autofree char *key = dup_key ("tile", tile);
  g_autofree char *properties = NULL;
  IsoTileNumber number = recall (self, key);
  IsoTile record = { 0 };

  if (number)
    return number;
  record.properties = properties = iso_tiled_properties_read (iso_tiled_tile_get_node (tile));
  record.sprite = get_cell_sprite (self, tile);
  /* A name makes it a tile type, so that painting with it brings the properties along. */
  if (record.sprite && properties && !tile.flips)
    record.name = iso_map_get_sprite (iso_draft_get_map (self->import->draft), record.sprite)->name;
  number = iso_draft_add_tile (self->import->draft, &record);
  iso_tiled_import_check_draft (self->import, tile.tileset->node);
  return remember (self, key, number);
}

static gboolean
is_blank (const IsoMap *map, const IsoPicture *picture)
{
  const IsoSheet *sheet = iso_map_get_sheet (map, picture->sheet);
  g_autoptr (IsoImage) image = sheet ? iso_image_file_dup_image (sheet->file) : NULL;
  IsoImageRect rect = picture->rect;

  if (!image)
    return !sheet;
  for (int y = rect.y; y < MIN (rect.y + rect.height, image->height); y++)
    for (int x = rect.x; x < MIN (rect.x + rect.width, image->width); x++)
      {
        IsoColor color = image->pixels[(gsize) y * image->width + x];

        if (iso_color_get_alpha (color) && color != sheet->color_key)
          return FALSE;
      }
  return TRUE;
}

static void
offer_tile (IsoTiledTilesets *self, IsoTiledTile tile)
{
  const IsoTiledNode *node = iso_tiled_tile_get_node (tile);
  IsoPicture picture = iso_tiled_tilesets_get_picture (self, tile);

  if (iso_tiled_node_get_class (node) || iso_tiled_node_get_child (node, "properties"))
    iso_tiled_tilesets_get_cell_tile (self, tile);
  else if (!tile.tileset->sheet || !is_blank (iso_draft_get_map (self->import->draft), &picture))
    get_cell_sprite (self, tile);
}

static void
offer_tileset (IsoTiledTilesets *self, const IsoTiledTileset *tileset)
{
  for (guint32 id = 0; id < tileset->n_tiles && !self->import->reading->error; id++)
    offer_tile (self, (IsoTiledTile){ tileset, id });
  if (tileset->sheet)
    return;
  ISO_TILED_FOREACH_CHILD (child, tileset->node)
    if (iso_tiled_node_is (child, "tile") && iso_tiled_node_get_child (child, "image"))
      offer_tile (self, (IsoTiledTile){ tileset,
                                        iso_tiled_node_get_integer (child, "id", 0, 0, ISO_TILED_GID_MASK) });
}

void
iso_tiled_tilesets_fill_palette (IsoTiledTilesets *self)
{
  guint64 n_tiles = 0, n_pixels = 0;

  for (guint i = 0; i < self->all->len; i++)
    {
      const IsoTiledTileset *tileset = self->all->pdata[i];
      guint64 count = tileset->sheet ? tileset->n_tiles : g_hash_table_size (tileset->tiles);
      guint64 area = (guint64) tileset->n_tiles * tileset->tile_width * tileset->tile_height;

      if (tileset->generated || tileset->is_stand_in)
        continue;
      if (n_tiles + count > MAX_PALETTE_TILES || n_pixels + area > 4 * (guint64) ISO_MAX_MAP_IMAGE_PIXELS)
        {
          iso_job_warn (
              self->import->reading->job,
              _ ("There are too many tiles for the palette: it has only those of “%s” that are in use."),
              tileset->name);
          continue;
        }
      n_tiles += count;
      n_pixels += area;
      offer_tileset (self, tileset);
    }
}
