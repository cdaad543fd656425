#include "iso-faces.h"

IsoSide
iso_face_get_side (IsoFace face)
{
  static const IsoSide sides[ISO_N_FACES] = {
    ISO_N_SIDES, ISO_SIDE_NW, ISO_SIDE_NE, ISO_SIDE_SE, ISO_SIDE_SW,
    ISO_SIDE_NW, ISO_SIDE_NE, ISO_SIDE_SW, ISO_SIDE_SE, ISO_N_SIDES,
  };

  return sides[face];
}
