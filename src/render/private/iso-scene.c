#include "iso-scene.h"

#include <math.h>

#define LOW_POSE 4
#define STAND_IN_WIDTH 0.4
#define STAND_IN_HEIGHT 0.8

static IsoScreenRect
place_extent (const IsoScene *self, IsoScreenRect extent, IsoPoint position)
{
  return iso_screen_rect_sweep (extent, iso_camera_bound_extent (self->lattice.camera, position, position));
}

void
iso_shown_sprite_locate (const IsoShownSprite *self, IsoScreenRect texels, IsoScreenPoint *min,
                         IsoScreenPoint *max)
{
  double left = (texels.x - self->picture->anchor_x) * self->zoom.x,
         right = left + texels.width * self->zoom.x;

  *min = (IsoScreenPoint){ MIN (left, right), (texels.y - self->picture->anchor_y) * self->zoom.y };
  *max = (IsoScreenPoint){ MAX (left, right), min->y + texels.height * self->zoom.y };
}

static void
measure_extent (IsoShownSprite *shown)
{
  IsoScreenPoint min, max;

  iso_shown_sprite_locate (shown, shown->texels, &min, &max);
  shown->extent = iso_screen_rect_round_out (min, max);
}

static IsoShownSprite
show_sprite (const IsoScene *self, IsoSpriteId id, IsoOrientation orientation, gboolean lowered)
{
  const IsoSprite *sprite = iso_map_get_sprite (self->map, id);
  IsoCamera camera = self->lattice.camera;
  IsoOrientation seen = iso_orientation_then (orientation, iso_orientation_from_turns (camera.turn));
  IsoShownSprite shown = { id, .tint = ISO_COLOR_WHITE };
  double zoom = camera.scale;

  if (!sprite)
    return shown;
  shown.pose = lowered && sprite->low.sheet ? LOW_POSE : sprite->pictures[seen.turn].sheet ? seen.turn : 0;
  shown.picture = shown.pose == LOW_POSE ? &sprite->low : &sprite->pictures[shown.pose];
  if (!shown.picture->sheet)
    return (IsoShownSprite){ 0 };
  if (sprite->tile_width > 0)
    zoom *= (double) camera.grid.tile_width / sprite->tile_width;
  shown.texels.width = iso_picture_get_size (shown.picture).width;
  shown.texels.height = iso_picture_get_size (shown.picture).height;
  shown.flat = sprite->flat;
  shown.cropped = lowered && shown.pose != LOW_POSE;
  shown.zoom = (IsoScreenPoint){ seen.mirrored ? -zoom : zoom, zoom };
  measure_extent (&shown);
  return shown;
}

IsoShownSprite
iso_scene_show_sprite (const IsoScene *self, IsoSpriteId id, IsoOrientation orientation, int layer)
{
  IsoShownSprite shown = show_sprite (self, id, orientation, layer >= 0 && self->layers[layer].lowered);

  if (layer >= 0)
    shown.tint = self->layers[layer].tint;
  return shown;
}

IsoShownSprite
iso_scene_show_object (const IsoScene *self, const IsoObject *object)
{
  IsoShownSprite shown = iso_scene_show_sprite (self, object->sprite, object->sprite_orientation,
                                                iso_map_find_layer (self->map, object->layer));

  if (!shown.picture)
    return shown;
  if (object->picture_width > 0 && shown.texels.width > 0)
    shown.zoom.x =
        copysign (object->picture_width * self->lattice.camera.scale / shown.texels.width, shown.zoom.x);
  if (object->picture_height > 0 && shown.texels.height > 0)
    shown.zoom.y = object->picture_height * self->lattice.camera.scale / shown.texels.height;
  measure_extent (&shown);
  return shown;
}

IsoShownSprite
iso_scene_show_figure (const IsoScene *self, const IsoFigure *figure)
{
  IsoShownSprite shown = show_sprite (self, figure->sprite,
                                      iso_orientation_from_turns ((int) figure->facing - ISO_SIDE_SE), FALSE);

  if (shown.picture)
    shown.frame = figure->frame % MAX (1, iso_map_get_sprite (self->map, figure->sprite)->n_frames);
  return shown;
}

IsoObject
iso_figure_get_stand_in (const IsoFigure *self)
{
  return (IsoObject){ .kind = ISO_OBJECT_BOX,
                      .position = { self->position.x - STAND_IN_WIDTH / 2,
                                    self->position.y - STAND_IN_WIDTH / 2, self->position.z },
                      .size = { STAND_IN_WIDTH, STAND_IN_WIDTH, STAND_IN_HEIGHT } };
}

static void
measure_tiles (IsoScene *self)
{
  IsoPoint foot = iso_cell_get_foot ((IsoCell){ 0 });

  self->foot = iso_camera_bound_extent (self->lattice.unturned, foot, foot);
  self->cell_extent = self->tile_extent = iso_camera_bound_cells (self->lattice.unturned, (IsoCellBox){ 0 });
  self->has_sprites = FALSE;
  for (guint32 number = iso_map_get_last_id (self->map, ISO_TABLE_TILES); number > 0; number--)
    {
      const IsoTile *tile = iso_map_get_tile (self->map, number);

      for (int lowered = FALSE; tile && tile->sprite && lowered <= TRUE; lowered++)
        {
          IsoScreenRect extent = show_sprite (self, tile->sprite, tile->sprite_orientation, lowered).extent;

          self->tile_extent =
              iso_screen_rect_union (self->tile_extent, iso_screen_rect_sweep (extent, self->foot));
          self->has_sprites = TRUE;
        }
    }
}

static void
list_layers (IsoScene *self)
{
  double scale = self->lattice.camera.scale;

  self->n_layers = iso_map_get_n_layers (self->map);
  self->layers = g_renew (IsoSceneLayer, self->layers, self->n_layers);
  for (guint i = 0; i < self->n_layers; i++)
    {
      const IsoLayer *layer = iso_map_get_layer (self->map, i);
      IsoColor alpha = (IsoColor) lround (iso_color_get_alpha (layer->tint) * layer->opacity);

      self->layers[i] = (IsoSceneLayer){
        .cells = layer->visible && alpha > 0 ? iso_map_get_cells (self->map, i) : NULL,
        .offset = iso_screen_point_get_pixel (
            (IsoScreenPoint){ layer->offset_x * scale + 0.5, layer->offset_y * scale + 0.5 }),
        .tint = (layer->tint & 0xffffff) | alpha << 24,
        .lowered = layer->lowered && !self->view.ignore_lowering,
        .over = layer->over,
      };
    }
}

/* Returns whether any sheet holds another image than it did. */
static gboolean
follow_images (IsoScene *self, const IsoMap *map)
{
  guint n_sheets = iso_map_get_last_id (map, ISO_TABLE_SHEETS);
  gboolean changed = FALSE;

  if (!self->images)
    self->images = g_ptr_array_new_with_free_func ((GDestroyNotify) iso_image_unref);
  g_ptr_array_set_size (self->images, (int) n_sheets);
  for (guint i = 0; i < n_sheets; i++)
    {
      const IsoSheet *sheet = iso_map_get_sheet (map, i + 1);
      IsoImage *image = sheet && sheet->file ? iso_image_file_dup_image (sheet->file) : NULL;

      changed |= image != self->images->pdata[i];
      iso_image_unref (self->images->pdata[i]);
      self->images->pdata[i] = image;
    }
  return changed;
}

static gboolean
keeps_art (const IsoScene *self, const IsoMap *map, const IsoView *view)
{
  return self->map && iso_camera_equal (self->view.camera, view->camera) && self->view.flat == view->flat
         && self->view.grid_color == view->grid_color
         && !iso_map_next_change (self->map, map, ISO_TABLE_SHEETS, 0)
         && !iso_map_next_change (self->map, map, ISO_TABLE_MATERIALS, 0)
         && !iso_map_next_change (self->map, map, ISO_TABLE_SPRITES, 0);
}

gboolean
iso_scene_has_same_art (const IsoScene *self, const IsoScene *other)
{
  gboolean same = keeps_art (self, other->map, &other->view) && self->images->len == other->images->len;

  for (guint i = 0; same && i < self->images->len; i++)
    same = self->images->pdata[i] == other->images->pdata[i];
  return same;
}

void
iso_scene_set (IsoScene *self, const IsoMap *map, const IsoView *view)
{
  g_autoptr (IsoMap) old = self->map;
  gboolean art_changed = follow_images (self, map) || !keeps_art (self, map, view);
  gboolean tiles_changed = art_changed || iso_map_next_change (old, map, ISO_TABLE_TILES, 0);

  self->map = iso_map_ref (map);
  self->view = *view;
  self->lattice = iso_lattice_for_camera (view->camera);
  self->art_version += art_changed;
  self->tiles_version += tiles_changed;
  list_layers (self);
  if (tiles_changed)
    measure_tiles (self);
  if (!self->objects)
    self->objects = g_array_new (FALSE, FALSE, sizeof (IsoSceneObject));
}

void
iso_scene_release (IsoScene *self)
{
  g_clear_pointer (&self->map, iso_map_unref);
  g_clear_pointer (&self->objects, g_array_unref);
  g_clear_pointer (&self->images, g_ptr_array_unref);
  g_free (self->layers);
}

static int
get_highest_level (const IsoScene *self)
{
  return self->view.fade_above ? ISO_MAX_Z : self->view.max_level;
}

IsoScreenRect
iso_scene_bound_cells (const IsoScene *self, guint layer, IsoCellBox box)
{
  const IsoLattice *lattice = &self->lattice;
  IsoPixel offset = self->layers[layer].offset;
  IsoCellBox turned;
  gint64 left, right, top, bottom;

  box.min.z = MAX (box.min.z, self->view.min_level);
  box.max.z = MIN (box.max.z, get_highest_level (self));
  if (!self->layers[layer].cells || iso_cell_box_is_empty (box))
    return (IsoScreenRect){ 0 };
  turned = lattice->camera.turn ? iso_cell_box_orient (box, iso_orientation_from_turns (lattice->camera.turn))
                                : box;
  left = (turned.min.x - turned.max.y) * lattice->half_width >> lattice->shift;
  right = (turned.max.x - turned.min.y) * lattice->half_width >> lattice->shift;
  top = ((turned.min.x + turned.min.y) * lattice->half_height - turned.max.z * lattice->level_height)
        >> lattice->shift;
  bottom = ((turned.max.x + turned.max.y) * lattice->half_height - turned.min.z * lattice->level_height)
           >> lattice->shift;
  return iso_screen_rect_sweep (self->tile_extent, (IsoScreenRect){ left + offset.x, top + offset.y,
                                                                    right - left + 1, bottom - top + 1 });
}

static void
hide_what_is_above (const IsoChunk *lower, gpointer shown)
{
  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    ((guint16 *) shown)[y] &= ~lower->filled[y];
}

void
iso_scene_find_shown_cells (const IsoScene *self, guint layer, const IsoChunk *chunk,
                            guint16 shown[ISO_CHUNK_SIZE])
{
  const IsoChunk *mask = self->view.mask ? iso_cells_get_chunk (self->view.mask, chunk->origin) : chunk;
  IsoCellBox beneath = iso_chunk_box (iso_cell_offset (chunk->origin, 0, 0, -1));

  for (int y = 0; y < ISO_CHUNK_SIZE; y++)
    shown[y] = mask ? chunk->filled[y] & mask->filled[y] : 0;
  beneath.min.z = ISO_MIN_Z;
  if (self->layers[layer].lowered)
    iso_cells_foreach_chunk (self->layers[layer].cells, beneath, hide_what_is_above, shown);
}

static IsoScreenRect
bound_box (const IsoScene *self, const IsoObject *box, IsoPoint position)
{
  IsoObject moved = { .position = position, .size = box->size };
  IsoPoint min, max;
  IsoScreenRect rect;

  iso_object_get_extent (&moved, &min, &max);
  rect = iso_camera_bound_extent (self->lattice.camera, min, max);
  return (IsoScreenRect){ rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2 };
}

IsoSceneObject
iso_scene_place_object (const IsoScene *self, IsoObjectId id, guint *next_moved)
{
  const IsoView *view = &self->view;
  const IsoObject *object = iso_map_get_object (self->map, id);
  IsoSceneObject placed = { id, object, .layer = -1 };
  IsoPixel offset;

  if (!object || (object->kind != ISO_OBJECT_BOX && object->kind != ISO_OBJECT_SPRITE))
    return placed;
  while (*next_moved < view->n_moved && view->moved[*next_moved].id < id)
    ++*next_moved;
  placed.position = *next_moved < view->n_moved && view->moved[*next_moved].id == id
                        ? view->moved[*next_moved].position
                        : object->position;
  if (object->kind == ISO_OBJECT_BOX)
    {
      placed.rect = bound_box (self, object, placed.position);
      return placed;
    }
  placed.layer = iso_map_find_layer (self->map, object->layer);
  offset = placed.layer >= 0 ? self->layers[placed.layer].offset : (IsoPixel){ 0 };
  if (placed.layer < 0 || self->layers[placed.layer].cells)
    placed.rect = iso_screen_rect_sweep (
        place_extent (self, iso_scene_show_object (self, object).extent, placed.position),
        (IsoScreenRect){ offset.x, offset.y });
  return placed;
}

IsoScreenRect
iso_scene_bound_figure (const IsoScene *self, const IsoFigure *figure)
{
  IsoObject stand_in = iso_figure_get_stand_in (figure);

  return iso_screen_rect_union (
      bound_box (self, &stand_in, stand_in.position),
      place_extent (self, iso_scene_show_figure (self, figure).extent, figure->position));
}

/* Sets its level, and tells whether the view shows it. */
static gboolean
find_level (const IsoScene *self, IsoSceneObject *placed)
{
  IsoPoint position = placed->position, size = placed->object->size;
  IsoCell cell = iso_point_get_cell (
      (IsoPoint){ position.x + size.x / 2, position.y + size.y / 2, position.z + MIN (0, size.z) });

  placed->level = cell.z = CLAMP (cell.z, ISO_MIN_Z, ISO_MAX_Z);
  return cell.z >= self->view.min_level && cell.z <= get_highest_level (self)
         && (!self->view.mask || iso_cells_get (self->view.mask, cell));
}

void
iso_scene_gather_objects (IsoScene *self, IsoScreenRect within)
{
  guint next_moved = 0;

  g_array_set_size (self->objects, 0);
  for (IsoObjectId id = 1, last = iso_map_get_last_id (self->map, ISO_TABLE_OBJECTS); id <= last; id++)
    {
      IsoSceneObject placed = iso_scene_place_object (self, id, &next_moved);

      if (iso_screen_rect_meets (placed.rect, within) && find_level (self, &placed))
        g_array_append_val (self->objects, placed);
    }
}

typedef struct
{
  const IsoScene *scene;
  guint layer;
  IsoScreenRect within, found, latest;
} Search;

static gboolean
could_widen (IsoCellBox bounds, gpointer data)
{
  Search *search = data;

  search->latest = iso_screen_rect_intersect (iso_scene_bound_cells (search->scene, search->layer, bounds),
                                              search->within);
  return !iso_screen_rect_holds (search->found, search->latest);
}

static void
widen (const IsoChunk *chunk, gpointer data)
{
  Search *search = data;

  if (!search->scene->view.mask || iso_cells_get_chunk (search->scene->view.mask, chunk->origin))
    search->found = iso_screen_rect_union (search->found, search->latest);
}

IsoScreenRect
iso_scene_bound_all (const IsoScene *self, IsoScreenRect rect)
{
  Search search = { self, 0, rect };

  for (; search.layer < self->n_layers; search.layer++)
    if (self->layers[search.layer].cells)
      iso_cells_visit (self->layers[search.layer].cells, could_widen, widen, &search);
  for (guint i = 0; i < self->objects->len; i++)
    search.found = iso_screen_rect_union (
        search.found,
        iso_screen_rect_intersect (g_array_index (self->objects, IsoSceneObject, i).rect, rect));
  return search.found;
}
