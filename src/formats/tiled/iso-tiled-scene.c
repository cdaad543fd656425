#include "iso-tiled-scene.h"

#include "iso-transfer.h"
#include <math.h>

/* A surface on the border of two cells goes to the nearer, where it can still cover that cell's faces. */
#define NUDGE 1e-7

/* A set of ingredients, by their places. Only the first 64 can be in one. */
typedef guint64 Subset;

IsoScreenRect
iso_tiled_scene_get_cube_rect (const IsoTiledScene *self)
{
  IsoGrid grid = self->camera.grid;
  int scale = (int) self->camera.scale;

  return (IsoScreenRect){ -grid.tile_width * scale / 2, -grid.level_height * scale, grid.tile_width * scale,
                          (grid.tile_height + grid.level_height) * scale };
}

/* Each ingredient gets a layer to itself. */
static guint
add_layer (IsoTiledScene *self, IsoDraft *draft, IsoTiledLook look)
{
  IsoLayer layer = ISO_LAYER_INIT ("");

  layer.lowered = look.lowered;
  layer.over = look.over;
  if (look.layer != ISO_TILED_OWN_LAYER)
    {
      layer.opacity = iso_map_get_layer (self->map, look.layer)->opacity;
      layer.tint = iso_map_get_layer (self->map, look.layer)->tint;
    }
  return iso_draft_add_layer (draft, &layer);
}

static void
add_tile (IsoTiledScene *self, IsoDraft *draft, IsoTransfer *transfer, const IsoTiledIngredient *ingredient)
{
  const IsoTile *source = iso_map_get_tile (self->map, ingredient->number);
  IsoTile tile = { .faces = source->faces & ~ingredient->hidden_faces,
                   .material = iso_transfer_material (transfer, source->material),
                   .ramp_sides = iso_transfer_material (transfer, source->ramp_sides) };

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    tile.face_materials[face] = iso_transfer_material (transfer, source->face_materials[face]);
  /* Elsewhere the sprite is a guest. */
  if (ingredient->look.over)
    {
      tile.sprite = iso_transfer_sprite (transfer, source->sprite);
      tile.sprite_orientation = source->sprite_orientation;
    }
  iso_draft_put_tile (draft, add_layer (self, draft, ingredient->look), (IsoCell){ 0 }, &tile);
}

static void
add_guest (IsoTiledScene *self, IsoDraft *draft, IsoTransfer *transfer, const IsoTiledIngredient *ingredient)
{
  const IsoTiledGuest *guest = ingredient->guest;
  IsoCell home = { -ingredient->offset.x, -ingredient->offset.y, -ingredient->offset.z };
  IsoObject object = guest->object;
  guint layer = add_layer (self, draft, guest->look);

  object.sprite = iso_transfer_sprite (transfer, object.sprite);
  object.material = iso_transfer_material (transfer, object.material);
  if (guest->of_tile)
    {
      iso_draft_put_tile (
          draft, layer, home,
          &(IsoTile){ .sprite = object.sprite, .sprite_orientation = object.sprite_orientation });
      return;
    }
  object.position =
      (IsoPoint){ object.position.x + home.x, object.position.y + home.y, object.position.z + home.z };
  if (object.kind == ISO_OBJECT_SPRITE)
    object.layer = iso_map_get_layer (iso_draft_get_map (draft), layer)->id;
  iso_draft_add_object (draft, &object);
}

static gboolean
subset_has (Subset subset, guint index)
{
  return index < 64 && (subset >> index) & 1;
}

/* A small map of its own keeps the cost of a tile apart from the size of the map. */
static IsoMap *
build (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count, Subset left_out)
{
  g_autoptr (IsoMap) empty = iso_map_new (self->camera.grid);
  g_autoptr (IsoDraft) draft = iso_draft_new (empty);
  g_autoptr (IsoTransfer) transfer = iso_transfer_new (self->map, draft);
  IsoMap *map;

  for (guint i = 0; i < MIN (count, ISO_MAX_LAYERS); i++)
    if (!ingredients[i].undrawn && !subset_has (left_out, i))
      (ingredients[i].guest ? add_guest : add_tile) (self, draft, transfer, &ingredients[i]);
  map = iso_draft_commit (draft, NULL);
  return map ? map : g_steal_pointer (&empty);
}

static IsoView
get_view (const IsoTiledScene *self)
{
  IsoView view = ISO_VIEW_INIT (self->camera.grid);

  view.camera = self->camera;
  return view;
}

static IsoImage *
draw (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count, Subset left_out,
      IsoScreenRect rect)
{
  g_autoptr (IsoMap) map = build (self, ingredients, count, left_out);
  IsoView view = get_view (self);

  return iso_renderer_draw_image (self->renderer, map, &view, rect);
}

IsoScreenRect
iso_tiled_scene_measure (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count)
{
  g_autoptr (IsoMap) map = build (self, ingredients, count, 0);
  IsoView view = get_view (self);

  return iso_renderer_estimate_bounds (self->renderer, map, &view);
}

/* The height at which @ray meets the front of @guest. */
static double
find_height (const IsoTiledScene *self, const IsoTiledGuest *guest, IsoRay ray)
{
  const IsoSprite *sprite = iso_map_get_sprite (self->map, guest->object.sprite);
  IsoPoint foot = guest->object.position, min, max;

  if (guest->object.kind == ISO_OBJECT_BOX)
    {
      iso_object_get_extent (&guest->object, &min, &max);
      return MIN (max.z,
                  MIN ((max.x - ray.origin.x) / ray.direction.x, (max.y - ray.origin.y) / ray.direction.y));
    }
  if (!sprite || sprite->flat)
    return foot.z;
  return MAX (foot.z, (foot.x + foot.y - ray.origin.x - ray.origin.y) / (ray.direction.x + ray.direction.y));
}

/* The cell in which @guest would show at @pixel. Both are measured from its home. */
static IsoCell
find_cell (const IsoTiledScene *self, const IsoTiledGuest *guest, IsoPixel pixel)
{
  IsoRay ray = iso_camera_get_ray (self->camera, (IsoScreenPoint){ pixel.x + 0.5, pixel.y + 0.5 });

  return iso_point_get_cell (iso_ray_at_height (ray, find_height (self, guest, ray) + NUDGE));
}

static void
append_cell (IsoCell cell, guint16 value, gpointer cells)
{
  g_array_append_val (cells, cell);
}

void
iso_tiled_scene_slice (IsoTiledScene *self, IsoTiledGuest *guest)
{
  IsoScreenRect rect = guest->bounds;
  g_autoptr (IsoImage) image = draw (self, &(IsoTiledIngredient){ guest }, 1, 0, rect);
  g_autoptr (IsoCells) cells = iso_cells_new ();
  IsoCell last = { G_MAXINT };

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      if (iso_color_get_alpha (image->pixels[(gsize) y * image->width + x]))
        {
          IsoCell cell = find_cell (self, guest, (IsoPixel){ rect.x + x, rect.y + y });

          if (!iso_cell_equal (cell, last))
            iso_cells_set (cells, cell, 1);
          last = cell;
        }
  iso_cells_foreach (cells, ISO_CELL_BOX_WORLD, append_cell, guest->cells);
}

/* Adds @member to the subset of each pixel of @rect at which the guest shows in some other cell. */
static void
mark_strays (IsoTiledScene *self, const IsoTiledIngredient *ingredient, Subset member, IsoScreenRect rect,
             Subset *strays)
{
  IsoCell offset = ingredient->offset;
  IsoScreenPoint corner = iso_camera_project (self->camera, (IsoPoint){ offset.x, offset.y, offset.z });
  IsoScreenRect from_home = { rect.x + llround (corner.x), rect.y + llround (corner.y), rect.width,
                              rect.height };
  IsoScreenRect part = iso_screen_rect_intersect (from_home, ingredient->guest->bounds);

  for (gint64 y = part.y; y < part.y + part.height; y++)
    for (gint64 x = part.x; x < part.x + part.width; x++)
      if (!iso_cell_equal (find_cell (self, ingredient->guest, (IsoPixel){ x, y }), offset))
        strays[(y - from_home.y) * rect.width + x - from_home.x] |= member;
}

/* The renderer cannot clip to a cube. So each pixel is taken from a picture without the guests that are
 * outside the cube there, of which a tile needs only a few. */
IsoImage *
iso_tiled_scene_draw (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count,
                      IsoScreenRect rect)
{
  IsoImage *image = draw (self, ingredients, count, 0, rect);
  gsize n_pixels = rect.width * rect.height;
  g_autofree Subset *strays = NULL;

  for (guint i = 0; i < MIN (count, 64); i++)
    if (ingredients[i].guest && !ingredients[i].whole && ingredients[i].guest->cells->len > 1)
      {
        strays = strays ? strays : g_new0 (Subset, n_pixels);
        mark_strays (self, &ingredients[i], (Subset) 1 << i, rect, strays);
      }
  for (gsize first = 0; strays && first < n_pixels; first++)
    if (strays[first])
      {
        Subset left_out = strays[first];
        g_autoptr (IsoImage) variant = draw (self, ingredients, count, left_out, rect);

        for (gsize i = first; i < n_pixels; i++)
          if (strays[i] == left_out)
            {
              image->pixels[i] = variant->pixels[i];
              strays[i] = 0;
            }
      }
  return image;
}
