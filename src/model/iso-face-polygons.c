#include "iso-face-polygons.h"

/* clang-format off */
static const IsoFacePolygon bottom = { 0, FALSE, 4, { { 0, 0, 0 }, { 0, 1, 0 }, { 1, 1, 0 }, { 1, 0, 0 } }, { 0, 0, -1 } };
static const IsoFacePolygon top    = { 0, FALSE, 4, { { 0, 0, 1 }, { 1, 0, 1 }, { 1, 1, 1 }, { 0, 1, 1 } }, { 0, 0, 1 } };

/* The other walls and ramps are these, turned. */
static const IsoFacePolygon wall_nw = { 0, FALSE, 4, { { 0, 0, 0 }, { 0, 0, 1 }, { 0, 1, 1 }, { 0, 1, 0 } }, { -1, 0, 0 } };
static const IsoFacePolygon ramp_nw[] = {
  { 0, FALSE, 4, { { 0, 0, 1 }, { 1, 0, 0 }, { 1, 1, 0 }, { 0, 1, 1 } }, { 1, 0, 1 } },
  { 0, TRUE,  4, { { 0, 0, 0 }, { 0, 0, 1 }, { 0, 1, 1 }, { 0, 1, 0 } }, { -1, 0, 0 } },
  { 0, TRUE,  3, { { 0, 0, 0 }, { 1, 0, 0 }, { 0, 0, 1 } },              { 0, -1, 0 } },
  { 0, TRUE,  3, { { 0, 1, 0 }, { 0, 1, 1 }, { 1, 1, 0 } },              { 0, 1, 0 } },
};
/* clang-format on */

static IsoFacePolygon
place (IsoFacePolygon polygon, IsoFace face)
{
  polygon.face = face;
  for (int turns = iso_face_get_side (face) % ISO_N_SIDES; turns > 0; turns--)
    {
      for (int i = 0; i < polygon.n_corners; i++)
        polygon.corners[i] =
            (IsoPoint){ 1 - polygon.corners[i].y, polygon.corners[i].x, polygon.corners[i].z };
      polygon.normal = (IsoPoint){ 0 - polygon.normal.y, polygon.normal.x, polygon.normal.z };
    }
  return polygon;
}

int
iso_faces_get_polygons (IsoFaces faces, IsoFacePolygon polygons[ISO_MAX_POLYGONS])
{
  int n = 0;

  for (IsoFace face = 0; face < ISO_N_FACES; face++)
    {
      if (!iso_faces_has (faces, face))
        continue;
      if (iso_faces_has (ISO_FACES_RAMPS, face))
        for (gsize i = 0; i < G_N_ELEMENTS (ramp_nw); i++)
          polygons[n++] = place (ramp_nw[i], face);
      else
        polygons[n++] = place (face == ISO_FACE_BOTTOM ? bottom : face == ISO_FACE_TOP ? top : wall_nw, face);
    }
  return n;
}
