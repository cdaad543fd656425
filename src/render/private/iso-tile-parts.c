#include "iso-tile-parts.h"

#define CAP_SHAPE 4
#define SHAPES_PER_FACE 5

/* From the viewer inward. */
typedef enum
{
  ZONE_NEAR,
  ZONE_INSIDE,
  ZONE_FAR,
  N_ZONES,
} Zone;

/* Walls come before ramps, and a higher ramp before a lower. */
static const IsoFace precedence[ISO_N_FACES] = { ISO_FACE_TOP,     ISO_FACE_WALL_NW, ISO_FACE_WALL_NE,
                                                 ISO_FACE_WALL_SE, ISO_FACE_WALL_SW, ISO_FACE_RAMP_SE,
                                                 ISO_FACE_RAMP_SW, ISO_FACE_RAMP_NE, ISO_FACE_RAMP_NW,
                                                 ISO_FACE_BOTTOM };

static Zone
find_zone (IsoPoint normal)
{
  if (normal.z != 0 && (normal.x != 0 || normal.y != 0))
    return ZONE_INSIDE;
  return normal.x + normal.y + normal.z > 0 ? ZONE_NEAR : ZONE_FAR;
}

/* Where the crop cuts through what lies under @lid, a top or a slope. */
static IsoFacePolygon
make_cap (IsoFacePolygon lid)
{
  for (int i = 0; i < lid.n_corners; i++)
    {
      double setback = lid.corners[i].z == 0 ? ISO_CROP_HEIGHT : 0;

      lid.corners[i] = (IsoPoint){ lid.corners[i].x - lid.normal.x * setback,
                                   lid.corners[i].y - lid.normal.y * setback, ISO_CROP_HEIGHT };
    }
  lid.normal = (IsoPoint){ 0, 0, 1 };
  return lid;
}

static int
list_face (const IsoTile *tile, IsoFace face, IsoFace turned, gboolean cropped, IsoTilePart *parts)
{
  IsoFacePolygon polygons[ISO_MAX_POLYGONS];
  int n_polygons = iso_faces_get_polygons (iso_face_bit (turned), polygons), n_parts = 0;
  IsoMaterialId material = iso_tile_get_material (tile, face);

  if (cropped && polygons[0].normal.z > 0)
    parts[n_parts++] =
        (IsoTilePart){ make_cap (polygons[0]), turned * SHAPES_PER_FACE + CAP_SHAPE, material };
  for (int i = 0; i < n_polygons && !(cropped && face == ISO_FACE_TOP); i++)
    parts[n_parts++] =
        (IsoTilePart){ polygons[i], turned * SHAPES_PER_FACE + i,
                       polygons[i].is_ramp_side ? iso_tile_get_ramp_side_material (tile, face) : material,
                       cropped, find_zone (polygons[i].normal) == ZONE_FAR };
  return n_parts;
}

int
iso_tile_list_parts (const IsoTile *tile, int turn, IsoFaces cropped, IsoFaces dropped,
                     IsoTilePart parts[ISO_MAX_TILE_PARTS])
{
  IsoTilePart unsorted[ISO_MAX_TILE_PARTS];
  int n_unsorted = 0, n_parts = 0;

  for (int i = 0; tile && i < ISO_N_FACES; i++)
    {
      IsoFace turned = iso_face_orient (precedence[i], iso_orientation_from_turns (turn));

      if (iso_faces_has (tile->faces, precedence[i]) && !iso_faces_has (dropped, turned))
        n_unsorted +=
            list_face (tile, precedence[i], turned, iso_faces_has (cropped, turned), &unsorted[n_unsorted]);
    }
  for (Zone zone = 0; zone < N_ZONES; zone++)
    for (int i = 0; i < n_unsorted; i++)
      if (find_zone (unsorted[i].polygon.normal) == zone)
        parts[n_parts++] = unsorted[i];
  return n_parts;
}
