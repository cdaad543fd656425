#include "iso-face-names.h"

#include <glib/gi18n-lib.h>

const char *
iso_face_get_title (IsoFace face)
{
  static const char *const titles[ISO_N_FACES] = {
    N_ ("Floor"),           N_ ("North-West Wall"),
    N_ ("North-East Wall"), N_ ("South-East Wall"),
    N_ ("South-West Wall"), N_ ("North-West Ramp"),
    N_ ("North-East Ramp"), N_ ("South-West Ramp"),
    N_ ("South-East Ramp"), N_ ("Top"),
  };

  return _ (titles[face]);
}

const char *
iso_side_get_initials (IsoSide side)
{
  /* Translators: compass points, of two letters. */
  static const char *const initials[] = { N_ ("NW"), N_ ("NE"), N_ ("SE"), N_ ("SW") };

  return _ (initials[side]);
}
