#include "iso-tile-parts.h"

static IsoZone
find_zone (const IsoPiece *piece, int turn)
{
  IsoCubeSide side = iso_cube_side_turn (piece->side, turn);

  if (side == ISO_CUBE_INSIDE)
    return ISO_ZONE_INSIDE;
  return side == ISO_CUBE_TOP || side == ISO_CUBE_SE || side == ISO_CUBE_SW ? ISO_ZONE_NEAR : ISO_ZONE_FAR;
}

int
iso_tile_list_parts (const IsoTile *tile, int turn, IsoFaces cropped, IsoFaces dropped,
                     IsoTilePart parts[ISO_MAX_TILE_PARTS])
{
  const IsoGeometry *geometry = tile ? iso_tile_get_geometry (tile) : NULL;
  int n_parts = 0;

  for (IsoZone zone = 0; geometry && zone < ISO_N_ZONES; zone++)
    for (int i = 0; i < geometry->n_pieces; i++)
      {
        const IsoPiece *piece = geometry->pieces[i];
        IsoCrop crop = iso_faces_has (cropped, piece->face) ? ISO_CROP_STUMP : ISO_CROP_NONE;

        if (iso_faces_has (dropped, piece->face))
          continue;
        if (zone == ISO_ZONE_NEAR && crop == ISO_CROP_STUMP && piece->polygon.normal.z > 0)
          parts[n_parts++] =
              (IsoTilePart){ piece, ISO_CROP_CAP, zone, iso_tile_get_piece_material (tile, piece) };
        if (zone == find_zone (piece, turn))
          parts[n_parts++] = (IsoTilePart){ piece, crop, zone, iso_tile_get_piece_material (tile, piece) };
      }
  return n_parts;
}

IsoPolygon
iso_tile_part_get_polygon (const IsoTilePart *self, int turn)
{
  IsoPolygon polygon = self->piece->polygon;

  if (self->crop == ISO_CROP_STUMP)
    polygon = iso_polygon_clip (polygon, (IsoPoint){ 0, 0, 1 }, ISO_CROP_LIMIT);
  else if (self->crop == ISO_CROP_CAP)
    polygon = iso_polygon_get_cap (polygon, ISO_CROP_HEIGHT);
  return iso_polygon_turn (polygon, turn);
}
