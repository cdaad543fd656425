#include "iso-outline.h"

#include "iso-pixels.h"
#include "iso-placeholder.h"
#include "iso-tile-parts.h"

typedef struct
{
  gboolean is_known;
  IsoScreenRect extent; /* From the far, low corner of its cell. */
} TileOutline;

typedef struct
{
  const IsoScene *scene;
  guint layer;
  IsoScreenRect found;
  TileOutline (*tiles)[2]; /* By number, whole and lowered. */
  GHashTable *materials;   /* Of IsoMaterialId to whether it shows. */
  /* Of IsoPicture to the IsoScreenRect of its drawn texels, or to NULL if it is missing. */
  GHashTable *pictures;
} Outliner;

static IsoScreenRect
find_drawn_texels (const IsoImage *image)
{
  return iso_pixels_find_drawn (image->pixels, image->width, image->height);
}

static gboolean
shows (Outliner *self, IsoMaterialId id)
{
  gpointer does;

  if (!g_hash_table_lookup_extended (self->materials, GUINT_TO_POINTER (id), NULL, &does))
    {
      g_autoptr (IsoImage) texture = iso_map_cut_texture (self->scene->map, id);

      does = GINT_TO_POINTER (texture ? !iso_screen_rect_is_empty (find_drawn_texels (texture))
                                      : iso_color_get_alpha (iso_map_get_color (self->scene->map, id)) > 0);
      g_hash_table_insert (self->materials, GUINT_TO_POINTER (id), does);
    }
  return does != NULL;
}

static const IsoScreenRect *
get_drawn_texels (Outliner *self, const IsoPicture *picture)
{
  gpointer texels = NULL;

  if (!g_hash_table_lookup_extended (self->pictures, picture, NULL, &texels))
    {
      g_autoptr (IsoImage) image = iso_map_cut_picture (self->scene->map, picture, 0);
      IsoScreenRect drawn = image ? find_drawn_texels (image) : (IsoScreenRect){ 0 };

      texels = image ? g_memdup2 (&drawn, sizeof drawn) : NULL;
      g_hash_table_insert (self->pictures, (gpointer) picture, texels);
    }
  return texels;
}

/* From its anchor. */
static IsoScreenRect
outline_sprite (Outliner *self, const IsoShownSprite *shown)
{
  IsoCamera camera = self->scene->lattice.camera;
  const IsoScreenRect *texels =
      shown->picture ? get_drawn_texels (self, shown->picture) : &(IsoScreenRect){ 0 };
  IsoScreenPoint min, max;

  if (!texels)
    return iso_placeholder_bound (camera, shown);
  if (iso_screen_rect_is_empty (*texels))
    return *texels;
  iso_shown_sprite_locate (shown, *texels, &min, &max);
  if (shown->cropped && !shown->flat)
    min.y = MAX (min.y, -ISO_CROP_HEIGHT * camera.grid.level_height * camera.scale);
  return iso_screen_rect_round_out (min, max);
}

static IsoScreenRect
outline_polygon (IsoCamera camera, IsoPolygon polygon)
{
  IsoScreenRect extent = { 0 };

  for (int i = 0; i < polygon.n_corners; i++)
    extent = iso_screen_rect_union (extent,
                                    iso_camera_bound_extent (camera, polygon.corners[i], polygon.corners[i]));
  return extent;
}

static IsoScreenRect
outline_tile (Outliner *self, IsoTileNumber number)
{
  const IsoScene *scene = self->scene;
  int turn = scene->view.camera.turn;
  const IsoTile *tile = iso_map_get_tile (scene->map, number);
  IsoTilePart parts[ISO_MAX_TILE_PARTS];
  int n_parts =
      iso_tile_list_parts (tile, turn, scene->layers[self->layer].lowered ? ISO_FACES_ALL : 0, 0, parts);
  IsoShownSprite shown =
      iso_scene_show_sprite (scene, tile ? tile->sprite : 0,
                             tile ? tile->sprite_orientation : (IsoOrientation){ 0 }, (int) self->layer);
  IsoScreenRect extent = iso_screen_rect_sweep (outline_sprite (self, &shown), scene->foot);

  for (int i = 0; i < n_parts; i++)
    if (shows (self, parts[i].material))
      extent = iso_screen_rect_union (
          extent, outline_polygon (scene->lattice.unturned, iso_tile_part_get_polygon (&parts[i], turn)));
  return extent;
}

static gboolean
could_widen (IsoCellBox bounds, gpointer data)
{
  const Outliner *self = data;

  return !iso_screen_rect_holds (self->found, iso_scene_bound_cells (self->scene, self->layer, bounds));
}

static void
add_chunk (const IsoChunk *chunk, gpointer data)
{
  Outliner *self = data;
  const IsoLattice *lattice = &self->scene->lattice;
  const IsoSceneLayer *layer = &self->scene->layers[self->layer];
  guint16 shown[ISO_CHUNK_SIZE];

  iso_scene_find_shown_cells (self->scene, self->layer, chunk, shown);
  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    ISO_FOREACH_BIT (x, shown[y])
      {
        IsoPixel corner = iso_lattice_place_cell (lattice, iso_cell_offset (chunk->origin, (int) x, y, 0));
        IsoScreenRect origin = { (corner.x >> lattice->shift) + layer->offset.x,
                                 (corner.y >> lattice->shift) + layer->offset.y, 1, 1 };
        TileOutline *tile = &self->tiles[chunk->values[y][x]][layer->lowered];

        if (!tile->is_known)
          *tile = (TileOutline){ TRUE, outline_tile (self, chunk->values[y][x]) };
        self->found = iso_screen_rect_union (self->found, iso_screen_rect_sweep (tile->extent, origin));
      }
}

static IsoScreenRect
outline_object (Outliner *self, const IsoSceneObject *placed)
{
  const IsoObject *object = placed->object;
  IsoShownSprite shown;

  if (object->kind == ISO_OBJECT_BOX)
    return object->wireframe || shows (self, object->material) ? placed->rect : (IsoScreenRect){ 0 };
  shown = iso_scene_show_object (self->scene, object);
  return iso_screen_rect_sweep (
      outline_sprite (self, &shown),
      (IsoScreenRect){ placed->rect.x - shown.extent.x, placed->rect.y - shown.extent.y,
                       placed->rect.width - shown.extent.width, placed->rect.height - shown.extent.height });
}

IsoScreenRect
iso_scene_find_outline (const IsoScene *self)
{
  g_autoptr (GHashTable) materials = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) pictures = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autofree TileOutline (*tiles)[2] =
      g_malloc0_n (iso_map_get_last_id (self->map, ISO_TABLE_TILES) + 1, sizeof *tiles);
  Outliner outliner = { self, .tiles = tiles, .materials = materials, .pictures = pictures };

  for (; outliner.layer < self->n_layers; outliner.layer++)
    if (self->layers[outliner.layer].cells)
      iso_cells_visit (self->layers[outliner.layer].cells, could_widen, add_chunk, &outliner);
  for (guint i = 0; i < self->objects->len; i++)
    {
      const IsoSceneObject *placed = &g_array_index (self->objects, IsoSceneObject, i);

      if (!iso_screen_rect_holds (outliner.found, placed->rect))
        outliner.found = iso_screen_rect_union (outliner.found, outline_object (&outliner, placed));
    }
  return outliner.found;
}
