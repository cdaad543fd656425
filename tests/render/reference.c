#include "reference.h"

#include "iso-pixels.h"
#include <math.h>

#define SAME_DEPTH 1e-10
#define CROP 0.25
#define OUTLINE 0x22000000U

typedef struct
{
  double z;    /* Along one line of sight, the higher point is the nearer. */
  int ties[4]; /* The rules for surfaces that coincide, in order. The greater shows. */
  IsoColor color;
  IsoHit hit;
} Crossing;

typedef struct
{
  const IsoMap *map;
  const IsoView *view;
  IsoScreenPoint at;  /* The point that the pixel shows, at 100%. */
  IsoPoint direction; /* Of every ray, by z. */
  guint layer;
  GArray *crossings;
} Cast;

/* The points p of a block for which normal . p = d, measured from the block's corner. */
typedef struct
{
  IsoPoint corner, size, normal;
  double d;
  IsoFaces under; /* If this is a ramp, only those that are under it. */
} Surface;

static IsoPoint
turn_point (IsoPoint point, int turns)
{
  for (int i = 0; i < (turns & 3); i++)
    point = (IsoPoint){ -point.y, point.x, point.z };
  return point;
}

static gboolean
is_between (double value, double max)
{
  return value >= -1e-12 && value <= max + 1e-12;
}

static gboolean
is_under (IsoFaces ramp, IsoPoint local)
{
  return local.z < (ramp == iso_face_bit (ISO_FACE_RAMP_NW)   ? 1 - local.x
                    : ramp == iso_face_bit (ISO_FACE_RAMP_NE) ? 1 - local.y
                    : ramp == iso_face_bit (ISO_FACE_RAMP_SW) ? local.y
                    : ramp == iso_face_bit (ISO_FACE_RAMP_SE) ? local.x
                                                              : INFINITY);
}

/* Where the ray that is @dx, @dy pixels from the cast's meets @surface. */
static gboolean
meet (const Cast *cast, Surface surface, double dx, double dy, IsoPoint *local)
{
  IsoCamera camera = cast->view->camera;
  double difference = 2 * (cast->at.x + dx / camera.scale) / camera.grid.tile_width;
  double sum = 2 * (cast->at.y + dy / camera.scale) / camera.grid.tile_height;
  IsoPoint origin =
      turn_point ((IsoPoint){ (sum + difference) / 2, (sum - difference) / 2, 0 }, -camera.turn);
  IsoPoint normal = surface.normal, corner = surface.corner;
  double rate = normal.x * cast->direction.x + normal.y * cast->direction.y + normal.z;
  double z =
      (surface.d - normal.x * (origin.x - corner.x) - normal.y * (origin.y - corner.y) + normal.z * corner.z)
      / (rate == 0 ? 1 : rate);

  *local = (IsoPoint){ origin.x + cast->direction.x * z - corner.x,
                       origin.y + cast->direction.y * z - corner.y, z - corner.z };
  return fabs (rate) > 1e-12 && is_between (local->x, surface.size.x) && is_between (local->y, surface.size.y)
         && is_between (local->z, surface.size.z) && is_under (surface.under, *local);
}

/* Whether @surface ends within @share of a line's width, going straight up, down, left or right. */
static gboolean
is_on_rim (const Cast *cast, Surface surface, double share)
{
  double reach = share * MAX (1, floor (cast->view->camera.grid.tile_width * cast->view->camera.scale / 128));
  IsoPoint local;

  return !meet (cast, surface, -reach, 0, &local) || !meet (cast, surface, reach, 0, &local)
         || !meet (cast, surface, 0, -reach, &local) || !meet (cast, surface, 0, reach, &local);
}

static IsoColor
look_up (const Cast *cast, IsoMaterialId material, double u, double v)
{
  g_autoptr (IsoImage) texture = iso_map_cut_texture (cast->map, material);

  if (!texture)
    return iso_map_get_color (cast->map, material);
  return texture->pixels[CLAMP ((int) (v * texture->height), 0, texture->height - 1) * texture->width
                         + CLAMP ((int) (u * texture->width), 0, texture->width - 1)];
}

/* How far along a wall or slope @local is, from the left as seen by someone who stands toward @from. */
static double
measure_from_left (IsoPoint local, IsoPoint from)
{
  return from.x > 0 ? 1 - local.y : from.x < 0 ? local.y : from.y > 0 ? local.x : 1 - local.x;
}

static IsoColor
paint_plane (const Cast *cast, IsoMaterialId material, IsoPoint normal, IsoPoint local)
{
  IsoPoint from = { normal.x * cast->direction.x, normal.y * cast->direction.y, 0 };

  if (normal.x == 0 && normal.y == 0)
    return look_up (cast, material, local.x, local.y);
  return look_up (cast, material, measure_from_left (local, normal.z == 0 ? from : normal), 1 - local.z);
}

static IsoColor
find_light (const Cast *cast, IsoPoint normal)
{
  IsoPoint turned = turn_point (normal, cast->view->camera.turn);
  guint of_wall = turned.x != 0 ? 172 : 212;
  guint of_slope = turned.x > 0 ? 204 : turned.x < 0 ? 242 : turned.y > 0 ? 236 : turned.y < 0 ? 220 : 255;

  return cast->view->flat ? ISO_COLOR_WHITE : 0xff000000 | 0x010101 * (turned.z == 0 ? of_wall : of_slope);
}

/* The colour of @surface at @local, with its light and its lines. @line is 0 for the usual outline. */
static IsoColor
paint (const Cast *cast, Surface surface, IsoMaterialId material, IsoPoint local, IsoColor line)
{
  g_autoptr (IsoImage) texture = iso_map_cut_texture (cast->map, material);
  IsoCamera camera = cast->view->camera;
  IsoPoint share = { local.x / MAX (surface.size.x, 1e-9), local.y / MAX (surface.size.y, 1e-9),
                     local.z / MAX (surface.size.z, 1e-9) };
  IsoColor color = iso_color_multiply (paint_plane (cast, material, surface.normal, share),
                                       find_light (cast, surface.normal));

  if (!line && !cast->view->flat && !texture && camera.grid.tile_width * camera.scale >= 16)
    line = OUTLINE;
  if (!line || !is_on_rim (cast, surface, 0.5))
    return color;
  return (color & 0xff000000) | (iso_pixel_over (iso_pixel_from_color (line), color | 0xff000000) & 0xffffff);
}

static void
cross_surface (Cast *cast, Surface surface, IsoHit hit, IsoMaterialId material, double top)
{
  IsoCell cell = hit.cell;
  IsoPoint middle = turn_point ((IsoPoint){ cell.x + 0.5, cell.y + 0.5, cell.z }, cast->view->camera.turn),
           local;
  int in_tile = iso_faces_has (ISO_FACES_RAMPS, hit.face) ? (int) hit.face : ISO_N_FACES;

  if (meet (cast, surface, 0, 0, &local) && is_between (local.z, top))
    g_array_append_vals (
        cast->crossings,
        &(Crossing){
            cell.z + local.z,
            { 0, (int) (middle.x + middle.y + middle.z), (int) cast->layer, in_tile },
            paint (cast, surface, material, local, surface.normal.z != 0 ? cast->view->grid_color : 0),
            hit },
        1);
}

static const struct
{
  IsoPoint normal;
  double d;
} planes[ISO_N_FACES] = {
  [ISO_FACE_BOTTOM] = { { 0, 0, 1 }, 0 },   [ISO_FACE_TOP] = { { 0, 0, 1 }, 1 },
  [ISO_FACE_WALL_NW] = { { 1, 0, 0 }, 0 },  [ISO_FACE_WALL_NE] = { { 0, 1, 0 }, 0 },
  [ISO_FACE_WALL_SE] = { { 1, 0, 0 }, 1 },  [ISO_FACE_WALL_SW] = { { 0, 1, 0 }, 1 },
  [ISO_FACE_RAMP_NW] = { { 1, 0, 1 }, 1 },  [ISO_FACE_RAMP_NE] = { { 0, 1, 1 }, 1 },
  [ISO_FACE_RAMP_SW] = { { 0, -1, 1 }, 0 }, [ISO_FACE_RAMP_SE] = { { -1, 0, 1 }, 0 },
};

static void
cross_face (Cast *cast, IsoCell cell, const IsoTile *tile, IsoFace face, gboolean lowered)
{
  IsoPoint corner = { cell.x, cell.y, cell.z }, size = { 1, 1, 1 };
  IsoHit hit = { ISO_HIT_FACE, cast->layer, cell, face },
         side_hit = { ISO_HIT_FACE, cast->layer, cell, face, TRUE };
  IsoFaces ramp = iso_face_bit (face) & ISO_FACES_RAMPS;
  IsoMaterialId material = iso_tile_get_material (tile, face);
  double top = lowered ? CROP : 1;

  cross_surface (cast, (Surface){ corner, size, planes[face].normal, planes[face].d }, hit, material, top);
  for (IsoFace wall = ISO_FACE_WALL_NW; ramp && wall <= ISO_FACE_WALL_SW; wall++)
    cross_surface (cast, (Surface){ corner, size, planes[wall].normal, planes[wall].d, ramp }, side_hit,
                   iso_tile_get_ramp_side_material (tile, face), top);
  if (lowered && (ramp || face == ISO_FACE_TOP))
    cross_surface (cast, (Surface){ corner, size, { 0, 0, 1 }, CROP, ramp }, hit, material, top);
}

static void
cross_sprite (Cast *cast, IsoCell cell, const IsoTile *tile)
{
  const IsoSprite *sprite = iso_map_get_sprite (cast->map, tile->sprite);
  IsoCamera camera = cast->view->camera;
  const IsoPicture *picture = iso_sprite_get_picture (sprite, camera.turn);
  g_autoptr (IsoImage) image = iso_map_cut_picture (cast->map, picture, 0);
  IsoPoint foot = turn_point ((IsoPoint){ cell.x + 0.5, cell.y + 0.5, cell.z }, camera.turn);
  double dx = cast->at.x - (foot.x - foot.y) * camera.grid.tile_width / 2;
  double dy =
      cast->at.y - ((foot.x + foot.y) * camera.grid.tile_height / 2 - foot.z * camera.grid.level_height);
  double u = floor (dx + picture->anchor_x), v = floor (dy + picture->anchor_y);
  double height = sprite->flat ? 1e-7 : MAX (0, -dy / camera.grid.level_height) + 2e-7;

  if (u >= 0 && v >= 0 && u < image->width && v < image->height)
    g_array_append_vals (
        cast->crossings,
        &(Crossing){ cell.z + height,
                     { 0, (int) cast->layer, 1000 * cell.z + (int) (foot.x + foot.y), (int) floor (foot.x) },
                     image->pixels[(int) v * image->width + (int) u],
                     { ISO_HIT_SPRITE, cast->layer, cell } },
        1);
}

static void
cross_cell (IsoCell cell, guint16 number, gpointer data)
{
  Cast *cast = data;
  const IsoTile *tile = iso_map_get_tile (cast->map, number);
  gboolean lowered = iso_map_get_layer (cast->map, cast->layer)->lowered;

  for (IsoCell below = cell; lowered && --below.z >= iso_map_get_bounds (cast->map).min.z;)
    if (iso_map_get_tile_at (cast->map, cast->layer, below))
      return;
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    if (iso_faces_has (tile->faces, face))
      cross_face (cast, cell, tile, face, lowered);
  if (tile->sprite)
    cross_sprite (cast, cell, tile);
}

static void
cross_box (Cast *cast, IsoObjectId id)
{
  const IsoObject *box = iso_map_get_object (cast->map, id);
  IsoPoint min, max, size, local;

  iso_object_get_extent (box, &min, &max);
  size = (IsoPoint){ max.x - min.x, max.y - min.y, max.z - min.z };
  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    {
      IsoPoint normal = planes[face].normal;
      Surface side = { min, size, normal,
                       planes[face].d * (normal.x * size.x + normal.y * size.y + normal.z * size.z) };

      if (iso_faces_has (ISO_FACES_CUBE, face) && meet (cast, side, 0, 0, &local))
        g_array_append_vals (cast->crossings,
                             &(Crossing){ min.z + local.z,
                                          { (int) id },
                                          paint (cast, side, box->material, local, 0),
                                          { ISO_HIT_OBJECT, .object = id } },
                             1);
    }
}

static int
compare_nearest_first (gconstpointer first, gconstpointer second)
{
  const Crossing *a = first, *b = second;

  if (fabs (a->z - b->z) > SAME_DEPTH)
    return a->z > b->z ? -1 : 1;
  for (gsize i = 0; i < G_N_ELEMENTS (a->ties); i++)
    if (a->ties[i] != b->ties[i])
      return b->ties[i] - a->ties[i];
  return 0;
}

static guint32
compose (const GArray *crossings, guint first, double last_translucent_z, IsoHit *hit)
{
  const Crossing *crossing = first < crossings->len ? &g_array_index (crossings, Crossing, first) : NULL;
  guint alpha = crossing ? iso_color_get_alpha (crossing->color) : 0;

  if (!crossing)
    return 0;
  if (alpha == 0 || (alpha < 255 && fabs (crossing->z - last_translucent_z) <= SAME_DEPTH))
    return compose (crossings, first + 1, last_translucent_z, hit);
  if (hit)
    *hit = crossing->hit;
  return alpha == 255 ? crossing->color
                      : iso_pixel_over (iso_pixel_from_color (crossing->color),
                                        compose (crossings, first + 1, crossing->z, NULL));
}

guint32
reference_shade (const IsoMap *map, const IsoView *view, IsoPixel pixel, IsoHit *hit)
{
  IsoGrid grid = view->camera.grid;
  /* A centre that is exactly on an edge belongs to what lies below it, or to its right. */
  IsoScreenPoint at = { (pixel.x + 0.5 + 0.3183e-6) / view->camera.scale,
                        (pixel.y + 0.5 + 1e-6) / view->camera.scale };
  double rate = (double) grid.level_height / grid.tile_height;
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  Cast cast = { map, view, at, turn_point ((IsoPoint){ rate, rate, 1 }, -view->camera.turn), 0, crossings };
  IsoCellBox levels = { { ISO_MIN_XY, ISO_MIN_XY, view->min_level },
                        { ISO_MAX_XY, ISO_MAX_XY, view->max_level } };

  for (; cast.layer < iso_map_get_n_layers (map); cast.layer++)
    if (iso_map_get_layer (map, cast.layer)->visible)
      iso_cells_foreach (iso_map_get_cells (map, cast.layer), levels, cross_cell, &cast);
  for (IsoObjectId id = 1; id <= iso_map_get_last_id (map, ISO_TABLE_OBJECTS); id++)
    cross_box (&cast, id);
  g_array_sort (crossings, compare_nearest_first);
  if (hit)
    *hit = (IsoHit){ ISO_HIT_NOTHING };
  return compose (crossings, 0, INFINITY, hit);
}
