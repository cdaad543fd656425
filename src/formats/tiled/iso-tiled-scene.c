#include "iso-tiled-scene.h"

#include <math.h>

/* Past this many sheets, materials or sprites the art starts afresh, as each drawing pays for all of it. */
#define MAX_ART_RECORDS 256
/* The renderer copies the whole of a picture to draw any of it. So one that is larger than this, and this
 * many times the part that shows, is cropped first. */
#define MAX_UNCROPPED_PIXELS (256 * 256)
#define CROP_GAIN 16

static void
drop_art (IsoTiledScene *self)
{
  g_clear_pointer (&self->transfer, iso_transfer_free);
  g_clear_pointer (&self->art, iso_draft_free);
}

void
iso_tiled_scene_release (IsoTiledScene *self)
{
  drop_art (self);
  iso_renderer_free (self->renderer);
}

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

/* These two give what an ingredient puts in the small map, and add the art that it needs. */
static IsoTile
bring_tile (IsoTiledScene *self, const IsoTiledIngredient *ingredient)
{
  IsoTile tile = *iso_map_get_tile (self->map, ingredient->number);

  iso_tile_detach (&tile);
  tile.properties = tile.extras = NULL;
  tile.faces &= ~ingredient->hidden_faces;
  /* Elsewhere the sprite is a guest. */
  if (!ingredient->look.over)
    tile.sprite = 0;
  iso_transfer_references (self->transfer, ISO_TABLE_TILES, &tile);
  return tile;
}

static IsoObject
bring_object (IsoTiledScene *self, const IsoTiledIngredient *ingredient)
{
  IsoObject object = ingredient->guest->object;

  iso_transfer_references (self->transfer, ISO_TABLE_OBJECTS, &object);
  object.position.x -= ingredient->offset.x;
  object.position.y -= ingredient->offset.y;
  object.position.z -= ingredient->offset.z;
  return object;
}

static gboolean
is_in_its_image (const IsoMap *map, const IsoPicture *picture)
{
  const IsoSheet *sheet = iso_map_get_sheet (map, picture->sheet);
  g_autoptr (IsoImage) image = sheet ? iso_image_file_dup_image (sheet->file) : NULL;

  return image && picture->rect.x + picture->rect.width <= image->width
         && picture->rect.y + picture->rect.height <= image->height;
}

/* The part of a flipped picture of @size that can show in @rect, with a texel to spare. */
static IsoScreenRect
find_shown_texels (IsoTiledScene *self, const IsoObject *object, const IsoSprite *sprite,
                   const IsoPicture *picture, IsoScreenRect size, IsoScreenRect rect)
{
  IsoScreenPoint at = iso_camera_project (self->camera, object->position);
  double own = sprite->tile_width > 0 ? (double) self->camera.grid.tile_width / sprite->tile_width : 1;
  double zoom_x = self->camera.scale * (object->picture_width > 0 ? object->picture_width / size.width : own);
  double zoom_y =
      self->camera.scale * (object->picture_height > 0 ? object->picture_height / size.height : own);
  double left = object->sprite_orientation.mirrored ? at.x - rect.x - rect.width : rect.x - at.x;
  IsoScreenPoint min = { picture->anchor_x + left / zoom_x - 1,
                         picture->anchor_y + (rect.y - at.y) / zoom_y - 1 };
  IsoScreenPoint max = { min.x + rect.width / zoom_x + 2, min.y + rect.height / zoom_y + 2 };

  return iso_screen_rect_intersect (size, iso_screen_rect_round_out (min, max));
}

static IsoPicture
crop_picture (IsoPicture picture, IsoScreenRect size, IsoScreenRect part)
{
  int x = (int) (picture.flips & ISO_FLIP_HORIZONTAL ? size.width - part.x - part.width : part.x);
  int y = (int) (picture.flips & ISO_FLIP_VERTICAL ? size.height - part.y - part.height : part.y);
  IsoImageRect whole = picture.rect;

  picture.rect = picture.flips & ISO_FLIP_DIAGONAL
                     ? (IsoImageRect){ whole.x + y, whole.y + x, (int) part.height, (int) part.width }
                     : (IsoImageRect){ whole.x + x, whole.y + y, (int) part.width, (int) part.height };
  picture.anchor_x -= part.x;
  picture.anchor_y -= part.y;
  return picture;
}

/* Gives @object a sprite that draws the same in @rect, from less of its image, where that pays. It does not
 * for a picture that is much shrunk, of which the renderer's one copy serves many tiles. */
static void
crop_sprite (IsoTiledScene *self, IsoDraft *draft, IsoObject *object, gboolean lowered, IsoScreenRect rect)
{
  const IsoMap *map = iso_draft_get_map (draft);
  const IsoSprite *sprite = iso_map_get_sprite (map, object->sprite);
  gboolean is_low = lowered && sprite->low.sheet;
  const IsoPicture *picture =
      is_low ? &sprite->low : iso_sprite_get_picture (sprite, object->sprite_orientation.turn);
  IsoScreenRect size = { 0, 0, iso_picture_get_size (picture).width, iso_picture_get_size (picture).height };
  IsoSprite cropped = { .name = "", .flat = sprite->flat, .tile_width = sprite->tile_width };
  IsoScreenRect part;

  if (size.width * size.height <= MAX_UNCROPPED_PIXELS || !is_in_its_image (map, picture))
    return;
  part = find_shown_texels (self, object, sprite, picture, size, rect);
  if (iso_screen_rect_is_empty (part) || part.width * part.height * CROP_GAIN > size.width * size.height
      || part.width * part.height > rect.width * rect.height * CROP_GAIN)
    return;
  cropped.pictures[0] = crop_picture (*picture, size, part);
  if (is_low)
    cropped.low = cropped.pictures[0];
  object->picture_width *= (double) part.width / size.width;
  object->picture_height *= (double) part.height / size.height;
  object->sprite = iso_draft_add_sprite (draft, &cropped);
}

static void
add_guest (IsoTiledScene *self, IsoDraft *draft, const IsoTiledIngredient *ingredient,
           const IsoScreenRect *rect)
{
  const IsoTiledGuest *guest = ingredient->guest;
  IsoCell home = { -ingredient->offset.x, -ingredient->offset.y, -ingredient->offset.z };
  IsoObject object = bring_object (self, ingredient);
  guint layer = add_layer (self, draft, guest->look);

  if (rect && object.kind == ISO_OBJECT_SPRITE && object.sprite)
    crop_sprite (self, draft, &object, guest->look.lowered, *rect);
  if (guest->of_tile)
    {
      iso_draft_put_tile (
          draft, layer, home,
          &(IsoTile){ .sprite = object.sprite, .sprite_orientation = object.sprite_orientation });
      return;
    }
  if (object.kind == ISO_OBJECT_SPRITE)
    object.layer = iso_map_get_layer (iso_draft_get_map (draft), layer)->id;
  iso_draft_add_object (draft, &object);
}

/* A map of nothing but art, among it that of @ingredients. */
static IsoMap *
gather_art (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count)
{
  for (IsoTableKind table = 0; self->art && table < ISO_TABLE_TILES; table++)
    if (iso_map_count_records (iso_draft_get_map (self->art), table) > MAX_ART_RECORDS)
      drop_art (self);
  if (!self->art)
    {
      g_autoptr (IsoMap) empty = iso_map_new (self->camera.grid);

      self->art = iso_draft_new (empty);
      self->transfer = iso_transfer_new (self->map, self->art);
    }
  for (guint i = 0; i < count; i++)
    if (ingredients[i].guest)
      bring_object (self, &ingredients[i]);
    else
      bring_tile (self, &ingredients[i]);
  return iso_draft_commit (self->art, NULL);
}

/* A small map of its own keeps the cost of a tile apart from the size of the map. Unless @rect is NULL, the
 * map is right only there. */
static IsoMap *
build (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count, IsoTiledSubset left_out,
       const IsoScreenRect *rect)
{
  g_autoptr (IsoMap) art = gather_art (self, ingredients, MIN (count, ISO_MAX_LAYERS));
  g_autoptr (IsoDraft) draft = iso_draft_new (art);
  IsoMap *map;

  for (guint i = 0; i < MIN (count, ISO_MAX_LAYERS); i++)
    {
      IsoTile tile;

      if (ingredients[i].undrawn || (i < 64 && (left_out >> i) & 1))
        continue;
      if (ingredients[i].guest)
        {
          add_guest (self, draft, &ingredients[i], rect);
          continue;
        }
      tile = bring_tile (self, &ingredients[i]);
      iso_draft_put_tile (draft, add_layer (self, draft, ingredients[i].look), (IsoCell){ 0 }, &tile);
    }
  map = iso_draft_commit (draft, NULL);
  return map ? map : g_steal_pointer (&art);
}

static IsoView
get_view (const IsoTiledScene *self)
{
  IsoView view = ISO_VIEW_INIT (self->camera.grid);

  view.camera = self->camera;
  return view;
}

IsoImage *
iso_tiled_scene_draw (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count,
                      IsoTiledSubset left_out, IsoScreenRect rect)
{
  g_autoptr (IsoMap) map = build (self, ingredients, count, left_out, &rect);
  IsoView view = get_view (self);

  return iso_renderer_draw_image (self->renderer, map, &view, rect);
}

IsoScreenRect
iso_tiled_scene_measure (IsoTiledScene *self, const IsoTiledIngredient *ingredients, guint count)
{
  g_autoptr (IsoMap) map = build (self, ingredients, count, 0, NULL);
  IsoView view = get_view (self);

  return iso_renderer_estimate_bounds (self->renderer, map, &view);
}
