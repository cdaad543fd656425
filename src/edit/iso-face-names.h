/* What users call the faces and sides. All are translated. */
#pragma once

#include "iso-faces.h"

/* "North-West Wall" */
const char *iso_face_get_title (IsoFace face);
/* "NW" */
const char *iso_side_get_initials (IsoSide side);
