/* The ten face check boxes, each where its face is on screen.
 *
 * "toggled" (IsoFace face, gboolean present) asks for a change; the boxes show only what they are told.
 * "hovered" (IsoFace face) names the box under the pointer, or ISO_N_FACES. */
#pragma once

#include "iso-faces.h"
#include <gtk/gtk.h>

#define ISO_TYPE_FACE_BOXES (iso_face_boxes_get_type ())
G_DECLARE_FINAL_TYPE (IsoFaceBoxes, iso_face_boxes, ISO, FACE_BOXES, GtkBox)

/* A face of @some that is not in @all shows as mixed. @turn is the view's. */
void iso_face_boxes_show (IsoFaceBoxes *self, IsoFaces all, IsoFaces some, int turn);
