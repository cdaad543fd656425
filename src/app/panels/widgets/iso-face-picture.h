/* A picture of a tile inside the outline of its cell, whose faces can be clicked.
 *
 * "face-clicked" (IsoFace face) names a face that is drawn there, or else one that could be. */
#pragma once

#include "iso-map.h"
#include <adwaita.h>

#define ISO_TYPE_FACE_PICTURE (iso_face_picture_get_type ())
G_DECLARE_FINAL_TYPE (IsoFacePicture, iso_face_picture, ISO, FACE_PICTURE, AdwBin)

void iso_face_picture_show (IsoFacePicture *self, const IsoMap *map, const IsoTile *tile, int turn);
/* ISO_N_FACES for none. */
void iso_face_picture_highlight (IsoFacePicture *self, IsoFace face);
