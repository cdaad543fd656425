/* Reads tilesets, and finds their tiles' pictures. */
#include "iso-tiled-tilesets-private.h"

#include "iso-path.h"
#include "iso-tiled-describe.h"
#include "iso-tiled-parse.h"
#include "iso-tiled-properties.h"
#include <glib/gi18n-lib.h>

typedef struct
{
  guint32 first_gid;
  const IsoTiledTileset *tileset;
} Range;

typedef struct
{
  IsoImageFile *file;
  IsoColor color_key;
  int width, height; /* The real size, or else the stated one, or else 0. */
  gboolean is_missing;
} Image;

static int
get_size (const IsoTiledNode *node, const char *attribute, int fallback)
{
  return iso_tiled_node_get_integer (node, attribute, fallback, 0, ISO_TILED_MAX_PIXELS);
}

static IsoImageFile *
open_embedded (IsoTiledTilesets *self, const IsoTiledNode *data)
{
  g_autoptr (GBytes) bytes = iso_tiled_data_decode_base64 (data);
  const char *format = iso_tiled_node_get_string (data->parent, "format", "png");
  gboolean plain = strlen (format) <= 4 && !format[strspn (format, G_CSET_a_2_z)];
  g_autofree char *name = g_strdup_printf ("embedded-%u.%s", data->line, plain ? format : "png");

  return bytes ? iso_image_loader_open_embedded (self->import->images, name, bytes) : NULL;
}

static Image
open_image (IsoTiledTilesets *self, const IsoTiledNode *node)
{
  const char *reference = iso_tiled_node_get_string (node, "source", "");
  const IsoTiledNode *data = iso_tiled_node_get_child (node, "data");
  Image image = { .color_key = iso_tiled_node_get_color (node, "trans", 0),
                  .width = get_size (node, "width", 0),
                  .height = get_size (node, "height", 0) };
  g_autoptr (IsoImage) pixels = NULL;

  if (*reference)
    image.file = iso_image_loader_open (self->import->images, node->source, reference);
  else if (data)
    image.file = open_embedded (self, data);
  pixels = image.file ? iso_image_file_dup_image (image.file) : NULL;
  image.is_missing = !pixels;
  if (pixels)
    {
      image.width = pixels->width;
      image.height = pixels->height;
    }
  if (image.color_key)
    image.color_key |= 0xff000000U;
  return image;
}

IsoPicture
iso_tiled_tilesets_get_whole_image (IsoTiledTilesets *self, const IsoTiledNode *node,
                                    const IsoTiledTileset *tileset)
{
  Image image = open_image (self, node);
  IsoImageRect guess = iso_tiled_tilesets_guess_rect (self, tileset);
  IsoPicture picture = { .rect = { 0, 0, MIN (image.width ? image.width : guess.width, ISO_MAX_IMAGE_SIDE),
                                   MIN (image.height ? image.height : guess.height, ISO_MAX_IMAGE_SIDE) } };
  g_autofree char *key = g_strdup_printf ("sheet %p %x", (void *) image.file, image.color_key);
  g_autofree char *name = NULL;

  picture.sheet = GPOINTER_TO_UINT (g_hash_table_lookup (self->made, key));
  if (picture.sheet || !image.file)
    return picture;
  name = iso_path_dup_stem (iso_image_file_get_path (image.file));
  picture.sheet = iso_draft_add_sheet (self->import->draft, &(IsoSheet){ .name = name,
                                                                         .file = image.file,
                                                                         .cell_width = picture.rect.width,
                                                                         .cell_height = picture.rect.height,
                                                                         .color_key = image.color_key });
  g_hash_table_insert (self->made, g_steal_pointer (&key), GUINT_TO_POINTER (picture.sheet));
  iso_tiled_import_check_draft (self->import, node);
  return picture;
}

static int
count_cells (int length, int cell, const IsoSheet *sheet)
{
  return MAX (0, (length - sheet->margin + sheet->spacing) / (cell + sheet->spacing));
}

/* Tiled cuts the image as it is now, whatever the file says of it. */
static void
cut_image (IsoTiledTilesets *self, IsoTiledTileset *tileset, Image image)
{
  const IsoTiledNode *node = tileset->node;
  IsoSheet sheet = {
    .name = tileset->name,
    .file = image.file,
    .cell_width = iso_tiled_node_get_integer (node, "tilewidth", 1, 1, ISO_MAX_IMAGE_SIDE),
    .cell_height = iso_tiled_node_get_integer (node, "tileheight", 1, 1, ISO_MAX_IMAGE_SIDE),
    .margin = iso_tiled_node_get_integer (node, "margin", 0, 0, ISO_MAX_IMAGE_SIDE),
    .spacing = iso_tiled_node_get_integer (node, "spacing", 0, 0, ISO_MAX_IMAGE_SIDE),
    .color_key = image.color_key,
  };
  int stated_columns = get_size (node, "columns", 0);

  if (!iso_tiled_node_require (node, "tilewidth") || !iso_tiled_node_require (node, "tileheight")
      || node->reading->error)
    return;
  tileset->image_is_missing = image.is_missing;
  tileset->columns = count_cells (image.width, sheet.cell_width, &sheet);
  tileset->n_tiles = MIN ((guint64) tileset->columns * count_cells (image.height, sheet.cell_height, &sheet),
                          ISO_TILED_GID_MASK);
  /* With nothing to go by, the tiles are taken to lie in a row. */
  if (tileset->columns == 0)
    tileset->columns = stated_columns ? stated_columns : ISO_MAX_IMAGE_SIDE / sheet.cell_width;
  tileset->sheet = iso_draft_add_sheet (self->import->draft, &sheet);
  iso_tiled_import_check_draft (self->import, node);
}

static void
index_tiles (IsoTiledTileset *tileset, IsoJob *job)
{
  ISO_TILED_FOREACH_CHILD (child, tileset->node)
    if (iso_tiled_node_is (child, "tile") && iso_tiled_node_require (child, "id"))
      {
        gpointer id = GUINT_TO_POINTER (iso_tiled_node_get_integer (child, "id", 0, 0, ISO_TILED_GID_MASK));

        /* Old JSON files give a tile's properties apart from the rest of it. */
        if (!g_hash_table_contains (tileset->tiles, id) || iso_tiled_node_get_child (child, "image"))
          g_hash_table_insert (tileset->tiles, id, (gpointer) child);
        if (iso_tiled_node_get_child (child, "objectgroup"))
          iso_job_warn (job, _ ("The collision shapes of the tiles in “%s” are not kept."), tileset->name);
        if (iso_tiled_node_get_child (child, "animation"))
          iso_job_warn (job, _ ("The animated tiles in “%s” show only their first frame."), tileset->name);
      }
    else if (iso_tiled_node_is (child, "wangsets") || iso_tiled_node_is (child, "terraintypes"))
      iso_job_warn (job, _ ("The terrain sets of “%s” are not kept."), tileset->name);
    else if (iso_tiled_node_is (child, "properties") && child->first_child && !tileset->generated)
      iso_job_warn (job, _ ("The properties of the tileset “%s” itself are not kept."), tileset->name);
}

static void
free_tileset (gpointer data)
{
  IsoTiledTileset *tileset = data;

  g_hash_table_unref (tileset->tiles);
  g_free (tileset);
}

IsoTiledTileset *
iso_tiled_tilesets_add (IsoTiledTilesets *self, const IsoTiledNode *node, const char *name)
{
  IsoTiledTileset *tileset = g_new (IsoTiledTileset, 1);

  *tileset = (IsoTiledTileset){ .node = node,
                                .name = *name && strlen (name) < 1000 ? name : _ ("Tileset"),
                                .tiles = g_hash_table_new (NULL, NULL) };
  g_ptr_array_add (self->all, tileset);
  return tileset;
}

static void
read_art (IsoTiledTilesets *self, IsoTiledTileset *tileset)
{
  const IsoTiledNode *offset = iso_tiled_node_get_child (tileset->node, "tileoffset");
  Image image;

  tileset->tile_width = get_size (tileset->node, "tilewidth", 0);
  tileset->tile_height = get_size (tileset->node, "tileheight", 0);
  tileset->offset.x = iso_tiled_node_get_number (offset, "x", 0, -ISO_TILED_MAX_PIXELS, ISO_TILED_MAX_PIXELS);
  tileset->offset.y = iso_tiled_node_get_number (offset, "y", 0, -ISO_TILED_MAX_PIXELS, ISO_TILED_MAX_PIXELS);
  image = open_image (self, iso_tiled_node_get_child (tileset->node, "image"));
  if (image.file)
    cut_image (self, tileset, image);
}

/* NULL on failure. */
static const IsoTiledTileset *
read_tileset (IsoTiledTilesets *self, const IsoTiledNode *node)
{
  IsoTiledTileset *tileset =
      iso_tiled_tilesets_add (self, node, iso_tiled_node_get_string (node, "name", ""));

  tileset->generated = self->import->restore && iso_tiled_property_find (node, ISO_TILED_GENERATED);
  index_tiles (tileset, node->reading->job);
  if (tileset->generated)
    tileset->n_tiles = get_size (node, "tilecount", 0);
  else
    read_art (self, tileset);
  if (!node->reading->error)
    return tileset;
  g_ptr_array_remove_index (self->all, self->all->len - 1);
  return NULL;
}

static const IsoTiledTileset *
follow_tileset (IsoTiledTilesets *self, const IsoTiledNode *node)
{
  const IsoTiledTileset *tileset;
  const IsoTiledNode *root;

  if (!iso_tiled_node_get_string (node, "source", NULL))
    return read_tileset (self, node);
  root = iso_tiled_parse_reference (node, "source", "tileset");
  if (iso_tiled_node_get_string (root, "source", NULL))
    iso_tiled_node_fail (root, ISO_ERROR_INVALID,
                         _ ("A tileset file cannot refer to itself or to another tileset file."));
  if (root && !node->reading->error && !g_hash_table_contains (self->by_node, root))
    {
      g_hash_table_insert (self->by_node, (gpointer) root, (gpointer) read_tileset (self, root));
      iso_tiled_reading_forgive (node->reading);
    }
  tileset = g_hash_table_lookup (self->by_node, root);
  return tileset ? tileset : iso_tiled_tilesets_get_stand_in (self, node, "source");
}

static int
compare_ranges (gconstpointer a, gconstpointer b)
{
  return (int) ((const Range *) a)->first_gid - (int) ((const Range *) b)->first_gid;
}

static const GArray *
get_ranges (IsoTiledTilesets *self, const IsoTiledNode *place)
{
  GArray *ranges = g_hash_table_lookup (self->ranges, place->source);

  if (ranges)
    return ranges;
  ranges = g_array_new (FALSE, FALSE, sizeof (Range));
  g_hash_table_insert (self->ranges, (gpointer) place->source, ranges);
  while (place->parent)
    place = place->parent;
  ISO_TILED_FOREACH_CHILD (child, place)
    if (iso_tiled_node_is (child, "tileset") && iso_tiled_node_require (child, "firstgid"))
      {
        Range range = { iso_tiled_node_get_integer (child, "firstgid", 1, 1, ISO_TILED_GID_MASK),
                        follow_tileset (self, child) };

        if (range.tileset)
          g_array_append_val (ranges, range);
      }
  g_array_sort (ranges, compare_ranges);
  return ranges;
}

IsoTiledTilesets *
iso_tiled_tilesets_new (IsoTiledImport *import, const IsoTiledNode *map)
{
  IsoTiledTilesets *self = g_new (IsoTiledTilesets, 1);

  *self = (IsoTiledTilesets){
    .import = import,
    .all = g_ptr_array_new_with_free_func (free_tileset),
    .by_node = g_hash_table_new (NULL, NULL),
    .ranges = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref),
    .made = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .stand_ins = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
  get_ranges (self, map);
  return self;
}

void
iso_tiled_tilesets_free (IsoTiledTilesets *self)
{
  g_ptr_array_unref (self->all);
  g_hash_table_unref (self->by_node);
  g_hash_table_unref (self->ranges);
  g_hash_table_unref (self->made);
  g_hash_table_unref (self->stand_ins);
  g_free (self);
}

const IsoTiledNode *
iso_tiled_tile_get_node (IsoTiledTile tile)
{
  return g_hash_table_lookup (tile.tileset->tiles, GUINT_TO_POINTER (tile.id));
}

gboolean
iso_tiled_tilesets_find (IsoTiledTilesets *self, const IsoTiledNode *place, IsoTiledGid gid,
                         IsoTiledTile *tile)
{
  const GArray *array = get_ranges (self, place);
  const Range *ranges = (const Range *) array->data;
  guint32 number = gid & ISO_TILED_GID_MASK;
  guint n_before = 0;

  /* A binary search for the last range that starts at or before the number. */
  for (guint step = 1U << 30; step; step /= 2)
    if (n_before + step <= array->len && ranges[n_before + step - 1].first_gid <= number)
      n_before += step;
  *tile = (IsoTiledTile){ n_before ? ranges[n_before - 1].tileset : NULL,
                          number - (n_before ? ranges[n_before - 1].first_gid : 0),
                          (gid & ISO_TILED_FLIP_DIAGONAL ? ISO_FLIP_DIAGONAL : 0)
                              | (gid & ISO_TILED_FLIP_HORIZONTAL ? ISO_FLIP_HORIZONTAL : 0)
                              | (gid & ISO_TILED_FLIP_VERTICAL ? ISO_FLIP_VERTICAL : 0) };
  if (!tile->tileset || (tile->tileset->generated && tile->id >= tile->tileset->n_tiles))
    *tile = (IsoTiledTile){ iso_tiled_tilesets_get_strays (self, place, number), number, tile->flips };
  /* Such a tile keeps its place in the sheet, for when the image is mended. */
  else if (tile->tileset->sheet && !tile->tileset->image_is_missing && tile->id >= tile->tileset->n_tiles)
    iso_job_warn (place->reading->job,
                  _ ("The image of “%s” is too small for some of its tiles, so placeholders stand in."),
                  tile->tileset->name);
  return !place->reading->error;
}

static gboolean
tile_exists (IsoTiledTile tile)
{
  if (tile.tileset->sheet)
    return tile.id < tile.tileset->n_tiles || tile.tileset->image_is_missing;
  return iso_tiled_node_get_child (iso_tiled_tile_get_node (tile), "image") != NULL;
}

static IsoTiledTile
get_first_frame (IsoTiledTile tile)
{
  const IsoTiledNode *animation = iso_tiled_node_get_child (iso_tiled_tile_get_node (tile), "animation");
  IsoTiledTile frame = tile;

  frame.id = iso_tiled_node_get_integer (iso_tiled_node_get_child (animation, "frame"), "tileid", tile.id, 0,
                                         ISO_TILED_GID_MASK);
  return frame.id == tile.id || tile_exists (frame) ? frame : tile;
}

IsoPicture
iso_tiled_tilesets_get_picture (IsoTiledTilesets *self, IsoTiledTile tile)
{
  IsoTiledTile shown = get_first_frame (tile);
  const IsoTiledNode *node = iso_tiled_tile_get_node (shown);
  IsoPicture picture = { tile.tileset->sheet };

  if (picture.sheet)
    {
      const IsoSheet *sheet = iso_map_get_sheet (iso_draft_get_map (self->import->draft), picture.sheet);
      /* No image reaches as far as these. */
      int last_column = ISO_MAX_IMAGE_SIDE / (sheet->cell_width + sheet->spacing) + 1;
      int last_row = ISO_MAX_IMAGE_SIDE / (sheet->cell_height + sheet->spacing) + 1;

      picture.rect =
          iso_sheet_get_cell_rect (sheet, MIN ((int) shown.id % tile.tileset->columns, last_column),
                                   MIN ((int) shown.id / tile.tileset->columns, last_row));
    }
  else
    {
      picture =
          iso_tiled_tilesets_get_whole_image (self, iso_tiled_node_get_child (node, "image"), tile.tileset);
      if (!picture.sheet)
        picture = iso_tiled_tilesets_get_lost_picture (self, shown);
      picture.rect = (IsoImageRect){
        iso_tiled_node_get_integer (node, "x", 0, 0, ISO_MAX_IMAGE_SIDE),
        iso_tiled_node_get_integer (node, "y", 0, 0, ISO_MAX_IMAGE_SIDE),
        iso_tiled_node_get_integer (node, "width", picture.rect.width, 1, ISO_MAX_IMAGE_SIDE),
        iso_tiled_node_get_integer (node, "height", picture.rect.height, 1, ISO_MAX_IMAGE_SIDE),
      };
    }
  picture.flips = tile.flips;
  return picture;
}
