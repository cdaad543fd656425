#include "iso-tiled-atlas.h"

#include "iso-image-loader.h"
#include "iso-tiled-slices.h"
#include <glib/gi18n-lib.h>
#include <math.h>

/* What every graphics card takes as one texture. */
#define PAGE_SIDE 4096
#define MAX_TOTAL_MEGAPIXELS 1000

/* A tileset's tiles are all of one size, so tiles are sorted by how far they stick out of their cells: not at
 * all, or by up to 1, 2, 4 and so on half tile widths. Objects have classes of their own. */
#define N_SIZES 32

typedef struct
{
  IsoScreenRect rect;
  GArray *recipes;
} SizeClass;

static void
mark_chunk (const IsoChunk *chunk, gpointer data)
{
  guint8 *used = data;

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    for (int x = 0; x < ISO_CHUNK_SIZE; x++)
      used[chunk->values[y][x]] = TRUE;
}

/* Some recipes are only steps on the way to others. */
static guint8 *
find_used (const IsoTiledPlan *plan)
{
  guint8 *used = g_new0 (guint8, plan->recipes->len + 1);

  for (guint i = 0; i < plan->passes->len; i++)
    {
      const IsoTiledPass *pass = plan->passes->pdata[i];

      iso_cells_visit (pass->cells, NULL, mark_chunk, used);
      for (guint j = 0; j < pass->tile_objects->len; j++)
        used[g_array_index (pass->tile_objects, IsoTiledTileObject, j).recipe] = TRUE;
    }
  return used;
}

static void
classify (IsoTiledPlan *plan, IsoTiledRecipeId id, SizeClass *classes)
{
  g_autoptr (GArray) array = iso_tiled_plan_dup_ingredients (plan, id);
  const IsoTiledIngredient *first = (const IsoTiledIngredient *) array->data;
  IsoScreenRect cube = iso_tiled_scene_get_cube_rect (&plan->scene), rect = cube;
  gint64 overhang;
  SizeClass *class;

  if (first->whole && !iso_screen_rect_is_empty (first->guest->bounds))
    rect = first->guest->bounds;
  else if (first->look.over && iso_map_get_tile (plan->scene.map, first->number)->sprite)
    rect = iso_screen_rect_union (rect, iso_tiled_scene_measure (&plan->scene, first, 1));
  overhang = MAX (0, MAX (MAX (cube.x - rect.x, rect.x + rect.width - cube.x - cube.width),
                          MAX (cube.y - rect.y, rect.y + rect.height - cube.y - cube.height)));
  class = &classes[first->whole ? N_SIZES : 0];
  if (overhang > 0)
    class += MIN (N_SIZES - 1, g_bit_storage (overhang * 2 / cube.width));
  if (!class->recipes)
    class->recipes = g_array_new (FALSE, FALSE, sizeof id);
  g_array_append_val (class->recipes, id);
  class->rect = iso_screen_rect_union (class->rect, rect);
}

static void
add_pages (IsoTiledAtlas *self, const SizeClass *class, gboolean for_objects, IsoTiledGid *next_gid)
{
  IsoScreenRect rect = class->rect;
  guint max_columns, max_rows;

  /* Tiled centres a tile object, which must not leave it between pixels. */
  rect.width += rect.width & 1;
  max_columns = MAX (1, PAGE_SIDE / rect.width);
  max_rows = MAX (1, PAGE_SIDE / rect.height);
  for (guint start = 0; start < class->recipes->len; start += max_columns * max_rows)
    {
      guint count = MIN (class->recipes->len - start, max_columns * max_rows);
      IsoTiledPage *page = g_new (IsoTiledPage, 1);

      *page = (IsoTiledPage){ rect, for_objects, *next_gid,
                              g_array_new (FALSE, FALSE, sizeof (IsoTiledRecipeId)) };
      page->columns = CLAMP ((guint) ceil (sqrt (count)), (count + max_rows - 1) / max_rows, max_columns);
      page->rows = (count + page->columns - 1) / page->columns;
      g_array_append_vals (page->recipes, &g_array_index (class->recipes, IsoTiledRecipeId, start), count);
      for (guint i = 0; i < count; i++)
        {
          self->gids[g_array_index (page->recipes, IsoTiledRecipeId, i)] = page->first_gid + i;
          self->places[g_array_index (page->recipes, IsoTiledRecipeId, i)] = page;
        }
      *next_gid += page->columns * page->rows;
      g_ptr_array_add (self->pages, page);
    }
}

/* Returns how many pixels the tiles take in all, or infinity if one is too large by itself. */
static double
lay_out (IsoTiledAtlas *self, IsoTiledPlan *plan)
{
  g_autofree guint8 *used = find_used (plan);
  SizeClass classes[2 * N_SIZES] = { 0 };
  IsoTiledGid next_gid = 1;
  double n_pixels = 0;

  for (guint id = 1; id <= plan->recipes->len; id++)
    if (used[id])
      classify (plan, id, classes);
  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    if (classes[i].recipes)
      {
        double area = (double) classes[i].rect.width * classes[i].rect.height;
        /* The tenth is for the margin round a sprite that is as large as an image can be. */
        gboolean fits = area <= 1.1 * ISO_MAX_IMAGE_PIXELS
                        && MAX (classes[i].rect.width, classes[i].rect.height) <= ISO_MAX_IMAGE_SIDE;

        n_pixels += fits ? area * classes[i].recipes->len : INFINITY;
        add_pages (self, &classes[i], i >= N_SIZES, &next_gid);
        g_array_unref (classes[i].recipes);
      }
  return n_pixels;
}

static IsoImage *
draw_page (const IsoTiledPage *page, IsoTiledPlan *plan, IsoJob *job, GError **error)
{
  IsoScreenRect rect = page->rect;
  g_autoptr (IsoImage) image = iso_image_new (page->columns * rect.width, page->rows * rect.height);

  for (guint i = 0; i < page->recipes->len; i++)
    {
      g_autoptr (GArray) ingredients =
          iso_tiled_plan_dup_ingredients (plan, g_array_index (page->recipes, IsoTiledRecipeId, i));
      const IsoTiledIngredient *first = (const IsoTiledIngredient *) ingredients->data;
      /* A tile object may fill little of its tile. */
      IsoScreenRect part =
          first->whole && !iso_screen_rect_is_empty (first->guest->bounds) ? first->guest->bounds : rect;
      g_autoptr (IsoImage) tile = iso_tiled_slices_draw_tile (&plan->scene, first, ingredients->len, part);
      IsoColor *corner = image->pixels + (i / page->columns * rect.height + part.y - rect.y) * image->width
                         + i % page->columns * rect.width + part.x - rect.x;

      for (gsize y = 0; y < (gsize) tile->height; y++)
        memcpy (corner + y * image->width, tile->pixels + y * tile->width, tile->width * sizeof *corner);
      if (!iso_job_advance (job,
                            ISO_TILED_MARKUP_SHARE
                                + (1 - ISO_TILED_MARKUP_SHARE) * (page->first_gid + i) / plan->recipes->len,
                            error))
        return NULL;
    }
  return g_steal_pointer (&image);
}

gboolean
iso_tiled_atlas_write (const IsoTiledAtlas *self, IsoTiledPlan *plan, IsoTiledImages *images, IsoJob *job,
                       GError **error)
{
  for (guint i = 0; i < self->pages->len; i++)
    {
      g_autoptr (IsoImage) image = draw_page (self->pages->pdata[i], plan, job, error);

      if (!image || !iso_tiled_images_write (images, i, image, error))
        return FALSE;
    }
  return TRUE;
}

static void
free_page (gpointer data)
{
  IsoTiledPage *page = data;

  g_array_unref (page->recipes);
  g_free (page);
}

IsoTiledAtlas *
iso_tiled_atlas_new (IsoTiledPlan *plan, GError **error)
{
  g_autoptr (IsoTiledAtlas) self = g_new (IsoTiledAtlas, 1);

  *self = (IsoTiledAtlas){ g_ptr_array_new_with_free_func (free_page),
                           g_new0 (IsoTiledGid, plan->recipes->len + 1),
                           g_new0 (const IsoTiledPage *, plan->recipes->len + 1) };
  if (lay_out (self, plan) <= MAX_TOTAL_MEGAPIXELS * 1e6)
    return g_steal_pointer (&self);
  g_set_error (error, ISO_ERROR, ISO_ERROR_LIMIT,
               _ ("The tileset images would be too large. The limit is %d million pixels in all, and for one "
                  "tile %d million, and %d on a side."),
               MAX_TOTAL_MEGAPIXELS, ISO_MAX_IMAGE_PIXELS / 1000000, ISO_MAX_IMAGE_SIDE);
  return NULL;
}

void
iso_tiled_atlas_free (IsoTiledAtlas *self)
{
  g_ptr_array_unref (self->pages);
  g_free (self->gids);
  g_free (self->places);
  g_free (self);
}
