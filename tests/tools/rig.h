/* A document with its tools, driven as a window would drive it. */
#pragma once

#include "iso-driver.h"
#include "iso-test.h"

enum
{
  RIG_DOOR = ISO_TEST_N_MATERIALS + 1,
  RIG_WINDOW,
};

typedef struct
{
  IsoDocument *document;
  IsoToolbox *toolbox;
  IsoDriver *driver;
  IsoModifiers modifiers;
  guint n_refusals;
  const char *refusal; /* The last one. */
} Rig;

/* The map has a sprite, and a style of sand floors, brick walls, rock ramps and slate roofs. */
void rig_set_up (Rig *self, gconstpointer data);
void rig_tear_down (Rig *self, gconstpointer data);
const IsoMap *rig_get_map (Rig *self);
IsoFaces rig_get_faces (Rig *self, int x, int y, int z);
IsoMaterialId rig_get_material (Rig *self, IsoCell cell, IsoFace face);

/* A pointer that looks at @x, @y on the level @z. It hits the floor there, if there is one. */
IsoPointer rig_aim (Rig *self, double x, double y, int z);
/* One that hits the middle of a wall from outside its cell. */
IsoPointer rig_aim_at_wall (Rig *self, IsoCell cell, IsoSide side);
void rig_drag (Rig *self, IsoToolId tool, IsoPointer from, IsoPointer to, IsoButton button);
/* From the middle of one cell of level 0 to that of another. */
void rig_span (Rig *self, IsoToolId tool, int x0, int y0, int x1, int y1);
void rig_click (Rig *self, IsoToolId tool, IsoPointer at);
