/* Turns the canvas's pointer and key events into calls on the stroke driver. */
#pragma once

#include "iso-decor.h"
#include "iso-workspace.h"

typedef enum
{
  ISO_AIM_NONE,
  ISO_AIM_POINTER,
  ISO_AIM_CURSOR, /* The keyboard's cell cursor. */
} IsoAimKind;

/* What the user is pointing at, and with what. */
typedef struct
{
  IsoAimKind kind;
  graphene_point_t position; /* Of the pointer. */
  IsoHit hit;                /* What is under the pointer. */
} IsoAim;

#define ISO_TYPE_CANVAS_INPUT (iso_canvas_input_get_type ())
G_DECLARE_FINAL_TYPE (IsoCanvasInput, iso_canvas_input, ISO, CANVAS_INPUT, GObject)

/* It listens to @canvas, which @view fills, and emits "changed" when the aim does. */
IsoCanvasInput *iso_canvas_input_new (GtkWidget *canvas, IsoMapView *view, IsoDecor *decor,
                                      IsoWorkspace *workspace);

const IsoAim *iso_canvas_input_get_aim (IsoCanvasInput *self);
/* Looks again at what is under the pointer, after the map or the view has changed. */
void iso_canvas_input_aim_again (IsoCanvasInput *self);

/* The step in the world that an arrow key makes, when it is named after @side in the unturned view. */
IsoCell iso_side_get_screen_step (IsoSide side, int turn);
