#include "reference.h"

#include "iso-pixels.h"
#include <math.h>

#define SAME_DEPTH 1e-10
#define CROP 0.25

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
  IsoScreenPoint at;
  IsoPoint origin, direction; /* The ray, by z. */
  guint layer;
  GArray *crossings;
} Cast;

static IsoPoint
turn_point (IsoPoint point, int turns)
{
  for (int i = 0; i < (turns & 3); i++)
    point = (IsoPoint){ -point.y, point.x, point.z };
  return point;
}

/* Where the ray meets the plane a x + b y + c z = d, in the coordinates of a thing whose corner is at
 * @corner. */
static gboolean
meet (const Cast *cast, IsoPoint corner, IsoPoint normal, double d, IsoPoint *local)
{
  double rate = normal.x * cast->direction.x + normal.y * cast->direction.y + normal.z;
  double z = (d - normal.x * (cast->origin.x - corner.x) - normal.y * (cast->origin.y - corner.y)
              + normal.z * corner.z)
             / (rate == 0 ? 1 : rate);

  *local = (IsoPoint){ cast->origin.x + cast->direction.x * z - corner.x,
                       cast->origin.y + cast->direction.y * z - corner.y, z - corner.z };
  return fabs (rate) > 1e-12;
}

static gboolean
is_between (double value, double max)
{
  return value >= -1e-12 && value <= max + 1e-12;
}

static gboolean
is_inside (IsoPoint local, IsoPoint size)
{
  return is_between (local.x, size.x) && is_between (local.y, size.y) && is_between (local.z, size.z);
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

static void
add_face (Cast *cast, IsoCell cell, IsoFace face, gboolean is_side, IsoMaterialId material, IsoPoint normal,
          IsoPoint local)
{
  IsoPoint middle = turn_point ((IsoPoint){ cell.x + 0.5, cell.y + 0.5, cell.z }, cast->view->camera.turn);
  int in_tile = iso_faces_has (ISO_FACES_RAMPS, face) ? (int) face : ISO_N_FACES;
  Crossing crossing = { cell.z + local.z,
                        { 0, (int) (middle.x + middle.y + middle.z), (int) cast->layer, in_tile },
                        paint_plane (cast, material, normal, local),
                        { ISO_HIT_FACE, cast->layer, cell, face, is_side } };

  g_array_append_val (cast->crossings, crossing);
}

static double
measure_ramp (IsoFace ramp, IsoPoint local)
{
  return ramp == ISO_FACE_RAMP_NW   ? 1 - local.x
         : ramp == ISO_FACE_RAMP_NE ? 1 - local.y
         : ramp == ISO_FACE_RAMP_SW ? local.y
                                    : local.x;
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
  IsoPoint corner = { cell.x, cell.y, cell.z }, size = { 1, 1, lowered ? CROP : 1 }, local;
  gboolean is_ramp = iso_faces_has (ISO_FACES_RAMPS, face);
  IsoMaterialId material = iso_tile_get_material (tile, face);

  if (meet (cast, corner, planes[face].normal, planes[face].d, &local) && is_inside (local, size))
    add_face (cast, cell, face, FALSE, material, planes[face].normal, local);
  for (IsoFace wall = ISO_FACE_WALL_NW; is_ramp && wall <= ISO_FACE_WALL_SW; wall++)
    if (meet (cast, corner, planes[wall].normal, planes[wall].d, &local) && is_inside (local, size)
        && local.z < measure_ramp (face, local))
      add_face (cast, cell, face, TRUE, iso_tile_get_ramp_side_material (tile, face), planes[wall].normal,
                local);
  if (lowered && (is_ramp || face == ISO_FACE_TOP) && meet (cast, corner, (IsoPoint){ 0, 0, 1 }, CROP, &local)
      && is_inside (local, size) && (!is_ramp || measure_ramp (face, local) > CROP))
    add_face (cast, cell, face, FALSE, material, (IsoPoint){ 0, 0, 1 }, local);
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
      double d = planes[face].d * (normal.x * size.x + normal.y * size.y + normal.z * size.z);

      if (!iso_faces_has (ISO_FACES_CUBE, face) || !meet (cast, min, normal, d, &local)
          || !is_inside (local, size))
        continue;
      g_array_append_vals (
          cast->crossings,
          &(Crossing){ min.z + local.z,
                       { (int) id },
                       paint_plane (cast, box->material, normal,
                                    (IsoPoint){ local.x / MAX (size.x, 1e-9), local.y / MAX (size.y, 1e-9),
                                                local.z / MAX (size.z, 1e-9) }),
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
  double difference = 2 * at.x / grid.tile_width, sum = 2 * at.y / grid.tile_height,
         rate = (double) grid.level_height / grid.tile_height;
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));
  Cast cast = { map,
                view,
                at,
                turn_point ((IsoPoint){ (sum + difference) / 2, (sum - difference) / 2, 0 },
                            -view->camera.turn),
                turn_point ((IsoPoint){ rate, rate, 1 }, -view->camera.turn),
                0,
                crossings };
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
