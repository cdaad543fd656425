#include "iso-tiled-slices.h"

#include <math.h>

/* A surface on the border of two cells goes to the nearer, where it can still cover that cell's faces. */
#define NUDGE 1e-7
/* A guest is searched for its cells in strips of this many rows, which bounds the memory. */
#define STRIP_HEIGHT 128
/* For a quick count, one row in this many is searched, of a guest with at least that many pixels. */
#define SAMPLE_STEP 16
#define MIN_SAMPLED_PIXELS (1024 * 1024)

/* The side of a guest that faces the viewer, measured from its home. */
typedef struct
{
  IsoCamera camera;
  gboolean is_box, is_upright;
  IsoPoint min, max; /* Both are the foot of a sprite. */
} Front;

/* Where a pixel shows a front. */
typedef struct
{
  IsoCell cell;
  int plane; /* Which of the three sides of a box. */
} Landing;

static Front
get_front (const IsoTiledScene *scene, const IsoTiledGuest *guest)
{
  const IsoSprite *sprite = iso_map_get_sprite (scene->map, guest->object.sprite);
  Front front = { scene->camera, guest->object.kind == ISO_OBJECT_BOX, sprite && !sprite->flat,
                  guest->object.position, guest->object.position };

  if (front.is_box)
    iso_object_get_extent (&guest->object, &front.min, &front.max);
  return front;
}

static Landing
land (const Front *self, gint64 x, gint64 y)
{
  IsoRay ray = iso_camera_get_ray (self->camera, (IsoScreenPoint){ x + 0.5, y + 0.5 });
  double to_x = (self->max.x - ray.origin.x) / ray.direction.x;
  double to_y = (self->max.y - ray.origin.y) / ray.direction.y;
  double height = self->max.z;
  int plane = 0;

  if (self->is_box && MIN (to_x, to_y) < height)
    {
      height = MIN (to_x, to_y);
      plane = to_x < to_y ? 1 : 2;
    }
  else if (!self->is_box && self->is_upright)
    height = MAX (height, (to_x + to_y) / 2);
  return (Landing){ iso_point_get_cell (iso_ray_at_height (ray, height + NUDGE)), plane };
}

/* Sets @cell to that of the pixel at @x, @y, and returns the end of the run of pixels from there to before
 * @end that share it. What one plane shows in one cell is convex, so the run can be found by halving. */
static gint64
find_run (const Front *self, gint64 x, gint64 y, gint64 end, IsoCell *cell)
{
  Landing first = land (self, x, y);

  end = MIN (end, x + (gint64) (self->camera.grid.tile_width * self->camera.scale));
  for (gint64 probe = end - 1; x + 1 < end; probe = x + (end - x) / 2)
    {
      Landing other = land (self, probe, y);

      *(other.plane == first.plane && iso_cell_equal (other.cell, first.cell) ? &x : &end) = probe;
    }
  *cell = first.cell;
  return x + 1;
}

/* The part of @strip that the front can touch. A long, thin box fills little of its bounds. */
static IsoScreenRect
narrow_strip (const Front *self, IsoScreenRect strip)
{
  IsoScreenPoint top = iso_camera_project (self->camera, (IsoPoint){ self->min.x, self->min.y, self->max.z });
  IsoScreenPoint bottom =
      iso_camera_project (self->camera, (IsoPoint){ self->max.x, self->max.y, self->min.z });
  double spread = (double) self->camera.grid.tile_width / self->camera.grid.tile_height;
  /* A box lies in the wedge below its top corner, and in the one above its bottom corner. */
  double below = (strip.y + strip.height - top.y + 1) * spread + 1,
         above = (bottom.y - strip.y + 1) * spread + 1;

  if (!self->is_box)
    return strip;
  return iso_screen_rect_intersect (
      strip, iso_screen_rect_round_out (
                 (IsoScreenPoint){ MAX (top.x - below, bottom.x - above), strip.y },
                 (IsoScreenPoint){ MIN (top.x + below, bottom.x + above), strip.y + strip.height }));
}

static IsoScreenRect
get_strip (const Front *front, IsoScreenRect bounds, gint64 y)
{
  return narrow_strip (
      front, (IsoScreenRect){ bounds.x, y, bounds.width, MIN (STRIP_HEIGHT, bounds.y + bounds.height - y) });
}

double
iso_tiled_slices_count_pixels (const IsoTiledScene *scene, const IsoTiledGuest *guest)
{
  Front front = get_front (scene, guest);
  IsoScreenRect bounds = guest->bounds, widest = get_strip (&front, bounds, bounds.y + bounds.height / 2);

  if (iso_screen_rect_is_empty (bounds))
    return 0;
  return (double) widest.width * bounds.height;
}

/* A plain, opaque box shows nothing but its edges' lines, which are at most a hundredth of a tile wide. */
static IsoCellBox
find_alike_cells (const IsoTiledScene *scene, const IsoTiledGuest *guest, const Front *front)
{
  const IsoMaterial *material = iso_map_get_material (scene->map, guest->object.material);
  IsoGrid grid = scene->camera.grid;
  int margin = 2
               + (int) (MAX (1, grid.tile_width / 100.0)
                        / MIN (MIN (grid.tile_width, grid.tile_height) / 2.0, grid.level_height));

  if (!front->is_box || guest->object.wireframe
      || (material && (material->sheet || iso_color_get_alpha (material->color) < 255)))
    return ISO_CELL_BOX_EMPTY;
  return (IsoCellBox){ iso_cell_offset (iso_point_get_cell (front->min), margin, margin, margin),
                       iso_cell_offset (iso_point_get_cell (front->max), -margin, -margin, -margin) };
}

static int
snap (int value, int min, int max)
{
  return value >= min && value <= max ? min : value;
}

IsoCell
iso_tiled_slices_find_twin (const IsoTiledGuest *guest, IsoCell cell)
{
  IsoCellBox alike = guest->alike;

  return (IsoCell){ snap (cell.x, alike.min.x, alike.max.x), snap (cell.y, alike.min.y, alike.max.y),
                    snap (cell.z, alike.min.z, alike.max.z) };
}

static void
search_strip (IsoTiledScene *scene, const IsoTiledGuest *guest, const Front *front, IsoScreenRect strip,
              IsoCells *cells)
{
  g_autoptr (IsoImage) image = iso_tiled_scene_draw (scene, &(IsoTiledIngredient){ guest }, 1, 0, strip);

  for (gint64 y = 0; y < strip.height; y++)
    for (gint64 x = 0; x < strip.width;)
      {
        IsoCell cell;

        if (iso_color_get_alpha (image->pixels[y * strip.width + x]) == 0)
          {
            x++;
            continue;
          }
        x = find_run (front, strip.x + x, strip.y + y, strip.x + strip.width, &cell) - strip.x;
        if (!iso_cells_get (cells, cell))
          iso_cells_set (cells, cell, 1);
      }
}

static void
append_cell (IsoCell cell, guint16 value, gpointer cells)
{
  g_array_append_val (cells, cell);
}

guint
iso_tiled_slices_count_least (IsoTiledScene *scene, const IsoTiledGuest *guest)
{
  Front front = get_front (scene, guest);
  IsoScreenRect bounds = guest->bounds;
  g_autoptr (IsoCells) cells = iso_cells_new ();

  if (front.is_box || iso_tiled_slices_count_pixels (scene, guest) < MIN_SAMPLED_PIXELS)
    return 0;
  for (gint64 y = bounds.y; y < bounds.y + bounds.height && iso_cells_count (cells) <= ISO_MAX_TILES;
       y += SAMPLE_STEP)
    search_strip (scene, guest, &front, (IsoScreenRect){ bounds.x, y, bounds.width, 1 }, cells);
  return iso_cells_count (cells);
}

gboolean
iso_tiled_slices_find (IsoTiledScene *scene, IsoTiledGuest *guest, IsoJob *job, GError **error)
{
  Front front = get_front (scene, guest);
  g_autoptr (IsoCells) cells = iso_cells_new ();

  for (gint64 y = guest->bounds.y; y < guest->bounds.y + guest->bounds.height; y += STRIP_HEIGHT)
    {
      IsoScreenRect strip = get_strip (&front, guest->bounds, y);

      if (!iso_job_advance (job, 0, error))
        return FALSE;
      if (!iso_screen_rect_is_empty (strip))
        search_strip (scene, guest, &front, strip, cells);
    }
  guest->cells = g_array_new (FALSE, FALSE, sizeof (IsoCell));
  guest->alike = find_alike_cells (scene, guest, &front);
  iso_cells_foreach (cells, ISO_CELL_BOX_WORLD, append_cell, guest->cells);
  return TRUE;
}

/* The way from the home of a slice's guest to its cell. */
static IsoPixel
locate_slice (const IsoTiledScene *scene, const IsoTiledIngredient *slice)
{
  IsoScreenPoint corner =
      iso_camera_project (scene->camera, (IsoPoint){ slice->offset.x, slice->offset.y, slice->offset.z });

  return (IsoPixel){ llround (corner.x), llround (corner.y) };
}

/* The bounds of its guest, measured from its cell. */
static IsoScreenRect
bound_slice (const IsoTiledScene *scene, const IsoTiledIngredient *slice)
{
  IsoPixel corner = locate_slice (scene, slice);
  IsoScreenRect bounds = slice->guest->bounds;

  return (IsoScreenRect){ bounds.x - corner.x, bounds.y - corner.y, bounds.width, bounds.height };
}

/* Adds @member to the subset of each pixel of @rect at which the guest shows in some other cell. */
static void
mark_strays (IsoTiledScene *scene, const IsoTiledIngredient *slice, IsoTiledSubset member, IsoScreenRect rect,
             IsoTiledSubset *strays)
{
  Front front = get_front (scene, slice->guest);
  IsoPixel corner = locate_slice (scene, slice);
  IsoScreenRect part = iso_screen_rect_intersect (rect, bound_slice (scene, slice));

  for (gint64 y = part.y; y < part.y + part.height; y++)
    for (gint64 x = part.x, end; x < part.x + part.width; x = end)
      {
        IsoCell cell;

        end = find_run (&front, corner.x + x, corner.y + y, corner.x + part.x + part.width, &cell) - corner.x;
        if (!iso_cell_equal (cell, slice->offset))
          for (; x < end; x++)
            strays[(y - rect.y) * rect.width + x - rect.x] |= member;
      }
}

/* The pixels of a tile from which the same guests stray. */
typedef struct
{
  IsoTiledSubset strays; /* It comes first, as the key. */
  IsoScreenRect bounds;
} Patch;

static guint
hash_subset (gconstpointer subset)
{
  return *(const IsoTiledSubset *) subset * 0x9e3779b97f4a7c15U >> 32;
}

/* A set of Patch, for @rect. */
static GHashTable *
find_patches (const IsoTiledSubset *strays, IsoScreenRect rect)
{
  GHashTable *patches = g_hash_table_new_full (hash_subset, g_int64_equal, g_free, NULL);

  for (gint64 y = 0; y < rect.height; y++, strays += rect.width)
    for (gint64 x = 0, end = 0; x < rect.width; x = end)
      {
        Patch *patch = g_hash_table_lookup (patches, &strays[x]);

        while (end < rect.width && strays[end] == strays[x])
          end++;
        if (!patch)
          g_hash_table_add (patches, patch = g_memdup2 (&(Patch){ strays[x] }, sizeof *patch));
        patch->bounds =
            iso_screen_rect_union (patch->bounds, (IsoScreenRect){ rect.x + x, rect.y + y, end - x, 1 });
      }
  return patches;
}

/* Leaving out the guests that are elsewhere keeps a crowded cell's many small patches cheap. */
static IsoImage *
draw_patch (IsoTiledScene *scene, const IsoTiledIngredient *ingredients, guint count, const Patch *patch)
{
  IsoTiledSubset left_out = patch->strays;

  for (guint i = 0; i < MIN (count, 64); i++)
    if (ingredients[i].guest && !iso_screen_rect_meets (bound_slice (scene, &ingredients[i]), patch->bounds))
      left_out |= (IsoTiledSubset) 1 << i;
  return iso_tiled_scene_draw (scene, ingredients, count, left_out, patch->bounds);
}

/* The renderer cannot clip to a cube. So each pixel is taken from a picture without the guests that are
 * outside the cube there. */
IsoImage *
iso_tiled_slices_draw_tile (IsoTiledScene *scene, const IsoTiledIngredient *ingredients, guint count,
                            IsoScreenRect rect)
{
  g_autofree IsoTiledSubset *strays = NULL;
  g_autoptr (GHashTable) patches = NULL;
  GHashTableIter iter;
  const Patch *patch;
  IsoImage *image;

  for (guint i = 0; i < MIN (count, 64); i++)
    if (ingredients[i].guest && !ingredients[i].whole && ingredients[i].guest->cells->len > 1)
      {
        strays = strays ? strays : g_new0 (IsoTiledSubset, rect.width * rect.height);
        mark_strays (scene, &ingredients[i], (IsoTiledSubset) 1 << i, rect, strays);
      }
  if (!strays)
    return iso_tiled_scene_draw (scene, ingredients, count, 0, rect);
  image = iso_image_new ((int) rect.width, (int) rect.height);
  patches = find_patches (strays, rect);
  for (g_hash_table_iter_init (&iter, patches); g_hash_table_iter_next (&iter, (gpointer *) &patch, NULL);)
    {
      g_autoptr (IsoImage) part = draw_patch (scene, ingredients, count, patch);
      gsize corner = (patch->bounds.y - rect.y) * rect.width + patch->bounds.x - rect.x;

      for (gsize y = 0; y < (gsize) part->height; y++)
        for (gsize x = 0; x < (gsize) part->width; x++)
          if (strays[corner + y * rect.width + x] == patch->strays)
            image->pixels[corner + y * rect.width + x] = part->pixels[y * part->width + x];
    }
  return image;
}
