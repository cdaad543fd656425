#include "iso-mesh-shapes.h"

static IsoVector
get_direction (IsoWay way)
{
  IsoCell step = iso_cell_step ((IsoCell){ 0 }, way);

  return (IsoVector){ step.x, step.y, step.z };
}

/* The facet round @middle. Halves are exact, so neighbours share their corners. */
static IsoFacet
surround (IsoVector middle, IsoVector across, IsoVector down)
{
  return (IsoFacet){
    iso_vector_step (iso_vector_step (middle, across, -0.5f), down, -0.5f), across, down, 0, 1, 0, 1
  };
}

static IsoVector
get_middle (IsoCell cell)
{
  return (IsoVector){ cell.x + 0.5f, cell.y + 0.5f, cell.z + 0.5f };
}

static IsoVector
get_rightward (IsoVector toward_viewer)
{
  return (IsoVector){ toward_viewer.y, 0 - toward_viewer.x, 0 };
}

IsoFacet
iso_facet_for_square (IsoCell cell, IsoWay way, float lift)
{
  IsoVector out = get_direction (way);
  IsoVector middle = iso_vector_step (get_middle (cell), out, 0.5f);
  IsoFacet facet = way < ISO_WAY_DOWN ? surround (middle, get_rightward (out), get_direction (ISO_WAY_DOWN))
                                      : surround (middle, (IsoVector){ 1, 0, 0 }, (IsoVector){ 0, out.z, 0 });

  facet.top_left = iso_vector_step (facet.top_left, out, lift);
  /* A level texture is fixed to the world. */
  facet.v_top = way == ISO_WAY_DOWN;
  facet.v_bottom = way != ISO_WAY_DOWN;
  return facet;
}

IsoFacet
iso_facet_for_slope (IsoCell cell, IsoSide side, float lift)
{
  IsoVector to_foot = get_direction ((IsoWay) iso_side_opposite (side));
  IsoFacet facet =
      surround (get_middle (cell), get_rightward (to_foot), (IsoVector){ to_foot.x, to_foot.y, -1 });

  facet.top_left.z += lift;
  return facet;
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
iso_mesh_add_sprite (IsoMesh *self, const IsoMap *map, IsoSkins *skins, IsoStandingSprite placed)
{
  const IsoSprite *sprite = iso_map_get_sprite (map, placed.id);
  const IsoPicture *picture = sprite ? iso_sprite_get_picture (sprite, placed.orientation.turn) : NULL;
  IsoFinish finish = { picture ? iso_skins_get_picture (skins, sprite, picture) : NULL };
  IsoGrid grid = iso_map_get_grid (map);
  IsoVector right = { 1.0f / grid.tile_width, -1.0f / grid.tile_width, 0 };
  IsoVector falling = { 0, 0, -1.0f / grid.level_height };
  IsoVector nearing = { 1.0f / grid.tile_height, 1.0f / grid.tile_height, 0 };
  Frame frame;
  float bottom, fold;

  if (!finish.skin || !finish.skin->texture)
    return;
  frame = find_frame (&placed, picture, finish.skin->texture,
                      sprite->tile_width ? (double) grid.tile_width / sprite->tile_width : 1);
  bottom = frame.top + frame.height;
  fold = sprite->flat ? frame.top : CLAMP (0, frame.top, bottom);
  placed.foot.z += placed.lift;
  if (fold > frame.top)
    iso_mesh_add (self, finish, cut_band (&frame, placed.foot, right, falling, frame.top, fold));
  if (fold < bottom)
    iso_mesh_add (self, finish, cut_band (&frame, placed.foot, right, nearing, fold, bottom));
}
