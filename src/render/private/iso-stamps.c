#include "iso-stamps.h"

#include "iso-placeholder.h"
#include "iso-raster.h"
#include "iso-tile-parts.h"
#include <math.h>
#include <string.h>

#define BUDGET (12 << 20)
#define MAX_WHOLE_PIXELS (1 << 17)
#define OUTLINE_COLOR 0x22000000U
/* In cells that are narrower than these, in pixels, outlines would drown the colours, and one texel would
 * stand for a whole texture. */
#define MIN_OUTLINED_WIDTH 16
#define MIN_TEXTURED_WIDTH 10

typedef enum
{
  KEY_PART,
  KEY_TILE,
  KEY_BOX,
  KEY_SPRITE,
  KEY_PICTURE,
} KeyKind;

/* Keys are compared byte by byte, so it has no padding. */
typedef struct
{
  guint32 words[8]; /* The KeyKind, and what tells one thing of that kind from another. */
  double numbers[4];
  IsoScreenPoint phase;
  IsoScreenRect frame;
} Key;

typedef struct
{
  IsoImage *texture;
  IsoColor color;
  gboolean is_opaque;
} Paint;

struct IsoStamps
{
  const IsoScene *scene;
  guint art_version, tiles_version, generation;
  GHashTable *stamps, *tiles; /* Of Key to IsoStamp. Tiles are dropped far more often than the rest. */
  GHashTable *pictures;       /* Of Key to IsoImage, or to NULL. */
  GHashTable *paints;         /* By IsoMaterialId. */
  gsize n_bytes, n_image_bytes;
  IsoTarget scratch;
  gint64 max_whole_pixels; /* A larger stamp holds only the pixels that are wanted. */
  gboolean was_full;       /* Since the last rectangle began. */
  guint n_full_slivers;    /* In a row. */
};

static guint
hash_key (gconstpointer key)
{
  guint64 words[sizeof (Key) / sizeof (guint64)], hash = 0;

  memcpy (words, key, sizeof words);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    hash = (hash ^ hash >> 32 ^ words[i]) * 0x9e3779b97f4a7c15U;
  return hash >> 32;
}

static gboolean
keys_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Key)) == 0;
}

static void
free_picture (gpointer image)
{
  if (image)
    iso_image_unref (image);
}

static void
free_paint (gpointer paint)
{
  free_picture (((Paint *) paint)->texture);
  g_free (paint);
}

IsoStamps *
iso_stamps_new (void)
{
  IsoStamps *self = g_new0 (IsoStamps, 1);

  self->stamps = g_hash_table_new_full (hash_key, keys_equal, g_free, g_free);
  self->tiles = g_hash_table_new_full (hash_key, keys_equal, g_free, g_free);
  self->pictures = g_hash_table_new_full (hash_key, keys_equal, g_free, free_picture);
  self->paints = g_hash_table_new_full (NULL, NULL, NULL, free_paint);
  return self;
}

void
iso_stamps_free (IsoStamps *self)
{
  g_hash_table_unref (self->stamps);
  g_hash_table_unref (self->tiles);
  g_hash_table_unref (self->pictures);
  g_hash_table_unref (self->paints);
  iso_target_release (&self->scratch);
  g_free (self);
}

static gboolean
uncount_stamp (gpointer key, gpointer stamp, gpointer data)
{
  ((IsoStamps *) data)->n_bytes -= ((IsoStamp *) stamp)->n_bytes + sizeof (Key);
  return TRUE;
}

static void
drop_stamps (IsoStamps *self, GHashTable *table)
{
  g_hash_table_foreach_remove (table, uncount_stamp, self);
  self->generation++;
}

static void
drop_images (IsoStamps *self)
{
  g_hash_table_remove_all (self->pictures);
  g_hash_table_remove_all (self->paints);
  self->n_image_bytes = 0;
}

void
iso_stamps_follow (IsoStamps *self, const IsoScene *scene, gint64 sliver_pixels)
{
  /* Whole stamps that keep passing the budget would each be made again for every sliver that they cross. */
  self->n_full_slivers =
      sliver_pixels && (self->was_full || self->n_full_slivers >= 2) ? MIN (self->n_full_slivers + 1, 2) : 0;
  self->max_whole_pixels = self->n_full_slivers >= 2 ? sliver_pixels : MAX_WHOLE_PIXELS;
  self->was_full = FALSE;
  if (self->art_version != scene->art_version)
    {
      drop_stamps (self, self->stamps);
      drop_images (self);
    }
  if (self->art_version != scene->art_version || self->tiles_version != scene->tiles_version)
    drop_stamps (self, self->tiles);
  self->scene = scene;
  self->art_version = scene->art_version;
  self->tiles_version = scene->tiles_version;
}

guint
iso_stamps_get_generation (const IsoStamps *self)
{
  return self->generation;
}

/* Tiles go first, since they are quickly merged again from their parts. */
static void
keep_to_budget (IsoStamps *self)
{
  if (self->n_bytes < BUDGET)
    return;
  self->was_full = TRUE;
  drop_stamps (self, self->tiles);
  if (self->n_bytes >= BUDGET * 3 / 4)
    drop_stamps (self, self->stamps);
  if (self->n_image_bytes >= BUDGET)
    drop_images (self);
}

static double
measure_cell_width (const IsoStamps *self)
{
  return self->scene->lattice.camera.grid.tile_width * self->scene->lattice.camera.scale;
}

static IsoImage *
count_image (IsoStamps *self, IsoImage *image)
{
  self->n_image_bytes += image ? (gsize) image->width * image->height * sizeof (IsoColor) : 0;
  return image;
}

static IsoColor
find_mean_color (const IsoImage *image, gboolean *is_opaque)
{
  gsize n_pixels = (gsize) image->width * image->height;
  IsoColor mean = 0;

  for (int shift = 0; shift < 32; shift += 8)
    {
      guint64 sum = 0;

      for (gsize i = 0; i < n_pixels; i++)
        sum += image->pixels[i] >> shift & 255;
      mean |= (IsoColor) (sum / MAX (n_pixels, 1)) << shift;
    }
  *is_opaque = iso_color_get_alpha (mean) == 255;
  return mean;
}

static const Paint *
get_paint (IsoStamps *self, IsoMaterialId id)
{
  Paint *paint = g_hash_table_lookup (self->paints, GUINT_TO_POINTER (id));

  if (paint)
    return paint;
  paint = g_new (Paint, 1);
  paint->texture = count_image (self, iso_map_cut_texture (self->scene->map, id));
  paint->color = iso_map_get_color (self->scene->map, id);
  paint->is_opaque = iso_color_get_alpha (paint->color) == 255;
  if (paint->texture)
    paint->color = find_mean_color (paint->texture, &paint->is_opaque);
  if (paint->is_opaque && !self->scene->view.flat && measure_cell_width (self) < MIN_TEXTURED_WIDTH)
    g_clear_pointer (&paint->texture, iso_image_unref);
  g_hash_table_insert (self->paints, GUINT_TO_POINTER (id), paint);
  return paint;
}

static IsoSurface
finish_surface (IsoStamps *self, IsoFacePolygon polygon, IsoMaterialId material)
{
  const Paint *paint = get_paint (self, material);
  gboolean shaded = !self->scene->view.flat;
  gboolean outlined = shaded && !paint->texture && measure_cell_width (self) >= MIN_OUTLINED_WIDTH;

  return (IsoSurface){ .polygon = polygon,
                       .size = { 1, 1, 1 },
                       .color = paint->color,
                       .texture = paint->texture,
                       .shaded = shaded,
                       .edge_color = outlined ? OUTLINE_COLOR : 0 };
}

static gboolean
is_too_large (const IsoStamps *self, IsoScreenRect frame)
{
  return (double) frame.width * frame.height > self->max_whole_pixels;
}

/* @extent holds the pixels that the thing touches at phase 0. */
static Key
place_key (const IsoStamps *self, Key key, IsoScreenRect extent, IsoSpot spot)
{
  key.phase = spot.phase;
  key.frame = (IsoScreenRect){ extent.x, extent.y, extent.width + 1, extent.height + 1 };
  if (is_too_large (self, extent))
    key.frame = iso_screen_rect_intersect (key.frame, spot.wanted);
  return key;
}

static IsoPose
begin_stamp (IsoStamps *self, const Key *key, IsoColor tint, gboolean cropped)
{
  const IsoLattice *lattice = &self->scene->lattice;
  IsoScreenPoint origin = { key->phase.x - key->frame.x - lattice->sample.x,
                            key->phase.y - key->frame.y - lattice->sample.y };

  iso_target_begin (&self->scratch, (int) key->frame.width, (int) key->frame.height, 0);
  return (IsoPose){ lattice->camera, origin, tint, cropped ? ISO_CROP_HEIGHT + 1e-9 : G_MAXINT };
}

static IsoStamp *
end_stamp (IsoStamps *self, GHashTable *table, const Key *key)
{
  IsoStamp *stamp = iso_target_cut_stamp (&self->scratch, key->frame.x, key->frame.y);

  g_hash_table_insert (table, g_memdup2 (key, sizeof *key), stamp);
  self->n_bytes += stamp->n_bytes + sizeof *key;
  return stamp;
}

static const IsoStamp *
get_part (IsoStamps *self, const IsoTilePart *part, IsoColor tint, IsoSpot spot)
{
  Key key = place_key (self, (Key){ { KEY_PART, part->shape, part->cropped, part->material, tint } },
                       self->scene->cell_extent, spot);
  const IsoStamp *stamp = g_hash_table_lookup (self->stamps, &key);
  IsoSurface surface;
  IsoPose pose;

  if (stamp)
    return stamp;
  surface = finish_surface (self, part->polygon, part->material);
  surface.rank = part->is_far ? ISO_RANK_FAR_FACE : ISO_RANK_NEAR_FACE;
  if (self->scene->view.grid_color && part->polygon.normal.z != 0)
    surface.edge_color = self->scene->view.grid_color;
  pose = begin_stamp (self, &key, tint, part->cropped);
  iso_raster_draw_surface (&self->scratch, &pose, &surface);
  return end_stamp (self, self->stamps, &key);
}

static int
list_parts (IsoStamps *self, IsoTileLook look, IsoTilePart parts[ISO_MAX_TILE_PARTS])
{
  return iso_tile_list_parts (iso_map_get_tile (self->scene->map, look.number), self->scene->view.camera.turn,
                              look.cropped, look.dropped, parts);
}

const IsoStamp *
iso_stamps_get_tile (IsoStamps *self, IsoTileLook look, IsoSpot spot)
{
  Key key = place_key (self, (Key){ { KEY_TILE, look.number, look.cropped, look.dropped, look.tint } },
                       self->scene->cell_extent, spot);
  const IsoStamp *stamp = g_hash_table_lookup (self->tiles, &key), *stamps[ISO_MAX_TILE_PARTS];
  IsoTilePart parts[ISO_MAX_TILE_PARTS];
  int n_parts;

  if (stamp)
    return stamp;
  keep_to_budget (self);
  n_parts = list_parts (self, look, parts);
  for (int i = 0; i < n_parts; i++)
    stamps[i] = get_part (self, &parts[i], look.tint, spot);
  begin_stamp (self, &key, look.tint, FALSE);
  for (int i = 0; i < n_parts; i++)
    iso_target_merge (&self->scratch, stamps[i], -key.frame.x, -key.frame.y);
  return end_stamp (self, self->tiles, &key);
}

IsoFacePolygon
iso_stamps_find_polygon (IsoStamps *self, IsoTileLook look, IsoSpot spot)
{
  IsoTilePart parts[ISO_MAX_TILE_PARTS];
  int n_parts = list_parts (self, look, parts);
  IsoDepth nearest = ISO_DEPTH_EMPTY;
  IsoFacePolygon found = { 0 };

  for (int i = 0; i < n_parts; i++)
    {
      IsoDepth depth =
          iso_stamp_get_depth (get_part (self, &parts[i], look.tint, spot), spot.wanted.x, spot.wanted.y);

      if (depth > (nearest | ISO_RANK_MASK))
        {
          nearest = depth;
          found = parts[i].polygon;
        }
    }
  return found;
}

const IsoStamp *
iso_stamps_get_box (IsoStamps *self, const IsoObject *box, double lift, IsoSpot spot)
{
  IsoCamera unturned = { self->scene->lattice.camera.grid, 0, self->scene->lattice.camera.scale };
  IsoPoint turned = iso_point_orient (box->size, iso_orientation_from_turns (self->scene->view.camera.turn));
  IsoPoint size = { fabs (turned.x), fabs (turned.y), fabs (turned.z) };
  Key key =
      place_key (self, (Key){ { KEY_BOX, box->material, box->wireframe }, { size.x, size.y, size.z, lift } },
                 iso_camera_bound_extent (unturned, (IsoPoint){ 0 }, size), spot);
  const IsoStamp *stamp = g_hash_table_lookup (self->stamps, &key);
  IsoFacePolygon polygons[ISO_MAX_POLYGONS];
  IsoPose pose;

  if (stamp)
    return stamp;
  keep_to_budget (self);
  pose = begin_stamp (self, &key, ISO_COLOR_WHITE, FALSE);
  for (int i = iso_faces_get_polygons (ISO_FACES_CUBE, polygons) - 1; i >= 0; i--)
    {
      IsoSurface surface = finish_surface (self, polygons[i], box->material);

      surface.size = size;
      surface.lift = lift;
      surface.rank = ISO_RANK_BOX;
      surface.rim_only = box->wireframe;
      if (box->wireframe)
        surface.texture = NULL;
      iso_raster_draw_surface (&self->scratch, &pose, &surface);
    }
  return end_stamp (self, self->stamps, &key);
}

static const IsoImage *
get_picture (IsoStamps *self, const IsoSpriteLook *look)
{
  const IsoPicture *picture = look->picture;
  Key key = { { KEY_PICTURE, picture->sheet, picture->flips, look->frame },
              .frame = { picture->rect.x, picture->rect.y, picture->rect.width, picture->rect.height } };
  gpointer image;

  if (!g_hash_table_lookup_extended (self->pictures, &key, NULL, &image))
    {
      image = count_image (self, iso_map_cut_picture (self->scene->map, picture, look->frame));
      g_hash_table_insert (self->pictures, g_memdup2 (&key, sizeof key), image);
    }
  return image;
}

const IsoStamp *
iso_stamps_get_sprite (IsoStamps *self, const IsoSpriteLook *look, IsoSpot spot)
{
  Key key = place_key (self,
                       (Key){ { KEY_SPRITE, look->id, look->pose, look->frame, look->cropped, look->tint },
                              { look->zoom.x, look->zoom.y } },
                       look->extent, spot);
  const IsoStamp *stamp = g_hash_table_lookup (self->stamps, &key);
  IsoBillboard billboard = {
    NULL, { look->picture->anchor_x, look->picture->anchor_y }, look->zoom, look->flat
  };
  IsoPose pose;

  if (stamp)
    return stamp;
  keep_to_budget (self);
  billboard.image = get_picture (self, look);
  pose = begin_stamp (self, &key, look->tint, look->cropped);
  if (billboard.image)
    iso_raster_draw_billboard (&self->scratch, &pose, &billboard);
  else
    iso_placeholder_draw (&self->scratch, &pose, look,
                          iso_map_get_sheet (self->scene->map, look->picture->sheet));
  return end_stamp (self, self->stamps, &key);
}

gboolean
iso_stamps_holds_whole_tiles (const IsoStamps *self)
{
  return !is_too_large (self, self->scene->cell_extent);
}

gboolean
iso_stamps_is_solid (IsoStamps *self, IsoTileNumber number)
{
  static const IsoFace near_faces[] = { ISO_FACE_TOP, ISO_FACE_WALL_SE, ISO_FACE_WALL_SW };
  const IsoTile *tile = iso_map_get_tile (self->scene->map, number);

  for (gsize i = 0; i < G_N_ELEMENTS (near_faces); i++)
    {
      IsoFace face =
          iso_face_orient (near_faces[i], iso_orientation_from_turns (-self->scene->view.camera.turn));

      if (!tile || !iso_faces_has (tile->faces, face)
          || !get_paint (self, iso_tile_get_material (tile, face))->is_opaque)
        return FALSE;
    }
  return TRUE;
}
