/* The one stroke driver: it turns pointer and keyboard input into a ghost, and the ghost into an undo step.
 * Any call is safe at any time. A stroke is cancelled when the document, its selection or the tool changes
 * under it, and keeps its plane and layer when the working ones change.
 *
 * Signals:
 *   "ghost-changed" ()               queue a redraw; the ghost is only worked out when it is asked for
 *   "refused" (const char *message)  a click or drag did nothing, for this reason; it is plain text
 *   "built-above" ()                 an edit lies wholly above the level of iso_driver_set_cut () */
#pragma once

#include "iso-hit.h"
#include "iso-lookout.h"
#include "iso-toolbox.h"

typedef enum
{
  ISO_MODIFIER_SHIFT = 1 << 0,
  ISO_MODIFIER_CONTROL = 1 << 1,
  ISO_MODIFIER_ALT = 1 << 2,
} IsoModifiers;

typedef enum
{
  ISO_BUTTON_USE,
  ISO_BUTTON_ERASE,
} IsoButton;

typedef struct
{
  IsoRay ray;
  IsoHit hit; /* Picked in the document's map, never in the ghost. */
  IsoModifiers modifiers;
  IsoObjectId tagged; /* The object whose name tag it is on, or 0. */
} IsoPointer;

/* What releasing the button now, or clicking, would do. */
typedef struct
{
  const IsoMap *map;             /* The result. It is the document's own map if nothing would change. */
  const IsoSelection *selection; /* The selection afterwards. */
  IsoCellBox outline;            /* The cells to draw a frame round. It may be empty. */
  const char *size;              /* Such as "5 × 5 × 2", or NULL. */
  const char *refusal;           /* Why it is not allowed, or NULL. */
  gboolean erases;
} IsoGhost;

#define ISO_TYPE_DRIVER (iso_driver_get_type ())
G_DECLARE_FINAL_TYPE (IsoDriver, iso_driver, ISO, DRIVER, GObject)

IsoDriver *iso_driver_new (IsoToolbox *toolbox);
/* Tells it what the view shows, so that nothing unseen is selected or taken hold of. */
void iso_driver_set_cut (IsoDriver *self, IsoCut cut);

/* Hovers, or drags if a button is down. Call it again when the view or the modifiers change. */
void iso_driver_move (IsoDriver *self, const IsoPointer *pointer);
/* The pointer has left the canvas. A drag goes on. */
void iso_driver_leave (IsoDriver *self);
/* With Alt, it picks the tile up. Pressing the other button in mid-drag cancels the stroke. */
void iso_driver_press (IsoDriver *self, const IsoPointer *pointer, IsoButton button);
/* Commits the ghost. Move to where the button came up first. */
void iso_driver_release (IsoDriver *self);
/* Esc: ends the stroke, or else the paste, or else the selection. Returns whether there was one. */
gboolean iso_driver_escape (IsoDriver *self);
/* Ends the stroke, if any, with nothing done. */
void iso_driver_cancel (IsoDriver *self);
gboolean iso_driver_is_dragging (IsoDriver *self);
/* Whether the stroke acts on the faces under the pointer, so that a fast drag needs small moves. */
gboolean iso_driver_follows_surfaces (IsoDriver *self);
/* Makes the tile under the pointer or cursor the brush. Returns FALSE if there is none. */
gboolean iso_driver_pick_up (IsoDriver *self);

/* The keyboard's cell cursor, which is on the working level, and follows the pointer while that moves. */
IsoCell iso_driver_get_cursor (IsoDriver *self);
void iso_driver_set_cursor (IsoDriver *self, IsoCell cell, IsoModifiers modifiers);
/* Enter: clicks at the cursor. With a tool that drags out a shape, it presses, and the next one releases. */
void iso_driver_activate (IsoDriver *self, IsoButton button, IsoModifiers modifiers);

/* Never NULL. It is valid until the next change to the driver, the toolbox or the document. */
const IsoGhost *iso_driver_get_ghost (IsoDriver *self);
