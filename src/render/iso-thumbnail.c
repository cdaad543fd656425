#include "iso-thumbnail.h"

#include "iso-draft.h"
#include <math.h>

/* Small things are enlarged no further than this. */
#define MAX_SCALE 8.0

struct IsoThumbnail
{
  IsoMap *map;
  IsoView view;
  IsoScreenRect rect;
  GBytes *pixels;
};

static IsoScreenRect
find_frame (IsoRenderer *renderer, const IsoMap *map, const IsoView *view, IsoCellBox cells)
{
  IsoScreenRect block = iso_camera_bound_cells (view->camera, cells);
  const IsoTile *tile = iso_cell_box_is_empty (cells) ? NULL : iso_map_get_tile_at (map, 0, cells.min);

  /* Only a sprite reaches out of its cell. */
  return tile && !tile->sprite
             ? block
             : iso_screen_rect_union (block, iso_renderer_find_bounds (renderer, map, view));
}

/* Fits what @map shows, and the block of @cells whether it is filled or not. */
static IsoThumbnail *
draw_fitted (const IsoMap *map, IsoCellBox cells, int turn, int size)
{
  g_autoptr (IsoRenderer) renderer = iso_renderer_new ();
  IsoThumbnail *self = g_new0 (IsoThumbnail, 1);
  guint32 *pixels = g_new (guint32, (gsize) size * size);
  IsoCamera *camera = &self->view.camera;
  IsoScreenRect frame;

  self->map = iso_map_ref (map);
  self->view = ISO_VIEW_INIT (iso_map_get_grid (map));
  camera->turn = turn;
  frame = find_frame (renderer, map, &self->view, cells);
  camera->scale = iso_camera_snap_scale (
      camera->grid, MIN (MAX_SCALE, (double) size / MAX (1, MAX (frame.width, frame.height))));
  self->rect =
      (IsoScreenRect){ llround ((frame.x + frame.width / 2.0) * camera->scale - size / 2.0),
                       llround ((frame.y + frame.height / 2.0) * camera->scale - size / 2.0), size, size };
  iso_renderer_draw (renderer, map, &self->view, self->rect, pixels, size);
  self->pixels = g_bytes_new_take (pixels, (gsize) size * size * sizeof *pixels);
  return self;
}

static IsoThumbnail *
draw_tile (const IsoMap *map, const IsoTile *tile, IsoCellBox cells, int turn, int size)
{
  g_autoptr (IsoMap) art = iso_map_new_with_art (map);
  g_autoptr (IsoDraft) draft = iso_draft_new (art);
  g_autoptr (IsoMap) alone = NULL;
  IsoTile copy = *tile;

  iso_tile_detach (&copy);
  iso_draft_put_tile (draft, iso_draft_add_layer (draft, &ISO_LAYER_INIT ("")), (IsoCell){ 0 }, &copy);
  alone = iso_draft_commit (draft, NULL);
  return draw_fitted (alone, cells, turn, size);
}

IsoThumbnail *
iso_thumbnail_new_for_tile (const IsoMap *map, const IsoTile *tile, int turn, int size)
{
  return draw_tile (map, tile, (IsoCellBox){ 0 }, turn, size);
}

IsoThumbnail *
iso_thumbnail_new_for_material (const IsoMap *map, IsoMaterialId id, int size)
{
  return iso_thumbnail_new_for_tile (map, &(IsoTile){ .faces = ISO_FACES_CUBE, .material = id }, 0, size);
}

IsoThumbnail *
iso_thumbnail_new_for_sprite (const IsoMap *map, IsoSpriteId id, int turn, int size)
{
  return draw_tile (map, &(IsoTile){ .sprite = id }, ISO_CELL_BOX_EMPTY, turn, size);
}

IsoThumbnail *
iso_thumbnail_new_for_map (const IsoMap *map, int turn, int size)
{
  return draw_fitted (map, ISO_CELL_BOX_EMPTY, turn, size);
}

void
iso_thumbnail_free (IsoThumbnail *self)
{
  g_bytes_unref (self->pixels);
  iso_map_unref (self->map);
  g_free (self);
}

GBytes *
iso_thumbnail_dup_pixels (IsoThumbnail *self)
{
  return g_bytes_ref (self->pixels);
}

IsoScreenPoint
iso_thumbnail_project (const IsoThumbnail *self, IsoPoint point)
{
  IsoScreenPoint at = iso_camera_project (self->view.camera, point);

  return (IsoScreenPoint){ at.x - self->rect.x, at.y - self->rect.y };
}

IsoHit
iso_thumbnail_pick (const IsoThumbnail *self, IsoPixel pixel)
{
  g_autoptr (IsoRenderer) renderer = iso_renderer_new_serial ();

  return iso_renderer_pick (renderer, self->map, &self->view,
                            (IsoPixel){ self->rect.x + pixel.x, self->rect.y + pixel.y });
}
