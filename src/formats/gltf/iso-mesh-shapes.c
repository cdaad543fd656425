#include "iso-mesh-shapes.h"

/* Adding 0 turns -0, which the file would show, into 0. */
static IsoVector
narrow (IsoPoint point)
{
  return (IsoVector){ point.x + 0, point.y + 0, point.z + 0 };
}

static float
measure_along (IsoPoint offset, IsoPoint axis)
{
  return (float) (iso_point_dot (offset, axis) / iso_point_dot (axis, axis) + 0);
}

/* It starts at the top left, so that equal outlines are listed alike. */
static IsoOutline
find_outline (const IsoPolygon *polygon)
{
  IsoOutline outline = { polygon->n_corners };
  int n = polygon->n_corners, first = 0;
  float x[ISO_MAX_CORNERS], y[ISO_MAX_CORNERS];

  for (int i = 0; i < n; i++)
    {
      IsoPoint offset = iso_point_step (polygon->corners[i], polygon->top_left, -1);

      x[i] = measure_along (offset, polygon->across);
      y[i] = measure_along (offset, polygon->down);
      first = y[i] < y[first] || (y[i] == y[first] && x[i] < x[first]) ? i : first;
    }
  /* glTF swaps y and z, which reverses the way round. */
  for (int i = 0; i < n; i++)
    {
      outline.corners[i][0] = x[(first + n - i) % n];
      outline.corners[i][1] = y[(first + n - i) % n];
    }
  return outline;
}

IsoMeshShape
iso_mesh_shape_from_polygon (IsoPolygon polygon)
{
  /* A facet's front follows from its axes, so one that shows its texture's back runs up the texture. */
  gboolean runs_up = iso_point_dot (iso_point_cross (polygon.across, polygon.down), polygon.normal) < 0;

  if (runs_up)
    {
      polygon.top_left = iso_point_step (polygon.top_left, polygon.down, 1);
      polygon.down = iso_point_scale (polygon.down, -1);
    }
  return (IsoMeshShape){
    { narrow (polygon.top_left), narrow (polygon.across), narrow (polygon.down), .u_right = 1,
      .v_top = runs_up, .v_bottom = !runs_up },
    find_outline (&polygon),
    polygon.normal.z > 0 ? (IsoVector){ 0, 0, 1 } : narrow (polygon.normal),
  };
}

/* A picture's place on screen, in pixels from its foot. */
typedef struct
{
  float left, width, top, height;
  gboolean mirrored;
} Frame;

/* The rows of the picture from @from to @to, where one pixel is @right across and @down down. */
static IsoFacet
cut_band (const Frame *frame, IsoVector foot, IsoVector right, IsoVector down, float from, float to)
{
  return (IsoFacet){
    .top_left = iso_vector_step (iso_vector_step (foot, right, frame->left), down, from),
    .across = iso_vector_step ((IsoVector){ 0 }, right, frame->width),
    .down = iso_vector_step ((IsoVector){ 0 }, down, to - from),
    .u_left = frame->mirrored,
    .u_right = !frame->mirrored,
    .v_top = (from - frame->top) / frame->height,
    .v_bottom = (to - frame->top) / frame->height,
  };
}

static Frame
find_frame (const IsoStandingSprite *placed, const IsoPicture *picture, const IsoImage *image, double scale)
{
  double width = placed->width > 0 ? placed->width : image->width * scale;
  double height = placed->height > 0 ? placed->height : image->height * scale;
  double anchor_x = picture->anchor_x * width / image->width;

  return (Frame){ placed->orientation.mirrored ? anchor_x - width : -anchor_x, width,
                  -picture->anchor_y * height / image->height, height, placed->orientation.mirrored };
}

void
iso_mesh_add_sprite (IsoMesh *self, const IsoMap *map, IsoCoatings *coatings, IsoStandingSprite placed)
{
  const IsoSprite *sprite = iso_map_get_sprite (map, placed.id);
  const IsoPicture *picture = sprite ? iso_sprite_get_picture (sprite, placed.orientation.turn) : NULL;
  IsoFinish finish = { picture ? iso_coatings_get_picture (coatings, sprite, picture) : NULL,
                       ISO_OUTLINE_WHOLE };
  IsoGrid grid = iso_map_get_grid (map);
  IsoVector right = { 1.0f / grid.tile_width, -1.0f / grid.tile_width, 0 };
  IsoVector falling = { 0, 0, -1.0f / grid.level_height };
  IsoVector nearing = { 1.0f / grid.tile_height, 1.0f / grid.tile_height, 0 };
  Frame frame;
  float bottom, fold;

  if (!finish.coating || !finish.coating->texture)
    return;
  frame = find_frame (&placed, picture, finish.coating->texture,
                      sprite->tile_width ? (double) grid.tile_width / sprite->tile_width : 1);
  bottom = frame.top + frame.height;
  fold = sprite->flat ? frame.top : CLAMP (0, frame.top, bottom);
  placed.foot.z += placed.lift;
  if (fold > frame.top)
    iso_mesh_add (self, &finish, cut_band (&frame, placed.foot, right, falling, frame.top, fold));
  if (fold < bottom)
    iso_mesh_add (self, &finish, cut_band (&frame, placed.foot, right, nearing, fold, bottom));
}
