/* Things that stand off the grid. */
#pragma once

#include "iso-art.h"
#include "iso-layer.h"
#include "iso-orientation.h"

/* It counts from 1 in the order of the objects, and is never saved. */
typedef guint32 IsoObjectId;

typedef enum
{
  ISO_OBJECT_BOX,
  ISO_OBJECT_START,
  ISO_OBJECT_ACTION, /* It sits on the cell that holds its position. */
  ISO_OBJECT_MARKER,
  ISO_OBJECT_SPRITE, /* A picture with its anchor at the position, such as a tile object from Tiled. */
  ISO_N_OBJECT_KINDS,
} IsoObjectKind;

typedef enum
{
  ISO_TRIGGER_KEY,
  ISO_TRIGGER_ENTER,
  ISO_N_TRIGGERS,
} IsoTrigger;

typedef enum
{
  ISO_EFFECT_MESSAGE,
  ISO_EFFECT_RAISE,
  ISO_EFFECT_LOWER,
  ISO_EFFECT_OPEN,
  ISO_EFFECT_SHUT,
  ISO_EFFECT_TELEPORT,
} IsoEffect;

typedef enum
{
  ISO_SHAPE_POINT,
  ISO_SHAPE_RECTANGLE,
  ISO_SHAPE_ELLIPSE,
  ISO_SHAPE_POLYGON,
  ISO_SHAPE_POLYLINE,
  ISO_N_SHAPES,
} IsoShape;

typedef struct
{
  const char *name;
  IsoObjectKind kind;
  IsoPoint position;
  IsoPoint size; /* Of a box, or a marker's rectangle or ellipse. It may be negative. */

  IsoMaterialId material; /* box */
  gboolean pushable, wireframe;

  gboolean has_facing; /* start, action */
  IsoSide facing;

  IsoTrigger trigger; /* action */
  IsoEffect effect;
  const char *text; /* The message; other effects show it too. */
  IsoPoint target;
  IsoLayerId layer; /* What an action acts on, or the layer that a sprite is drawn with. */

  IsoShape shape;         /* marker */
  const IsoPoint *points; /* Relative to the position. */
  guint n_points;

  IsoSpriteId sprite; /* A sprite's picture, or the walker of a start. */
  IsoOrientation sprite_orientation;
  double picture_width, picture_height; /* In pixels at 100%, to stretch a sprite to. 0 keeps its own size. */

  const char *properties;
  const char *extras;
} IsoObject;

/* An object that is somewhere else than its map has it, as a pushed box is. */
typedef struct
{
  IsoObjectId id;
  IsoPoint position;
} IsoMovedObject;

/* The lowest and highest corners, whatever the signs of the size. */
void iso_object_get_extent (const IsoObject *self, IsoPoint *min, IsoPoint *max);

/* Whether it is an action that raises, lowers, opens or shuts its `layer`. */
static inline gboolean
iso_object_works_layer (const IsoObject *self)
{
  return self->kind == ISO_OBJECT_ACTION && self->effect != ISO_EFFECT_MESSAGE
         && self->effect != ISO_EFFECT_TELEPORT;
}
