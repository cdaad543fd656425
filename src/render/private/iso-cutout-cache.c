#include "iso-cutout-cache.h"

#include "iso-placeholder.h"
#include "iso-raster.h"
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

struct IsoCutoutCache
{
  const IsoScene *scene;
  guint art_version, tiles_version, generation;
  GHashTable *cutouts, *tiles; /* Of Key to IsoCutout. Tiles are dropped far more often than the rest. */
  GHashTable *pictures;        /* Of Key to IsoImage, or to NULL. */
  GHashTable *paints;          /* By IsoMaterialId. */
  gsize n_bytes, n_image_bytes;
  IsoTarget scratch;
  gint64 max_whole_pixels; /* A larger cutout holds only the pixels that are wanted. */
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
free_paint (gpointer paint)
{
  iso_image_unref (((Paint *) paint)->texture);
  g_free (paint);
}

IsoCutoutCache *
iso_cutout_cache_new (void)
{
  IsoCutoutCache *self = g_new0 (IsoCutoutCache, 1);

  self->cutouts = g_hash_table_new_full (hash_key, keys_equal, g_free, g_free);
  self->tiles = g_hash_table_new_full (hash_key, keys_equal, g_free, g_free);
  self->pictures = g_hash_table_new_full (hash_key, keys_equal, g_free, (GDestroyNotify) iso_image_unref);
  self->paints = g_hash_table_new_full (NULL, NULL, NULL, free_paint);
  return self;
}

void
iso_cutout_cache_free (IsoCutoutCache *self)
{
  g_hash_table_unref (self->cutouts);
  g_hash_table_unref (self->tiles);
  g_hash_table_unref (self->pictures);
  g_hash_table_unref (self->paints);
  iso_target_release (&self->scratch);
  g_free (self);
}

static gboolean
uncount_cutout (gpointer key, gpointer cutout, gpointer data)
{
  ((IsoCutoutCache *) data)->n_bytes -= ((IsoCutout *) cutout)->n_bytes + sizeof (Key);
  return TRUE;
}

static void
drop_cutouts (IsoCutoutCache *self, GHashTable *table)
{
  g_hash_table_foreach_remove (table, uncount_cutout, self);
  self->generation++;
}

static void
drop_images (IsoCutoutCache *self)
{
  g_hash_table_remove_all (self->pictures);
  g_hash_table_remove_all (self->paints);
  self->n_image_bytes = 0;
}

void
iso_cutout_cache_follow (IsoCutoutCache *self, const IsoScene *scene, gint64 sliver_pixels)
{
  /* Whole cutouts that keep passing the budget would each be made again for every sliver that they cross. */
  self->n_full_slivers =
      sliver_pixels && (self->was_full || self->n_full_slivers >= 2) ? MIN (self->n_full_slivers + 1, 2) : 0;
  self->max_whole_pixels = self->n_full_slivers >= 2 ? sliver_pixels : MAX_WHOLE_PIXELS;
  self->was_full = FALSE;
  if (self->art_version != scene->art_version)
    {
      drop_cutouts (self, self->cutouts);
      drop_images (self);
    }
  if (self->art_version != scene->art_version || self->tiles_version != scene->tiles_version)
    drop_cutouts (self, self->tiles);
  self->scene = scene;
  self->art_version = scene->art_version;
  self->tiles_version = scene->tiles_version;
}

guint
iso_cutout_cache_get_generation (const IsoCutoutCache *self)
{
  return self->generation;
}

/* Tiles go first, since they are quickly merged again from their parts. */
static void
keep_to_budget (IsoCutoutCache *self)
{
  if (self->n_bytes < BUDGET)
    return;
  self->was_full = TRUE;
  drop_cutouts (self, self->tiles);
  if (self->n_bytes >= BUDGET * 3 / 4)
    drop_cutouts (self, self->cutouts);
  if (self->n_image_bytes >= BUDGET)
    drop_images (self);
}

static double
measure_cell_width (const IsoCutoutCache *self)
{
  return self->scene->lattice.camera.grid.tile_width * self->scene->lattice.camera.scale;
}

static IsoImage *
count_image (IsoCutoutCache *self, IsoImage *image)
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
get_paint (IsoCutoutCache *self, IsoMaterialId id)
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
finish_surface (IsoCutoutCache *self, const IsoTilePart *part)
{
  const Paint *paint = get_paint (self, part->material);
  gboolean shaded = !self->scene->view.flat;
  gboolean outlined = shaded && !paint->texture && measure_cell_width (self) >= MIN_OUTLINED_WIDTH;

  return (IsoSurface){ .polygon = iso_tile_part_get_polygon (part, self->scene->view.camera.turn),
                       .size = { 1, 1, 1 },
                       .rank = part->zone == ISO_ZONE_FAR ? ISO_RANK_FAR_FACE : ISO_RANK_NEAR_FACE,
                       .color = paint->color,
                       .texture = paint->texture,
                       .shaded = shaded,
                       .edge_color = outlined ? OUTLINE_COLOR : 0 };
}

static gboolean
is_too_large (const IsoCutoutCache *self, IsoScreenRect frame)
{
  return (double) frame.width * frame.height > self->max_whole_pixels;
}

/* @extent holds the pixels that the thing touches at phase 0. */
static Key
place_key (const IsoCutoutCache *self, Key key, IsoScreenRect extent, IsoFraming framing)
{
  key.phase = framing.phase;
  key.frame = (IsoScreenRect){ extent.x, extent.y, extent.width + 1, extent.height + 1 };
  if (is_too_large (self, extent))
    key.frame = iso_screen_rect_intersect (key.frame, framing.wanted);
  return key;
}

static IsoPose
begin_cutout (IsoCutoutCache *self, const Key *key, IsoColor tint)
{
  const IsoLattice *lattice = &self->scene->lattice;
  IsoScreenPoint origin = { key->phase.x - key->frame.x - lattice->sample.x,
                            key->phase.y - key->frame.y - lattice->sample.y };

  iso_target_begin (&self->scratch, (int) key->frame.width, (int) key->frame.height, 0);
  return (IsoPose){ lattice->unturned, origin, tint };
}

static IsoCutout *
end_cutout (IsoCutoutCache *self, GHashTable *table, const Key *key)
{
  IsoCutout *cutout = iso_target_cut_out (&self->scratch, key->frame.x, key->frame.y);

  g_hash_table_insert (table, g_memdup2 (key, sizeof *key), cutout);
  self->n_bytes += cutout->n_bytes + sizeof *key;
  return cutout;
}

static const IsoCutout *
get_part (IsoCutoutCache *self, const IsoTilePart *part, IsoColor tint, IsoFraming framing)
{
  Key key = place_key (self, (Key){ { KEY_PART, part->piece->id, part->crop, part->material, tint } },
                       self->scene->cell_extent, framing);
  const IsoCutout *cutout = g_hash_table_lookup (self->cutouts, &key);
  IsoSurface surface;
  IsoPose pose;

  if (cutout)
    return cutout;
  surface = finish_surface (self, part);
  if (self->scene->view.grid_color && surface.polygon.normal.z != 0)
    surface.edge_color = self->scene->view.grid_color;
  pose = begin_cutout (self, &key, tint);
  iso_raster_draw_surface (&self->scratch, &pose, &surface);
  return end_cutout (self, self->cutouts, &key);
}

static int
list_parts (IsoCutoutCache *self, IsoShownTile shown, IsoTilePart parts[ISO_MAX_TILE_PARTS])
{
  return iso_tile_list_parts (iso_map_get_tile (self->scene->map, shown.number),
                              self->scene->view.camera.turn, shown.cropped, shown.dropped, parts);
}

const IsoCutout *
iso_cutout_cache_get_tile (IsoCutoutCache *self, IsoShownTile shown, IsoFraming framing)
{
  Key key = place_key (self, (Key){ { KEY_TILE, shown.number, shown.cropped, shown.dropped, shown.tint } },
                       self->scene->cell_extent, framing);
  const IsoCutout *cutout = g_hash_table_lookup (self->tiles, &key), *cutouts[ISO_MAX_TILE_PARTS];
  IsoTilePart parts[ISO_MAX_TILE_PARTS];
  int n_parts;

  if (cutout)
    return cutout;
  keep_to_budget (self);
  n_parts = list_parts (self, shown, parts);
  for (int i = 0; i < n_parts; i++)
    cutouts[i] = get_part (self, &parts[i], shown.tint, framing);
  begin_cutout (self, &key, shown.tint);
  for (int i = 0; i < n_parts; i++)
    iso_target_merge (&self->scratch, cutouts[i], -key.frame.x, -key.frame.y);
  return end_cutout (self, self->tiles, &key);
}

IsoTilePart
iso_cutout_cache_find_part (IsoCutoutCache *self, IsoShownTile shown, IsoFraming framing)
{
  IsoTilePart parts[ISO_MAX_TILE_PARTS];
  int n_parts = list_parts (self, shown, parts);
  IsoDepth nearest = ISO_DEPTH_EMPTY;
  IsoTilePart found = { 0 };

  for (int i = 0; i < n_parts; i++)
    {
      IsoDepth depth = iso_cutout_get_depth (get_part (self, &parts[i], shown.tint, framing),
                                             framing.wanted.x, framing.wanted.y);

      if (depth > (nearest | ISO_RANK_MASK))
        {
          nearest = depth;
          found = parts[i];
        }
    }
  return found;
}

const IsoCutout *
iso_cutout_cache_get_box (IsoCutoutCache *self, const IsoObject *box, double lift, IsoFraming framing)
{
  int turn = self->scene->view.camera.turn, n_parts;
  IsoPoint turned = iso_point_orient (box->size, iso_orientation_from_turns (turn));
  IsoPoint size = { fabs (turned.x), fabs (turned.y), fabs (turned.z) };
  Key key =
      place_key (self, (Key){ { KEY_BOX, box->material, box->wireframe }, { size.x, size.y, size.z, lift } },
                 iso_camera_bound_extent (self->scene->lattice.unturned, (IsoPoint){ 0 }, size), framing);
  const IsoCutout *cutout = g_hash_table_lookup (self->cutouts, &key);
  IsoTilePart parts[ISO_MAX_TILE_PARTS];
  IsoPose pose;

  if (cutout)
    return cutout;
  keep_to_budget (self);
  pose = begin_cutout (self, &key, ISO_COLOR_WHITE);
  n_parts = iso_tile_list_parts (&(IsoTile){ .faces = ISO_FACES_CUBE, .material = box->material }, turn, 0, 0,
                                 parts);
  for (int i = 0; i < n_parts; i++)
    {
      IsoSurface surface = finish_surface (self, &parts[i]);

      surface.size = size;
      surface.lift = lift;
      surface.rank = ISO_RANK_BOX;
      surface.rim_only = box->wireframe;
      if (box->wireframe)
        surface.texture = NULL;
      iso_raster_draw_surface (&self->scratch, &pose, &surface);
    }
  return end_cutout (self, self->cutouts, &key);
}

static const IsoImage *
get_picture (IsoCutoutCache *self, const IsoShownSprite *shown)
{
  const IsoPicture *picture = shown->picture;
  Key key = { { KEY_PICTURE, picture->sheet, picture->flips, shown->frame },
              .frame = { picture->rect.x, picture->rect.y, picture->rect.width, picture->rect.height } };
  gpointer image;

  if (!g_hash_table_lookup_extended (self->pictures, &key, NULL, &image))
    {
      image = count_image (self, iso_map_cut_picture (self->scene->map, picture, shown->frame));
      g_hash_table_insert (self->pictures, g_memdup2 (&key, sizeof key), image);
    }
  return image;
}

const IsoCutout *
iso_cutout_cache_get_sprite (IsoCutoutCache *self, const IsoShownSprite *shown, IsoFraming framing)
{
  Key key =
      place_key (self,
                 (Key){ { KEY_SPRITE, shown->id, shown->pose, shown->frame, shown->cropped, shown->tint },
                        { shown->zoom.x, shown->zoom.y } },
                 shown->extent, framing);
  const IsoCutout *cutout = g_hash_table_lookup (self->cutouts, &key);
  IsoBillboard billboard = { .anchor = { shown->picture->anchor_x, shown->picture->anchor_y },
                             .zoom = shown->zoom,
                             .flat = shown->flat,
                             .top = shown->cropped ? ISO_CROP_LIMIT : INFINITY };
  IsoPose pose;

  if (cutout)
    return cutout;
  keep_to_budget (self);
  billboard.image = get_picture (self, shown);
  pose = begin_cutout (self, &key, shown->tint);
  if (billboard.image)
    iso_raster_draw_billboard (&self->scratch, &pose, &billboard);
  else
    iso_placeholder_draw (&self->scratch, &pose, shown,
                          iso_map_get_sheet (self->scene->map, shown->picture->sheet));
  return end_cutout (self, self->cutouts, &key);
}

gboolean
iso_cutout_cache_holds_whole_tiles (const IsoCutoutCache *self)
{
  return !is_too_large (self, self->scene->cell_extent);
}

gboolean
iso_cutout_cache_is_solid (IsoCutoutCache *self, IsoTileNumber number)
{
  IsoTilePart parts[ISO_MAX_TILE_PARTS];
  int n_parts = list_parts (self, (IsoShownTile){ number }, parts);
  guint closed_sides = 0;

  for (int i = 0; i < n_parts && parts[i].zone == ISO_ZONE_NEAR; i++)
    if (parts[i].piece->fills_side && get_paint (self, parts[i].material)->is_opaque)
      closed_sides |= 1U << parts[i].piece->side;
  return __builtin_popcount (closed_sides) == 3;
}
